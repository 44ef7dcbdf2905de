//! An open project: the store's content in memory, kept in step with the file.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use sova_engine::Game;
use sova_games::missing::fragments::Fragments;
use sova_games::{GameKind, Install};
use sova_model::{Facts, FileContext, Key, Line, Records, Result, Skipped, Value};

use crate::backups::Upkeep;
use crate::change::Typing;
use crate::content::{About, Content, Depends};
use crate::files::{identity, shown};
use crate::history::Slot;
use crate::origin::Origin;
use crate::store::{self, Sql, Store, catalog, format1};
use crate::{Machine, ProjectError, Standing, Work, steam};

pub struct Project {
    pub(crate) machine: Machine,
    pub(crate) store: Store,
    pub(crate) content: Content,
    pub(crate) typing: Option<Typing>,
    pub(crate) upkeep: Upkeep,
    /// Whether the open transaction has changed `content`.
    pub(crate) ahead: bool,
    folder: PathBuf,
    /// The store's `data_version` when `content` was read.
    seen: Option<i64>,
}

impl Project {
    /// Opens the project in a folder, or the one whose file `path` is, and puts it on the recent list.
    pub fn open(machine: &Machine, path: &Path) -> Result<Self> {
        let folder = Self::folder_of(path)?;
        let store = Store::open(&store::file_in(&folder))?;
        let mut project = if store.is_format_1()? {
            Self::upgrade(machine, folder, store)?
        } else {
            Self::load(machine, folder, store)?
        };
        // The recent list is a convenience, and a project opens without it.
        let _ = machine.remember(&project.folder, project.id(), machine.game_of(&project.folder, project.id()));
        project.catch_up_on_backups();
        project.join_if_possible();
        Ok(project)
    }

    /// Reads a project that the user is not working in, such as one that lends its memory. Its file is not changed.
    pub fn peek(machine: &Machine, path: &Path) -> Result<Self> {
        let folder = Self::folder_of(path)?;
        let store = Store::open(&store::file_in(&folder))?;
        match store.is_format_1()? {
            true => Self::of_parcel(machine, folder, Store::in_memory()?, store.at_one_moment(format1::read)?),
            false => Self::load(machine, folder, store),
        }
    }

    pub(crate) fn load(machine: &Machine, folder: PathBuf, store: Store) -> Result<Self> {
        let (content, seen) = store.at_one_moment(load)?;
        let mut project = Self::new(machine, folder, store, content);
        project.seen = seen;
        Ok(project)
    }

    pub(crate) fn new(machine: &Machine, folder: PathBuf, store: Store, content: Content) -> Self {
        let (machine, seen) = (machine.clone(), store.sql(store::data_version).ok());
        Self { machine, store, content, typing: None, upkeep: Upkeep::default(), ahead: false, folder, seen }
    }

    /// Goes on with the same content in another file.
    pub(crate) fn attach(&mut self, store: Store) {
        (self.seen, self.store) = (store.sql(store::data_version).ok(), store);
    }

    /// Whether `path` is a project's folder or its file.
    pub fn is_at(path: &Path) -> bool {
        Self::folder_of(path).is_ok()
    }

    pub(crate) fn folder_of(path: &Path) -> Result<PathBuf> {
        let absolute = std::path::absolute(path).in_file(path)?;
        let is_its_file = |parent: &&Path| store::file_in(parent).as_os_str().eq_ignore_ascii_case(&absolute);
        let folder = absolute.parent().filter(is_its_file).unwrap_or(&absolute);
        if !store::file_in(folder).is_file() {
            return Err(ProjectError::NotAProject { folder: shown(path) }.into());
        }
        identity(folder)
    }

    /// Takes in what another program has written to the project, and says whether there was anything.
    pub fn refresh(&mut self) -> Result<bool> {
        let stale = Some(self.store.sql(store::data_version)?) != self.seen;
        if stale {
            self.reload()?;
        }
        Ok(stale)
    }

    fn reload(&mut self) -> Result<()> {
        (self.content, self.seen) = self.store.at_one_moment(load)?;
        Ok(())
    }

