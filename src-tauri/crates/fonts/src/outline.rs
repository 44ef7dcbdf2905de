//! The TTF and OTF files that are embedded in Font objects.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_engine::assets::{self, Asset, AssetFile};
use sova_engine::{Build, PartReason, Stock};
use sova_glyphs::{BezPath, CharSet, Face, FaceError, Filled, Glyph, LineMetrics, Typeface, in_suitcase};
use sova_model::{Catalog, Error, Facts, FileContext, Flaw, Key, Record, Records, Result, Skipped, Task, Value};
use sova_unity::{Font, Object, SerializedFile, class};

use super::{Backend, Fitted, FontKind, Fonts, Needs};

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

fn setting_fact(id: &str) -> String {
    format!("fonts/setting/{id}")
}

/// What Unity takes from the Font object and not from the file, in ems.
#[derive(Serialize, Deserialize)]
struct Setting {
    ascent: f32,
    descent: f32,
    line: f32,
    kerning: Vec<(u16, u16, f32)>,
}

impl Setting {
    fn of(font: &Font) -> Self {
        let [ascent, descent, line] = [font.ascent, font.descent, font.line_spacing].map(|length| length / font.size);
        let kerning = font.kerning.iter().map(|pair| (pair.first, pair.second, pair.amount / font.size)).collect();
        Self { ascent, descent, line, kerning }
    }
}

/// A Font object with the letters that font fit can give it, at no size yet.
pub(crate) struct Scalable {
    font: Filled,
    /// In ems.
    line: LineMetrics,
    kerning: Arc<HashMap<(u32, u32), f32>>,
}

impl Scalable {
    pub fn of(id: &str, needs: &Needs) -> Option<Self> {
        let mut font = Self::bare(filled(id, needs)?);
        if let Some(Setting { ascent, descent, line: height, kerning }) = needs.facts.json(&setting_fact(id)) {
            let pairs = kerning.into_iter().filter(|_| replacement_file(id, needs.records).is_none());
            font.kerning = Arc::new(pairs.map(|(left, right, amount)| ((left.into(), right.into()), amount)).collect());
            font.line = LineMetrics { size: 1.0, ascent, descent, height };
        }
        Some(font)
    }

    /// Unity's own font.
    pub fn built_in() -> Self {
        Self::bare(Filled::new(Face::like_arial().clone(), None))
    }

    fn bare(font: Filled) -> Self {
        const PRECISE: f32 = 1024.0;

        let LineMetrics { ascent, descent, height, .. } = font.at(PRECISE).line();
        let [ascent, descent, height] = [ascent, descent, height].map(|it| it / PRECISE);
        Self { font, line: LineMetrics { size: 1.0, ascent, descent, height }, kerning: Arc::default() }
    }

    pub fn at(&self, size: f32) -> Set {
        let [ascent, descent, height] = [self.line.ascent, self.line.descent, self.line.height].map(|it| it * size);
        Set {
            font: self.font.at(size),
            line: LineMetrics { size, ascent, descent, height },
            kerning: self.kerning.clone(),
        }
    }
}

/// A font as Unity sets it, on whole pixels.
pub(crate) struct Set {
    font: Filled,
    line: LineMetrics,
    kerning: Arc<HashMap<(u32, u32), f32>>,
}

impl Typeface for Set {
    fn line(&self) -> LineMetrics {
        self.line
    }

    /// FreeType rounds to 1/64 of a pixel first.
    fn advance(&self, character: char) -> Option<f32> {
        Some(((self.font.advance(character)? * 64.0).round() / 64.0).round())
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        Some(Glyph { advance: self.advance(character)?, ..self.font.glyph(character)? })
    }

