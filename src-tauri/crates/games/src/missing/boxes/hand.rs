//! Sizes that someone set by hand. Auto-fit keeps them.

use serde::{Deserialize, Serialize};
use sova_model::{Key, Line, Record};
use specta::Type;

use super::settings::BoxError;
use super::table::{BoxTable, Size};

/// Wider than any screen.
const MAX_LENGTH: f32 = 10_000.0;

/// One box in one slot. A side that is `None` is left to auto-fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct HandSize {
    #[specta(type = Option<u32>)]
    pub width: Option<f32>,
    #[specta(type = Option<u32>)]
    pub height: Option<f32>,
}

impl Record for HandSize {
    const KIND: &'static str = "box";
}

impl HandSize {
    /// A game update renumbers enums, so a box is known by its line.
    pub fn key_of(line: &str, slot: usize) -> Key {
        Self::line_key(line, &slot.to_string())
    }

    pub fn over(self, size: Size) -> Size {
        Size { width: self.width.unwrap_or(size.width), height: self.height.unwrap_or(size.height) }
    }

    pub(super) fn check(self) -> Result<(), BoxError> {
        let bad = [self.width, self.height].into_iter().flatten().find(|&length| !is_length(length));
        bad.map_or(Ok(()), |length| Err(bad_length(&length.to_string())))
    }
}

fn is_length(length: f32) -> bool {
    length > 0.0 && length <= MAX_LENGTH
}

fn bad_length(text: &str) -> BoxError {
    BoxError::BadLength { text: text.to_owned(), max: MAX_LENGTH as u32 }
}

/// Reads a typed width or height.
pub fn parse_length(typed: &str) -> Result<f32, BoxError> {
    sova_model::parse_length(typed.trim(), MAX_LENGTH).ok_or_else(|| bad_length(typed.trim()))
}

/// How another tool's table differs from the one it started from.
#[derive(Debug, Default, PartialEq)]
pub struct Resized {
    /// The changes in the English slot, as records.
    pub sizes: Vec<(Key, HandSize)>,
    /// How many boxes were changed in other slots, where the translation is not shown. These are not carried over.
    pub in_other_slots: usize,
}

pub(super) fn resized(original: &BoxTable, edited: &BoxTable, lines: &[Line], english_slot: usize) -> Resized {
    let mut found = Resized::default();
    // Tables with other boxes are from different builds of the game, and their differences are nobody's edits.
    if !original.entries().iter().map(|it| it.msg_enum).eq(edited.entries().iter().map(|it| it.msg_enum)) {
        return found;
    }
    let slots = original.slots().min(edited.slots());
    for (line, msg_enum) in lines.iter().filter_map(|line| Some((line, line.msg_enum()?))) {
        let Some((from, to)) = original.entries_of(msg_enum).zip(edited.entries_of(msg_enum)).next() else {
            continue;
        };
        let change = |slot| {
            let (before, after) = (original.size(from, slot), edited.size(to, slot));
            let side = |before, after| (before != after && is_length(after)).then_some(after);
            let size = HandSize { width: side(before.width, after.width), height: side(before.height, after.height) };
            (size != HandSize::default()).then_some((slot, size))
        };
        let (english, others): (Vec<_>, Vec<_>) = (0..slots).filter_map(change).partition(|it| it.0 == english_slot);
        found.sizes.extend(english.into_iter().map(|(slot, size)| (HandSize::key_of(&line.id, slot), size)));
        found.in_other_slots += usize::from(!others.is_empty());
    }
    found
}
