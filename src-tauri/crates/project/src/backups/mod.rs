//! Automatic backups, and the way back from a damaged or lost project.
//!
//! A backup is a parcel of the work done since the one before, numbered in order. One is written when a changed project
//! is closed, every ten minutes of work, and on opening a project that has work which its backups lack. Together they
//! hold the history once, so none is ever removed. Opening also takes in any backup that the project lacks.

mod recover;
mod vault;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use sova_model::files::unlimited;
use sova_model::{Error, FileContext, Result};
use vault::Vault;

use crate::content::About;
use crate::store::outlets::Outlet;
use crate::store::{Store, catalog, revisions};
use crate::{Machine, Project, team};

pub use recover::go_back;
pub use recover::{Lost, Recovered, dismiss_lost, lost, recover, recover_lost};
pub use vault::Backup;

const INTERVAL: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(crate) struct Upkeep {
    /// When the first edit that no backup holds was made.
    due_since: Option<Instant>,
    failure: Option<Error>,
    regained: u32,
}

/// Copies a project's file, which is about to be rewritten in a newer format, among its backups.
pub(crate) fn keep_whole(machine: &Machine, folder: &Path, store: &Store) -> Result<()> {
    let about: About = store.sql(|db| catalog::meta(db, "about"))?;
    let home = unlimited(&Vault::of(machine, folder, &about.id).make()?)?;
    let (partial, time) = (home.join(".sova-whole.tmp"), jiff::Timestamp::now().strftime("%Y-%m-%dT%H-%M-%S%.3f"));
    let file = fs::File::create(&partial).in_file(&partial)?;
    store.copy_to(&partial)?;
    file.sync_all().in_file(&partial)?;
    drop(file);
    fs::rename(&partial, home.join(format!("{time}.sqlite"))).in_file(&partial)
}

/// Reads the whole file, to find damage in the parts that opening it does not touch.
pub fn is_sound(project: &Project) -> bool {
    project.store.is_sound()
}

/// Latest first.
pub fn list(project: &Project) -> Vec<Backup> {
    vault(project).backups()
}

/// Why the latest backup that was due could not be taken.
pub fn backup_failure(project: &Project) -> Option<&Error> {
    project.upkeep.failure.as_ref()
}

/// How many records got newer work from the backups when the project was opened, because its file had been replaced
/// by an older one.
pub fn regained(project: &Project) -> u32 {
    project.upkeep.regained
}

pub(crate) fn vault(project: &Project) -> Vault {
    Vault::of(&project.machine, project.folder(), project.id())
}

pub(crate) fn catch_up_on_backups(project: &mut Project) {
    if let Ok(taken) = project.store.sql(|db| Outlet::Backups.files(db)) {
        vault(project).follow_move(&project.machine, &taken);
    }
    back_up(project);
}

/// The edits themselves are safe by now, so a failed backup fails nothing.
pub(crate) fn back_up(project: &mut Project) {
    project.upkeep.due_since = None;
    project.upkeep.failure = trade_with_backups(project).err();
    project.upkeep.due_since = None;
}

fn trade_with_backups(project: &mut Project) -> Result<()> {
    let vault = vault(project);
    // A new project has nothing to lose.
    if project.store.sql(revisions::last_seq)? == 0 && vault.backups().is_empty() {
        return Ok(());
    }
    let mail = team::mailbox(project, Outlet::Backups, &vault.make()?)?.read()?;
    project.upkeep.regained += team::trade(project, &mail)?.touched.len() as u32;
    Ok(())
}

/// Called after each transaction.
pub(crate) fn note_write(project: &mut Project) {
    if project.ahead && project.upkeep.due_since.get_or_insert_with(Instant::now).elapsed() > INTERVAL {
        back_up(project);
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        if self.upkeep.due_since.is_some() && !std::thread::panicking() {
            back_up(self);
        }
    }
}
