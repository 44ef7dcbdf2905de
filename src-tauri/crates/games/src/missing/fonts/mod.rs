//! The TTF and OTF files that are embedded in Font objects.

mod coverage;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_engine::{Build, Intent, Part, Stock};
use sova_glyphs::{Face, FaceError};
use sova_model::{Catalog, Error, Facts, FileContext, Key, Lens, Line, Record, Records, Result, Skipped, Task, Value};
use sova_unity::{Font, Object, SerializedFile, class};

use super::RESOURCES;
use super::assets::{self, Asset};

pub use coverage::FontChoice;

pub const SUBTITLES: &str = "TT_NewCinemaB-D";
pub const PHONE: &str = "mplus-1m-regular";

/// The fonts that opening a game finds, and all of them once it is scanned.
const KNOWN_FACT: &str = "fonts/known";
const ALL_FACT: &str = "fonts/all";

pub struct Fonts;

/// A replaced font, under its asset's id. The blob is the font file.
#[derive(Serialize, Deserialize)]
pub struct FontReplacement {}

impl Record for FontReplacement {
    const KIND: &'static str = "embedded-font";
}

fn file_fact(id: &str) -> String {
    format!("fonts/file/{id}")
}

fn known_id(name: &str) -> String {
    format!("{RESOURCES}:{name}")
}

/// The embedded fonts found so far.
pub fn list(facts: &Facts) -> Vec<Asset> {
    facts.json(ALL_FACT).or_else(|| facts.json(KNOWN_FACT)).unwrap_or_default()
}

pub fn stock_file<'a>(id: &str, facts: &'a Facts) -> Option<&'a Arc<[u8]>> {
    facts.get(&file_fact(id))
}

pub fn replacement_file<'a>(id: &str, records: &'a Records) -> Option<&'a Arc<[u8]>> {
    records.value(&FontReplacement::key(id))?.bytes()
}

/// The font file that a pack would put into the game.
pub fn packed_file<'a>(id: &str, facts: &'a Facts, records: &'a Records) -> Option<&'a Arc<[u8]>> {
    replacement_file(id, records).or_else(|| stock_file(id, facts))
}

/// [`SUBTITLES`] or [`PHONE`] as the stock game has it.
pub fn stock_face(name: &str, facts: &Facts) -> Option<Face> {
    Face::new(stock_file(&known_id(name), facts)?.to_vec()).ok()
}

/// What will be packed in place of [`SUBTITLES`] or [`PHONE`], if anything.
pub fn replacement_face(name: &str, records: &Records) -> Option<Face> {
    Face::new(replacement_file(&known_id(name), records)?.to_vec()).ok()
}

/// The record that replaces `font` with `file`, in a form that Unity draws. There is none if that is the stock file.
pub fn replacement(font: &Asset, facts: &Facts, file: Vec<u8>) -> Result<(Key, Option<Value>), FaceError> {
    let is_stock = stock_file(&font.id, facts).is_some_and(|stock| **stock == *file);
    let face = Face::new(file)?.plain()?;
    Ok((FontReplacement::key(&font.id), (!is_stock).then(|| Value::of(&FontReplacement {}).with_blob(face.bytes()))))
}

/// The font that a record puts into the game. An older record, or another tool's work, may not be in that form yet.
pub fn unpack(key: &Key, value: &Value) -> Result<Face> {
    let file = value.bytes().ok_or_else(|| Error::bad_record(key, "it holds no font file"))?;
    Face::new(file.to_vec()).and_then(Face::plain).map_err(|cause| Error::bad_record(key, cause))
}

fn parse(assets: &SerializedFile, object: &Object) -> sova_unity::Result<Font> {
    Font::parse(&assets.read(object)?, assets.version())
}

/// Keeps the file of each wanted font as a fact, and returns those fonts.
fn collect(
    file: &str,
    assets: &SerializedFile,
    catalog: &mut Catalog,
    wanted: impl Fn(&Asset) -> bool,
) -> sova_unity::Result<Vec<Asset>> {
    let mut found = Vec::new();
    for (asset, object) in assets::named(file, assets, class::FONT)?.into_iter().filter(|(asset, _)| wanted(asset)) {
        let bytes = assets.read(&object)?;
        match Font::parse(&bytes, assets.version()) {
            Ok(font) if font.data.is_empty() => {}
            Ok(font) if font.to_bytes() == bytes => {
                catalog.facts.set(&file_fact(&asset.id), font.data);
                found.push(asset);
            }
            Ok(_) => catalog.skipped.push(Skipped::new(&asset.name, "rebuilding it unedited changes its bytes")),
            Err(reason) => catalog.skipped.push(Skipped::new(&asset.name, reason)),
        }
    }
    Ok(found)
}

fn is_known(font: &Asset) -> bool {
    [SUBTITLES, PHONE].iter().any(|name| font.id == known_id(name))
}

/// Unity lays lines out from the object's metrics and kerning, not from the file's. The metrics stay, because every
/// label and box was sized for them, and the kerning goes, because it was made for the old letters.
fn with_face(font: Font, face: &Face) -> Font {
    Font { data: face.bytes().to_vec(), kerning: Vec::new(), ..font }
}

impl Part for Fonts {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let known = collect(RESOURCES, &*stock.assets(RESOURCES)?, catalog, is_known).in_file(stock.path(RESOURCES))?;
        catalog.facts.set_json(KNOWN_FACT, &known);
        Ok(())
    }

    fn scan(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        let mut all = Vec::new();
        assets::scan(stock, catalog, task, |file, assets, catalog| {
            collect(file, assets, catalog, |_| true).map(|found| all.extend(found))
        })?;
        all.sort_by_key(|font| !is_known(font));
        catalog.facts.set_json(ALL_FACT, &all);
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        for (key, value) in intent.records.of_kind(FontReplacement::KIND) {
            let face = unpack(key, value)?;
            let Some((asset, assets, object)) = assets::locate(stock, &assets::files(stock)?, class::FONT, &key.name)?
            else {
                build.skipped.push(Skipped::new(&key.name, "this build of the game has no such font"));
                continue;
            };
            let font = parse(&assets, &object).in_file(stock.path(&asset.file))?;
            if font.data.is_empty() {
                build.skipped.push(Skipped::new(&key.name, "it holds no font file in this build of the game"));
            } else if font.data != face.bytes() {
                build.replace_object(&asset.file, "", object.path_id, with_face(font, &face).to_bytes());
            }
        }
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[FontReplacement::KIND]
    }

    fn salvage(&self, patched: &Stock, _stock: &Stock, records: &mut Records) -> Result<()> {
        assets::salvage::<FontReplacement>(patched, class::FONT, records, |versions| {
            let [new, old] = versions.map(|(assets, object)| parse(assets, object).ok().map(|font| font.data));
            let face = Face::new(new.filter(|new| Some(new) != old.as_ref())?).ok()?;
            Some(Value::of(&FontReplacement {}).with_blob(face.bytes()))
        })
    }

    fn lens(&self, _lines: &[Line], facts: &Facts, records: &Records) -> Option<Box<dyn Lens>> {
        Some(Box::new(coverage::Coverage::new(facts, records)))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.read(stock, &mut catalog)?;
        let describe = |name: &str| match stock_face(name, &catalog.facts) {
            Some(face) => format!("{} bytes, {} characters", face.bytes().len(), face.characters().len()),
            None => format!("not in {RESOURCES}, or unreadable"),
        };
        Ok([SUBTITLES, PHONE].map(|name| (format!("Font {name}"), describe(name))).into())
    }
}
