//! LZMA, which can only be unpacked from its start. A bundle's objects come before its pictures and sounds, so
//! stopping at the last byte that was asked for usually leaves most of the work undone.

use std::io::{self, BufReader, Read};
use std::ops::Range;

use lzma_rust2::LzmaReader;

use crate::source::{Disk, Source};

/// The least that is unpacked at a time.
const STEP: usize = 64 << 10;

pub(super) fn reader<R: Read>(mut stored: R, size: u64) -> io::Result<LzmaReader<R>> {
    let mut header = [0; 5];
    stored.read_exact(&mut header)?;
    let [properties, dictionary @ ..] = header;
    LzmaReader::new_with_props(stored, size, properties, u32::from_le_bytes(dictionary), None)
}

/// A block, and as much of it as has been unpacked.
pub(super) struct Unpacking {
    reader: LzmaReader<BufReader<Stored>>,
    plain: Vec<u8>,
    size: usize,
}

impl Unpacking {
    pub fn new(file: Disk, range: Range<u64>, size: u64) -> io::Result<Self> {
        let reader = reader(BufReader::with_capacity(STEP, Stored { file, range }), size)?;
        Ok(Self { reader, plain: Vec::new(), size: size as usize })
    }

    /// After an error, the rest of the block cannot be read.
    pub fn fill(&mut self, skip: usize, part: &mut [u8]) -> io::Result<()> {
        let end = skip + part.len();
        let missing = end.next_multiple_of(STEP).min(self.size).saturating_sub(self.plain.len());
        if missing > 0 {
            let read = self.reader.by_ref().take(missing as u64).read_to_end(&mut self.plain);
            read.inspect_err(|_| self.size = self.plain.len())?;
        }
        part.copy_from_slice(self.plain.get(skip..end).ok_or(io::ErrorKind::UnexpectedEof)?);
        Ok(())
    }
}

/// What is left to read of a range of the file.
struct Stored {
    file: Disk,
    range: Range<u64>,
}

impl Read for Stored {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (self.range.end - self.range.start).min(buffer.len() as u64);
        self.file.fill(self.range.start, &mut buffer[..length as usize]).map_err(io::Error::other)?;
        self.range.start += length;
        Ok(length as usize)
    }
}
