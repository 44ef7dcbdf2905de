//! The project's one SQLite file.
//!
//! It uses a rollback journal rather than a write-ahead log, so that between writes the one file is whole and can be
//! copied or synced. Submodules are plain functions on a connection; [`Store`] names the file in their errors.

pub mod blobs;
pub mod catalog;
pub mod changes;
pub mod format1;
pub mod outlets;
pub mod revisions;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use sova_model::files::{shown, unlimited};
use sova_model::{Error, FileContext, Flaw, IoCause, Limit, Message, Result};

use crate::ProjectError;

/// The schema's version, kept in `user_version`.
pub const FORMAT: u32 = 2;
/// "Sova", kept in `application_id`.
const APPLICATION: u32 = 0x536F_7661;
/// SQLite's own limit, less the suffix of its journal.
const MAX_UNIX_PATH: usize = 500;
/// For a bulk write or a check, which go back to the same index pages. Reading passes each once, and this only slows it.
const LARGE_CACHE: &str = "PRAGMA cache_size = -65536";

pub type Sql<T> = rusqlite::Result<T>;

pub fn file_in(folder: &Path) -> PathBuf {
    folder.join("project.sqlite")
}

pub struct Store {
    file: PathBuf,
    connection: Mutex<Connection>,
}

impl Store {
    /// Starts a store in `file`, which is empty, with a transaction open. The caller syncs the file and gives it its
    /// real name.
    pub fn create(file: &Path) -> Result<Self> {
        let store = Self::connect(file)?;
        let start = "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";
        store.sql(|db| db.execute_batch(start))?;
        store.begin().map(|()| store)
    }

    /// The same with no file, for a project that is only read.
    pub fn in_memory() -> Result<Self> {
        let connection = Connection::open_in_memory().map_err(|error| explain(Path::new(""), &error))?;
        let store = Self { file: PathBuf::new(), connection: Mutex::new(connection) };
        store.begin().map(|()| store)
    }

    /// Whether Sova 0.1.0 was the last to write to it.
    pub fn is_format_1(&self) -> Result<bool> {
        self.sql(|db| db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))).map(|found| found == 1)
    }

    pub fn open(file: &Path) -> Result<Self> {
        let store = Self::connect(file)?;
        let pragma = |name| store.sql(|db| db.pragma_query_value(None, name, |row| row.get::<_, u32>(0)));
        if pragma("application_id")? != APPLICATION {
            let reason = Message::new(ProjectError::NotOurDatabase);
            return Err(ProjectError::DamagedProject { file: shown(file), reason }.into());
        }
        let found = pragma("user_version")?;
        if found > FORMAT {
            return Err(ProjectError::NewerProject { file: shown(file), found, known: FORMAT }.into());
        }
        // EXTRA also syncs the journal's removal, which is what makes a commit survive a power cut.
        store.sql(|db| db.execute_batch("PRAGMA synchronous = EXTRA"))?;
        Ok(store)
    }

    fn connect(file: &Path) -> Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        std::fs::metadata(file).in_file(file)?;
        // On Windows, SQLite stops at 260 characters unless it is told otherwise.
        let (path, system) = (unlimited(file)?, if cfg!(windows) { "win32-longpath" } else { "unix" });
        if cfg!(unix) && path.as_os_str().len() > MAX_UNIX_PATH {
            return Err(sova_model::Error::too_large(file, Limit::Path));
        }
        let connection = Connection::open_with_flags_and_vfs(path, flags, system).map_err(|it| explain(file, &it))?;
        // The window and the command line may share a project; one waits while the other writes.
        connection.busy_timeout(Duration::from_secs(30)).map_err(|error| explain(file, &error))?;
        connection.pragma_update(None, "foreign_keys", true).map_err(|error| explain(file, &error))?;
        Ok(Self { file: file.to_owned(), connection: Mutex::new(connection) })
    }

    pub fn sql<T>(&self, work: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        work(&self.connection()).map_err(|error| explain(&self.file, &error))
    }

    /// As [`Self::sql`], for reading: no other program's commit falls between two statements, and the file is locked
    /// once. It works both inside a transaction and outside one.
    pub fn at_one_moment<T>(&self, read: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        self.sql(|db| {
            db.execute_batch("SAVEPOINT reading")?;
            let result = read(db);
            db.execute_batch("RELEASE reading").and(result)
        })
    }

    /// Whether every page of the file can be read and every index agrees with its table.
    pub fn is_sound(&self) -> bool {
        let verdict = self.sql(|db| {
            db.execute_batch(LARGE_CACHE)?;
            db.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0))
        });
        verdict.is_ok_and(|verdict| verdict == "ok")
    }

    /// Copies the store, as it is at one moment, to an empty file.
    pub fn copy_to(&self, file: &Path) -> Result<()> {
        let copy = Self::connect(file)?;
        let mut copy = copy.connection();
        let copied = copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF").and_then(|()| {
            Backup::new(&self.connection(), &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)
        });
        copied.map_err(|error| explain(file, &error))
    }

    /// Starts a transaction, once no other program is writing.
    pub fn begin(&self) -> Result<()> {
        self.sql(|db| db.execute_batch(&format!("{LARGE_CACHE}; BEGIN IMMEDIATE")))
    }

    pub fn commit(&self) -> Result<()> {
        self.sql(|db| db.execute_batch("COMMIT"))
    }

    /// Ends the open transaction, if a failure has not ended it already.
    pub fn roll_back(&self) {
        let _ = self.connection().execute_batch("ROLLBACK");
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Makes the tables.
pub fn lay_out(db: &Connection) -> Sql<()> {
    let schema = include_str!("schema.sql");
    db.execute_batch(&format!("PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {FORMAT}; {schema}"))
}

/// Changes when another connection commits.
pub fn data_version(db: &Connection) -> Sql<i64> {
    db.pragma_query_value(None, "data_version", |row| row.get(0))
}

fn explain(file: &Path, error: &rusqlite::Error) -> Error {
    let cause = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => IoCause::DiskFull,
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => IoCause::ReadOnly,
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => IoCause::Locked,
        Some(ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory | ErrorCode::TooBig) => IoCause::Other,
        _ => {
            return ProjectError::DamagedProject { file: shown(file), reason: Message::new(Flaw::library(error)) }
                .into();
        }
    };
    sova_model::FileError::Io { file: shown(file), cause, detail: error.to_string() }.into()
}

pub fn unreadable(error: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, Box::new(error))
}

pub fn to_json<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Sql<T> {
    serde_json::from_str(json).map_err(unreadable)
}

/// The name that serde gives an enum's variant, which is how enums are stored.
pub fn to_name<T: Serialize>(variant: &T) -> String {
    to_json(variant).trim_matches('"').to_owned()
}

pub fn from_name<T: DeserializeOwned>(name: &str) -> Sql<T> {
    T::deserialize(name.into_deserializer()).map_err(|error: serde::de::value::Error| unreadable(error))
}
