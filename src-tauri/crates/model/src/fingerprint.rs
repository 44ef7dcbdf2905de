//! Telling whether a file is the one we saw before.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use crate::{FileContext, Result};

/// The largest game file that is read or written: older formats store offsets in 32 bits.
pub const MAX_FILE_SIZE: u64 = 4 << 30;

/// Two fingerprints are equal when their files' bytes are.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fingerprint {
    size: u64,
    /// XXH3-128 of the content.
    hash: String,
    /// Nanoseconds since 1970. As in Git, a file with the same size and time is not read again.
    modified: String,
}

impl PartialEq for Fingerprint {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.hash) == (other.size, &other.hash)
    }
}

fn modified(metadata: &Metadata) -> io::Result<String> {
    Ok(metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos().to_string())
}

impl Fingerprint {
    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn of(path: &Path) -> Result<Self> {
        let read = || -> io::Result<Self> {
            let file = File::open(path)?;
            let (metadata, mut hasher) = (file.metadata()?, Xxh3Default::new());
            let mut reader = BufReader::with_capacity(256 << 10, file);
            while let chunk @ [_, ..] = reader.fill_buf()? {
                hasher.update(chunk);
                let length = chunk.len();
                reader.consume(length);
            }
            Ok(Self {
                size: metadata.len(),
                hash: format!("{:032x}", hasher.digest128()),
                modified: modified(&metadata)?,
            })
        };
        if fs::metadata(path).in_file(path)?.len() > MAX_FILE_SIZE {
            return Err(crate::Error::too_large(path, crate::Limit::File));
        }
        read().in_file(path)
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn has_size_of(&self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|it| it.len() == self.size)
    }

    /// Whether the file's size and time show, without reading it, that it is this one.
    pub fn is_untouched(&self, path: &Path) -> bool {
        fs::metadata(path)
            .is_ok_and(|it| it.len() == self.size && modified(&it).is_ok_and(|time| time == self.modified))
    }

    /// Whether the file at `path` has these bytes. A file that is not there has not.
    pub fn matches(&self, path: &Path) -> Result<bool> {
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            other => {
                Ok(other.in_file(path)?.len() == self.size && (self.is_untouched(path) || Self::of(path)? == *self))
            }
        }
    }
}
