//! Looking at many files at once, and remembering what was seen so that a second look reads only those that changed.

use std::collections::HashMap;
use std::fs;
use std::hash::Hash;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sova_model::{Result, Stage};

use crate::Stock;

/// A hash that is the same in every run.
pub fn digest(value: &impl Hash) -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.digest()
}

/// As in Git, a file with the same size and time is taken to be the same.
pub(crate) fn stamp(path: &Path) -> u64 {
    digest(&fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok())))
}

/// What was seen in some files.
pub struct Seen<T> {
    /// One for each file.
    pub all: Vec<Result<T>>,
    keys: Vec<u64>,
    /// Where it is remembered, if any of it is new.
    notes: Option<PathBuf>,
}

impl<T: Serialize> Seen<T> {
    /// Remembers it. Without the notes, the next look is only slower.
    pub fn note(&self) {
        let kept = self.keys.iter().zip(&self.all).filter_map(|(key, seen)| Some((key, seen.as_ref().ok()?)));
        let _ = self.notes.as_ref().map(|path| save(path, &kept.collect::<HashMap<_, _>>()));
    }

    pub fn noted(self) -> Vec<Result<T>> {
        self.note();
        self.all
    }
}

impl Stock {
    /// What `look` sees in each file, on all cores. Once noted, it holds under `topic` for as long as the file and its
    /// `salt`, which stands for whatever else `look` depends on, stay the same. Only a cancelled task fails the whole.
    pub fn remembered<T: Serialize + DeserializeOwned + Send>(
        &self,
        topic: &str,
        files: &[&str],
        salt: impl Fn(&str) -> u64 + Sync,
        look: impl Fn(&str) -> Result<T> + Sync,
    ) -> Result<Seen<T>> {
        // Another build of Sova may see more, or see it differently.
        static PROGRAM: OnceLock<u64> = OnceLock::new();
        let program = *PROGRAM.get_or_init(|| std::env::current_exe().map_or(0, |path| stamp(&path)));

        let notes = self.memory().map(|folder| folder.join(topic).with_extension("json"));
        let stored = notes.as_ref().and_then(|path| serde_json::from_slice(&fs::read(path).ok()?).ok());
        let mut stored: HashMap<u64, T> = stored.unwrap_or_default();
        let key = |file: &&str| digest(&(program, file, stamp(&self.unwatched_path(file)), salt(file)));
        let keys: Vec<u64> = if notes.is_some() { files.par_iter().map(key).collect() } else { vec![0; files.len()] };
        let known: Vec<Option<T>> = keys.iter().map(|key| stored.remove(key)).collect();
        let (total, done) = (known.iter().filter(|it| it.is_none()).count(), AtomicUsize::new(0));

        let see = |(file, known): (&&str, Option<T>)| match known {
            Some(known) => Ok(Ok(known)),
            None => {
                self.task().step(Stage::Reading, file, done.fetch_add(1, Ordering::Relaxed), total).map(|()| look(file))
            }
        };
        // One file a job, as a few files hold most of a game.
        let all = files.par_iter().zip(known).with_max_len(1).map(see).collect::<Result<_>>()?;
        Ok(Seen { all, keys, notes: notes.filter(|_| total > 0) })
    }
}

fn save(path: &Path, notes: &impl Serialize) -> std::io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let file = tempfile::NamedTempFile::new_in(folder)?;
    let mut out = BufWriter::with_capacity(64 << 10, file.as_file());
    serde_json::to_writer(&mut out, notes)?;
    out.flush()?;
    drop(out);
    Ok(file.persist(path).map(drop)?)
}

/// A value that is worked out once, on all cores, whichever part asks first.
pub(crate) fn once<T: Send + Sync>(cell: &OnceLock<T>, make: impl FnOnce() -> T + Send) -> &T {
    cell.get_or_init(|| apart(make))
}

/// Does parallel work while a lock is held.
///
/// A thread of the shared pool that waits for its jobs takes on others, which may ask for that very lock. So the
/// work has a pool of its own.
pub fn apart<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let run = || match rayon::ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    };
    std::thread::scope(|scope| scope.spawn(run).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
