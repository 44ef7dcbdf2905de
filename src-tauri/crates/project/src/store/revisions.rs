//! Storing revisions, and which of them are heads.

use std::sync::Arc;

use hashbrown::HashSet;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use sova_model::Key;

use super::Sql;
use super::blobs::Hash;
use crate::history::{Arrival, Head, Heads, Id, Revision, Stamp};

const COLUMNS: &str = "id, seen, replaced, catalog, kind, line, name, value, blob, author, time, via, credit";

/// Reads [`COLUMNS`], from the second column on. `author` is the one last read, which is mostly the next one too.
fn read(row: &Row, author: &mut Arc<str>) -> Sql<Revision> {
    let hash = |column| row.get::<_, Option<[u8; 16]>>(column).map(|it| it.map(Hash::from_be_bytes));
    let name = row.get_ref(10)?.as_str()?;
    if **author != *name {
        *author = name.into();
    }
    Ok(Revision {
        id: row.get(1)?,
        seen: row.get_ref(2)?.as_blob()?.as_chunks().0.iter().copied().map(Id::from_le_bytes).collect(),
        replaced: row.get(3)?,
        catalog: hash(4)?,
        key: Key { kind: row.get(5)?, line: row.get(6)?, name: row.get(7)? },
        value: row.get(8)?,
        blob: hash(9)?,
        by: Stamp { author: author.clone(), time: row.get(11)? },
        via: row.get_ref(12)?.as_str_or_null()?.map(Into::into),
        credit: row.get(13)?,
    })
}

/// The revisions that meet a condition and whose ids are `wanted`, in the order of their arrival, each with a `column`.
fn select<T: rusqlite::types::FromSql>(
    db: &Connection,
    column: &str,
    condition: &str,
    parameters: impl Params,
    wanted: impl Fn(Id) -> bool,
) -> Sql<Vec<(T, Arc<Revision>)>> {
    let mut query = db.prepare_cached(&format!("SELECT {column}, {COLUMNS} FROM {condition} ORDER BY seq"))?;
    let (mut rows, mut found, mut author) = (query.query(parameters)?, Vec::new(), Arc::default());
    while let Some(row) = rows.next()? {
        if wanted(row.get(1)?) {
            found.push((row.get(0)?, Arc::new(read(row, &mut author)?)));
        }
    }
    Ok(found)
}

fn bare(rows: Sql<Vec<(i64, Arc<Revision>)>>) -> Sql<Vec<Arc<Revision>>> {
    Ok(rows?.into_iter().map(|(_, revision)| revision).collect())
}

pub fn heads(db: &Connection) -> Sql<Vec<Head>> {
    let mut query = db.prepare("SELECT rank FROM heads ORDER BY seq")?;
    let ranks = query.query_map([], |row| row.get(0))?.collect::<Sql<Vec<i64>>>()?;
    let found = select(db, "seq", "heads CROSS JOIN revisions USING (seq)", [], |_| true)?;
    Ok(found.into_iter().zip(ranks).map(|((seq, revision), rank)| Head { seq, rank, revision }).collect())
}

pub fn last_seq(db: &Connection) -> Sql<i64> {
    db.query_row("SELECT coalesce(max(seq), 0) FROM revisions", [], |row| row.get(0))
}

/// With its place in this copy.
pub fn by_id(db: &Connection, id: Id) -> Sql<Option<(i64, Arc<Revision>)>> {
    Ok(select(db, "seq", "revisions WHERE id = ?", [id], |_| true)?.pop())
}

pub fn at(db: &Connection, seq: i64) -> Sql<Option<Arc<Revision>>> {
    Ok(bare(select(db, "seq", "revisions WHERE seq = ?", [seq], |_| true))?.pop())
}

pub fn since(db: &Connection, seq: i64, wanted: impl Fn(Id) -> bool) -> Sql<Vec<Arc<Revision>>> {
    bare(select(db, "seq", "revisions WHERE seq > ? AND NOT shelved", [seq], wanted))
}

