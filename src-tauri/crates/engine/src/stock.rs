//! A read-only view of a game's stock files, wherever the installer keeps them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use sova_model::{Error, FileContext, Result};
use sova_unity::{Container, MAX_FILE_SIZE, SerializedFile};

/// Where the stock file is kept while `live` holds a translation.
pub fn backup_of(live: &Path) -> PathBuf {
    live.with_added_extension("bak")
}

/// Files are named relative to the game's data folder, with `/`.
pub struct Stock {
    folder: PathBuf,
    /// The files that are read from a backup, with that backup's name.
    backups: BTreeMap<String, String>,
    used: Mutex<BTreeSet<String>>,
    containers: Mutex<BTreeMap<String, Arc<Container>>>,
}

impl Stock {
    /// `backed_up` names the files to read from their `.bak`.
    pub fn new(folder: &Path, backed_up: BTreeSet<String>) -> Self {
        let backups = backed_up.into_iter().map(|file| (file.clone(), file + ".bak")).collect();
        Self { folder: folder.to_owned(), backups, used: Mutex::default(), containers: Mutex::default() }
    }

    /// Reads these files too from a backup, which is named beside each.
    #[must_use]
    pub fn with_backups(mut self, backups: BTreeMap<String, String>) -> Self {
        self.backups.extend(backups);
        self
    }

    /// The path of a stock file. Asking for it makes the file one that [`Self::used`] lists.
    pub fn path(&self, file: &str) -> PathBuf {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).insert(file.to_owned());
        self.folder.join(self.backups.get(file).map_or(file, String::as_str))
    }

    /// The files read so far. A project remembers their fingerprints, to notice when the game changes.
    pub fn used(&self) -> BTreeSet<String> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn exists(&self, file: &str) -> bool {
        self.folder.join(file).is_file()
    }

    pub fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        read_limited(&self.path(file))
    }

    /// A file that Sova only shows and never writes, so that a change to it stops no pack.
    pub fn reference_bytes(&self, file: &str) -> Result<Vec<u8>> {
        read_limited(&self.folder.join(file))
    }

    /// A loose Unity file or a bundle, opened once however many parts ask for it.
    pub fn container(&self, file: &str) -> Result<Arc<Container>> {
        let mut containers = self.containers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(open) = containers.get(file) {
            return Ok(open.clone());
        }
        let path = self.path(file);
        let open = Arc::new(Container::open(&path).in_file(&path)?);
        containers.insert(file.to_owned(), open.clone());
        Ok(open)
    }

    /// A loose Unity file.
    pub fn assets(&self, file: &str) -> Result<Arc<SerializedFile>> {
        self.container(file)?.assets("").in_file(self.path(file))
    }

    /// The names of the files in a folder under the data folder ("" for itself), sorted.
    pub fn list(&self, folder: &str) -> Result<Vec<String>> {
        let path = self.folder.join(folder);
        let entries = fs::read_dir(&path).in_file(&path)?.flatten().filter(|entry| entry.path().is_file());
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        Ok(names)
    }
}

fn read_limited(path: &Path) -> Result<Vec<u8>> {
    if fs::metadata(path).in_file(path)?.len() > MAX_FILE_SIZE {
        return Err(Error::too_large(path, "4 GiB"));
    }
    fs::read(path).in_file(path)
}
