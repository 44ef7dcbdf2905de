//! What a font looks like, measured from a few plain letters, so that it works on outlines and pixels alike.

use crate::outline::bounds;
use crate::spacing::lead;
use crate::{Alphabet, Glyph, Typeface};

/// A letter with a flat top and bottom, and one with two upright stems.
pub(crate) type Probes = [char; 2];

/// For small letters and for capitals, in the order of [`Alphabet::ALL`].
pub(crate) const PROBES: [[Probes; 2]; 3] =
    [[['x', 'n'], ['H', 'H']], [['κ', 'η'], ['Η', 'Η']], [['п', 'п'], ['Н', 'Н']]];

/// In pixels.
#[derive(Clone, Copy)]
pub(crate) struct Proportions {
    /// The cap height or the x-height.
    pub height: f32,
    /// How far the letters stand above the baseline.
    pub rise: f32,
    /// From the pen to the first stem.
    pub left: f32,
    /// Across both stems of an H or an n.
    pub width: f32,
    pub stem: f32,
}

fn ink(pixels: impl IntoIterator<Item = u8>) -> f32 {
    pixels.into_iter().map(f32::from).sum::<f32>() / 255.0
}

/// The row of pixels at a height above the baseline.
fn row_at(glyph: &Glyph, height: f32) -> Option<&[u8]> {
    let y = u32::try_from(glyph.top - height.ceil() as i32).ok()?;
    (y < glyph.bitmap.height()).then(|| glyph.bitmap.row(y))
}

impl Proportions {
    pub fn of(font: &impl Typeface, [flat, stems]: Probes) -> Option<Self> {
        let glyph = font.glyph(flat)?;
        let rows = || (0..glyph.bitmap.height()).map(|y| glyph.bitmap.row(y).iter().copied().max().unwrap_or(0));
        let top = glyph.top as f32 - lead(rows())?;
        let rise = glyph.top as f32 - glyph.bitmap.height() as f32 + lead(rows().rev())?;

        // A quarter of the way up, both stems are clear of bars, arches and serifs. Of two rows the one with more
        // ink counts, since a font of dots has gaps.
        let glyph = if stems == flat { glyph } else { font.glyph(stems)? };
        let rows = [0.2, 0.25].into_iter().filter_map(|up| row_at(&glyph, rise + (top - rise) * up));
        let row = rows.max_by_key(|row| row.iter().any(|&alpha| alpha > 127))?;
        let before = lead(row.iter().copied())?;
        let width = row.len() as f32 - before - lead(row.iter().rev().copied())?;
        let (left, stem) = (glyph.left as f32 + before, ink(row.iter().copied()) / 2.0);
        (top - rise >= 2.0 && width >= 1.0).then_some(Self { height: top - rise, rise, left, width, stem })
    }
}

/// What holds for all of a font's letters.
#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    /// How far a stem leans to the right for each pixel of height.
    pub slant: f32,
    /// The thickness of a level stroke.
    pub bar: Option<f32>,
    pub has_serifs: bool,
    /// Its small letters are capitals, or it has none.
    pub is_one_case: bool,
    /// The advance of every letter of a monospaced font.
    pub cell: Option<f32>,
}

impl Style {
    pub fn of(font: &impl Typeface) -> Self {
        let reach = |letter| bounds(&font.outline(letter)?);
        let is_one_case = match ['x', 'h', 'p'].map(reach) {
            [Some(x), Some(h), Some(p)] => h.y1 - x.y1 < x.height() / 12.0 && x.y0 - p.y0 < x.height() / 12.0,
            _ => font.advance('x').is_none() && font.advance('H').is_some(),
        };
        let is_as_wide =
            |cell: &f32| "IMWil".chars().filter_map(|it| font.advance(it)).all(|it| (it - cell).abs() < cell / 50.0);
        let cell = font.advance('H').filter(is_as_wide);
        Self { is_one_case, cell, ..Self::of_strokes(font).unwrap_or_default() }
    }

    pub fn of_strokes(font: &impl Typeface) -> Option<Self> {
        let (h, Proportions { height, rise, left, width, stem }) = (font.glyph('H')?, Proportions::of(font, ['H'; 2])?);
        let middle = |up: f32| {
            let row = row_at(&h, rise + height * up)?;
            Some((lead(row.iter().copied())? - lead(row.iter().rev().copied())?) / 2.0)
        };
        let slant = middle(0.8).zip(middle(0.2)).map(|(high, low)| (high - low) / (height * 0.6));
        let slant = slant.filter(|slant| (0.05..0.5).contains(&slant.abs())).unwrap_or(0.0);

        let x = ((left + width / 2.0 + slant * height / 4.0) as i32 - h.left) as u32;
        let bar = (x < h.bitmap.width()).then(|| ink((0..h.bitmap.height()).map(|y| h.bitmap.at(x, y))));
        let foot = row_at(&h, rise + (height / 40.0).max(0.51)).map_or(0.0, |row| ink(row.iter().copied()) / 2.0);
        let bar = bar.filter(|&bar| bar > 0.2 && bar < height / 2.0);
        Some(Self { slant, bar, has_serifs: foot > stem * 1.35, ..Self::default() })
    }

    /// The proportions of the font's letters of that alphabet and case, or else of any alphabet that it has.
    pub fn proportions(&self, font: &impl Typeface, alphabet: Alphabet, is_small: bool) -> Option<Proportions> {
        let measure = |case: usize| {
            [alphabet as usize, 0, 1, 2].into_iter().find_map(|it| Proportions::of(font, PROBES[it][case]))
        };
        match is_small {
            true if self.is_one_case => Proportions::of(font, ['h'; 2]).or_else(|| measure(1)),
            true => measure(0),
            false => measure(1),
        }
    }
}
