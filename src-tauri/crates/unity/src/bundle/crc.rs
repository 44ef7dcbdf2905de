//! The checksum by which Unity verifies a bundle: CRC-32 of its unpacked entries, one after another.

use crc32fast::Hasher;
use rayon::prelude::*;

use super::Bundle;
use super::write::BLOCK_SIZE;
use crate::Result;
use crate::source::Source;

impl Bundle {
    pub fn crc(&self) -> Result<u32> {
        // Pieces end where blocks do, so that each block is unpacked once, straight into the buffer.
        let pieces = self.entries.iter().flat_map(|entry| {
            let (start, end) = (entry.range.start, entry.range.end);
            let blocks = start / BLOCK_SIZE..end.div_ceil(BLOCK_SIZE);
            blocks.map(move |block| start.max(block * BLOCK_SIZE)..end.min((block + 1) * BLOCK_SIZE))
        });
        let hashed = pieces.collect::<Vec<_>>().into_par_iter().map_init(Vec::new, |buffer, piece| {
            buffer.resize((piece.end - piece.start) as usize, 0);
            let mut hasher = Hasher::new();
            self.blocks.fill(piece.start, buffer).map(|()| hasher.update(buffer)).map(|()| hasher)
        });
        let whole = hashed.try_reduce(Hasher::new, |mut first, second| {
            first.combine(&second);
            Ok(first)
        });
        whole.map(Hasher::finalize)
    }
}
