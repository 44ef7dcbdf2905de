//! The one way to write to a project.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hashbrown::{DefaultHashBuilder, HashMap, HashSet};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::{Key, Record, Result, Value, Work};
use specta::Type;

use crate::history::{Arrival, Head, Id, Revision, Slot, Stamp, new_ids};
use crate::store::{blobs, changes, revisions};
use crate::{Project, backups, links};

/// A pause this long ends a sitting, and the next edit is a revision and a step of undo of its own.
const TYPING_PAUSE: Duration = Duration::from_secs(30);

/// What a step of undo did. The names are stored in projects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ChangeKind {
    /// Typing. Saves of one line in a row are one step.
    Edit,
    State,
    Bookmark,
    Link,
    Bulk,
    Replace,
    Fill,
    Fix,
    Dismiss,
    Revert,
    Comment,
    Glossary,
    Spelling,
    /// Quotation marks, the dash and banned words.
    Style,
    Language,
    /// Turning sources of text on or off.
    Sources,
    Boxes,
    Labels,
    Assembly,
    Glyphs,
    Font,
    Picture,
    Assign,
    Scene,
    Speaker,
    Screenshot,
    Import,
    /// Machine drafts.
    Draft,
    /// Settling conflicts.
    Settle,
    /// A game update.
    Update,
    /// Going back to a backup.
    Restore,
    Undo,
    Redo,
}

/// A step of undo that was just made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Change {
    pub id: u32,
    /// For an undo or redo, the kind of the change that it took back or made again.
    pub kind: ChangeKind,
    /// How many records changed.
    pub records: u32,
    /// A line that changed, to go to.
    pub line: Option<String>,
}

/// A sitting at one line, and at the repeats that were linked with it when it began.
pub(crate) struct Typing {
    change: i64,
    at: Instant,
    /// Each with its latest save, and with what it showed before the sitting. The typed line is first.
    lines: Vec<(Slot, Id, Option<Head>)>,
}

/// One record's part in a change.
#[derive(Clone, Default)]
pub(crate) struct Edit {
    pub value: Option<Value>,
    /// What its author had seen, if that is not just what the project shows. It is then stored even if the value stays.
    pub seen: Option<Vec<Arc<Revision>>>,
    /// The revision whose work it brings back.
    pub like: Option<Arc<Revision>>,
}

/// Edits that will be stored together or not at all.
pub struct Draft<'a> {
    /// The project before these edits.
    pub project: &'a Project,
    pub(crate) edits: Edits,
}

/// Keeps the order of insertion. A bulk change goes line by line, and in that order its memory is read quickest.
pub(crate) type Edits = IndexMap<Slot, Edit, DefaultHashBuilder>;

impl Draft<'_> {
    /// Sets a record, or removes it when given `None`.
    pub fn put(&mut self, key: Key, value: Option<Value>) {
        self.edits.entry(self.project.content.slot(&key)).or_default().value = value;
    }

    pub fn set<T: Record>(&mut self, key: Key, record: &T) {
        self.put(key, Some(Value::of(record)));
    }

    /// Changes the work on the line at a position.
    pub fn edit(&mut self, position: usize, edit: impl FnOnce(&mut Work)) {
        let mut work = match self.edits.get(&Slot::Work(position)) {
            Some(edit) => edit.value.as_ref().and_then(Value::parse).unwrap_or_default(),
            None => self.project.work()[position].clone(),
        };
        edit(&mut work);
        self.edits.entry(Slot::Work(position)).or_default().value = work.value();
    }
}

impl Project {
    /// Stores the edits that `fill` makes as one transaction and one step of undo. They are on disk when this
    /// returns. Edits that change nothing make no step, and an edit of a line is made to its linked repeats too.
    pub fn change(&mut self, kind: ChangeKind, fill: impl FnOnce(&mut Draft) -> Result<()>) -> Result<Option<Change>> {
        self.change_within(None, kind, fill)
    }

