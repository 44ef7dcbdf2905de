use std::io;

use serde::{Serialize, Serializer};
/// Why a file or an object could not be read or written. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is not a Unity asset file or bundle")]
    Foreign,
    #[error("it is cut short: it should have {expected} bytes and has {actual}")]
    Truncated { expected: u64, actual: u64 },
    #[error("it has {size} bytes, and the limit is 4 GiB")]
    TooLarge { size: u64 },
    #[error("it would have to be unpacked in memory, to {size} bytes, and the limit is 512 MiB")]
    TooLargeToUnpack { size: u64 },
    #[error("{0} is not supported")]
    Unsupported(String),
    #[error("{needed} bytes are needed at offset {offset}, and {remaining} remain")]
    Overrun { offset: usize, needed: usize, remaining: usize },
    #[error("the count {count} at offset {offset} is more than the remaining {remaining} bytes can hold")]
    BadCount { offset: usize, count: i64, remaining: usize },
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("an object does not match the layout of its class at byte {offset}")]
    Misfit { offset: usize },
    #[error("the layout of a class is damaged at byte {offset}")]
    BadLayout { offset: usize },
    #[error("it has no object with the path id {0}")]
    NoObject(i64),
    #[error("it has no asset file named {0:?}")]
    NoEntry(String),
    #[error("its pixels are kept in {0}, which is missing or cut short")]
    NoStream(String),
    #[error("a texture of {width}×{height} is outside the limits of 1 to 16,384 a side")]
    TextureSize { width: u32, height: u32 },
}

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
    MipCount { width: u32, height: u32, levels: u32 },
    LabelEnd,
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
