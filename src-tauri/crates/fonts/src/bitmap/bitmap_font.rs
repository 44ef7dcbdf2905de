//! A Font object and its atlas as something to measure and draw with.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use sova_glyphs::{Bitmap, Glyph, LineMetrics, MAX_GLYPH_SIDE, Rect, Typeface};
use sova_unity::{CharacterInfo, Font, Pixels};
use specta::Type;

use super::Atlas;

/// Where a glyph's ink lies from the pen on the baseline, with y up, and how far the pen then moves. In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "GlyphMetrics")]
pub struct Metrics {
    pub left: i32,
    pub top: i32,
    pub advance: i32,
}

impl Metrics {
    pub const LIMIT: i32 = MAX_GLYPH_SIDE as i32;

    pub fn of(glyph: &Glyph) -> Self {
        Self { left: glyph.left, top: glyph.top, advance: glyph.advance.round() as i32 }
    }

    pub fn place(self, bitmap: Bitmap) -> Glyph {
        Glyph { bitmap, left: self.left, top: self.top, advance: self.advance as f32 }
    }

    pub fn is_within_limits(&self) -> bool {
        let reach = -Self::LIMIT..=Self::LIMIT;
        reach.contains(&self.left) && reach.contains(&self.top) && (0..=Self::LIMIT).contains(&self.advance)
    }
}

pub struct BitmapFont {
    /// Everything but the glyphs, which are in `table`.
    font: Font,
    pub(super) table: BTreeMap<u32, CharacterInfo>,
    kerning: HashMap<(u32, u32), f32>,
    pub atlas: Atlas,
    /// Whether it is the first of its game, which the chosen donor's glyphs were drawn for.
    pub main: bool,
    line: LineMetrics,
    /// Where the records put the foot of a letter.
    pub(super) baseline: i32,
}

impl BitmapFont {
    pub fn new(mut font: Font, atlas: Atlas) -> Self {
        let offset = font.ascii_offset;
        let by_code = |info: CharacterInfo| {
            let code = info.code.wrapping_add_signed(offset);
            (code, CharacterInfo { code, ..info })
        };
        let table = std::mem::take(&mut font.characters).into_iter().map(by_code).collect();
        let kerning = font.kerning.iter().map(|pair| ((pair.first.into(), pair.second.into()), pair.amount)).collect();
        let line =
            LineMetrics { size: font.size, ascent: font.ascent, descent: font.descent, height: font.line_spacing };
        let mut this = Self { font, table, kerning, atlas, main: false, line, baseline: 0 };

        // A font that was put together in the editor has no size, and hangs its letters wherever its author liked.
        if this.font.size <= 0.0 {
            let model =
                "HE0".chars().chain(this.characters()).find_map(|it| this.glyph(it)).unwrap_or_default().trimmed();
            let size = (model.bitmap.height() as f32 * 1.4).round().max(4.0);
            this.baseline = model.top - model.bitmap.height() as i32;
            this.line = LineMetrics { size, ascent: size, descent: -size / 4.0, height: line.height.max(size) };
        }
        this
    }

    /// The Font object, its records sorted and unique as the game's search needs them, and its atlas if that changed.
    pub(super) fn into_parts(self) -> sova_unity::Result<(Font, Option<Pixels>)> {
        let model = "HE0".chars().chain(self.characters()).find_map(|it| self.rect(it)).unwrap_or_default();
        let offset = self.font.ascii_offset;
        let stored = |info: CharacterInfo| CharacterInfo { code: info.code.wrapping_sub_signed(offset), ..info };
        let font = Font { characters: self.table.into_values().map(stored).collect(), ..self.font };
        Ok((font, self.atlas.into_pixels(model)?))
    }

    pub fn name(&self) -> &str {
        &self.font.name
    }

    pub fn has(&self, character: char) -> bool {
        self.table.contains_key(&character.into())
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.table.keys().filter_map(|&code| char::from_u32(code))
    }

    /// The glyph's part of the atlas, border included.
    pub fn rect(&self, character: char) -> Option<Rect> {
        self.table.get(&character.into()).map(|info| self.rect_of(info))
    }

