//! The one error type, and what can go wrong with a file.

use std::any::Any;
use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use specta::Type;

use crate::words::Worded;
use crate::{Key, Message, failures, messages};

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

impl Worded for Error {}

failures!(FileError);
messages!(Flaw, Limit);

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "GameError", tag = "code", rename_all = "camelCase")]
pub enum FileError {
    NotAGame { folder: String },
    Io { file: String, cause: IoCause, detail: String },
    BadFile { file: String, reason: Message },
    TooLarge { file: String, limit: Message },
    BadRecord { kind: String, name: String, reason: Message },
    Overlap { file: String, first: String, second: String },
    OtherKindOfFile { file: String, kind: crate::files::Export },
    Cancelled,
}

/// Reasons that any feature may give.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Flaw {
    Malformed,
    RebuildDiffers,
    ReadBackDiffers,
    BadJson { line: usize, column: usize, detail: String },
    LibraryRefused { detail: String },
    // Format 1 stored each reason as an English sentence.
    StoredReason { detail: String },
}

impl Flaw {
    /// A library's own error, whose text only English shows.
    pub fn library(error: impl Display) -> Self {
        Self::LibraryRefused { detail: error.to_string() }
    }

    pub fn json(error: serde_json::Error) -> Self {
        Self::BadJson { line: error.line(), column: error.column(), detail: error.to_string() }
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "code")]
pub enum Limit {
    #[serde(rename = "limitFile")]
    File,
    #[serde(rename = "limitMebibytes")]
    Size { mebibytes: u64 },
    #[serde(rename = "limitUnpacked")]
    Unpacked { mebibytes: u64 },
    #[serde(rename = "limitLines")]
    Lines,
    #[serde(rename = "limitPath")]
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum IoCause {
    NotFound,
    ReadOnly,
    DiskFull,
    /// Another program holds the file open.
    Locked,
    IsFolder,
    NotFolder,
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
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::NotADirectory => Self::NotFolder,
            _ => Self::Other,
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
    pub fn damage(&self) -> Option<&Message> {
        match self.of() {
            Some(FileError::BadFile { reason, .. }) => Some(reason),
            _ => None,
        }
    }

    pub fn bad_file(file: impl AsRef<Path>, reason: impl Worded) -> Self {
        FileError::BadFile { file: file.as_ref().display().to_string(), reason: Message::new(reason) }.into()
    }

    pub fn too_large(file: impl AsRef<Path>, limit: Limit) -> Self {
        FileError::TooLarge { file: file.as_ref().display().to_string(), limit: Message::new(limit) }.into()
    }

    pub fn too_many_lines(file: impl AsRef<Path>) -> Self {
        Self::too_large(file, Limit::Lines)
    }

    pub fn bad_record(key: &Key, reason: impl Worded) -> Self {
        let name = if key.line.is_empty() { key.name.clone() } else { format!("{} {}", key.line, key.name) };
        FileError::BadRecord { kind: key.kind.clone(), name, reason: Message::new(reason) }.into()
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
