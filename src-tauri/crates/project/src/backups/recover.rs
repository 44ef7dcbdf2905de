//! Making a project again from its backups, and going back to one of them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use sova_model::files::{identity, shown};
use sova_model::{Catalog, FileContext, Origin, Result};
use specta::Type;

use super::{Backup, Vault};
use crate::baseline::Baseline;
use crate::change::{Edit, Edits};
use crate::history::Slot;
use crate::store::blobs::{self, Blobs};
use crate::store::outlets::Outlet;
use crate::store::{self, Store, changes, format1};
use crate::team::{Letter, Mail, Mailbox, PassedFile, PassedWhy, number_of};
use crate::{Change, ChangeKind, Machine, Project, ProjectError, builds};

/// A project that has backups on this machine, and is no longer where it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Lost {
    pub folder: PathBuf,
    pub name: String,
    pub latest: Backup,
    /// What [`recover_lost`] takes.
    pub backups: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Recovered {
    /// The latest backup that was read.
    #[serde(flatten)]
    pub backup: Backup,
    pub folder: PathBuf,
    /// Backups that could not be read. Work that only they held is not back.
    pub passed: Vec<PassedFile>,
}

/// Latest first, without those that the user has dismissed or taken off the recent list.
pub fn lost(machine: &Machine) -> Vec<Lost> {
    let lost = |vault: Vault| {
        let (latest, folder) = (vault.backups().into_iter().next()?, vault.label.project);
        let name = folder.file_name()?.to_string_lossy().into_owned();
        machine.entry(&folder).is_none_or(|it| !it.hidden).then_some(Lost {
            folder,
            name,
            latest,
            backups: vault.folder,
        })
    };
    let mut all: Vec<Lost> =
        Vault::orphans(machine).into_iter().filter(|it| !it.label.dismissed).filter_map(lost).collect();
    all.sort_by(|a, b| b.latest.time.cmp(&a.latest.time));
    all
}

/// Stops listing a lost project. Its backups stay, and [`recover`] still finds them.
pub fn dismiss_lost(machine: &Machine, backups: &Path) -> Result<()> {
    Vault::orphans(machine).iter().filter(|it| it.folder == backups).try_for_each(Vault::dismiss)
}

/// Makes a lost project again: where it was if that folder is free and can be made, or else among the user's projects.
pub fn recover_lost(machine: &Machine, backups: &Path, reread: Reread) -> Result<Recovered> {
    let vault = Vault::orphans(machine).into_iter().find(|it| it.folder == backups);
    let vault = vault.ok_or_else(|| ProjectError::NoBackup { folder: shown(backups) })?;
    let old = &vault.label.project;
    match !store::file_in(old).exists() && fs::create_dir_all(old).is_ok() {
        true => rebuild(machine, &vault, old, reread),
        false => rebuild(
            machine,
            &vault,
            &machine.unused_folder(&old.file_name().unwrap_or_default().to_string_lossy()),
            reread,
        ),
    }
}

/// Makes the project in `folder` again from all its backups. A file that is there is kept beside the new one. `from` is
/// the folder that the project was in when it was last opened, for when that cannot be told.
pub fn recover(machine: &Machine, folder: &Path, from: Option<&Path>, reread: Reread) -> Result<Recovered> {
    rebuild(machine, &vault_of(machine, &identity(from.unwrap_or(folder))?)?, folder, reread)
}

/// A damaged file may not say which project it is. The machine remembers what was in that folder; and a project that was
/// moved has left its backups behind, under its id and its name.
fn vault_of(machine: &Machine, folder: &Path) -> Result<Vault> {
    let has_backups = |vault: &Vault| !vault.backups().is_empty();
    if let Some(own) = machine.entry(folder).map(|it| Vault::of(machine, folder, &it.id)).filter(has_backups) {
        return Ok(own);
    }
    let (mut orphans, damaged) = (Vault::orphans(machine), fs::read(store::file_in(folder)).ok());
    orphans.retain(has_backups);
    let is_named =
        |it: &Vault| memchr::memmem::find(damaged.as_deref().unwrap_or_default(), it.label.id.as_bytes()).is_some();
    let alike = |it: &Vault| it.label.project.file_name() == folder.file_name();
    let clues: [&dyn Fn(&Vault) -> bool; 2] = [&is_named, &alike];
    let mut told = damaged.is_some();
    for clue in clues {
        if orphans.iter().any(clue) {
            orphans.retain(clue);
            told = true;
        }
    }
    match &orphans[..] {
        [] => Err(ProjectError::NoBackup { folder: shown(folder) }.into()),
        [only] if told => Ok(only.clone()),
        all => {
            Err(ProjectError::WhichBackups { folders: all.iter().map(|it| shown(&it.label.project)).collect() }.into())
        }
    }
}

