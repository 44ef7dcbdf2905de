//! One font as a project knows it, with the letters that a pack adds.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use sova_engine::assets::Asset;
use sova_glyphs::{BezPath, Face, Glyph, Hinting, Letter, LineMetrics, Native, Typeface};
use sova_model::{Facts, Records};

use super::stored::Place;
use super::table::{self, Table};
use crate::outline;

pub(super) const LISTING_FACT: &str = "fonts/tmp";

pub(super) fn table_fact(content: &str) -> String {
    format!("fonts/tmp/table/{content}")
}

pub(super) fn samples_fact(content: &str) -> String {
    format!("fonts/tmp/samples/{content}")
}

/// A font's place in its game. Other fonts are given by their place in [`Listing::fonts`].
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Listed {
    pub asset: Asset,
    /// Names the facts with its table and samples. Bundles often repeat a font, and its copies share them.
    pub content: String,
    pub fallbacks: Vec<usize>,
    /// Each with its weight in hundreds, and whether it is italic.
    pub variants: Vec<(usize, bool, usize)>,
    pub source: Option<Source>,
    pub drawing: Drawing,
    /// Its first texture, which other fonts may share. `None` if letters cannot be added to it.
    pub atlas: Option<Place>,
}

/// An outline font of the game that has this font's typeface.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Source {
    pub id: String,
    pub hinting: Hinting,
}

/// Whether the game draws the glyphs that the atlas lacks as it runs.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Drawing {
    Never,
    FromSource,
    /// From a font of the player's system or of Unity itself, whose letters are not known.
    FromElsewhere,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Listing {
    pub fonts: Vec<Listed>,
    /// The fallbacks of every font, from TMP_Settings.
    pub shared: Vec<usize>,
    /// The font that new labels get, which is also the last to be asked for a letter.
    pub default: Option<usize>,
}

impl Listed {
    pub fn table(&self, facts: &Facts) -> Option<Table> {
        facts.json(&table_fact(&self.content))
    }

    /// Whether the user has replaced the source that the game draws from. The glyphs that it drew before are then of
    /// another typeface, and their indices would stand for the wrong letters.
    pub fn is_stale(&self, records: &Records) -> bool {
        let source = self.source.as_ref().filter(|_| self.drawing == Drawing::FromSource);
        source.is_some_and(|source| outline::replacement_file(&source.id, records).is_some())
    }

    pub fn face(&self, facts: &Facts, records: &Records) -> Option<Face> {
        let id = &self.source.as_ref()?.id;
        if self.is_stale(records) { outline::replacement_face(id, records) } else { outline::stock_face(id, facts) }
    }
}

impl Listing {
    pub fn read(facts: &Facts) -> Self {
        facts.json(LISTING_FACT).unwrap_or_default()
    }

    /// The fonts that are asked for a letter, starting with this one, and how many of them were chosen as fallbacks.
    pub fn chain(&self, first: usize) -> (Vec<usize>, usize) {
        let mut chain = Vec::new();
        self.follow(self.shared.iter().rev().copied().chain([first]).collect(), &mut chain);
        let chosen = chain.len();
        self.follow(Vec::from_iter(self.default), &mut chain);
        (chain, chosen)
    }

    /// Depth first and each once, since fallbacks may form a ring.
    fn follow(&self, mut stack: Vec<usize>, chain: &mut Vec<usize>) {
        while let Some(next) = stack.pop() {
            if let Some(font) = self.fonts.get(next).filter(|_| !chain.contains(&next)) {
                chain.push(next);
                stack.extend(font.fallbacks.iter().rev());
            }
        }
    }
}

pub(super) enum Addition {
    /// From the font's own source.
    Own,
    /// At the size of the samples.
    Made(Letter),
}

pub(super) struct Font {
    pub listed: Listed,
    pub table: Table,
    pub is_stale: bool,
    pub face: Option<Face>,
    pub added: BTreeMap<char, Addition>,
    /// The letters that the game will draw into this font's atlas as it runs.
    pub at_run_time: BTreeSet<char>,
    /// Of the letters that come from the source, where hinting changes them.
    hinted_advances: HashMap<char, f32>,
    packed_samples: Arc<[u8]>,
    samples: OnceLock<HashMap<char, Glyph>>,
}

/// What laying out needs of a glyph. The advance is in pixels at the font's size.
#[derive(Clone, Copy)]
pub(super) struct Sort {
    pub index: Option<u32>,
    pub advance: f32,
}

impl Font {
    pub fn read(listed: Listed, facts: &Facts, records: &Records) -> Option<Self> {
        let (mut table, face, is_stale) = (listed.table(facts)?, listed.face(facts, records), listed.is_stale(records));
        let mut packed_samples = facts.get(&samples_fact(&listed.content))?.clone();
        if is_stale {
            (table.letters, table.kerning, packed_samples) = Default::default();
        }
        let (added, at_run_time, hinted_advances, samples) = Default::default();
        Some(Self { listed, table, is_stale, face, added, at_run_time, hinted_advances, packed_samples, samples })
    }

