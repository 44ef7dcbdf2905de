//! Where a string is in a game that has no format of its own for text, and the switches of its sources.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Line, LineKind, Record, Records};

/// The source that the strings in a Mono game's code make.
pub const LITERALS: &str = "Assembly-CSharp.dll";

/// An object in a game's files. A loose file that holds no objects has the path id 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Address {
    /// Relative to the data folder.
    pub file: String,
    /// The asset file's name in its bundle, or "".
    pub entry: String,
    pub path_id: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    /// The offset of a string in its object.
    Byte(u32),
    /// The number of a value in its document.
    Value(u32),
}

/// What all the strings of one object or file have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Holder {
    pub at: Address,
    /// "" outside any scene.
    pub scene: String,
    /// A component's path in its scene or prefab, or an asset's or a file's name.
    pub object: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Context {
    /// The field, column or path that it comes from, which is turned on and off as one.
    pub source: Arc<str>,
    pub holder: Arc<Holder>,
    pub spot: Spot,
    pub key: Option<String>,
    pub speaker: Option<String>,
    /// Whether the same string also serves as a name or a key elsewhere in the game.
    pub also_key: bool,
    /// Whether the game may depend on it, for all that Sova can tell.
    pub is_key: bool,
}

/// A translator's word on a source, which is the record's name.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Switch {
    pub on: bool,
}

impl Record for Switch {
    const KIND: &'static str = "source";
}

impl Switch {
    /// Makes each line count as its source's switch says or, with none, as it did when it was read.
    pub fn apply(lines: &mut [Line], records: &Records) {
        let switches = hashbrown::HashMap::<&str, bool>::from_iter(
            records.all::<Self>().map(|(key, switch, _)| (key.name.as_str(), switch.on)),
        );
        for line in lines {
            let (default, on) = (line.counts_by_default(), line.source_name().and_then(|it| switches.get(it)).copied());
            line.counted = on.map_or(default, |on| on && (default || !line.source.trim().is_empty()));
            line.before_switch = on.map(|_| default);
        }
    }
}

impl Line {
    /// The name of the source that it belongs to. What a game's profile knows for text has none.
    pub fn source_name(&self) -> Option<&str> {
        match &self.context {
            Some(context) => Some(&context.source),
            None => (self.kind == LineKind::Literal && !self.counts_by_default()).then_some(LITERALS),
        }
    }

    pub fn counts_by_default(&self) -> bool {
        self.before_switch.unwrap_or(self.counted)
    }

    /// Whether its translation stays out of the game. Work on a line that is only off by default was meant to ship.
    pub fn is_switched_off(&self) -> bool {
        self.before_switch.is_some() && !self.counted
    }
}
