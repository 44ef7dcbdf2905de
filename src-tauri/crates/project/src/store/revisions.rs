//! Storing records as revisions.

use std::cell::Cell;

use rusqlite::{Connection, OptionalExtension, Row, params};
use sova_games::{Blob, Key, Value};

use super::Sql;

/// Unique across all copies of a project.
pub type RevisionId = [u8; 16];

/// Who made a set of revisions, when, and in which step of undo.
pub struct Stamp<'a> {
    change: Option<i64>,
    author: &'a str,
    time: i64,
    /// A set's ids count up from a random one, so they lie together in their index, which keeps a bulk change quick.
    next_id: Cell<u128>,
}

impl<'a> Stamp<'a> {
    pub fn new(change: Option<i64>, author: &'a str, time: i64) -> Self {
        Self { change, author, time, next_id: uuid::Uuid::new_v4().as_u128().into() }
    }

    fn take_id(&self) -> RevisionId {
        self.next_id.replace(self.next_id.get().wrapping_add(1)).to_be_bytes()
    }
}

/// Gives a record a new value. `merged` is a teammate's revision that the new one takes in.
pub fn add(db: &Connection, stamp: &Stamp, key: &Key, value: Option<&Value>, merged: Option<RevisionId>) -> Sql<()> {
    let blob = value.and_then(|value| value.blob.as_ref());
    if let Some(blob) = blob {
        add_blob(db, blob)?;
    }
    db.prepare_cached(
        "INSERT INTO revisions (id, parent, merged, change, kind, line, name, value, blob, author, time)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        stamp.take_id(),
        head(db, key)?,
        merged,
        stamp.change,
        key.kind,
        key.line,
        key.name,
        value.map(|value| &value.json),
        blob.map(|blob| blob.hash().to_be_bytes()),
        stamp.author,
        stamp.time,
    ])?;
    db.prepare_cached("INSERT OR REPLACE INTO heads VALUES (?, ?, ?, last_insert_rowid())")?
        .execute([&key.kind, &key.line, &key.name])
        .map(drop)
}

pub fn add_blob(db: &Connection, blob: &Blob) -> Sql<()> {
    db.prepare_cached("INSERT OR IGNORE INTO blobs VALUES (?, ?)")?
        .execute(params![blob.hash().to_be_bytes(), &blob.bytes()[..]])
        .map(drop)
}

/// A record's current revision. Its history is that revision's chain of parents.
pub fn head(db: &Connection, key: &Key) -> Sql<Option<RevisionId>> {
    db.prepare_cached(
        "SELECT r.id FROM heads h JOIN revisions r USING (seq) WHERE h.kind = ? AND h.line = ? AND h.name = ?",
    )?
    .query_row([&key.kind, &key.line, &key.name], |row| row.get(0))
    .optional()
}

/// The key in three columns from `first` on.
pub fn key_at(row: &Row, first: usize) -> Sql<Key> {
    Ok(Key { kind: row.get(first)?, line: row.get(first + 1)?, name: row.get(first + 2)? })
}

/// The value in a `value` column and the `blob` column after it.
pub fn value_at(db: &Connection, row: &Row, first: usize) -> Sql<Option<Value>> {
    let Some(json) = row.get(first)? else { return Ok(None) };
    let blob = |hash: [u8; 16]| {
        db.prepare_cached("SELECT data FROM blobs WHERE hash = ?")?
            .query_row([hash], |row| Ok(Blob::new(row.get_ref(0)?.as_blob()?)))
    };
    Ok(Some(Value { json, blob: row.get::<_, Option<_>>(first + 1)?.map(blob).transpose()? }))
}

/// Calls `each` with every record that has a value now, some at a time.
pub fn current(db: &Connection, mut each: impl FnMut(Vec<(Key, Value)>)) -> Sql<()> {
    const BATCH: usize = 1024;
    // Asking by `seq` reads the revisions in stored order, which is several times quicker than in key order.
    let mut query =
        db.prepare("SELECT kind, line, name, value, blob FROM revisions WHERE seq IN (SELECT seq FROM heads)")?;
    let (mut rows, mut batch) = (query.query([])?, Vec::new());
    while let Some(row) = rows.next()? {
        if let Some(value) = value_at(db, row, 3)? {
            batch.push((key_at(row, 0)?, value));
        }
        if batch.len() == BATCH {
            each(std::mem::replace(&mut batch, Vec::with_capacity(BATCH)));
        }
    }
    each(batch);
    Ok(())
}

/// Moves each line's records, with their history, to the line's new id. With no new id the records go, and their
/// revisions stay under the id with `gone:` before it.
pub fn rename_lines(db: &Connection, renames: &[(String, Option<String>)]) -> Sql<()> {
    db.execute_batch("CREATE TEMP TABLE renames (old TEXT PRIMARY KEY, new TEXT) WITHOUT ROWID")?;
    let mut insert = db.prepare("INSERT INTO renames VALUES (?, ?)")?;
    renames.iter().try_for_each(|(old, new)| insert.execute(params![old, new]).map(drop))?;
    // Heads leave and come back, because one line's new id is often another's old one.
    db.execute_batch(
        "CREATE TEMP TABLE moved AS SELECT kind, new, name, seq FROM heads JOIN renames ON line = old WHERE new NOT NULL;
         DELETE FROM heads WHERE line IN (SELECT old FROM renames);
         INSERT OR REPLACE INTO heads SELECT * FROM moved;
         UPDATE revisions SET line = coalesce(new, 'gone:' || old) FROM renames WHERE line = old;
         DROP TABLE moved; DROP TABLE renames",
    )
}
