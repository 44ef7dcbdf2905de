//! The sizes of every label, as a function of the stock ones, those set by hand and the texts that it shows.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use sova_model::{Facts, Lens, Line, LineKind, Misfit, Records};

use super::faces::{Face, Faces};
use super::hand::{HandSizes, LabelFit};
use super::label::{Beyond, Label};
use super::room::Extent;
use super::{LABELS_FACT, Labels, SHOWN_IN_FACT, ui_text};
use crate::setting::Setting;
use crate::tmp::Style;

/// Letters shrink this far before the rectangle grows, and no further than the second. Both are parts of the size at
/// which the source is shown.
const UNNOTICED: f32 = 0.85;
const SMALLEST: f32 = 0.6;
/// A UI.Text is never shrunk below this many pixels of the screen.
const LEGIBLE: f32 = 10.0;
const WIDEST: f32 = 1.5;
const WIDTHS_TRIED: u8 = 10;
/// A fitted text leaves this part of its width free, for screens on which it rounds differently.
const TO_SPARE: f32 = 0.02;
const STEPS: f32 = 50.0;
/// What rounding may add to a length.
const HAIR: f32 = 0.001;

/// What can be changed of a label.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sizes {
    /// The largest, if it chooses its own.
    pub size: f32,
    /// The smallest, if it does.
    pub least: Option<f32>,
    /// Width and height, with meaning only where [`Label::extents`] are known.
    pub sides: [f32; 2],
}

/// A text for a label, and the one that it takes the place of.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub source: &'a str,
    pub text: &'a str,
}

pub struct Fit {
    pub sizes: Sizes,
    /// What is still wrong with each text.
    pub misfits: Vec<Option<Misfit>>,
    /// False if nothing can be said of any of them, because the font or the room is not known.
    pub is_judged: bool,
}

/// A text as a label draws it.
pub struct Shown {
    pub setting: Setting,
    /// The size that it is drawn at.
    pub size: f32,
    pub(super) face: Arc<Face>,
}

impl Shown {
    pub fn is_in_its_font(&self) -> bool {
        !matches!(*self.face, Face::StandIn(_))
    }
}

impl Label {
    pub fn sizes(&self) -> Sizes {
        Sizes { size: self.size(), least: self.least.map(|it| it.value), sides: self.room.sides.map(|it| it.base()) }
    }

    /// Its width and height at these sizes.
    pub fn extents(&self, sizes: &Sizes) -> [Extent; 2] {
        [0, 1].map(|axis| match self.room.sides[axis].extent {
            Extent::Fixed(_) => Extent::Fixed(sizes.sides[axis]),
            other => other,
        })
    }

    /// The room inside its margins. It is endless where it is not fixed.
    pub(super) fn inner(&self, sizes: &Sizes) -> [f32; 2] {
        let (extents, margins) = (self.extents(sizes), self.margins);
        [0, 1].map(|axis| extents[axis].length().map_or(f32::INFINITY, |it| it - margins[axis] - margins[axis + 2]))
    }

    /// How wide it may become, keeping its text where it is.
    fn widest(&self) -> f32 {
        let (width, [left, right], share) = (self.room.sides[0].base(), self.room.spare, self.align[0]);
        let room = |spare: f32, share: f32| if share > 0.0 { spare / share } else { f32::INFINITY };
        width + room(left, share).min(room(right, 1.0 - share)).min(width * (WIDEST - 1.0)).max(0.0).floor()
    }

    fn show(&self, face: &Arc<Face>, sizes: &Sizes, text: &str) -> Shown {
        let [width, height] = self.inner(sizes);
        let at = |size| {
            let style = Style { size, width: Some(width).filter(|it| self.wraps && it.is_finite()), ..self.style };
            Shown { setting: face.lay_out(self, text, &style), size, face: face.clone() }
        };
        let holds = |Shown { setting, .. }: &Shown| {
            (setting.height <= height + HAIR || !(self.is_mesh || self.beyond == Beyond::IsCut))
                && (setting.width <= width + HAIR || self.wraps || !self.is_mesh)
                && !setting.splits_a_word
        };
        let largest = at(sizes.size);
        let Some(least) = sizes.least.filter(|&least| least < sizes.size && !holds(&largest)) else { return largest };
        // Both kinds halve the range, TextMeshPro down to a twentieth of a point.
        let step = if self.is_mesh { 0.05 } else { 1.0 / self.room.density };
        let (mut low, mut high) = ((least / step + HAIR).max(1.0) as u32, (sizes.size / step + HAIR) as u32);
        while low + 1 < high {
            let middle = low.midpoint(high);
            *(if holds(&at(middle as f32 * step)) { &mut low } else { &mut high }) = middle;
        }
        at(low as f32 * step)
    }

