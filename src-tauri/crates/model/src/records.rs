//! Everything that a translator decides is a record: a small JSON value under a key, with an optional blob.
//!
//! Revisions, undo, merging and patches treat all records alike, so a new kind of record gets them for free.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A typed record. Its `KIND` and its JSON are stored in projects and patches, so a release fixes both.
pub trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;

    /// The key of a record that belongs to no line. A switch, of which there is one, has the name "".
    fn key(name: &str) -> Key {
        Self::line_key("", name)
    }

    /// The key of a record that belongs to a line, and follows it when a game update changes the line's id.
    fn line_key(line: &str, name: &str) -> Key {
        Key { kind: Self::KIND.to_owned(), line: line.to_owned(), name: name.to_owned() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key {
    pub kind: String,
    /// A line's id, or "".
    pub line: String,
    pub name: String,
}

/// Bytes too large for JSON, such as a picture or a font. Equal bytes are stored once.
#[derive(Clone, Debug)]
pub struct Blob {
    hash: u128,
    bytes: Arc<[u8]>,
}

impl Blob {
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Self {
        let bytes = bytes.into();
        Self { hash: xxhash_rust::xxh3::xxh3_128(&bytes), bytes }
    }

    pub fn hash(&self) -> u128 {
        self.hash
    }

    pub fn bytes(&self) -> &Arc<[u8]> {
        &self.bytes
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub json: String,
    pub blob: Option<Blob>,
}

impl Value {
    pub fn of<T: Record>(record: &T) -> Self {
        Self { json: serde_json::to_string(record).expect("records are plain data"), blob: None }
    }

    pub fn with_blob(self, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { blob: Some(Blob::new(bytes)), ..self }
    }

    pub fn parse<T: Record>(&self) -> Option<T> {
        serde_json::from_str(&self.json).ok()
    }

    pub fn bytes(&self) -> Option<&Arc<[u8]>> {
        self.blob.as_ref().map(Blob::bytes)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(BTreeMap<Key, Value>);

impl Records {
    pub fn value(&self, key: &Key) -> Option<&Value> {
        self.0.get(key)
    }

    pub fn get<T: Record>(&self, key: &Key) -> Option<T> {
        self.value(key)?.parse()
    }

    /// The one record of its kind, such as a switch, or its default.
    pub fn single<T: Record + Default>(&self) -> T {
        self.get(&T::key("")).unwrap_or_default()
    }

    /// Every record of one kind, in key order.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (&Key, T, &Value)> {
        self.of_kind(T::KIND).filter_map(|(key, value)| Some((key, value.parse()?, value)))
    }

    /// One line's records of one kind.
    pub fn of_line<'a, T: Record>(&'a self, line: &'a str) -> impl Iterator<Item = (&'a Key, T)> {
        self.0
            .range(T::line_key(line, "")..)
            .take_while(move |(key, _)| key.kind == T::KIND && key.line == line)
            .filter_map(|(key, value)| Some((key, value.parse()?)))
    }

    pub fn of_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a Key, &'a Value)> {
        let first = Key { kind: kind.to_owned(), line: String::new(), name: String::new() };
        self.0.range(first..).take_while(move |(key, _)| key.kind == kind)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Key, &Value)> {
        self.0.iter()
    }

    /// Sets a record, or removes it when given `None`.
    pub fn put(&mut self, key: Key, value: Option<Value>) {
        match value {
            Some(value) => self.0.insert(key, value),
            None => self.0.remove(&key),
        };
    }
}

/// Tells one list of texts and records from another.
#[derive(Default)]
pub struct Digest(xxhash_rust::xxh3::Xxh3Default);

impl Digest {
    pub fn add(&mut self, parts: &[&[u8]]) {
        parts.iter().flat_map(|part| [part, &b"\0"[..]]).for_each(|bytes| self.0.update(bytes));
    }

    pub fn add_record(&mut self, key: &Key, value: &Value) {
        let blob = value.blob.as_ref().map_or(0, Blob::hash).to_le_bytes();
        self.add(&[key.kind.as_bytes(), key.line.as_bytes(), key.name.as_bytes(), value.json.as_bytes(), &blob]);
    }

    pub fn hex(&self) -> String {
        format!("{:032x}", self.0.digest128())
    }
}
