//! The `IMHeightInfo` object: a width and a height for every message box, in each of several language slots.
//!
//! | Field | |
//! |---|---|
//! | MonoBehaviour header and name | passed through |
//! | an i32, then a run of short strings | not understood; passed through |
//! | i32 entry count | known |
//! | each entry: name, i32 msgEnum, i32 slot count, then f32 width and height per slot | known |

use serde::Serialize;
use sova_unity::{Cursor, write_string};
use specta::Type;

pub const NAME: &str = "IMHeightInfo";
/// The GameObject pointer, the enabled flag and the script pointer.
const HEADER_LEN: usize = 28;
/// The game has four.
const MAX_SLOTS: usize = 16;
/// The run holds 27 strings in the retail build. Each is a place where the entries might start.
const MAX_RUN: usize = 1024;
const SIZE_LEN: usize = 8;

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TableError {
    NotABoxTable,
    BoxTableAbsent,
    OtherBoxes,
}

sova_model::messages!(TableError);

/// In the game's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename = "BoxSize")]
pub struct Size {
    #[specta(type = u32)]
    pub width: f32,
    #[specta(type = u32)]
    pub height: f32,
}

impl Size {
    pub fn holds(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub msg_enum: u32,
    pub slots: usize,
    /// Where its first size is in the object.
    at: usize,
}

/// The object's bytes, which edits overwrite in place, and where each entry is.
#[derive(Clone, Debug)]
pub struct BoxTable {
    bytes: Vec<u8>,
    /// By msgEnum.
    entries: Vec<Entry>,
    slots: usize,
}

impl BoxTable {
    /// Parses the whole object.
    pub fn parse(bytes: &[u8]) -> Result<Self, TableError> {
        let mut cursor = Cursor::at(bytes, HEADER_LEN);
        cursor.string().and_then(|_| cursor.i32()).map_err(|_| TableError::NotABoxTable)?;
        // A small entry count looks like the length of one more string, so only a full parse can end the run.
        for _ in 0..MAX_RUN {
            if let Some(mut entries) = entries_to_the_end(cursor.clone()) {
                entries.sort_by_key(|entry| entry.msg_enum);
                let slots = entries.iter().map(|entry| entry.slots).min().unwrap_or(0);
                return Ok(Self { bytes: bytes.to_vec(), entries, slots });
            }
            cursor.string().map_err(|_| TableError::NotABoxTable)?;
        }
        Err(TableError::NotABoxTable)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entries_of(&self, msg_enum: u32) -> impl Iterator<Item = Entry> {
        let first = self.entries.partition_point(|entry| entry.msg_enum < msg_enum);
        self.entries[first..].iter().copied().take_while(move |entry| entry.msg_enum == msg_enum)
    }

    /// The number of slots that every entry has.
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// `slot` must be less than [`Self::slots`].
    pub fn size(&self, entry: Entry, slot: usize) -> Size {
        let (floats, _) = self.bytes[entry.at + slot * SIZE_LEN..].as_chunks();
        Size { width: f32::from_le_bytes(floats[0]), height: f32::from_le_bytes(floats[1]) }
    }

    pub fn set_size(&mut self, entry: Entry, slot: usize, size: Size) {
        let (floats, _) = self.bytes[entry.at + slot * SIZE_LEN..].as_chunks_mut();
        (floats[0], floats[1]) = (size.width.to_le_bytes(), size.height.to_le_bytes());
    }
}

fn entries_to_the_end(mut cursor: Cursor) -> Option<Vec<Entry>> {
    let count = cursor.count(12 + SIZE_LEN).ok()?;
    let entry = |_| {
        cursor.string().ok()?;
        let (msg_enum, slots) = (cursor.u32().ok()?, cursor.u32().ok()? as usize);
        let at = cursor.position();
        ((1..=MAX_SLOTS).contains(&slots) && cursor.take(slots * SIZE_LEN).is_ok()).then_some(Entry {
            msg_enum,
            slots,
            at,
        })
    };
    let entries = (0..count).map(entry).collect::<Option<_>>()?;
    (cursor.remaining() == 0).then_some(entries)
}

/// A new object, for the sample game and for tests.
pub fn compose(boxes: &[(u32, [Size; 4])]) -> Vec<u8> {
    let mut out = vec![0; HEADER_LEN];
    write_string(&mut out, NAME.as_bytes());
    out.extend(1_i32.to_le_bytes());
    for text in ["Chat", "6010000", "6019999"] {
        write_string(&mut out, text.as_bytes());
    }
    out.extend((boxes.len() as u32).to_le_bytes());
    for (msg_enum, sizes) in boxes {
        write_string(&mut out, msg_enum.to_string().as_bytes());
        out.extend([*msg_enum, sizes.len() as u32].into_iter().flat_map(u32::to_le_bytes));
        out.extend(sizes.iter().flat_map(|size| [size.width, size.height]).flat_map(f32::to_le_bytes));
    }
    out
}
