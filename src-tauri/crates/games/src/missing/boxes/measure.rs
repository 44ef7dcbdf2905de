//! The measured model of a chat bubble, which TranslationFramework2 has shipped translations with.

use std::borrow::Cow;
use std::ops::Range;

use sova_glyphs::{Face, SizedFace, Typeface};

use super::table::Size;
use crate::markup::replace_tags;
use crate::missing::Missing;
use crate::{Game, Role};

pub const FONT_SIZE: f32 = 20.0;
const NARROW: f32 = 9.5;
const WIDE: f32 = 19.5;
/// Half an em, with room for the rounding of a scaled advance.
const NARROW_UP_TO: f32 = 10.005;
/// What a bubble adds to the width and the height of its text.
pub const MARGIN: Size = Size { width: 34.0, height: 28.0 };
pub const LINE_HEIGHT: f32 = 24.0;
pub const WRAP_AT: f32 = 348.5;
/// The bubbles of this script are never lower than two lines.
const TALL_SCRIPT: u32 = 801;
const TALL_HEIGHT: f32 = 76.0;
/// Latin, Greek and Cyrillic are looked up once.
const CACHED: char = '\u{500}';
/// With no font to ask, characters from the CJK radicals on are taken to be wide.
const FIRST_WIDE: char = '\u{2E80}';

/// The text as it is drawn: without its tags.
pub fn plain(text: &str) -> Cow<'_, str> {
    replace_tags(text, &Missing.tags(text), |tag| if tag.role == Role::Placeholder { tag.text } else { "" })
}

/// A text's size, and whether the font had every character of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub size: Size,
    pub exact: bool,
}

#[derive(Clone)]
pub struct Ruler {
    face: Option<Face>,
    cached: Vec<Option<f32>>,
}

fn cell(font: &SizedFace, character: char) -> Option<f32> {
    font.advance(character).map(|advance| if advance <= NARROW_UP_TO { NARROW } else { WIDE })
}

impl Ruler {
    /// Without a font, every measure is an estimate.
    pub fn new(face: Option<Face>) -> Self {
        let font = face.as_ref().map(|face| face.at(FONT_SIZE));
        let cached = font.map(|font| ('\0'..CACHED).map(|character| cell(&font, character)).collect());
        Self { cached: cached.unwrap_or_default(), face }
    }

    pub fn face(&self) -> Option<&Face> {
        self.face.as_ref()
    }

    /// A character's width, and whether the font has it.
    pub fn width(&self, character: char) -> (f32, bool) {
        let Some(face) = &self.face else { return (if character < FIRST_WIDE { NARROW } else { WIDE }, false) };
        let known = self.cached.get(character as usize).copied();
        known.unwrap_or_else(|| cell(&face.at(FONT_SIZE), character)).map_or((WIDE, false), |width| (width, true))
    }

    /// Breaks plain text into lines narrower than `limit`, and calls `line` with each one's bytes and width.
    /// Returns whether the font had every character.
    pub fn wrap(&self, text: &str, limit: f32, mut line: impl FnMut(Range<usize>, f32)) -> bool {
        let (mut exact, mut at) = (true, 0);
        for paragraph in text.split('\n') {
            let (mut start, mut width) = (at, MARGIN.width);
            for word in paragraph.split_inclusive(' ') {
                let mut word_width = 0.0;
                for (width, known) in word.chars().map(|character| self.width(character)) {
                    word_width += width;
                    exact &= known;
                }
                if width + word_width >= limit {
                    line(start..at, width);
                    (start, width) = (at, MARGIN.width);
                }
                width += word_width;
                at += word.len();
            }
            line(start..at, width);
            at += 1;
        }
        exact
    }

    /// The bubble that a message needs.
    pub fn bubble(&self, msg_enum: u32, text: &str) -> Measure {
        let (mut lines, mut widest) = (0.0, 0.0_f32);
        let exact = self.wrap(&plain(text), WRAP_AT, |_, width| (lines, widest) = (lines + 1.0, widest.max(width)));
        let lowest = if msg_enum / 10_000 == TALL_SCRIPT { TALL_HEIGHT } else { 0.0 };
        Measure { size: Size { width: widest.ceil(), height: lowest.max(LINE_HEIGHT * lines + MARGIN.height) }, exact }
    }
}
