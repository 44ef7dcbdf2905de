//! Draws a donor font's characters so that they sit among another font's own.
//!
//! The same plain letters are measured in both fonts, from pixels, and the donor is scaled, stretched, weighted and
//! raised until the measures agree.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use skrifa::MetadataProvider;

use crate::face::glyph_id;
use crate::raster::{self, Pen, WEIGHT_AXIS};
use crate::spacing::lead;
use crate::{Alphabet, Face, Glyph, Spacer, Typeface};

/// The donor is measured at this size, where a pixel's rounding no longer matters.
const PROBE_SIZE: f32 = 96.0;

/// Departures from the matched look. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename = "GlyphLook")]
pub struct Look {
    /// Per cent larger, from -50 to 100.
    pub size: i32,
    /// Tenths of a pixel added to each stroke, from -30 to 30.
    pub weight: i32,
}

/// A letter with a flat top and bottom, and one with two upright stems.
#[derive(Clone, Copy)]
struct Probes {
    flat: char,
    stems: char,
}

/// Small letters, then capitals, in the order of [`Alphabet::ALL`].
const PROBES: [[Probes; 2]; 3] = [
    [Probes { flat: 'x', stems: 'n' }, Probes { flat: 'H', stems: 'H' }],
    [Probes { flat: 'κ', stems: 'η' }, Probes { flat: 'Η', stems: 'Η' }],
    [Probes { flat: 'п', stems: 'п' }, Probes { flat: 'Н', stems: 'Н' }],
];

/// In pixels.
struct Proportions {
    /// The cap height or the x-height.
    height: f32,
    /// How far the letters stand above the baseline.
    rise: f32,
    /// Across both stems of an H or an n.
    width: f32,
    stem: f32,
}

impl Proportions {
    fn measure(glyph: impl Fn(char) -> Option<Glyph>, probes: Probes) -> Option<Self> {
        let flat = glyph(probes.flat)?;
        let rows = || (0..flat.bitmap.height()).map(|y| flat.bitmap.row(y).iter().copied().max().unwrap_or(0));
        let top = flat.top as f32 - lead(rows())?;
        let rise = flat.top as f32 - flat.bitmap.height() as f32 + lead(rows().rev())?;

        // A quarter of the way up, both stems are clear of bars, arches and serifs.
        let stems = if probes.stems == probes.flat { flat } else { glyph(probes.stems)? };
        let y = u32::try_from(stems.top - (rise + (top - rise) / 4.0).ceil() as i32).ok()?;
        let row = (y < stems.bitmap.height()).then(|| stems.bitmap.row(y))?;
        let width = row.len() as f32 - lead(row.iter().copied())? - lead(row.iter().rev().copied())?;
        let stem = row.iter().map(|&alpha| f32::from(alpha)).sum::<f32>() / 255.0 / 2.0;
        (top - rise >= 2.0 && width >= 1.0).then_some(Self { height: top - rise, rise, width, stem })
    }
}

/// Indices into [`PROBES`]. Digits go with the Latin capitals, and everything else with the small letters.
fn class(character: char) -> (usize, usize) {
    let alphabet = Alphabet::of(character).unwrap_or(Alphabet::Latin);
    (alphabet as usize, usize::from(character.is_uppercase() || character.is_numeric()))
}

/// Draws characters from `donor` to match `neighbours`. Measuring happens once for each alphabet and case.
pub struct Matcher<'a, T> {
    neighbours: &'a T,
    donor: &'a Face,
    look: Look,
    pens: [[OnceLock<Pen>; 2]; 3],
    spacer: OnceLock<Option<Spacer>>,
}

impl<'a, T: Typeface> Matcher<'a, T> {
    pub fn new(neighbours: &'a T, donor: &'a Face, look: Look) -> Self {
        let look = Look { size: look.size.clamp(-50, 100), weight: look.weight.clamp(-30, 30) };
        Self { neighbours, donor, look, pens: Default::default(), spacer: OnceLock::new() }
    }

