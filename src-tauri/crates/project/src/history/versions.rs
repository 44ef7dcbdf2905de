//! A line's past: its versions, what has changed since it was approved, and going back.

use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::HashSet;
use serde::Serialize;
use sova_model::{Result, State, Work};
use specta::Type;

use super::{Revision, Slot, timestamp};
use crate::store::revisions;
use crate::text::{Piece, diff};
use crate::{Change, ChangeKind, Project};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Version {
    /// What [`Project::revert_line`] takes.
    pub id: u32,
    pub author: String,
    /// RFC 3339.
    pub time: String,
    pub text: Option<String>,
    pub state: State,
    /// From the version before.
    pub difference: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct History {
    /// Newest first.
    pub versions: Vec<Version>,
    /// For a line that was approved and has been changed: that version, with the difference from it to the present text.
    pub since_approval: Option<Version>,
}

pub fn history(project: &Project, line: &str) -> Result<History> {
    let position = project.position(line)?;
    let (now, mut past) = (&project.work()[position], past(project, position, |_| false)?);
    // The present version is last even if a teammate's clock ran ahead.
    if let Some((_, earlier)) = past.split_last_mut() {
        earlier.sort_by_key(|(_, revision)| revision.by.time);
    }
    let mut versions: Vec<Version> = Vec::new();
    for (seq, revision) in past {
        let Work { text, state, .. } = revision.work();
        let before = versions.last().map_or((&None, State::Untranslated), |it| (&it.text, it.state));
        if before != (&text, state) {
            let difference = diff(before.0.as_deref().unwrap_or_default(), text.as_deref().unwrap_or_default());
            let (id, author, time) = (seq as u32, revision.by.author.to_string(), timestamp(revision.by.time));
            versions.push(Version { id, author, time, text, state, difference });
        }
    }
    versions.reverse();

    let approved = versions.iter().find(|version| version.state == State::Approved);
    let since_approval = approved.filter(|version| version.text != now.text).map(|version| {
        let difference = diff(version.text.as_deref().unwrap_or_default(), now.text.as_deref().unwrap_or_default());
        Version { difference, ..version.clone() }
    });
    Ok(History { versions, since_approval })
}

/// The work on each line as it was last approved for the line's present source, and no work where it never was. An
/// approval that was taken back does not count, and neither does one of a line whose translation has been cleared.
pub fn as_approved(project: &Project) -> Result<Vec<Work>> {
    let (now, view) = (project.work(), project.content.view());
    let mut approved =
        Vec::from_iter(now.iter().map(|it| if it.is_signed_off() { it.clone() } else { Work::default() }));
    let is_reopened = |at: &usize| now[*at].text.is_some() && !now[*at].is_signed_off();
    if !(0..now.len()).any(|at| is_reopened(&at)) {
        return Ok(approved);
    }
    let approvals = project.store.sql(revisions::approvals)?;
    let once: HashSet<usize> = approvals.iter().filter_map(|it| project.content.line_of(&view.slot(it)?)).collect();
    for position in once.into_iter().filter(is_reopened) {
        let (mut later, mut withdrawn) = (Work::default(), Vec::new());
        for (_, revision) in past(project, position, |_| false)?.iter().rev() {
            let work = view.work(revision);
            if work.is_signed_off() && work.text == later.text {
                withdrawn.push(work.text.clone());
            }
            if work.is_signed_off() && !withdrawn.contains(&work.text) {
                approved[position] = work;
                break;
            }
            later = work;
        }
    }
    Ok(approved)
}

/// Brings back a version's text as a new edit. It does not bring back that version's approval.
pub fn revert_line(project: &mut Project, line: &str, version: u32) -> Result<Option<Change>> {
    project.change(ChangeKind::Revert, |draft| {
        let position = draft.project.position(line)?;
        let past = past(draft.project, position, |_| false)?;
        if let Some((_, old)) = past.iter().find(|(seq, _)| *seq == i64::from(version)) {
            draft.edit(position, |work| work.set_text(old.work().text.as_deref()));
        }
        Ok(())
    })
}

/// The latest revision on the way to what a line shows that is `wanted`.
pub(crate) fn last_where(
    project: &Project,
    position: usize,
    wanted: impl Fn(&Revision) -> bool,
) -> Result<Option<Arc<Revision>>> {
    Ok(past(project, position, &wanted)?.into_iter().next().map(|(_, it)| it).filter(|it| wanted(it)))
}

/// The revisions that lead to what a line shows, with their places in this copy, oldest first. The search goes back
/// no further than one that is `enough`.
fn past(project: &Project, position: usize, enough: impl Fn(&Revision) -> bool) -> Result<Vec<(i64, Arc<Revision>)>> {
    let heads = project.content.seen(&Slot::Work(position));
    let mut met: HashSet<_> = heads.iter().map(|head| head.revision.id).collect();
    let (mut next, mut found) = (BTreeMap::from_iter(heads.iter().map(|it| (it.seq, it.revision.clone()))), Vec::new());
    while let Some((seq, revision)) = next.pop_last() {
        found.push((seq, revision.clone()));
        if enough(&revision) {
            break;
        }
        for &id in revision.seen.iter().filter(|id| met.insert(**id)) {
            let earlier = project.store.sql(|db| revisions::by_id(db, id))?;
            next.extend(earlier.filter(|(_, it)| !project.content.view().is_fragment(it)));
        }
    }
    found.reverse();
    Ok(found)
}
