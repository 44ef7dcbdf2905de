//! A line's past: its versions, what has changed since it was approved, and going back.

use serde::Serialize;
use specta::Type;

use crate::store::Sql;
use crate::store::ancestry::{self, Revision, chronological};
use crate::text::{Piece, diff};
use crate::{Change, ChangeKind, Project, Result, State, Work};

/// Saves by one person this close together, with no other state between them, are one version.
const ONE_SITTING_MS: i64 = 30_000;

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

impl Project {
    pub fn history(&self, line: &str) -> Result<History> {
        let now = &self.work()[self.position(line)?];
        let revisions = self.revisions(line)?;
        let continues = |(earlier, before): &(Revision, Work), (later, after): &(Revision, Work)| {
            (earlier.typed && later.typed && earlier.author == later.author && before.state == after.state)
                && later.time - earlier.time < ONE_SITTING_MS
        };
        let mut versions: Vec<Version> = Vec::new();
        for (revision, work) in revisions.chunk_by(continues).filter_map(|sitting| sitting.last()) {
            let Work { text, state, .. } = work.clone();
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
            let revisions = draft.project.revisions(line)?;
            if let Some((_, old)) = revisions.iter().find(|(revision, _)| revision.seq == i64::from(version)) {
                draft.edit(position, |work| work.set_text(old.text.as_deref()));
            }
            Ok(())
        })
    }

    fn revisions(&self, line: &str) -> Result<Vec<(Revision, Work)>> {
        let with_work = |revision: Revision| revision.work().map(|work| (revision, work));
        self.store.sql(|db| chronological(ancestry::of_line(db, line)?).into_iter().map(with_work).collect::<Sql<_>>())
    }
}
