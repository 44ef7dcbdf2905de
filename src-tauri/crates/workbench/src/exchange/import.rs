//! Reading a file or a folder into a plan.

use std::path::Path;

use serde::Deserialize;
use sova_exchange::codecs::columns::Pick;
use sova_exchange::codecs::table::{Sample, Table};
use sova_exchange::codecs::{csv, ods, po, tmx, xliff, xlsx};
use sova_exchange::{ExchangeError, Given, Input, Reader};
use sova_games::older::{Sitting, Toolkit};
use sova_model::files::{extension, shown};
use sova_model::{Result, Stage, Task};
use sova_project::Project;
use sova_project::import::{self, OtherCopy, Plan};
use specta::Type;

use super::Format;
use crate::projects;

#[derive(Clone, Debug, Default, Deserialize, Type)]
pub struct ImportOptions {
    /// The user's word on a table's columns.
    pub picks: Vec<Pick>,
    /// Whatever the file has changed or added is a machine's text.
    pub machine: bool,
}

/// Works out what importing a file, a teammate's project or the older toolkit's folder would do.
pub fn plan_import(project: &mut Project, path: &Path, options: &ImportOptions, task: &Task) -> Result<Plan> {
    task.step(Stage::Reading, &shown(path), 0, 0)?;
    project.refresh()?;
    let no_lines = || ExchangeError::MachineNeedsLines { file: shown(path) }.into();
    if let Some(copy) = OtherCopy::read(project, path)? {
        if options.machine {
            return Err(no_lines());
        }
        return copy.plan(project);
    }
    if Toolkit::has_replacements(path) {
        projects::scan(project, task)?;
    }
    let mut given = match path.is_dir() {
        true => with_toolkit(project, path, task, |toolkit, at| toolkit.read_folder(at, path))?,
        false => read_file(project, path, &options.picks, task)?,
    };
    if options.machine && given.rows.is_empty() {
        return Err(no_lines());
    }
    given.rows.iter_mut().for_each(|row| row.by_machine = options.machine);
    task.step(Stage::Checking, &shown(path), 0, 0)?;
    Plan::of(project, path, given)
}

/// The start of each sheet of a table, for picking its columns. Other files have none.
pub fn sheets(project: &Project, path: &Path, picks: &[Pick]) -> Result<Vec<Sample>> {
    let (input, reader) = (Input::open(path)?, import::reader(project));
    Ok(read_table(&input, path, &reader, picks)?.map(|table| table.samples).unwrap_or_default())
}

fn read_table<'a>(
    input: &'a Input,
    path: &Path,
    reader: &'a Reader<'a>,
    picks: &'a [Pick],
) -> Result<Option<Table<'a>>> {
    Ok(Some(match extension(path).as_str() {
        // Excel's "Unicode Text" is a table in a .txt file.
        "csv" | "tsv" | "txt" => csv::read(input, reader, picks)?,
        "xlsx" | "xlsm" => xlsx::read(input, reader, picks)?,
        "ods" => ods::read(input, reader, picks)?,
        _ => return Ok(None),
    }))
}

fn read_file(project: &Project, path: &Path, picks: &[Pick], task: &Task) -> Result<Given> {
    let (input, reader) = (Input::open(path)?, import::reader(project));
    let older = || with_toolkit(project, path, task, |toolkit, at| toolkit.read_file(at, path, &input));
    let given = match (read_table(&input, path, &reader, picks)?, extension(path).as_str()) {
        (Some(table), "txt") if Toolkit::of(projects::game(project)).is_some() => match table.given() {
            Err(error @ ExchangeError::NoHeader { .. }) => {
                let is_table = input.text()?.lines().filter(|it| !it.is_empty()).all(|it| it.contains('\t'));
                return if is_table || !picks.is_empty() { Err(error.into()) } else { older() };
            }
            given => given?,
        },
        (Some(table), _) => table.given()?,
        (None, "po") => po::read(&input, &reader)?,
        (None, "xliff" | "xlf" | "mqxliff" | "sdlxliff" | "mxliff") => xliff::read(&input, &reader)?,
        (None, "mqxlz") => xliff::read_zipped(&input, &reader)?,
        (None, "tmx") => tmx::read(&input, &reader)?,
        (None, "json" | "dat") => return older(),
        (None, _) => {
            let known = Format::read_extensions().join(", ");
            return Err(ExchangeError::UnknownFormat { file: input.file.clone(), known }.into());
        }
    };
    Ok(Given { rows: import::whole(project, given.rows)?, ..given })
}

/// Runs a job on the older toolkit's file or folder at `path`.
pub(super) fn with_toolkit<T>(
    project: &Project,
    path: &Path,
    task: &Task,
    job: impl FnOnce(Toolkit, &Sitting) -> Result<T>,
) -> Result<T> {
    let toolkit =
        Toolkit::of(projects::game(project)).ok_or_else(|| ExchangeError::NotForThisGame { file: shown(path) })?;
    project.require_whole_messages()?;
    let (stock, data) = (|| projects::stock(project), || projects::install(project).ok().map(|it| it.data));
    job(
        toolkit,
        &Sitting { project: project.snapshot(), reader: &import::reader(project), stock: &stock, data: &data, task },
    )
}
