//! Reading a project that Sova 0.1.0 stored. Every copy gives a revision the same new id, so copies still merge.
//!
//! Format 1 has one catalogue, in `lines`, and one head for each record. A revision has a `parent`, and a `merged` one
//! if it took in a teammate's work. Each save while typing is a revision, and a bookmark is part of its line's work.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use indexmap::IndexMap;
use rusqlite::{Connection, Row};
use serde::Deserialize;
use sova_model::{Blob, Bookmark, Catalog, Key, Line, LineKind, Record, Value, Work};

use super::blobs::{self, Hash};
use super::{Sql, catalog, from_json, from_name};
use crate::baseline::Baseline;
use crate::content::About;
use crate::history::{Id, Revision, Stamp, derived_id};
use crate::team::Parcel;

pub const TABLES: [&str; 7] = ["heads", "revisions", "changes", "blobs", "facts", "lines", "meta"];

struct Stored {
    id: Id,
    parents: Vec<Id>,
    /// The step of undo, if it is one of typing.
    sitting: Option<i64>,
    key: Key,
    /// Without a bookmark.
    value: (Option<String>, Option<Hash>),
    by: Stamp,
}

#[derive(Deserialize)]
struct Marked {
    bookmark: bool,
}

pub fn read(db: &Connection) -> Sql<Parcel> {
    let about: About = catalog::meta(db, "about")?;
    let catalog = lines_and_facts(db)?;
    let (baseline, ends, mut all_blobs) = Baseline::of(
        catalog::meta(db, "origin")?,
        &catalog,
        catalog.lines.iter().any(|line| line.kind == LineKind::Message),
    );
    let of_line = |at: usize| baseline.catalogs[ends.partition_point(|end| *end <= at)];
    let catalogs: HashMap<&str, Hash> =
        catalog.lines.iter().zip(0..).map(|(line, at)| (&*line.id, of_line(at))).collect();

    let (stored, bookmarks) = standing(db)?;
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
        // An undo brings back the text, and so the credit, of its parent's parent.
        let earlier =
            parents.iter().flat_map(|it| it.seen.iter().take(1)).filter_map(|id| made.get(id)).map(|it| &**it);
        let credited: Vec<&Revision> = parents.iter().copied().chain(earlier).collect();
        let (Stored { id, key, by, .. }, (value, blob)) = (old, old.value.clone());
        let catalog = catalogs.get(&*key.line).copied();
        let revision =
            Revision { id: *id, catalog, key: key.clone(), value, blob, by: by.clone(), ..Revision::default() };
        let mut revision = revision.after(&parents).credited(&credited);
        let others = saves[1..].iter().map(|it| &it.id).chain(named.iter().filter(|id| !made.contains_key(*id)));
        revision.seen.extend(others);
        let revision = Arc::new(revision);
        made.insert(revision.id, revision.clone());
        revisions.push(revision);
    }
    for (line, by) in bookmarks {
        let (catalog, key) = (catalogs.get(&*line).copied(), Bookmark::line_key(&line, ""));
        let (id, value) = (derived_id(&(&key, catalog)), Some(Value::of(&Bookmark {}).json));
        revisions.push(Arc::new(Revision { id, catalog, key, value, by, ..Revision::default() }));
    }
    all_blobs.extend(blobs::get_all(db, revisions.iter().filter_map(|it| it.blob))?);
    Ok(Parcel { about, baseline, moved: false, revisions, shelved: Vec::new(), blobs: all_blobs })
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

/// The id of each bookmarked line, and who last changed it.
type Bookmarks = Vec<(String, Stamp)>;

