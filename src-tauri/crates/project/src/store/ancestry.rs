//! The graph of revisions: what led to a record's value, a teammate's work included.
//!
//! Revisions are found through their parents and not by the line's id, which a game update can change.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::convert::Infallible;

use hashbrown::{HashMap, HashSet};
use rusqlite::{Connection, OptionalExtension, Row, params};
use sova_games::{Key, Record};

use super::revisions::{self, RevisionId, key_at};
use super::{Sql, from_json};
use crate::Work;

pub struct Revision {
    /// Its place in this copy of the project, which is after all its ancestors.
    pub seq: i64,
    pub id: RevisionId,
    pub parent: Option<RevisionId>,
    pub merged: Option<RevisionId>,
    pub json: Option<String>,
    pub blob: Option<[u8; 16]>,
    pub author: String,
    /// Milliseconds since 1970.
    pub time: i64,
    /// False for what was undone, and for an undo or a redo itself.
    pub stands: bool,
    /// Whether it is a save made while typing, here or in a teammate's copy.
    pub typed: bool,
    pub by_import: bool,
}

/// What [`Revision::read`] reads, from `revisions r` and its `changes c`.
const COLUMNS: &str = "r.seq, r.id, r.parent, r.merged, r.value, r.blob, r.author, r.time,
    c.target IS NULL AND c.undone IS NOT 1, c.kind IS NULL OR c.kind = 'edit', c.kind IS 'import'";
const TABLES: &str = "revisions r LEFT JOIN changes c ON c.id = r.change";

impl Revision {
    /// The value of a revision of a line's work.
    pub fn work(&self) -> Sql<Work> {
        self.json.as_deref().map_or(Ok(Work::default()), from_json)
    }

    fn read(row: &Row) -> Sql<Self> {
        let (seq, id, parent, merged, json) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?);
        let (blob, author, time) = (row.get(5)?, row.get(6)?, row.get(7)?);
        let (stands, typed, by_import) = (row.get(8)?, row.get(9)?, row.get(10)?);
        Ok(Self { seq, id, parent, merged, json, blob, author, time, stands, typed, by_import })
    }
}

/// `head` and all that came before it, newest first.
fn walk<R: Borrow<Revision>, E>(
    head: Option<R>,
    mut find: impl FnMut(RevisionId) -> Result<Option<R>, E>,
) -> Result<Vec<R>, E> {
    let (mut found, mut seen, mut next) = (Vec::from_iter(head), HashSet::new(), 0);
    while let Some(&Revision { parent, merged, .. }) = found.get(next).map(Borrow::borrow) {
        for id in parent.into_iter().chain(merged).filter(|id| seen.insert(*id)) {
            found.extend(find(id)?);
        }
        next += 1;
    }
    found.sort_unstable_by_key(|revision| Reverse(revision.borrow().seq));
    Ok(found)
}

/// The revisions of one line's work, newest first. For many lines, one [`Ancestry`] is far quicker.
pub fn of_line(db: &Connection, line: &str) -> Sql<Vec<Revision>> {
    let select = |condition| db.prepare_cached(&format!("SELECT {COLUMNS} FROM {TABLES} WHERE {condition}"));
    let mut head = select("r.seq = (SELECT seq FROM heads WHERE kind = ? AND line = ? AND name = '')")?;
    let mut by_id = select("r.id = ?")?;
    let head = head.query_row([Work::KIND, line], Revision::read).optional()?;
    walk(head, |id| by_id.query_row([id], Revision::read).optional())
}

/// Revisions that were newest first, in the order of their times. The present one is last even if a teammate's clock
/// ran ahead.
pub fn chronological<R: Borrow<Revision>>(mut revisions: Vec<R>) -> Vec<R> {
    revisions.reverse();
    if let Some((_, earlier)) = revisions.split_last_mut() {
        earlier.sort_by_key(|revision| revision.borrow().time);
    }
    revisions
}

/// The whole graph, for finding what two copies of a project have in common.
///
/// An import that was undone is left out, together with its undo. Otherwise the same work could never be imported
/// again, and the teammate who made it would take the undo for a decision to delete it.
pub struct Ancestry {
    revisions: Vec<Revision>,
    positions: HashMap<RevisionId, usize>,
    heads: HashMap<Key, usize>,
}

impl Ancestry {
    /// The revisions of one kind of record, or of all.
    pub fn load(db: &Connection, kind: Option<&str>) -> Sql<Self> {
        let mut query = db.prepare(&format!(
            "WITH RECURSIVE reverts (id) AS (
                 SELECT c.id FROM changes c JOIN changes t ON t.id = c.target WHERE t.kind = 'import'
                 UNION SELECT c.id FROM changes c JOIN reverts ON c.target = reverts.id)
             SELECT {COLUMNS}, coalesce((c.kind = 'import' AND c.undone) OR c.id IN reverts, 0),
                 r.kind, r.line, r.name
             FROM {TABLES} WHERE r.kind = coalesce(?, r.kind) ORDER BY r.seq"
        ))?;
        let current = revisions::heads(db)?;
        let (mut revisions, mut heads) = (Vec::with_capacity(current.len()), Vec::with_capacity(current.len()));
        let mut undone_heads = Vec::new();
        let mut left_out: HashMap<RevisionId, Option<RevisionId>> = HashMap::new();
        let mut rows = query.query([kind])?;
        while let Some(row) = rows.next()? {
            let mut revision = Revision::read(row)?;
            revision.parent = revision.parent.and_then(|parent| left_out.get(&parent).copied().unwrap_or(Some(parent)));
            let head = current.binary_search(&revision.seq).is_ok().then(|| key_at(row, 12)).transpose()?;
            if row.get(11)? {
                left_out.insert(revision.id, revision.parent);
                undone_heads.extend(head.zip(revision.parent));
            } else {
                heads.extend(head.map(|key| (key, revisions.len())));
                revisions.push(revision);
            }
        }
        let positions: HashMap<_, _> = revisions.iter().map(|it| it.id).zip(0..).collect();
        heads.extend(undone_heads.into_iter().filter_map(|(key, id)| Some((key, *positions.get(&id)?))));
        Ok(Self { revisions, positions, heads: heads.into_iter().collect() })
    }

    /// Every record that has a revision.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.heads.keys()
    }

    /// A record's revisions, those that were merged into it included, newest first.
    pub fn of(&self, key: &Key) -> Vec<&Revision> {
        let at = |position: Option<&usize>| position.map(|&at| &self.revisions[at]);
        let Ok(found) = walk(at(self.heads.get(key)), |id| Ok::<_, Infallible>(at(self.positions.get(&id))));
        found
    }
}

/// Copies a teammate's revision, and its blob, into the history of `key`. It belongs to no step of undo here.
pub fn adopt(db: &Connection, theirs: &Connection, key: &Key, revision: &Revision) -> Sql<()> {
    let Revision { id, parent, merged, json, blob, author, time, .. } = revision;
    let added = db
        .prepare_cached(
            "INSERT OR IGNORE INTO revisions (id, parent, merged, kind, line, name, value, blob, author, time)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .execute(params![id, parent, merged, key.kind, key.line, key.name, json, blob, author, time])?;
    if let Some(hash) = blob.filter(|_| added > 0)
        && db.query_row("SELECT 1 FROM blobs WHERE hash = ?", [hash], |_| Ok(())).optional()?.is_none()
    {
        let data: Vec<u8> = theirs.query_row("SELECT data FROM blobs WHERE hash = ?", [hash], |row| row.get(0))?;
        db.execute("INSERT INTO blobs VALUES (?, ?)", params![hash, data])?;
    }
    Ok(())
}
