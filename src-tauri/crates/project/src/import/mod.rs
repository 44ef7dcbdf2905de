//! Taking in work that comes as a file: rows, records, or another copy of the project.
//!
//! Whatever an import comes from, it becomes a [`Plan`] of revisions to add, which can be previewed and is then stored as
//! one step of undo.

mod base;
mod give;
mod judge;
mod lines;
mod plan;
mod preview;
mod teammate;
mod terms;

use std::path::Path;

pub use base::{document, whole};
pub use plan::{Plan, Side, carry_out};
pub use preview::{Difference, Preview};
use sova_exchange::{ExchangeError, Given, Note};
use sova_model::files::shown;
use sova_model::language::same_language;
use sova_model::{Result, Value, with_lf};
pub use teammate::OtherCopy;
pub use terms::{glossary, memory};

use crate::Project;
use crate::comments::Comment;

impl Plan {
    fn new(project: &Project, path: &Path) -> Self {
        let via = path.file_name().map(|name| name.to_string_lossy().into());
        Self { file: shown(path), by: project.stamp(), via, ..Self::default() }
    }

    /// Works out what would come of what the file or folder at `path` gave.
    pub fn of(project: &Project, path: &Path, given: Given) -> Result<Self> {
        let mut plan = Self { files: given.files, unchanged: given.unchanged, ..Self::new(project, path) };
        given.rejected.into_iter().for_each(|it| plan.reject(it.place, it.id, it.text, it.reason));
        for Note { line, text, time } in given.notes {
            let comment =
                Comment { text: with_lf(text.trim()).into_owned(), author: String::new(), time, resolved: false };
            let key = comment.own_key(&project.lines()[line].id);
            let value = project.value(&key).unwrap_or_else(|| Value::of(&comment));
            plan.offer(project, key, value);
        }
        plan.add_terms(project, given.terms);
        if !given.pairs.is_empty() {
            plan.add_memory(project, &given.pairs);
        }
        plan.add_rows(project, &given.rows)?;
        given.records.into_iter().for_each(|(key, value)| plan.offer(project, key, value));
        plan.weigh(project).map(|()| plan)
    }
}

/// Refuses a file that says it is a translation into another language.
pub fn check_language(project: &Project, file: &str, found: &str) -> Result<()> {
    // Tools that are given no language leave the source's there.
    if ["", "en", project.language()].iter().any(|known| same_language(found, known)) {
        return Ok(());
    }
    let (found, expected) = (found.to_owned(), project.language().to_owned());
    Err(ExchangeError::OtherLanguage { file: file.to_owned(), found, expected }.into())
}
