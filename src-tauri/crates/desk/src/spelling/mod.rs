//! Spelling: a Hunspell dictionary and a list of the project's own words.
//!
//! The project keeps a chosen dictionary itself rather than a path to it, so that every copy finds the same mistakes.
//! Until one is chosen, it uses the one that this computer has.

mod files;
mod hunspell;
mod speller;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::language::{base_language, same_language};
use sova_model::{Message, Record, Result, Value};
use sova_project::language::{Language, parse_code};
use sova_project::text::{fold, words};
use sova_project::{Change, ChangeKind, Project, Term};
use specta::Type;

use crate::glossary::{Folded, Phrase, Phrases};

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

/// Its blob is a zip of the two files. With no name and no blob, spelling is turned off.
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
    /// The one in use.
    pub dictionary: Option<String>,
    /// Whether somebody has chosen it, or has turned spelling off. Otherwise it is this computer's.
    pub chosen: bool,
    /// This computer's dictionary for the language.
    pub installed: Option<PathBuf>,
    pub words: Vec<String>,
}

/// The project's own words, and each word of the glossary's forms.
pub(crate) struct Vocabulary(Phrases);

impl Vocabulary {
    /// A compound with hyphens is known only as a whole.
    pub fn has(&self, word: &str) -> bool {
        let parts: Vec<_> = words(word).map(Folded::new).collect();
        parts.last().is_some_and(|last| self.0.starting(&parts).any(|(_, range)| range.end == last.end()))
    }
}

struct Installed(Option<PathBuf>);

struct InstalledSpeller(Option<Arc<Speller>>);

fn installed(project: &Project) -> Option<PathBuf> {
    let find = || Installed(installed_dictionaries(project.machine(), project.language()).into_iter().next());
    project.cached(project.language(), find).0.clone()
}

fn chosen(project: &Project) -> Option<String> {
    project.records().get::<Dictionary>(&Dictionary::key("")).map(|it| it.name)
}

fn own_words(project: &Project) -> Vec<String> {
    project.records().all::<Word>().map(|(_, it, _)| it.word).collect()
}

pub fn status(project: &Project) -> Spelling {
    let (chosen, installed) = (chosen(project), installed(project));
    let dictionary = match &chosen {
        Some(name) => Some(name.clone()).filter(|name| !name.is_empty()),
        None => installed.as_deref().filter(|_| speller(project).is_some()).map(files::name),
    };
    Spelling { dictionary, chosen: chosen.is_some(), installed, words: own_words(project) }
}

/// Takes a dictionary from its `.dic` or `.aff` file, or from an archive. `None` turns spelling off.
pub fn set_dictionary(project: &mut Project, file: Option<&Path>) -> Result<Option<Change>> {
    let read = file.map(|file| files::read(file, project.language())).transpose()?;
    let value = read.map(|(name, packed)| Value::of(&Dictionary { name }).with_blob(packed));
    project.change(ChangeKind::Spelling, |draft| {
        draft.put(Dictionary::key(""), value.or_else(|| Some(Value::of(&Dictionary { name: String::new() }))));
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
    let Some(chosen) = project.records().value(&Dictionary::key("")) else {
        let file = installed(project)?;
        return project
            .cached(&file, || InstalledSpeller(files::load(&file, project.language()).map(Arc::new)))
            .0
            .clone();
    };
    let blob = chosen.blob.as_ref()?;
    Option::clone(&project.cached(blob.hash(), || files::unpack(blob.bytes()).map(Arc::new)))
}

pub(crate) fn vocabulary(project: &Project) -> Arc<Vocabulary> {
    project.cached((project.edition([Word::KIND, Term::KIND]), project.language()), || {
        let language = base_language(project.language());
        let forms = project.records().all::<Term>().flat_map(|(_, term, _)| Phrase::translations(&term, &language));
        let own = own_words(project).into_iter().map(|word| Phrase::written(&word));
        Vocabulary(Phrases::new(own.chain(forms.flat_map(Phrase::into_words)).collect()))
    })
}

/// The translations stay. The spelling dictionary would flag every word of another language, so it is dropped
/// in the same step, unless it is named for the new one.
pub fn set_language(project: &mut Project, code: &str) -> Result<Option<Change>> {
    let code = parse_code(code)?;
    project.change(ChangeKind::Language, |draft| {
        let (before, dictionary) = (draft.project.language(), chosen(draft.project).filter(|name| !name.is_empty()));
        if !same_language(before, &code) && dictionary.is_some_and(|name| !same_language(&name, &code)) {
            draft.put(Dictionary::key(""), None);
        }
        if before != code {
            draft.set(Language::key(""), &Language { code });
        }
        Ok(())
    })
}
