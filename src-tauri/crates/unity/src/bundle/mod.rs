//! UnityFS, formats 6 to 8: a header, a table of blocks and entries, and the blocks. All of it is big-endian.

mod blocks;
mod crc;
mod lzma;
pub(crate) mod write;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::source::{Disk, Neighbours, Slice, Source};
use crate::{Cursor, Damage, Error, Feature, MAX_FILE_SIZE, Result, SerializedFile, Version};
use blocks::{Block, Blocks, COMPRESSION};

pub(crate) const SIGNATURE: &[u8] = b"UnityFS\0";

const TABLE_AT_END: u32 = 0x80;
const PAD_BEFORE_BLOCKS: u32 = 0x200;
const ENCRYPTED: u32 = 0x1400;
/// The entry flag of an asset file, as opposed to streamed data.
pub(crate) const HOLDS_OBJECTS: u32 = 4;
/// Ample for 4 GiB of blocks, whose rows take 320 KiB.
const MAX_TABLE: u32 = 16 << 20;

/// What a rewritten bundle takes over from the old one.
pub(crate) struct Header {
    /// The signature, the format and the two version strings.
    pub names: Vec<u8>,
    pub flags: u32,
    pub padded: bool,
    /// Meant as a hash of the data; Unity writes zeros.
    pub hash: [u8; 16],
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub name: String,
    /// In the plain stream.
    pub range: Range<u64>,
    pub flags: u32,
}

pub(crate) struct Bundle {
    header: Header,
    version: Version,
    blocks: Arc<Blocks>,
    entries: Vec<Entry>,
    opened: Vec<OnceLock<Arc<SerializedFile>>>,
    neighbours: Arc<Neighbours>,
    /// Between the last block and the table or the declared end.
    slack: Range<u64>,
    declared_size: u64,
}

impl Bundle {
    pub fn open(file: Disk) -> Result<Self> {
        let head = file.read(0, file.size().min(512))?;
        let mut cursor = Cursor::at(&head, SIGNATURE.len());
        let format = cursor.u32_be()?;
        if !(6..=8).contains(&format) {
            return Err(Error::Unsupported(Feature::BundleFormat { format }));
        }
        cursor.c_string()?;
        let version = Version::parse(&String::from_utf8_lossy(cursor.c_string()?));
        let names = head[..cursor.position()].to_vec();
        let declared_size = cursor.u64_be()?;
        let (table_stored, table_plain, flags) = (cursor.u32_be()?, cursor.u32_be()?, cursor.u32_be()?);
        if declared_size > file.size() {
            return Err(Error::Truncated { expected: declared_size, actual: file.size() });
        }
        if flags & ENCRYPTED != 0 {
            return Err(Error::Unsupported(Feature::EncryptedBundle));
        }
        // The padding came with format 7, and was carried back to late 2019.4 without a new format number.
        let padded = format >= 7 || version >= Version(2019, 4, 15);
        if padded {
            cursor.align(16)?;
        }

        let (after_header, stored) = (cursor.position() as u64, u64::from(table_stored));
        if after_header + stored > declared_size || table_plain > MAX_TABLE {
            return Err(Error::Damaged(Damage::BlockTable));
        }
        let (table_start, mut room) = match flags & TABLE_AT_END {
            0 => (after_header, after_header + stored..declared_size),
            _ => (declared_size - stored, after_header..declared_size - stored),
        };
        if flags & PAD_BEFORE_BLOCKS != 0 {
            room.start = room.start.next_multiple_of(16);
        }
        blocks::check_sizes(flags & COMPRESSION, table_stored, table_plain)?;
        let mut table = vec![0; table_plain as usize];
        blocks::unpack(flags & COMPRESSION, &file.read(table_start, stored)?, &mut table)?;

        let mut cursor = Cursor::new(&table);
        let header = Header { names, flags, padded, hash: cursor.array()? };
        let (table, slack) = read_blocks(&mut cursor, room)?;
        let blocks = Arc::new(Blocks::new(file, table));
        let entries = read_entries(&mut cursor, blocks.size())?;

        let slices = entries.iter().map(|entry| (entry.name.clone(), Slice::new(blocks.clone(), entry.range.clone())));
        let neighbours = Arc::new(Neighbours::Entries(slices.collect()));
        let opened = entries.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { header, version, blocks, entries, opened, neighbours, slack, declared_size })
    }

    pub fn asset_entries(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|entry| entry.flags & HOLDS_OBJECTS != 0).map(|entry| entry.name.as_str())
    }

    pub fn assets(&self, name: &str) -> Result<&Arc<SerializedFile>> {
        let index = (self.entries.iter().position(|entry| entry.name == name && entry.flags & HOLDS_OBJECTS != 0))
            .ok_or_else(|| Error::NoEntry { name: name.into() })?;
        if let Some(opened) = self.opened[index].get() {
            return Ok(opened);
        }
        let source = Slice::new(self.blocks.clone(), self.entries[index].range.clone());
        let opened = SerializedFile::from_source(Box::new(source), self.neighbours.clone(), self.version)?;
        Ok(self.opened[index].get_or_init(|| Arc::new(opened)))
    }
}

/// The blocks, which lie end to end from the start of `room`, and what is left of it.
fn read_blocks(cursor: &mut Cursor, mut room: Range<u64>) -> Result<(Vec<Block>, Range<u64>)> {
    let mut table = Vec::new();
    let mut size = 0;
    for _ in 0..cursor.count_be(10)? {
        let (plain, stored, flags) = (cursor.u32_be()?, cursor.u32_be()?, cursor.u16_be()?);
        blocks::check_sizes(u32::from(flags) & COMPRESSION, stored, plain)?;
        let (plain, stored) = (size..size + u64::from(plain), room.start..room.start + u64::from(stored));
        (size, room.start) = (plain.end, stored.end);
        table.push(Block { plain, stored, flags });
    }
    if room.start > room.end {
        return Err(Error::Damaged(Damage::BlocksPastEnd));
    }
    if size > MAX_FILE_SIZE {
        return Err(Error::TooLarge { size });
    }
    match table.iter().filter(|block| block.is_large()).map(Block::size).sum() {
        size if size > blocks::MAX_UNPACKED => Err(Error::TooLargeToUnpack { size }),
        _ => Ok((table, room)),
    }
}

fn read_entries(cursor: &mut Cursor, stream_size: u64) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for _ in 0..cursor.count_be(21)? {
        let (offset, size, flags) = (cursor.u64_be()?, cursor.u64_be()?, cursor.u32_be()?);
        let name = String::from_utf8(cursor.c_string()?.to_vec()).map_err(|_| Error::Damaged(Damage::EntryName))?;
        if offset.saturating_add(size) > stream_size {
            return Err(Error::Damaged(Damage::EntryPastEnd { name }));
        }
        entries.push(Entry { name, range: offset..offset + size, flags });
    }
    let mut stored: Vec<&Entry> = entries.iter().collect();
    stored.sort_unstable_by_key(|entry| (entry.range.start, entry.range.end));
    if let Some(pair) = stored.windows(2).find(|pair| pair[0].range.end > pair[1].range.start) {
        return Err(Error::Damaged(Damage::EntriesOverlap {
            first: pair[0].name.clone(),
            second: pair[1].name.clone(),
        }));
    }
    Ok(entries)
}
