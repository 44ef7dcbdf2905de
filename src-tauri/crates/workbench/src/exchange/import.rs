//! Reading a file or a folder into a plan.

use std::path::Path;

use sova_exchange::codecs::table::Table;
use sova_exchange::codecs::{csv, po, tmx, xliff, xlsx};
use sova_exchange::{ExchangeError, Given, Input};
use sova_games::older::{Sitting, Toolkit};
use sova_model::files::{extension, shown};
use sova_model::{Result, Stage, Task};
use sova_project::Project;
use sova_project::import::{self, OtherCopy, Plan};

use super::Format;
use crate::projects;

/// Works out what importing a file, a teammate's project or the older toolkit's folder would do.
pub fn plan_import(project: &mut Project, path: &Path, task: &Task) -> Result<Plan> {
    task.step(Stage::Reading, &shown(path), 0, 0)?;
    project.refresh()?;
    if let Some(copy) = OtherCopy::read(project, path)? {
        return copy.plan(project);
    }
    if Toolkit::has_replacements(path) {
        projects::scan(project, task)?;
    }
    let given = match path.is_dir() {
        true => with_toolkit(project, path, task, |toolkit, at| toolkit.read_folder(at, path))?,
        false => read_file(project, path, task)?,
    };
    task.step(Stage::Checking, &shown(path), 0, 0)?;
    Plan::of(project, path, given)
}

fn read_file(project: &Project, path: &Path, task: &Task) -> Result<Given> {
    let input = Input::open(path)?;
    let older = || with_toolkit(project, path, task, |toolkit, at| toolkit.read_file(at, path, &input));
    let Table { rows, terms } = match (Format::of(path), extension(path).as_str()) {
        (Some(Format::Csv), _) | (_, "tsv") => csv::read(&input)?,
        (Some(Format::Xlsx), _) => xlsx::read(&input)?,
        (Some(format @ (Format::Po | Format::Xliff)), _) => {
            let (rows, languages) = if format == Format::Po { po::read(&input)? } else { xliff::read(&input)? };
            languages.iter().try_for_each(|language| import::check_language(project, &input.file, language))?;
            Table { rows, terms: Vec::new() }
        }
        // Excel's "Unicode Text" is a table with this extension.
        (Some(Format::Text), _) => match csv::read(&input) {
            Err(ExchangeError::NoHeader { .. }) if Toolkit::of(projects::game(project)).is_some() => return older(),
            table => table?,
        },
        (_, "json" | "dat") => return older(),
        (Some(Format::Tmx), _) => {
            return Ok(Given { pairs: tmx::read(&input, project.language())?, ..Given::default() });
        }
        _ => {
            let known = Format::read_extensions().join(", ");
            return Err(ExchangeError::UnknownFormat { file: input.file, known }.into());
        }
    };
    Ok(Given { rows: import::whole(project, rows)?, terms, ..Given::default() })
}

/// Runs a job on the older toolkit's file or folder at `path`.
pub(super) fn with_toolkit<T>(
    project: &Project,
    path: &Path,
    task: &Task,
    job: impl FnOnce(Toolkit, &Sitting) -> Result<T>,
) -> Result<T> {
    let toolkit = Toolkit::of(projects::game(project)).ok_or_else(|| ExchangeError::OtherGame { file: shown(path) })?;
    project.require_whole_messages()?;
    let (stock, data) = (|| projects::stock(project), || projects::install(project).ok().map(|it| it.data));
    job(toolkit, &Sitting { project: project.snapshot(), stock: &stock, data: &data, task })
}
