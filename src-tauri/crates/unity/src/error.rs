use std::io;

use serde::{Serialize, Serializer};

pub type Result<T> = std::result::Result<T, Error>;

sova_model::messages!(Error, Feature, Damage);

/// Why a file or an object could not be read or written. The caller adds the file's name.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Error {
    #[serde(rename = "unityIo", serialize_with = "nothing")]
    Io(io::Error),
    #[serde(rename = "notUnity")]
    Foreign,
    Truncated {
        expected: u64,
        actual: u64,
    },
    #[serde(rename = "fileTooLarge")]
    TooLarge {
        size: u64,
    },
    TooLargeToUnpack {
        size: u64,
    },
    Overrun {
        offset: usize,
        needed: usize,
        remaining: usize,
    },
    BadCount {
        offset: usize,
        count: i64,
        remaining: usize,
    },
    Misfit {
        offset: usize,
    },
    BadLayout {
        offset: usize,
    },
    NoObject {
        id: String,
    },
    NoEntry {
        name: String,
    },
    NoStream {
        name: String,
    },
    TextureSize {
        width: u32,
        height: u32,
    },
    #[serde(untagged)]
    Unsupported(Feature),
    #[serde(untagged)]
    Damaged(Damage),
}

/// Something that Unity writes and Sova does not read.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Feature {
    BundleFormat { format: u32 },
    BundleCompression { compression: u32 },
    EncryptedBundle,
    AssetFormat { format: u32 },
    BigEndian,
    TextureFormat { format: i32 },
    TextureVersion { version: String },
    SpriteVersion { version: String },
    FontVersion { version: String },
    SpriteVertices,
}

/// Something that Unity never writes.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Damage {
    BlockSize { stored: u64, plain: u64 },
    BlockContent,
    BlockTable,
    BlocksPastEnd,
    EntryName,
    EntryPastEnd { name: String },
    EntriesOverlap { first: String, second: String },
    TablesSize { size: u32 },
    ObjectType { id: String },
    ObjectPastEnd { id: String },
    ObjectTwice { id: String },
    ObjectsOverlap { first: String, second: String },
    PixelsMisplaced { name: String },
    PixelCount { needed: usize, found: usize },
    PixelCoding { format: String },
    MipCount { width: u32, height: u32, levels: u32 },
}

/// The system's own reason is told with the file's name, by [`sova_model::FileContext`].
fn nothing<S: Serializer>(_: &io::Error, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_unit()
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl sova_model::Cause for Error {
    fn in_file(self, file: &std::path::Path) -> sova_model::Error {
        match self {
            Self::Io(error) => sova_model::Error::io(file, &error),
            other => sova_model::Error::bad_file(file, other),
        }
    }
}
