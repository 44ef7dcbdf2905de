//! Storing the steps of undo.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Sql, from_json, from_name, to_json, to_name};
use crate::ChangeKind;
use crate::baseline::Baseline;

/// `left` is the baseline that the change moves away from.
pub fn add(db: &Connection, kind: ChangeKind, left: Option<&Baseline>) -> Sql<i64> {
    db.execute("INSERT INTO changes (kind, baseline) VALUES (?, ?)", params![to_name(&kind), left.map(to_json)])?;
    Ok(db.last_insert_rowid())
}

pub fn latest(db: &Connection) -> Sql<Option<i64>> {
    db.query_row("SELECT max(id) FROM changes", [], |row| row.get(0))
}

/// A change that can be taken back.
pub struct InForce {
    pub kind: ChangeKind,
    pub target: Option<i64>,
    pub left: Option<Baseline>,
}

pub fn in_force(db: &Connection, change: i64) -> Sql<Option<InForce>> {
    db.query_row("SELECT kind, target, baseline FROM changes WHERE id = ? AND NOT undone", [change], |row| {
        let left = row.get_ref(2)?.as_str_or_null()?.map(from_json).transpose()?;
        Ok(InForce { kind: from_name(row.get_ref(0)?.as_str()?)?, target: row.get(1)?, left })
    })
    .optional()
}

/// The latest change that a user made and has not undone.
pub fn to_undo(db: &Connection) -> Sql<Option<i64>> {
    let query = "SELECT id FROM changes WHERE target IS NULL AND NOT undone ORDER BY id DESC LIMIT 1";
    db.query_row(query, [], |row| row.get(0)).optional()
}

/// The latest move to another build that has not been undone.
pub fn latest_update(db: &Connection) -> Sql<Option<i64>> {
    db.query_row("SELECT max(id) FROM changes WHERE kind = 'update' AND NOT undone", [], |row| row.get(0))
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

/// Leaves nothing to undo or redo.
pub fn forget(db: &Connection) -> Sql<()> {
    db.execute_batch("UPDATE changes SET undone = 1")
}
