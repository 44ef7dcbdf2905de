//! Rolling automatic backups of a project's file, and the way back from a damaged one.
//!
//! A backup is taken when a changed project is closed, every ten minutes of work, before a game update, and on opening
//! a project that is newer than its backups. The latest five are kept, and the first of each of the last seven days of
//! work.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde::Serialize;
use sova_games::FileContext;
use specta::Type;

use crate::files::{identity, shown, unlimited};
use crate::store::{self, Store};
use crate::{Error, Machine, Project, ProjectError, Result, write_whole};

const INTERVAL: Duration = Duration::from_secs(600);
const LATEST: usize = 5;
const DAYS: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Backup {
    /// When it was taken, in UTC, as `2027-01-31T18-05-09.123`. This is also its name.
    pub name: String,
}

impl Backup {
    fn file(&self, home: &Path) -> PathBuf {
        home.join(format!("{}.sqlite", self.name))
    }
}

/// The backups of the project in `folder`, latest first.
pub fn backups(machine: &Machine, folder: &Path) -> Vec<Backup> {
    let files = home_of(machine, folder).and_then(|home| fs::read_dir(home).ok()).into_iter().flatten().flatten();
    let name = |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".sqlite")?.to_owned());
    let mut all: Vec<Backup> = files.filter_map(name).map(|name| Backup { name }).collect();
    all.sort_by(|a, b| b.name.cmp(&a.name));
    all
}

/// A damaged file cannot say which project it is, but the machine remembers what was in that folder. Copies of a
/// project have the same id, so each folder has backups of its own.
fn home_of(machine: &Machine, folder: &Path) -> Option<PathBuf> {
    let folder = identity(folder).ok()?;
    let place = format!("{}\0{}", machine.entry(&folder)?.id, folder.display());
    Some(machine.home().join("backups").join(format!("{:016x}", xxhash_rust::xxh3::xxh3_64(place.as_bytes()))))
}

/// Replaces a project's file with the backup called `name`, or else with the latest one that is sound. The file that
/// was there is kept beside it.
pub fn recover(machine: &Machine, folder: &Path, name: Option<&str>) -> Result<Backup> {
    let none = || match name {
        Some(name) => ProjectError::NoSuchBackup { name: name.to_owned() },
        None => ProjectError::NoBackup { folder: shown(folder) },
    };
    let home = home_of(machine, folder).ok_or_else(none)?;
    let sound = |backup: &Backup| Store::open(&backup.file(&home)).is_ok_and(|store| store.is_sound());
    let wanted = backups(machine, folder).into_iter().filter(|backup| name.is_none_or(|name| name == backup.name));
    let backup = wanted.into_iter().find(sound).ok_or_else(none)?;

    let (file, time) = (store::file_in(folder), now());
    let mut source = fs::File::open(backup.file(&home)).in_file(backup.file(&home))?;
    write_whole(&file, |copy| {
        std::io::copy(&mut source, copy).in_file(&file)?;
        // The old file's journal must go with it, or SQLite would play it into the new one.
        for suffix in ["", "-journal"] {
            let old = folder.join(format!("project.sqlite{suffix}"));
            if old.exists() {
                fs::rename(&old, folder.join(format!("replaced-{time}.sqlite{suffix}"))).in_file(&old)?;
            }
        }
        Ok(())
    })?;
    Ok(backup)
}

fn now() -> String {
    Timestamp::now().strftime("%Y-%m-%dT%H-%M-%S%.3f").to_string()
}

impl Project {
    /// Reads the whole file, to find damage in the parts that opening it does not touch.
    pub fn is_sound(&self) -> bool {
        self.store.is_sound()
    }

    /// Why the backup that was due when the project was opened could not be taken.
    pub fn backup_failure(&self) -> Option<&Error> {
        self.backup_failure.as_ref()
    }

    /// Backs up a project that has changed since its latest backup: it was moved or received, its last program was
    /// killed, or that program's backup failed with nobody to tell. A new project has nothing to lose.
    pub(crate) fn catch_up_on_backups(&mut self) {
        if self.records().iter().next().is_none() && self.work().iter().all(|work| work.value().is_none()) {
            return;
        }
        let modified = |file: PathBuf| fs::metadata(file).and_then(|it| it.modified()).ok();
        let latest =
            home_of(&self.machine, self.folder()).zip(backups(&self.machine, self.folder()).into_iter().next());
        if latest.and_then(|(home, backup)| modified(backup.file(&home))) < modified(store::file_in(self.folder())) {
            self.backup_failure = self.back_up().err();
        }
    }

    pub(crate) fn back_up(&mut self) -> Result<()> {
        self.backup_due_since = None;
        let Some(home) = home_of(&self.machine, self.folder()) else { return Ok(()) };
        fs::create_dir_all(&home).in_file(&home)?;
        let folder = unlimited(&home)?;
        let partial = tempfile::NamedTempFile::new_in(&folder).in_file(&home)?;
        self.store.copy_to(partial.path())?;
        // An older backup goes only for one that is on the disk and readable. Syncing waits for the disk, so they overlap.
        let (synced, checked) = std::thread::scope(|scope| {
            let syncing = scope.spawn(|| partial.as_file().sync_all());
            let checked = self.store.check_pages();
            (syncing.join().expect("syncing does not panic"), checked)
        });
        synced.in_file(&home)?;
        checked?;
        partial
            .into_temp_path()
            .persist(Backup { name: now() }.file(&folder))
            .map_err(|failure| failure.error)
            .in_file(&home)?;

        let all = backups(&self.machine, self.folder());
        let days = all.chunk_by(|a, b| a.name.get(..10) == b.name.get(..10));
        let firsts: Vec<&Backup> = days.take(DAYS).filter_map(<[Backup]>::last).collect();
        for old in all.iter().skip(LATEST).filter(|backup| !firsts.contains(backup)) {
            fs::remove_file(old.file(&home)).in_file(old.file(&home))?;
        }
        Ok(())
    }

    /// Called after each write. The edit itself is safe by now, so a failed backup does not fail it.
    pub(crate) fn note_write(&mut self) {
        if self.backup_due_since.get_or_insert_with(Instant::now).elapsed() > INTERVAL {
            let _ = self.back_up();
        }
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        if self.backup_due_since.is_some() {
            let _ = self.back_up();
        }
    }
}
