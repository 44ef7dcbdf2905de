//! What a project keeps of a font, so that checks, widths and previews work without the game.
//!
//! An atlas can be 64 MiB, so it is never kept. Only the glyphs of the alphabets are, as plain coverage at one size:
//! those are what new letters are modelled on.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_glyphs::{Bitmap, Glyph};
use sova_unity::Cursor;

use super::asset::{Entry, FontAsset};
use super::bake::Raster;
use super::stored::Page;

/// Pixels to the em in the samples of a distance field. A pixel's rounding no longer shows at this size.
const SAMPLE_SIZE: f32 = 80.0;
const MAX_SAMPLE_BYTES: usize = 32 << 20;

/// In pixels at the font's size, but for the two spacings.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Spacing {
    pub scale: f32,
    pub line_height: f32,
    pub ascent: f32,
    pub descent: f32,
    pub tab: f32,
    pub normal: f32,
    pub bold: f32,
    /// Whether spacings are in hundredths of an em. Before, they were pixels, and bold was a percentage of the advance.
    pub in_ems: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    pub family: String,
    pub style: String,
    pub size: f32,
    /// The size of the samples. A bitmap font keeps its own pixels.
    pub sample_size: f32,
    pub spacing: Spacing,
    /// Whether two letters can have one glyph, and so its kerning. In an old font they cannot.
    pub shares_glyphs: bool,
    /// Each letter's glyph index and advance.
    pub letters: BTreeMap<char, (u32, f32)>,
    /// Sorted by its glyph indices.
    pub kerning: Vec<(u32, u32, f32)>,
}

impl Table {
    pub fn of(font: &FontAsset) -> Self {
        let mut kerning = Vec::from_iter(font.kerning());
        kerning.sort_by_key(|&(first, second, _)| (first, second));
        kerning.dedup_by_key(|&mut (first, second, _)| (first, second));
        kerning.retain(|&(.., amount)| amount != 0.0);
        Self {
            family: font.family().to_owned(),
            style: font.style().to_owned(),
            size: font.size(),
            sample_size: if font.is_bitmap() { font.size() } else { SAMPLE_SIZE },
            spacing: font.spacing(),
            shares_glyphs: !font.is_old(),
            letters: font
                .letters
                .iter()
                .map(|(&letter, it)| (letter, (it.index, it.metrics.advance * it.scale)))
                .collect(),
            kerning,
        }
    }

    /// From the font's pixels to those of its samples.
    pub fn zoom(&self) -> f32 {
        self.sample_size / self.size
    }

    pub fn kerning(&self, first: u32, second: u32) -> Option<f32> {
        let found = self.kerning.binary_search_by_key(&(first, second), |&(first, second, _)| (first, second));
        found.ok().map(|at| self.kerning[at].2)
    }
}

/// Latin, Greek and Cyrillic, punctuation, and the box that stands for a missing letter.
fn is_sampled(letter: char) -> bool {
    matches!(letter, ..'\u{530}' | '\u{1E00}'..'\u{2130}' | '□')
}

pub(super) fn samples(font: &FontAsset, raster: &Raster, pages: &[Page], zoom: f32) -> Vec<(char, Glyph)> {
    let letters = Vec::from_iter(font.letters.iter().filter(|(letter, _)| is_sampled(**letter)));
    let sample = |(&letter, entry): (&char, &Entry)| {
        let field = raster.field(entry, pages.get(entry.page)?.pixels.as_ref()?, 2).filter(|_| !letter.is_whitespace());
        Some((letter, field.map(|field| field.coverage(zoom)).unwrap_or_default()))
    };
    letters.into_par_iter().filter_map(sample).collect()
}

pub(super) fn pack(samples: &[(char, Glyph)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (letter, Glyph { bitmap, left, top, .. }) in samples {
        let head = [*letter as i32, *left, *top, bitmap.width() as i32, bitmap.height() as i32];
        bytes.extend(head.map(i32::to_le_bytes).as_flattened());
        bytes.extend_from_slice(bitmap.alpha());
    }
    lz4_flex::block::compress_prepend_size(&bytes)
}

/// As many as are whole.
pub(super) fn unpack(packed: &[u8]) -> HashMap<char, Glyph> {
    let sized = lz4_flex::block::uncompressed_size(packed).ok().filter(|&(size, _)| size <= MAX_SAMPLE_BYTES);
    let bytes = sized.and_then(|(size, rest)| lz4_flex::block::decompress(rest, size).ok()).unwrap_or_default();
    let mut cursor = Cursor::new(&bytes);
    let next = || {
        let letter = char::from_u32(cursor.u32().ok()?)?;
        let mut small = || i16::try_from(cursor.i32().ok()?).ok();
        let (left, top) = (small()?.into(), small()?.into());
        let (width, height) = (u32::try_from(small()?).ok()?, u32::try_from(small()?).ok()?);
        let bitmap = Bitmap::new(width, height, cursor.take((width * height) as usize).ok()?.to_vec())?;
        Some((letter, Glyph { bitmap, left, top, advance: 0.0 }))
    };
    std::iter::from_fn(next).collect()
}