    /// `None` if the donor lacks the character or cannot draw it.
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let (alphabet, case) = class(character);
        let mut glyph = self.draw(character, self.pens[alphabet][case].get_or_init(|| self.pen(alphabet, case)))?;
        // Some fonts list letters that they leave empty.
        if character.is_alphanumeric() && glyph.bitmap.is_blank() {
            return None;
        }
        let spacer = self.spacer.get_or_init(|| Spacer::new(self.neighbours));
        match spacer.as_ref().and_then(|spacer| spacer.space(character, &glyph)) {
            Some(spacing) => (glyph.left, glyph.advance) = (glyph.left + spacing.shift, spacing.advance),
            None => glyph.advance = glyph.advance.round().max(0.0),
        }
        // The donor parts ’ from the dots of ї by kerning, which a baked font does not get.
        if matches!(character, '’' | 'ʼ') {
            let gap = (self.neighbours.line().size / 10.0).round() as i32;
            glyph.left = glyph.left.max(gap - 1);
            glyph.advance = glyph.advance.max((glyph.left + glyph.bitmap.width() as i32 + gap) as f32);
        }
        Some(glyph)
    }

    fn draw(&self, character: char, pen: &Pen) -> Option<Glyph> {
        let font = self.donor.font();
        raster::draw(&font, glyph_id(&font.charmap(), character)?, pen)
    }

    /// Matches the character's own alphabet if both fonts have it, or else any that they share, or else only the em.
    fn pen(&self, alphabet: usize, case: usize) -> Pen {
        let grow = 1.0 + self.look.size as f32 / 100.0;
        let weight = self.look.weight as f32 / 10.0;
        let matched = [alphabet, 0, 1, 2].into_iter().find_map(|alphabet| {
            let probes = PROBES[alphabet][case];
            let Proportions { height, rise, width, stem } =
                Proportions::measure(|letter| self.neighbours.glyph(letter), probes)?;
            let stem = (stem + weight).max(0.5);
            self.solve(Proportions { height: height * grow, rise, width: width * grow, stem }, probes)
        });
        matched.unwrap_or(Pen { thicken: weight, ..Pen::plain(self.neighbours.line().size * grow) })
    }

    fn solve(&self, want: Proportions, probes: Probes) -> Option<Pen> {
        // The pen that gives the wanted height and width at this weight, and how much too thin its stems are.
        let attempt = |weight: Option<f32>, thicken: f32| {
            let probe = Pen { weight, ..Pen::plain(PROBE_SIZE) };
            let has = Proportions::measure(|letter| self.draw(letter, &probe), probes)?;
            let scale = (want.height - thicken.max(0.0)) / has.height;
            // Further than this, and round letters look distorted rather than condensed.
            let stretch = ((want.width - thicken) / (has.width * scale)).clamp(0.85, 1.15);
            let rise = want.rise + thicken.max(0.0) / 2.0 - has.rise * scale;
            let pen = Pen { size: PROBE_SIZE * scale, stretch, weight, thicken, finest: want.stem * 0.85, rise };
            Some((pen, want.stem - has.stem * scale * stretch))
        };

        // A weight that the designer drew looks better than a thickened outline, so the axis goes first.
        let mut weight = None;
        if let Some(axis) = self.donor.font().axes().get_by_tag(WEIGHT_AXIS) {
            let (mut light, mut heavy) = (axis.min_value(), axis.max_value());
            for _ in 0..6 {
                let middle = (light + heavy) / 2.0;
                if attempt(Some(middle), 0.0)?.1 > 0.0 { light = middle } else { heavy = middle }
            }
            weight = Some((light + heavy) / 2.0);
        }
        let (pen, lacking) = attempt(weight, 0.0)?;
        if lacking.abs() < 0.125 {
            return Some(pen);
        }
        // Any more, and the counters of a light donor fill in.
        let bounded = |lacking: f32| lacking.min(want.height / 4.0);
        let (_, lacking) = attempt(weight, bounded(lacking))?;
        Some(attempt(weight, bounded(lacking))?.0)
    }
}