    /// Reads back what the open transaction has written.
    pub(crate) fn reload_ahead(&mut self) -> Result<()> {
        self.ahead = true;
        self.reload()
    }

    pub(crate) fn roll_back(&mut self) {
        self.store.roll_back();
        if self.ahead {
            // If the file cannot be read now either, the next write tries again.
            self.seen = None;
            let _ = self.reload();
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn name(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Copies of a project share its id.
    pub fn id(&self) -> &str {
        &self.content.about.id
    }

    pub fn kind(&self) -> GameKind {
        self.content.about.game
    }

    pub fn game(&self) -> &'static dyn Game {
        self.kind().game()
    }

    /// A line's index here is its position, which holds until [`Depends::Catalog`] changes.
    pub fn lines(&self) -> &[Line] {
        &self.content.lines
    }

    /// The work on each of [`Self::lines`].
    pub fn work(&self) -> &[Work] {
        &self.content.work
    }

    pub fn rows(&self) -> impl Iterator<Item = (&Line, &Work)> {
        self.lines().iter().zip(self.work())
    }

    pub fn position(&self, line: &str) -> Result<usize> {
        self.find_position(line).ok_or_else(|| ProjectError::NoSuchLine { line: line.to_owned() }.into())
    }

    pub fn find_position(&self, line: &str) -> Option<usize> {
        self.content.position(line)
    }

    /// Every record but the lines' work.
    pub fn records(&self) -> &Records {
        &self.content.records
    }

    /// Any record's value, a line's work included.
    pub fn value(&self, key: &Key) -> Option<Value> {
        self.value_in(&self.content.slot(key))
    }

    pub(crate) fn value_in(&self, slot: &Slot) -> Option<Value> {
        match slot {
            Slot::Work(at) => self.work()[*at].value(),
            Slot::Other(key) => self.records().value(key).cloned(),
        }
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.content.baseline.origin
    }

    pub fn facts(&self) -> &Facts {
        &self.content.facts
    }

    /// THE MISSING's messages as the older toolkit and Sova 0.1.0 number them. Other games have none.
    pub(crate) fn fragments(&self) -> Result<Fragments<'_>> {
        self.require_whole_messages()?;
        Ok(Fragments::new(self.lines(), self.facts()))
    }

    /// Assets that could not be read. A pack copies them through.
    pub fn skipped(&self) -> &[Skipped] {
        &self.origin().skipped
    }

    pub fn standing(&self) -> Standing {
        self.origin().standing
    }

    /// The one value of type `T` worked out from this project, made on first use and again when it is stale.
    pub fn cached<T: Any + Send + Sync>(&self, depends: Depends, make: impl FnOnce() -> T) -> Arc<T> {
        self.content.cached(depends, make)
    }

    /// The position of each line whose work has changed, in order. It only grows while a cached value lives, so that
    /// value can note the length and later catch up on the rest.
    pub fn edited(&self) -> &[usize] {
        &self.content.edited
    }

    /// This machine's copy of the game: the one last used with the project, or else Steam's.
    pub fn install(&self) -> Result<Install> {
        self.content.about.install(&self.machine, &self.folder)
    }

    /// As [`Self::install`], without reading the project's lines.
    pub fn install_of(machine: &Machine, path: &Path) -> Result<Install> {
        let folder = Self::folder_of(path)?;
        let about: About = Store::open(&store::file_in(&folder))?.sql(|db| catalog::meta(db, "about"))?;
        about.install(machine, &folder)
    }
}

impl About {
    fn install(&self, machine: &Machine, project: &Path) -> Result<Install> {
        let found = match machine.game_of(project, &self.id) {
            Some(folder) => Install::locate(&folder).ok(),
            None => steam::find(self.game),
        };
        let found = found.filter(|install| install.kind == self.game);
        Ok(found.ok_or_else(|| ProjectError::GameNotFound { game: self.game.game().title().into() })?)
    }
}

/// The content, and the `data_version` that it is of.
fn load(db: &Connection) -> Sql<(Content, Option<i64>)> {
    Ok((Content::load(db)?, Some(store::data_version(db)?)))
}
