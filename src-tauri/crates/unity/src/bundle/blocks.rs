//! A bundle's blocks as one stream of plain bytes, unpacked only where it is read.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::io::Read;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::lzma::{self, Unpacking};
use super::write::BLOCK_SIZE;
use crate::source::{Disk, Source};
use crate::{Damage, Error, Feature, Result};

/// The bits of a flags field that name the compression.
pub(super) const COMPRESSION: u32 = 0x3F;
pub(super) const PLAIN: u32 = 0;
pub(super) const LZMA: u32 = 1;
pub(super) const LZ4: u32 = 2;
pub(super) const LZ4HC: u32 = 3;

/// Enough for every core to work along a run of blocks without unpacking one twice.
const CACHED_BLOCKS: usize = 16;
/// The most that the large blocks of one bundle may unpack to, since all of them can be in memory at once.
pub(super) const MAX_UNPACKED: u64 = 512 << 20;

pub(super) struct Block {
    /// In the plain stream.
    pub plain: Range<u64>,
    /// In the file.
    pub stored: Range<u64>,
    pub flags: u16,
}

impl Block {
    pub fn compression(&self) -> u32 {
        u32::from(self.flags) & COMPRESSION
    }

    pub fn size(&self) -> u64 {
        self.plain.end - self.plain.start
    }

    /// Whether reading any of it unpacks more than one of Unity's own LZ4 blocks. An LZMA bundle is one such block.
    pub fn is_large(&self) -> bool {
        self.compression() != PLAIN && self.size() > BLOCK_SIZE
    }
}

pub(super) struct Blocks {
    pub file: Disk,
    pub table: Vec<Block>,
    recent: Mutex<VecDeque<(u64, Arc<Vec<u8>>)>>,
    /// The large LZMA blocks that have been begun, by their start.
    begun: Mutex<HashMap<u64, Unpacking>>,
}

impl Blocks {
    pub fn new(file: Disk, table: Vec<Block>) -> Self {
        Self { file, table, recent: Mutex::default(), begun: Mutex::default() }
    }

    pub fn stored(&self, block: &Block) -> Result<Vec<u8>> {
        self.file.read(block.stored.start, block.stored.end - block.stored.start)
    }

    /// The block that holds exactly this range of the plain stream.
    pub fn exactly(&self, range: Range<u64>) -> Option<&Block> {
        let block = self.table.get(self.table.partition_point(|block| block.plain.end <= range.start))?;
        (block.plain == range).then_some(block)
    }

    fn fill_from(&self, block: &Block, skip: u64, part: &mut [u8]) -> Result<()> {
        if block.compression() == PLAIN {
            self.file.fill(block.stored.start + skip, part)
        } else if block.compression() == LZMA && block.is_large() {
            self.fill_from_lzma(block, skip, part).map_err(|_| damaged())
        } else if part.len() as u64 == block.size() {
            unpack(block.compression(), &self.stored(block)?, part)
        } else {
            part.copy_from_slice(&self.cached(block)?[skip as usize..][..part.len()]);
            Ok(())
        }
    }

    fn fill_from_lzma(&self, block: &Block, skip: u64, part: &mut [u8]) -> std::io::Result<()> {
        let mut begun = self.begun.lock().unwrap_or_else(PoisonError::into_inner);
        let unpacking = match begun.entry(block.plain.start) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(Unpacking::new(self.file.clone(), block.stored.clone(), block.size())?)
            }
        };
        unpacking.fill(skip as usize, part)
    }

    fn cached(&self, block: &Block) -> Result<Arc<Vec<u8>>> {
        let lock = || self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let recent = lock();
        if let Some((_, plain)) = recent.iter().find(|(start, _)| *start == block.plain.start) {
            return Ok(plain.clone());
        }
        // Other threads wait for a large block rather than unpack it too.
        let held = block.is_large().then_some(recent);
        let mut plain = vec![0; block.size() as usize];
        unpack(block.compression(), &self.stored(block)?, &mut plain)?;

        let plain = Arc::new(plain);
        let mut recent = held.unwrap_or_else(lock);
        recent.truncate(CACHED_BLOCKS - 1);
        recent.push_front((block.plain.start, plain.clone()));
        Ok(plain)
    }
}

impl Source for Blocks {
    fn size(&self) -> u64 {
        self.table.last().map_or(0, |block| block.plain.end)
    }

    fn fill(&self, mut offset: u64, mut buffer: &mut [u8]) -> Result<()> {
        let mut parts = Vec::new();
        for block in &self.table[self.table.partition_point(|block| block.plain.end <= offset)..] {
            if buffer.is_empty() {
                break;
            }
            let length = (block.plain.end - offset).min(buffer.len() as u64);
            let (part, rest) = buffer.split_at_mut(length as usize);
            parts.push((block, offset - block.plain.start, part));
            (offset, buffer) = (offset + length, rest);
        }
        // Small reads stay on this thread, and never start the pool.
        if parts.len() <= 2 {
            parts.into_iter().try_for_each(|(block, skip, part)| self.fill_from(block, skip, part))
        } else {
            parts.into_par_iter().try_for_each(|(block, skip, part)| self.fill_from(block, skip, part))
        }
    }
}

/// Refuses a size that the stored bytes cannot unpack to, so that nothing is allocated for a lie.
pub(super) fn check_sizes(compression: u32, stored: u32, plain: u32) -> Result<()> {
    let (stored, plain) = (u64::from(stored), u64::from(plain));
    let possible = match compression {
        PLAIN => plain == stored,
        LZ4 | LZ4HC => plain <= stored * 255,
        LZMA => plain <= stored * 8192,
        other => return Err(Error::Unsupported(Feature::BundleCompression { compression: other })),
    };
    if possible { Ok(()) } else { Err(Error::Damaged(Damage::BlockSize { stored, plain })) }
}

fn damaged() -> Error {
    Error::Damaged(Damage::BlockContent)
}

pub(super) fn unpack(compression: u32, stored: &[u8], plain: &mut [u8]) -> Result<()> {
    match compression {
        PLAIN => plain.copy_from_slice(stored),
        LZMA => {
            lzma::reader(stored, plain.len() as u64)
                .and_then(|mut reader| reader.read_exact(plain))
                .map_err(|_| damaged())?;
        }
        _ => {
            if lz4_flex::block::decompress_into(stored, plain).map_err(|_| damaged())? != plain.len() {
                return Err(damaged());
            }
        }
    }
    Ok(())
}