    fn drawn<'a>(&self, Wording { source, text }: Wording<'a>) -> Cow<'a, str> {
        if self.is_mesh { text.into() } else { ui_text::without_own_tags(text, source) }
    }
}

/// A text that has to fit, with the liberties that its source takes.
struct Trial<'a> {
    text: Cow<'a, str>,
    face: Arc<Face>,
    source: Shown,
    /// The width and the height that it may have whatever the rectangle's.
    allowed: [f32; 2],
}

impl Trial<'_> {
    fn misfit(&self, label: &Label, sizes: &Sizes) -> Option<Misfit> {
        let (Shown { setting, size, .. }, source) = (label.show(&self.face, sizes, &self.text), &self.source.setting);
        let is_tiny = size < (self.source.size * SMALLEST).min(LEGIBLE / label.room.density).min(sizes.size) - HAIR;
        let ([width, height], cuts) = (label.inner(sizes), label.beyond == Beyond::IsCut);
        let is_wide = !label.wraps && setting.width > width.max(self.allowed[0]) + HAIR;
        // A fallback's taller letters in as many lines harm nothing, unless the label cuts them.
        let is_tall = setting.inked_height() > height.max(self.allowed[1]) + HAIR
            && (cuts || setting.inked().len() > source.inked().len());
        match () {
            () if cuts && (is_tall || is_wide && label.is_mesh) => Some(Misfit::CutOff),
            () if is_wide || is_tall => Some(Misfit::Overflows),
            () if setting.splits_a_word && !source.splits_a_word => Some(Misfit::SplitsWord),
            () => is_tiny.then_some(Misfit::TooSmall),
        }
    }
}

pub struct Fitter {
    facts: Facts,
    labels: OnceLock<HashMap<String, Label>>,
    shown_in: OnceLock<HashMap<String, Vec<String>>>,
    stock: Faces,
    packed: Faces,
    is_on: bool,
    by_hand: HashMap<String, HandSizes>,
}

impl Fitter {
    /// Nothing is read until it is needed. Records that are not valid count as absent; a build refuses them.
    pub fn new(part: &Labels, facts: &Facts, records: &Records) -> Self {
        let by_hand = records.all::<HandSizes>().filter(|(_, sizes, _)| sizes.check().is_ok());
        Self {
            facts: facts.clone(),
            labels: OnceLock::new(),
            shown_in: OnceLock::new(),
            stock: Faces::new(part.fonts, facts, None),
            packed: Faces::new(part.fonts, facts, Some(records)),
            is_on: records.single::<LabelFit>().on,
            by_hand: by_hand.map(|(key, sizes, _)| (key.line.clone(), sizes)).collect(),
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn by_hand(&self, label: &str) -> HandSizes {
        self.by_hand.get(label).copied().unwrap_or_default()
    }

    fn shown_in(&self) -> &HashMap<String, Vec<String>> {
        self.shown_in.get_or_init(|| self.facts.json(SHOWN_IN_FACT).unwrap_or_default())
    }

    /// The ids of the lines that a label shows, its own first.
    pub fn lines_in<'a>(&'a self, label: &'a str) -> impl Iterator<Item = &'a str> {
        let others = self.shown_in().iter().filter(move |(_, labels)| labels.iter().any(|it| it == label));
        [label].into_iter().chain(others.map(|(line, _)| line.as_str()))
    }

    /// The labels that show a line, each with the id of its own line.
    pub fn labels_of<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = (&'a str, &'a Label)> {
        let own = (line.kind == LineKind::Label).then_some(&line.id);
        own.into_iter().chain(self.shown_in().get(&line.id).into_iter().flatten()).filter_map(|id| {
            let labels = self.labels.get_or_init(|| self.facts.json(LABELS_FACT).unwrap_or_default());
            Some((id.as_str(), labels.get(id)?))
        })
    }

    /// Makes the fonts for many texts at once, which is quicker than text by text.
    pub fn prepare(&self, texts: &[(&Label, &str)]) {
        self.stock.prepare(texts);
        self.packed.prepare(texts);
    }

    /// The source, as the game has it.
    fn show_source(&self, label: &Label, source: &str) -> Shown {
        label.show(&self.stock.of(label, source), &label.sizes(), &label.drawn(Wording { source, text: source }))
    }

    /// A text as it will be once packed.
    pub fn show(&self, label: &Label, sizes: &Sizes, wording: Wording) -> Shown {
        label.show(&self.packed.of(label, wording.text), sizes, &label.drawn(wording))
    }

    /// `None` where nothing can be said. A label that cuts its own source must be resized by a script.
    fn trial<'a>(&self, label: &Label, wording: Wording<'a>) -> Option<Trial<'a>> {
        let (source, sizes) = (self.show_source(label, wording.source), label.sizes());
        let ([width, height], lines) = (label.inner(&sizes), source.setting.inked().len());
        let (is_wide, is_tall) = (source.setting.width > width + HAIR, source.setting.inked_height() > height + HAIR);
        let is_cut = label.beyond == Beyond::IsCut && (is_tall || is_wide && label.is_mesh && !label.wraps);
        let is_unknown = label.extents(&sizes).map(|it| matches!(it, Extent::Unknown(_)));
        if is_cut || lines == 0 || !source.is_in_its_font() || is_unknown[0] {
            return None;
        }
        let allowed_height = match (label.beyond, is_tall, lines) {
            (Beyond::Continues, ..) | (_, true, 2..) => f32::INFINITY,
            (_, true, _) => source.setting.inked_height(),
            _ => 0.0,
        };
        let allowed = [if is_wide { f32::INFINITY } else { 0.0 }, allowed_height];
        Some(Trial { text: label.drawn(wording), face: self.packed.of(label, wording.text), source, allowed })
    }

