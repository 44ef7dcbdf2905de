//! Draws text as a label will show it, from the shapes that the project keeps.

use kurbo::{Affine, BezPath, Rect, Shape};
use sova_glyphs::{Glyph, LineMetrics, Typeface, fill};

use super::fit::FontSet;
use super::layout::Found;
use super::rich::{Look, Piece};

impl FontSet {
    /// A letter's contours in the label's pixels. One whose pixels the project does not keep is an empty square.
    pub(crate) fn shape(&self, font: usize, letter: char, scale: f32) -> BezPath {
        let font = &self.fonts[font];
        let shape = font.shape(letter).unwrap_or_else(|| {
            let side = f64::from(font.sort(letter).map_or(0.0, |sort| sort.advance) * font.table.zoom());
            let outer = Rect::new(side * 0.1, -side * 0.05, side * 0.9, side * 0.75);
            let inner = outer.inset(-side / 20.0).to_path(0.0).reverse_subpaths();
            outer.path_elements(0.0).chain(inner).collect()
        });
        Affine::scale((scale / font.table.zoom()).into()) * shape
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
