//! A `loc` file: its two layouts, reader and writer.
//!
//! - **Keyed UTF-8**: a `u32` count, then per record a `u64` key, a 7-bit varint byte length and the text.
//! - **UTF-16 blocks**: per record a `u32` size, a header whose size is inferred, and UTF-16LE text.

use std::borrow::Cow;

use sova_model::MAX_LINES;
use sova_unity::Cursor;

const MAX_HEADER: usize = 32;

#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LocError {
    NotLoc,
    LocTooMany,
    LocUnstorable { number: usize },
    OtherRecords,
}

sova_model::messages!(LocError);

/// A header field that equals the text's length in every record, and so must follow an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LengthField {
    at: usize,
    width: usize,
    /// 1 when it counts UTF-16 units, 2 when it counts bytes.
    per_unit: usize,
    counts_nul: bool,
}

impl LengthField {
    fn bytes(self, units: usize, has_nul: bool) -> [u8; 8] {
        (((units + usize::from(self.counts_nul && has_nul)) * self.per_unit) as u64).to_le_bytes()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    Keyed,
    Blocks { header: usize, lengths: Vec<LengthField> },
}

pub struct Entry<'a> {
    /// In UTF-16 blocks: the header if it is 8 bytes, else the record's index.
    pub key: u64,
    pub text: Cow<'a, str>,
    /// The record as stored, which is what an unedited record is written from.
    raw: &'a [u8],
}

pub struct Loc<'a> {
    pub layout: Layout,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Loc<'a> {
    /// Reads the file in whichever layout accounts for every byte.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, LocError> {
        if let Some(entries) = keyed(bytes)? {
            return Ok(Self { layout: Layout::Keyed, entries });
        }
        let blocks = blocks(bytes)?;
        let (header, entries) = (0..=MAX_HEADER)
            .step_by(2)
            .find_map(|header| Some((header, decode_blocks(&blocks, header)?)))
            .ok_or(LocError::NotLoc)?;
        Ok(Self { layout: Layout::Blocks { header, lengths: length_fields(&entries, header) }, entries })
    }

    /// The file with `texts` in place of the entries' texts, read back before it is returned.
    pub fn rebuild(&self, texts: &[Cow<str>]) -> Result<Vec<u8>, LocError> {
        assert_eq!(texts.len(), self.entries.len(), "a language file keeps its number of records");
        let mut out = Vec::with_capacity(texts.iter().map(|text| text.len() + 12).sum());
        if self.layout == Layout::Keyed {
            out.extend((texts.len() as u32).to_le_bytes());
        }
        for (index, (entry, text)) in self.entries.iter().zip(texts).enumerate() {
            match &self.layout {
                _ if entry.text == *text => out.extend(entry.raw),
                Layout::Keyed => push_keyed(&mut out, entry.key, text),
                Layout::Blocks { header, lengths } => {
                    push_block(&mut out, entry, *header, lengths, text)
                        .ok_or(LocError::LocUnstorable { number: index })?;
                }
            }
        }
        let read_back = match self.layout {
            Layout::Keyed => keyed(&out)?,
            Layout::Blocks { header, .. } => decode_blocks(&blocks(&out)?, header),
        };
        let agrees = read_back.is_some_and(|entries| entries.iter().map(|entry| &entry.text).eq(texts));
        if agrees { Ok(out) } else { Err(LocError::NotLoc) }
    }
}

/// A new file in the keyed layout, for the sample game and for tests.
pub fn compose(records: &[(u64, &str)]) -> Vec<u8> {
    let mut out = (records.len() as u32).to_le_bytes().to_vec();
    for (key, text) in records {
        push_keyed(&mut out, *key, text);
    }
    out
}

fn keyed(bytes: &[u8]) -> Result<Option<Vec<Entry<'_>>>, LocError> {
    let mut cursor = Cursor::new(bytes);
    let Ok(count @ 1..) = cursor.count(9) else { return Ok(None) };
    if count > MAX_LINES {
        return Err(LocError::LocTooMany);
    }
    let entry = |_| {
        let (start, key) = (cursor.position(), cursor.u64().ok()?);
        let length = varint(&mut cursor)?;
        let text = str::from_utf8(cursor.take(length).ok()?).ok()?;
        Some(Entry { key, text: text.into(), raw: &bytes[start..cursor.position()] })
    };
    let entries: Option<Vec<Entry>> = (0..count).map(entry).collect();
    Ok(entries.filter(|_| cursor.remaining() == 0))
}

