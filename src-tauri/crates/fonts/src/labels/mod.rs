//! Labels: the components that draw text in a rectangle, and label fit, which makes a translation stay inside it.
//!
//! Reading a game keeps each [label] and its [room] as facts. From those and the fonts' facts, the [`Fitter`] lays out
//! any text and works out sizes. Only a build goes back to the game. The labels' texts are the text part's.

mod faces;
mod fit;
mod hand;
mod label;
mod picture;
mod room;
mod ui_text;
mod write;

use std::collections::{BTreeMap, HashMap};

use sova_engine::assets::AssetFile;
use sova_engine::index::digest;
use sova_engine::text::Text;
use sova_engine::{Build, Intent, Part, Stock};
use sova_model::{Address, Catalog, Facts, Lens, Line, LineKind, Record, Records, Result};

pub use fit::{Fit, Fitter, Shown, Sizes, Wording};
pub use hand::{Dimension, HandSizes, LabelError, LabelFit};
pub use label::{Beyond, Label, LabelFont};
pub use picture::Picture;
pub use room::{Doubt, Extent};

use crate::Fonts;

/// By line id: each label, the labels that show each other line, and the fonts that lines are known to be drawn in.
const LABELS_FACT: &str = "labels/all";
const SHOWN_IN_FACT: &str = "labels/shown-in";
const FONTS_FACT: &str = "labels/fonts";
/// A text that more lines than this have is too common to tell which of them a label shows.
const MOST_NAMESAKES: usize = 8;

pub struct Labels {
    /// The part that makes lines of them.
    pub text: &'static Text,
    pub fonts: &'static Fonts,
    /// Labels of this size or more are titles, which the game fills from its messages.
    pub titles_from: Option<f32>,
}

/// The id of the font of each line for which the game names one.
pub(crate) fn fonts(facts: &Facts) -> BTreeMap<String, String> {
    facts.json(FONTS_FACT).unwrap_or_default()
}

/// The lines of labels, by their files.
fn by_file(lines: &[Line]) -> BTreeMap<&str, Vec<(&Line, &Address)>> {
    let mut files: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for line in lines.iter().filter(|line| line.kind == LineKind::Label) {
        let Some(context) = &line.context else { continue };
        files.entry(&context.holder.at.file).or_default().push((line, &context.holder.at));
    }
    files
}

/// The labels at these addresses, with the addresses of their fonts.
fn look(stock: &Stock, labels: &[(&Line, &Address)]) -> Result<Vec<label::Found>> {
    let (index, mut found) = (stock.index()?, Vec::new());
    for labels in labels.chunk_by(|a, b| a.1.entry == b.1.entry) {
        let Address { file, entry, .. } = labels[0].1;
        let assets = stock.entry(file, entry)?;
        let scene = index.entry(file, entry).map(|entry| room::Scene::new(&index, entry, &assets));
        let read = |(_, at): &(&Line, &Address)| label::read(scene.as_ref()?, stock.layouts(), at.path_id);
        found.extend(labels.iter().map(|label| read(label).unwrap_or_default()));
    }
    Ok(found)
}

fn id_of(stock: &Stock, font: &Address) -> Option<String> {
    let file = AssetFile::at(stock, &font.file, &font.entry).ok()?;
    let named = file.named(file.assets.object(font.path_id)?.class_id).ok()?;
    named.into_iter().find(|(asset, _)| asset.path_id == font.path_id).map(|(asset, _)| asset.id)
}

impl Labels {
    /// A label that a script fills from a table usually holds that very text already, as its designer left it.
    fn shown_in<'a>(&self, lines: &'a [Line], labels: &BTreeMap<&str, Label>) -> BTreeMap<&'a str, Vec<&'a str>> {
        let wording = |line: &Line| match self.titles_from {
            Some(_) => line.source.trim().to_lowercase(),
            None => line.source.trim().to_owned(),
        };
        let mut holding: HashMap<String, (Vec<&str>, Vec<&str>)> = HashMap::new();
        for line in
            lines.iter().filter(|line| line.kind == LineKind::Label && line.source.contains(char::is_alphabetic))
        {
            if labels.get(line.id.as_str()).is_some_and(|label| self.titles_from.is_none_or(|it| label.size() >= it)) {
                holding.entry(wording(line)).or_default().0.push(&line.id);
            }
        }
        let longest = holding.keys().map(String::len).max().unwrap_or(0);
        let is_looked_up = |line: &&Line| match line.kind {
            LineKind::Message => self.titles_from.is_some(),
            kind => kind == LineKind::Text && line.context.as_ref().is_some_and(|it| it.key.is_some()),
        };
        for line in lines.iter().filter(|line| line.counted && line.source.trim().len() <= longest).filter(is_looked_up)
        {
            holding.get_mut(&wording(line)).into_iter().for_each(|(_, lines)| lines.push(&line.id));
        }
        let told = holding.into_values().filter(|(_, lines)| lines.len() <= MOST_NAMESAKES);
        told.flat_map(|(labels, lines)| lines.into_iter().map(move |line| (line, labels.clone()))).collect()
    }
}

impl Part for Labels {
    fn read_more(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let files = by_file(&catalog.lines);
        let salt = |file: &str| digest(&Vec::from_iter(files[file].iter().map(|(_, at)| at)));
        let found = stock
            .remembered("labels", &Vec::from_iter(files.keys().copied()), salt, |it| look(stock, &files[it]))?
            .noted();

        let (mut ids, mut fonts, mut labels) = (HashMap::new(), BTreeMap::new(), BTreeMap::new());
        for (lines, found) in files.values().zip(found) {
            for ((line, _), label::Found { font, label }) in lines.iter().zip(found?) {
                let id = font.and_then(|font| ids.entry(font).or_insert_with_key(|font| id_of(stock, font)).clone());
                fonts.extend(id.clone().map(|id| (line.id.as_str(), id)));
                labels.extend(
                    label.map(|it| (line.id.as_str(), Label { font: id.map_or(it.font, LabelFont::Game), ..it })),
                );
            }
        }
        let shown_in = self.shown_in(&catalog.lines, &labels);
        // A table's entry may be shown in other labels too, so only a title is taken to have one font.
        for (line, labels) in shown_in.iter().filter(|_| self.titles_from.is_some()) {
            fonts.extend(labels.iter().find_map(|label| fonts.get(label).cloned()).map(|font| (*line, font)));
        }
        catalog.facts.set_json(FONTS_FACT, &fonts);
        catalog.facts.set_json(LABELS_FACT, &labels);
        catalog.facts.set_json(SHOWN_IN_FACT, &shown_in);
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        write::build(&Fitter::new(self, intent.facts, intent.records), intent, stock, build)
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[LabelFit::KIND, HandSizes::KIND]
    }

    fn salvage(&self, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
        hand::salvage(self.text, patched, stock, records)
    }

    fn lens(&self, _lines: &[Line], facts: &Facts, records: &Records) -> Option<Box<dyn Lens>> {
        Some(Box::new(Fitter::new(self, facts, records)))
    }
}
