//! What a command can fail with. The page words each code.

use serde::Serialize;
use specta::Type;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, Serialize, Type)]
#[serde(untagged)]
pub enum Failure {
    Core(sova_project::Error),
    Window(WindowError),
}

/// What only the window can run into.
#[derive(Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum WindowError {
    NoProject,
    NothingToLaunch {
        folder: String,
    },
    /// A fault in Sova. The window stays open, so that typing is not lost.
    Internal {
        detail: String,
    },
}

impl<E: Into<sova_project::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Core(error.into())
    }
}

impl From<WindowError> for Failure {
    fn from(error: WindowError) -> Self {
        Self::Window(error)
    }
}
