//! Reshapes a donor font's outlines so that they sit among another font's own.
//!
//! The same plain letters are measured in both fonts, and the donor is scaled, stretched, weighted, slanted and raised
//! until the measures agree.

use std::sync::OnceLock;

use kurbo::{Affine, BezPath, Vec2};
use serde::{Deserialize, Serialize};
use skrifa::MetadataProvider;

use crate::face::WEIGHT_AXIS;
use crate::outline::thickened;
use crate::style::{PROBES, Proportions, Style};
use crate::{Alphabet, Face, Typeface};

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

/// How a donor's outlines are reshaped.
pub(crate) struct Pen {
    donor: Face,
    scale: Vec2,
    thicken: Vec2,
    rise: f64,
    slant: f64,
}

impl Pen {
    /// The outline and the advance. `None` if the donor lacks the character.
    pub fn draw(&self, character: char) -> Option<(BezPath, f32)> {
        let (Self { scale, thicken, .. }, donor) = (self, self.donor.at(PROBE_SIZE));
        let mut path = Affine::scale_non_uniform(scale.x, scale.y) * donor.outline(character)?;
        let advance = f64::from(donor.advance(character)?) * scale.x;
        if *thicken != Vec2::ZERO {
            path = thickened(&path, *thicken);
        }
        // An accent that is a character of its own moves no pen.
        let wider = if advance > 0.0 { thicken.x } else { 0.0 };
        let placed = Affine::skew(self.slant, 0.0) * Affine::translate((wider / 2.0, self.rise));
        Some((placed * path, (advance + wider) as f32))
    }
}

/// One donor beside one font. Measuring happens once for each alphabet and case.
pub(crate) struct Matcher {
    pub donor: Face,
    /// For each alphabet and case, and last for the letters of other scripts.
    pens: [OnceLock<Pen>; 7],
}

impl Matcher {
    pub fn new(donor: &Face) -> Self {
        Self { donor: donor.clone(), pens: Default::default() }
    }

    pub fn pen(&self, character: char, font: &impl Typeface, style: &Style, look: Look) -> &Pen {
        let is_foreign = character.is_alphabetic() && Alphabet::of(character).is_none() && character > '\u{52F}'
            || character >= '\u{2E80}';
        let alphabet = Alphabet::of(character).unwrap_or(Alphabet::Latin);
        let is_small = !(is_foreign || character.is_uppercase() || character.is_numeric());
        let slot = if is_foreign { 6 } else { alphabet as usize * 2 + usize::from(is_small) };
        self.pens[slot].get_or_init(|| {
            let grow = 1.0 + look.size.clamp(-50, 100) as f32 / 100.0;
            let weight = look.weight.clamp(-30, 30) as f32 / 10.0;
            let matched = style.proportions(font, alphabet, is_small).and_then(|own| {
                let stem = (own.stem + weight).max(0.5);
                let want = Proportions { height: own.height * grow, width: own.width * grow, stem, ..own };
                let bar = style.bar.map(|bar| (bar + weight).max(0.5));
                self.solve(want, Style { bar, ..*style }, is_small && !style.is_one_case, is_foreign)
            });
            // With no letters in common, only the em can be matched.
            matched.unwrap_or_else(|| Pen {
                donor: self.donor.clone(),
                scale: Vec2::new(1.0, 1.0) * f64::from(font.line().size * grow / PROBE_SIZE),
                thicken: Vec2::new(weight.into(), weight.into()),
                rise: 0.0,
                slant: 0.0,
            })
        })
    }

    fn solve(&self, want: Proportions, style: Style, is_small: bool, is_foreign: bool) -> Option<Pen> {
        let measure = |donor: &Face| Proportions::of(&donor.at(PROBE_SIZE), PROBES[0][usize::from(!is_small)]);
        // The scale that gives the wanted height and width once the strokes are so much thicker.
        let scale = |has: &Proportions, across: f32, up: f32| {
            let tall = (want.height - up) / has.height;
            let stretch = if is_foreign { 1.0 } else { ((want.width - across) / (has.width * tall)).clamp(0.5, 1.5) };
            (tall * stretch, tall)
        };

        // A weight that the designer drew looks better than a thickened outline, so the axis goes first. Squeezing
        // thins the stems and not the bars, so the weight is the one that is right for the two on average.
        let mut donor = self.donor.clone();
        if let Some(axis) = self.donor.font().axes().get_by_tag(WEIGHT_AXIS) {
            let (mut light, mut heavy) = (axis.min_value(), axis.max_value());
            for _ in 0..6 {
                let middle = (light + heavy) / 2.0;
                donor = self.donor.weighed(middle);
                let has = measure(&donor)?;
                let (wide, tall) = scale(&has, 0.0, 0.0);
                if has.stem * (wide + tall) / 2.0 < want.stem { light = middle } else { heavy = middle }
            }
        }
        let (has, strokes) = (measure(&donor)?, Style::of_strokes(&donor.at(PROBE_SIZE)).unwrap_or_default());

        // Further than this, counters fill in or hairlines wear away. Ideographs have the least to spare.
        let most = want.height * if is_foreign { 0.03 } else { 0.2 };
        let (mut across, mut up) = (0.0, 0.0);
        for _ in 0..3 {
            let (wide, tall) = scale(&has, across, up);
            let (stem, bar) = (has.stem * wide, strokes.bar.unwrap_or(has.stem) * tall);
            across = (want.stem - stem).max(-0.55 * stem.min(bar * 1.5)).min(most);
            up = style.bar.map_or(across, |own| own.min(want.height / 4.5) - bar).max(-0.35 * bar).min(most / 2.0);
        }
        let (wide, tall) = scale(&has, across, up);
        Some(Pen {
            donor,
            scale: Vec2::new(wide.into(), tall.into()),
            thicken: Vec2::new(across.into(), up.into()),
            rise: (want.rise + up / 2.0 - has.rise * tall).into(),
            slant: (style.slant - strokes.slant).into(),
        })
    }
}
