//! The unit of translation.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use specta::Type;

/// The longest translation, in UTF-8 bytes. THE MISSING keeps each length in an `i16`.
pub const MAX_TEXT_BYTES: usize = i16::MAX as usize;

/// The most lines that a game or an imported file may hold.
pub const MAX_LINES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum LineKind {
    Message,
    /// A string in section 2 of a message script.
    Voice,
    /// A record of The Good Life.
    Record,
    /// One use of a string literal in an assembly.
    Literal,
    /// The text of a UI.Text object.
    Label,
}

impl LineKind {
    /// The kind that stands for all kinds kept in the same place: voice keys share their scripts with messages.
    pub fn family(self) -> Self {
        if self == Self::Voice { Self::Message } else { self }
    }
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
}

impl Line {
    pub fn new(id: String, file: &str, kind: LineKind, source: String, counted: bool) -> Self {
        Self { id, file: file.to_owned(), kind, source, references: Vec::new(), speech: None, counted, hint: None }
    }

    pub fn msg_enum(&self) -> Option<u32> {
        self.speech.as_ref().map(|speech| speech.msg_enum)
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
