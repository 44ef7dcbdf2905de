//! A text that has been laid out, by either kind of label.

use serde::Serialize;

/// Distances have y down from the top of the first line.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    pub lines: Vec<SetLine>,
    pub width: f32,
    pub height: f32,
    /// Whether a word was too long for a line, and is broken between two letters.
    pub splits_a_word: bool,
    #[serde(skip)]
    pub(crate) placed: Vec<Placed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SetLine {
    /// The byte offset of its first character in the text.
    pub start: usize,
    /// Up to the end of its last letter.
    pub width: f32,
    pub baseline: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub character: char,
    /// `None` where the game has no glyph for it.
    pub font: Option<usize>,
    /// The em.
    pub size: f32,
    /// From the font's pixels to the label's.
    pub scale: f32,
    pub is_emboldened: bool,
    pub is_slanted: bool,
    pub x: f32,
    pub rise: f32,
    pub line: usize,
}

impl Setting {
    /// The lines down to the last that has a letter.
    pub fn inked(&self) -> &[SetLine] {
        &self.lines[..self.placed.last().map_or(0, |last| last.line + 1)]
    }

    pub fn inked_height(&self) -> f32 {
        self.inked().last().map_or(0.0, |line| line.bottom)
    }

    #[must_use]
    pub(crate) fn scaled(mut self, by: f32) -> Self {
        let lines = self.lines.iter_mut().flat_map(|it| [&mut it.width, &mut it.baseline, &mut it.bottom]);
        let placed = self.placed.iter_mut().flat_map(|it| [&mut it.size, &mut it.scale, &mut it.x, &mut it.rise]);
        lines.chain(placed).chain([&mut self.width, &mut self.height]).for_each(|length| *length *= by);
        self
    }
}
