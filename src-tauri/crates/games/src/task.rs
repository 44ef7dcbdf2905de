//! Progress and cancellation of long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use specta::Type;

use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Reading,
    Scanning,
    Checking,
    Building,
    Writing,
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

/// Long work reports through this, and stops when it is cancelled. Clones share one cancellation.
#[derive(Clone)]
pub struct Task {
    listener: Arc<dyn Fn(Progress) + Send + Sync>,
    cancelled: Arc<AtomicBool>,
}

impl Task {
    pub fn new(listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Arc::new(listener), cancelled: Arc::default() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Reports progress, and fails once the task is cancelled.
    pub fn step(&self, stage: Stage, file: &str, done: usize, total: usize) -> Result<()> {
        (self.listener)(Progress { stage, file: file.to_owned(), done: done as u32, total: total as u32 });
        if self.cancelled.load(Ordering::Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }
}

impl Default for Task {
    /// A task that nobody watches.
    fn default() -> Self {
        Self::new(|_| {})
    }
}
