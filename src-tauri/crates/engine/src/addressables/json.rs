//! `catalog.json`. Two of its strings are base64: a table of entries, and the records that some entries point at.
//! A bundle's record is a type's name and its options, which are JSON again, in UTF-16.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use memchr::memmem;
use serde::Deserialize;
use sova_unity::Cursor;

use super::{Checksum, Listed};

const ENTRIES: &str = "\"m_EntryDataString\"";
const RECORDS: &str = "\"m_ExtraDataString\"";
/// Seven numbers. The first indexes the ids, and the fifth is the offset of a record, or -1.
const ENTRY_SIZE: usize = 28;
const RECORD_AT: usize = 16;
const JSON_OBJECT: u8 = 7;

#[derive(Deserialize)]
struct Ids<'a> {
    #[serde(rename = "m_InternalIds", borrow)]
    ids: Vec<Cow<'a, str>>,
    #[serde(rename = "m_InternalIdPrefixes", default)]
    prefixes: Vec<String>,
}

#[derive(Deserialize)]
struct Options {
    #[serde(rename = "m_Crc")]
    crc: Option<u32>,
    #[serde(rename = "m_BundleSize", default)]
    size: u64,
}

pub fn is_catalog(bytes: &[u8]) -> bool {
    ["\"m_InternalIds\"", "\"m_LocatorId\""].iter().any(|name| memmem::find(bytes, name.as_bytes()).is_some())
}

pub fn read(bytes: &[u8]) -> Option<Vec<Listed>> {
    let Ids { ids, prefixes } = serde_json::from_slice(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)).ok()?;
    let ((_, entries), (_, records)) = (decoded(bytes, ENTRIES)?, decoded(bytes, RECORDS)?);
    let mut cursor = Cursor::new(&entries);
    let mut pointers = Vec::new();
    for _ in 0..cursor.count(ENTRY_SIZE).ok()? {
        let entry = cursor.take(ENTRY_SIZE).ok()?;
        let (id, at) = (Cursor::new(entry).u32().ok()?, Cursor::at(entry, RECORD_AT).i32().ok()?);
        pointers.extend(usize::try_from(at).map(|at| (at, id as usize)));
    }
    pointers.sort_unstable();
    pointers.dedup();

    let (mut bundles, mut end) = (Vec::new(), 0);
    for sharing in pointers.chunk_by(|a, b| a.0 == b.0).filter(|it| records.get(it[0].0) == Some(&JSON_OBJECT)) {
        let at = sharing[0].0;
        let (span, text) = options(&records, at).filter(|_| at >= end)?;
        end = span.end;
        // A provider that encrypts or streams its bundles has options of its own type, with the same fields.
        let Ok(Options { crc: Some(crc), size }) = serde_json::from_str(&text) else { continue };
        for (_, id) in sharing {
            let id = ids.get(*id).filter(|id| id.len() <= 4096)?;
            let expanded = id.split_once('#').and_then(|(number, rest)| {
                Some(prefixes.get(number.parse::<usize>().ok()?).filter(|it| it.len() <= 4096)?.clone() + rest)
            });
            bundles.push(Listed {
                id: expanded.unwrap_or_else(|| id.to_string()),
                checksum: Checksum { crc, size },
                at,
            });
        }
    }
    Some(bundles)
}

pub fn write(bytes: &[u8], changes: &BTreeMap<usize, Checksum>) -> Option<Vec<u8>> {
    let ((entries_span, mut entries), (records_span, old)) = (decoded(bytes, ENTRIES)?, decoded(bytes, RECORDS)?);
    // For each record that changes, how far it moves those after it.
    let (mut records, mut copied, mut moves) = (Vec::new(), 0, BTreeMap::new());
    for (&at, new) in changes {
        let (span, mut text) = options(&old, at)?;
        set_number(&mut text, "\"m_Crc\"", new.crc.into());
        set_number(&mut text, "\"m_BundleSize\"", new.size);
        let encoded: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        records.extend(old.get(copied..span.start - 4)?);
        records.extend(u32::try_from(encoded.len()).ok()?.to_le_bytes());
        records.extend(encoded);
        copied = span.end;
        moves.insert(at as i64, records.len() as i64 - copied as i64);
    }
    records.extend(&old[copied..]);
    if records == old {
        return Some(bytes.to_vec());
    }
    for entry in entries.get_mut(4..)?.chunks_exact_mut(ENTRY_SIZE) {
        let at = i64::from(Cursor::at(entry, RECORD_AT).i32().ok()?);
        let moved = at + moves.range(..at).next_back().map_or(0, |(_, by)| *by);
        entry[RECORD_AT..][..4].copy_from_slice(&i32::try_from(moved).ok()?.to_le_bytes());
    }

    let mut strings = [(entries_span, entries), (records_span, records)];
    strings.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    let mut out = bytes.to_vec();
    for (span, data) in strings {
        out = [&out[..span.start], BASE64_STANDARD.encode(data).as_bytes(), out.get(span.end..)?].concat();
    }
    Some(out)
}

/// Where a member's base64 is written, and what it holds.
fn decoded(bytes: &[u8], name: &str) -> Option<(Range<usize>, Vec<u8>)> {
    let after_name = memmem::find(bytes, name.as_bytes())? + name.len();
    let mut quotes = memchr::memchr_iter(b'"', &bytes[after_name..]).map(|at| after_name + at);
    let (open, close) = (quotes.next()?, quotes.next()?);
    // Other tools escape its slashes and plus signs.
    let text: String = serde_json::from_slice(&bytes[open..=close]).ok()?;
    Some((open + 1..close, BASE64_STANDARD.decode(text).ok()?))
}

/// Where the JSON of the record at an offset is, and its text.
fn options(records: &[u8], at: usize) -> Option<(Range<usize>, String)> {
    let mut cursor = Cursor::at(records, at + 1);
    for _name in ["assembly", "class"] {
        let length = cursor.u8().ok()?;
        cursor.take(length.into()).ok()?;
    }
    let length = cursor.count(1).ok()?;
    let start = cursor.position();
    Some((start..start + length, utf16(cursor.take(length).ok()?)?))
}

pub(super) fn utf16(bytes: &[u8]) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(u16::from_le_bytes)).collect::<Result<_, _>>().ok()
}

fn set_number(json: &mut String, name: &str, number: u64) {
    let Some((_, rest)) = json.split_once(name) else { return };
    let digits = rest.trim_start_matches(|it: char| it == ':' || it.is_whitespace());
    let after = digits.trim_start_matches(|it: char| it.is_ascii_digit());
    let span = json.len() - digits.len()..json.len() - after.len();
    json.replace_range(span, &number.to_string());
}
