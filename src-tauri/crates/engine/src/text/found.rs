//! The strings of one file, before anything is decided about them.

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};
use sova_model::Skipped;

use super::Why;
use crate::index::digest;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Harvest {
    pub fields: Vec<Field>,
    pub holders: Vec<Holder>,
    /// The hashes of its GameObjects' names.
    pub names: Vec<u64>,
    pub unreadable: Vec<Skipped>,
    #[serde(skip)]
    numbers: HashMap<Field, u32>,
}

/// A field of a class, or a path in a document.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Field {
    /// The class or the document.
    pub owner: String,
    /// With `[]` for each index.
    pub path: String,
    pub form: Form,
    /// What it holds, where the engine or a format says.
    pub known: Option<Why>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Form {
    /// The text of a component that draws it.
    Label,
    Named,
    /// A string of an object whose layout is unknown. Its indices are a [`super::scanned::Run`], if it is in one.
    Scanned,
    Document,
}

/// An object or a loose file that has strings.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Holder {
    pub entry: String,
    pub path_id: i64,
    /// A component's place in its scene or prefab, an asset's name, or a file's.
    pub name: String,
    /// A component's place in the order of its scene. Assets have none.
    pub rank: Option<u32>,
    /// The one that a component is on, until its name and rank are known.
    #[serde(skip)]
    pub game_object: i64,
    /// Whether it is a file of commands and speech.
    #[serde(default)]
    pub is_script: bool,
    pub strings: Vec<Found>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Found {
    /// Its number in [`Harvest::fields`].
    pub field: u32,
    pub text: String,
    /// The byte at which it starts in its object, or its number among its document's values.
    pub spot: u32,
    /// Tells it from the other strings of its field in its holder: by its key if it has one, or else by its position.
    pub place: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub indices: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<Version>,
}

/// A string as one language's version of a text.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Version {
    pub language: String,
    /// The same for all versions of the text.
    pub row: u64,
}

impl Harvest {
    pub fn number(&mut self, field: Field) -> u32 {
        *self.numbers.entry(field).or_insert_with_key(|field| {
            self.fields.push(field.clone());
            self.fields.len() as u32 - 1
        })
    }

    pub fn append(&mut self, mut other: Self) {
        let numbers = Vec::from_iter(other.fields.into_iter().map(|field| self.number(field)));
        other.holders.iter_mut().flat_map(|it| &mut it.strings).for_each(|it| it.field = numbers[it.field as usize]);
        self.holders.append(&mut other.holders);
        self.names.append(&mut other.names);
        self.unreadable.append(&mut other.unreadable);
    }

    pub fn add(&mut self, mut holder: Holder) {
        if holder.strings.iter().any(|it| it.key.is_some()) {
            // Keys may repeat.
            let mut seen: HashMap<(u32, u64), u32> = HashMap::new();
            for found in &mut holder.strings {
                let before = *seen.entry((found.field, found.place)).and_modify(|count| *count += 1).or_insert(0);
                if before > 0 {
                    found.place = digest(&(found.place, before));
                }
            }
        }
        if !holder.strings.is_empty() {
            self.holders.push(holder);
        }
    }
}
