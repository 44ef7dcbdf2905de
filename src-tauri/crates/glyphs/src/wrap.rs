//! Breaking lines as Unity's TextGenerator does.

use std::ops::Range;

/// A line breaks after these and no others, hyphens included.
const SPACES: [char; 2] = [' ', '\t'];

/// What becomes of the spaces after the last word of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hanging {
    /// They may reach past the edge, as in Unity.
    Free,
    /// A word needs room for the first of them.
    Counted,
}

/// Breaks plain text into lines of at most `room`, and calls `line` with each one's bytes and width. A word that is
/// longer than a line starts a new one, and is broken wherever it is full.
///
/// `step` tells how far a character moves the pen, given its offset and where the pen is.
pub fn wrap(
    text: &str,
    room: f32,
    hanging: Hanging,
    step: impl Fn(usize, char, f32) -> f32,
    mut line: impl FnMut(Range<usize>, f32),
) {
    let (mut at, is_counted) = (0, hanging == Hanging::Counted);
    for paragraph in text.split('\n') {
        // The pen runs on over spaces that hang, and the width does not.
        let (mut start, mut pen, mut width) = (at, 0.0, 0.0);
        for word in paragraph.split_inclusive(SPACES) {
            let counted = if is_counted { word } else { word.trim_end_matches(SPACES) };
            let word_end = counted.char_indices().fold(pen, |pen, (offset, it)| pen + step(at + offset, it, pen));
            for (offset, character) in word.char_indices() {
                let (mut next, is_space) = (pen + step(at, character, pen), SPACES.contains(&character));
                // An accent on a space that hangs takes no room either.
                let takes_room = !is_space && next > pen;
                let end = match offset {
                    0 => word_end,
                    _ if is_space => pen,
                    _ => next,
                };
                if end > pen && end > room && at > start {
                    line(start..at, width);
                    (start, next, width) = (at, step(at, character, 0.0), 0.0);
                }
                (pen, at) = (next, at + character.len_utf8());
                if takes_room || (is_counted && pen <= room) {
                    width = pen;
                }
            }
        }
        line(start..at, width);
        at += 1;
    }
}
