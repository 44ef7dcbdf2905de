use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Error, MAX_FILE_SIZE, Result};

/// Bytes that many threads can read at any offset.
pub(crate) trait Source: Send + Sync {
    fn size(&self) -> u64;

    /// Fills `buffer`. The range lies within `size`.
    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()>;

    /// Checks the range before allocating for it.
    fn read(&self, offset: u64, length: u64) -> Result<Vec<u8>> {
        let end = offset.saturating_add(length);
        if end > self.size() {
            return Err(Error::Truncated { expected: end, actual: self.size() });
        }
        // A texture's pixels go back into their object in this buffer, and to outgrow it would copy all 64 MiB.
        let spare = if length >= 1 << 20 { 4096 } else { 0 };
        let mut bytes = vec![0; length as usize + spare];
        bytes.truncate(length as usize);
        self.fill(offset, &mut bytes)?;
        Ok(bytes)
    }
}

#[derive(Clone)]
pub(crate) struct Disk {
    file: Arc<File>,
    size: u64,
}

impl Disk {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        match metadata.len() {
            size if size > MAX_FILE_SIZE => Err(Error::TooLarge { size }),
            size => Ok(Self { file: Arc::new(file), size }),
        }
    }
}

impl Source for Disk {
    fn size(&self) -> u64 {
        self.size
    }

    #[cfg(unix)]
    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        Ok(std::os::unix::fs::FileExt::read_exact_at(&*self.file, buffer, offset)?)
    }

    #[cfg(windows)]
    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        let mut done = 0;
        while done < buffer.len() {
            match std::os::windows::fs::FileExt::seek_read(&*self.file, &mut buffer[done..], offset + done as u64)? {
                0 => return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
                read => done += read,
            }
        }
        Ok(())
    }
}

/// A range of another source.
pub(crate) struct Slice {
    whole: Arc<dyn Source>,
    range: Range<u64>,
}

impl Slice {
    pub fn new(whole: Arc<dyn Source>, range: Range<u64>) -> Self {
        Self { whole, range }
    }
}

impl Source for Slice {
    fn size(&self) -> u64 {
        self.range.end - self.range.start
    }

    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        self.whole.fill(self.range.start + offset, buffer)
    }
}

/// Where the data that an asset file streams is kept.
pub(crate) enum Neighbours {
    Folder(PathBuf),
    Entries(Vec<(String, Slice)>),
}

impl Neighbours {
    /// Only the last part of `path` counts, so an object cannot point outside its folder or bundle.
    pub fn read(&self, path: &str, offset: u64, length: u64) -> Result<Vec<u8>> {
        let name = path.rsplit(['/', '\\', ':']).next().unwrap_or_default();
        let missing = || Error::NoStream { name: name.into() };
        let read = match self {
            Self::Folder(folder) => match folder.join(name) {
                path if path.is_file() => Disk::open(&path)?.read(offset, length),
                _ => Err(missing()),
            },
            Self::Entries(entries) => {
                entries.iter().find(|(entry, _)| entry == name).ok_or_else(missing)?.1.read(offset, length)
            }
        };
        read.map_err(|error| if matches!(error, Error::Truncated { .. }) { missing() } else { error })
    }
}