    /// The source as Unity loads it to draw this font's glyphs.
    pub fn hinted(&self) -> Option<Native<'_>> {
        Some(Native::new(self.face.as_ref()?, self.table.size, self.listed.source.as_ref()?.hinting))
    }

    /// Call it once the letters are chosen. Setting up the hints is too slow to do for each letter that is measured.
    pub fn hint_advances(&mut self) {
        let added = self.added.iter().filter(|(_, it)| matches!(it, Addition::Own)).map(|(letter, _)| letter);
        let letters = Vec::from_iter(added.chain(&self.at_run_time));
        let source = if letters.is_empty() { None } else { self.hinted().filter(Native::is_hinted) };
        let advance = |&letter: &char| Some((letter, source.as_ref()?.advance(letter)?));
        self.hinted_advances = letters.into_iter().filter_map(advance).collect();
    }

    pub fn unhinted(&self) -> Option<Native<'_>> {
        self.face.as_ref().map(|face| Native::new(face, self.table.size, Hinting::None))
    }

    pub fn holds(&self, letter: char) -> bool {
        self.table.letters.contains_key(&letter)
    }

    pub fn source_has(&self, letter: char) -> bool {
        self.face.as_ref().is_some_and(|face| face.has(letter))
    }

    /// Whether the game can draw a letter in this very font, with what has been added so far.
    pub fn draws(&self, letter: char) -> bool {
        self.holds(letter)
            || self.added.contains_key(&letter)
            || match self.listed.drawing {
                Drawing::Never => false,
                Drawing::FromSource => self.source_has(letter),
                Drawing::FromElsewhere => true,
            }
    }

    /// A letter of the stock atlas, or else of the source.
    fn own_sort(&self, letter: char) -> Option<Sort> {
        if let Some(&(index, advance)) = self.table.letters.get(&letter) {
            return Some(Sort { index: Some(index), advance });
        }
        let source = self.unhinted()?;
        let advance = self.hinted_advances.get(&letter).copied().or_else(|| source.advance(letter))?;
        let is_hinted = self.listed.source.as_ref().is_some_and(|it| it.hinting != Hinting::None);
        Some(Sort {
            index: self.source_index(&source, letter),
            advance: if is_hinted { advance.round() } else { advance },
        })
    }

    /// A letter's glyph index in the source, if this font numbers its glyphs the same way.
    pub fn source_index(&self, source: &Native, letter: char) -> Option<u32> {
        let mut known = self.table.letters.iter().filter(|(it, _)| it.is_alphanumeric()).take(3);
        known.all(|(&it, &(index, _))| source.index(it).is_none_or(|it| it == index)).then(|| source.index(letter))?
    }

    pub fn sort(&self, letter: char) -> Option<Sort> {
        match self.added.get(&letter) {
            Some(Addition::Made(made)) => {
                Some(match made.twin().filter(|&twin| self.holds(twin) && self.table.shares_glyphs) {
                    Some(twin) => self.own_sort(twin)?,
                    None => Sort { index: None, advance: made.advance / self.table.zoom() },
                })
            }
            _ => self.own_sort(letter),
        }
    }

    /// A dynamic font fetches the kerning of the glyphs that it draws.
    pub fn kerning(&self, first: u32, second: u32) -> Option<f32> {
        let fetched = || self.unhinted().filter(|_| self.listed.drawing == Drawing::FromSource)?.kerning(first, second);
        self.table.kerning(first, second).or_else(fetched)
    }

    /// A letter's contours at the size of the samples. `None` where they were not kept.
    pub fn shape(&self, letter: char) -> Option<BezPath> {
        match self.added.get(&letter) {
            Some(Addition::Made(made)) => Some(made.outline(self)),
            _ => self.outline(letter),
        }
    }

    fn sample(&self, letter: char) -> Option<&Glyph> {
        self.samples.get_or_init(|| table::unpack(&self.packed_samples)).get(&letter)
    }
}

/// The font's own letters, in its atlas or in its source, at the size of the samples.
impl Typeface for Font {
    fn line(&self) -> LineMetrics {
        let (Table { sample_size, spacing, .. }, zoom) = (&self.table, self.table.zoom());
        let [ascent, descent, height] = [spacing.ascent, spacing.descent, spacing.line_height].map(|it| it * zoom);
        LineMetrics { size: *sample_size, ascent, descent, height }
    }

    fn advance(&self, letter: char) -> Option<f32> {
        self.own_sort(letter).map(|sort| sort.advance * self.table.zoom())
    }

    fn glyph(&self, letter: char) -> Option<Glyph> {
        let glyph = self.sample(letter).cloned().or_else(|| sova_glyphs::fill(&self.outline(letter)?))?;
        Some(Glyph { advance: self.advance(letter)?, ..glyph })
    }

    fn outline(&self, letter: char) -> Option<BezPath> {
        match self.sample(letter) {
            Some(sample) => Some(sova_glyphs::trace(sample)),
            None => self.face.as_ref()?.at(self.table.sample_size).outline(letter),
        }
    }
}
