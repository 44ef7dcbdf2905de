//! Draws text as a label will show it, from the shapes that the project keeps.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, Rect, Shape};
use sova_glyphs::{Bitmap, Drawing, Gap, Glyph, LineMetrics, Typeface, fill};

use super::fit::FontSet;
use super::layout::{Found, Setting};
use super::rich::{Look, Piece};

/// A drawing is clipped to this many pixels a side.
const MAX_SIDE: f32 = 4096.0;
/// TextMeshPro's defaults for a font with no bold or italic of its own: ems added to each stroke, and the slant.
const BOLD: f32 = 0.04;
const ITALIC: f64 = 0.35;

impl FontSet {
    /// A letter's contours in the label's pixels. One whose pixels the project does not keep is an empty square.
    fn shape(&self, font: usize, letter: char, scale: f32) -> BezPath {
        let font = &self.fonts[font];
        let shape = font.shape(letter).unwrap_or_else(|| {
            let side = f64::from(font.sort(letter).map_or(0.0, |sort| sort.advance) * font.table.zoom());
            let outer = Rect::new(side * 0.1, -side * 0.05, side * 0.9, side * 0.75);
            let inner = outer.inset(-side / 20.0).to_path(0.0).reverse_subpaths();
            outer.path_elements(0.0).chain(inner).collect()
        });
        Affine::scale((scale / font.table.zoom()).into()) * shape
    }

    /// The pixels of a setting. Each line moves right by `align` of the room that it leaves: a half centres it.
    pub fn draw(&self, setting: &Setting, align: f32) -> Drawing {
        // For accents and tails, which reach out of their lines.
        let margin = (setting.placed.iter().map(|it| it.size).fold(1.0, f32::max) / 4.0).min(256.0).ceil();
        let [width, height] = [setting.width, setting.height].map(|it| (it + 2.0 * margin).clamp(1.0, MAX_SIDE) as u32);
        let (mut bitmap, mut shapes, mut gaps) = (Bitmap::blank(width, height), HashMap::new(), Vec::new());
        for placed in &setting.placed {
            let line = setting.lines[placed.line];
            let clip = |place: f32| (margin + place).clamp(-MAX_SIDE, MAX_SIDE);
            let (x, y) = (clip(placed.x + (setting.width - line.width) * align), clip(line.baseline - placed.rise));
            let Some(font) = placed.font else {
                let (character, side) = (placed.character, (placed.size / 2.0).clamp(0.0, MAX_SIDE) as u32);
                gaps.push(Gap { character, x: x as i32, y: y as i32 - side as i32, width: side, height: side });
                continue;
            };
            let key = (font, placed.character, placed.scale.to_bits());
            let shape: &BezPath = shapes.entry(key).or_insert_with(|| self.shape(font, placed.character, placed.scale));
            let slant = Affine::skew(if placed.is_slanted { ITALIC } else { 0.0 }, 0.0);
            let spread = placed.size * BOLD / 2.0;
            for offset in if placed.is_emboldened { vec![-spread, spread] } else { vec![0.0] } {
                let moved = Affine::translate((f64::from(x - x.floor() + offset), 0.0)) * slant * shape;
                let glyph = fill(&moved).unwrap_or_default();
                bitmap.blend(&glyph.bitmap, x.floor() as i32 + glyph.left, y.round() as i32 - glyph.top);
            }
        }
        let baseline = setting.lines.first().map_or(0.0, |line| line.baseline);
        Drawing { bitmap, origin: (margin as i32, (margin + baseline).round() as i32), gaps }
    }
}

/// One font of a set with its fallbacks, for plain text at one size.
pub(super) struct AtSize {
    pub set: FontSet,
    pub font: usize,
    pub size: f32,
}

impl AtSize {
    fn find(&self, character: char) -> Option<Found<'static>> {
        let look = Look { size: self.size, shrink: 1.0, weight: 4, ..Look::default() };
        Some(self.set.find(self.font, Piece { character, at: 0, look, jump: (None, 0.0) })).filter(|it| !it.is_missing)
    }

    fn step(&self, character: char, next: Option<char>) -> Option<f32> {
        let next = next.and_then(|next| self.find(next));
        Some(self.set.step(0.0, &self.find(character)?, next.as_ref(), &super::Style::plain(self.size)))
    }
}

impl Typeface for AtSize {
    fn line(&self) -> LineMetrics {
        let table = &self.set.fonts[self.font].table;
        let (spacing, scale) = (table.spacing, self.size / table.size * table.spacing.scale);
        let [ascent, descent, height] = [spacing.ascent, spacing.descent, spacing.line_height].map(|it| it * scale);
        LineMetrics { size: self.size, ascent, descent, height }
    }

    fn advance(&self, character: char) -> Option<f32> {
        self.step(character, None)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        let found = self.find(character)?;
        let ink =
            if found.has_ink() { fill(&self.set.shape(found.font, character, found.scale))? } else { Glyph::default() };
        Some(Glyph { advance: self.advance(character)?, ..ink })
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        self.step(left, Some(right)).zip(self.advance(left)).map_or(0.0, |(kerned, plain)| kerned - plain)
    }
}
