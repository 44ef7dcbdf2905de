//! Filling an empty store: from a game, from parcels, or from the same file in format 1.

use std::fs;
use std::path::{Path, PathBuf};

use sova_model::files::{identity, shown, unlimited};
use sova_model::{Catalog, FileContext, Key, Origin, Records, Result, Rules, Value};

use crate::baseline::Baseline;
use crate::change::Edit;
use crate::content::{About, Content};
use crate::history::{Incoming, Stamp};
use crate::store::blobs::{self, Blobs};
use crate::store::{self, Store, catalog, format1};
use crate::team::Parcel;
use crate::{Machine, Project, ProjectError};

impl Content {
    /// `blobs` has all that the baseline needs.
    pub fn of(store: &Store, about: About, baseline: Baseline, blobs: &Blobs) -> Result<Self> {
        let (lines, facts) = (store.sql(|_| baseline.lines(blobs))?, baseline.facts(blobs));
        Ok(Self::new(about, baseline, lines, facts))
    }
}

/// A game as a new project needs it.
pub struct Founding<'a> {
    pub game: &'static dyn Rules,
    pub game_folder: &'a Path,
    pub origin: Origin,
    pub catalog: Catalog,
    /// The work that another tool left in the game.
    pub salvaged: Records,
}

impl Project {
    /// Makes a project in `folder`. The game is read only once the rest is known to be right.
    pub fn create<'a>(
        machine: &Machine,
        folder: &Path,
        language: &str,
        read: impl FnOnce() -> Result<Founding<'a>>,
    ) -> Result<Self> {
        let language = crate::language::parse_code(language)?;
        if store::file_in(folder).exists() {
            return Err(ProjectError::ProjectExists { folder: shown(folder) }.into());
        }
        let Founding { game, game_folder, origin, catalog, salvaged } = read()?;
        let about = About { id: uuid::Uuid::new_v4().to_string(), game: game.name().into(), language };
        let (baseline, ends, stock) = Baseline::of(origin, &catalog, false);
        let content = Content::new(about, baseline, (catalog.lines, ends), catalog.facts);
        let make = |folder, store| {
            let mut project = Self::found(machine, folder, store, content, &stock)?;
            let edit = |(key, value): (&Key, &Value)| {
                (project.content.slot(key), Edit { value: Some(value.clone()), ..Edit::default() })
            };
            let edits = salvaged.iter().map(edit).collect();
            project.record_by(&Stamp { author: "".into(), ..project.stamp() }, None, edits).map(|_| project)
        };
        Self::establish(folder, make, |it| machine.remember(it.folder(), it.id(), Some(game_folder.to_owned())))
    }

    /// A project with no work, in a store that has no tables and an open transaction.
    pub(crate) fn found(
        machine: &Machine,
        folder: PathBuf,
        store: Store,
        content: Content,
        stock: &Blobs,
    ) -> Result<Self> {
        store.sql(|db| {
            store::lay_out(db)?;
            catalog::set_meta(db, "about", &content.about)?;
            catalog::set_meta(db, "baseline", &content.baseline)?;
            blobs::add(db, stock.values())?;
            catalog::place(db, &content.supplies.places)
        })?;
        Self::new(machine, folder, store, content)
    }

    pub(crate) fn of_parcel(machine: &Machine, folder: PathBuf, store: Store, parcel: Parcel) -> Result<Self> {
        let Parcel { about, baseline, revisions, blobs, .. } = parcel;
        let content = Content::of(&store, about, baseline, &blobs)?;
        let mut project = Self::found(machine, folder, store, content, &blobs)?;
        project.receive(Incoming { revisions, blobs })?;
        Ok(project)
    }

    /// Makes a project's file in `folder`. `make` fills a temporary one, which gets its name only once it is whole, and
    /// after `make_room` has run.
    pub(crate) fn establish(
        folder: &Path,
        make: impl FnOnce(PathBuf, Store) -> Result<Self>,
        make_room: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<Self> {
        fs::create_dir_all(folder).in_file(folder)?;
        let file = store::file_in(folder);
        let temporary =
            tempfile::Builder::new().prefix(".sova-").make_in(unlimited(folder)?, |it| fs::File::create_new(it));
        let temporary = temporary.in_file(folder)?;
        let mut project = make(identity(folder)?, Store::create(temporary.path())?)?;
        project.store.commit()?;
        // Windows cannot rename a file that SQLite has open.
        project.attach(Store::in_memory()?);
        temporary.as_file().sync_all().in_file(&file)?;
        make_room(&project)?;
        temporary.persist_noclobber(unlimited(&file)?).map_err(|failure| failure.error).in_file(&file)?;
        project.attach(Store::open(&file)?);
        Ok(project)
    }

    /// Rewrites a project of Sova 0.1.0 in one transaction, once a copy of it is among its backups.
    pub(crate) fn upgrade(machine: &Machine, folder: PathBuf, store: Store) -> Result<Self> {
        crate::backups::keep_whole(machine, &folder, &store)?;
        store.begin()?;
        if !store.is_format_1()? {
            store.roll_back();
            return Self::load(machine, folder, store);
        }
        let parcel = store.sql(format1::read)?;
        // Its keys were never checked, and dropping a table would check them.
        let drops: String = format1::TABLES.iter().map(|table| format!("DROP TABLE {table};")).collect();
        store.sql(|db| db.execute_batch(&format!("PRAGMA defer_foreign_keys = ON; {drops}")))?;
        let project = Self::of_parcel(machine, folder, store, parcel)?;
        project.store.commit().map(|()| project)
    }
}
