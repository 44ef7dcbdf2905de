//! Storing bytes by their hash.

use hashbrown::HashMap;
use rusqlite::{Connection, params};
use sova_model::Blob;

use super::Sql;

pub type Hash = u128;
pub type Blobs = HashMap<Hash, Blob>;

pub fn by_hash(blobs: impl IntoIterator<Item = Blob>) -> Blobs {
    blobs.into_iter().map(|blob| (blob.hash(), blob)).collect()
}

pub fn add<'a>(db: &Connection, blobs: impl IntoIterator<Item = &'a Blob>) -> Sql<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO blobs VALUES (?, ?)")?;
    blobs.into_iter().try_for_each(|it| insert.execute(params![it.hash().to_be_bytes(), &it.bytes()[..]]).map(drop))
}

pub fn has(db: &Connection, hash: Hash) -> Sql<bool> {
    db.prepare_cached("SELECT 1 FROM blobs WHERE hash = ?")?.exists([hash.to_be_bytes()])
}

pub fn get(db: &Connection, hash: Hash) -> Sql<Blob> {
    let mut query = db.prepare_cached("SELECT data FROM blobs WHERE hash = ?")?;
    let blob = query.query_row([hash.to_be_bytes()], |row| Ok(Blob::new(row.get_ref(0)?.as_blob()?)))?;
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
