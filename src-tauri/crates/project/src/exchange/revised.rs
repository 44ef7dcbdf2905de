//! A file that was imported, edited further, and imported again.
//!
//! Its base still tells of the export, so a row that was corrected looks like a second teammate's version of the line.
//! The path alone does not tell them apart, as one teammate's copy may be saved over another's. The content must agree.

use std::collections::HashSet;
use std::path::Path;

use rusqlite::Connection;
use sova_games::Record;

use super::matching::Match;
use super::row::Row;
use super::three_way::Verdict;
use crate::store::{Sql, catalog, changes};
use crate::{Project, Result, Work};

/// Starts the name of a `meta` value, which ends in the id of an import's change.
const NOTE: &str = "import:";

/// The fingerprint of where a file is. A project travels, so it keeps no path.
#[derive(Clone, Copy, Default)]
pub struct Location(u64);

impl Location {
    pub fn of(path: &Path) -> Self {
        let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        Self(xxhash_rust::xxh3::xxh3_64(path.as_os_str().as_encoded_bytes()))
    }

    /// Notes that the change which is about to be stored comes from here.
    pub fn note(self, db: &Connection) -> Sql<()> {
        catalog::set_meta(db, &format!("{NOTE}{}", changes::latest(db)?.unwrap_or_default() + 1), &self.0)
    }

    /// The lines whose work came from here and has not been touched since.
    fn lines(self, db: &Connection) -> Sql<HashSet<String>> {
        let mut query = db.prepare(
            "SELECT h.line FROM heads h JOIN revisions r USING (seq) JOIN changes c ON c.id = r.change
             JOIN meta m ON m.name = ? || c.id WHERE h.kind = ? AND c.kind = 'import' AND m.value = ?",
        )?;
        query.query_map([NOTE, Work::KIND, &self.0.to_string()], |row| row.get(0))?.collect()
    }

    /// Takes the rows that conflict only with what this file gave before, provided that it has blanked or reverted
    /// none of the texts that it gave, and repeats at least as many as it changes.
    pub fn take_corrections(
        self,
        project: &Project,
        rows: &[Row],
        found: &[Match],
        verdicts: &mut [Verdict],
    ) -> Result<()> {
        if !verdicts.iter().any(|verdict| matches!(verdict, Verdict::Conflict(_))) {
            return Ok(());
        }
        let given = project.store.sql(|db| self.lines(db))?;
        let (mut repeated, mut changed) = (0, Vec::new());
        for ((row, found), verdict) in rows.iter().zip(found).zip(verdicts) {
            let (Some(base), &Ok(at)) = (&row.base, found) else { continue };
            let mine = &project.work()[at].text;
            // Every copy of an export has the texts that were exported, so those prove nothing.
            if !given.contains(&project.lines()[at].id) || mine.as_deref().is_none_or(|text| base.had(text)) {
                continue;
            }
            match verdict {
                Verdict::Blank | Verdict::Older => return Ok(()),
                Verdict::Unchanged => repeated += 1,
                Verdict::Take(theirs) => repeated += usize::from(theirs.text == *mine),
                Verdict::Conflict(theirs) => changed.push((theirs.clone(), verdict)),
                Verdict::Reject(_) => {}
            }
        }
        if repeated >= changed.len() {
            changed.into_iter().for_each(|(theirs, verdict)| *verdict = Verdict::Take(theirs));
        }
        Ok(())
    }
}