    pub(super) fn rect_of(&self, info: &CharacterInfo) -> Rect {
        let span = |start: f32, length: f32, side: u32| {
            let [from, to] = [start, start + length].map(|edge| ((edge * side as f32).round() as u32).min(side));
            (from.min(to), from.abs_diff(to))
        };
        let (x, width) = span(info.uv.x, info.uv.width, self.atlas.width);
        let (y, height) = span(info.uv.y, info.uv.height, self.atlas.height);
        Rect { x, y, width, height }
    }

    pub fn metrics(&self, character: char) -> Option<Metrics> {
        let info = self.table.get(&character.into())?;
        let ((left, top), border) = (self.corner(info), self.border() as i32);
        Some(Metrics { left: left + border, top: top - border, advance: info.advance.round() as i32 })
    }

    /// `info` with the same pixels at another place on the line.
    pub(super) fn moved(&self, mut info: CharacterInfo, metrics: Metrics) -> CharacterInfo {
        let ((left, top), border) = (self.corner(&info), self.border() as i32);
        info.vert.x += (metrics.left - border - left) as f32;
        info.vert.y += (metrics.top + border - top) as f32;
        CharacterInfo { advance: metrics.advance as f32, ..info }
    }

    /// The empty pixels that both of a record's rectangles hold around the ink.
    pub(super) fn border(&self) -> u32 {
        self.font.padding.clamp(0, 16) as u32
    }

    /// The top left of a record's quad.
    fn corner(&self, info: &CharacterInfo) -> (i32, i32) {
        let whole = |distance: f32| (distance.round() as i32).clamp(-4 * Metrics::LIMIT, 4 * Metrics::LIMIT);
        (whole(info.vert.x), whole(info.vert.y.max(info.vert.y + info.vert.height)) - self.baseline)
    }
}

/// The record of `glyph`, border included, whose pixels lie at `rect` of an atlas of this size.
///
/// With a negative `uv.height` the glyph's top is its lowest raw row, so its rows are stored in their own order.
pub fn record(code: u32, glyph: &Glyph, rect: Rect, (width, height): (u32, u32)) -> CharacterInfo {
    let across = |pixels: u32| pixels as f32 / width as f32;
    let up = |pixels: u32| pixels as f32 / height as f32;
    CharacterInfo {
        code,
        uv: sova_unity::Rect {
            x: across(rect.x),
            y: up(rect.bottom()),
            width: across(rect.width),
            height: -up(rect.height),
        },
        vert: sova_unity::Rect {
            x: glyph.left as f32,
            y: glyph.top as f32,
            width: glyph.bitmap.width() as f32,
            height: -(glyph.bitmap.height() as f32),
        },
        advance: glyph.advance,
        flipped: false,
    }
}

impl Typeface for BitmapFont {
    fn line(&self) -> LineMetrics {
        self.line
    }

    fn advance(&self, character: char) -> Option<f32> {
        Some(self.table.get(&character.into())?.advance)
    }

    /// Samples the atlas as Unity maps `uv` onto the quad. The bitmap includes the border.
    fn glyph(&self, character: char) -> Option<Glyph> {
        let info = self.table.get(&character.into())?;
        let raw = self.atlas.read(self.rect_of(info));
        let (width, height) = (raw.width(), raw.height());
        // The pixel `u` and `v` steps from the corner (uv.x, uv.y), which is always the glyph's bottom left.
        let sample = |u: u32, v: u32| {
            let column = if info.uv.width < 0.0 { width - 1 - u } else { u };
            raw.at(column, if info.uv.height < 0.0 { height - 1 - v } else { v })
        };
        let bitmap = if info.flipped {
            Bitmap::from_fn(height, width, |x, y| sample(width - 1 - y, x))
        } else {
            Bitmap::from_fn(width, height, |x, y| sample(x, height - 1 - y))
        };
        let (left, top) = self.corner(info);
        Some(Glyph { bitmap, left, top, advance: info.advance })
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        self.kerning.get(&(left.into(), right.into())).copied().unwrap_or(0.0)
    }
}
