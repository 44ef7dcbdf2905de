//! Spelling: a Hunspell dictionary and a list of the project's own words.
//!
//! The project keeps the dictionary itself rather than a path to it, so that every copy finds the same mistakes.

mod files;
mod hunspell;
mod speller;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::language::same_language;
use sova_model::{Message, Record, Result, Value};
use sova_project::language::{Language, parse_code};
use sova_project::text::{fold, words};
use sova_project::{Change, ChangeKind, Project, Term};
use specta::Type;

pub use files::installed_dictionaries;
pub(crate) use speller::Speller;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum SpellingError {
    HalfADictionary { file: String },
    BadDictionary { file: String, reason: Message },
}

/// Why a file is no dictionary.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
enum Unusable {
    DictionaryTooLarge,
    NoDictionaryPair,
    DictionaryEncoding { label: String },
}

sova_model::failures!(SpellingError);
sova_model::messages!(Unusable);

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

pub fn status(project: &Project) -> Spelling {
    let dictionary = project.records().get::<Dictionary>(&Dictionary::key("")).map(|it| it.name);
    Spelling { dictionary, words: project.records().all::<Word>().map(|(_, it, _)| it.word).collect() }
}

/// Takes a dictionary from its `.dic` or `.aff` file, or from an archive. `None` turns spelling off.
pub fn set_dictionary(project: &mut Project, file: Option<&Path>) -> Result<Option<Change>> {
    let read = file.map(|file| files::read(file, project.language())).transpose()?;
    let value = read.map(|(name, packed)| Value::of(&Dictionary { name }).with_blob(packed));
    project.change(ChangeKind::Spelling, |draft| {
        draft.put(Dictionary::key(""), value);
        Ok(())
    })
}

/// Adds the words of `text`, which spaces, commas or line breaks part, to the project's list.
pub fn add_words(project: &mut Project, text: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Spelling, |draft| {
        let entries = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        for word in entries.filter(|word| words(word).next().is_some()) {
            draft.set(Word::key(&fold(word).collect::<String>()), &Word { word: word.into() });
        }
        Ok(())
    })
}

pub fn remove_word(project: &mut Project, word: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Spelling, |draft| {
        draft.put(Word::key(&fold(word).collect::<String>()), None);
        Ok(())
    })
}

pub fn corrections(project: &Project, word: &str) -> Vec<String> {
    let mark = crate::checks::habits(project).usual_apostrophe().unwrap_or('’');
    speller(project).map(|speller| speller.suggest(word, mark)).unwrap_or_default()
}

pub(crate) fn speller(project: &Project) -> Option<Arc<Speller>> {
    let blob = project.records().value(&Dictionary::key(""))?.blob.as_ref()?;
    Option::clone(&project.cached(blob.hash(), || files::unpack(blob.bytes()).map(Arc::new)))
}

pub(crate) fn vocabulary(project: &Project) -> Arc<Vocabulary> {
    project.cached(project.edition([Word::KIND, Term::KIND]), || {
        let mut entries = status(project).words;
        for (_, term, _) in project.records().all::<Term>() {
            let forms = term.spellings();
            entries.extend(forms.iter().flat_map(|form| form.split([' ', '-'])).map(String::from));
        }
        Vocabulary(entries.iter().map(|word| fold(word).collect()).collect())
    })
}

/// The translations stay. The spelling dictionary would flag every word of another language, so it is turned off
/// in the same step, unless it is named for the new one.
pub fn set_language(project: &mut Project, code: &str) -> Result<Option<Change>> {
    let code = parse_code(code)?;
    project.change(ChangeKind::Language, |draft| {
        let (before, dictionary) = (draft.project.language(), status(draft.project).dictionary);
        if !same_language(before, &code) && dictionary.is_some_and(|name| !same_language(&name, &code)) {
            draft.put(Dictionary::key(""), None);
        }
        if before != code {
            draft.set(Language::key(""), &Language { code });
        }
        Ok(())
    })
}
