//! A game's fonts, of whatever kind. Each kind is a [`Backend`].

pub mod bitmap;
mod coverage;
pub mod outline;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use sova_glyphs::{CharSet, LineMetrics, Typeface};
use sova_model::{Catalog, Facts, Lens, Line, Records, Result, Task};

pub use coverage::FontChoice;

use crate::{Build, Intent, Part, Stock};

const BACKENDS: &[&dyn Backend] = &[&outline::Outlines, &bitmap::Bitmaps];

/// What a profile knows of its fonts.
pub struct Fonts {
    /// The file with the fonts of the game's own text. It is read when the game is opened; the rest wait for a scan.
    pub home: Option<&'static str>,
    /// The names of those fonts. The first draws each line that names no font, but for the messages of the second.
    pub known: &'static [&'static str],
    /// The enums of the messages that the second font draws.
    pub in_second: fn(&Facts) -> HashSet<u32>,
    /// Whether the first is a bitmap font.
    pub baked: bool,
    /// Letters that it is known to lack. With no backup to compare, only these can be told for another tool's.
    pub never_stock: &'static str,
    /// What the game draws of a text.
    pub drawn: fn(&str) -> Cow<'_, str>,
}

/// One kind of font. A font's id is that of its [asset](crate::assets::Asset::id).
pub trait Backend: Sync {
    /// Keeps as facts the fonts of the profile's home, as [`Part::read`].
    fn read(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog) -> Result<()>;

    /// The same for all other fonts, as [`Part::scan`].
    fn scan(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()>;

    /// The ids of the fonts found so far.
    fn ids(&self, profile: &Fonts, facts: &Facts) -> Vec<String>;

    /// Every character that the font can draw once packed.
    fn covers(&self, profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet>;

    /// Measures texts of these `letters` as the packed font sets them at `size`.
    fn ruler(&self, profile: &Fonts, sample: Sample, facts: &Facts, records: &Records) -> Option<Ruler>;

    /// Gives each font the letters that its lines need, and whatever was set by hand.
    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()>;

    fn record_kinds(&self) -> &'static [&'static str];

    fn salvage(&self, _profile: &Fonts, _patched: &Stock, _stock: &Stock, _records: &mut Records) -> Result<()> {
        Ok(())
    }

    fn describe(&self, profile: &Fonts, stock: &Stock) -> Result<Vec<(String, String)>>;
}

/// A font at a size, in pixels to the em, and the letters that will be measured in it.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub font: &'a str,
    pub size: f32,
    pub letters: &'a BTreeSet<char>,
}

pub struct Ruler {
    pub line: LineMetrics,
    /// The width of one line of plain text, in pixels.
    pub width: Box<dyn Fn(&str) -> f32 + Send + Sync>,
}

fn width_in(font: &impl Typeface, text: &str) -> f32 {
    let kerning = text.chars().zip(text.chars().skip(1)).map(|(left, right)| font.kerning(left, right));
    text.chars().filter_map(|character| font.advance(character)).chain(kerning).sum()
}

/// What a build asks of the fonts.
pub struct Needs<'a> {
    pub profile: &'a Fonts,
    pub intent: Intent<'a>,
    choice: OnceCell<FontChoice>,
}

impl Needs<'_> {
    /// The translations that a font draws, with their markup.
    pub fn texts(&self, font: &str) -> impl Iterator<Item = &str> {
        let choice = self.choice.get_or_init(|| FontChoice::new(self.profile, self.intent.facts));
        self.intent.rows().filter_map(move |(line, text)| text.filter(|_| choice.of(line) == Some(font)))
    }
}

impl Fonts {
    /// For a game of which nothing is known beforehand.
    pub const ANY: Self = Self {
        home: None,
        known: &[],
        in_second: |_| HashSet::new(),
        baked: false,
        never_stock: "",
        drawn: |text| text.into(),
    };

    /// The id of the font of this name in the profile's home.
    pub fn id_of(&self, name: &str) -> String {
        format!("{}:{name}", self.home.unwrap_or_default())
    }

    /// `None` for a font that no back end has found.
    pub fn ruler(&self, sample: Sample, facts: &Facts, records: &Records) -> Option<Ruler> {
        BACKENDS.iter().find_map(|backend| backend.ruler(self, sample, facts, records))
    }
}

impl Part for Fonts {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        BACKENDS.iter().try_for_each(|backend| backend.read(self, stock, catalog))
    }

    fn scan(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        BACKENDS.iter().try_for_each(|backend| backend.scan(self, stock, catalog, task))
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let needs = Needs { profile: self, intent: *intent, choice: OnceCell::new() };
        BACKENDS.iter().try_for_each(|backend| backend.add_letters(&needs, stock, build))
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        static KINDS: LazyLock<Vec<&str>> =
            LazyLock::new(|| BACKENDS.iter().flat_map(|backend| backend.record_kinds()).copied().collect());
        &KINDS
    }

    fn salvage(&self, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
        BACKENDS.iter().try_for_each(|backend| backend.salvage(self, patched, stock, records))
    }

    fn lens(&self, _lines: &[Line], facts: &Facts, records: &Records) -> Option<Box<dyn Lens>> {
        Some(Box::new(coverage::Coverage::new(self, facts, records)))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        Ok(BACKENDS.iter().map(|backend| backend.describe(self, stock)).collect::<Result<Vec<_>>>()?.concat())
    }
}
