//! Reading the revisions that led to a line's work, a teammate's included.
//!
//! They are found through their parents and not by the line's id, which a game update can change.

use std::borrow::Borrow;

use hashbrown::{HashMap, HashSet};
use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension, Row};
use sova_games::Record;

use super::revisions::RevisionId;
use super::{Sql, from_json};
use crate::Work;

pub struct Revision {
    pub seq: i64,
    pub author: String,
    /// Milliseconds since 1970.
    pub time: i64,
    /// False for what was undone, and for an undo or a redo itself.
    pub stands: bool,
    /// Whether it is a save made while typing, here or in a teammate's copy.
    pub typed: bool,
    id: RevisionId,
    json: Option<String>,
    earlier: [Option<RevisionId>; 2],
}

macro_rules! select {
    ($condition:literal $(, $more_columns:literal)?) => {
        concat!(
            "SELECT r.seq, r.author, r.time, c.target IS NULL AND c.undone IS NOT 1, c.kind IS NULL OR c.kind = 'edit',
             r.id, r.value, r.parent, r.merged",
            $($more_columns,)?
            " FROM revisions r LEFT JOIN changes c ON c.id = r.change WHERE ",
            $condition
        )
    };
}

impl Revision {
    pub fn work(&self) -> Sql<Work> {
        self.json.as_deref().map_or(Ok(Work::default()), from_json)
    }

    fn read(row: &Row) -> Sql<Self> {
        let (seq, author, time, stands, typed) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?);
        let (id, json, earlier) = (row.get(5)?, row.get(6)?, [row.get(7)?, row.get(8)?]);
        Ok(Self { seq, author, time, stands, typed, id, json, earlier })
    }
}

/// `head` and all that came before it, oldest first.
fn walk<R: Borrow<Revision>>(head: Option<R>, mut find: impl FnMut(RevisionId) -> Sql<Option<R>>) -> Sql<Vec<R>> {
    let (mut found, mut seen, mut next) = (Vec::from_iter(head), HashSet::new(), 0);
    while let Some(earlier) = found.get(next).map(|revision| revision.borrow().earlier) {
        for id in earlier.into_iter().flatten().filter(|id| seen.insert(*id)) {
            found.extend(find(id)?);
        }
        next += 1;
    }
    // The present revision is last even if a teammate's clock ran ahead.
    let present = found.first().map(|revision| revision.borrow().seq);
    found.sort_by_key(|revision| {
        let Revision { seq, time, .. } = *revision.borrow();
        (Some(seq) == present, time, seq)
    });
    Ok(found)
}

/// One line's revisions, oldest first.
pub fn of_line(db: &Connection, line: &str) -> Sql<Vec<Revision>> {
    let mut head =
        db.prepare_cached(select!("r.seq = (SELECT seq FROM heads WHERE kind = ? AND line = ? AND name = '')"))?;
    let mut by_id = db.prepare_cached(select!("r.id = ?"))?;
    let head = head.query_row([Work::KIND, line], Revision::read).optional()?;
    walk(head, |id| by_id.query_row([id], Revision::read).optional())
}

/// Every line's revisions. One pass over the table is far quicker than [`of_line`] for each.
pub struct Lineages {
    revisions: Vec<Revision>,
    /// Each line's id, with the index of its present revision.
    heads: Vec<(String, usize)>,
    by_id: HashMap<RevisionId, usize>,
}

impl Lineages {
    pub fn read(db: &Connection) -> Sql<Self> {
        let mut query =
            db.prepare(select!("r.kind = ?", ", CASE WHEN r.seq IN (SELECT seq FROM heads) THEN r.line END"))?;
        let (mut rows, mut revisions, mut heads) = (query.query([Work::KIND])?, Vec::new(), Vec::new());
        while let Some(row) = rows.next()? {
            heads.extend(row.get::<_, Option<String>>(9)?.map(|line| (line, revisions.len())));
            revisions.push(Revision::read(row)?);
        }
        Ok(Self { by_id: revisions.iter().map(|it| it.id).zip(0..).collect(), revisions, heads })
    }

    /// Each line that has any, with its revisions as [`of_line`] gives them.
    pub fn par_iter(&self) -> impl ParallelIterator<Item = Sql<(&str, Vec<&Revision>)>> {
        let find = |id| Ok(self.by_id.get(&id).map(|&at| &self.revisions[at]));
        self.heads.par_iter().map(move |(line, head)| Ok((line.as_str(), walk(Some(&self.revisions[*head]), find)?)))
    }
}
