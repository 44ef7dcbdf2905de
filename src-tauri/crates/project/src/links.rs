//! Repeats of a message within its script. They are linked, and edited as one, while they have the same translation
//! and nobody has unlinked them.

use serde::{Deserialize, Serialize};
use sova_model::{Record, Result, Value};

use crate::{Change, ChangeKind, Project, repeats};

/// Marks a repeat that is translated on its own.
#[derive(Serialize, Deserialize)]
struct Unlinked {}

impl Record for Unlinked {
    const KIND: &'static str = "unlinked";
}

/// The other messages of a line's script that have its source.
pub fn repeats_in_script(project: &Project, position: usize) -> Vec<usize> {
    let lines = project.lines();
    if lines[position].speech.is_none() {
        return Vec::new();
    }
    let repeats = repeats::repeats(project);
    let members = repeats.group_of(position).map_or(&[][..], |group| repeats.members(group));
    let (before, after) = members.split_at(members.partition_point(|&member| member < position));
    let beside = |member: &&usize| lines[**member].file == lines[position].file;
    let before = &before[before.len() - before.iter().rev().take_while(beside).count()..];
    let others = before.iter().chain(after.iter().skip(1).take_while(beside));
    others.copied().filter(|&other| lines[other].speech.is_some()).collect()
}

/// The other lines that an edit of this one changes.
pub fn linked(project: &Project, position: usize) -> Vec<usize> {
    let mut others = repeats_in_script(project, position);
    if !others.is_empty() && is_unlinked(project, position) {
        return Vec::new();
    }
    others.retain(|&other| project.work()[other].text == project.work()[position].text && !is_unlinked(project, other));
    others
}

fn is_unlinked(project: &Project, position: usize) -> bool {
    project.records().value(&Unlinked::line_key(&project.lines()[position].id, "")).is_some()
}

/// Lets a repeat be translated on its own.
pub fn unlink(project: &mut Project, line: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Link, |draft| {
        draft.project.position(line)?;
        draft.put(Unlinked::line_key(line, ""), Some(Value::of(&Unlinked {})));
        Ok(())
    })
}

/// Links a repeat again. It takes the others' translation, or gives them its own if they have none.
pub fn link(project: &mut Project, line: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Link, |draft| {
        let (project, position) = (draft.project, draft.project.position(line)?);
        let others = repeats_in_script(project, position).into_iter();
        let Some(other) = others.min_by_key(|&other| is_unlinked(project, other)) else { return Ok(()) };
        let (from, to) = if project.work()[other].text.is_some() { (other, position) } else { (position, other) };
        draft.edit(to, |work| *work = project.work()[from].clone());
        [position, other].into_iter().for_each(|at| draft.put(Unlinked::line_key(&project.lines()[at].id, ""), None));
        Ok(())
    })
}
