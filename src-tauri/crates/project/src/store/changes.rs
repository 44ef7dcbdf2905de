//! Storing the steps of undo.

use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;
use rusqlite::{Connection, OptionalExtension, params};
use sova_games::{Key, Value};

use super::revisions::{key_at, value_at};
use super::{Sql, from_name, to_name};
use crate::ChangeKind;

/// Keeps the order of insertion. A bulk change goes line by line, and in that order its memory is read quickest.
pub type ByKey<T> = IndexMap<Key, T, DefaultHashBuilder>;

/// A record's value before a change and after it.
pub type Effect = (Option<Value>, Option<Value>);

pub fn add(db: &Connection, kind: ChangeKind, time: i64) -> Sql<i64> {
    db.execute("INSERT INTO changes (kind, time) VALUES (?, ?)", params![to_name(&kind), time])?;
    Ok(db.last_insert_rowid())
}

pub fn latest(db: &Connection) -> Sql<Option<i64>> {
    db.query_row("SELECT max(id) FROM changes", [], |row| row.get(0))
}

/// A change's kind, if it is in force and no game update has happened since: an update moves the lines under it.
pub fn revertible(db: &Connection, change: i64) -> Sql<Option<ChangeKind>> {
    db.query_row(
        "SELECT kind FROM changes WHERE id = ?1 AND NOT undone
         AND NOT EXISTS (SELECT 1 FROM changes WHERE id >= ?1 AND kind = 'update')",
        [change],
        |row| from_name(row.get_ref(0)?.as_str()?),
    )
    .optional()
}

/// The latest change that a user made and has not undone.
pub fn to_undo(db: &Connection) -> Sql<Option<i64>> {
    let query = "SELECT id FROM changes WHERE target IS NULL AND NOT undone ORDER BY id DESC LIMIT 1";
    db.query_row(query, [], |row| row.get(0)).optional()
}

/// The latest undo that has not been redone, with the change that it undid, unless new work has followed it.
pub fn to_redo(db: &Connection) -> Sql<Option<(i64, ChangeKind)>> {
    db.query_row(
        "SELECT undo.id, undid.kind FROM changes undo JOIN changes undid ON undid.id = undo.target
         WHERE undo.kind = 'undo' AND NOT undo.undone
         AND undo.id > (SELECT id FROM changes WHERE target IS NULL ORDER BY id DESC LIMIT 1)
         ORDER BY undo.id DESC LIMIT 1",
        [],
        |row| Ok((row.get(0)?, from_name(row.get_ref(1)?.as_str()?)?)),
    )
    .optional()
}

/// Notes that `change` reverted `target`. Reverting an undo puts what it undid back in force.
pub fn mark_reverted(db: &Connection, change: i64, target: i64) -> Sql<()> {
    db.execute("UPDATE changes SET target = ? WHERE id = ?", [target, change])?;
    db.execute("UPDATE changes SET undone = 1 WHERE id = ?", [target])?;
    db.execute("UPDATE changes SET undone = 0 WHERE id = (SELECT target FROM changes WHERE id = ?)", [target]).map(drop)
}

pub fn effects(db: &Connection, change: i64) -> Sql<ByKey<Effect>> {
    let mut query = db.prepare(
        "SELECT r.kind, r.line, r.name, p.value, p.blob, r.value, r.blob
         FROM revisions r LEFT JOIN revisions p ON p.id = r.parent WHERE r.change = ? ORDER BY r.seq",
    )?;
    let (mut rows, mut effects) = (query.query([change])?, ByKey::default());
    while let Some(row) = rows.next()? {
        effects.entry(key_at(row, 0)?).or_insert((value_at(db, row, 3)?, None)).1 = value_at(db, row, 5)?;
    }
    Ok(effects)
}
