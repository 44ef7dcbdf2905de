//! The one error type, and what can go wrong with a file.

use std::any::Any;
use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use specta::Type;

use crate::Key;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A feature's own enum of what can go wrong, tagged with a `code` that no other has.
pub trait Failure: Display + Serialize + Send + Sync + 'static {}

/// Any [`Failure`], so that a layer can pass on the errors of those above it. It is serialised as that failure.
#[derive(Clone)]
pub struct Error(Arc<dyn Erased>);

trait Erased: Any + Display + Send + Sync {
    fn json(&self) -> serde_json::Value;
}

impl<F: Failure> Erased for F {
    fn json(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("a failure is plain data")
    }
}

impl<F: Failure> From<F> for Error {
    fn from(failure: F) -> Self {
        Self(Arc::new(failure))
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.json().serialize(serializer)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0.json())
    }
}

impl std::error::Error for Error {}

impl Failure for FileError {}

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(rename = "GameError", tag = "code", rename_all = "camelCase")]
pub enum FileError {
    #[error(
        "{folder} holds neither THE MISSING nor The Good Life. Choose the game's install folder: the one with \
         TheMISSING_Data or StandaloneWindows64_Data in it"
    )]
    NotAGame { folder: String },
    #[error("{file}: {}", cause.advice(detail))]
    Io { file: String, cause: IoCause, detail: String },
    #[error("{file} cannot be read: {reason}. If it belongs to a game, verify the game's files in Steam")]
    BadFile { file: String, reason: String },
    #[error("{file} is past Sova's limit of {limit}")]
    TooLarge { file: String, limit: String },
    #[error("the {kind} entry \"{name}\" cannot be used: {reason}")]
    BadRecord { kind: String, name: String, reason: String },
    #[error("{first} and {second} change the same bytes of {file}, so nothing was written. Undo one of them")]
    Overlap { file: String, first: String, second: String },
    #[error("cancelled; nothing was changed")]
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum IoCause {
    NotFound,
    ReadOnly,
    DiskFull,
    /// Another program holds the file open.
    Locked,
    Other,
}

impl IoCause {
    pub fn of(error: &io::Error) -> Self {
        // ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION and ERROR_USER_MAPPED_FILE have no ErrorKind.
        if cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33 | 1224)) {
            return Self::Locked;
        }
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::DiskFull,
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => Self::Locked,
            _ => Self::Other,
        }
    }

    fn advice(self, detail: &str) -> &str {
        match self {
            Self::NotFound => "there is no such file or folder. Check the path",
            Self::ReadOnly => "access is denied. Make the file and its folder writable, or choose another folder",
            Self::DiskFull => "the disk is full. Free some space and try again",
            Self::Locked => "another program has it open. Close the game, or that program, and try again",
            Self::Other => detail,
        }
    }
}

impl Error {
    /// The failure, if it is of this type.
    pub fn of<F: Failure>(&self) -> Option<&F> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn is_cancelled(&self) -> bool {
        matches!(self.of(), Some(FileError::Cancelled))
    }

    /// Why a file's content cannot be read, if that is what went wrong.
    pub fn damage(&self) -> Option<&String> {
        match self.of() {
            Some(FileError::BadFile { reason, .. }) => Some(reason),
            _ => None,
        }
    }

    pub fn bad_file(file: impl AsRef<Path>, reason: impl Display) -> Self {
        FileError::BadFile { file: file.as_ref().display().to_string(), reason: reason.to_string() }.into()
    }

    pub fn too_large(file: impl AsRef<Path>, limit: &str) -> Self {
        FileError::TooLarge { file: file.as_ref().display().to_string(), limit: limit.to_owned() }.into()
    }

    pub fn too_many_lines(file: impl AsRef<Path>) -> Self {
        Self::too_large(file, "1,000,000 lines")
    }

    pub fn bad_record(key: &Key, reason: impl Display) -> Self {
        let name = if key.line.is_empty() { key.name.clone() } else { format!("{} {}", key.line, key.name) };
        FileError::BadRecord { kind: key.kind.clone(), name, reason: reason.to_string() }.into()
    }

    pub fn io(file: impl AsRef<Path>, error: &io::Error) -> Self {
        let file = file.as_ref().display().to_string();
        FileError::Io { file, cause: IoCause::of(error), detail: error.to_string() }.into()
    }
}

/// What went wrong with a file that it does not name.
pub trait Cause {
    fn in_file(self, file: &Path) -> Error;
}

impl Cause for io::Error {
    fn in_file(self, file: &Path) -> Error {
        Error::io(file, &self)
    }
}

/// Names the file that a failed operation was working on.
pub trait FileContext<T> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T>;
}

impl<T, C: Cause> FileContext<T> for Result<T, C> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T> {
        self.map_err(|cause| cause.in_file(file.as_ref()))
    }
}
