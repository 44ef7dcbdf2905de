//! Making a project, and adding what is slow to read when it is first needed.

use std::path::Path;

use sova_engine::Stock;
use sova_games::Install;
use sova_model::{Key, Result, Stage, Task, Value};

use crate::baseline::Baseline;
use crate::change::Edit;
use crate::content::{About, Content};
use crate::files::shown;
use crate::history::Stamp;
use crate::installer::Survey;
use crate::origin::Reading;
use crate::store::{self, blobs};
use crate::{Machine, Project, ProjectError, Standing};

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
        Self::establish(folder, make, |it| machine.remember(it.folder(), it.id(), Some(install.root.clone())))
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
        self.origin().scanned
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
            let mut baseline = project.content.baseline.clone();
            let stock = baseline.add(&found);
            baseline.origin.scanned = true;
            baseline.origin.skipped.extend(found.skipped);
            project.store.sql(|db| blobs::add(db, stock.values()))?;
            project.move_to(baseline)
        })
    }
}
