//! Taking in work that comes as a file: rows, records, or another copy of the project.
//!
//! Whatever an import comes from, it becomes a [`Plan`] of revisions to add, which can be previewed and is then stored as
//! one step of undo.

mod base;
mod comments;
mod give;
mod judge;
mod lines;
mod plan;
mod preview;
mod teammate;
mod terms;

use std::path::Path;

pub use base::{document, reader, whole};
pub use comments::quoted_comments;
use jiff::Timestamp;
pub use plan::{Plan, Side, carry_out};
pub use preview::{Difference, Preview};
use sova_exchange::{Given, Note};
use sova_model::Result;
use sova_model::files::shown;
pub use teammate::OtherCopy;
pub use terms::{glossary, memory};

use crate::Project;

impl Plan {
    fn new(project: &Project, path: &Path) -> Self {
        let via = path.file_name().map(|name| name.to_string_lossy().into());
        Self { file: shown(path), by: project.stamp(), via, ..Self::default() }
    }

    /// Works out what would come of what the file or folder at `path` gave.
    pub fn of(project: &Project, path: &Path, given: Given) -> Result<Self> {
        let mut plan = Self {
            files: given.files,
            notices: given.notices,
            is_table: given.is_table,
            unchanged: given.unchanged,
            ..Self::new(project, path)
        };
        plan.has_lines = !given.rows.is_empty();
        given.rejected.into_iter().for_each(|it| plan.reject(it.place, it.id, it.text, it.reason));
        for Note { line, text, time } in given.notes {
            plan.add_comment(project, line, &text, time);
        }
        plan.add_terms(project, given.terms);
        if !given.pairs.is_empty() {
            plan.add_memory(project, &given.pairs);
        }
        // A comment is dated by its file, so that a preview and the import that follows it agree.
        let saved = path.metadata().and_then(|it| it.modified()).ok().and_then(|it| Timestamp::try_from(it).ok());
        plan.add_rows(project, &given.rows, saved.map_or(0, Timestamp::as_millisecond))?;
        given.records.into_iter().for_each(|(key, value)| plan.offer(project, key, value));
        plan.weigh(project).map(|()| plan)
    }
}
