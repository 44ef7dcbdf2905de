//! The TTF and OTF files that are embedded in Font objects.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_glyphs::{CharSet, Face, FaceError, Typeface};
use sova_model::{Catalog, Error, Facts, FileContext, Flaw, Key, Record, Records, Result, Skipped, Task, Value};
use sova_unity::{Font, Object, SerializedFile, class};

use super::{Backend, Fonts, Needs, Ruler, Sample, width_in};
use crate::assets::{self, Asset, AssetFile};
use crate::{Build, PartReason, Stock};

/// The fonts that opening a game finds, and all of them once it is scanned.
const KNOWN_FACT: &str = "fonts/known";
const ALL_FACT: &str = "fonts/all";

pub struct Outlines;

/// A replaced font, under its asset's id. The blob is the font file.
#[derive(Serialize, Deserialize)]
pub struct FontReplacement {}

impl Record for FontReplacement {
    const KIND: &'static str = "embedded-font";
}

fn file_fact(id: &str) -> String {
    format!("fonts/file/{id}")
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

pub fn stock_face(id: &str, facts: &Facts) -> Option<Face> {
    Face::new(stock_file(id, facts)?.to_vec()).ok()
}

pub fn replacement_face(id: &str, records: &Records) -> Option<Face> {
    Face::new(replacement_file(id, records)?.to_vec()).ok()
}

fn packed_face(id: &str, facts: &Facts, records: &Records) -> Option<Face> {
    Face::new(packed_file(id, facts, records)?.to_vec()).ok()
}

/// The record that replaces `font` with `file`, in a form that Unity draws. There is none if that is the stock file.
pub fn replacement(font: &Asset, facts: &Facts, file: Vec<u8>) -> Result<(Key, Option<Value>), FaceError> {
    let is_stock = stock_file(&font.id, facts).is_some_and(|stock| **stock == *file);
    let face = Face::new(file)?.plain()?;
    Ok((FontReplacement::key(&font.id), (!is_stock).then(|| Value::of(&FontReplacement {}).with_blob(face.bytes()))))
}

/// The font that a record puts into the game. An older record, or another tool's work, may not be in that form yet.
pub fn unpack(key: &Key, value: &Value) -> Result<Face> {
    let file = value.bytes().ok_or_else(|| Error::bad_record(key, PartReason::NoFontFile))?;
    Face::new(file.to_vec()).and_then(Face::plain).map_err(|cause| Error::bad_record(key, cause))
}

fn parse(assets: &SerializedFile, object: &Object) -> sova_unity::Result<Font> {
    Font::parse(&assets.read(object)?, assets.version())
}

/// Keeps the file of each wanted font as a fact, and returns those fonts.
fn collect(file: &AssetFile, catalog: &mut Catalog, wanted: impl Fn(&Asset) -> bool) -> sova_unity::Result<Vec<Asset>> {
    let mut found = Vec::new();
    for (asset, object) in file.named(class::FONT)?.into_iter().filter(|(asset, _)| wanted(asset)) {
        let bytes = file.assets.read(&object)?;
        match Font::parse(&bytes, file.assets.version()) {
            Ok(font) if font.data.is_empty() => {}
            Ok(font) if font.to_bytes() == bytes => {
                catalog.facts.set(&file_fact(&asset.id), font.data);
                found.push(asset);
            }
            Ok(_) => catalog.skipped.push(Skipped::new(&asset.name, Flaw::RebuildDiffers)),
            Err(reason) => assets::skip(catalog, Skipped::new(&asset.name, reason)),
        }
    }
    Ok(found)
}

fn is_known(profile: &Fonts, font: &Asset) -> bool {
    profile.known.iter().any(|name| font.id == profile.id_of(name))
}

/// Unity lays lines out from the object's metrics and kerning, not from the file's. The metrics stay, because every
/// label and box was sized for them, and the kerning goes, because it was made for the old letters.
fn with_face(font: Font, face: &Face) -> Font {
    Font { data: face.bytes().to_vec(), kerning: Vec::new(), ..font }
}

impl Backend for Outlines {
    fn read(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let Some(home) = profile.home.filter(|_| !profile.baked) else { return Ok(()) };
        let mut known = Vec::new();
        assets::visit(stock, home, catalog, |file, catalog| {
            collect(file, catalog, |font| is_known(profile, font)).map(|found| known.extend(found))
        })?;
        catalog.facts.set_json(KNOWN_FACT, &known);
        Ok(())
    }

    fn scan(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        let mut all = Vec::new();
        assets::scan(stock, catalog, task, |file, catalog| {
            collect(file, catalog, |_| true).map(|found| all.extend(found))
        })?;
        all.sort_by_key(|font| !is_known(profile, font));
        catalog.facts.set_json(ALL_FACT, &all);
        Ok(())
    }

    fn ids(&self, _profile: &Fonts, facts: &Facts) -> Vec<String> {
        list(facts).into_iter().map(|font| font.id).collect()
    }

    fn covers(&self, _profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet> {
        Some(CharSet::from_iter(packed_face(font, facts, records)?.characters()))
    }

    fn ruler(&self, _profile: &Fonts, sample: Sample, facts: &Facts, records: &Records) -> Option<Ruler> {
        let (face, size) = (packed_face(sample.font, facts, records)?, sample.size);
        let line = face.at(size).line();
        Some(Ruler { line, width: Box::new(move |text| width_in(&face.at(size), text)) })
    }

    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()> {
        for (key, value) in needs.intent.records.of_kind(FontReplacement::KIND) {
            let face = unpack(key, value)?;
            let Some((asset, file, object)) = assets::locate(stock, class::FONT, &key.name)? else {
                build.skipped.push(Skipped::new(&key.name, PartReason::FontGone));
                continue;
            };
            let font = parse(&file.assets, &object).in_file(stock.path(&file.file))?;
            if font.data.is_empty() {
                build.skipped.push(Skipped::new(&key.name, PartReason::FontFileGone));
            } else if font.data != face.bytes() {
                build.replace(&asset.title(), file.target(object.path_id), with_face(font, &face).to_bytes());
            }
        }
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[FontReplacement::KIND]
    }

    fn salvage(&self, _profile: &Fonts, patched: &Stock, _stock: &Stock, records: &mut Records) -> Result<()> {
        assets::salvage::<FontReplacement>(patched, class::FONT, records, |_, versions| {
            let [new, old] = versions.map(|(assets, object)| parse(assets, object).ok().map(|font| font.data));
            let face = Face::new(new.filter(|new| Some(new) != old.as_ref())?).ok()?;
            Some(Value::of(&FontReplacement {}).with_blob(face.bytes()))
        })
    }

    fn describe(&self, profile: &Fonts, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.read(profile, stock, &mut catalog)?;
        let describe = |name: &str| match stock_face(&profile.id_of(name), &catalog.facts) {
            Some(face) => format!("{} bytes, {} characters", face.bytes().len(), face.characters().len()),
            None => format!("not in {}, or unreadable", profile.home.unwrap_or_default()),
        };
        Ok(profile
            .known
            .iter()
            .filter(|_| !profile.baked)
            .map(|name| (format!("Font {name}"), describe(name)))
            .collect())
    }
}
