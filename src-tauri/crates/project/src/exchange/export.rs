//! Writing the project, or some of its lines, to a file.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;
use sova_model::{FileContext, Result, Stage, Task};
use specta::Type;

use super::base::Base;
use super::codecs::{csv, po, table, tmx, xliff, xlsx};
use super::error::{ExchangeError, count};
use super::formats::{Format, extension};
use super::row::{Document, Entry};
use super::terms;
use crate::files::shown;
use crate::query::Query;
use crate::{Project, write_whole};

#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Exported {
    /// How many lines, terms or pairs were written.
    pub rows: u32,
    /// Lines whose translations the format cannot hold.
    pub left_out: Vec<String>,
}

impl Project {
    /// The lines that an export holds: those that a filter finds, or else all that count or have a translation.
    pub fn exported_lines(&self, filter: Option<&Query>) -> Result<Vec<usize>> {
        Ok(match filter {
            Some(query) => self.find(query)?.into_iter().map(|at| at as usize).collect(),
            None => self
                .rows()
                .zip(0..)
                .filter(|((line, work), _)| line.counted || work.text.is_some())
                .map(|(_, at)| at)
                .collect(),
        })
    }

    /// With no format given, the path's extension names it.
    pub fn export(
        &mut self,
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
        self.refresh()?;
        if filter.is_none() {
            // A scan adds the labels. A game that cannot be read is no reason to keep the rest of the work from its owner.
            let _ = self.scan_if_possible(task);
        }
        task.step(Stage::Writing, &shown(path), 0, 0)?;
        let positions = self.exported_lines(filter)?;
        let rows = match format {
            Format::Text => return self.export_older_text(path, &positions),
            Format::Dumps => return self.export_tree(path, task),
            Format::Glossary => {
                let rows = terms::glossary(self);
                write(path, |out| csv::write(out, table::GLOSSARY_HEADER, rows.iter().cloned()))?;
                rows.len()
            }
            Format::Tmx => {
                let pairs = terms::memory(self, &positions, filter.is_none());
                write(path, |out| {
                    tmx::write(out, self.language(), pairs.iter().map(|(source, text)| (&**source, &**text)))
                })?;
                pairs.len()
            }
            Format::Csv | Format::Xlsx | Format::Po | Format::Xliff => {
                let document = self.document(&positions);
                if let Some(line) = xlsx::too_long(&document).filter(|_| format == Format::Xlsx) {
                    return Err(ExchangeError::CellTooLong { line: line.to_owned() }.into());
                }
                write(path, |out| match format {
                    Format::Xlsx => out.write_all(&xlsx::write(&document).map_err(io::Error::other)?),
                    Format::Po => po::write(out, &document),
                    Format::Xliff => xliff::write(out, &document),
                    _ => csv::write(out, table::HEADER, document.entries.iter().map(table::cells)),
                })?;
                positions.len()
            }
        };
        Ok(Exported { rows: count(rows), left_out: Vec::new() })
    }

    pub(super) fn document(&self, positions: &[usize]) -> Document<'_> {
        let entry = |&at: &usize| {
            let (line, work) = (&self.lines()[at], &self.work()[at]);
            let base = Base::of(self, at);
            Entry { id: &line.id, file: &line.file, source: &line.source, translation: work.text.as_deref(), base }
        };
        Document {
            title: self.game().title(),
            language: self.language(),
            entries: positions.par_iter().map(entry).collect(),
        }
    }
}

pub(super) fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    write_whole(path, |file| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        content(&mut out).and_then(|()| out.flush()).in_file(path)
    })
}
