use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;

use crate::Result;
use crate::source::Source;

/// Small enough to stay in the processor's cache between the read and the write.
const COPY_BUFFER: u64 = 256 << 10;

enum Piece<'a> {
    /// From this offset of the source.
    Kept(u64),
    New(Cow<'a, [u8]>),
}

/// A file that is yet to be written: runs of an existing one, with new bytes between them.
pub(crate) struct Splice<'a> {
    source: &'a dyn Source,
    /// Each piece with the range that it takes in the result.
    pieces: Vec<(Range<u64>, Piece<'a>)>,
}

impl<'a> Splice<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self { source, pieces: Vec::new() }
    }

    pub fn of(source: &'a dyn Source, range: Range<u64>) -> Self {
        let mut splice = Self::new(source);
        splice.keep(range);
        splice
    }

    pub fn keep(&mut self, range: Range<u64>) {
        self.push(range.end - range.start, Piece::Kept(range.start));
    }

    pub fn insert(&mut self, bytes: impl Into<Cow<'a, [u8]>>) {
        let bytes = bytes.into();
        self.push(bytes.len() as u64, Piece::New(bytes));
    }

    /// Adds a splice of the part of this source that begins at `base`.
    pub fn append(&mut self, part: Splice<'a>, base: u64) {
        for (range, piece) in part.pieces {
            let piece = if let Piece::Kept(start) = piece { Piece::Kept(base + start) } else { piece };
            self.push(range.end - range.start, piece);
        }
    }

    /// Where `wanted` lies in the source, if it is all one kept run.
    pub fn origin(&self, wanted: &Range<u64>) -> Option<u64> {
        match self.pieces.get(self.pieces.partition_point(|(range, _)| range.end <= wanted.start))? {
            (range, Piece::Kept(start)) if wanted.end <= range.end => Some(start + wanted.start - range.start),
            _ => None,
        }
    }

    fn push(&mut self, length: u64, piece: Piece<'a>) {
        if length > 0 {
            self.pieces.push((self.size()..self.size() + length, piece));
        }
    }

    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        let mut buffer = vec![0; COPY_BUFFER as usize];
        for offset in (0..self.size()).step_by(buffer.len()) {
            let chunk = &mut buffer[..COPY_BUFFER.min(self.size() - offset) as usize];
            self.fill(offset, chunk)?;
            out.write_all(chunk)?;
        }
        Ok(())
    }
}

impl Source for Splice<'_> {
    fn size(&self) -> u64 {
        self.pieces.last().map_or(0, |(range, _)| range.end)
    }

    fn fill(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        let end = offset + buffer.len() as u64;
        let first = self.pieces.partition_point(|(range, _)| range.end <= offset);
        for (range, piece) in self.pieces[first..].iter().take_while(|(range, _)| range.start < end) {
            let from = range.start.max(offset);
            let part = &mut buffer[(from - offset) as usize..(range.end.min(end) - offset) as usize];
            let skip = from - range.start;
            match piece {
                Piece::Kept(start) => self.source.fill(start + skip, part)?,
                Piece::New(bytes) => part.copy_from_slice(&bytes[skip as usize..][..part.len()]),
            }
        }
        Ok(())
    }
}