/// The decisions that lead to a record's value, oldest first. A revision that is no decision of its own stands for
/// another: one that only followed a teammate or set a bookmark, and an import that was undone, with its undo.
fn standing(db: &Connection) -> Sql<(Vec<Stored>, Bookmarks)> {
    let mut query = db.prepare(
        "WITH RECURSIVE reverts (id) AS (
             SELECT c.id FROM changes c JOIN changes t ON t.id = c.target WHERE t.kind = 'import'
             UNION SELECT c.id FROM changes c JOIN reverts ON c.target = reverts.id)
         SELECT r.id, r.parent, r.merged, iif(c.kind = 'edit', c.id, NULL), r.kind, r.line, r.name, r.value, r.blob,
             r.author, r.time, r.seq IN (SELECT seq FROM heads),
             coalesce((c.kind = 'import' AND c.undone) OR c.id IN reverts, 0)
         FROM revisions r LEFT JOIN changes c ON c.id = r.change ORDER BY r.seq",
    )?;
    let (mut rows, mut all, mut bookmarks) = (query.query([])?, IndexMap::<Id, Stored>::new(), Vec::new());
    let (mut stands_for, mut wanted) = (HashMap::<Id, Option<Id>>::new(), HashMap::<Id, Key>::new());
    while let Some(row) = rows.next()? {
        let id = |column| row.get::<_, Option<[u8; 16]>>(column).map(|it| it.map(|id| derived_id(&id)));
        let resolved = |column| Sql::Ok(id(column)?.and_then(|it| stands_for.get(&it).copied().unwrap_or(Some(it))));
        let (own, parent, merged) = (id(0)?.unwrap_or_default(), resolved(1)?, resolved(2)?);
        let key = Key { kind: row.get(4)?, line: row.get(5)?, name: row.get(6)? };
        let by = Stamp { author: row.get_ref(9)?.as_str()?.into(), time: row.get(10)? };
        let (mut json, is_head): (Option<String>, bool) = (row.get(7)?, row.get(11)?);
        if let Some(work) = json.take_if(|_| key.kind == Work::KIND) {
            bookmarks.extend((is_head && from_json::<Marked>(&work)?.bookmark).then(|| (key.line.clone(), by.clone())));
            json = from_json::<Work>(&work)?.value().map(|it| it.json);
        }
        let value = (json, row.get::<_, Option<_>>(8)?.map(Hash::from_be_bytes));
        let holds = |id: Option<Id>| id.and_then(|id| all.get(&id)).map_or(&(None, None), |it| &it.value) == &value;
        let meant = if row.get(12)? || holds(parent) && leads_to(&all, merged, parent) {
            parent
        } else if merged.is_some() && holds(merged) && leads_to(&all, parent, merged) {
            merged
        } else {
            // An update has no author, and every copy that ran it made the same change.
            let id = if by.author.is_empty() && parent.is_some() { derived_id(&(parent, &value)) } else { own };
            let (parents, sitting) = (parent.into_iter().chain(merged).collect(), row.get(3)?);
            all.entry(id).or_insert(Stored { id, parents, sitting, key: key.clone(), value, by });
            Some(id)
        };
        stands_for.insert(own, meant);
        wanted.extend(meant.filter(|_| is_head).map(|head| (head, key)));
    }
    // An update renames lines, and the head has the name that its record has now.
    let mut kept = Vec::new();
    for stored in all.into_values().rev() {
        if let Some(key) = wanted.remove(&stored.id) {
            stored.parents.iter().for_each(|parent| _ = wanted.entry(*parent).or_insert_with(|| key.clone()));
            kept.push(Stored { key, ..stored });
        }
    }
    kept.reverse();
    Ok((kept, bookmarks))
}

/// Whether `earlier` is `later` or one of its ancestors. Every record begins with none.
fn leads_to(all: &IndexMap<Id, Stored>, earlier: Option<Id>, later: Option<Id>) -> bool {
    let (mut next, mut met) = (Vec::from_iter(later), HashSet::new());
    while let Some(id) = next.pop().filter(|_| earlier.is_some()) {
        if Some(id) == earlier {
            return true;
        }
        next.extend(all.get(&id).iter().flat_map(|it| &it.parents).filter(|it| met.insert(**it)));
    }
    earlier.is_none()
}
