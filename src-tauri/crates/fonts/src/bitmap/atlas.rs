//! A font's texture as coverage, with the changes that a build will make laid over it.
//!
//! Rows are raw rows throughout: row 0 is the bottom of the texture, and the game's glyphs stand upright that way.

use std::sync::{Arc, OnceLock};

use lz4_flex::block::{compress, decompress};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_glyphs::{Bitmap, Rect};
use sova_unity::{Area, MAX_TEXTURE_SIDE, Pixels, RgbaImage, TextureFormat};

/// A project keeps an atlas in bands of this many rows, so that drawing a word unpacks only a few.
const BAND: u32 = 64;

/// A glyph keeps blocks to itself down to this mip level. Below it a block covers more than a glyph.
const LAST_OWN_LEVEL: u32 = 3;

pub struct Atlas {
    pub format: TextureFormat,
    pub width: u32,
    pub height: u32,
    pub mip_count: u32,
    base: Base,
    /// Each covers whole blocks, so encoding it touches nothing else.
    patches: Vec<(Rect, Bitmap)>,
}

enum Base {
    Game(Pixels),
    Kept { index: KeptAtlas, packed: Arc<[u8]>, bands: Vec<OnceLock<Option<Pixels>>> },
}

/// Describes the bytes that [`keep`] gives.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptAtlas {
    format: i32,
    width: u32,
    height: u32,
    mip_count: u32,
    /// The packed size of each band.
    bands: Vec<usize>,
}

/// Compressed blocks are smaller than their alpha once packed, and need no decoding to be kept.
fn kept_format(format: TextureFormat) -> TextureFormat {
    if format.block_side() == 1 { TextureFormat::Alpha8 } else { format }
}

/// The largest level in LZ4 bands.
pub fn keep(pixels: &Pixels) -> (KeptAtlas, Vec<u8>) {
    let (format, width, height) = (pixels.format(), pixels.width(), pixels.height());
    let level = &pixels.data()[..format.level_bytes(width, height)];
    let pack = |(index, band): (usize, &[u8])| match kept_format(format) == format {
        true => compress(band),
        false => compress(&pixels.read_alpha(Area { x: 0, y: index as u32 * BAND, width, height: BAND })),
    };
    let bands: Vec<_> = level.par_chunks(format.level_bytes(width, BAND)).enumerate().map(pack).collect();
    let sizes = bands.iter().map(Vec::len).collect();
    (KeptAtlas { format: format as i32, width, height, mip_count: pixels.mip_count(), bands: sizes }, bands.concat())
}

impl Atlas {
    pub fn new(pixels: Pixels) -> Self {
        let (format, width, height) = (pixels.format(), pixels.width(), pixels.height());
        Self { format, width, height, mip_count: pixels.mip_count(), base: Base::Game(pixels), patches: Vec::new() }
    }

    pub(super) fn kept(index: KeptAtlas, packed: Arc<[u8]>) -> Option<Self> {
        let KeptAtlas { width, height, mip_count, .. } = index;
        let sound = [width, height].iter().all(|side| (1..=MAX_TEXTURE_SIDE).contains(side))
            && index.bands.len() == height.div_ceil(BAND) as usize
            && index.bands.iter().try_fold(0usize, |sum, &size| sum.checked_add(size)) == Some(packed.len());
        let format = TextureFormat::from_id(index.format).filter(|_| sound)?;
        let bands = index.bands.iter().map(|_| OnceLock::new()).collect();
        Some(Self { format, width, height, mip_count, base: Base::Kept { index, packed, bands }, patches: Vec::new() })
    }

    pub fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The side of the squares that can be rewritten without disturbing their neighbours, in any mip level.
    pub(super) fn unit(&self) -> u32 {
        match self.format.block_side() {
            1 => 1,
            side => side << self.mip_count.saturating_sub(1).min(LAST_OWN_LEVEL),
        }
    }

    /// The pixels that the game will sample, which in a compressed format are not quite those that were drawn.
    pub fn read(&self, rect: Rect) -> Bitmap {
        let mut out = Bitmap::blank(rect.width, rect.height);
        let mut copy = |pixels: &Pixels, x: u32, y: u32| {
            let Some(part) = rect.overlap(&Rect { x, y, width: pixels.width(), height: pixels.height() }) else {
                return;
            };
            let area = Area { x: part.x - x, y: part.y - y, width: part.width, height: part.height };
            if let Some(alpha) = Bitmap::new(part.width, part.height, pixels.read_alpha(area)) {
                out.paste(&alpha, (part.x - rect.x) as i32, (part.y - rect.y) as i32);
            }
        };
        match &self.base {
            Base::Game(pixels) => copy(pixels, 0, 0),
            Base::Kept { index, packed, bands } => {
                for band in rect.y / BAND..rect.bottom().div_ceil(BAND).min(bands.len() as u32) {
                    if let Some(pixels) =
                        bands[band as usize].get_or_init(|| unpack(index, packed, kept_format(self.format), band))
                    {
                        copy(pixels, 0, band * BAND);
                    }
                }
            }
        }
        for (at, patch) in self.patches.iter().filter(|(at, _)| at.overlap(&rect).is_some()) {
            if let Ok(mut encoded) = Pixels::blank(self.format, at.width, at.height, 1) {
                encoded.write(0, 0, &white(patch));
                copy(&encoded, at.x, at.y);
            }
        }
        out
    }

    pub(super) fn patch(&mut self, at: Rect, pixels: Bitmap) {
        self.patches.push((at, pixels));
    }

    /// The texture's new data, or `None` if it is as the game has it. New ink takes the colour of the glyph at `model`.
    pub(super) fn into_pixels(self, model: Rect) -> sova_unity::Result<Option<Pixels>> {
        let Base::Game(mut pixels) = self.base else { return Ok(None) };
        if self.patches.is_empty() {
            return Ok(None);
        }
        if (pixels.width(), pixels.height()) != (self.width, self.height) {
            pixels = pixels.grown(self.width, self.height)?;
        }
        let model = pixels.read(Area { x: model.x, y: model.y, width: model.width, height: model.height });
        let ink =
            model.pixels().map(|pixel| pixel.0).max_by_key(|&[red, green, blue, alpha]| (alpha, green, red, blue));
        for (at, patch) in &self.patches {
            pixels.write(at.x, at.y, &inked(patch, ink.filter(|ink| ink[3] > 0).unwrap_or([255; 4])));
        }
        Ok(Some(pixels))
    }
}

fn unpack(index: &KeptAtlas, packed: &[u8], format: TextureFormat, band: u32) -> Option<Pixels> {
    let start: usize = index.bands[..band as usize].iter().sum();
    let rows = BAND.min(index.height - band * BAND);
    let bytes = &packed[start..][..index.bands[band as usize]];
    let data = decompress(bytes, format.level_bytes(index.width, rows)).ok()?;
    Pixels::new(format, index.width, rows, 1, data).ok()
}

/// Most games tint their text, so the ink itself is white.
pub fn white(coverage: &Bitmap) -> RgbaImage {
    inked(coverage, [255; 4])
}

fn inked(coverage: &Bitmap, [red, green, blue, _]: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(coverage.width(), coverage.height(), |x, y| [red, green, blue, coverage.at(x, y)].into())
}
