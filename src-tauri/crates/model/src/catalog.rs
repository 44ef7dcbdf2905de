//! What reading a game yields.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::words::Worded;
use crate::{Line, Message};

/// Something that Sova could not edit and left as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Skipped {
    /// An asset's name or a line's id.
    pub name: String,
    pub reason: Message,
}

impl Skipped {
    pub fn new(name: &str, reason: impl Worded) -> Self {
        Self { name: name.to_owned(), reason: Message::new(reason) }
    }

    /// A file that could not be read. The reason does not say where this machine keeps it, if it can help that.
    pub fn unreadable(file: &str, error: &crate::Error) -> Self {
        Self { name: file.to_owned(), reason: error.damage().cloned().unwrap_or_else(|| Message::new(error)) }
    }
}

/// Named pieces of the stock game, such as box sizes and fonts. A project keeps them, so that checks and previews
/// work without the game. A patch never holds them.
#[derive(Clone, Debug, Default)]
pub struct Facts(BTreeMap<String, Arc<[u8]>>);

impl Facts {
    pub fn get(&self, name: &str) -> Option<&Arc<[u8]>> {
        self.0.get(name)
    }

    pub fn set(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>) {
        self.0.insert(name.to_owned(), bytes.into());
    }

    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(self.get(name)?).ok()
    }

    pub fn set_json<T: Serialize>(&mut self, name: &str, value: &T) {
        self.set(name, serde_json::to_vec(value).expect("facts are plain data"));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub lines: Vec<Line>,
    pub facts: Facts,
    pub skipped: Vec<Skipped>,
}

impl Catalog {
    pub fn append(&mut self, other: Self) {
        match self.lines.is_empty() {
            true => self.lines = other.lines,
            false => self.lines.extend(other.lines),
        }
        self.facts.0.extend(other.facts.0);
        self.skipped.extend(other.skipped);
    }
}

/// The positions of some lines, by the hash of each one's id.
pub struct Positions(HashTable<u32>, DefaultHashBuilder);

impl Positions {
    pub fn of(lines: &[Line]) -> Self {
        let (mut table, hasher) = (HashTable::with_capacity(lines.len()), DefaultHashBuilder::default());
        let hash = |position: &u32| hasher.hash_one(lines[*position as usize].id.as_str());
        for position in 0..lines.len() as u32 {
            table.insert_unique(hash(&position), position, hash);
        }
        Self(table, hasher)
    }

    /// `lines` are those that it was made of.
    pub fn find(&self, lines: &[Line], id: &str) -> Option<usize> {
        self.0.find(self.1.hash_one(id), |&at| lines[at as usize].id == id).map(|&at| at as usize)
    }
}
