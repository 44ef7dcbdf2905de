//! Writing the project, or some of its lines, to a file.

use std::io;
use std::path::Path;

use sova_desk::query::{self, Query};
use sova_exchange::codecs::{csv, po, table, tmx, xliff, xlsx};
use sova_exchange::{ExchangeError, Exported, count, write};
use sova_model::files::{extension, shown};
use sova_model::{Result, Stage, Task};
use sova_project::{Project, import};

use super::formats::Format;

/// The lines that an export holds: those that a filter finds, or else all that count or have a translation.
pub fn exported_lines(project: &Project, filter: Option<&Query>) -> Result<Vec<usize>> {
    Ok(match filter {
        Some(query) => query::find(project, query)?.into_iter().map(|at| at as usize).collect(),
        None => project
            .rows()
            .zip(0..)
            .filter(|((line, work), _)| line.counted || work.text.is_some())
            .map(|(_, at)| at)
            .collect(),
    })
}

/// With no format given, the path's extension names it.
pub fn export(
    project: &mut Project,
    path: &Path,
    format: Option<Format>,
    filter: Option<&Query>,
    task: &Task,
) -> Result<Exported> {
    let unknown = |known: &[&str]| ExchangeError::UnknownFormat { file: shown(path), known: known.join(", ") };
    let format = format.or_else(|| Format::of(path)).ok_or_else(|| unknown(&Format::written_extensions()))?;
    if format != Format::Dumps && !format.extensions().contains(&extension(path).as_str()) {
        return Err(unknown(format.extensions()).into());
    }
    project.refresh()?;
    task.step(Stage::Writing, &shown(path), 0, 0)?;
    let positions = exported_lines(project, filter)?;
    let rows = match format {
        Format::Text | Format::Dumps => {
            let document = |positions: &[usize]| import::document(project, positions);
            return super::import::with_toolkit(project, path, task, |toolkit, at| match format {
                Format::Text => toolkit.write_text(at, path, &positions),
                _ => toolkit.write_dumps(at, path, &document),
            });
        }
        Format::Glossary => {
            let rows = import::glossary(project);
            write(path, |out| csv::write(out, &table::GLOSSARY_HEADER, rows.iter().cloned()))?;
            rows.len()
        }
        Format::Tmx => {
            let pairs = import::memory(project, &positions, filter.is_none());
            write(path, |out| tmx::write(out, &import::reader(project), &pairs))?;
            pairs.len()
        }
        Format::Csv | Format::Xlsx | Format::Po | Format::Xliff => {
            let document = super::context::document(project, &positions);
            if let Some(line) = xlsx::too_long(&document).filter(|_| format == Format::Xlsx) {
                return Err(ExchangeError::CellTooLong { line: line.to_owned() }.into());
            }
            write(path, |out| match format {
                Format::Xlsx => out.write_all(&xlsx::write(&document).map_err(io::Error::other)?),
                Format::Po => po::write(out, &document),
                Format::Xliff => xliff::write(out, &document),
                _ => csv::write(out, &table::header(&document), document.entries.iter().map(table::cells)),
            })?;
            positions.len()
        }
    };
    Ok(Exported { rows: count(rows), left_out: Vec::new() })
}
