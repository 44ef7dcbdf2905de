//! The one way to write to a project, and undo.

use std::time::{Duration, Instant};

use hashbrown::HashMap;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_games::{Key, Record, Value};
use specta::Type;

use crate::store::changes::ByKey;
use crate::store::revisions::{self, RevisionId, Stamp};
use crate::store::{Sql, changes};
use crate::{Project, Result, Work};

/// A pause this long ends a run of typing, and the next edit is its own step of undo.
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
    Language,
    Boxes,
    Assembly,
    Glyphs,
    Font,
    Picture,
    Import,
    /// A game update. Neither it nor anything before it can be undone.
    Update,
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

pub(crate) struct Typing {
    change: i64,
    key: Key,
    at: Instant,
}

/// Edits that will be stored together or not at all.
pub struct Draft<'a> {
    /// The project before these edits.
    pub project: &'a Project,
    values: ByKey<Option<Value>>,
    merged: HashMap<Key, RevisionId>,
    reverts: Option<i64>,
}

/// One record's part in a change.
struct Edit {
    /// Of the record's line.
    position: Option<usize>,
    key: Key,
    value: Option<Value>,
    merged: Option<RevisionId>,
}

impl Draft<'_> {
    /// Sets a record, or removes it when given `None`.
    pub fn put(&mut self, key: Key, value: Option<Value>) {
        self.values.insert(key, value);
    }

    pub fn set<T: Record>(&mut self, key: Key, record: &T) {
        self.put(key, Some(Value::of(record)));
    }

    /// As [`Self::put`], noting that a teammate's revision has been taken in, even if the value stays.
    pub fn merge(&mut self, key: Key, value: Option<Value>, theirs: RevisionId) {
        self.merged.insert(key.clone(), theirs);
        self.put(key, value);
    }

    /// Changes the work on the line at a position.
    pub fn edit(&mut self, position: usize, edit: impl FnOnce(&mut Work)) {
        let key = Work::line_key(&self.project.lines()[position].id, "");
        let mut work = match self.values.get(&key) {
            Some(value) => value.as_ref().and_then(Value::parse).unwrap_or_default(),
            None => self.project.work()[position].clone(),
        };
        edit(&mut work);
        self.put(key, work.value());
    }

    /// The edits that change something. They are stored in the order of their lines, and so are read back in it.
    fn into_edits(self) -> Vec<Edit> {
        let Self { project, mut values, merged, reverts } = self;
        for at in (0..values.len()).filter(|_| reverts.is_none()) {
            let Some((key, value)) = values.get_index(at).filter(|(key, _)| key.kind == Work::KIND) else { continue };
            let others = project.find_position(&key.line).map(|it| project.linked(it)).unwrap_or_default();
            if !others.is_empty() && project.value(key) != *value {
                let work: Work = value.as_ref().and_then(Value::parse).unwrap_or_default();
                for other in others {
                    let value = Work { bookmark: project.work()[other].bookmark, ..work.clone() }.value();
                    values.entry(Work::line_key(&project.lines()[other].id, "")).or_insert(value);
                }
            }
        }
        let edit = |(key, value): (Key, Option<Value>)| {
            let (position, merged) = (project.find_position(&key.line), merged.get(&key).copied());
            (merged.is_some() || project.value(&key) != value).then_some(Edit { position, key, value, merged })
        };
        let mut edits: Vec<_> = Vec::from_iter(values).into_par_iter().with_min_len(1024).filter_map(edit).collect();
        edits.par_sort_unstable_by(|a, b| (a.position, &a.key).cmp(&(b.position, &b.key)));
        edits
    }
}

