//! An open project: the store's content in memory, kept in step with the file.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use sova_model::files::{identity, shown};
use sova_model::{
    Facts, FileContext, Fragments, Key, Line, Origin, Records, Result, Rules, Skipped, Snapshot, Standing, Value, Work,
};

use crate::backups::{self, Upkeep};
use crate::change::Typing;
use crate::content::{About, Content};
use crate::history::{Revision, Slot};
use crate::store::{self, Sql, Store, catalog, format1};
use crate::{Machine, ProjectError};

pub struct Project {
    pub(crate) machine: Machine,
    game: &'static dyn Rules,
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
        backups::catch_up_on_backups(&mut project);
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
        let mut project = Self::new(machine, folder, store, content)?;
        project.seen = seen;
        Ok(project)
    }

    pub(crate) fn new(machine: &Machine, folder: PathBuf, store: Store, content: Content) -> Result<Self> {
        let game = machine.game_named(&content.about.game)?;
        let (machine, seen) = (machine.clone(), store.sql(store::data_version).ok());
        Ok(Self { machine, game, store, content, typing: None, upkeep: Upkeep::default(), ahead: false, folder, seen })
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

    pub fn game(&self) -> &'static dyn Rules {
        self.game
    }

    /// The game's.
    pub fn title(&self) -> &str {
        self.origin().title.as_deref().unwrap_or(self.game.title())
    }

    /// The language that is translated from, such as `en`.
    pub fn source_language(&self) -> &str {
        self.origin().language.as_deref().unwrap_or("en")
    }

    /// A line's index here is its position, which holds until the project follows another build.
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

    pub fn origin(&self) -> &Origin {
        &self.content.baseline.origin
    }

    pub fn facts(&self) -> &Facts {
        &self.content.facts
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let Content { lines, work, records, facts, positions, .. } = &self.content;
        Snapshot { lines, work, records, facts, positions }
    }

    /// The revision that the work on a line comes from.
    pub fn shown(&self, position: usize) -> Option<&Revision> {
        self.content.shown(&Slot::Work(position)).map(|head| &*head.revision)
    }

    /// Every revision that no other has seen.
    pub fn heads(&self) -> impl Iterator<Item = &Revision> {
        self.content.heads.0.values().map(|head| &*head.revision)
    }

    pub fn lines_in_conflict(&self) -> impl Iterator<Item = usize> {
        self.content.conflicts.iter().filter_map(|slot| self.content.line_of(slot))
    }

    /// Whether the lines are still the [fragments](Fragments) that Sova 0.1.0 read. An update joins them.
    pub fn is_in_fragments(&self) -> bool {
        self.content.baseline.fragments
    }

    pub fn require_whole_messages(&self) -> Result<()> {
        if self.is_in_fragments() { Err(ProjectError::InFragments.into()) } else { Ok(()) }
    }

    pub(crate) fn fragments(&self) -> Result<Fragments<'_>> {
        self.require_whole_messages().map(|()| self.game.fragments(self.lines(), self.facts()))
    }

    /// Assets that could not be read. A pack copies them through.
    pub fn skipped(&self) -> &[Skipped] {
        &self.origin().skipped
    }

    pub fn standing(&self) -> Standing {
        self.origin().standing
    }

    /// The game's folder that was last used with the project on this machine.
    pub fn game_folder(&self) -> Option<PathBuf> {
        self.machine.game_of(&self.folder, self.id())
    }

    /// As [`Self::game`] and [`Self::game_folder`], without reading the project's lines.
    pub fn game_of(machine: &Machine, path: &Path) -> Result<(&'static dyn Rules, Option<PathBuf>)> {
        let folder = Self::folder_of(path)?;
        let about: About = Store::open(&store::file_in(&folder))?.sql(|db| catalog::meta(db, "about"))?;
        Ok((machine.game_named(&about.game)?, machine.game_of(&folder, &about.id)))
    }
}

/// The content, and the `data_version` that it is of.
fn load(db: &Connection) -> Sql<(Content, Option<i64>)> {
    Ok((Content::load(db)?, Some(store::data_version(db)?)))
}