pub fn approvals(db: &Connection) -> Sql<Vec<Arc<Revision>>> {
    let condition = r#"revisions WHERE kind = 'work' AND instr(value, '"state":"approved"') AND NOT shelved"#;
    bare(select(db, "seq", condition, [], |_| true))
}

pub fn shelved_since(db: &Connection, seq: i64) -> Sql<Vec<Id>> {
    db.prepare("SELECT id FROM revisions WHERE seq > ? AND shelved")?.query_map([seq], |row| row.get(0))?.collect()
}

pub fn of_catalog(db: &Connection, catalog: Hash) -> Sql<Vec<Arc<Revision>>> {
    bare(select(db, "seq", "revisions WHERE catalog = ? AND NOT shelved", [catalog.to_be_bytes()], |_| true))
}

/// Each with the `seq` of the revision that was shown before.
pub fn of_change(db: &Connection, change: i64) -> Sql<Vec<(Option<i64>, Arc<Revision>)>> {
    select(db, "before", "revisions WHERE change = ? AND NOT shelved", [change], |_| true)
}

/// The value of the latest change of language, without reading the project. This query suits format 1 as well.
pub fn language(db: &Connection) -> Sql<Option<String>> {
    let query = "SELECT value FROM revisions WHERE kind = 'language' ORDER BY seq DESC LIMIT 1";
    Ok(db.query_row(query, [], |row| row.get(0)).optional()?.flatten())
}

/// The revisions that another copy can tell this one nothing about.
pub fn firsthand(db: &Connection) -> Sql<HashSet<Id>> {
    db.prepare("SELECT id FROM revisions WHERE via IS NULL AND NOT shelved")?.query_map([], |row| row.get(0))?.collect()
}

/// What this copy knows of a revision that is offered to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Acquaintance {
    New,
    /// A revision here has seen it.
    Awaited,
    /// Only from a row of a file, which names no author.
    Secondhand,
    Known,
}

pub fn acquaintance(db: &Connection, id: Id) -> Sql<Acquaintance> {
    Ok(acquaintances(db, [id])?[0])
}

pub fn acquaintances(db: &Connection, ids: impl IntoIterator<Item = Id>) -> Sql<Vec<Acquaintance>> {
    // A save that a later one replaced is known through the next id above its own.
    let mut query = db.prepare_cached(
        "SELECT coalesce(
             (SELECT iif(id - replaced > ?1 OR shelved, NULL, 2 + (id != ?1 OR via IS NULL))
              FROM revisions WHERE id >= ?1 ORDER BY id),
             ?1 IN awaited)",
    )?;
    const ALL: [Acquaintance; 4] =
        [Acquaintance::New, Acquaintance::Awaited, Acquaintance::Secondhand, Acquaintance::Known];
    ids.into_iter().map(|id| query.query_row([id], |row| Ok(ALL[usize::from(row.get::<_, u8>(0)?)]))).collect()
}

/// Gives a revision that was known secondhand its author.
pub fn attribute(db: &Connection, Revision { id, by, credit, .. }: &Revision) -> Sql<()> {
    let mut update =
        db.prepare_cached("UPDATE revisions SET author = ?, time = ?, credit = ?, via = NULL WHERE id = ?")?;
    update.execute(params![&*by.author, by.time, credit, id]).map(drop)
}

