//! Storing the `meta` values, and where the lines of each catalogue are.

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::blobs::Hash;
use super::{Sql, from_json, to_json};
use crate::history::{Placement, Places};

pub fn meta<T: DeserializeOwned>(db: &Connection, name: &str) -> Sql<T> {
    db.query_row("SELECT value FROM meta WHERE name = ?", [name], |row| from_json(row.get_ref(0)?.as_str()?))
}

pub fn meta_or_default<T: DeserializeOwned + Default>(db: &Connection, name: &str) -> Sql<T> {
    Ok(meta(db, name).optional()?.unwrap_or_default())
}

pub fn set_meta<T: Serialize>(db: &Connection, name: &str, value: &T) -> Sql<()> {
    db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", params![name, to_json(value)]).map(drop)
}

pub fn places(db: &Connection) -> Sql<Places> {
    let mut query = db.prepare("SELECT hash, placement FROM catalogs")?;
    let rows = query.query_map([], |row| Ok((Hash::from_be_bytes(row.get(0)?), from_json(row.get_ref(1)?.as_str()?)?)));
    rows?.collect()
}

pub fn place<'a>(db: &Connection, places: impl IntoIterator<Item = (&'a Hash, &'a Placement)>) -> Sql<()> {
    let mut set =
        db.prepare("INSERT INTO catalogs VALUES (?, ?) ON CONFLICT DO UPDATE SET placement = excluded.placement")?;
    places.into_iter().try_for_each(|(hash, it)| set.execute(params![hash.to_be_bytes(), to_json(it)]).map(drop))
}
