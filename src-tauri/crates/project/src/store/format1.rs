//! Reading a project that Sova 0.1.0 stored. Every copy gives a revision the same new id, so copies still merge.
//!
//! Format 1 has one catalogue, in `lines`, and one head for each record. A revision has a `parent`, and a `merged` one
//! if it took in a teammate's work. Each save while typing is a revision, and a bookmark is part of its line's work.

use std::sync::Arc;

use hashbrown::HashMap;
use rusqlite::{Connection, Row};
use serde::Deserialize;
use sova_games::{Blob, Catalog, GameKind, Key, Line, Record, Value};

use super::blobs::{self, Hash};
use super::{Sql, catalog, from_json, from_name};
use crate::Work;
use crate::baseline::Baseline;
use crate::content::About;
use crate::history::{Id, Revision, Stamp, derived_id};
use crate::team::Parcel;
use crate::work::Bookmark;

pub const TABLES: [&str; 7] = ["heads", "revisions", "changes", "blobs", "facts", "lines", "meta"];

struct Stored {
    id: Id,
    parents: Vec<Id>,
    /// The step of undo, if it is one of typing.
    sitting: Option<i64>,
    key: Key,
    value: Option<String>,
    blob: Option<Hash>,
    by: Stamp,
    is_head: bool,
}

#[derive(Deserialize)]
struct Marked {
    bookmark: bool,
}

pub fn read(db: &Connection) -> Sql<Parcel> {
    let about: About = catalog::meta(db, "about")?;
    let catalog = lines_and_facts(db)?;
    let (baseline, ends, mut all_blobs) =
        Baseline::of(catalog::meta(db, "origin")?, &catalog, about.game == GameKind::Missing);
    let of_line = |at: usize| baseline.catalogs[ends.partition_point(|end| *end <= at)];
    let catalogs: HashMap<&str, Hash> =
        catalog.lines.iter().zip(0..).map(|(line, at)| (&*line.id, of_line(at))).collect();

    let stored = standing(db)?;
    let places: HashMap<Id, usize> = stored.iter().map(|it| it.id).zip(0..).collect();
    // The saves of one sitting become its last, which has seen the others.
    let (mut replaced, mut made) = (vec![false; stored.len()], HashMap::<Id, Arc<Revision>>::new());
    let earlier_save = |it: &Stored| {
        places.get(it.parents.first()?).copied().filter(|&at| it.sitting.is_some() && stored[at].sitting == it.sitting)
    };
    stored.iter().filter_map(earlier_save).for_each(|at| replaced[at] = true);
    let mut revisions = Vec::new();
    for (old, _) in stored.iter().zip(replaced).filter(|(_, replaced)| !replaced) {
        let saves: Vec<&Stored> = std::iter::successors(Some(old), |it| Some(&stored[earlier_save(it)?])).collect();
        let named = &saves[saves.len() - 1].parents;
        let parents: Vec<&Revision> = named.iter().filter_map(|id| made.get(id)).map(|it| &**it).collect();
        let mut value = old.value.clone();
        let catalog = catalogs.get(&*old.key.line).copied();
        let blank = |id, key, value| Revision { id, catalog, key, value, by: old.by.clone(), ..Revision::default() };
        if let Some(json) = old.value.as_deref().filter(|_| old.key.kind == Work::KIND) {
            value = from_json::<Work>(json)?.value().map(|it| it.json);
            if old.is_head && from_json::<Marked>(json)?.bookmark {
                let (key, mark) = (Bookmark::line_key(&old.key.line, ""), Value::of(&Bookmark {}).json);
                revisions.push(Arc::new(blank(derived_id(&(old.id, Bookmark::KIND)), key, Some(mark))));
            }
        }
        // An undo brings back the text, and so the credit, of its parent's parent.
        let earlier =
            parents.iter().flat_map(|it| it.seen.iter().take(1)).filter_map(|id| made.get(id)).map(|it| &**it);
        let credited: Vec<&Revision> = parents.iter().copied().chain(earlier).collect();
        let mut revision =
            Revision { blob: old.blob, ..blank(old.id, old.key.clone(), value) }.after(&parents).credited(&credited);
        let others = saves[1..].iter().map(|it| &it.id).chain(named.iter().filter(|id| !made.contains_key(*id)));
        revision.seen.extend(others);
        let revision = Arc::new(revision);
        made.insert(revision.id, revision.clone());
        revisions.push(revision);
    }
    all_blobs.extend(blobs::get_all(db, revisions.iter().filter_map(|it| it.blob))?);
    Ok(Parcel { about, baseline, revisions, shelved: Vec::new(), blobs: all_blobs })
}

