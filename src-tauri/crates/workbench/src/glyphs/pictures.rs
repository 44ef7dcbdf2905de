//! Glyphs and atlases drawn from the pixels that a pack would write.

use std::io::{BufWriter, Write};
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use rayon::prelude::*;
use serde::Deserialize;
use sova_glyphs::{Bitmap, Rect, Typeface};
use sova_model::files::{Export, write_whole};
use sova_model::{FileContext, Result};
use sova_project::Project;
use specta::Type;

const MAX_TILE_SIDE: u32 = 1024;
const MAX_CELLS: usize = 128;
const MAX_CELL_SIDE: u32 = 128;

/// A square of an atlas, with raw row 0 at the top, which shows the glyphs upright.
#[derive(Clone, Copy, Debug, Deserialize, Type)]
pub struct AtlasTile {
    pub x: u32,
    pub y: u32,
    /// The side of the result.
    pub side: u32,
    /// Each pixel of the result is the mean of a square with a side of two to this power.
    pub level: u32,
}

/// A row of squares with a glyph centred in each, on one baseline.
pub fn glyph_cells(project: &Project, font: &str, characters: &str, side: u32) -> Result<Bitmap> {
    let font = &super::packed_font(project, font)?.font;
    let side = side.min(MAX_CELL_SIDE);
    let characters: Vec<char> = characters.chars().take(MAX_CELLS).collect();
    let baseline = ((side as f32 + font.line().size * 0.62) / 2.0).round() as i32;
    let mut row = Bitmap::blank(side * characters.len() as u32, side);
    for (index, glyph) in (0..).zip(characters).filter_map(|(index, it)| Some((index, font.glyph(it)?))) {
        let x = (glyph.bitmap.width() as i32 - side as i32) / 2;
        row.paste(&glyph.bitmap.window(x, glyph.top - baseline, side, side), index * side as i32, 0);
    }
    Ok(row)
}

pub fn atlas_tile(project: &Project, font: &str, tile: AtlasTile) -> Result<Bitmap> {
    let atlas = &super::packed_font(project, font)?.font.atlas;
    let step = 1 << tile.level.min(6);
    let reach = tile.side.min(MAX_TILE_SIDE) * step;
    let rect = Rect { x: tile.x, y: tile.y, width: reach, height: reach };
    let Some(rect) = rect.overlap(&atlas.bounds()) else { return Ok(Bitmap::default()) };
    if step == 1 {
        return Ok(atlas.read(rect));
    }
    let (width, height) = (rect.width.div_ceil(step), rect.height.div_ceil(step));
    let shrink = |row: u32| {
        let band = atlas.read(Rect { y: rect.y + row * step, height: step, ..rect });
        let mut sums = vec![0u32; width as usize];
        for y in 0..step {
            for (sum, run) in sums.iter_mut().zip(band.row(y).chunks(step as usize)) {
                *sum += run.iter().map(|&alpha| u32::from(alpha)).sum::<u32>();
            }
        }
        sums.into_iter().map(move |sum| (sum / (step * step)) as u8)
    };
    let alpha = (0..height).into_par_iter().flat_map_iter(shrink).collect();
    Ok(Bitmap::new(width, height, alpha).unwrap_or_default())
}

/// With its glyphs upright.
pub fn export_atlas(project: &Project, font: &str, path: &Path) -> Result<()> {
    let atlas = &super::packed_font(project, font)?.font.atlas;
    write_png(&atlas.read(atlas.bounds()), path)
}

/// Black ink on a transparent ground.
pub(crate) fn write_png(ink: &Bitmap, path: &Path) -> Result<()> {
    Export::Png.guard(path)?;
    let pixels: Vec<[u8; 2]> = ink.alpha().iter().map(|&alpha| [0, alpha]).collect();
    write_whole(path, |file| {
        let mut out = BufWriter::new(file);
        let encoder = PngEncoder::new(&mut out);
        let written = encoder.write_image(pixels.as_flattened(), ink.width(), ink.height(), ExtendedColorType::La8);
        written.map_err(std::io::Error::other).and_then(|()| out.flush()).in_file(path)
    })
}
