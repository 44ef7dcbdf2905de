//! A game's fonts, and font fit, which gives each the letters that its lines need. Each kind of font is a [`Backend`].
//!
//! [`Fonts`] is a part like those of `sova-engine`: it knows no one game and nothing of projects.

pub mod bitmap;
mod choice;
mod coverage;
pub mod labels;
mod material;
mod needs;
pub mod outline;
mod setting;
pub mod tmp;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use serde::Serialize;
use sova_engine::assets::Asset;
use sova_engine::{Build, Intent, Part, Stock};
use sova_glyphs::{CharSet, Origin, Typeface};
use sova_model::{Catalog, Facts, Key, Lens, Line, Record, Records, Result, Task, Value};
use specta::Type;

pub use choice::FontChoice;
pub use needs::{Donor, FontFit, Needs};
pub use setting::{SetLine, Setting};

const BACKENDS: &[&dyn Backend] = &[&outline::Outlines, &bitmap::Bitmaps, &tmp::TextMeshPro];

/// What a profile knows of its fonts.
pub struct Fonts {
    /// The file with the fonts of the game's own text. It is read when the game is opened; the rest wait for a scan.
    /// With none, any font may draw the text, and all are read at once.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum FontKind {
    /// A TTF or OTF file.
    Outline,
    Bitmap,
    /// TextMeshPro's.
    Field,
}

/// A font as a pack would leave it.
pub struct Fitted {
    pub font: Box<dyn Typeface + Send + Sync>,
    pub added: BTreeMap<char, Origin>,
}

/// One kind of font. A font's id is that of its [`Asset`].
pub trait Backend: Sync {
    fn kind(&self) -> FontKind;

    /// Keeps as facts the fonts of the profile's home, as [`Part::read`].
    fn read(&self, _profile: &Fonts, _stock: &Stock, _catalog: &mut Catalog) -> Result<()> {
        Ok(())
    }

    /// The same for all other fonts, as [`Part::scan`].
    fn scan(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()>;

    /// The fonts found so far.
    fn list(&self, profile: &Fonts, facts: &Facts) -> Vec<Asset>;

    /// The fonts that the game draws from one of another kind as it runs, each after the id of that one.
    fn sources(&self, _facts: &Facts) -> Vec<(String, Asset)> {
        Vec::new()
    }

    /// What the font draws without font fit.
    fn own(&self, profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet>;

    /// Every character that it could draw once packed, worked out without drawing any.
    fn covers(&self, font: &str, needs: &Needs) -> Option<CharSet> {
        Some(needs.reach(self.own(needs.profile, font, needs.facts, needs.records)?))
    }

    /// The letters that font fit has to find for each font, by id, whether or not it can.
    fn lacking(&self, needs: &Needs) -> BTreeMap<String, BTreeSet<char>> {
        let of_font = |font: Asset| {
            let letters = Some(needs.letters(&font.id)).filter(|letters| !letters.is_empty())?;
            let own = self.own(needs.profile, &font.id, needs.facts, needs.records)?;
            Some((font.id, letters.iter().copied().filter(|&it| !own.has(it)).collect()))
        };
        self.list(needs.profile, needs.facts).into_iter().filter_map(of_font).collect()
    }

    /// The font as Unity sets it at `size` pixels to the em, once it has the letters that it needs.
    fn typeface(&self, font: &str, size: f32, needs: &Needs) -> Option<Fitted>;

    /// Gives each font the letters that it needs, and whatever was set by hand.
    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()>;

    fn record_kinds(&self) -> &'static [&'static str] {
        &[]
    }

    fn salvage(&self, _profile: &Fonts, _patched: &Stock, _stock: &Stock, _records: &mut Records) -> Result<()> {
        Ok(())
    }

    fn describe(&self, _profile: &Fonts, _stock: &Stock) -> Result<Vec<(String, String)>> {
        Ok(Vec::new())
    }
}

/// One of a game's fonts.
#[derive(Clone)]
pub struct GameFont {
    pub asset: Asset,
    backend: &'static dyn Backend,
}

impl GameFont {
    pub fn kind(&self) -> FontKind {
        self.backend.kind()
    }

    /// See [`Backend::own`].
    pub fn own(&self, needs: &Needs) -> Option<CharSet> {
        self.backend.own(needs.profile, &self.asset.id, needs.facts, needs.records)
    }

    /// See [`Backend::covers`].
    pub fn covers(&self, needs: &Needs) -> Option<CharSet> {
        self.backend.covers(&self.asset.id, needs)
    }

    /// See [`Backend::typeface`].
    pub fn typeface(&self, size: f32, needs: &Needs) -> Option<Fitted> {
        self.backend.typeface(&self.asset.id, size, needs)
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

    /// The fonts found so far, the known ones first.
    pub fn all(&self, facts: &Facts) -> Vec<GameFont> {
        let listed = |&backend: &&'static dyn Backend| {
            backend.list(self, facts).into_iter().map(move |asset| GameFont { asset, backend })
        };
        let mut all: Vec<GameFont> = BACKENDS.iter().flat_map(listed).collect();
        all.sort_by_cached_key(|font| {
            self.known.iter().position(|name| self.id_of(name) == font.asset.id).unwrap_or(usize::MAX)
        });
        all
    }

    /// See [`Backend::sources`].
    pub fn sources(facts: &Facts) -> Vec<(String, Asset)> {
        BACKENDS.iter().flat_map(|backend| backend.sources(facts)).collect()
    }

    fn scan_all(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        BACKENDS.iter().try_for_each(|backend| backend.scan(self, stock, catalog, task))
    }
}

impl Part for Fonts {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        match self.home {
            Some(_) => BACKENDS.iter().try_for_each(|backend| backend.read(self, stock, catalog)),
            None => self.scan_all(stock, catalog, &Task::default()),
        }
    }

    fn scan(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        if self.home.is_some() { self.scan_all(stock, catalog, task) } else { Ok(()) }
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        Donor::read(intent.records)?;
        let needs = Needs::of(self, intent);
        BACKENDS.iter().try_for_each(|backend| backend.add_letters(&needs, stock, build))
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        static KINDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let own = BACKENDS.iter().flat_map(|backend| backend.record_kinds()).copied();
            own.chain([FontFit::KIND, Donor::KIND]).collect()
        });
        &KINDS
    }

    /// Of a donor, players get only the letters that the fonts lack.
    fn for_players(&self, intent: &Intent, key: &Key, value: &Value) -> Option<Value> {
        let lacking = || Needs::of(self, intent).lacking().into_values().flatten().collect();
        match key.kind.as_str() {
            Donor::KIND => Donor::excerpt(value, &lacking()),
            bitmap::FitDonor::KIND => bitmap::FitDonor::excerpt(value, &lacking()),
            _ => Some(value.clone()),
        }
    }

    fn salvage(&self, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
        BACKENDS.iter().try_for_each(|backend| backend.salvage(self, patched, stock, records))
    }

    fn lens(&self, lines: &[Line], facts: &Facts, records: &Records) -> Option<Box<dyn Lens>> {
        Some(Box::new(coverage::Coverage::new(self, lines, facts, records)))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        Ok(BACKENDS.iter().map(|backend| backend.describe(self, stock)).collect::<Result<Vec<_>>>()?.concat())
    }
}