impl Project {
    /// Stores the edits that `fill` makes as one transaction and one step of undo. They are on disk when this
    /// returns. Edits that change nothing make no step.
    pub fn change(&mut self, kind: ChangeKind, fill: impl FnOnce(&mut Draft) -> Result<()>) -> Result<Option<Change>> {
        let stored = self.transaction(|project| {
            let mut draft = Draft { project, values: ByKey::default(), merged: HashMap::new(), reverts: None };
            fill(&mut draft)?;
            let (reverts, edits) = (draft.reverts, draft.into_edits());
            if edits.is_empty() && reverts.is_none() {
                return Ok(None);
            }
            Ok(Some((project.store.sql(|db| project.store_edits(db, kind, &edits, reverts))?, edits)))
        })?;
        let Some((id, edits)) = stored else { return Ok(None) };

        let typed = edits.first().filter(|_| kind == ChangeKind::Edit);
        self.typing = typed.map(|edit| Typing { change: id, key: edit.key.clone(), at: Instant::now() });
        let line = edits.iter().find_map(|edit| edit.position).map(|position| self.lines()[position].id.clone());
        let change = Change { id: id as u32, kind, records: edits.len() as u32, line };
        edits.into_iter().for_each(|edit| self.content.put(edit.key, edit.value));
        self.note_write();
        Ok(Some(change))
    }

    /// Runs `work` while no other program can write, on the project as it is on disk now.
    pub(crate) fn transaction<T>(&mut self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        self.store.begin()?;
        let result = self.refresh().and_then(|_| work(self));
        let result = result.and_then(|value| self.store.sql(|db| db.execute_batch("COMMIT")).map(|()| value));
        if result.is_err() {
            self.store.roll_back();
        }
        result
    }

    fn store_edits(
        &self,
        db: &rusqlite::Connection,
        kind: ChangeKind,
        edits: &[Edit],
        reverts: Option<i64>,
    ) -> Sql<i64> {
        let (time, latest) = (jiff::Timestamp::now().as_millisecond(), changes::latest(db)?);
        let continued = self.typing.as_ref().filter(|typing| {
            let same_line = kind == ChangeKind::Edit && edits.first().is_some_and(|edit| edit.key == typing.key);
            same_line && latest == Some(typing.change) && typing.at.elapsed() < TYPING_PAUSE
        });
        let change = continued.map_or_else(|| changes::add(db, kind, time), |typing| Ok(typing.change))?;
        let author = self.machine.author();
        let stamp = Stamp { change: Some(change), author: &author, time };
        revisions::add(db, &stamp, edits.iter().map(|edit| (&edit.key, edit.value.as_ref(), edit.merged)))?;
        if let Some(target) = reverts {
            changes::mark_reverted(db, change, target)?;
        }
        Ok(change)
    }

    pub fn undo(&mut self) -> Result<Option<Change>> {
        match self.store.sql(changes::to_undo)? {
            Some(change) => self.revert(ChangeKind::Undo, change),
            None => Ok(None),
        }
    }

    /// Takes back one change, even if others have followed. Records that have changed again since are left alone.
    pub fn undo_change(&mut self, change: u32) -> Result<Option<Change>> {
        self.revert(ChangeKind::Undo, change.into())
    }

    pub fn redo(&mut self) -> Result<Option<Change>> {
        let Some((undo, kind)) = self.store.sql(changes::to_redo)? else { return Ok(None) };
        Ok(self.revert(ChangeKind::Redo, undo)?.map(|change| Change { kind, ..change }))
    }

    /// Undo adds revisions and removes none, so that copies of the project still merge.
    fn revert(&mut self, how: ChangeKind, target: i64) -> Result<Option<Change>> {
        let mut reverted = None;
        let change = self.change(how, |draft| {
            let project = draft.project;
            reverted = project.store.sql(|db| changes::revertible(db, target))?;
            if reverted.is_some() {
                draft.reverts = Some(target);
                for (key, (before, after)) in project.store.sql(|db| changes::effects(db, target))? {
                    if project.value(&key) == after {
                        draft.put(key, before);
                    }
                }
            }
            Ok(())
        })?;
        Ok(change.zip(reverted).map(|(change, kind)| Change { kind, ..change }))
    }
}
