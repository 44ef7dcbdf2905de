//! The graph of revisions, for finding what two copies of a project have in common.
//!
//! An import that was undone is left out of the graph, together with its undo. Otherwise the same work could never
//! be imported again, and the teammate who made it would take the undo for a decision to delete it.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, params};
use sova_games::Key;

use super::Sql;
use super::revisions::{RevisionId, key_at};

pub struct Revision {
    pub id: RevisionId,
    pub parent: Option<RevisionId>,
    pub merged: Option<RevisionId>,
    pub json: Option<String>,
    pub blob: Option<[u8; 16]>,
    pub author: String,
    pub time: i64,
    pub by_import: bool,
}

pub struct Ancestry {
    /// Oldest first, so that a revision comes after its ancestors.
    revisions: Vec<Revision>,
    positions: HashMap<RevisionId, usize>,
    pub heads: HashMap<Key, RevisionId>,
}

impl Ancestry {
    /// The revisions of one kind of record, or of all.
    pub fn load(db: &Connection, kind: Option<&str>) -> Sql<Self> {
        let mut query = db.prepare(
            "WITH RECURSIVE reverts (id) AS (
                 SELECT c.id FROM changes c JOIN changes t ON t.id = c.target WHERE t.kind = 'import'
                 UNION SELECT c.id FROM changes c JOIN reverts ON c.target = reverts.id)
             SELECT r.id, r.parent, r.merged, r.value, r.blob, r.author, r.time, c.kind IS 'import',
                 coalesce((c.kind = 'import' AND c.undone) OR c.id IN reverts, 0), r.seq IN (SELECT seq FROM heads),
                 r.kind, r.line, r.name
             FROM revisions r LEFT JOIN changes c ON c.id = r.change WHERE r.kind = coalesce(?, r.kind) ORDER BY r.seq",
        )?;
        let mut graph = Self { revisions: Vec::new(), positions: HashMap::new(), heads: HashMap::new() };
        let mut left_out: HashMap<RevisionId, Option<RevisionId>> = HashMap::new();
        let mut rows = query.query([kind])?;
        while let Some(row) = rows.next()? {
            let (id, parent): (RevisionId, Option<RevisionId>) = (row.get(0)?, row.get(1)?);
            let parent = parent.and_then(|parent| left_out.get(&parent).copied().unwrap_or(Some(parent)));
            let stands_for = if row.get(8)? {
                left_out.insert(id, parent);
                parent
            } else {
                let (merged, json, blob) = (row.get(2)?, row.get(3)?, row.get(4)?);
                let (author, time, by_import) = (row.get(5)?, row.get(6)?, row.get(7)?);
                graph.positions.insert(id, graph.revisions.len());
                graph.revisions.push(Revision { id, parent, merged, json, blob, author, time, by_import });
                Some(id)
            };
            if let (Some(head), true) = (stands_for, row.get(9)?) {
                graph.heads.insert(key_at(row, 10)?, head);
            }
        }
        Ok(graph)
    }

    /// A record's revisions, those that were merged into it included, newest first.
    pub fn of(&self, key: &Key) -> Vec<&Revision> {
        let (mut waiting, mut seen, mut found) = (Vec::from_iter(self.heads.get(key)), HashSet::new(), Vec::new());
        while let Some(id) = waiting.pop() {
            if let Some(&at) = self.positions.get(id).filter(|&&at| seen.insert(at)) {
                waiting.extend(self.revisions[at].parent.iter().chain(&self.revisions[at].merged));
                found.push(at);
            }
        }
        found.sort_unstable();
        found.into_iter().rev().map(|at| &self.revisions[at]).collect()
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
