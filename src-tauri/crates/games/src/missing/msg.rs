//! The `MSG.` script in a message TextAsset: its layout, reader and writer.
//!
//! | Offset | Field |
//! |---|---|
//! | 0x04, 0x08 | offsets of two tables that are passed through |
//! | 0x0C | offset of the rows: an `i32` string index, an `i16` byte length, and 10 bytes passed through |
//! | 0x10, 0x14 | offset table and strings of section 1, the text |
//! | 0x18, 0x1C | the same for section 2, the voice keys |
//! | 0x2C, 0x30, 0x34 | the number of rows, and of strings in each section |
//! | 0x38 | the base: row `i` is shown as msgEnum `base * 10000 + i` |

use std::ops::Range;

use sova_unity::Cursor;

const MAGIC: &[u8] = b"MSG.";
const HEADER: usize = 0x3C;
const OFFSET_FIELDS: Range<usize> = 0x04..0x20;
const ROW: usize = 16;

#[derive(Debug, thiserror::Error)]
pub enum MsgError {
    #[error("it does not start with \"MSG.\"")]
    Foreign,
    #[error("it declares {declared} {what} and holds {held}")]
    Short { what: &'static str, declared: usize, held: usize },
    #[error("its tables overlap")]
    Overlap,
    #[error("string {0} does not follow the one before it")]
    OutOfPlace(usize),
    #[error("string {0} has no end")]
    Unterminated(usize),
    #[error("string {0} is not UTF-8")]
    NotUtf8(usize),
    #[error("string {0} is over 32,767 bytes or holds a NUL")]
    Unstorable(usize),
    #[error("{0}")]
    Truncated(#[from] sova_unity::Error),
}

struct Section {
    /// Which of [`Script::strings`] are here.
    strings: Range<usize>,
    table: usize,
    /// The strings' bytes, without the padding after them.
    blob: Range<usize>,
}

pub struct Script<'a> {
    bytes: &'a [u8],
    rows_at: usize,
    sections: [Section; 2],
    pub base: u32,
    /// The string that each row shows.
    pub rows: Vec<Option<usize>>,
    /// Section 1, then section 2.
    pub strings: Vec<&'a str>,
}

impl<'a> Script<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, MsgError> {
        if !bytes.starts_with(MAGIC) {
            return Err(MsgError::Foreign);
        }
        let field = |at: usize| word(bytes, at);
        let (rows_at, row_count, base) = (field(0x0C)?, field(0x2C)?, field(0x38)? as u32);
        let rows_table = table(bytes, "rows", rows_at, row_count, ROW)?;
        let mut strings = Vec::new();
        let sections = [
            section(bytes, field(0x10)?, field(0x14)?, field(0x30)?, &mut strings)?,
            section(bytes, field(0x18)?, field(0x1C)?, field(0x34)?, &mut strings)?,
        ];

        let mut regions = vec![0..HEADER, rows_table.clone()];
        regions.extend(sections.iter().flat_map(|it| [it.table..it.table + 4 * it.strings.len(), it.blob.clone()]));
        regions.retain(|region| !region.is_empty());
        regions.sort_by_key(|region| region.start);
        if regions.windows(2).any(|pair| pair[0].end > pair[1].start) {
            return Err(MsgError::Overlap);
        }
        // An offset into the middle of the strings has no place once their lengths change.
        for at in OFFSET_FIELDS.step_by(4) {
            let offset = field(at)?;
            if sections.iter().any(|it| it.blob.start < offset && offset < it.blob.end) {
                return Err(MsgError::Overlap);
            }
        }

        // A negative index reads as a huge one, and points nowhere.
        let rows = rows_table.step_by(ROW).map(|at| Ok(Some(field(at)?).filter(|index| *index < strings.len())));
        Ok(Self { bytes, rows_at, rows: rows.collect::<Result<_, MsgError>>()?, sections, base, strings })
    }

    /// How many of [`Self::strings`] are in section 1.
    pub fn text_count(&self) -> usize {
        self.sections[0].strings.len()
    }

    /// Whether section 2's offset table lies after the text of section 1, rather than before it.
    pub fn has_late_table(&self) -> bool {
        self.sections[1].table > self.sections[0].blob.start
    }

    /// Where a string starts in the script.
    pub fn offset_of(&self, index: usize) -> usize {
        self.strings[index].as_ptr().addr() - self.bytes.as_ptr().addr()
    }

    /// The script with `strings` in place of [`Self::strings`]. All other bytes are kept.
    pub fn rebuild(&self, strings: &[&str]) -> Result<Vec<u8>, MsgError> {
        assert_eq!(strings.len(), self.strings.len(), "a script keeps its number of strings");
        let changed = |index: &usize| strings[*index] != self.strings[*index];
        let unstorable =
            |index: &usize| strings[*index].len() > crate::MAX_TEXT_BYTES || strings[*index].contains('\0');
        if let Some(index) = (0..strings.len()).filter(changed).find(unstorable) {
            return Err(MsgError::Unstorable(index));
        }

        let mut out = self.bytes.to_vec();
        for (row, index) in self.rows.iter().enumerate() {
            if let Some(index) = index.filter(changed) {
                let at = self.rows_at + ROW * row + 4;
                out[at..at + 2].copy_from_slice(&(strings[index].len() as i16).to_le_bytes());
            }
        }
        let mut blobs = Vec::new();
        for (number, section) in self.sections.iter().enumerate().filter(|(_, it)| !it.strings.is_empty()) {
            let mut blob = Vec::new();
            for (slot, text) in strings[section.strings.clone()].iter().enumerate() {
                set_word(&mut out, section.table + 4 * slot, blob.len());
                blob.extend_from_slice(text.as_bytes());
                blob.push(0);
            }
            blobs.push((section.blob.clone(), blob, number));
        }
        // The later blob goes first, so that the earlier one is still where it was read.
        blobs.sort_by_key(|(old, ..)| std::cmp::Reverse(old.start));
        for (mut old, mut blob, number) in blobs {
            let end = old.end;
            if blob.len() != old.len() {
                let gap = part_end(self.bytes, end)? - end;
                let alignment = self.alignment(number, gap);
                old.end += gap % alignment;
                let padding = (old.len() as isize - blob.len() as isize).rem_euclid(alignment as isize);
                blob.resize(blob.len() + padding as usize, 0);
            }
            for at in OFFSET_FIELDS.step_by(4) {
                let offset = word(&out, at)?;
                // A negative offset points nowhere, and stays.
                if (old.end..=i32::MAX as usize).contains(&offset) {
                    set_word(&mut out, at, offset - old.len() + blob.len());
                }
            }
            out.splice(old, blob);
        }
        Ok(out)
    }

    /// What follows a blob moves by a multiple of this. `gap` is the padding that the blob has now.
    fn alignment(&self, section: usize, gap: usize) -> usize {
        match section {
            0 if self.has_late_table() && gap < 4 => 4,
            1 if self.sections[1].blob.end == self.bytes.len() => 1,
            _ => 16,
        }
    }
}

