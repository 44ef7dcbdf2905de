//! Files and objects made from nothing, for the sample games and for tests.

mod serialized;

pub use serialized::{serialized_file, serialized_file_with_externals};

use crate::write_string;

/// A TextAsset of Unity 2017.1 or later.
pub fn text_asset(name: &str, script: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    write_string(&mut out, name.as_bytes());
    write_string(&mut out, script);
    out
}
