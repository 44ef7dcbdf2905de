//! The folder in which this machine keeps one project's backups. Copies of a project share its id, so each of the
//! project's folders has its own.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sova_model::{FileContext, Result};
use specta::Type;

use crate::store::file_in;
use crate::store::outlets::Files;
use crate::team::{EXTENSION, Mailbox, number_of};
use crate::{Machine, machine};

const LABEL: &str = "project.json";
/// Holds the folder that the project syncs through.
const TEAM: &str = "team.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Backup {
    pub name: String,
    /// When it was taken, by that day's clock. RFC 3339.
    pub time: String,
    /// Sova 0.1.0 kept whole copies of a project's file. They have no number, and come before all others.
    #[serde(skip)]
    pub(super) number: Option<u64>,
}

/// What a vault says of itself, so that it can be found when its project cannot.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub id: String,
    pub project: PathBuf,
    /// The user has said that the project is gone on purpose.
    #[serde(default)]
    pub dismissed: bool,
}

#[derive(Clone)]
pub struct Vault {
    pub folder: PathBuf,
    pub label: Label,
}

impl Vault {
    pub fn of(machine: &Machine, project: &Path, id: &str) -> Self {
        let place = xxhash_rust::xxh3::xxh3_64(format!("{id}\0{}", project.display()).as_bytes());
        let folder = machine.home().join("backups").join(format!("{place:016x}"));
        Self { folder, label: Label { id: id.to_owned(), project: project.to_owned(), dismissed: false } }
    }

    /// Those whose project is no longer in its folder.
    pub fn orphans(machine: &Machine) -> Vec<Self> {
        let folders = fs::read_dir(machine.home().join("backups")).into_iter().flatten().flatten().map(|it| it.path());
        let mut all: Vec<Self> =
            folders.filter_map(|folder| Some(Self { label: machine::read(&folder.join(LABEL))?, folder })).collect();
        // Those of Sova 0.1.0 have no label.
        let known = machine.known().into_iter().map(|entry| Self::of(machine, &entry.folder, &entry.id));
        all.extend(known.filter(|it| it.folder.is_dir() && !it.folder.join(LABEL).exists()));
        all.retain(|Self { label, .. }| {
            !file_in(&label.project).is_file() || machine.entry(&label.project).is_some_and(|it| it.id != label.id)
        });
        all
    }

    /// Gives its folder.
    pub fn make(&self) -> Result<PathBuf> {
        fs::create_dir_all(&self.folder).in_file(&self.folder)?;
        if machine::read(&self.folder.join(LABEL)).as_ref() != Some(&self.label) {
            // What a program left that was killed while it wrote the label.
            let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
            files
                .filter(|it| it.file_name().to_string_lossy().starts_with(".sova-"))
                .for_each(|it| _ = fs::remove_file(it.path()));
            machine::write(&self.folder.join(LABEL), &self.label)?;
        }
        Ok(self.folder.clone())
    }

    pub fn team(&self) -> Option<PathBuf> {
        machine::read(&self.folder.join(TEAM))?
    }

    pub fn set_team(&self, team: Option<&Path>) -> Result<()> {
        if self.team().as_deref() == team { Ok(()) } else { machine::write(&self.make()?.join(TEAM), &team) }
    }

    pub fn dismiss(&self) -> Result<()> {
        machine::write(&self.folder.join(LABEL), &Label { dismissed: true, ..self.label.clone() })
    }

    /// Takes over the vault that a project had before it was moved: the one whose backups it has `taken` all of.
    pub fn follow_move(&self, machine: &Machine, taken: &Files) {
        if self.folder.exists() {
            return;
        }
        let is_taken =
            |it: &Self| Mailbox::list(&it.folder).is_ok_and(|(all, _)| all.keys().all(|it| taken.contains_key(it)));
        if let Some(old) = Self::orphans(machine).into_iter().find(|it| it.label.id == self.label.id && is_taken(it)) {
            // If this fails, the project starts a new vault and the old one is still offered.
            let _ = fs::rename(&old.folder, &self.folder).map(|()| self.make());
        }
    }

    /// Latest first.
    pub fn backups(&self) -> Vec<Backup> {
        let backup = |file: fs::DirEntry| {
            let file = file.file_name().into_string().ok()?;
            let (name, number) = match file.rsplit_once('.')? {
                (name, EXTENSION) => (name, Some(number_of(name))),
                (name, "sqlite") => (name, None),
                _ => return None,
            };
            let time = name.split('_').nth(usize::from(number.is_some()))?.get(..19)?;
            let time = jiff::civil::DateTime::strptime("%Y-%m-%dT%H-%M-%S", time).ok()?;
            Some(Backup { name: name.to_owned(), time: format!("{time}Z"), number })
        };
        let mut all: Vec<Backup> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(backup).collect();
        all.sort_by(|a, b| (b.number, &b.name).cmp(&(a.number, &a.name)));
        all
    }
}