/// `before` gives, for each revision by its place, the `seq` of the one that its record showed.
pub fn add(db: &Connection, arrival: &Arrival, change: Option<i64>, before: &[Option<i64>]) -> Sql<()> {
    let mut behead = db.prepare_cached("DELETE FROM heads WHERE seq = ?")?;
    let mut gone: Vec<i64> = arrival.gone.iter().map(|head| head.seq).collect();
    gone.sort_unstable();
    gone.into_iter().try_for_each(|seq| behead.execute([seq]).map(drop))?;

    // The one row that can have the same id is a shelved one.
    let mut insert = db.prepare_cached(&format!(
        "INSERT INTO revisions (seq, change, before, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (id) DO NOTHING"
    ))?;
    for ((seq, revision), before) in (arrival.first_seq..).zip(&arrival.added).zip(before) {
        let Revision { id, seen, replaced, catalog, key, value, blob, by, via, credit } = &**revision;
        let seen: Vec<u8> = seen.iter().flat_map(|id| id.to_le_bytes()).collect();
        let [catalog, blob] = [catalog, blob].map(|hash| hash.map(Hash::to_be_bytes));
        let (Key { kind, line, name }, author, via) = (key, &*by.author, via.as_deref());
        let row = params![
            seq, change, before, id, seen, replaced, catalog, kind, line, name, value, blob, author, by.time, via,
            credit
        ];
        if insert.execute(row)? == 0 {
            db.execute("DELETE FROM revisions WHERE id = ? AND shelved", [id])?;
            insert.execute(row)?;
        }
    }
    add_heads(db, &arrival.heads, &arrival.named)
}

fn add_heads(db: &Connection, heads: &[Head], named: &[Id]) -> Sql<()> {
    let mut insert = db.prepare_cached("INSERT INTO heads VALUES (?, ?)")?;
    heads.iter().try_for_each(|head| insert.execute([head.seq, head.rank]).map(drop))?;
    let mut expect = db.prepare_cached(
        "INSERT OR IGNORE INTO awaited SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM revisions WHERE id = ?1 AND NOT shelved)",
    )?;
    named.iter().try_for_each(|id| expect.execute([id]).map(drop))
}

/// Removes a save that a later one of the same sitting has replaced.
pub fn remove(db: &Connection, seq: i64) -> Sql<()> {
    db.prepare_cached("DELETE FROM revisions WHERE seq = ?")?.execute([seq]).map(drop)
}

/// Takes a change's revisions out of the history, except those that have been `sent` or that later work has seen.
/// Returns how many.
pub fn shelve(db: &Connection, change: i64, sent: i64) -> Sql<usize> {
    let condition =
        "revisions WHERE seq > ?2 AND seq >= (SELECT min(seq) FROM revisions WHERE change = ?1) AND NOT shelved";
    let later = select::<Option<i64>>(db, "change", condition, [change, sent], |_| true)?;
    let (mut needed, mut spare) = (HashSet::<Id>::new(), Vec::new());
    for (of, revision) in later.iter().rev() {
        if *of == Some(change) && !needed.contains(&revision.id) {
            spare.push(revision.id);
        } else {
            needed.extend(&revision.seen);
        }
    }
    spare.retain(|id| !needed.contains(id));
    spare.reverse();
    set_shelved(db, &spare, true)
}

pub fn unshelve(db: &Connection, change: i64) -> Sql<usize> {
    let mut query = db.prepare("SELECT id FROM revisions WHERE change = ? AND shelved ORDER BY seq")?;
    let shelved = query.query_map([change], |row| row.get(0))?.collect::<Sql<Vec<Id>>>()?;
    set_shelved(db, &shelved, false)
}

/// They move to the end, so that the next backup tells of them, and the heads are worked out afresh.
fn set_shelved(db: &Connection, ids: &[Id], shelved: bool) -> Sql<usize> {
    if ids.is_empty() {
        return Ok(0);
    }
    db.execute_batch("DELETE FROM heads; DELETE FROM awaited")?;
    let mut update = db.prepare("UPDATE revisions SET seq = ?, shelved = ? WHERE id = ?")?;
    (last_seq(db)? + 1..).zip(ids).try_for_each(|(seq, id)| update.execute(params![seq, shelved, id]).map(drop))?;
    let (seqs, all): (Vec<i64>, Vec<_>) =
        select::<i64>(db, "seq", "revisions WHERE NOT shelved", [], |_| true)?.into_iter().unzip();
    let Arrival { mut heads, named, .. } = Heads::default().arrive(0, all, &HashSet::new());
    heads.iter_mut().for_each(|head| (head.seq, head.rank) = (seqs[head.seq as usize], seqs[head.rank as usize]));
    add_heads(db, &heads, &named).map(|()| ids.len())
}
