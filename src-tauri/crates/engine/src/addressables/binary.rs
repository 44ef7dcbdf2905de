//! `catalog.bin`, versions 1 to 3: records that point at each other by absolute offsets, and are not aligned.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};

use sova_unity::Cursor;

use super::{Checksum, Listed};

const MAGIC: [u8; 4] = [0x42, 0x89, 0xE3, 0x0D];
const NULL: u32 = u32::MAX;
/// In a string's offset.
const UTF16: u32 = 1 << 31;
const IN_PARTS: u32 = 1 << 30;
/// In a bundle's options, after the offsets of its hash and its name. The size follows.
const CRC_AT: usize = 8;

pub fn is_catalog(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC)
}

pub fn read(bytes: &[u8]) -> Option<Vec<Listed>> {
    let mut file = File { bytes, version: 0, budget: bytes.len().saturating_mul(64) };
    let [_, version, keys] = file.numbers(0)?;
    file.version = Some(version).filter(|it| (1..=3).contains(it))?;

    // Keys are pairs of a key and a list of locations. A location's dependencies are another such list.
    let mut lists: Vec<u32> = file.list(keys)?.into_iter().skip(1).step_by(2).collect();
    let (mut seen_lists, mut seen, mut bundles) = (HashSet::new(), HashSet::new(), Vec::new());
    let mut are_options = BTreeMap::new();
    while let Some(list) = lists.pop() {
        if !seen_lists.insert(list) {
            continue;
        }
        for location in file.list(list)?.into_iter().filter(|it| seen.insert(*it)) {
            let [_key, id, _provider, dependencies, _hash, data, _type] = file.numbers(location)?;
            lists.push(dependencies);
            if data == NULL {
                continue;
            }
            let [data_type, options] = file.numbers(data)?;
            if let Entry::Vacant(unseen) = are_options.entry(data_type) {
                let [_assembly, class] = file.numbers(data_type)?;
                unseen.insert(file.string(class, ".")?.ends_with("AssetBundleRequestOptions"));
            }
            if are_options[&data_type] && options != NULL {
                let [_hash, _name, crc, size] = file.numbers(options)?;
                let checksum = Checksum { crc, size: size.into() };
                bundles.push(Listed { id: file.string(id, "/")?, checksum, at: options as usize + CRC_AT });
            }
        }
    }
    Some(bundles)
}

pub fn write(bytes: &[u8], changes: &BTreeMap<usize, Checksum>) -> Option<Vec<u8>> {
    let mut out = bytes.to_vec();
    for (&at, new) in changes {
        let numbers = [new.crc, u32::try_from(new.size).ok()?].map(u32::to_le_bytes);
        out.get_mut(at..at + 8)?.copy_from_slice(numbers.as_flattened());
    }
    Some(out)
}

struct File<'a> {
    bytes: &'a [u8],
    version: u32,
    /// How much more may be read. Records are shared, and those of a damaged file can overlap or go in circles.
    budget: usize,
}

impl<'a> File<'a> {
    fn take(&mut self, offset: u32, length: usize) -> Option<&'a [u8]> {
        self.budget = self.budget.checked_sub(length)?;
        Cursor::at(self.bytes, offset as usize).take(length).ok()
    }

    fn numbers<const N: usize>(&mut self, offset: u32) -> Option<[u32; N]> {
        let (numbers, _) = self.take(offset, 4 * N)?.as_chunks();
        Some(std::array::from_fn(|index| u32::from_le_bytes(numbers[index])))
    }

    /// An array or a string, whose length in bytes stands just before it.
    fn sized(&mut self, offset: u32) -> Option<&'a [u8]> {
        if offset == NULL {
            return Some(&[]);
        }
        let [length] = self.numbers(offset.checked_sub(4)?)?;
        self.take(offset, length as usize)
    }

    fn list(&mut self, offset: u32) -> Option<Vec<u32>> {
        Some(self.sized(offset)?.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    fn part(&mut self, offset: u32) -> Option<String> {
        // The offset below null is the empty string.
        if offset >= NULL - 1 {
            return Some(String::new());
        }
        let bytes = self.sized(offset & !(UTF16 | IN_PARTS))?;
        Some(if offset & UTF16 == 0 { String::from_utf8_lossy(bytes).into_owned() } else { super::json::utf16(bytes)? })
    }

    fn string(&mut self, offset: u32, separator: &str) -> Option<String> {
        if offset & IN_PARTS == 0 || offset >= NULL - 1 {
            return self.part(offset);
        }
        let (mut parts, mut next) = (Vec::new(), offset & !(UTF16 | IN_PARTS));
        while next != NULL {
            let part;
            [part, next] = self.numbers(next).filter(|_| parts.len() < 128)?;
            parts.push(self.part(part)?);
        }
        if self.version > 1 {
            parts.reverse();
        }
        Some(parts.join(separator))
    }
}
