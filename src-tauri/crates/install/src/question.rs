//! What Sova asks when only the user can know.
//!
//! A job that needs an answer fails with its question before it has changed anything. The window shows the question
//! and the command line prints it, and the job is run again with the answer on its [`Task`].

use serde::Serialize;
use serde_json::to_vec;
use sova_model::{Answer, Fingerprint, Result, Task};
use specta::Type;
use xxhash_rust::xxh3::xxh3_64;

use crate::installer::InstallError;

const SAMPLES: usize = 5;
const SAMPLE_CHARACTERS: usize = 120;

#[derive(Clone, Debug, Serialize, Type)]
pub struct Question {
    /// Made from the files' fingerprints, so that an answer holds only for the files that were shown.
    pub id: String,
    pub topic: Topic,
    pub samples: Vec<Sample>,
    /// The answers with which the job can go on.
    pub choices: Vec<Answer>,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "about", rename_all = "camelCase")]
pub enum Topic {
    /// Are these files the game's own, or someone's translation?
    Translated { files: Vec<Doubt> },
    /// May the translation with this name, which Sova installed, be replaced?
    Replace { name: String },
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct Doubt {
    pub file: String,
    pub sign: Sign,
}

/// Why a file may hold a translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Sign {
    /// It has some of what Sova packed, or of the project's or the patch's text.
    OurWork,
    Language,
    /// It is still the file that the project took its translation from.
    Unchanged,
    /// It differs from a backup that Sova did not make.
    Backup,
}

/// A line as the game has it now and, if that is known and differs, as it was before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Sample {
    pub text: String,
    pub before: Option<String>,
}

impl Sample {
    pub(crate) fn new(text: &str, before: Option<&str>) -> Self {
        let short = |text: &str| {
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            text.char_indices().nth(SAMPLE_CHARACTERS).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
        };
        Self { text: short(text), before: before.map(short) }
    }

    /// A few items from all over a list.
    pub(crate) fn some_of<T>(all: &[T]) -> impl Iterator<Item = &T> {
        let shown = all.len().min(SAMPLES);
        (0..shown).map(move |number| &all[number * all.len() / shown])
    }
}

impl Question {
    pub(crate) fn new<'a>(
        topic: Topic,
        files: impl Iterator<Item = &'a Fingerprint>,
        samples: Vec<Sample>,
        choices: &[Answer],
    ) -> Self {
        let id = format!("{:016x}", xxh3_64(&to_vec(&files.collect::<Vec<_>>()).unwrap_or_default()));
        Self { id, topic, samples: Sample::some_of(&samples).cloned().collect(), choices: choices.to_vec() }
    }

    pub(crate) fn answered(&self, task: &Task) -> Option<Answer> {
        task.answer(&self.id, &self.choices)
    }

    /// The user's answer, or else the error that asks for one.
    pub(crate) fn ask(self, task: &Task) -> Result<Answer> {
        Ok(self.answered(task).ok_or_else(|| InstallError::Question { question: Box::new(self) })?)
    }
}
