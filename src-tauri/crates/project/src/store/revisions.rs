//! Storing records as revisions.

use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension, Row, params};
use sova_games::{Blob, Key, Value};

use super::Sql;

/// Unique across all copies of a project.
pub type RevisionId = [u8; 16];

/// Who made a set of revisions, when, and in which step of undo.
pub struct Stamp<'a> {
    pub change: Option<i64>,
    pub author: &'a str,
    pub time: i64,
}

/// A record, its new value, and a teammate's revision that the new one takes in.
pub type New<'a> = (&'a Key, Option<&'a Value>, Option<RevisionId>);

/// Gives records new values, whose revisions are stored in the order given.
///
/// Each table is visited in its own order, which for many records is far quicker than jumping about in it. For the same
/// reason the ids count up from a random one.
pub fn add<'a>(db: &Connection, stamp: &Stamp, records: impl Iterator<Item = New<'a>>) -> Sql<()> {
    let records: Vec<_> = records.collect();
    let mut by_key: Vec<_> = records.iter().map(|&(key, ..)| key).zip(0..).collect();
    by_key.par_sort_by_cached_key(|(key, _)| [&*key.kind, &key.line, &key.name].join("\0"));

    let first_seq: i64 = db.query_row("SELECT coalesce(max(seq), 0) + 1 FROM revisions", [], |row| row.get(0))?;
    let mut parents: Vec<Option<i64>> = vec![None; records.len()];
    let mut find = db.prepare_cached("SELECT seq FROM heads WHERE kind = ? AND line = ? AND name = ?")?;
    let mut point =
        db.prepare_cached("INSERT INTO heads VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET seq = excluded.seq")?;
    for (Key { kind, line, name }, at) in by_key {
        parents[at] = find.query_row([kind, line, name], |row| row.get(0)).optional()?;
        point.execute(params![kind, line, name, first_seq + at as i64])?;
    }

    let mut insert = db.prepare_cached(
        "INSERT INTO revisions (seq, id, parent, merged, change, kind, line, name, value, blob, author, time)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let mut id_of = db.prepare_cached("SELECT id FROM revisions WHERE seq = ?")?;
    let first_id = uuid::Uuid::new_v4().as_u128();
    for (at, ((key, value, merged), parent)) in records.into_iter().zip(parents).enumerate() {
        let blob = value.and_then(|value| value.blob.as_ref());
        blob.iter().try_for_each(|blob| add_blob(db, blob))?;
        insert.execute(params![
            first_seq + at as i64,
            first_id.wrapping_add(at as u128).to_be_bytes(),
            parent.map(|seq| id_of.query_row([seq], |row| row.get::<_, RevisionId>(0))).transpose()?,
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
    }
    Ok(())
}

pub fn add_blob(db: &Connection, blob: &Blob) -> Sql<()> {
    db.prepare_cached("INSERT OR IGNORE INTO blobs VALUES (?, ?)")?
        .execute(params![blob.hash().to_be_bytes(), &blob.bytes()[..]])
        .map(drop)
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

/// The `seq` of each record's current revision, ascending. Reading revisions in that order is several times quicker than
/// in the order of their keys, and SQLite sorts these far more slowly.
pub fn heads(db: &Connection) -> Sql<Vec<i64>> {
    let mut heads: Vec<i64> =
        db.prepare("SELECT seq FROM heads")?.query_map([], |row| row.get(0))?.collect::<Sql<_>>()?;
    heads.sort_unstable();
    Ok(heads)
}

/// Calls `each` with every record that has a value now, some at a time.
pub fn current(db: &Connection, mut each: impl FnMut(Vec<(Key, Value)>)) -> Sql<()> {
    const BATCH: usize = 1024;
    let mut query = db.prepare(
        "SELECT kind, line, name, revisions.value, blob
         FROM json_each(?) AS heads CROSS JOIN revisions ON seq = heads.value",
    )?;
    let (mut rows, mut batch) = (query.query([super::to_json(&heads(db)?)])?, Vec::new());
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

/// One record's present value.
pub fn value(db: &Connection, key: &Key) -> Sql<Option<Value>> {
    let mut query = db.prepare(
        "SELECT value, blob FROM revisions
         WHERE seq = (SELECT seq FROM heads WHERE kind = ? AND line = ? AND name = ?)",
    )?;
    let mut rows = query.query([&key.kind, &key.line, &key.name])?;
    rows.next()?.map_or(Ok(None), |row| value_at(db, row, 0))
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
