use std::fs::File;
use std::io;
use std::path::Path;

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
        let mut bytes = vec![0; length as usize];
        self.fill(offset, &mut bytes)?;
        Ok(bytes)
    }
}

pub(crate) struct Disk {
    file: File,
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
            size => Ok(Self { file, size }),
        }
    }
}

impl Source for Disk {
    fn size(&self) -> u64 {
        self.size
    }

    #[cfg(unix)]
    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        Ok(std::os::unix::fs::FileExt::read_exact_at(&self.file, buffer, offset)?)
    }

    #[cfg(windows)]
    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        let mut done = 0;
        while done < buffer.len() {
            match std::os::windows::fs::FileExt::seek_read(&self.file, &mut buffer[done..], offset + done as u64)? {
                0 => return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
                read => done += read,
            }
        }
        Ok(())
    }
}
