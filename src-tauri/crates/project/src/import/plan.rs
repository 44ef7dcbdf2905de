//! What an import would do, whatever it came from, and doing it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use hashbrown::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use sova_exchange::{ExchangeError, Notice, Place, Reason, Rejected};
use sova_model::{Key, Result, Value};
use specta::Type;

use crate::change::{Edit, Edits};
use crate::history::{Head, Id, Incoming, Reception, Revision, Shown, Slot, Stamp, View, derived_id, latest};
use crate::store::{self, changes, revisions};
use crate::{Change, ChangeKind, Project};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "ImportSide", rename_all = "camelCase")]
pub enum Side {
    Mine,
    Theirs,
}

pub(super) struct Step {
    pub slot: Slot,
    pub mine: Option<Value>,
    pub theirs: Option<Value>,
    pub is_machines: bool,
    /// In a conflict, the revisions that hold those two.
    pub sides: Vec<Arc<Revision>>,
}

/// Differs after any write to a project, by this program or by another.
#[derive(PartialEq)]
pub(super) struct Moment(PathBuf, u64, i64, i64);

impl Moment {
    fn of(project: &Project) -> Result<Self> {
        let folder = project.folder().to_owned();
        project.store.sql(|db| Ok(Self(folder, db.total_changes(), store::data_version(db)?, revisions::last_seq(db)?)))
    }
}

/// Shown by [`Plan::preview`], and stored by [`carry_out`].
#[derive(Default)]
pub struct Plan {
    pub(super) file: String,
    /// The files of a folder that were read.
    pub(super) files: Vec<String>,
    /// Whoever imports a file stands for its author, with the file's name beside theirs.
    pub(super) by: Stamp,
    pub(super) via: Option<Arc<str>>,
    pub(super) incoming: Incoming,
    /// The row that gave a revision.
    pub(super) places: HashMap<Id, Place>,
    pub(super) applied: Vec<Step>,
    pub(super) conflicts: Vec<Step>,
    /// What is wrong.
    pub(super) rejected: Vec<Rejected>,
    /// What is sound and changes nothing: it has no translation, has been replaced since, or waits for its line.
    pub(super) passed: Vec<Rejected>,
    pub(super) unchanged: u32,
    pub(super) notices: Vec<Notice>,
    pub(super) is_table: bool,
    pub(super) has_lines: bool,
    /// What weighing prepared, which storing takes over if the project has not moved on.
    pub(super) prepared: Mutex<Option<(Moment, Reception)>>,
}

impl Plan {
    /// A revision that has seen nothing.
    pub(super) fn revision(&self, project: &Project, id: Id, slot: &Slot, value: &Option<Value>) -> Revision {
        Revision { via: self.via.clone(), ..project.revision(id, slot, value, &self.by) }
    }

    /// Offers a record that comes with no history. It fills a gap, and is in conflict with any other value.
    pub(super) fn offer(&mut self, project: &Project, key: Key, theirs: Value) {
        let (slot, mine) = (project.content.slot(&key), project.value(&key));
        if mine.as_ref() == Some(&theirs) {
            self.unchanged += 1;
            return;
        }
        let heads: Vec<&Revision> = project.content.seen(&slot).into_iter().map(|head| &*head.revision).collect();
        let blob = theirs.blob.as_ref().map(|blob| blob.hash());
        let id = derived_id(&(&key, &theirs.json, blob, Vec::from_iter(heads.iter().map(|it| it.id))));
        self.incoming.blobs.extend(blob.zip(theirs.blob.clone()));
        let revision =
            self.revision(project, id, &slot, &Some(theirs)).after(if mine.is_none() { &heads } else { &[] });
        self.incoming.revisions.push(Arc::new(revision));
    }

    pub(super) fn reject(&mut self, place: Place, id: Option<String>, text: String, reason: Reason) {
        let is_sound = matches!(reason, Reason::Blank | Reason::PersonsText | Reason::Superseded | Reason::Waiting);
        if is_sound { &mut self.passed } else { &mut self.rejected }.push(Rejected { place, id, text, reason });
    }

