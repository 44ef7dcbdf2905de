//! Several files as one input. A mutated ZIP fails its checksum, so the target zips the mutated files itself.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// No UTF-8 holds these bytes.
const SEPARATOR: &[u8] = b"\xFF\xFE\xFD\xFC";

/// An input whose first byte says which of a target's cases it is.
pub fn join(case: usize, parts: &[Vec<u8>]) -> Vec<u8> {
    [vec![case as u8], parts.join(SEPARATOR)].concat()
}

pub fn split<'a, 'b, T>(cases: &'a [T], data: &'b [u8]) -> Option<(&'a T, Vec<&'b [u8]>)> {
    let (case, mut rest) = data.split_first()?;
    let mut parts = Vec::new();
    for at in memchr::memmem::find_iter(rest, SEPARATOR).collect::<Vec<_>>().into_iter().rev() {
        parts.insert(0, &rest[at + SEPARATOR.len()..]);
        rest = &rest[..at];
    }
    parts.insert(0, rest);
    Some((cases.get(usize::from(*case))?, parts))
}

pub fn zip(names: &[String], parts: &[&[u8]]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in names.iter().zip(parts) {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn unzip(bytes: &[u8]) -> (Vec<String>, Vec<Vec<u8>>) {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entry = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(entry.name_raw()).into_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(entry).unzip()
}
