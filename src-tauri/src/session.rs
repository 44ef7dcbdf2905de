//! The open project, and running work on it off the window's thread.

use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use sova_model::{Answer, FileError, Progress, Stage, Task};
use sova_project::{Machine, Project};
use tauri::ipc::Channel;

use crate::error::{Failure, Result, WindowError};

/// Progress is passed on no more often than this, unless its stage changes.
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// The argument through which a command reaches the project.
pub type Session<'a> = tauri::State<'a, Workbench>;

pub struct Workbench {
    pub machine: Machine,
    // A panic in one command cannot leave the project half-changed, so a poisoned lock is still good.
    project: Arc<RwLock<Option<Project>>>,
    task: Mutex<Task>,
    /// By question id, since the last project was opened or closed.
    answers: Mutex<Vec<(String, Answer)>>,
}

/// The open project, for a long job that takes it only for moments. Closing the project ends the job.
pub struct Held(Arc<RwLock<Option<Project>>>);

impl sova_drafts::Holder for Held {
    fn with<T>(&mut self, work: impl FnOnce(&mut Project) -> sova_model::Result<T>) -> sova_model::Result<T> {
        work(self.0.write().unwrap_or_else(PoisonError::into_inner).as_mut().ok_or(FileError::Cancelled)?)
    }
}

/// Runs work that needs no open project.
pub async fn background<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let finished = tauri::async_runtime::spawn_blocking(work).await;
    finished.map_err(|panic| Failure::from(WindowError::Internal { detail: panic.to_string() }))?
}

impl Workbench {
    pub fn new(machine: Machine) -> Self {
        Self { machine, project: Arc::default(), task: Mutex::default(), answers: Mutex::default() }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Project) -> sova_model::Result<T> + Send + 'static,
    ) -> Result<T> {
        let project = self.project.clone();
        background(move || {
            let project = project.read().unwrap_or_else(PoisonError::into_inner);
            Ok(work(project.as_ref().ok_or(WindowError::NoProject)?)?)
        })
        .await
    }

    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Project) -> sova_model::Result<T> + Send + 'static,
    ) -> Result<T> {
        let project = self.project.clone();
        background(move || {
            let mut project = project.write().unwrap_or_else(PoisonError::into_inner);
            Ok(work(project.as_mut().ok_or(WindowError::NoProject)?)?)
        })
        .await
    }

    pub fn holder(&self) -> Held {
        Held(self.project.clone())
    }

    /// Closes the open project, and keeps this one in its place.
    pub async fn hold(&self, next: Option<Project>) -> Result<()> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner).clear();
        let project = self.project.clone();
        background(move || {
            *project.write().unwrap_or_else(PoisonError::into_inner) = next;
            Ok(())
        })
        .await
    }

    /// A task that reports to the page's progress dialog, and that its Cancel button stops.
    pub fn task(&self, progress: Channel<Progress>) -> Task {
        let reported = Mutex::new(None::<(Stage, Instant)>);
        let task = Task::new(move |now| {
            let mut reported = reported.lock().unwrap_or_else(PoisonError::into_inner);
            if reported.is_none_or(|(stage, at)| stage != now.stage || at.elapsed() >= REPORT_EVERY) {
                *reported = Some((now.stage, Instant::now()));
                // A page that has gone away needs no progress.
                let _ = progress.send(now);
            }
        });
        *self.task.lock().unwrap_or_else(PoisonError::into_inner) = task.clone();
        self.with_answers(task)
    }

    /// A task for a preview, which has no progress dialog.
    pub fn unwatched_task(&self) -> Task {
        self.with_answers(Task::default())
    }

    /// Keeps an answer for when the job that asked is run again.
    pub fn answer(&self, question: String, answer: Answer) {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner).push((question, answer));
    }

    fn with_answers(&self, task: Task) -> Task {
        let answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers.iter().fold(task, |task, (question, answer)| task.answering(Some(question), *answer))
    }

    pub fn cancel_task(&self) {
        self.task.lock().unwrap_or_else(PoisonError::into_inner).cancel();
    }
}