    /// Works out what comes of each of the latest revisions that the file gave.
    pub(super) fn weigh(&mut self, project: &Project) -> Result<()> {
        let moment = Moment::of(project)?;
        let reception = project.prepare(self.incoming.clone())?;
        let view = View { content: &project.content, extra: &reception.supplies };
        let gone: HashSet<Id> = reception.arrival.gone.iter().map(|head| head.revision.id).collect();
        let mut new: HashMap<Slot, Vec<&Head>> = HashMap::with_capacity(reception.arrival.heads.len());
        for head in &reception.arrival.heads {
            view.slot(&head.revision).into_iter().for_each(|slot| new.entry(slot).or_default().push(head));
        }
        let (mut given, mut shown) = (latest(&reception.offered), HashSet::new());
        for revision in reception.offered.iter().filter(|it| given.remove(&it.id)) {
            let theirs = view.value(revision);
            let Some(slot) = view.slot(revision) else {
                self.pass(revision, &revision.key.line, theirs.as_ref(), Reason::Waiting);
                continue;
            };
            let kept = project.content.heads_of(&slot).filter(|head| !gone.contains(&head.revision.id));
            let mut heads: Vec<&Head> = kept.chain(new.get(&slot).into_iter().flatten().copied()).collect();
            heads.sort_by_key(|head| head.order());
            let (before, after) = (project.value_in(&slot), heads.first().and_then(|head| view.value(&head.revision)));
            let is_applied = before != after && shown.insert(slot.clone());
            if is_applied {
                let is_machines = heads.first().is_some_and(|head| head.revision.is_machines());
                self.applied.push(Step {
                    slot: slot.clone(),
                    mine: before,
                    theirs: after.clone(),
                    is_machines,
                    sides: Vec::new(),
                });
            }
            match heads.iter().find(|head| head.revision.id == revision.id) {
                _ if theirs == after => self.unchanged += u32::from(!is_applied && theirs.is_some()),
                Some(_) if revision.is_machines() => {
                    let reason = if heads[0].revision.is_machines() { Reason::Superseded } else { Reason::PersonsText };
                    self.pass(revision, &project.content.key(&slot).line, theirs.as_ref(), reason);
                }
                Some(own) => {
                    let sides = vec![heads[0].revision.clone(), own.revision.clone()];
                    self.conflicts.push(Step { slot, mine: after, theirs, is_machines: false, sides });
                }
                None => self.pass(revision, &project.content.key(&slot).line, theirs.as_ref(), Reason::Superseded),
            }
        }
        drop(new);
        self.prepared = Mutex::new(Some((moment, reception)));
        Ok(())
    }

    fn pass(&mut self, revision: &Revision, line: &str, value: Option<&Value>, reason: Reason) {
        if let Some(Shown { text, .. }) = Shown::of(&revision.key.kind, value) {
            let place = self.places.get(&revision.id).cloned().unwrap_or_default();
            self.reject(place, Some(line.to_owned()).filter(|line| !line.is_empty()), text, reason);
        }
    }
}

/// Carries out a plan as one step of undo. `choose` settles each conflict, by its place in the preview, or leaves it
/// in the project for another time.
pub fn carry_out(project: &mut Project, plan: &Plan, choose: impl Fn(usize) -> Option<Side>) -> Result<Option<Change>> {
    let settled: Vec<(&Step, Side)> =
        plan.conflicts.iter().zip(0..).filter_map(|(step, at)| Some((step, choose(at)?))).collect();
    if plan.incoming.revisions.is_empty() {
        return Ok(None);
    }
    let catalogs = project.content.baseline.catalogs.clone();
    project.transaction(|project| {
        let outdated = || ExchangeError::PreviewOutdated { file: plan.file.clone() }.into();
        let reception = match plan.prepared.lock().ok().and_then(|mut it| it.take()) {
            Some((moment, reception)) if moment == Moment::of(project)? => reception,
            _ if !project.content.baseline.catalogs.starts_with(&catalogs)
                || plan.applied.iter().any(|it| project.value_in(&it.slot) != it.mine) =>
            {
                return Err(outdated());
            }
            _ => project.prepare(plan.incoming.clone())?,
        };
        let is_step = !reception.arrival.added.is_empty() || !settled.is_empty();
        let change = is_step.then(|| project.store.sql(|db| changes::add(db, ChangeKind::Import, None))).transpose()?;
        let mut touched = project.accept(change, reception)?;

        let mut edits = Edits::default();
        for (Step { slot, mine, theirs, sides, .. }, side) in settled {
            if project.value_in(slot) != *mine {
                return Err(outdated());
            }
            let value = if side == Side::Mine { mine } else { theirs }.clone();
            // Of several sides that one file gave, the last that is chosen stands.
            let edit = edits.entry(slot.clone()).or_insert_with(|| Edit { value: mine.clone(), ..Edit::default() });
            let seen = [edit.seen.as_deref().unwrap_or_default(), sides].concat();
            edit.seen = Some(project.heads_like(slot, &seen));
            edit.value = if side == Side::Mine { edit.value.take() } else { value };
        }
        touched.extend(project.record(change, edits)?);
        touched.sort_unstable();
        touched.dedup();
        Ok(change.map(|change| project.describe(change, ChangeKind::Import, &touched)))
    })
}
