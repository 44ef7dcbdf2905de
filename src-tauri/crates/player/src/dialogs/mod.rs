//! The ways in which a system lets the installer ask.

#[cfg(not(windows))]
mod desktop;
#[cfg(not(windows))]
mod terminal;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;

use sova_model::Task;
#[cfg(windows)]
pub use windows::{available, join_console};

/// All text is plain, and is shown as it is.
pub trait Dialogs {
    /// Which of `buttons` was pressed; Enter presses the first. `None` is the `last` button, or a closed dialog.
    fn choose(&self, heading: &str, body: &str, buttons: &[String], last: &str) -> Option<usize>;

    fn folder(&self, prompt: &str) -> Option<PathBuf>;

    /// Shows `text` until `work` has ended. A dialog that has a `cancel` button cancels `task` with it.
    fn wait(&self, text: &str, cancel: &str, task: &Task, work: &mut (dyn FnMut() + Send));
}

#[cfg(not(windows))]
pub fn available(title: String) -> Option<Box<dyn Dialogs>> {
    desktop::available(title).or_else(terminal::available)
}

#[cfg(not(windows))]
pub fn join_console() {}
