//! A plan as people and scripts read it.

use serde::Serialize;
use sova_exchange::{ExchangeError, Notice, Reason, Rejected, count};
use sova_model::{Digest, Key, Result};
use specta::Type;

use super::plan::{Plan, Step};
use crate::Project;
use crate::history::{ConflictSide, Shown, Slot, Subject};

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ImportPreview", rename_all = "camelCase")]
pub struct Preview {
    pub applied: u32,
    /// Of those applied, how many take the place of something.
    pub replaced: u32,
    /// Of those applied, how many are a machine's text.
    pub machine: u32,
    pub unchanged: u32,
    /// A machine's, and left out because a person has translated their lines.
    pub kept: u32,
    /// Left out because someone who had seen them has changed them since.
    pub older: u32,
    /// Kept for lines that this build of the game does not have.
    pub waiting: u32,
    /// Rows with no translation, or with their source in its place.
    pub blank: u32,
    pub conflicts: Vec<Difference>,
    pub rejected: Vec<Rejected>,
    /// The first of the kept, the older, the waiting and the blank ones, in that order.
    pub left_out: Vec<Rejected>,
    /// The first of the applied changes, replacements before additions.
    pub changes: Vec<Difference>,
    /// The files of a folder that were read.
    pub files: Vec<String>,
    pub notices: Vec<Notice>,
    /// Whether the file has columns that the user may pick.
    pub is_table: bool,
    /// Whether it has rows about lines, which the user may mark as a machine's.
    pub has_lines: bool,
    /// Tells this plan from any other: see [`Plan::confirm`].
    pub digest: String,
}

/// One record, here and in the file.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ImportDifference")]
pub struct Difference {
    #[serde(flatten)]
    pub subject: Subject,
    pub mine: Option<Shown>,
    pub theirs: Option<Shown>,
    /// In a conflict, who gave those two and when.
    pub sides: Vec<ConflictSide>,
}

impl Preview {
    /// How many rows or records the file gave.
    pub fn total(&self) -> u32 {
        self.applied
            + self.unchanged
            + self.kept
            + self.older
            + self.waiting
            + self.blank
            + count(self.conflicts.len() + self.rejected.len())
    }
}

impl Plan {
    /// `listed` is the most applied changes, and the most left out, to spell out.
    pub fn preview(&self, project: &Project, listed: usize) -> Preview {
        let (replacing, adding): (Vec<_>, Vec<_>) = self.applied.iter().partition(|step| step.mine.is_some());
        let passed = |reason: Reason| self.passed.iter().filter(move |it| it.reason == reason);
        let left_out =
            [Reason::PersonsText, Reason::Superseded, Reason::Waiting, Reason::Blank].into_iter().flat_map(passed);
        Preview {
            left_out: left_out.take(listed).cloned().collect(),
            applied: count(self.applied.len()),
            replaced: count(replacing.len()),
            machine: count(self.applied.iter().filter(|it| it.is_machines).count()),
            unchanged: self.unchanged,
            kept: count(passed(Reason::PersonsText).count()),
            older: count(passed(Reason::Superseded).count()),
            waiting: count(passed(Reason::Waiting).count()),
            blank: count(passed(Reason::Blank).count()),
            conflicts: self.conflicts.iter().map(|step| difference(project, step)).collect(),
            rejected: self.rejected.clone(),
            changes: replacing.into_iter().chain(adding).take(listed).map(|step| difference(project, step)).collect(),
            files: self.files.clone(),
            notices: self.notices.clone(),
            is_table: self.is_table,
            has_lines: self.has_lines,
            digest: self.digest(),
        }
    }

    /// Refuses unless this is the plan that a preview showed, so that choices made there fall on the right lines.
    pub fn confirm(&self, digest: &str) -> Result<()> {
        if self.digest() == digest {
            Ok(())
        } else {
            Err(ExchangeError::PreviewOutdated { file: self.file.clone() }.into())
        }
    }

    fn digest(&self) -> String {
        let mut digest = Digest::default();
        digest.add(&[&self.applied.len().to_le_bytes()]);
        for Step { slot, mine, theirs, .. } in self.applied.iter().chain(&self.conflicts) {
            let (at, key) = match slot {
                Slot::Work(at) => (*at, &Key::default()),
                Slot::Other(key) => (0, key),
            };
            digest.add(&[&at.to_le_bytes()]);
            mine.iter().chain(theirs).for_each(|value| digest.add_record(key, value));
        }
        digest.hex()
    }
}

fn difference(project: &Project, Step { slot, mine, theirs, sides, .. }: &Step) -> Difference {
    let key = project.content.key(slot);
    Difference {
        subject: Subject::of(project, &key, theirs.as_ref().or(mine.as_ref())),
        mine: Shown::of(&key.kind, mine.as_ref()),
        theirs: Shown::of(&key.kind, theirs.as_ref()),
        sides: sides
            .iter()
            .zip([mine, theirs])
            .map(|(revision, value)| ConflictSide::of(revision, value.as_ref()))
            .collect(),
    }
}
