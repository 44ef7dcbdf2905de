//! How a chat bubble lays its text out.
//!
//! Widths and breaks are those of Unity's TextGenerator. The margins, and the allowances for the game's own monospaced
//! font, are those that TranslationFramework2 has shipped translations with.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use sova_glyphs::{Face, Filled, Hanging, Typeface, wrap};
use sova_model::{Role, replace_tags};

use super::table::Size;
use crate::missing::tags;

/// The phone draws 20 px text at 95%.
pub const FONT_SIZE: f32 = 19.0;
/// The two cells of a monospaced font.
const NARROW: f32 = FONT_SIZE / 2.0;
const WIDE: f32 = 19.5;
/// What a bubble adds to the width and the height of its text.
pub const MARGIN: Size = Size { width: 34.0, height: 28.0 };
pub const LINE_HEIGHT: f32 = 24.0;
pub const WIDEST: f32 = 348.0;
/// The bubbles of this script are never lower than two lines.
const TALL_SCRIPT: u32 = 801;
const TALL_HEIGHT: f32 = 76.0;
/// Latin, Greek and Cyrillic are looked up once.
const CACHED: char = '\u{500}';
/// With no font to ask, characters from the CJK radicals on are taken to be wide.
const FIRST_WIDE: char = '\u{2E80}';

/// The text as it is drawn: without its tags.
pub fn plain(text: &str) -> Cow<'_, str> {
    replace_tags(text, &tags(text), |tag| if tag.role == Role::Placeholder { tag.text } else { "" })
}

/// A text's size, and whether the font had every character of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub size: Size,
    pub exact: bool,
}

#[derive(Clone)]
pub struct Ruler {
    font: Option<Filled>,
    /// Whether the font is set in cells of half an em, as the game's is. The stock boxes then count a word with the
    /// space after it, where Unity lets that space hang, so a box that follows them never has a line too few.
    cells: bool,
    cached: Arc<[OnceLock<Option<f32>>]>,
}

/// To 1/64 of a pixel, which drops the error of scaling.
fn advance(font: &Filled, cells: bool, character: char) -> Option<f32> {
    let advance = (font.advance(character)? * 64.0).round() / 64.0;
    Some(if cells && advance == FONT_SIZE { WIDE } else { advance })
}

impl Ruler {
    /// Without a font, every measure is an estimate.
    pub fn new(face: Option<Face>) -> Self {
        Self::of(face.map(|face| Filled::new(face, None)))
    }

    /// For a font with the letters that font fit gives it.
    pub fn of(font: Option<Filled>) -> Self {
        let font = font.map(|font| font.at(FONT_SIZE));
        let cells = font.as_ref().is_none_or(|font| "iW ".chars().all(|it| advance(font, false, it) == Some(NARROW)));
        Self { font, cells, cached: ('\0'..CACHED).map(|_| OnceLock::new()).collect() }
    }

    pub fn font(&self) -> Option<&Filled> {
        self.font.as_ref()
    }

    /// A character's width, and whether the font has it.
    pub fn width(&self, character: char) -> (f32, bool) {
        let Some(font) = &self.font else { return (if character < FIRST_WIDE { NARROW } else { WIDE }, false) };
        let measure = || advance(font, self.cells, character);
        let width = self.cached.get(character as usize).map_or_else(measure, |known| *known.get_or_init(measure));
        width.map_or((WIDE, false), |width| (width, true))
    }

    /// Breaks plain text into lines whose bubble is at most `widest`, and calls `line` with each one's bytes and that
    /// bubble's width. Returns whether the font had every character.
    pub fn wrap(&self, text: &str, widest: f32, mut line: impl FnMut(Range<usize>, f32)) -> bool {
        let (hanging, exact) = (if self.cells { Hanging::Counted } else { Hanging::Free }, Cell::new(true));
        let step = |_, character, _| {
            let (width, is_known) = self.width(character);
            exact.set(exact.get() && is_known);
            width
        };
        wrap(text, widest - MARGIN.width, hanging, step, |range, width| line(range, width + MARGIN.width));
        exact.get()
    }

    /// The bubble that a message needs.
    pub fn bubble(&self, msg_enum: u32, text: &str) -> Measure {
        let (mut lines, mut widest) = (0.0, 0.0_f32);
        let exact = self.wrap(&plain(text), WIDEST, |_, width| (lines, widest) = (lines + 1.0, widest.max(width)));
        let lowest = if msg_enum / 10_000 == TALL_SCRIPT { TALL_HEIGHT } else { 0.0 };
        Measure { size: Size { width: widest.ceil(), height: lowest.max(LINE_HEIGHT * lines + MARGIN.height) }, exact }
    }
}