    /// As [`Self::change`], as part of an `earlier` step of undo if there is one.
    pub fn change_within(
        &mut self,
        earlier: Option<u32>,
        kind: ChangeKind,
        fill: impl FnOnce(&mut Draft) -> Result<()>,
    ) -> Result<Option<Change>> {
        self.transaction(|project| {
            let mut draft = Draft { project, edits: Edits::default() };
            fill(&mut draft)?;
            let mut edits = draft.edits;
            project.drop_idle(&mut edits);
            if edits.is_empty() {
                return Ok(None);
            }
            let sitting = project.typing.take().filter(|_| kind == ChangeKind::Edit);
            if let Some(sitting) = project.continued(sitting, &edits)? {
                return project.type_on(sitting, &edits[0]).map(Some);
            }
            project.follow_links(&mut edits);
            let typed = edits.keys().filter(|_| kind == ChangeKind::Edit);
            let before: Vec<_> = typed.map(|slot| (slot.clone(), project.content.shown(slot).cloned())).collect();
            let change =
                project.store.sql(|db| earlier.map_or_else(|| changes::add(db, kind, None), |it| Ok(it.into())))?;
            let touched = project.record(Some(change), edits)?;

            let saved = |(slot, before)| Some((project.content.shown(&slot)?.revision.id, slot, before));
            let lines = before.into_iter().filter_map(saved).map(|(id, slot, before)| (slot, id, before)).collect();
            project.typing = (kind == ChangeKind::Edit).then(|| Typing { change, at: Instant::now(), lines });
            Ok(Some(project.describe(change, kind, &touched)))
        })
    }

    /// As [`Self::change`], for a fact that undo cannot take back, such as a release.
    pub fn note(&mut self, fill: impl FnOnce(&mut Draft)) -> Result<()> {
        self.transaction(|project| {
            let mut draft = Draft { project, edits: Edits::default() };
            fill(&mut draft);
            let mut edits = draft.edits;
            project.drop_idle(&mut edits);
            project.record(None, edits).map(drop)
        })
    }