fn lines_and_facts(db: &Connection) -> Sql<Catalog> {
    let line = |row: &Row| {
        let references = row.get_ref(4)?.as_str_or_null()?.map_or(Ok(Vec::new()), from_json)?;
        let (id, file, kind) = (row.get(0)?, row.get_ref(1)?.as_str()?, from_name(row.get_ref(2)?.as_str()?)?);
        Ok(Line { references, hint: row.get(6)?, ..Line::new(id, file, kind, row.get(3)?, row.get(5)?) })
    };
    let query = "SELECT id, file, kind, source, refs, counted, hint FROM lines ORDER BY position";
    let mut catalog =
        Catalog { lines: db.prepare(query)?.query_map([], line)?.collect::<Sql<_>>()?, ..Catalog::default() };
    let mut query = db.prepare("SELECT name, data FROM facts")?;
    for fact in query.query_map([], |row| Ok((row.get::<_, String>(0)?, Blob::new(row.get_ref(1)?.as_blob()?))))? {
        let (name, blob) = fact?;
        catalog.facts.set(&name, blob.bytes().clone());
    }
    Ok(catalog)
}

/// The revisions that lead to a record's value, oldest first. An import that was undone is left out with its undo.
fn standing(db: &Connection) -> Sql<Vec<Stored>> {
    let mut query = db.prepare(
        "WITH RECURSIVE reverts (id) AS (
             SELECT c.id FROM changes c JOIN changes t ON t.id = c.target WHERE t.kind = 'import'
             UNION SELECT c.id FROM changes c JOIN reverts ON c.target = reverts.id)
         SELECT r.id, r.parent, r.merged, iif(c.kind = 'edit', c.id, NULL), r.kind, r.line, r.name, r.value, r.blob,
             r.author, r.time, r.seq IN (SELECT seq FROM heads),
             coalesce((c.kind = 'import' AND c.undone) OR c.id IN reverts, 0)
         FROM revisions r LEFT JOIN changes c ON c.id = r.change ORDER BY r.seq",
    )?;
    let (mut rows, mut all, mut left_out) = (query.query([])?, Vec::new(), HashMap::<Id, Option<Id>>::new());
    // Each revision that is wanted, with its record's key now, and whether it is the head.
    let mut wanted: HashMap<Id, (Key, bool)> = HashMap::new();
    while let Some(row) = rows.next()? {
        let id = |column| row.get::<_, Option<[u8; 16]>>(column).map(|it| it.map(|id| derived_id(&id)));
        let (own, parent) =
            (id(0)?.unwrap_or_default(), id(1)?.and_then(|it| left_out.get(&it).copied().unwrap_or(Some(it))));
        let (key, is_left_out) = (Key { kind: row.get(4)?, line: row.get(5)?, name: row.get(6)? }, row.get(12)?);
        if row.get(11)? {
            wanted.extend(if is_left_out { parent } else { Some(own) }.map(|head| (head, (key.clone(), true))));
        }
        if is_left_out {
            left_out.insert(own, parent);
            continue;
        }
        let (parents, blob) =
            (parent.into_iter().chain(id(2)?).collect(), row.get::<_, Option<_>>(8)?.map(Hash::from_be_bytes));
        let by = Stamp { author: row.get_ref(9)?.as_str()?.into(), time: row.get(10)? };
        all.push(Stored { id: own, parents, sitting: row.get(3)?, key, value: row.get(7)?, blob, by, is_head: false });
    }
    all.reverse();
    all.retain_mut(|it| {
        let Some((key, is_head)) = wanted.remove(&it.id) else { return false };
        it.parents.iter().for_each(|parent| _ = wanted.entry(*parent).or_insert_with(|| (key.clone(), false)));
        (it.key, it.is_head) = (key, is_head);
        true
    });
    all.reverse();
    Ok(all)
}
