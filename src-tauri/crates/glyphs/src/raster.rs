//! Turns one outline into a bitmap.

use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use zeno::{Command, Mask, PathBuilder, Transform};

use crate::{Bitmap, Glyph, MAX_GLYPH_SIDE};

pub(crate) const WEIGHT_AXIS: Tag = Tag::new(b"wght");

/// Strokes are thickened and thinned on a grid this many times finer than the pixels.
const FINE: u32 = 8;

/// How to draw an outline.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    /// Pixels to the em.
    pub size: f32,
    /// Scales widths alone.
    pub stretch: f32,
    /// A place on the weight axis of a variable font.
    pub weight: Option<f32>,
    /// Pixels added to every stroke, half on each side. Negative thins, and leaves the glyph's height alone.
    pub thicken: f32,
    /// Thinning stops at this width, so that hairlines and dots survive it.
    pub finest: f32,
    /// Pixels above the baseline.
    pub rise: f32,
}

impl Pen {
    pub fn plain(size: f32) -> Self {
        Self { size, stretch: 1.0, weight: None, thicken: 0.0, finest: 1.0, rise: 0.0 }
    }
}

/// `None` if the outline is damaged or larger than [`MAX_GLYPH_SIDE`].
pub(crate) fn draw(font: &FontRef, id: GlyphId, pen: &Pen) -> Option<Glyph> {
    let location = font.axes().location(pen.weight.map(|weight| (WEIGHT_AXIS, weight)));
    let advance = font.glyph_metrics(Size::new(pen.size), &location).advance_width(id)? * pen.stretch;
    // Scaling in font units and then here avoids the scaler's rounding to 1/64 of a pixel.
    let mut path = Path::default();
    font.outline_glyphs().get(id)?.draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut path).ok()?;
    if path.0.is_empty() {
        return Some(Glyph { advance, ..Glyph::default() });
    }

    let scale = pen.size / f32::from(font.metrics(Size::unscaled(), &location).units_per_em);
    let to_pixels = Transform::scale(scale * pen.stretch, -scale).then_translate(pen.thicken / 2.0, -pen.rise);
    let bounds = zeno::bounds(&path.0, zeno::Fill::NonZero, Some(to_pixels));
    let margin = pen.thicken.max(0.0) / 2.0;
    let (left, top) = ((bounds.min.x - margin).floor(), (bounds.min.y - margin).floor());
    let (width, height) = ((bounds.max.x + margin).ceil() - left, (bounds.max.y + margin).ceil() - top);
    if ![left, top, width, height].iter().all(|extent| extent.abs() <= MAX_GLYPH_SIDE as f32) {
        return None;
    }

    if width < 1.0 || height < 1.0 {
        return Some(Glyph { advance, ..Glyph::default() });
    }

    let fill = |zoom: u32| {
        let (width, height) = (width as u32 * zoom, height as u32 * zoom);
        let transform = to_pixels.then_translate(-left, -top).then_scale(zoom as f32, zoom as f32);
        Bitmap::new(width, height, Mask::new(&path.0).transform(Some(transform)).size(width, height).render().0)
    };
    let bitmap = match (pen.thicken * FINE as f32).round() as i32 {
        0 => fill(1)?,
        steps @ 1.. => coarsen(&spread(&spread(&fill(FINE)?, steps as usize), steps as usize)),
        steps => coarsen(&thin(&fill(FINE)?, -steps as f32, pen.finest * FINE as f32)?),
    };
    Some(Glyph { bitmap, left: left as i32, top: -top as i32, advance: advance + pen.thicken }.trimmed())
}

/// Grows the ink along each row, and transposes, so that a second call does the columns. Working on pixels rather
/// than outlines leaves no seams where contours overlap.
fn spread(bitmap: &Bitmap, reach: usize) -> Bitmap {
    Bitmap::from_fn(bitmap.height(), bitmap.width(), |y, x| {
        let (row, x) = (bitmap.row(y), x as usize);
        row[x.saturating_sub(reach / 2)..row.len().min(x + reach.div_ceil(2) + 1)].iter().copied().max().unwrap_or(0)
    })
}

/// Takes up to `by` from every stroke that is wider than `finest`.
fn thin(bitmap: &Bitmap, by: f32, finest: f32) -> Option<Bitmap> {
    let spare = |length: f32| (length - finest).clamp(0.0, by);
    let stems = shorten_runs(bitmap, |_, length, _| (spare(length) / 2.0, spare(length) / 2.0))?;
    // Bars give way on their inner side, which keeps the baseline and the top. A long run is a stem, not a bar.
    shorten_runs(&stems, |above, length, below| {
        let cut = spare(length) * (2.5 - length / (finest + by)).clamp(0.0, 1.0);
        let room = (above + below).max(1.0);
        (cut * above / room, cut * below / room)
    })
}

/// Cuts both ends of each run of ink in each row, and transposes. `cuts` is given the pixels before, in and after it.
fn shorten_runs(bitmap: &Bitmap, cuts: impl Fn(f32, f32, f32) -> (f32, f32)) -> Option<Bitmap> {
    let mut alpha = vec![0; bitmap.alpha().len()];
    for y in 0..bitmap.height() {
        let mut start = 0;
        for run in bitmap.row(y).chunk_by(|a, b| (*a >= 128) == (*b >= 128)) {
            let end = start + run.len();
            if run[0] >= 128 {
                let (first, last) = cuts(start as f32, run.len() as f32, (bitmap.width() as usize - end) as f32);
                for x in start + first.round() as usize..end.saturating_sub(last as usize) {
                    alpha[x * bitmap.height() as usize + y as usize] = 255;
                }
            }
            start = end;
        }
    }
    Bitmap::new(bitmap.height(), bitmap.width(), alpha)
}

fn coarsen(fine: &Bitmap) -> Bitmap {
    Bitmap::from_fn(fine.width() / FINE, fine.height() / FINE, |x, y| {
        let cell = (0..FINE).flat_map(|row| &fine.row(y * FINE + row)[(x * FINE) as usize..][..FINE as usize]);
        (cell.map(|&alpha| u32::from(alpha)).sum::<u32>() / (FINE * FINE)) as u8
    })
}

#[derive(Default)]
pub(crate) struct Path(pub Vec<Command>);

impl OutlinePen for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, y]);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to([cx, cy], [x, y]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to([cx0, cy0], [cx1, cy1], [x, y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
