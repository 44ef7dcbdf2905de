//! Reading a file or a folder into a plan.

use std::path::Path;

use sova_model::{Result, Stage, Task};

use super::codecs::table::Table;
use super::codecs::{csv, po, tmx, xliff, xlsx};
use super::error::ExchangeError;
use super::formats::{Format, extension};
use super::fragments;
use super::input::Input;
use super::plan::Plan;
use crate::Project;
use crate::files::shown;
use crate::text::same_language;

impl Project {
    /// Works out what importing a file, a teammate's project or the older toolkit's folder would do.
    pub fn plan_import(&mut self, path: &Path, task: &Task) -> Result<Plan> {
        let via = path.file_name().map(|name| name.to_string_lossy().into());
        let mut plan = Plan { file: shown(path), by: self.stamp(), via, ..Plan::default() };
        task.step(Stage::Reading, &plan.file, 0, 0)?;
        self.refresh()?;
        match plan.add_copy(self, path, task)? {
            true => {}
            false if path.is_dir() => plan.add_older_folder(self, path, task)?,
            false => plan.add_file(self, path, task)?,
        }
        task.step(Stage::Checking, &plan.file, 0, 0)?;
        plan.weigh(self)?;
        Ok(plan)
    }

    /// Labels become lines only once the game is scanned. Without the game, their rows are rejected as unknown.
    pub(super) fn find_labels<'a>(&mut self, mut ids: impl Iterator<Item = &'a str>, task: &Task) -> Result<()> {
        if ids.any(|id| id.starts_with("ui:")) { self.scan_if_possible(task) } else { Ok(()) }
    }
}

impl Plan {
    fn add_file(&mut self, project: &mut Project, path: &Path, task: &Task) -> Result<()> {
        let input = Input::open(path)?;
        let table = match (Format::of(path), extension(path).as_str()) {
            (Some(Format::Csv), _) | (_, "tsv") => csv::read(&input)?,
            (Some(Format::Xlsx), _) => xlsx::read(&input)?,
            (Some(format @ (Format::Po | Format::Xliff)), _) => {
                let (rows, languages) = if format == Format::Po { po::read(&input)? } else { xliff::read(&input)? };
                languages.iter().try_for_each(|language| self.check_language(project, language))?;
                Table { rows, terms: Vec::new() }
            }
            // Excel's "Unicode Text" is a table with this extension.
            (Some(Format::Text), _) => match csv::read(&input) {
                Err(ExchangeError::NoHeader { .. }) => return self.add_older_text(project, path, &input, task),
                table => table?,
            },
            (_, "json") => return self.add_json(project, &input),
            (_, "dat") => return self.add_dump(project, path, &input),
            (Some(Format::Tmx), _) => {
                self.add_memory(project, &tmx::read(&input, project.language())?);
                return Ok(());
            }
            _ => {
                return Err(ExchangeError::UnknownFormat {
                    file: input.file,
                    known: Format::read_extensions().join(", "),
                }
                .into());
            }
        };
        project.find_labels(table.rows.iter().filter_map(|row| row.id.as_deref()), task)?;
        self.add_terms(project, table.terms);
        self.add_rows(project, &fragments::whole(project, table.rows)?)
    }

    pub(super) fn check_language(&self, project: &Project, found: &str) -> Result<()> {
        // Tools that are given no language leave the source's there.
        if ["", "en", project.language()].iter().any(|known| same_language(found, known)) {
            return Ok(());
        }
        let (found, expected) = (found.to_owned(), project.language().to_owned());
        Err(ExchangeError::OtherLanguage { file: self.file.clone(), found, expected }.into())
    }
}
