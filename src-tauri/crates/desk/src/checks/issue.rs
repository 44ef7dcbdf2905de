//! What the checks report.

use std::fmt;

use serde::Serialize;
use sova_model::{Message, Misfit, Overflow};
use sova_project::text::Span;
use specta::Type;

use super::Check;

/// What is wrong with a translation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Issue {
    TooLong {
        bytes: u32,
        /// The first 60 characters.
        start: String,
    },
    Nul,
    Astral {
        characters: String,
    },
    Blank,
    PlaceholderLost {
        tag: String,
    },
    PlaceholderAdded {
        tag: String,
    },
    BrokenNesting {
        tag: String,
    },
    MissingGlyphs {
        characters: String,
    },
    Unshaped {
        character: char,
    },
    DoesNotFit {
        overflow: Overflow,
    },
    LabelMisfit {
        misfit: Misfit,
    },
    EditedKey,
    EditedCode,
    WrittenEscape {
        escape: String,
    },
    DroppedStyling {
        tags: String,
    },
    ReorderedStyling,
    TranslatedJob,
    ChangedNumbers {
        numbers: String,
    },
    ForbiddenTerm {
        term: String,
        found: String,
    },
    AbsentTerm {
        term: String,
        expected: String,
    },
    SameAsSource,
    Inconsistent {
        other: String,
        lines: u32,
    },
    MixedScripts {
        word: String,
    },
    MixedApostrophes {
        found: String,
        usual: String,
    },
    Invisible {
        codes: String,
    },
    EdgeSpaces,
    DoubledSpaces,
    WrongEncoding,
    UnreadLetters,
    HtmlEntity {
        entity: String,
    },
    BannedWord {
        found: String,
    },
    BannedFor {
        found: String,
        instead: String,
    },
    FarLonger {
        characters: u32,
        source: u32,
    },
    SpaceBefore {
        mark: String,
    },
    EndingLost {
        mark: String,
    },
    EndingAdded {
        found: String,
    },
    EndingChanged {
        mark: String,
        found: String,
    },
    OtherQuotes {
        usual: String,
    },
    OtherDash {
        usual: String,
    },
    Misspelled {
        word: String,
    },
}

sova_model::messages!(Issue);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Problem {
    /// The check that found it, which is what a dismissal names.
    pub check: Check,
    pub issue: Issue,
    pub blocks: bool,
    pub dismissible: bool,
    /// What to underline in the translation. Something that is absent has no place.
    pub spans: Vec<Span>,
    /// The whole translation with this put right, where there is only one way to do that.
    pub fix: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct LineProblem {
    pub line: String,
    pub file: String,
    pub problem: Problem,
}

impl fmt::Display for LineProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::of("lineProblem", self).fmt(f)
    }
}
