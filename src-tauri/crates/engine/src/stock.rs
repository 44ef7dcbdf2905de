//! A read-only view of a game's stock files, wherever the installer keeps them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use sova_model::{Error, FileContext, Limit, Result};
use sova_unity::{Container, MAX_FILE_SIZE, SerializedFile};

/// Each open container holds a file descriptor and some unpacked blocks, and a game may have thousands.
const MAX_OPEN: usize = 64;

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
    unity_files: OnceLock<Result<Vec<String>>>,
    bundle_of_entry: OnceLock<HashMap<String, String>>,
}

impl Stock {
    /// `backed_up` names the files to read from their `.bak`.
    pub fn new(folder: &Path, backed_up: BTreeSet<String>) -> Self {
        let backups = backed_up.into_iter().map(|file| (file.clone(), file + ".bak")).collect();
        let (used, containers, unity_files, bundle_of_entry) = Default::default();
        Self { folder: folder.to_owned(), backups, used, containers, unity_files, bundle_of_entry }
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
        if containers.len() >= MAX_OPEN {
            containers.retain(|_, open| Arc::strong_count(open) > 1);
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

    /// `*.assets`, `levelN` and the bundles at any depth, with `level2` before `level10`.
    pub fn unity_files(&self) -> Result<&[String]> {
        let find = || {
            let mut files = Vec::new();
            find_unity_files(&self.folder, "", &mut files)?;
            files.sort_by_cached_key(|name| (name.replace(|c: char| c.is_ascii_digit(), ""), name.len(), name.clone()));
            Ok(files)
        };
        self.unity_files.get_or_init(find).as_deref().map_err(Error::clone)
    }

    /// The bundle that has an entry of this name, in any case. The first call opens every bundle.
    pub fn bundle_with(&self, entry: &str) -> Option<&str> {
        let index = || {
            let mut bundles = HashMap::new();
            for file in self.unity_files().unwrap_or_default().iter().rev().filter(|file| !is_loose(file)) {
                let Ok(container) = self.container(file) else { continue };
                bundles.extend(container.entries().iter().map(|entry| (entry.to_lowercase(), file.clone())));
            }
            bundles
        };
        self.bundle_of_entry.get_or_init(index).get(&entry.to_lowercase()).map(String::as_str)
    }
}

fn is_loose(file: &str) -> bool {
    let is_level = file.strip_prefix("level").is_some_and(|number| number.parse::<u32>().is_ok());
    is_level || (file.ends_with(".assets") && !file.contains('/'))
}

/// Bundles have any name, so each file's first bytes tell. Backups and the installer's own files are no part of a game.
fn find_unity_files(folder: &Path, prefix: &str, found: &mut Vec<String>) -> Result<()> {
    let is_bundle = |path: &Path| {
        let mut head = [0; 8];
        File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok() && head == *b"UnityFS\0"
    };
    for entry in fs::read_dir(folder).in_file(folder)?.flatten() {
        let (path, Ok(name)) = (entry.path(), entry.file_name().into_string()) else { continue };
        if name.starts_with("sova-") || name.split('.').skip(1).any(|extension| extension == "bak") {
            continue;
        }
        let name = format!("{prefix}{name}");
        if entry.file_type().is_ok_and(|it| it.is_dir()) {
            find_unity_files(&path, &format!("{name}/"), found)?;
        } else if path.is_file() && (is_loose(&name) || is_bundle(&path)) {
            found.push(name);
        }
    }
    Ok(())
}

fn read_limited(path: &Path) -> Result<Vec<u8>> {
    if fs::metadata(path).in_file(path)?.len() > MAX_FILE_SIZE {
        return Err(Error::too_large(path, Limit::File));
    }
    fs::read(path).in_file(path)
}
