//! What a project stores about the fonts. A patch brings these from strangers, so reading them checks every size.
//!
//! None holds the game's own pixels: a twin and a moved stock glyph only name theirs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sova_glyphs::{Bitmap, Face, Glyph, Look, MAX_GLYPH_SIDE, Matcher};
use sova_model::{Error, Key, Record, Records, Result, Stage, Task, Value};
use specta::Type;

use super::{BitmapFont, Metrics, is_drawn};
use crate::PartReason;

/// With this on, every build gives each font what its lines need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FontFit {
    pub on: bool,
    /// Share the pixels of a look-alike where the font has one, rather than draw from the donor.
    pub twins: bool,
}

impl Default for FontFit {
    fn default() -> Self {
        Self { on: true, twins: true }
    }
}

impl Record for FontFit {
    const KIND: &'static str = "font-fit";
}

/// Under a font's name: respace all its full-width letters, whatever the translation uses.
#[derive(Serialize, Deserialize)]
pub struct Respace {}

impl Record for Respace {
    const KIND: &'static str = "font-respace";
}

/// One character of one font, set by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "ink", rename_all = "camelCase")]
pub enum GlyphEdit {
    Removed,
    /// The stock pixels of `of`, which is the character itself when only its metrics are changed.
    Shared {
        of: char,
        metrics: Option<Metrics>,
    },
    /// The blob holds the pixels, a byte each, from the top row down.
    Drawn {
        width: u32,
        height: u32,
        metrics: Metrics,
        donor: String,
    },
}

impl Record for GlyphEdit {
    const KIND: &'static str = "glyph";
}

impl GlyphEdit {
    pub fn key_of(font: &str, character: char) -> Key {
        Self::key(&format!("{font}/{:04X}", u32::from(character)))
    }

    /// The record of trimmed pixels.
    pub fn drawn(glyph: &Glyph, donor: &str) -> Value {
        let (width, height) = (glyph.bitmap.width(), glyph.bitmap.height());
        let edit = Self::Drawn { width, height, metrics: Metrics::of(glyph), donor: donor.to_owned() };
        Value::of(&edit).with_blob(glyph.bitmap.alpha())
    }
}

/// A checked [`GlyphEdit`] with its pixels.
pub(super) struct Edit<'a> {
    pub edit: GlyphEdit,
    pub pixels: &'a [u8],
}

/// Every edit, by font and character.
pub(super) fn edits(records: &Records) -> Result<BTreeMap<&str, BTreeMap<char, Edit<'_>>>> {
    let mut fonts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (key, value) in records.of_kind(GlyphEdit::KIND) {
        let named = key.name.rsplit_once('/').and_then(|(font, code)| {
            Some((font, char::from_u32(u32::from_str_radix(code, 16).ok()?).filter(|&it| is_drawn(it))?))
        });
        let (font, character) = named.ok_or_else(|| Error::bad_record(key, PartReason::GlyphUnnamed))?;
        let edit: GlyphEdit = value.parse().ok_or_else(|| Error::bad_record(key, PartReason::NotAGlyph))?;
        let pixels = value.bytes().map_or(&[][..], |bytes| bytes);
        let (metrics, size) = match edit {
            GlyphEdit::Removed => (None, (0, 0)),
            GlyphEdit::Shared { metrics, .. } => (metrics, (0, 0)),
            GlyphEdit::Drawn { width, height, metrics, .. } => (Some(metrics), (width, height)),
        };
        if size.0.max(size.1) > MAX_GLYPH_SIDE || metrics.is_some_and(|metrics| !metrics.is_within_limits()) {
            return Err(Error::bad_record(key, PartReason::GlyphTooLarge));
        }
        if pixels.len() != (size.0 * size.1) as usize {
            return Err(Error::bad_record(key, PartReason::GlyphPixels));
        }
        fonts.entry(font).or_default().insert(character, Edit { edit, pixels });
    }
    Ok(fonts)
}

pub(super) fn glyph_of(width: u32, height: u32, metrics: Metrics, pixels: &[u8]) -> Option<Glyph> {
    Some(metrics.place(Bitmap::new(width, height, pixels.to_vec())?))
}

/// The font that font fit tries before the shipped one. The font file stays with its owner: the blob holds every
/// character that it has and the game's font lacks, already drawn.
///
/// Each is six little-endian 16-bit fields (code, width, height, left, top, advance) and then its pixels.
#[derive(Serialize, Deserialize)]
pub struct FitDonor {
    pub name: String,
}

impl Record for FitDonor {
    const KIND: &'static str = "font-donor";
}

impl FitDonor {
    pub fn draw(donor: &Face, font: &BitmapFont, task: &Task) -> Result<Value> {
        let name = donor.full_name();
        let matcher = Matcher::new(font, donor, Look::default());
        let wanted: Vec<char> = donor.characters().into_iter().filter(|&it| is_drawn(it) && !font.has(it)).collect();
        let mut blob = Vec::new();
        for (done, &character) in wanted.iter().enumerate() {
            if done % 256 == 0 {
                task.step(Stage::Building, &name, done, wanted.len())?;
            }
            let Some(glyph) = matcher.glyph(character).filter(|it| Metrics::of(it).is_within_limits()) else {
                continue;
            };
            let Metrics { left, top, advance } = Metrics::of(&glyph);
            let fields =
                [character as i32, glyph.bitmap.width() as i32, glyph.bitmap.height() as i32, left, top, advance];
            blob.extend(fields.map(|field| (field as u16).to_le_bytes()).as_flattened());
            blob.extend(glyph.bitmap.alpha());
        }
        Ok(Value::of(&Self { name }).with_blob(blob))
    }
}

/// A checked [`FitDonor`]. With none chosen, or for another font than the main one, it is empty.
#[derive(Default)]
pub(super) struct Reserve<'a> {
    pub name: String,
    glyphs: BTreeMap<char, (u32, u32, Metrics, &'a [u8])>,
}

impl<'a> Reserve<'a> {
    pub fn read(font: &BitmapFont, records: &'a Records) -> Result<Self> {
        let key = FitDonor::key("");
        let Some(value) = records.value(&key).filter(|_| font.main) else { return Ok(Self::default()) };
        let damaged = || Error::bad_record(&key, PartReason::DonorDamaged);
        let FitDonor { name } = value.parse().ok_or_else(damaged)?;
        let mut glyphs = BTreeMap::new();
        let mut rest = value.bytes().map_or(&[][..], |bytes| bytes);
        while !rest.is_empty() {
            let (fields, after) = rest.split_first_chunk::<12>().ok_or_else(damaged)?;
            let [code, width, height, left, top, advance] =
                std::array::from_fn(|field| u16::from_le_bytes([fields[2 * field], fields[2 * field + 1]]));
            let (width, height) = (u32::from(width), u32::from(height));
            let metrics = Metrics { left: (left as i16).into(), top: (top as i16).into(), advance: advance.into() };
            let sound = width.max(height) <= MAX_GLYPH_SIDE && metrics.is_within_limits();
            let character = char::from_u32(code.into()).filter(|_| sound).ok_or_else(damaged)?;
            let pixels;
            (pixels, rest) = after.split_at_checked((width * height) as usize).ok_or_else(damaged)?;
            glyphs.insert(character, (width, height, metrics, pixels));
        }
        Ok(Self { name, glyphs })
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.glyphs.keys().copied()
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let &(width, height, metrics, pixels) = self.glyphs.get(&character)?;
        glyph_of(width, height, metrics, pixels)
    }
}