fn varint(cursor: &mut Cursor) -> Option<usize> {
    let mut value = 0;
    for shift in (0..35).step_by(7) {
        let byte = cursor.u8().ok()?;
        value |= usize::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(value);
        }
    }
    None
}

fn push_keyed(out: &mut Vec<u8>, key: u64, text: &str) {
    out.extend(key.to_le_bytes());
    let mut length = text.len();
    while length >= 0x80 {
        out.push(length as u8 | 0x80);
        length >>= 7;
    }
    out.push(length as u8);
    out.extend(text.as_bytes());
}

/// Each block with its size field.
fn blocks(bytes: &[u8]) -> Result<Vec<&[u8]>, LocError> {
    let (mut cursor, mut blocks) = (Cursor::new(bytes), Vec::new());
    while cursor.remaining() > 0 {
        let start = cursor.position();
        cursor.u32().and_then(|size| cursor.take(size as usize)).map_err(|_| LocError::NotLoc)?;
        blocks.push(&bytes[start..cursor.position()]);
        if blocks.len() > MAX_LINES {
            return Err(LocError::LocTooMany);
        }
    }
    // A run of zeros is a series of empty blocks, but no language file.
    if blocks.iter().all(|block| block.len() == 4) { Err(LocError::NotLoc) } else { Ok(blocks) }
}

fn is_text(c: char) -> bool {
    !c.is_control() || matches!(c, '\n' | '\r' | '\t')
}

/// A block's text as UTF-16 units, and whether a NUL followed it.
fn units(raw: &[u8], header: usize) -> Option<(&[[u8; 2]], bool)> {
    let (units, []) = raw.get(4 + header..)?.as_chunks() else { return None };
    Some(units.strip_suffix(&[[0, 0]]).map_or((units, false), |text| (text, true)))
}

fn decode_blocks<'a>(blocks: &[&'a [u8]], header: usize) -> Option<Vec<Entry<'a>>> {
    let entry = |(index, raw): (usize, &&'a [u8])| {
        let chars = char::decode_utf16(units(raw, header)?.0.iter().map(|unit| u16::from_le_bytes(*unit)));
        let text = chars.map(|c| c.ok().filter(|c| is_text(*c))).collect::<Option<String>>()?;
        let key = raw[4..4 + header].try_into().map_or(index as u64, u64::from_le_bytes);
        Some(Entry { key, text: text.into(), raw })
    };
    blocks.iter().enumerate().map(entry).collect()
}

fn length_fields(entries: &[Entry], header: usize) -> Vec<LengthField> {
    let holds = |field: &LengthField| {
        entries.iter().all(|entry| {
            units(entry.raw, header).is_some_and(|(text, has_nul)| {
                entry.raw[4 + field.at..][..field.width] == field.bytes(text.len(), has_nul)[..field.width]
            })
        })
    };
    let field_at = |at: usize| {
        let shapes = [4, 2].into_iter().filter(|width| at + width <= header).flat_map(|width| {
            [(1, false), (2, false), (1, true), (2, true)].map(|(per_unit, counts_nul)| LengthField {
                at,
                width,
                per_unit,
                counts_nul,
            })
        });
        shapes.into_iter().find(holds)
    };
    if entries.iter().all(|entry| entry.text.is_empty()) {
        return Vec::new();
    }
    (0..header).step_by(2).filter_map(field_at).collect()
}

fn push_block(out: &mut Vec<u8>, entry: &Entry, header: usize, lengths: &[LengthField], text: &str) -> Option<()> {
    let (has_nul, count) = (units(entry.raw, header)?.1, text.encode_utf16().count());
    out.extend(((header + 2 * (count + usize::from(has_nul))) as u32).to_le_bytes());
    let start = out.len();
    out.extend(&entry.raw[4..4 + header]);
    for field in lengths {
        let value = field.bytes(count, has_nul);
        let (low, high) = value.split_at(field.width);
        high.iter().all(|byte| *byte == 0).then(|| out[start + field.at..][..field.width].copy_from_slice(low))?;
    }
    out.extend(text.encode_utf16().chain(has_nul.then_some(0)).flat_map(u16::to_le_bytes));
    text.chars().all(is_text).then_some(())
}
