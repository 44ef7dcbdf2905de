//! Draws a text as the measured model lays it out, so that the picture and the figures agree.

use image::{Rgba, RgbaImage};
use sova_glyphs::{Face, Filled, Glyph, LineMetrics, Typeface};

use super::fitter::Fitter;
use super::measure::{FONT_SIZE, LINE_HEIGHT, MARGIN, Ruler, WIDEST, plain};
use super::settings::Rule;
use super::table::Size;

/// How far the first baseline is below the top of its line.
const BASELINE: f32 = 19.0;
const INK: [u8; 3] = [0x1E, 0x21, 0x28];
const CLIPPED: [u8; 3] = [0xF0, 0x3E, 0x3E];
/// No picture reaches further from the box's corner, in the game's pixels.
const REACH: Size = Size { width: 1000.0, height: 600.0 };

/// The font, with the widths and the line that the ruler gives it.
struct Measured<'a> {
    font: Filled,
    ruler: &'a Ruler,
    scale: f32,
}

impl Typeface for Measured<'_> {
    fn line(&self) -> LineMetrics {
        LineMetrics { height: LINE_HEIGHT * self.scale, ..self.font.line() }
    }

    fn advance(&self, character: char) -> Option<f32> {
        Some(self.ruler.width(character).0 * self.scale)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        self.font.glyph(character)
    }
}

impl Fitter {
    /// The text of a box on a clear ground, from the box's top left corner, with `scale` pixels to each of the game's.
    /// Ink outside the box is red, and so is the frame that stands for a character that the font lacks.
    pub fn draw(&self, text: &str, size: Size, scale: f32) -> RgbaImage {
        self.draw_with(&self.ruler, text, size, scale)
    }

    /// As [`Self::draw`], in the game's own font.
    pub fn draw_stock(&self, text: &str, size: Size, scale: f32) -> RgbaImage {
        self.draw_with(&self.stock_ruler, text, size, scale)
    }

    fn draw_with(&self, ruler: &Ruler, text: &str, size: Size, scale: f32) -> RgbaImage {
        // Ratio fit knows no widest bubble, so there the box's own edge wraps the text.
        let limit = if self.rule() == Rule::Measured { WIDEST } else { size.width };
        let (text, mut lines) = (plain(text), Vec::new());
        ruler.wrap(&text, limit, |range, _| lines.push(&text[range]));
        lines.truncate((REACH.height / LINE_HEIGHT) as usize);
        let font =
            ruler.font().cloned().unwrap_or_else(|| Filled::new(Face::shipped().clone(), None)).at(FONT_SIZE * scale);
        let drawing = Measured { font, ruler, scale }.draw(&lines.join("\n"), None);

        let left = (MARGIN.width / 2.0 * scale) as i32 - drawing.origin.0;
        let top = ((MARGIN.height / 2.0 + BASELINE) * scale) as i32 - drawing.origin.1;
        let side =
            |start: i32, length: u32, reach: f32| length.saturating_add_signed(start).min((reach * scale) as u32);
        let width = side(left, drawing.bitmap.width(), REACH.width);
        let ink = drawing.bitmap.window(-left, -top, width, side(top, drawing.bitmap.height(), REACH.height));
        let paint = |[red, green, blue]: [u8; 3], alpha| Rgba([red, green, blue, alpha]);
        let mut picture = RgbaImage::from_fn(ink.width(), ink.height(), |x, y| {
            // Half of each margin lies past the text, and ink in it shows that the box is too small.
            let reached =
                Size { width: x as f32 / scale + MARGIN.width / 4.0, height: y as f32 / scale + MARGIN.height / 4.0 };
            paint(if size.holds(reached) { INK } else { CLIPPED }, ink.at(x, y))
        });
        for gap in &drawing.gaps {
            let (width, height, stroke) = (gap.width as i32, gap.height as i32, scale as i32);
            let area = (stroke..width - stroke).flat_map(|x| (0..height).map(move |y| (x, y)));
            let inside = |x, y| (2 * stroke..width - 2 * stroke).contains(&x) && (stroke..height - stroke).contains(&y);
            for (x, y) in area.filter(|&(x, y)| !inside(x, y)) {
                if let Some(pixel) = picture.get_pixel_mut_checked((left + gap.x + x) as u32, (top + gap.y + y) as u32)
                {
                    *pixel = paint(CLIPPED, u8::MAX);
                }
            }
        }
        picture
    }
}
