//! What can go wrong with a file. The window words each code itself; the text here is the command line's.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Serialize;
use specta::Type;

use crate::Key;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(rename = "GameError", tag = "code", rename_all = "camelCase")]
pub enum Error {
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
    pub fn bad_file(file: impl AsRef<Path>, reason: impl Display) -> Self {
        Self::BadFile { file: file.as_ref().display().to_string(), reason: reason.to_string() }
    }

    pub fn too_large(file: impl AsRef<Path>, limit: &str) -> Self {
        Self::TooLarge { file: file.as_ref().display().to_string(), limit: limit.to_owned() }
    }

    pub(crate) fn too_many_lines(file: impl AsRef<Path>) -> Self {
        Self::too_large(file, "1,000,000 lines")
    }

    pub(crate) fn bad_record(key: &Key, reason: impl Display) -> Self {
        let name = if key.line.is_empty() { key.name.clone() } else { format!("{} {}", key.line, key.name) };
        Self::BadRecord { kind: key.kind.clone(), name, reason: reason.to_string() }
    }

    pub fn io(file: impl AsRef<Path>, error: &io::Error) -> Self {
        Self::Io { file: file.as_ref().display().to_string(), cause: IoCause::of(error), detail: error.to_string() }
    }
}

/// Names the file that a failed operation was working on.
pub trait FileContext<T> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T>;
}

impl<T> FileContext<T> for io::Result<T> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| Error::io(file, &error))
    }
}

impl<T> FileContext<T> for sova_unity::Result<T> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| match error {
            sova_unity::Error::Io(error) => Error::io(file, &error),
            other => Error::bad_file(file, other),
        })
    }
}