fn word(bytes: &[u8], at: usize) -> Result<usize, MsgError> {
    Ok(Cursor::at(bytes, at).u32()? as usize)
}

fn set_word(bytes: &mut [u8], at: usize, value: usize) {
    bytes[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes());
}

/// The first offset in the header at or past `at`, or the script's end.
fn part_end(bytes: &[u8], at: usize) -> Result<usize, MsgError> {
    OFFSET_FIELDS.step_by(4).try_fold(bytes.len(), |end, field| {
        let offset = word(bytes, field)?;
        Ok(if offset >= at { end.min(offset) } else { end })
    })
}

/// A table's bytes, which must end before the next part of the script starts.
fn table(bytes: &[u8], what: &'static str, at: usize, count: usize, each: usize) -> Result<Range<usize>, MsgError> {
    let held = part_end(bytes, at + 1)?.saturating_sub(at) / each;
    if count > held {
        return Err(MsgError::Short { what, declared: count, held });
    }
    Ok(at..at + count * each)
}

fn section<'a>(
    bytes: &'a [u8],
    table_at: usize,
    blob_at: usize,
    count: usize,
    strings: &mut Vec<&'a str>,
) -> Result<Section, MsgError> {
    let (first, mut end) = (strings.len(), blob_at);
    for at in table(bytes, "strings", table_at, count, 4)?.step_by(4) {
        let index = strings.len();
        if blob_at + word(bytes, at)? != end {
            return Err(MsgError::OutOfPlace(index));
        }
        let rest = bytes.get(end..).unwrap_or_default();
        let text = &rest[..memchr::memchr(0, rest).ok_or(MsgError::Unterminated(index))?];
        strings.push(str::from_utf8(text).map_err(|_| MsgError::NotUtf8(index))?);
        end += text.len() + 1;
    }
    Ok(Section { strings: first..strings.len(), table: table_at, blob: blob_at..end })
}

/// A new script, for the sample game and for tests. Equal `rows` share a string, and `unlisted` strings have no row.
pub fn compose(base: u32, rows: &[&str], unlisted: &[&str], voices: &[&str], late_table: bool) -> Vec<u8> {
    let mut texts: Vec<&str> = Vec::new();
    let mut row_table = Vec::new();
    for text in rows {
        let index = texts.iter().position(|known| known == text).unwrap_or_else(|| {
            texts.push(text);
            texts.len() - 1
        });
        row_table.extend((index as i32).to_le_bytes());
        row_table.extend((text.len() as i16).to_le_bytes());
        row_table.extend([0; 10]);
    }
    texts.extend(unlisted);
    let packed = |strings: &[&str]| {
        let (mut table, mut blob) = (Vec::new(), Vec::new());
        for text in strings {
            table.extend((blob.len() as u32).to_le_bytes());
            blob.extend(text.bytes().chain([0]));
        }
        (table, blob)
    };
    let ((table1, blob1), (table2, blob2)) = (packed(&texts), packed(voices));

    // Each part: the header field that points at it, its bytes, and what its length is padded to.
    let mut parts = vec![(0x04, Vec::new(), 1), (0x08, Vec::new(), 1), (0x0C, row_table, 16), (0x10, table1, 16)];
    parts.extend(if late_table {
        [(0x14, blob1, 4), (0x18, table2, 4)]
    } else {
        [(0x18, table2, 16), (0x14, blob1, 16)]
    });
    parts.push((0x1C, blob2, 1));
    let mut out = MAGIC.to_vec();
    out.resize(0x40, 0);
    for (field, value) in [(0x2C, rows.len()), (0x30, texts.len()), (0x34, voices.len()), (0x38, base as usize)] {
        set_word(&mut out, field, value);
    }
    for (field, bytes, padding) in parts {
        let start = out.len();
        set_word(&mut out, field, start);
        out.extend(&bytes);
        out.resize(start + bytes.len().next_multiple_of(padding), 0);
    }
    out
}