    /// Runs `work` while no other program can write, on the project as it is on disk now. If it fails or panics, neither
    /// the file nor the project in memory keeps any of it.
    pub(crate) fn transaction<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.store.begin()?;
        self.ahead = false;
        let result = catch_unwind(AssertUnwindSafe(|| {
            self.refresh()?;
            let value = work(self)?;
            self.store.commit().map(|()| value)
        }));
        if matches!(result, Ok(Ok(_))) {
            backups::note_write(self);
        } else {
            self.roll_back();
        }
        result.unwrap_or_else(|panic| resume_unwind(panic))
    }

    pub(crate) fn drop_idle(&self, edits: &mut Edits) {
        let entries: Vec<_> = edits.iter().collect();
        let is_idle = |(slot, edit): (&Slot, &Edit)| edit.seen.is_none() && self.value_in(slot) == edit.value;
        let mut idle = entries.into_par_iter().with_min_len(1024).map(is_idle).collect::<Vec<_>>().into_iter();
        edits.retain(|_, _| idle.next() == Some(false));
    }

    fn follow_links(&self, edits: &mut Edits) {
        let mut followed = HashSet::new();
        for index in 0..edits.len() {
            let Some((&Slot::Work(at), edit)) = edits.get_index(index) else { continue };
            // A text typed over one that has since been replaced is in conflict, which the repeats need not share.
            let forks = |seen: &Vec<Arc<Revision>>| seen.iter().all(|it| !self.content.heads.0.contains_key(&it.id));
            if followed.contains(&at) || edit.seen.as_ref().is_some_and(forks) {
                continue;
            }
            let edit = edit.clone();
            for other in links::linked(self, at) {
                followed.insert(other);
                let seen = edit.seen.as_ref().map(|seen| self.heads_like(&Slot::Work(other), seen));
                if seen.is_some() || self.work()[other].value() != edit.value {
                    edits.entry(Slot::Work(other)).or_insert(Edit { value: edit.value.clone(), seen, like: None });
                }
            }
        }
    }

    /// The sitting that these edits go on with.
    fn continued(&self, sitting: Option<Typing>, edits: &Edits) -> Result<Option<Typing>> {
        let latest = self.store.sql(changes::latest)?;
        let untouched = |(slot, id, _): &(Slot, Id, _)| {
            self.content.shown(slot).is_some_and(|it| it.revision.id == *id && it.revision.replaced < u16::MAX)
        };
        Ok(sitting.filter(|it| {
            let same_line = edits.keys().eq(it.lines.first().map(|(slot, ..)| slot)) && edits[0].seen.is_none();
            same_line && latest == Some(it.change) && it.at.elapsed() < TYPING_PAUSE && it.lines.iter().all(untouched)
        }))
    }

    /// Stores a save in place of the sitting's last.
    fn type_on(&mut self, mut sitting: Typing, edit: &Edit) -> Result<Change> {
        let (by, mut added, mut before) = (self.stamp(), Vec::new(), Vec::new());
        for (slot, id, first) in &mut sitting.lines {
            let last = &self.content.heads.0[&*id].revision;
            *id += 1;
            let next = Revision {
                seen: last.seen.clone(),
                replaced: last.replaced + 1,
                ..self.revision(*id, slot, &edit.value, &by)
            };
            added.push(Arc::new(next.credited(&Vec::from_iter(first.iter().map(|it| &*it.revision)))));
            before.push(first.as_ref().map(|it| it.seq));
        }
        let arrival = self.arrival(added, &HashSet::new())?;
        self.store.sql(|db| {
            revisions::add(db, &arrival, Some(sitting.change), &before)?;
            arrival.gone.iter().try_for_each(|head| revisions::remove(db, head.seq))
        })?;
        self.ahead = true;
        let touched = self.content.replace_heads(&arrival.gone, arrival.heads);
        let change = self.describe(sitting.change, ChangeKind::Edit, &touched);
        self.typing = Some(Typing { at: Instant::now(), ..sitting });
        Ok(change)
    }

    /// Stores edits as revisions by this machine's author. They are stored in the order of their lines, and so are read
    /// back in it.
    pub(crate) fn record(&mut self, change: Option<i64>, edits: Edits) -> Result<Vec<Slot>> {
        let by = self.stamp();
        self.record_by(&by, change, edits)
    }

    pub(crate) fn record_by(&mut self, by: &Stamp, change: Option<i64>, mut edits: Edits) -> Result<Vec<Slot>> {
        edits.sort_unstable_keys();
        let (edits, id) = (Vec::from_iter(edits), new_ids());
        let revision = |(index, (slot, edit)): (usize, &(Slot, Edit))| {
            let parents: Vec<&Revision> = match &edit.seen {
                Some(seen) => seen.iter().map(|it| &**it).collect(),
                None => self.content.seen(slot).into_iter().map(|head| &*head.revision).collect(),
            };
            let credited: Vec<&Revision> = edit.like.as_deref().into_iter().chain(parents.iter().copied()).collect();
            Arc::new(self.revision(id(index), slot, &edit.value, by).after(&parents).credited(&credited))
        };
        let added = edits.par_iter().with_min_len(1024).enumerate().map(revision).collect();
        let mut arrival = self.arrival(added, &HashSet::new())?;
        // Whoever edits a record sees their own edit, whatever it is in conflict with.
        let firsts: HashMap<Id, i64> = (edits.iter().enumerate().filter(|(_, (_, edit))| edit.seen.is_some()))
            .filter_map(|(index, (slot, _))| Some((id(index), self.content.shown(slot)?.rank - 1)))
            .collect();
        arrival.heads.iter_mut().for_each(|head| head.rank = *firsts.get(&head.revision.id).unwrap_or(&head.rank));

        let new = blobs::by_hash(edits.into_iter().filter_map(|(_, edit)| edit.value?.blob));
        self.store.sql(|db| blobs::add(db, new.values()))?;
        self.content.supplies.blobs.extend(new);
        self.store_arrival(change, arrival)
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp { author: self.machine.author().into(), time: jiff::Timestamp::now().as_millisecond() }
    }

    /// A revision that has seen nothing.
    pub(crate) fn revision(&self, id: Id, slot: &Slot, value: &Option<Value>, by: &Stamp) -> Revision {
        Revision {
            id,
            catalog: self.content.line_of(slot).map(|position| self.content.catalog_of(position)),
            key: self.content.key(slot),
            value: value.as_ref().map(|value| value.json.clone()),
            blob: value.as_ref().and_then(|value| Some(value.blob.as_ref()?.hash())),
            by: by.clone(),
            ..Revision::default()
        }
    }

    pub(crate) fn arrival(&self, added: Vec<Arc<Revision>>, awaited: &HashSet<Id>) -> Result<Arrival> {
        Ok(self.content.heads.arrive(self.store.sql(revisions::last_seq)? + 1, added, awaited))
    }

    /// Gives the records whose heads have changed.
    pub(crate) fn store_arrival(&mut self, change: Option<i64>, arrival: Arrival) -> Result<Vec<Slot>> {
        let view = self.content.view();
        let before = |it: &Arc<Revision>| Some(self.content.shown(&view.slot(it).filter(|_| change.is_some())?)?.seq);
        let before: Vec<_> = arrival.added.par_iter().with_min_len(1024).map(before).collect();
        self.store.sql(|db| revisions::add(db, &arrival, change, &before))?;
        self.ahead |= !arrival.added.is_empty();
        Ok(self.content.replace_heads(&arrival.gone, arrival.heads))
    }

    pub(crate) fn describe(&self, change: i64, kind: ChangeKind, touched: &[Slot]) -> Change {
        let line = touched.iter().find_map(|slot| self.content.line_of(slot)).map(|at| self.lines()[at].id.clone());
        Change { id: change as u32, kind, records: touched.len() as u32, line }
    }
}
