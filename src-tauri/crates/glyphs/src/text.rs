//! Lays out and draws text, in outline and bitmap fonts alike.

use std::collections::HashMap;

use kurbo::BezPath;
use serde::Serialize;

use crate::{Bitmap, Glyph, Hanging, outline, wrap};

/// A drawing is clipped to this many pixels a side.
const MAX_DRAWING_SIDE: f32 = 4096.0;

/// In pixels, with y up from the baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineMetrics {
    /// The em.
    pub size: f32,
    pub ascent: f32,
    /// Negative.
    pub descent: f32,
    /// From one baseline to the next.
    pub height: f32,
}

/// A font at one size. A character that it lacks is `None`: nothing is ever drawn in its place.
pub trait Typeface {
    fn line(&self) -> LineMetrics;

    fn advance(&self, character: char) -> Option<f32>;

    fn glyph(&self, character: char) -> Option<Glyph>;

    /// In pixels with y up, outer contours clockwise. A font of pixels has its ink traced.
    fn outline(&self, character: char) -> Option<BezPath> {
        Some(outline::trace(&self.glyph(character)?))
    }

    fn kerning(&self, _left: char, _right: char) -> f32 {
        0.0
    }

    /// Draws `text`, breaking lines at LF and, given a `wrap` width, between words.
    fn draw(&self, text: &str, wrap: Option<f32>) -> Drawing {
        paint(self, &lay_out(self, text, wrap))
    }
}

impl<T: Typeface + ?Sized> Typeface for &T {
    fn line(&self) -> LineMetrics {
        T::line(self)
    }

    fn advance(&self, character: char) -> Option<f32> {
        T::advance(self, character)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        T::glyph(self, character)
    }

    fn outline(&self, character: char) -> Option<BezPath> {
        T::outline(self, character)
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        T::kerning(self, left, right)
    }
}

/// Drawn text. Positions are in pixels from the bitmap's top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub bitmap: Bitmap,
    /// The pen at the start of the first line, on its baseline. Ink may reach left of it.
    pub origin: (i32, i32),
    pub gaps: Vec<Gap>,
}

/// The room left empty for a character that the font lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Gap {
    pub character: char,
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

struct Placed {
    character: char,
    pen: f32,
    advance: f32,
    line: u32,
}

struct Layout {
    placed: Vec<Placed>,
    lines: u32,
}

fn lay_out(font: &(impl Typeface + ?Sized), text: &str, room: Option<f32>) -> Layout {
    let (gap, text) = ((font.line().size * 0.55).round(), text.replace(|it: char| it.is_control() && it != '\n', ""));
    let advance = |character| font.advance(character).unwrap_or(gap);
    let kerning = |at: usize, character, pen: f32| {
        text[..at].chars().next_back().filter(|_| pen > 0.0).map_or(0.0, |previous| font.kerning(previous, character))
    };
    let step = |at, character, pen| kerning(at, character, pen) + advance(character);
    let mut layout = Layout { placed: Vec::new(), lines: 0 };
    wrap(&text, room.unwrap_or(f32::INFINITY), Hanging::Free, step, |range, _| {
        let mut pen = 0.0;
        for (offset, character) in text[range.clone()].char_indices() {
            pen += kerning(range.start + offset, character, pen);
            layout.placed.push(Placed { character, pen, advance: advance(character), line: layout.lines });
            pen += advance(character);
        }
        layout.lines += 1;
    });
    layout
}

fn paint(font: &(impl Typeface + ?Sized), layout: &Layout) -> Drawing {
    let metrics = font.line();
    let clip = |distance: f32| distance.clamp(-MAX_DRAWING_SIDE, MAX_DRAWING_SIDE).round() as i32;
    let baseline = |line: u32| clip(line as f32 * metrics.height);
    let mut glyphs: HashMap<char, Option<Glyph>> = HashMap::new();

    // The bounds hold the line boxes and any ink that reaches out of them.
    let (mut left, mut right) = (0, 0);
    let (mut top, mut bottom) = (-clip(metrics.ascent), baseline(layout.lines - 1) - clip(metrics.descent));
    for placed in &layout.placed {
        right = right.max(clip(placed.pen + placed.advance));
        if let Some(glyph) = glyphs.entry(placed.character).or_insert_with(|| font.glyph(placed.character)) {
            let (x, y) = (clip(placed.pen) + glyph.left, baseline(placed.line) - glyph.top);
            (left, right) = (left.min(x), right.max(x + glyph.bitmap.width() as i32));
            (top, bottom) = (top.min(y), bottom.max(y + glyph.bitmap.height() as i32));
        }
    }

    let side = |length: i32| length.clamp(1, MAX_DRAWING_SIDE as i32) as u32;
    let mut bitmap = Bitmap::blank(side(right - left), side(bottom - top));
    let mut gaps = Vec::new();
    for placed in &layout.placed {
        let (x, y) = (clip(placed.pen) - left, baseline(placed.line) - top);
        if let Some(glyph) = &glyphs[&placed.character] {
            bitmap.blend(&glyph.bitmap, x + glyph.left, y - glyph.top);
        } else {
            let height = clip(metrics.size * 0.72);
            let (width, character) = (placed.advance as u32, placed.character);
            gaps.push(Gap { character, x, y: y - height, width, height: height.unsigned_abs() });
        }
    }
    Drawing { bitmap, origin: (-left, -top), gaps }
}
