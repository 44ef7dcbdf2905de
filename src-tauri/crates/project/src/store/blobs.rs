//! Storing bytes by their hash. They are read and written in place, since a statement would copy them twice.

use std::sync::Arc;

use hashbrown::HashMap;
use rusqlite::blob::ZeroBlob;
use rusqlite::{Connection, MAIN_DB, params};
use sova_model::Blob;

use super::Sql;

pub type Hash = u128;
pub type Blobs = HashMap<Hash, Blob>;

pub fn by_hash(blobs: impl IntoIterator<Item = Blob>) -> Blobs {
    blobs.into_iter().map(|blob| (blob.hash(), blob)).collect()
}

pub fn add<'a>(db: &Connection, blobs: impl IntoIterator<Item = &'a Blob>) -> Sql<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO blobs VALUES (?, ?)")?;
    for blob in blobs {
        let room = ZeroBlob(blob.bytes().len().try_into().map_err(super::unreadable)?);
        if insert.execute(params![blob.hash().to_be_bytes(), room])? > 0 {
            let mut stored = db.blob_open(MAIN_DB, "blobs", "data", db.last_insert_rowid(), false)?;
            stored.write_all_at(blob.bytes(), 0)?;
            stored.close()?;
        }
    }
    Ok(())
}

pub fn has(db: &Connection, hash: Hash) -> Sql<bool> {
    db.prepare_cached("SELECT 1 FROM blobs WHERE hash = ?")?.exists([hash.to_be_bytes()])
}

pub fn get(db: &Connection, hash: Hash) -> Sql<Blob> {
    let mut query = db.prepare_cached("SELECT rowid FROM blobs WHERE hash = ?")?;
    let row = query.query_row([hash.to_be_bytes()], |row| row.get(0))?;
    let stored = db.blob_open(MAIN_DB, "blobs", "data", row, true)?;
    let mut bytes: Arc<[u8]> = std::iter::repeat_n(0, stored.len()).collect();
    stored.read_at_exact(Arc::make_mut(&mut bytes), 0)?;
    let blob = Blob::new(bytes);
    if blob.hash() == hash {
        Ok(blob)
    } else {
        Err(super::unreadable(std::io::Error::other("a stored file has changed")))
    }
}

pub fn get_all(db: &Connection, hashes: impl IntoIterator<Item = Hash>) -> Sql<Blobs> {
    let mut found = Blobs::new();
    for hash in hashes {
        if !found.contains_key(&hash) {
            found.insert(hash, get(db, hash)?);
        }
    }
    Ok(found)
}
