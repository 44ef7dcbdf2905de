//! What a line was when it was exported: the common ancestor of a three-way merge.
//!
//! It travels as one short word, such as `r-1f0c77aa-9be04d21-5a5a0c3e`: the state's initial, then fingerprints of
//! the source, of the translation and of a few translations before it. It starts with a letter, so that no
//! spreadsheet takes it for a number, and it names no revision, so that it means the same in every copy of a project.

use std::fmt;

use sova_games::with_lf;

use crate::State;

/// How many texts a base names, the exported one included. The earlier ones let a copy of the project that is a few
/// edits behind take the new text without a conflict.
pub const TEXTS: usize = 4;

const INITIALS: [(State, &str); 4] =
    [(State::Untranslated, "u"), (State::Draft, "d"), (State::Review, "r"), (State::Approved, "a")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Print(u32);

impl Print {
    pub fn of(text: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(with_lf(text).as_bytes()) as u32)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Base {
    pub state: State,
    pub source: Print,
    /// The translation, then those before it, newest first. Empty when the line had none.
    pub texts: Vec<Print>,
}

impl Base {
    pub fn of_texts(state: State, source: Print, texts: Vec<Print>) -> Self {
        Self { state, source, texts }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let mut parts = word.trim().split('-');
        let initial = parts.next()?;
        let state = INITIALS.iter().find(|(_, known)| known.eq_ignore_ascii_case(initial))?.0;
        let mut prints = parts.map(|part| u32::from_str_radix(part, 16).ok().filter(|_| part.len() == 8).map(Print));
        Some(Self { state, source: prints.next()??, texts: prints.collect::<Option<_>>()? })
    }

    /// Whether `text` is the translation that was exported.
    pub fn had(&self, text: &str) -> bool {
        self.texts.first() == Some(&Print::of(text))
    }
}

impl fmt::Display for Base {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(INITIALS.iter().find(|(state, _)| *state == self.state).map_or("u", |(_, initial)| initial))?;
        [self.source].iter().chain(&self.texts).try_for_each(|Print(print)| write!(out, "-{print:08x}"))
    }
}
