//! The rows that every file format reads and writes.

use std::borrow::Cow;

use serde::Serialize;
use sova_model::Rules;
use sova_model::words::Worded;
use sova_model::{Message, State};
use specta::Type;

use crate::Base;
use crate::codecs::sheets::is_rewritten;

/// A line on its way out.
pub struct Entry<'a> {
    pub id: &'a str,
    pub file: &'a str,
    pub source: &'a str,
    pub translation: Option<&'a str>,
    pub base: Base,
    /// One text for each name in [`Document::context`].
    pub context: Vec<Cow<'a, str>>,
}

/// An export, with what the formats' headers say about it.
pub struct Document<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub source_language: &'a str,
    pub rules: &'a dyn Rules,
    /// The names of what a translator is told about each line. They are columns in a table, and notes elsewhere.
    pub context: Vec<String>,
    pub entries: Vec<Entry<'a>>,
}

impl Document<'_> {
    pub fn context_of<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = (&'a str, &'a str)> {
        let all = self.context.iter().zip(&entry.context).map(|(name, text)| (name.as_str(), text.as_ref()));
        all.filter(|(_, text): &(&str, &str)| !text.is_empty())
    }
}

/// A row as a file gave it. Only the translation is certain to be there, and it may be blank.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub place: Place,
    pub id: Option<String>,
    pub source: Option<String>,
    pub translation: String,
    pub state: Option<State>,
    pub base: Option<Base>,
    /// The translation is meant even if it is empty or equal to its source.
    pub on_purpose: bool,
    /// The user says that a machine wrote the file, whatever states it gives.
    pub by_machine: bool,
    pub bookmark: bool,
    /// The line's file, which tells repeats of a source apart.
    pub file: Option<String>,
    /// What people wrote about the line, with any comments that the export quoted.
    pub comment: String,
    /// The format keeps its rows in the order in which it was given them.
    pub in_order: bool,
    /// The row may have been through a spreadsheet.
    pub in_table: bool,
    /// What the format's reader found wrong with the row.
    pub fault: Option<Reason>,
}

impl Row {
    /// Whether one of this row's cells is `text`, or what a spreadsheet has made of it.
    pub fn shows(&self, cell: &str, text: &str) -> bool {
        cell == text || (self.in_table && is_rewritten(cell, text))
    }
}

/// Where to look for a row: its row in a table, or its line in a text file.
#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename = "ImportPlace")]
pub struct Place {
    /// The sheet of a workbook that has several, or the file within a folder.
    pub part: Option<String>,
    pub row: Option<u32>,
}

impl Place {
    pub fn row(row: u32) -> Self {
        Self { part: None, row: Some(row) }
    }
}

/// Why one row, or one file of a folder, is left out of an import.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename = "ImportReason", tag = "code", rename_all = "camelCase")]
pub enum Reason {
    Blank,
    Superseded,
    PersonsText,
    Waiting,
    NoSuchLine,
    SourceChanged,
    Outdated,
    Ambiguous { count: u32, lines: String },
    Repeated,
    TypedIntoSource,
    Formula { value: String },
    Converted,
    LettersLost,
    ExtraCells,
    StrayQuote,
    JoinedRows,
    Unfinished,
    RawTag { name: String },
    Placeholders,
    UnknownPlaceholder { id: String },
    Plural,
    NoSuchAsset,
    Unreadable { reason: Message },
    StringCount { found: u32, expected: u32 },
    OtherSlot { count: u32, slot: u32 },
    BoxesOfOtherBuild,
}

sova_model::messages!(Reason in "row-");

impl Reason {
    pub fn unreadable(reason: impl Worded) -> Self {
        Self::Unreadable { reason: Message::new(reason) }
    }
}

/// Each state's word in a table, then other words that people and tools use for it.
const STATE_WORDS: [(State, &[&str]); 5] = [
    (State::Untranslated, &["untranslated", "new", "не перекладено", "без перекладу"]),
    (
        State::Machine,
        &["machine", "mt", "machine draft", "machine translation", "machine translated", "машинний переклад"],
    ),
    (State::Draft, &["draft", "fuzzy", "чернетка"]),
    (State::Review, &["review", "in review", "translated", "на перевірці", "перевірка"]),
    (State::Approved, &["approved", "final", "затверджено", "схвалено"]),
];

pub fn state_word(state: State) -> &'static str {
    STATE_WORDS.iter().find(|(known, _)| *known == state).map_or("", |(_, words)| words[0])
}

pub fn parse_state(word: &str) -> Option<State> {
    let word = word.trim().to_lowercase();
    STATE_WORDS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|(state, _)| *state)
}

pub fn has_foreign_letters(text: &str) -> bool {
    text.chars().any(|c| !c.is_ascii() && c.is_alphabetic())
}
