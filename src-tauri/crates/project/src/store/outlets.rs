//! Storing what this copy knows to be in a folder that it exchanges parcels with.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::blobs::Hash;
use super::{Sql, catalog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlet {
    Team,
    Backups,
}

/// Files by name, each with its size and time.
pub type Files = BTreeMap<String, String>;

/// How far the outlet has this copy's work.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Sent {
    pub seq: i64,
    /// The digest of the baseline that the last parcel named.
    pub baseline: u64,
}

impl Outlet {
    fn name(self) -> &'static str {
        match self {
            Self::Team => "team",
            Self::Backups => "backups",
        }
    }

    pub fn sent(self, db: &Connection) -> Sql<Sent> {
        catalog::meta_or_default(db, &format!("sent:{}", self.name()))
    }

    /// The files that this copy has written or taken in.
    pub fn files(self, db: &Connection) -> Sql<Files> {
        let mut query = db.prepare("SELECT name, stamp FROM outlet_files WHERE outlet = ?")?;
        query.query_map([self.name()], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
    }

    /// The blobs in those files.
    pub fn blobs(self, db: &Connection) -> Sql<HashSet<Hash>> {
        let mut query = db.prepare("SELECT hash FROM outlet_blobs WHERE outlet = ?")?;
        query.query_map([self.name()], |row| row.get(0).map(Hash::from_be_bytes))?.collect()
    }

    pub fn note(self, db: &Connection, sent: Sent, files: &Files, blobs: impl IntoIterator<Item = Hash>) -> Sql<()> {
        for (name, stamp) in files {
            db.prepare_cached("INSERT OR REPLACE INTO outlet_files VALUES (?, ?, ?)")?.execute([
                self.name(),
                name,
                stamp,
            ])?;
        }
        let mut insert = db.prepare("INSERT OR IGNORE INTO outlet_blobs VALUES (?, ?)")?;
        blobs.into_iter().try_for_each(|hash| insert.execute(params![self.name(), hash.to_be_bytes()]).map(drop))?;
        catalog::set_meta(db, &format!("sent:{}", self.name()), &sent)
    }

    pub fn forget(self, db: &Connection) -> Sql<()> {
        db.execute("DELETE FROM outlet_files WHERE outlet = ?", [self.name()])?;
        db.execute("DELETE FROM outlet_blobs WHERE outlet = ?", [self.name()])?;
        self.note(db, Sent::default(), &Files::new(), [])
    }
}
