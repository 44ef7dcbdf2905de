//! Comments on lines.

use serde::{Deserialize, Serialize};
use sova_games::{Key, Record};

/// The author and the time are part of the record, so that they survive an import or a merge by someone else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    pub text: String,
    /// Empty when the comment came from a file that names nobody.
    pub author: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub resolved: bool,
}

impl Record for Comment {
    const KIND: &'static str = "comment";
}

impl Comment {
    /// A comment is keyed by who said what, so importing the same note twice adds it once.
    pub fn own_key(&self, line: &str) -> Key {
        let said = format!("{}\n{}", self.author, self.text);
        Self::line_key(line, &format!("{:016x}", xxhash_rust::xxh3::xxh3_64(said.as_bytes())))
    }
}
