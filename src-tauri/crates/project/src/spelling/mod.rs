//! Spelling: a Hunspell dictionary and a list of the project's own words.
//!
//! The project keeps the dictionary itself rather than a path to it, so that every copy finds the same mistakes.

mod files;
mod speller;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::{Record, Result, Value};
use specta::Type;

use crate::glossary::Term;
use crate::text::{fold, words};
use crate::{Change, ChangeKind, Depends, Project};

pub use files::installed_dictionaries;
pub(crate) use speller::Speller;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum SpellingError {
    #[error("{file} is missing. A Hunspell dictionary is a .dic file and an .aff file of the same name, side by side")]
    HalfADictionary { file: String },
    #[error("{file} is not a Hunspell dictionary ({reason}). Choose a .dic file, or a LibreOffice .oxt that holds one")]
    BadDictionary { file: String, reason: String },
}

impl sova_model::Failure for SpellingError {}

/// Its blob is a zip of the two files.
#[derive(Serialize, Deserialize)]
pub(crate) struct Dictionary {
    name: String,
}

impl Record for Dictionary {
    const KIND: &'static str = "dictionary";
}

/// A word that is spelled right, or with a final `*` the start of such words.
#[derive(Serialize, Deserialize)]
pub(crate) struct Word {
    word: String,
}

impl Record for Word {
    const KIND: &'static str = "word";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Spelling {
    pub dictionary: Option<String>,
    pub words: Vec<String>,
}

/// The project's own words and the glossary's forms, folded. Stems keep their `*`.
pub(crate) struct Vocabulary(HashSet<String>);

impl Vocabulary {
    pub fn has(&self, word: &str) -> bool {
        let mut start = String::new();
        let by_stem = fold(word).any(|letter| {
            start.extend([letter, '*']);
            let known = self.0.contains(&start);
            start.pop();
            known
        });
        by_stem || self.0.contains(&start)
    }
}

impl Project {
    pub fn spelling(&self) -> Spelling {
        let dictionary = self.records().get::<Dictionary>(&Dictionary::key("")).map(|it| it.name);
        Spelling { dictionary, words: self.records().all::<Word>().map(|(_, it, _)| it.word).collect() }
    }

    /// Takes a dictionary from its `.dic` or `.aff` file, or from an archive. `None` turns spelling off.
    pub fn set_dictionary(&mut self, file: Option<&Path>) -> Result<Option<Change>> {
        let read = file.map(|file| files::read(file, self.language())).transpose()?;
        let value = read.map(|(name, packed)| Value::of(&Dictionary { name }).with_blob(packed));
        self.change(ChangeKind::Spelling, |draft| {
            draft.put(Dictionary::key(""), value);
            Ok(())
        })
    }

    /// Adds the words of `text`, which spaces, commas or line breaks part, to the project's list.
    pub fn add_words(&mut self, text: &str) -> Result<Option<Change>> {
        self.change(ChangeKind::Spelling, |draft| {
            let entries = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
            for word in entries.filter(|word| words(word).next().is_some()) {
                draft.set(Word::key(&fold(word).collect::<String>()), &Word { word: word.into() });
            }
            Ok(())
        })
    }

    pub fn remove_word(&mut self, word: &str) -> Result<Option<Change>> {
        self.change(ChangeKind::Spelling, |draft| {
            draft.put(Word::key(&fold(word).collect::<String>()), None);
            Ok(())
        })
    }

    pub fn corrections(&self, word: &str) -> Vec<String> {
        let mark = self.usual_apostrophe().unwrap_or('’');
        self.speller().map(|speller| speller.suggest(word, mark)).unwrap_or_default()
    }

    pub(crate) fn speller(&self) -> Option<Arc<Speller>> {
        let blob = self.records().value(&Dictionary::key(""))?.blob.as_ref()?;
        Option::clone(&self.keyed(blob.hash() as u64, || files::unpack(blob.bytes()).map(Arc::new)))
    }

    pub(crate) fn vocabulary(&self) -> Arc<Vocabulary> {
        self.cached(Depends::Records, || {
            let mut entries = self.spelling().words;
            for (_, term, _) in self.records().all::<Term>() {
                let forms = term.spellings();
                entries.extend(forms.iter().flat_map(|form| form.split([' ', '-'])).map(String::from));
            }
            Vocabulary(entries.iter().map(|word| fold(word).collect()).collect())
        })
    }
}
