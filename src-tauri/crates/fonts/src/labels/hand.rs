//! What people decide about labels: whether they are fitted, and the sizes that they set by hand.

use serde::{Deserialize, Serialize};
use sova_engine::text::Text;
use sova_engine::{Part, Stock, assets};
use sova_model::{Catalog, Record, Records, Result, Value};
use specta::Type;

use super::fit::Sizes;
use super::label::{self, Label};
use super::room::Scene;

/// The largest size that a UI.Text takes.
const MAX_SIZE: f32 = 300.0;
/// Longer than any screen.
const MAX_LENGTH: f32 = 10_000.0;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LabelError {
    NotInALabel { line: String },
    BadLabelSize { text: String, max: u32 },
    LabelSizeNotWhole { text: String },
    LabelSideDriven { dimension: Dimension },
    LabelChanged,
}

sova_model::failures!(LabelError);

/// With this on, every build shrinks or widens the labels that a translation does not fit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LabelFit {
    pub on: bool,
}

impl Default for LabelFit {
    fn default() -> Self {
        Self { on: true }
    }
}

impl Record for LabelFit {
    const KIND: &'static str = "label-fit";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "LabelDimension", rename_all = "camelCase")]
pub enum Dimension {
    Size,
    Width,
    Height,
}

impl Dimension {
    pub const ALL: [Self; 3] = [Self::Size, Self::Width, Self::Height];

    fn max(self) -> f32 {
        if self == Self::Size { MAX_SIZE } else { MAX_LENGTH }
    }

    fn refusal(self, text: &str) -> LabelError {
        LabelError::BadLabelSize { text: text.to_owned(), max: self.max() as u32 }
    }

    /// Whether the game would heed a value, and Sova can tell what it would come to.
    pub fn is_open(self, label: &Label) -> bool {
        let side = &label.room.sides[usize::from(self == Self::Height)];
        self == Self::Size || side.is_free && side.extent.length().is_some()
    }

    /// Reads a value as it was typed.
    pub fn parse(self, label: &Label, typed: &str) -> Result<f32, LabelError> {
        let text = typed.trim();
        match sova_model::parse_length(text, self.max()) {
            _ if !self.is_open(label) => Err(LabelError::LabelSideDriven { dimension: self }),
            None => Err(self.refusal(text)),
            Some(size) if self == Self::Size && !label.is_mesh && size.fract() != 0.0 => {
                Err(LabelError::LabelSizeNotWhole { text: text.to_owned() })
            }
            Some(value) => Ok(value),
        }
    }
}

/// It belongs to the label's own line. What is `None` is left to label fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandSizes {
    pub size: Option<f32>,
    pub width: Option<f32>,
    pub height: Option<f32>,
    /// The rectangle grows around its pivot, as the older toolkit has it. Otherwise it grows away from its text.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pivoted: bool,
}

impl Record for HandSizes {
    const KIND: &'static str = "label";
}

impl HandSizes {
    pub fn get(mut self, dimension: Dimension) -> Option<f32> {
        *self.get_mut(dimension)
    }

    pub fn get_mut(&mut self, dimension: Dimension) -> &mut Option<f32> {
        match dimension {
            Dimension::Size => &mut self.size,
            Dimension::Width => &mut self.width,
            Dimension::Height => &mut self.height,
        }
    }

    /// The record that stores them. With nothing set there is none.
    pub fn value(self) -> Option<Value> {
        self.size.or(self.width).or(self.height).map(|_| Value::of(&self))
    }

    /// A side that stretches may have a length below zero, since only what is added to the stretch is known of it.
    pub(super) fn check(self) -> Result<(), LabelError> {
        Dimension::ALL.into_iter().try_for_each(|dimension| match self.get(dimension) {
            Some(value) if value.abs() > dimension.max() || dimension == Dimension::Size && value <= 0.0 => {
                Err(dimension.refusal(&value.to_string()))
            }
            _ => Ok(()),
        })
    }

    pub fn over(self, label: &Label) -> Sizes {
        let stock = label.sizes();
        let size = self.size.map_or(stock.size, |size| if label.is_mesh { size } else { size.round().max(1.0) });
        let side = |axis: usize| [self.width, self.height][axis].filter(|_| label.room.sides[axis].is_free);
        let least = stock.least.map(|least| if self.size.is_some() { least.min(size) } else { least });
        Sizes { size, least, sides: [0, 1].map(|axis| side(axis).unwrap_or(stock.sides[axis])) }
    }
}

/// Makes a record of each label whose size or rectangle differs from that in a copy of its file.
pub(super) fn salvage(text: &Text, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
    let (copies, mut catalog) = (assets::copies(patched)?, Catalog::default());
    if copies.is_empty() {
        return Ok(());
    }
    text.read(stock, &mut catalog)?;
    let (index, files) = (patched.index()?, super::by_file(&catalog.lines));
    for [now, before] in &copies {
        let (Some(lines), Some(entry)) = (files.get(now.file.as_str()), index.entry(&now.file, &now.entry)) else {
            continue;
        };
        let scenes = [now, before].map(|file| Scene::new(&index, entry, &file.assets));
        for (line, at) in lines.iter().filter(|(_, at)| at.entry == now.entry) {
            let [Some(new), Some(old)] =
                scenes.each_ref().map(|it| label::read(it, patched.layouts(), at.path_id)?.label)
            else {
                continue;
            };
            // In a copy from another build of the game, this may be another label.
            if scenes[0].name(new.room.transform) != scenes[1].name(old.room.transform) {
                continue;
            }
            let key = HandSizes::line_key(&line.id, "");
            let mut sizes: HandSizes = records.get(&key).unwrap_or_default();
            sizes.size = sizes.size.or((new.size() != old.size()).then_some(new.size()));
            for (axis, length) in [&mut sizes.width, &mut sizes.height].into_iter().enumerate() {
                let (new, old) = (new.room.sides[axis], old.room.sides[axis]);
                *length = length.or((new.delta != old.delta).then_some(old.base() + new.delta - old.delta));
            }
            sizes.pivoted = sizes.width.or(sizes.height).is_some();
            records.put(key, sizes.value().filter(|_| sizes.check().is_ok()));
        }
    }
    Ok(())
}
