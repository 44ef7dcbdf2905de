//! Making a project, and adding what is slow to read when it is first needed.

use std::fs;
use std::path::Path;

use sova_games::{FileContext, Install, Stage, Stock, Task};

use crate::content::{About, Content};
use crate::files::{identity, shown, unlimited};
use crate::installer::Survey;
use crate::origin::{Origin, Reading};
use crate::store::revisions::{self, Stamp};
use crate::store::{self, Store, catalog};
use crate::{Machine, Project, ProjectError, Result, Standing};

impl Project {
    /// Reads a game into a new project in `folder`. The game is not changed.
    pub fn create(machine: &Machine, folder: &Path, install: &Install, language: &str, task: &Task) -> Result<Self> {
        let language = crate::language::parse_code(language)?;
        let file = store::file_in(folder);
        if file.exists() {
            return Err(ProjectError::ProjectExists { folder: shown(folder) }.into());
        }
        let Reading { origin, catalog, salvaged } = Reading::new(install, task)?;
        task.step(Stage::Writing, &shown(&file), 0, 0)?;
        let about = About { id: uuid::Uuid::new_v4().to_string(), game: install.kind, language };

        // The file gets its name only once it is whole.
        fs::create_dir_all(folder).in_file(folder)?;
        let temporary =
            tempfile::Builder::new().prefix(".sova-").make_in(unlimited(folder)?, |it| fs::File::create_new(it));
        let temporary = temporary.in_file(folder)?;
        Store::create(temporary.path(), |db| {
            catalog::set_meta(db, "about", &about)?;
            catalog::set_meta(db, "origin", &origin)?;
            catalog::append(db, &catalog.lines, &catalog.facts)?;
            let stamp = Stamp { change: None, author: "", time: jiff::Timestamp::now().as_millisecond() };
            revisions::add(db, &stamp, salvaged.iter().map(|(key, value)| (key, Some(value), None)))
        })?;
        temporary.as_file().sync_all().in_file(&file)?;
        let folder = identity(folder)?;
        machine.remember(&folder, &about.id, Some(install.root.clone()))?;
        temporary.persist_noclobber(unlimited(&file)?).map_err(|failure| failure.error).in_file(&file)?;

        let mut content = Content::new(about, origin, catalog.lines, catalog.facts);
        salvaged.iter().for_each(|(key, value)| content.put(key.clone(), Some(value.clone())));
        Self::just_made(machine, folder, content)
    }

    /// The game's stock files, for reading what the project does not keep, such as a picture.
    pub fn stock(&self) -> Result<Stock> {
        let survey = Survey::of(&self.install()?)?;
        match self.standing() {
            Standing::Stock => survey.stock(),
            Standing::Patched | Standing::SourcesPending => survey.stock_with(&survey.differing_backups()?),
        }
    }

    pub fn is_scanned(&self) -> bool {
        self.content.origin.scanned
    }

    /// Reads, once, the lines and facts that take too long to read when a project is made. The new lines go last.
    pub fn scan(&mut self, task: &Task) -> Result<()> {
        if self.is_scanned() {
            return Ok(());
        }
        let found = self.game().scan(&self.stock()?, task)?;
        self.transaction(|project| {
            if project.is_scanned() {
                return Ok(());
            }
            let mut origin = Origin { scanned: true, ..project.content.origin.clone() };
            origin.skipped.extend(found.skipped);
            project.store.sql(|db| {
                catalog::append(db, &found.lines, &found.facts)?;
                catalog::set_meta(db, "origin", &origin)
            })
        })?;
        self.reload()
    }
}
