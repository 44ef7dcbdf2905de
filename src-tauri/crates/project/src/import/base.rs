//! What a row says of where it came from, on the way out and on the way back.

use rayon::prelude::*;
use sova_exchange::fragments::{Earlier, joined};
use sova_exchange::{Base, Document, Entry, Named, Print, Reader, Row};
use sova_model::{Line, Result};

use crate::history::{self, Revision, Slot};
use crate::{Project, ProjectError};

pub fn named(Revision { id, replaced, seen, .. }: &Revision) -> Named {
    Named { id: *id, replaced: *replaced, seen: seen.clone() }
}

/// The revisions that hold what a line shows.
pub fn shown(project: &Project, at: usize) -> Vec<Named> {
    project.content.seen(&Slot::Work(at)).into_iter().map(|head| named(&head.revision)).collect()
}

fn base_of(project: &Project, position: usize) -> Base {
    let (line, work) = (&project.lines()[position], &project.work()[position]);
    Base {
        state: work.state,
        source: Print::of(work.outdated.as_ref().unwrap_or(&line.source)),
        texts: Vec::from_iter(work.text.as_deref().map(Print::of)),
        // Rows about fragments are told from those about messages by naming none.
        heads: (!project.is_in_fragments()).then(|| shown(project, position)),
    }
}

/// What a file is read against.
pub fn reader(project: &Project) -> Reader<'_> {
    Reader::new(project.snapshot(), project.game(), project.source_language(), project.language())
}

/// The lines at some positions, as an export holds them.
pub fn document<'a>(project: &'a Project, positions: &[usize]) -> Document<'a> {
    let entry = |&at: &usize| {
        let (line, work) = (&project.lines()[at], &project.work()[at]);
        let base = base_of(project, at);
        Entry {
            context: Vec::new(),
            id: &line.id,
            file: &line.file,
            source: &line.source,
            translation: work.text.as_deref(),
            base,
        }
    };
    Document {
        title: project.title(),
        language: project.language(),
        source_language: project.source_language(),
        rules: project.game(),
        context: Vec::new(),
        entries: positions.par_iter().map(entry).collect(),
    }
}

/// Rows of a table, PO or XLIFF file, which are about fragments if Sova 0.1.0 exported them. Their bases tell; and where a
/// tool has dropped those, their ids and sources do.
pub fn whole(project: &Project, rows: Vec<Row>) -> Result<Vec<Row>> {
    let is_old = |row: &Row| row.base.as_ref().map(|base| base.heads.is_none());
    if project.is_in_fragments() {
        let about_messages =
            |row: &Row| is_old(row) == Some(false) && row.id.as_ref().is_none_or(|id| id.starts_with("msg:"));
        return if rows.iter().any(about_messages) { Err(ProjectError::InFragments.into()) } else { Ok(rows) };
    }
    let misfits = |lines: &[Line], position: &dyn Fn(&str) -> Option<usize>| {
        let sourced =
            rows.iter().filter(|row| row.base.is_none()).filter_map(|row| row.id.as_ref().zip(row.source.as_ref()));
        sourced
            .filter(|(id, source)| id.starts_with("msg:") && position(id).is_none_or(|at| lines[at].source != **source))
            .count()
    };
    let as_messages = misfits(project.lines(), &|id| project.find_position(id));
    let has_old = rows.iter().any(|row| is_old(row) == Some(true));
    if !has_old && as_messages == 0 {
        return Ok(rows);
    }
    let fragments = project.fragments()?;
    if fragments.lines.is_empty() {
        return Ok(rows);
    }
    let places = fragments.places();
    let without_base = has_old || misfits(&fragments.lines, &|id| places.get(id).copied()) < as_messages;
    let (old, mut rest): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| is_old(row).unwrap_or(without_base));
    let texts = history::fragment_revisions(project)?.into_iter().filter_map(|it| it.work().text);
    let earlier: Earlier = texts.map(|text| (Print::of(&text), text)).collect();
    rest.extend(joined(project.snapshot(), &fragments, old, &earlier));
    Ok(rest)
}
