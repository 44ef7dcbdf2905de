//! Glyphs as distance fields: each texel says how far it is from the outline, so a letter stays sharp at any size.

use kurbo::{Affine, BezPath};

use crate::{Bitmap, Glyph, MAX_GLYPH_SIDE, distance};

/// A field's border can be as wide as its glyph.
const MAX_FIELD_SIDE: u32 = 4 * MAX_GLYPH_SIDE;

/// Where a field's texels lie, in the font's pixels from the pen on the baseline, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub left: f32,
    pub top: f32,
    /// A texel's width and height. They are a little off 1 where a font squeezes whole texels into a glyph's box.
    pub texel: (f32, f32),
}

impl Grid {
    pub fn at(left: f32, top: f32) -> Self {
        Self { left, top, texel: (1.0, 1.0) }
    }

    /// The same grid, starting so many texels further right and down.
    pub fn skip(self, columns: f32, rows: f32) -> Self {
        Self { left: self.left + columns * self.texel.0, top: self.top - rows * self.texel.1, ..self }
    }

    /// From the font's pixels to columns and rows.
    pub fn to_texels(self) -> Affine {
        let (across, down) = (1.0 / f64::from(self.texel.0), -1.0 / f64::from(self.texel.1));
        Affine::new([across, 0.0, 0.0, down, -f64::from(self.left) * across, -f64::from(self.top) * down])
    }
}

/// A texel is 255 × (0.5 + distance / (2 × `reach`)), with distances in texels and positive inside.
///
/// A reach of a half makes that plain coverage, and one near zero makes hard pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub texels: Bitmap,
    pub grid: Grid,
    pub reach: f32,
}

impl Field {
    /// The field of an outline in the font's pixels. `None` if either is too large to be a glyph.
    pub fn draw(outline: &BezPath, grid: Grid, width: u32, height: u32, reach: f32) -> Option<Self> {
        if width.max(height) > MAX_FIELD_SIDE {
            return None;
        }
        let distances = distance::signed(&(grid.to_texels() * outline), width as usize, height as usize, reach)?;
        let level = |distance: &f32| (128.0 + distance * 127.5 / reach) as u8;
        Some(Self { texels: Bitmap::new(width, height, distances.iter().map(level).collect())?, grid, reach })
    }

    /// Adds the ink of a field on the same grid, whose first texel is at this column and row.
    pub fn unite(&mut self, other: &Bitmap, column: i32, row: i32) {
        let (width, height) = (self.texels.width(), self.texels.height());
        let other = other.window(-column, -row, width, height);
        self.texels = Bitmap::from_fn(width, height, |x, y| self.texels.at(x, y).max(other.at(x, y)));
    }

    /// The glyph as a renderer draws it, `zoom` times the font's size, with no advance.
    pub fn coverage(&self, zoom: f32) -> Glyph {
        let Self { texels, grid, .. } = self;
        let (across, down) = (grid.texel.0 * zoom, grid.texel.1 * zoom);
        let (left, top) = ((grid.left * zoom).floor(), (grid.top * zoom).ceil());
        let (inset, drop) = (grid.left * zoom - left, top - grid.top * zoom);
        let (width, height) = (inset + texels.width() as f32 * across, drop + texels.height() as f32 * down);
        if ![left, top, width, height].iter().all(|extent| extent.abs() <= MAX_FIELD_SIDE as f32) {
            return Glyph::default();
        }

        // With a blank texel on every side, each pixel lies between four.
        let padded = texels.window(-1, -1, texels.width() + 2, texels.height() + 2);
        let between = |pixel: u32, start: f32, step: f32, count: u32| {
            let at = ((pixel as f32 + 0.5 - start) / step + 0.5).clamp(0.0, count as f32 + 0.999);
            (at as usize, at - (at as usize) as f32)
        };
        let columns: Vec<_> = (0..width.ceil() as u32).map(|x| between(x, inset, across, texels.width())).collect();
        let gain = (2.0 * self.reach * zoom).max(1.0);
        let mut alpha = Vec::with_capacity(columns.len() * height.ceil() as usize);
        for y in 0..height.ceil() as u32 {
            let (row, lower) = between(y, drop, down, texels.height());
            let rows = [padded.row(row as u32), padded.row(row as u32 + 1)];
            alpha.extend(columns.iter().map(|&(column, right)| {
                let mix = |a: f32, b: f32, part: f32| a + (b - a) * part;
                let [above, below] = rows.map(|row| mix(row[column].into(), row[column + 1].into(), right));
                (128.0 + (mix(above, below, lower) - 127.5) * gain) as u8
            }));
        }
        let bitmap = Bitmap::new(columns.len() as u32, height.ceil() as u32, alpha).unwrap_or_default();
        Glyph { bitmap, left: left as i32, top: top as i32, advance: 0.0 }.trimmed()
    }
}
