//! Storing what was read from the game: lines, facts and the `meta` values.

use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sova_games::{Facts, Line};

use super::{Sql, from_json, from_name, to_json, to_name};

pub fn meta<T: DeserializeOwned>(db: &Connection, name: &str) -> Sql<T> {
    db.query_row("SELECT value FROM meta WHERE name = ?", [name], |row| from_json(row.get_ref(0)?.as_str()?))
}

pub fn set_meta<T: Serialize>(db: &Connection, name: &str, value: &T) -> Sql<()> {
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", params![name, to_json(value)]).map(drop)
}

pub fn replace(db: &Connection, lines: &[Line], facts: &Facts) -> Sql<()> {
    db.execute_batch("DELETE FROM lines; DELETE FROM facts")?;
    append(db, lines, facts)
}

/// Adds lines after those already stored, and facts.
pub fn append(db: &Connection, lines: &[Line], facts: &Facts) -> Sql<()> {
    let mut insert = db.prepare("INSERT INTO lines VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for line in lines {
        let references = (!line.references.is_empty()).then(|| to_json(&line.references));
        let enums = line.speech.as_ref().map(to_json);
        let kind = to_name(&line.kind);
        insert.execute(params![line.id, line.file, kind, line.source, references, enums, line.counted, line.hint])?;
    }
    let mut insert = db.prepare("INSERT OR REPLACE INTO facts VALUES (?, ?)")?;
    facts.iter().try_for_each(|(name, bytes)| insert.execute(params![name, &bytes[..]]).map(drop))
}

pub fn lines(db: &Connection) -> Sql<Vec<Line>> {
    fn list<T: DeserializeOwned>(row: &Row, column: usize) -> Sql<Vec<T>> {
        // By way of a boxed slice, so that a list of one does not keep room for four.
        row.get_ref(column)?.as_str_or_null()?.map_or(Ok(Box::default()), from_json::<Box<[T]>>).map(Vec::from)
    }
    let line = |row: &Row| {
        Ok(Line {
            id: row.get(0)?,
            file: row.get(1)?,
            kind: from_name(row.get_ref(2)?.as_str()?)?,
            source: row.get(3)?,
            references: list(row, 4)?,
            speech: row.get_ref(5)?.as_str_or_null()?.and_then(|json| from_json(json).ok()),
            counted: row.get(6)?,
            hint: row.get(7)?,
        })
    };
    let query = "SELECT id, file, kind, source, refs, enums, counted, hint FROM lines ORDER BY position";
    db.prepare(query)?.query_map([], line)?.collect()
}

pub fn facts(db: &Connection) -> Sql<Facts> {
    let (mut facts, mut query) = (Facts::default(), db.prepare("SELECT name, data FROM facts")?);
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        facts.set(row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_blob()?);
    }
    Ok(facts)
}