    /// The sizes that a pack gives the label of this id, so that it holds each of these texts.
    pub fn fit(&self, id: &str, label: &Label, wordings: &[Wording]) -> Fit {
        let hand = self.by_hand(id);
        let trials = Vec::from_iter(wordings.iter().map(|&wording| self.trial(label, wording)));
        let judge = |sizes| Vec::from_iter(trials.iter().map(|trial| trial.as_ref()?.misfit(label, &sizes)));
        let (mut sizes, judged) = (hand.over(label), Vec::from_iter(trials.iter().flatten()));
        let mut misfits = judge(sizes);
        if self.is_on && misfits.iter().any(Option::is_some) {
            sizes = search(label, sizes, hand, &judged);
            misfits = judge(sizes);
        }
        Fit { sizes, misfits, is_judged: !judged.is_empty() }
    }
}

/// The least change that makes every text fit or, with none, as much as is allowed. What was set by hand stays.
fn search(label: &Label, start: Sizes, hand: HandSizes, trials: &[&Trial]) -> Sizes {
    let shown = trials.iter().map(|trial| trial.source.size).fold(start.size, f32::min);
    // A label that chooses its own size is only let go lower.
    let top = start.least.unwrap_or(start.size);
    let with = |size: f32, width: f32| match (start.least, [width, start.sides[1]]) {
        (Some(_), sides) => Sizes { least: Some(size), sides, ..start },
        (None, sides) => Sizes { size, sides, ..start },
    };
    let holds = |size: f32, width: f32| {
        trials.iter().all(|trial| trial.misfit(label, &with(size, width * (1.0 - TO_SPARE))).is_none())
    };

    let floor = if label.is_mesh { shown * SMALLEST } else { (shown * SMALLEST).max(LEGIBLE / label.room.density) };
    let grid = if label.is_mesh && shown < 20.0 { 20.0 } else { 1.0 };
    let steps = (0..=STEPS as u8).map(|step| (shown * (1.0 - f32::from(step) / STEPS) * grid).round() / grid);
    let mut sizes = vec![top];
    sizes.extend(steps.filter(|&size| hand.size.is_none() && size < top && size >= floor - HAIR && size > 0.0));
    sizes.dedup();

    let (width, unnoticed) = (start.sides[0], sizes.partition_point(|&size| size >= shown * UNNOTICED - HAIR).max(1));
    if let Some(&size) = sizes[..unnoticed].iter().find(|&&size| holds(size, width)) {
        return with(size, width);
    }
    let widest = if hand.width.is_none() { label.widest() } else { width };
    let Some(&size) = sizes[unnoticed - 1..].iter().find(|&&size| holds(size, widest)) else {
        return with(sizes[sizes.len() - 1], widest);
    };
    let widths =
        (0..WIDTHS_TRIED).map(|step| width + ((widest - width) * f32::from(step) / f32::from(WIDTHS_TRIED)).round());
    with(size, widths.into_iter().find(|&width| holds(size, width)).unwrap_or(widest))
}

impl Lens for Fitter {
    fn misfit(&self, line: &Line, text: &str) -> Option<Misfit> {
        let wording = [Wording { source: &line.source, text }];
        self.labels_of(line).find_map(|(id, label)| self.fit(id, label, &wording).misfits[0])
    }
}
