//! Spaces a letter by its ink: each side takes the bearing of the Latin letter whose side is shaped most like it.

use crate::{Alphabet, Glyph, Typeface};

/// Fainter pixels are fringe or compression noise.
const FAINT: u8 = 24;

/// The letters that are set in a square, as Japanese fonts set Cyrillic and Greek.
///
/// A proportional W can be an em wide too, so a letter counts only where a third of its block shares that advance.
pub fn full_width_letters(font: &impl Typeface) -> Vec<char> {
    let em = font.line().size;
    let is_square = |advance: f32| (advance - em).abs() <= em / 25.0;
    // Some pixel fonts are square throughout, by design.
    if font.advance('i').or(font.advance('I')).is_some_and(is_square) {
        return Vec::new();
    }
    let blocks = Alphabet::ALL.into_iter().flat_map(Alphabet::blocks).flat_map(|block| {
        let letters = block.clone().filter(|letter| letter.is_alphabetic());
        let advances: Vec<_> = letters.filter_map(|letter| Some((letter, font.advance(letter)?))).collect();
        let square = advances.iter().filter(|(_, advance)| is_square(*advance));
        let square: Vec<char> = square.map(|&(letter, _)| letter).collect();
        if square.len() >= 4 && square.len() * 3 >= advances.len() { square } else { Vec::new() }
    });
    blocks.collect()
}

/// A glyph's new place on the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    /// Whole pixels to move the ink to the right, so that it stays sharp.
    pub shift: i32,
    pub advance: f32,
}

/// The side bearings of one font's Latin letters.
pub struct Spacer {
    capitals: Case,
    small: Case,
}

struct Case {
    /// Only the ink between the baseline and this height decides how close two letters look.
    height: u32,
    letters: Vec<[Side; 2]>,
}

struct Side {
    /// For each row, how far the ink lies behind its outermost point.
    shape: Vec<f32>,
    /// From that point to the pen, or on the right to the next pen.
    bearing: f32,
    /// The same for all the ink, tails and accents included.
    clearance: f32,
}

impl Spacer {
    /// `None` if the font has no Latin letters to learn from.
    pub fn new(font: &impl Typeface) -> Option<Self> {
        let case = |flat: char, letters: std::ops::RangeInclusive<char>| {
            let height = u32::try_from(font.glyph(flat)?.trimmed().top).ok()?;
            let letters = letters.filter_map(|letter| sides(&font.glyph(letter)?, height)).collect();
            Some(Case { height, letters })
        };
        Some(Self { capitals: case('H', 'A'..='Z')?, small: case('x', 'a'..='z').or_else(|| case('H', 'A'..='Z'))? })
    }

    /// `None` for anything but a letter with ink on the line.
    pub fn space(&self, letter: char, glyph: &Glyph) -> Option<Spacing> {
        Alphabet::of(letter)?;
        let case = if letter.is_uppercase() { &self.capitals } else { &self.small };
        let own = sides(glyph, case.height)?;
        let [left, right] = [0, 1].map(|side| {
            let own = &own[side];
            let unlike = |other: &Side| own.shape.iter().zip(&other.shape).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
            let model = case.letters.iter().map(|sides| &sides[side]).min_by(|a, b| unlike(a).total_cmp(&unlike(b)))?;
            // A tail may overhang as far as the model's does, or as far as it was designed to, but no further.
            let furthest = model.clearance.min(own.clearance).min(0.0);
            Some((model.bearing - own.bearing).max(furthest - own.clearance))
        });
        let (left, right) = (left?, right?);
        Some(Spacing { shift: left.round() as i32, advance: (glyph.advance + left + right).round().max(1.0) })
    }
}

fn sides(glyph: &Glyph, height: u32) -> Option<[Side; 2]> {
    let bitmap = &glyph.bitmap;
    let before = glyph.left as f32;
    let after = glyph.advance - before - bitmap.width() as f32;
    let side = |gap: &dyn Fn(&[u8]) -> Option<f32>| {
        let gaps: Vec<Option<f32>> = (0..bitmap.height()).map(|y| gap(bitmap.row(y))).collect();
        let at = |above: u32| *gaps.get(usize::try_from(glyph.top - 1 - above as i32).ok()?)?;
        let bearing = (0..height).filter_map(at).reduce(f32::min)?;
        let deepest = height as f32 / 4.0;
        let shape = (0..height).map(|above| at(above).map_or(deepest, |gap| (gap - bearing).min(deepest))).collect();
        Some(Side { shape, bearing, clearance: gaps.iter().flatten().copied().fold(bearing, f32::min) })
    };
    Some([
        side(&|row| Some(before + lead(row.iter().copied())?))?,
        side(&|row| Some(after + lead(row.iter().rev().copied())?))?,
    ])
}

/// The distance to the first ink, to a fraction of a pixel.
pub(crate) fn lead(pixels: impl Iterator<Item = u8>) -> Option<f32> {
    let (skipped, alpha) = pixels.enumerate().find(|&(_, alpha)| alpha > FAINT)?;
    Some(skipped as f32 + 1.0 - f32::from(alpha) / 255.0)
}
