//! What passes between long work and its user: progress, cancellation, and answers to its questions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{FileError, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Reading,
    Scanning,
    Checking,
    Building,
    Writing,
    Drafting,
    /// A server has asked for fewer requests.
    Pausing,
    /// Another program holds the file open.
    Waiting,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct Progress {
    pub stage: Stage,
    /// The file being worked on, or nothing.
    pub file: String,
    pub done: u32,
    /// Zero when the amount of work is not known.
    pub total: u32,
}

/// What only the user can say about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// These files are the game's own.
    Original,
    /// These files hold someone's translation.
    Translated,
    /// The translation that is installed may be replaced.
    Replace,
}

/// Long work reports through this, and stops when it is cancelled. Clones share one cancellation.
#[derive(Clone)]
pub struct Task {
    listener: Arc<dyn Fn(Progress) + Send + Sync>,
    cancelled: Arc<AtomicBool>,
    /// Each with the id of its question, or `None` if it is for any question that takes it.
    answers: Vec<(Option<String>, Answer)>,
}

impl Task {
    pub fn new(listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Arc::new(listener), cancelled: Arc::default(), answers: Vec::new() }
    }

    /// Work never waits for an answer: it fails with its question, and is run again with a task that has one.
    #[must_use]
    pub fn answering(mut self, question: Option<&str>, answer: Answer) -> Self {
        self.answers.push((question.map(str::to_owned), answer));
        self
    }

    /// The latest answer that is meant for this question and is one of its `choices`.
    pub fn answer(&self, question: &str, choices: &[Answer]) -> Option<Answer> {
        let meant = self.answers.iter().rev().filter(|(id, _)| id.as_ref().is_none_or(|id| id == question));
        meant.map(|(_, answer)| *answer).find(|answer| choices.contains(answer))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Reports progress, and fails once the task is cancelled.
    pub fn step(&self, stage: Stage, file: &str, done: usize, total: usize) -> Result<()> {
        (self.listener)(Progress { stage, file: file.to_owned(), done: done as u32, total: total as u32 });
        if self.cancelled.load(Ordering::Relaxed) { Err(FileError::Cancelled.into()) } else { Ok(()) }
    }
}

impl Default for Task {
    /// A task that nobody watches.
    fn default() -> Self {
        Self::new(|_| {})
    }
}
