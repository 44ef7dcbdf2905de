use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufWriter, Seek, SeekFrom, Write};
use std::ops::Range;

use rayon::prelude::*;

use super::blocks::{COMPRESSION, LZ4, LZ4HC, LZMA, PLAIN};
use super::{Bundle, Entry, Header, PAD_BEFORE_BLOCKS, TABLE_AT_END};
use crate::source::Source;
use crate::splice::Splice;
use crate::{Error, MAX_FILE_SIZE, Replacements, Result};

/// Unity finds a block of an LZ4 bundle by dividing by this.
pub(crate) const BLOCK_SIZE: u64 = 128 << 10;
/// How many blocks are in memory at once.
const BATCH: usize = 32;

/// A row of the block table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Row {
    plain: u32,
    stored: u32,
    flags: u16,
}

impl Bundle {
    pub fn write(&self, edits: &BTreeMap<String, Replacements>, out: &mut File) -> Result<()> {
        let file = &self.blocks.file;
        if !self.is_changed_by(edits)? {
            return Splice::of(file, 0..file.size()).write(out);
        }
        let (stream, entries) = self.plan(edits)?;
        let chunks: Vec<Range<u64>> = (0..stream.size())
            .step_by(BLOCK_SIZE as usize)
            .map(|start| start..stream.size().min(start + BLOCK_SIZE))
            .collect();
        // Both kinds have one decoder, so new blocks can carry the flag of the kept ones.
        let kind = if self.blocks.table.iter().any(|block| block.compression() == LZ4HC) { LZ4HC } else { LZ4 };

        // The table is stored plain, so its size is known and the blocks can be written as they come.
        let start = out.stream_position()?;
        let (placeholder, _) = self.header.frame(&vec![Row::default(); chunks.len()], &entries, 0);
        let mut out = BufWriter::with_capacity(1 << 20, out);
        out.write_all(&placeholder)?;
        let mut rows = Vec::with_capacity(chunks.len());
        for batch in chunks.chunks(BATCH) {
            let packed: Result<Vec<_>> = batch.par_iter().map(|chunk| self.pack(&stream, chunk, kind)).collect();
            for (row, stored) in packed? {
                out.write_all(&stored)?;
                rows.push(row);
            }
        }
        let (before, after) = self.header.frame(&rows, &entries, self.slack.end - self.slack.start);
        Splice::of(file, self.slack.clone()).write(&mut out)?;
        out.write_all(&after)?;
        Splice::of(file, self.declared_size..file.size()).write(&mut out)?;
        out.seek(SeekFrom::Start(start))?;
        out.write_all(&before)?;
        out.seek(SeekFrom::End(0))?;
        Ok(())
    }

    fn is_changed_by(&self, edits: &BTreeMap<String, Replacements>) -> Result<bool> {
        let mut changed = false;
        for (name, replacements) in edits {
            let assets = self.assets(name)?;
            for (&path_id, bytes) in replacements {
                changed = changed || !assets.holds(path_id, bytes)?;
            }
        }
        Ok(changed)
    }

    /// The new plain stream, and where the entries lie in it.
    fn plan<'a>(&'a self, edits: &'a BTreeMap<String, Replacements>) -> Result<(Splice<'a>, Vec<Entry>)> {
        let mut entries = self.entries.clone();
        let alignment = 1 << entries.iter().fold(16, |bits, entry| bits | entry.range.start).trailing_zeros();
        let mut stored: Vec<&mut Entry> = entries.iter_mut().collect();
        stored.sort_unstable_by_key(|entry| (entry.range.start, entry.range.end));

        let mut stream = Splice::new(self.blocks.as_ref());
        let mut kept_from = 0;
        for entry in stored {
            stream.keep(kept_from..entry.range.start);
            stream.insert(vec![0; (stream.size().next_multiple_of(alignment) - stream.size()) as usize]);
            let start = stream.size();
            match edits.get(&entry.name) {
                Some(replacements) => stream.append(self.assets(&entry.name)?.plan(replacements)?, entry.range.start),
                None => stream.keep(entry.range.clone()),
            }
            kept_from = entry.range.end;
            entry.range = start..stream.size();
        }
        stream.keep(kept_from..self.blocks.size());
        match stream.size() {
            size if size > MAX_FILE_SIZE => Err(Error::TooLarge { size }),
            _ => Ok((stream, entries)),
        }
    }

    /// One block of the new file. An old block with the same content keeps its stored bytes.
    fn pack(&self, stream: &Splice, chunk: &Range<u64>, kind: u32) -> Result<(Row, Vec<u8>)> {
        let length = chunk.end - chunk.start;
        let origin = stream.origin(chunk);
        let old_start = origin.unwrap_or(chunk.start);
        let old = self.blocks.exactly(old_start..old_start + length).filter(|block| block.compression() != LZMA);
        let reuse = |block| {
            let stored = self.blocks.stored(block)?;
            Ok((Row { plain: length as u32, stored: stored.len() as u32, flags: block.flags }, stored))
        };
        if let (Some(block), Some(_)) = (old, origin) {
            return reuse(block);
        }
        let plain = stream.read(chunk.start, length)?;
        match old {
            Some(block) if self.blocks.read(old_start, length)? == plain => reuse(block),
            _ => Ok(compress(plain, kind)),
        }
    }
}

pub(crate) fn compress_lz4(plain: &[u8]) -> (Row, Vec<u8>) {
    compress(plain.to_vec(), LZ4)
}

fn compress(plain: Vec<u8>, kind: u32) -> (Row, Vec<u8>) {
    let (size, packed) = (plain.len(), lz4_flex::block::compress(&plain));
    let (stored, kind) = if packed.len() < size { (packed, kind) } else { (plain, PLAIN) };
    (Row { plain: size as u32, stored: stored.len() as u32, flags: kind as u16 }, stored)
}

impl Header {
    /// What goes before the blocks, and what goes after them and the `slack` bytes that follow them.
    pub(crate) fn frame(&self, rows: &[Row], entries: &[Entry], slack: u64) -> (Vec<u8>, Vec<u8>) {
        let mut table = self.hash.to_vec();
        table.extend((rows.len() as u32).to_be_bytes());
        for row in rows {
            table.extend(row.plain.to_be_bytes());
            table.extend(row.stored.to_be_bytes());
            table.extend(row.flags.to_be_bytes());
        }
        table.extend((entries.len() as u32).to_be_bytes());
        for entry in entries {
            table.extend(entry.range.start.to_be_bytes());
            table.extend((entry.range.end - entry.range.start).to_be_bytes());
            table.extend(entry.flags.to_be_bytes());
            table.extend(entry.name.bytes().chain([0]));
        }

        let mut before = self.names.clone();
        before.extend([0; 8]); // the file's size, known below
        before.extend([(table.len() as u32).to_be_bytes(); 2].as_flattened());
        before.extend((self.flags & !COMPRESSION).to_be_bytes());
        if self.padded {
            before.resize(before.len().next_multiple_of(16), 0);
        }
        if self.flags & TABLE_AT_END == 0 {
            before.append(&mut table);
        }
        if self.flags & PAD_BEFORE_BLOCKS != 0 {
            before.resize(before.len().next_multiple_of(16), 0);
        }
        let blocks: u64 = rows.iter().map(|row| u64::from(row.stored)).sum();
        let size = (before.len() + table.len()) as u64 + blocks + slack;
        before[self.names.len()..][..8].copy_from_slice(&size.to_be_bytes());
        (before, table)
    }
}
