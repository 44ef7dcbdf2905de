//! A read-only view of a game's stock files, wherever the installer keeps them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use sova_model::{Error, FileContext, Limit, Result, Task};
use sova_unity::{Container, MAX_FILE_SIZE, SerializedFile};

use crate::Install;
use crate::index::{Folders, Index};
use crate::layouts::Layouts;

/// Each open container holds a file descriptor and some unpacked blocks, and a game may have thousands.
const MAX_OPEN: usize = 64;
/// An LZMA bundle is unpacked whole, so the open bundles' sizes are bounded too.
const MAX_OPEN_BYTES: u64 = 96 << 20;

/// Where the stock file is kept while `live` holds a translation.
pub fn backup_of(live: &Path) -> PathBuf {
    live.with_added_extension("bak")
}

/// Files are named relative to the game's data folder, with `/`.
pub struct Stock {
    folders: Folders,
    /// The files that are read from a backup, with that backup's name.
    backups: BTreeMap<String, String>,
    source_language: Option<String>,
    memory: Option<PathBuf>,
    used: Mutex<BTreeSet<String>>,
    /// Each with its weight, the one last used first.
    containers: Mutex<VecDeque<(String, Arc<Container>, u64)>>,
    task: OnceLock<Task>,
    layouts: OnceLock<Layouts>,
    pub(crate) index: OnceLock<Result<Arc<Index>>>,
}

impl Stock {
    /// The files in a data folder. `backed_up` names those to read from their `.bak`.
    pub fn new(folder: &Path, backed_up: BTreeSet<String>) -> Self {
        let folders = Folders { root: folder.to_owned(), data: folder.to_owned() };
        let backups = backed_up.into_iter().map(|file| (file.clone(), file + ".bak")).collect();
        let (source_language, memory, used, containers, task, layouts, index) = Default::default();
        Self { folders, backups, source_language, memory, used, containers, task, layouts, index }
    }

    pub fn of(install: &Install, backed_up: BTreeSet<String>) -> Self {
        let (source_language, memory) = (install.source_language.clone(), install.memory.clone());
        Self { folders: install.folders(), source_language, memory, ..Self::new(&install.data, backed_up) }
    }

    /// A game as it is now, with whatever translation is in it.
    pub fn live(install: &Install) -> Self {
        Self { folders: install.folders(), ..Self::new(&install.data, BTreeSet::new()) }
    }

    /// Reads these files too from a backup, which is named beside each.
    #[must_use]
    pub fn with_backups(mut self, backups: BTreeMap<String, String>) -> Self {
        self.memory.take_if(|_| !backups.is_empty());
        self.backups.extend(backups);
        self
    }

    /// Has long work on these files report to a task, and stop when it is cancelled.
    pub fn report_to(&self, task: &Task) {
        self.task.get_or_init(|| task.clone());
    }

    pub fn task(&self) -> Task {
        self.task.get().cloned().unwrap_or_default()
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub(crate) fn source_language(&self) -> Option<&str> {
        self.source_language.as_deref()
    }

    pub(crate) fn memory(&self) -> Option<&Path> {
        self.memory.as_deref()
    }

    pub fn layouts(&self) -> &Layouts {
        self.layouts.get_or_init(|| Layouts::new(Some(&self.folders.data.join("Managed"))))
    }

    /// The path of a stock file. Asking for it makes the file one that [`Self::used`] lists.
    pub fn path(&self, file: &str) -> PathBuf {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).insert(file.to_owned());
        self.unwatched_path(file)
    }

    pub fn unwatched_path(&self, file: &str) -> PathBuf {
        self.folders.data.join(self.backups.get(file).map_or(file, String::as_str))
    }

    /// The files read so far. A project remembers their fingerprints, to notice when the game changes.
    pub fn used(&self) -> BTreeSet<String> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn exists(&self, file: &str) -> bool {
        self.folders.data.join(file).is_file()
    }

    pub fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        read_limited(&self.path(file))
    }

    /// A file that Sova only looks at, so that a change to it stops no pack.
    pub fn reference_bytes(&self, file: &str) -> Result<Vec<u8>> {
        read_limited(&self.unwatched_path(file))
    }

    /// A loose Unity file or a bundle, opened once however many parts ask for it.
    pub fn container(&self, file: &str) -> Result<Arc<Container>> {
        self.path(file);
        self.open(file)
    }

    /// As [`Self::container`], without making it one that [`Self::used`] lists.
    pub fn open(&self, file: &str) -> Result<Arc<Container>> {
        let lock = || self.containers.lock().unwrap_or_else(PoisonError::into_inner);
        let mut open = lock();
        if let Some(found) = open.iter().position(|it| it.0 == file).and_then(|at| open.remove(at)) {
            open.push_front(found);
            return Ok(open[0].1.clone());
        }
        drop(open);
        let path = self.unwatched_path(file);
        let container = Arc::new(Container::open(&path).in_file(&path)?);
        let weight = if container.entries() == [""] { 0 } else { fs::metadata(&path).in_file(&path)?.len() };
        let (mut open, mut total) = (lock(), 0);
        open.push_front((file.to_owned(), container.clone(), weight));
        let fits = |it: &&(String, Arc<Container>, u64)| {
            total += it.2;
            total <= MAX_OPEN_BYTES
        };
        let kept = open.iter().take(MAX_OPEN).take_while(fits).count().max(2).min(open.len());
        let closed = open.split_off(kept);
        drop(open);
        drop(closed);
        Ok(container)
    }

    /// An asset file, loose or in a bundle, opened as by [`Self::open`].
    pub fn entry(&self, file: &str, name: &str) -> Result<Arc<SerializedFile>> {
        self.open(file)?.assets(name).in_file(self.unwatched_path(file))
    }

    /// A loose Unity file.
    pub fn assets(&self, file: &str) -> Result<Arc<SerializedFile>> {
        self.container(file)?.assets("").in_file(self.path(file))
    }

    /// The names of the files in a folder under the data folder ("" for itself), sorted.
    pub fn list(&self, folder: &str) -> Result<Vec<String>> {
        let path = self.folders.data.join(folder);
        let entries = fs::read_dir(&path).in_file(&path)?.flatten().filter(|entry| entry.path().is_file());
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        Ok(names)
    }
}

fn read_limited(path: &Path) -> Result<Vec<u8>> {
    if fs::metadata(path).in_file(path)?.len() > MAX_FILE_SIZE {
        return Err(Error::too_large(path, Limit::File));
    }
    fs::read(path).in_file(path)
}
