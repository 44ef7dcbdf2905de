//! A line's past: its versions, what has changed since it was approved, and going back.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;
use sova_games::Record;
use specta::Type;

use crate::store::revisions::RevisionId;
use crate::store::{Sql, from_json};
use crate::text::{Piece, diff};
use crate::{Change, ChangeKind, Project, Result, State, Work};

/// Saves by one person this close together, with no other state between them, are one version.
const ONE_SITTING_MS: i64 = 30_000;

pub(crate) struct Revision {
    pub work: Work,
    pub author: String,
    /// Milliseconds since 1970.
    pub time: i64,
    /// False for what was undone, and for an undo or a redo itself.
    pub stands: bool,
    seq: i64,
    /// Whether it is a save made while typing, here or in a teammate's copy.
    typed: bool,
    earlier: [Option<RevisionId>; 2],
}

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

pub(crate) fn timestamp(milliseconds: i64) -> String {
    jiff::Timestamp::from_millisecond(milliseconds).unwrap_or_default().to_string()
}

/// The revisions that led to a line's work, a teammate's included, oldest first. They are found through their parents
/// and not by the line's id, which a game update can change.
pub(crate) fn revisions(db: &Connection, line: &str) -> Sql<Vec<Revision>> {
    macro_rules! select {
        ($condition:literal) => {
            concat!(
                "SELECT r.value, r.author, r.time, c.target IS NULL AND c.undone IS NOT 1, r.seq,
                 c.kind IS NULL OR c.kind = 'edit', r.parent, r.merged
                 FROM revisions r LEFT JOIN changes c ON c.id = r.change WHERE ",
                $condition
            )
        };
    }
    fn read(row: &Row) -> Sql<Revision> {
        let work = row.get_ref(0)?.as_str_or_null()?.map(from_json).transpose()?.unwrap_or_default();
        let (author, time, stands, seq, typed) = (row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?, row.get(5)?);
        Ok(Revision { work, author, time, stands, seq, typed, earlier: [row.get(6)?, row.get(7)?] })
    }
    let mut head =
        db.prepare_cached(select!("r.seq = (SELECT seq FROM heads WHERE kind = ? AND line = ? AND name = '')"))?;
    let mut found: Vec<Revision> = head.query_row([Work::KIND, line], read).optional()?.into_iter().collect();
    let (mut seen, mut next) = (HashSet::new(), 0);
    while let Some(earlier) = found.get(next).map(|revision| revision.earlier) {
        for id in earlier.into_iter().flatten().filter(|id| seen.insert(*id)) {
            found.extend(db.prepare_cached(select!("r.id = ?"))?.query_row([id], read).optional()?);
        }
        next += 1;
    }
    // The present revision is last even if a teammate's clock ran ahead.
    let present = found.first().map(|revision| revision.seq);
    found.sort_by_key(|revision| (Some(revision.seq) == present, revision.time, revision.seq));
    Ok(found)
}

impl Project {
    pub fn history(&self, line: &str) -> Result<History> {
        let now = &self.work()[self.position(line)?];
        let revisions = self.store.sql(|db| revisions(db, line))?;
        let continues = |earlier: &Revision, later: &Revision| {
            (earlier.typed && later.typed && earlier.author == later.author && earlier.work.state == later.work.state)
                && later.time - earlier.time < ONE_SITTING_MS
        };
        let mut versions: Vec<Version> = Vec::new();
        for revision in revisions.chunk_by(continues).filter_map(|sitting| sitting.last()) {
            let Work { text, state, .. } = revision.work.clone();
            let before = versions.last().map_or((&None, State::Untranslated), |it| (&it.text, it.state));
            if before != (&text, state) {
                let difference = diff(before.0.as_deref().unwrap_or_default(), text.as_deref().unwrap_or_default());
                let (id, author, time) = (revision.seq as u32, revision.author.clone(), timestamp(revision.time));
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

    /// Brings back a version's text as a new edit. It does not bring back that version's approval.
    pub fn revert_line(&mut self, line: &str, version: u32) -> Result<Option<Change>> {
        self.change(ChangeKind::Revert, |draft| {
            let position = draft.project.position(line)?;
            let revisions = draft.project.store.sql(|db| revisions(db, line))?;
            if let Some(revision) = revisions.iter().find(|revision| revision.seq == i64::from(version)) {
                draft.edit(position, |work| work.set_text(revision.work.text.as_deref()));
            }
            Ok(())
        })
    }
}
