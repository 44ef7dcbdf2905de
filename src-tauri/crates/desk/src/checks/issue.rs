//! What the checks report. The window words each code; the text here is the command line's.

use std::fmt;

use serde::Serialize;
use sova_model::Overflow;
use sova_project::text::Span;
use specta::Type;

use super::Check;

/// What is wrong with a translation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Issue {
    #[error("{bytes} bytes is over the limit of 32,767: \"{start}…\"")]
    TooLong {
        bytes: u32,
        /// The first 60 characters.
        start: String,
    },
    #[error("it holds a NUL character")]
    Nul,
    #[error("the game's font cannot hold {characters}, which is above U+FFFF")]
    Astral { characters: String },
    #[error("it is only white space, so the game would show nothing")]
    Blank,
    #[error("the placeholder {tag} is lost")]
    PlaceholderLost { tag: String },
    #[error("the placeholder {tag} is not in the source")]
    PlaceholderAdded { tag: String },
    #[error("{tag} has no partner, or crosses another tag")]
    BrokenNesting { tag: String },
    #[error("the font has no {characters}")]
    MissingGlyphs { characters: String },
    #[error("it does not fit its box")]
    DoesNotFit { overflow: Overflow },
    #[error("it is a placeholder or a voice key, which the game expects unchanged")]
    EditedKey,
    #[error("it has {escape} written out where the source has a line break or one backslash")]
    WrittenEscape { escape: String },
    #[error("the source's styling {tags} is dropped")]
    DroppedStyling { tags: String },
    #[error("the styling is in another order than in the source")]
    ReorderedStyling,
    #[error("[Job] is translated or lost; it has to stay in English")]
    TranslatedJob,
    #[error("the source's number {numbers} is changed or lost")]
    ChangedNumbers { numbers: String },
    #[error("the glossary forbids \"{found}\" for \"{term}\"")]
    ForbiddenTerm { term: String, found: String },
    #[error("the glossary translates \"{term}\" as \"{expected}\"")]
    AbsentTerm { term: String, expected: String },
    #[error("it is the same as the source")]
    SameAsSource,
    #[error("the same source is translated elsewhere as {other:?}")]
    Inconsistent { other: String, lines: u32 },
    #[error("\"{word}\" mixes Latin and Cyrillic letters")]
    MixedScripts { word: String },
    #[error("it has the apostrophe {found} where the project mostly has {usual}")]
    MixedApostrophes { found: String, usual: String },
    #[error("it holds the invisible character {codes}")]
    Invisible { codes: String },
    #[error("the spaces at its start or end differ from the source's")]
    EdgeSpaces,
    #[error("it has doubled spaces")]
    DoubledSpaces,
    #[error("\"{word}\" is not in the spelling dictionary")]
    Misspelled { word: String },
}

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
        write!(f, "{} ({}): {}", self.line, self.file, self.problem.issue)
    }
}