/// The backups up to one, or all. A whole copy is read only if it is the one, or where the parcels are not enough.
fn read(vault: &Vault, until: Option<&Backup>) -> Result<Mail> {
    let mut mail = Mailbox::fresh(Outlet::Backups, &vault.folder).read()?;
    mail.passed.retain(|it| it.why != PassedWhy::Foreign);
    mail.letters.retain(|it| until.is_none_or(|until| Some(number_of(&it.name)) <= until.number));
    if mail.letters.is_empty() || !mail.passed.is_empty() {
        let whole = |backup: Backup| {
            let name = format!("{}.sqlite", backup.name);
            let store = Store::open(&vault.folder.join(&name)).ok().filter(Store::is_sound)?;
            Some(Letter { name, stamp: String::new(), parcel: store.at_one_moment(format1::read).ok()? })
        };
        let is_wanted =
            |it: &Backup| it.number.is_none() && until.is_none_or(|until| until.number.is_some() || until == it);
        mail.letters.splice(..0, vault.backups().into_iter().filter(is_wanted).find_map(whole));
    }
    Ok(mail)
}

/// Reads the game in a folder. Only the first backup has the game's lines, and if that is the damaged one, the game gives
/// them again.
pub type Reread = fn(&Machine, &Path) -> Option<(Origin, Catalog)>;

fn rebuild(machine: &Machine, vault: &Vault, folder: &Path, reread: Reread) -> Result<Recovered> {
    let none = || ProjectError::NoBackup { folder: shown(folder) };
    let mail = read(vault, None)?;
    let latest =
        mail.letters.last().and_then(|it| vault.backups().into_iter().find(|backup| it.name.starts_with(&backup.name)));
    let backup = latest.ok_or_else(none)?;
    let game = machine.game_of(&vault.label.project, &vault.label.id).filter(|_| !mail.passed.is_empty());
    let read = game.and_then(|game| reread(machine, &game));
    let spare = read.map(|(origin, catalog)| Baseline::of(origin, &catalog, false).2).unwrap_or_default();
    let make = |folder, store| {
        let baselines = mail.letters.iter().rev().map(|it| &it.parcel.baseline);
        Ok(crate::team::of_mail(machine, (folder, store), &mail, spare, baselines)?.ok_or_else(none)?)
    };
    let make_room = |project: &Project| {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%dT%H-%M-%S%.3f").to_string();
        // The old file's journal must go with it, or SQLite would play it into the new one.
        for suffix in ["", "-journal"] {
            let old = folder.join(format!("project.sqlite{suffix}"));
            if old.exists() {
                fs::rename(&old, folder.join(format!("replaced-{time}.sqlite{suffix}"))).in_file(&old)?;
            }
        }
        machine.remember(project.folder(), project.id(), machine.game_of(&vault.label.project, project.id()))
    };
    let folder = Project::establish(folder, make, make_room)?.folder().to_owned();
    Ok(Recovered { backup, folder, passed: mail.passed })
}

/// Gives every record the value that it had at a backup, on that backup's build of the game. It is an edit like any
/// other: one step of undo, which leaves all later work in the history.
pub fn go_back(project: &mut Project, name: &str) -> Result<Option<Change>> {
    let none = || ProjectError::NoSuchBackup { name: name.to_owned() };
    let backup = super::list(project).into_iter().find(|it| it.name == name).ok_or_else(none)?;
    let mail = read(&super::vault(project), Some(&backup))?;
    let last = mail.letters.last().filter(|it| it.name.starts_with(name)).ok_or_else(none)?;
    let place = (project.folder().to_owned(), Store::in_memory()?);
    let mut then =
        crate::team::of_mail(&project.machine, place, &mail, Blobs::new(), [&last.parcel.baseline].into_iter())?
            .ok_or_else(none)?;

    builds::keeping_to_the_game(project, |project| {
        let (own, theirs) = (project.content.baseline.clone(), then.content.baseline.clone());
        let moves = !theirs.fragments && theirs.origin.files != own.origin.files;
        let (from, to, baseline) = if moves { (&then, &*project, &theirs) } else { (&*project, &then, &own) };
        let stock = from.store.sql(|db| blobs::get_all(db, baseline.needs()))?;
        to.store.sql(|db| blobs::add(db, stock.values()))?;
        if moves { project.move_to(theirs) } else { then.move_to(own.clone()) }?;

        let keys = project.records().iter().chain(then.records().iter()).map(|(key, _)| Slot::Other(key.clone()));
        let back = |slot: Slot| {
            let like = then.content.shown(&slot).map(|head| head.revision.clone());
            (slot.clone(), Edit { value: then.value_in(&slot), seen: None, like })
        };
        let mut edits: Edits = (0..project.lines().len()).map(Slot::Work).chain(keys).map(back).collect();
        project.drop_idle(&mut edits);
        if edits.is_empty() && !moves {
            return Ok(None);
        }
        let change = project.store.sql(|db| changes::add(db, ChangeKind::Restore, moves.then_some(&own)))?;
        let touched = project.record(Some(change), edits)?;
        Ok(Some(project.describe(change, ChangeKind::Restore, &touched)))
    })
}
