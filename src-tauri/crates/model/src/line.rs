//! The unit of translation.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Context;

/// The longest translation, in UTF-8 bytes. Message scripts keep each length in an `i16`.
pub const MAX_TEXT_BYTES: usize = i16::MAX as usize;

/// The most lines that a game or an imported file may hold.
pub const MAX_LINES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum LineKind {
    Message,
    /// A string in section 2 of a message script.
    Voice,
    /// An entry of a language file, which has a key.
    Record,
    /// One use of a string literal in an assembly.
    Literal,
    /// The text of a component that draws it.
    Label,
    /// A string of a script object, a table or a text file.
    Text,
}

impl LineKind {
    pub fn identity<'a>(self, id: &'a str, file: &'a str) -> Identity<'a> {
        match self {
            Self::Record => Identity::Key,
            Self::Text if id.starts_with("key:") => Identity::Key,
            // A literal stays in its method: elsewhere the same text may be a key.
            Self::Literal => Identity::Place(id.rsplit_once('+').map_or(id, |(method, _)| method)),
            Self::Message | Self::Voice | Self::Label | Self::Text => Identity::Place(file),
        }
    }

    /// The kind that stands for all kinds kept in the same place: voice keys share their scripts with messages, and
    /// other strings their scenes with labels.
    pub fn family(self) -> Self {
        match self {
            Self::Voice => Self::Message,
            Self::Text => Self::Label,
            other => other,
        }
    }
}

/// What changing a line does to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    /// Players read it, or nobody does.
    Text,
    /// The game expects it unchanged.
    Key,
    /// A string in the game's code, which may be a file's name or a key in saved games.
    Code,
}

/// How a line is recognised in another build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Identity<'a> {
    /// Its id is a key, which holds wherever the line goes.
    Key,
    /// Its id is only a position, so it is found by its text and its neighbours in this list.
    Place(&'a str),
}

/// The same line in another of the game's languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Reference {
    pub language: String,
    pub text: String,
}

/// Where and by whom a message is said. The game gives speakers and emotions as numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Speech {
    pub msg_enum: u32,
    pub speaker: i8,
    pub emotion: i8,
    /// The key of its recording.
    pub voice: Option<String>,
}

/// One whole thing that a player reads, as the stock game has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub id: String,
    /// The group that lists this line: a message asset, a block of records, an assembly or a level.
    pub file: String,
    pub kind: LineKind,
    pub source: String,
    pub references: Vec<Reference>,
    pub speech: Option<Speech>,
    /// False for lines that are not for translation: they are hidden by default and left out of progress.
    pub counted: bool,
    /// A ready Ukrainian translation to suggest.
    pub hint: Option<String>,
    pub context: Option<Box<Context>>,
    /// In an open project, what `counted` was before its source's [switch](crate::Switch) set it.
    pub before_switch: Option<bool>,
}

impl Line {
    pub fn new(id: String, file: &str, kind: LineKind, source: String, counted: bool) -> Self {
        let (references, speech, hint, context, before_switch) = Default::default();
        Self { id, file: file.to_owned(), kind, source, references, speech, counted, hint, context, before_switch }
    }

    pub fn msg_enum(&self) -> Option<u32> {
        self.speech.as_ref().map(|speech| speech.msg_enum)
    }

    pub fn nature(&self) -> Nature {
        match self.kind {
            LineKind::Literal if !self.counts_by_default() => Nature::Code,
            _ if self.context.as_ref().is_some_and(|context| context.is_key) => Nature::Key,
            LineKind::Message | LineKind::Voice if !self.counted => Nature::Key,
            _ => Nature::Text,
        }
    }

    /// Whether changing it may break the game, or its saves. A script's unused strings are keys that do no harm.
    pub fn is_delicate(&self) -> bool {
        self.nature() == Nature::Code || (self.nature() == Nature::Key && self.context.is_some())
    }

    /// Whether the source is unknown because another tool had overwritten it when the game was opened.
    pub fn source_pending(&self) -> bool {
        self.counted && self.source.is_empty()
    }
}

/// Translations are stored with LF alone; a build gives them the breaks that their game expects.
pub fn with_lf(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// Why no build can hold a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unstorable {
    Length,
    Nul,
    /// A character above U+FFFF, in a game that does not [draw them](crate::Rules::draws_astral).
    Astral,
}

impl Unstorable {
    pub fn is_in(self, text: &str, draws_astral: bool) -> bool {
        match self {
            Self::Length => text.len() > MAX_TEXT_BYTES,
            Self::Nul => text.contains('\0'),
            // In UTF-8 only these characters have a byte of 0xF0 or more.
            Self::Astral => !draws_astral && text.bytes().max() >= Some(0xF0),
        }
    }
}

pub fn is_storable(text: &str, draws_astral: bool) -> bool {
    ![Unstorable::Length, Unstorable::Nul, Unstorable::Astral].iter().any(|it| it.is_in(text, draws_astral))
}
