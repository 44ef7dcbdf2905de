//! What an import would do, whatever it came from, and doing it.

use serde::{Deserialize, Serialize};
use sova_games::{Key, Value};
use specta::Type;

use super::error::ExchangeError;
use super::revised::Location;
use super::row::{Place, Reason};
use super::teammate::Teammate;
use crate::{Change, ChangeKind, Project, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "ImportSide", rename_all = "camelCase")]
pub enum Side {
    Mine,
    Theirs,
}

/// A row, or a file of a folder, that is left out.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ImportRejected")]
pub struct Rejected {
    pub place: Place,
    pub id: Option<String>,
    /// What the row holds, to know it by.
    pub text: String,
    pub reason: Reason,
}

pub(super) struct Step {
    pub key: Key,
    pub mine: Option<Value>,
    pub theirs: Option<Value>,
}

/// Made by [`Project::plan_import`], shown by [`Plan::preview`] and carried out by [`Project::import`].
#[derive(Default)]
pub struct Plan {
    pub(super) file: String,
    pub(super) location: Location,
    /// The files of a folder that were read.
    pub(super) files: Vec<String>,
    pub(super) applied: Vec<Step>,
    pub(super) conflicts: Vec<Step>,
    pub(super) rejected: Vec<Rejected>,
    pub(super) unchanged: u32,
    pub(super) older: u32,
    pub(super) blank: u32,
    pub(super) teammate: Option<Teammate>,
}

impl Plan {
    pub(super) fn step(&mut self, project: &Project, key: Key, theirs: Option<Value>, conflict: bool) {
        let step = Step { mine: project.value(&key), key, theirs };
        if conflict { &mut self.conflicts } else { &mut self.applied }.push(step);
    }

    /// Offers a record that comes with no history. It fills a gap, and replaces nothing unasked.
    pub(super) fn offer(&mut self, project: &Project, key: Key, theirs: Value) {
        match project.records().value(&key) {
            Some(mine) if *mine == theirs => self.unchanged += 1,
            mine => self.step(project, key, Some(theirs), mine.is_some()),
        }
    }

    pub(super) fn reject(&mut self, place: Place, id: Option<String>, text: String, reason: Reason) {
        self.rejected.push(Rejected { place, id, text, reason });
    }
}

impl Project {
    /// Carries out a plan as one step of undo. `choose` settles each conflict, by its place in the preview, or leaves
    /// it for another time.
    pub fn import(&mut self, plan: &Plan, choose: impl Fn(usize) -> Option<Side>) -> Result<Option<Change>> {
        let settled = plan.conflicts.iter().enumerate().filter_map(|(index, step)| Some((step, choose(index)?)));
        let steps: Vec<(&Step, Side)> = plan.applied.iter().map(|step| (step, Side::Theirs)).chain(settled).collect();
        self.change(ChangeKind::Import, |draft| {
            if steps.iter().any(|(_, side)| *side == Side::Theirs) {
                draft.project.store.sql(|db| plan.location.note(db))?;
            }
            for (step, side) in steps {
                if draft.project.value(&step.key) != step.mine {
                    return Err(ExchangeError::PreviewOutdated { file: plan.file.clone() }.into());
                }
                let value = if side == Side::Theirs { step.theirs.clone() } else { step.mine.clone() };
                match &plan.teammate {
                    Some(teammate) => teammate.merge(draft, &step.key, value)?,
                    None => draft.put(step.key.clone(), value),
                }
            }
            Ok(())
        })
    }
}