    fn outline(&self, character: char) -> Option<BezPath> {
        self.font.outline(character)
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        self.kerning.get(&(left.into(), right.into())).map_or(0.0, |amount| (amount * self.line.size).round())
    }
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

pub(super) fn is_edited(records: &Records) -> bool {
    records.of_kind(FontReplacement::KIND).next().is_some()
}

pub fn stock_face(id: &str, facts: &Facts) -> Option<Face> {
    Some(Face::new(stock_file(id, facts)?.clone()).ok()?.unvaried())
}

pub fn replacement_face(id: &str, records: &Records) -> Option<Face> {
    Face::new(replacement_file(id, records)?.clone()).ok()
}

/// The replacement, or else the game's own.
pub fn packed_face(id: &str, facts: &Facts, records: &Records) -> Option<Face> {
    replacement_face(id, records).or_else(|| stock_face(id, facts))
}

/// The font as it will be packed, whichever letters the translation turns out to use.
pub fn filled(id: &str, needs: &Needs) -> Option<Filled> {
    Some(Filled::new(packed_face(id, needs.facts, needs.records)?, needs.offer()))
}

/// The file that a pack puts into the game, or `None` if that is the stock one.
pub fn packed_file(id: &str, needs: &Needs) -> Result<Option<Result<Vec<u8>, PartReason>>> {
    let key = FontReplacement::key(id);
    let replacement = needs.records.value(&key).map(|value| unpack(&key, value)).transpose()?;
    let is_replaced = replacement.is_some();
    let Some(face) = replacement.or_else(|| stock_face(id, needs.facts)) else { return Ok(None) };
    let font = Filled::new(face, needs.offer());
    let letters = font.letters(needs.letters(id).iter().copied());
    Ok(match letters.is_empty() {
        true => is_replaced.then(|| Ok(font.face().bytes().to_vec())),
        false => Some(font.file(&letters).ok_or(PartReason::FontTakesNoLetters)),
    })
}

/// The record that replaces `font` with `file`, in a form that Unity draws. There is none if that is the stock file.
pub fn replacement(font: &Asset, facts: &Facts, file: Vec<u8>) -> Result<(Key, Option<Value>), FaceError> {
    let is_stock = stock_file(&font.id, facts).is_some_and(|stock| **stock == *file);
    let face = Face::new(file)?.plain()?;
    Ok((FontReplacement::key(&font.id), (!is_stock).then(|| Value::of(&FontReplacement {}).with_blob(face.bytes()))))
}

/// The font that a record puts into the game. An older record, or another tool's work, may not be in that form yet.
fn unpack(key: &Key, value: &Value) -> Result<Face> {
    let file = value.bytes().ok_or_else(|| Error::bad_record(key, PartReason::NoFontFile))?;
    Face::new(file.clone()).and_then(Face::plain).map_err(|cause| Error::bad_record(key, cause))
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
                catalog.facts.set_json(&setting_fact(&asset.id), &Setting::of(&font));
                catalog.facts.set(&file_fact(&asset.id), in_suitcase(&font.data).map(Vec::from).unwrap_or(font.data));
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

impl Backend for Outlines {
    fn kind(&self) -> FontKind {
        FontKind::Outline
    }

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
        assets::scan(stock, &[class::FONT], catalog, task, |file, catalog| {
            collect(file, catalog, |_| true).map(|found| all.extend(found))
        })?;
        all.sort_by_key(|font| !is_known(profile, font));
        catalog.facts.set_json(ALL_FACT, &all);
        Ok(())
    }

    fn list(&self, _profile: &Fonts, facts: &Facts) -> Vec<Asset> {
        list(facts)
    }

    fn own(&self, _profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet> {
        Some(CharSet::from_iter(packed_face(font, facts, records)?.characters()))
    }

    fn covers(&self, font: &str, needs: &Needs) -> Option<CharSet> {
        let own = self.own(needs.profile, font, needs.facts, needs.records)?;
        Some(if filled(font, needs)?.is_open() { needs.reach(own) } else { own })
    }

    fn typeface(&self, id: &str, size: f32, needs: &Needs) -> Option<Fitted> {
        let font = Scalable::of(id, needs)?.at(size);
        let added =
            font.font.letters(needs.letters(id).iter().copied()).into_iter().map(|(it, made)| (it, made.origin));
        Some(Fitted { added: added.collect(), font: Box::new(font) })
    }

    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()> {
        let mut ids: BTreeSet<String> = list(needs.facts).into_iter().map(|font| font.id).collect();
        ids.retain(|id| !needs.letters(id).is_empty());
        ids.extend(needs.records.of_kind(FontReplacement::KIND).map(|(key, _)| key.name.clone()));
        let files: Vec<_> = ids.par_iter().map(|id| (id, packed_file(id, needs))).collect();
        for (id, file) in files {
            let Some(data) = file? else { continue };
            let reason = match (data, assets::locate(stock, class::FONT, id)?) {
                (Err(reason), _) => reason,
                (_, None) => PartReason::FontGone,
                (Ok(data), Some((asset, file, object))) => {
                    let mut font = parse(&file.assets, &object).in_file(stock.path(&file.file))?;
                    if !font.data.is_empty() {
                        // The object's metrics stay, because every label and box was sized for them. Its kerning was
                        // made for the game's own letters.
                        font.kerning.retain(|_| replacement_file(id, needs.records).is_none());
                        if font.data != data {
                            build.replace(
                                &asset.title(),
                                file.target(object.path_id),
                                Font { data, ..font }.to_bytes(),
                            );
                        }
                        continue;
                    }
                    PartReason::FontFileGone
                }
            };
            build.skipped.push(Skipped::new(id, reason));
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
