//! Sources of text, as a project keeps them.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};
use sova_model::Facts;
use specta::Type;

const FACT: &str = "text/sources";
const SAMPLES: usize = 3;
const SAMPLE_LENGTH: usize = 120;

/// Why a source is on or off unless someone says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    /// A component draws it.
    Label,
    /// It is a string table, or comes in several languages.
    Table,
    Prose,
    /// Its field is named as text is.
    NamedAsText,
    OtherLanguage,
    Key,
    /// It names objects, scenes or other things of the game's.
    Name,
    /// It reads as text, but the same string is a name or a key elsewhere.
    AlsoKey,
    Path,
    Id,
    Event,
    TypeName,
    Input,
    Engine,
    Debug,
    Code,
    Data,
    SingleWords,
    NoWords,
    /// The game puts another text in the label before it is seen.
    Overwritten,
}

impl Why {
    pub fn is_on(self) -> bool {
        matches!(self, Self::Label | Self::Table | Self::Prose | Self::NamedAsText)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum SourceKind {
    Label,
    Field,
    Document,
    /// A file of commands and speech.
    Script,
    Table,
    Code,
}

/// One field of one class, one column, or one path in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub kind: SourceKind,
    pub why: Why,
    pub language: Option<String>,
    pub count: u32,
    /// How many of its strings also serve as a name or a key.
    pub flagged: u32,
    pub samples: Vec<String>,
    /// False if the game has too many strings for all to be lines, and these are left out.
    pub listed: bool,
}

impl Source {
    pub fn new(name: String, kind: SourceKind, why: Why, texts: &[&str]) -> Self {
        let mut seen = HashSet::new();
        let distinct = texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty() && seen.insert(*text));
        let samples = distinct.take(SAMPLES).map(|text| text.chars().take(SAMPLE_LENGTH).collect()).collect();
        Self { name, kind, why, language: None, count: texts.len() as u32, flagged: 0, samples, listed: true }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sources {
    /// The language that the text was found to be in.
    pub language: Option<String>,
    pub list: Vec<Source>,
}

impl Sources {
    pub fn of(facts: &Facts) -> Self {
        facts.json(FACT).unwrap_or_default()
    }

    pub(super) fn keep(&self, facts: &mut Facts) {
        facts.set_json(FACT, self);
    }
}
