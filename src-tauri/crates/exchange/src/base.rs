//! What a line was when it was exported.
//!
//! It travels as one word, such as `d-1f0c77aa-9be04d21-r2c9f51e07a3b66d0.11d84c2be9f0a713`: the state's initial,
//! fingerprints of the source and of the translation, and after `r` the revision that the line showed, with those that it
//! had seen. It starts with a letter, so that no spreadsheet takes it for a number.
//!
//! Sova 0.1.0 named no revision, and gave the fingerprints of a few earlier translations instead.

use std::fmt;

use sova_model::{State, with_lf};

type Id = i64;

/// What stands before the word where it shares a note with other things.
pub const LABEL: &str = "sova-base:";

const INITIALS: [(State, &str); 5] = [
    (State::Untranslated, "u"),
    (State::Machine, "m"),
    (State::Draft, "d"),
    (State::Review, "r"),
    (State::Approved, "a"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Print(u32);

impl Print {
    pub fn of(text: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(with_lf(text).as_bytes()) as u32)
    }
}

/// A revision's place in its graph.
#[derive(Clone, Debug, PartialEq)]
pub struct Named {
    pub id: Id,
    pub replaced: u16,
    pub seen: Vec<Id>,
}

impl Named {
    fn parse(part: &str) -> Option<Self> {
        let id = |hex: &str| Id::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 16);
        let mut ids = part.split('.');
        let first = ids.next()?;
        let (own, replaced) = first.split_once('x').unwrap_or((first, "0"));
        Some(Self { id: id(own)?, replaced: replaced.parse().ok()?, seen: ids.map(id).collect::<Option<_>>()? })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Base {
    pub state: State,
    pub source: Print,
    /// The translation, then any before it, newest first. Empty when the line had none.
    pub texts: Vec<Print>,
    /// The line's heads, which are none until someone touches it. `None` if the word does not name them.
    pub heads: Option<Vec<Named>>,
}

impl Base {
    pub fn of_texts(state: State, source: Print, texts: Vec<Print>) -> Self {
        Self { state, source, texts, heads: None }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let word = word.trim().to_ascii_lowercase();
        let (prints, heads) = word.split_once("-r").map_or((&*word, None), |(prints, heads)| (prints, Some(heads)));
        let heads = heads.map(|it| it.split("-r").filter(|it| !it.is_empty()).map(Named::parse).collect::<Option<_>>());
        let mut parts = prints.split('-');
        let initial = parts.next()?;
        let state = INITIALS.iter().find(|(_, known)| *known == initial)?.0;
        let mut prints = parts.map(|part| u32::from_str_radix(part, 16).ok().filter(|_| part.len() == 8).map(Print));
        let heads = heads.map_or(Some(None), |heads| heads.map(Some))?;
        Some(Self { state, source: prints.next()??, texts: prints.collect::<Option<_>>()?, heads })
    }

    /// The base that follows its label anywhere in a note.
    pub fn among(note: &str) -> Option<Self> {
        Self::parse(note.split_once(LABEL)?.1.split_whitespace().next()?)
    }

    /// Whether `text` is the translation that was exported.
    pub fn had(&self, text: &str) -> bool {
        self.texts.first() == Some(&Print::of(text))
    }
}

impl fmt::Display for Base {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(INITIALS.iter().find(|(state, _)| *state == self.state).map_or("u", |(_, initial)| initial))?;
        [self.source].iter().chain(&self.texts).try_for_each(|Print(print)| write!(out, "-{print:08x}"))?;
        if self.heads.as_ref().is_some_and(Vec::is_empty) {
            out.write_str("-r")?;
        }
        for Named { id, replaced, seen } in self.heads.iter().flatten() {
            write!(out, "-r{id:016x}")?;
            if *replaced > 0 {
                write!(out, "x{replaced}")?;
            }
            seen.iter().try_for_each(|id| write!(out, ".{id:016x}"))?;
        }
        Ok(())
    }
}
