//! What a project stores about the fonts. A patch brings these from strangers, so reading them checks every size.
//!
//! None holds the game's own pixels: a twin and a moved stock glyph only name theirs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sova_engine::PartReason;
use sova_glyphs::{Bitmap, Glyph, MAX_GLYPH_SIDE};
use sova_model::{Error, Key, Record, Records, Result, Value};

use super::{BitmapFont, Metrics, is_drawn};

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

/// A donor as Sova 0.1.0 kept it: the blob holds every character that it has and the game's main font lacks, already
/// drawn.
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
    pub(crate) fn excerpt(value: &Value, letters: &BTreeSet<char>) -> Option<Value> {
        let Some(reserve) = Reserve::parse(value) else { return Some(value.clone()) };
        let kept = letters.iter().filter_map(|letter| reserve.glyphs.get(letter)).map(|glyph| glyph.stored);
        Some(kept.collect::<Vec<_>>().concat())
            .filter(|blob| !blob.is_empty())
            .map(|blob| value.clone().with_blob(blob))
    }
}

struct Reserved<'a> {
    size: (u32, u32),
    metrics: Metrics,
    /// Its fields and its pixels.
    stored: &'a [u8],
}

/// A checked [`FitDonor`]. With none chosen, or for another font than the main one, it is empty.
#[derive(Default)]
pub(super) struct Reserve<'a> {
    pub name: String,
    glyphs: BTreeMap<char, Reserved<'a>>,
}

impl<'a> Reserve<'a> {
    const FIELDS: usize = 12;

    pub fn read(font: &BitmapFont, records: &'a Records) -> Result<Self> {
        let key = FitDonor::key("");
        let Some(value) = records.value(&key).filter(|_| font.main) else { return Ok(Self::default()) };
        Self::parse(value).ok_or_else(|| Error::bad_record(&key, PartReason::DonorDamaged))
    }

    fn parse(value: &'a Value) -> Option<Self> {
        let (FitDonor { name }, mut glyphs) = (value.parse()?, BTreeMap::new());
        let mut rest = value.bytes().map_or(&[][..], |bytes| bytes);
        while !rest.is_empty() {
            let fields = rest.get(..Self::FIELDS)?;
            let [code, width, height, left, top, advance] =
                std::array::from_fn(|field| u16::from_le_bytes([fields[2 * field], fields[2 * field + 1]]));
            let size = (u32::from(width), u32::from(height));
            let metrics = Metrics { left: (left as i16).into(), top: (top as i16).into(), advance: advance.into() };
            let sound = size.0.max(size.1) <= MAX_GLYPH_SIDE && metrics.is_within_limits();
            let stored;
            let character = char::from_u32(code.into()).filter(|_| sound)?;
            (stored, rest) = rest.split_at_checked(Self::FIELDS + (size.0 * size.1) as usize)?;
            glyphs.insert(character, Reserved { size, metrics, stored });
        }
        Some(Self { name, glyphs })
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.glyphs.keys().copied()
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let Reserved { size, metrics, stored } = self.glyphs.get(&character)?;
        glyph_of(size.0, size.1, *metrics, &stored[Self::FIELDS..])
    }
}
