//! CSV, with a comma, a semicolon, a tab or a bar between the cells.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};

use csv::StringRecord;
use sova_model::Flaw;

use super::columns::{HEADER_ROWS, Header, Pick};
use super::sheets::guard;
use super::table::{MAX_COLUMNS, SheetRow, Table};
use crate::{ExchangeError, Input, Reader, Reason, Result};

/// Read after the file as one more row. A quote left open swallows it, which the csv crate would not report.
const END: &str = "\u{4}end\u{4}";
const SEPARATORS: [u8; 4] = *b",;\t|";

/// More than the longest texts can hold. The csv crate would take eight bytes of memory for each.
const MAX_SEPARATORS: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Dialect {
    separator: u8,
    quoting: bool,
}

pub fn read<'a>(input: &'a Input, reader: &'a Reader<'a>, picks: &'a [Pick]) -> Result<Table<'a>> {
    let text = input.text()?;
    let is_endless = |line: &str| line.bytes().filter(|it| SEPARATORS.contains(it)).nth(MAX_SEPARATORS).is_some();
    if text.lines().filter(|line| line.len() > MAX_SEPARATORS).flat_map(|line| line.split('\r')).any(is_endless) {
        return Err(ExchangeError::ImportTooWide { file: input.file.clone() });
    }
    let (separator, header, padded) = separator(input, reader, &text)?;
    let text = if padded { unpadded(&text, separator.into()).into() } else { text };
    let dialect = Dialect { separator, quoting: separator != b'\t' || has_quoting(input, reader, &text)? };

    let mut table = Table::new(input, reader, picks, true);
    table.begin("", false)?;
    let unclosed = records(input, &text, dialect, |number, record, raw| {
        let is_extra = |cell: &str| !cell.trim().is_empty();
        let fault = match dialect.quoting && raw.contains('"') {
            true if !is_as_written(record, raw) => Some(Reason::StrayQuote),
            true if joins_rows(reader, record, separator) => Some(Reason::JoinedRows),
            _ => header.filter(|&width| record.iter().skip(width).any(is_extra)).map(|_| Reason::ExtraCells),
        };
        let cells = record.iter().enumerate().filter(|(at, cell)| !cell.is_empty() && table.wants(*at));
        let cells = cells.map(|(at, cell)| (at, Ok(cell.to_owned()))).collect();
        table.push(SheetRow { number, cells, fault, notes: Vec::new() })
    })?;
    table.end()?;
    match unclosed.filter(|_| table.samples.iter().any(|it| it.read)) {
        Some(row) => Err(ExchangeError::UnclosedQuote { file: input.file.clone(), row }),
        None => Ok(table),
    }
}

/// Visits each record, with its row and its own text, while `visit` says to go on. Gives the row of a quote left open.
fn records(
    input: &Input,
    text: &str,
    Dialect { separator, quoting }: Dialect,
    mut visit: impl FnMut(u32, &StringRecord, &str) -> Result<bool>,
) -> Result<Option<u32>> {
    let text = text.trim_end_matches('\u{1a}');
    let bytes = text.as_bytes().chain(&b"\n"[..]).chain(END.as_bytes());
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.delimiter(separator).quoting(quoting).has_headers(false).flexible(true).from_reader(bytes);
    let (mut record, mut row) = (StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|error| input.malformed(row + 1, Flaw::library(error)))? {
        let start = record.position().map_or(0, |start| start.byte() as usize);
        row += 1 + empty_lines(text, start);
        let raw = text.get(start..text.len().min(reader.position().byte() as usize)).unwrap_or_default();
        if &record[0] == END || !visit(row, &record, raw.trim_matches(['\r', '\n']))? {
            return Ok(None);
        }
    }
    Ok(Some(row))
}

/// The separator that makes most sense of the first rows; how many cells its header has; and whether spaces pad them.
fn separator(input: &Input, reader: &Reader, text: &str) -> Result<(u8, Option<usize>, bool)> {
    let mut best = ((0, 0), (b',', None, false));
    for separator in SEPARATORS {
        let (mut head, mut widths) = (Vec::new(), Vec::new());
        records(input, text, Dialect { separator, quoting: true }, |number, record, _| {
            let cells = record.iter().take(MAX_COLUMNS).enumerate().filter(|(_, cell)| !cell.is_empty());
            let cells = cells.map(|(at, cell)| (at, Ok(cell.trim().trim_matches('"').to_owned()))).collect();
            head.push(SheetRow { number, cells, ..SheetRow::default() });
            widths.push((record.len(), record.len() > 1 && record.iter().skip(1).all(|it| it.starts_with(' '))));
            Ok(head.len() <= HEADER_ROWS)
        })?;
        let header = Header::of(reader, &head, &BTreeMap::new());
        let own = header.rows.checked_sub(1).filter(|_| !header.names.is_empty()).map(|at| widths[at]);
        let found = (separator, own.map(|it| it.0), own.is_some_and(|it| it.1));
        if header.is_clear() {
            return Ok(found);
        }
        let score = (header.columns.len(), widths.iter().filter(|it| it.0 > 1).count());
        best = if score > best.0 { (score, found) } else { best };
    }
    Ok(best.1)
}

/// Whether a writer of quoted cells could have made `raw` of these. The csv crate reads `"Hi!" she said` without its marks.
fn is_as_written(record: &StringRecord, raw: &str) -> bool {
    let mut rest = raw.as_bytes();
    record.iter().all(|cell| {
        let quoted = rest.starts_with(b"\"");
        let length = cell.len() + if quoted { 2 + memchr::memchr_iter(b'"', cell.as_bytes()).count() } else { 0 };
        let closes = !quoted || rest.get(length - 1) == Some(&b'"');
        rest = rest.get(length + 1..).unwrap_or_default();
        closes
    })
}

/// Whether a cell has swallowed the next row, as when one text opens a quotation and the next one closes it.
fn joins_rows(reader: &Reader, record: &StringRecord, separator: u8) -> bool {
    let mut lines = record.iter().flat_map(|cell| cell.lines().skip(1)).filter(|it| it.contains(char::from(separator)));
    lines.any(|line| line.split(char::from(separator)).any(|cell| reader.line(cell).is_some()))
}

/// Some programs quote cells between tabs as in CSV, and others write texts as they are. The second is meant if the
/// quotation marks break the rules, or if no cell has a need for them.
fn has_quoting(input: &Input, reader: &Reader, text: &str) -> Result<bool> {
    let is_all_quoted =
        |line: &str| line.split('\t').all(|it| it.len() > 1 && it.starts_with('"') && it.ends_with('"'));
    if !text.contains('"') || text.lines().next().is_some_and(is_all_quoted) {
        return Ok(true);
    }
    let (mut obeys, mut needed) = (true, text.starts_with('"'));
    let unclosed = records(input, text, Dialect { separator: b'\t', quoting: true }, |_, record, raw| {
        obeys = is_as_written(record, raw) && !joins_rows(reader, record, b'\t');
        let is_quoted = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        needed = needed || record.iter().any(|it| it.contains(['"', '\t', '\n', '\r', ',', ';']) && is_quoted(it));
        Ok(obeys)
    })?;
    Ok(obeys && needed && unclosed.is_none())
}

/// The empty lines at a record's start, which the reader skips and a spreadsheet counts as rows.
fn empty_lines(text: &str, start: usize) -> u32 {
    let (before, after) = text.as_bytes().split_at(start.min(text.len()));
    let breaks = after.iter().take_while(|byte| b"\r\n".contains(byte)).filter(|&&byte| byte == b'\n').count();
    // The previous record ended at its CR, so the first LF is its own.
    breaks.saturating_sub(usize::from(before.ends_with(b"\r"))) as u32
}

/// A file typed as `id, translation`, without the spaces after its separators. The csv crate would keep them, and
/// would not see a quotation mark behind one.
fn unpadded(text: &str, separator: char) -> String {
    let (mut quoted, mut at_start, mut just_closed) = (false, true, false);
    let keep = |&c: &char| {
        if at_start && c == ' ' {
            return false;
        }
        let toggles = c == '"' && (quoted || at_start || just_closed);
        quoted ^= toggles;
        (just_closed, at_start) = (toggles && !quoted, !quoted && [separator, '\n', '\r'].contains(&c));
        true
    };
    text.chars().filter(keep).collect()
}

pub fn write<'a>(
    out: &mut dyn Write,
    header: &[&str],
    rows: impl Iterator<Item = impl IntoIterator<Item = Cow<'a, str>>>,
) -> io::Result<()> {
    // Without the byte order mark, Excel reads the file in the system's code page.
    out.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(header)?;
    for row in rows {
        row.into_iter().try_for_each(|cell| writer.write_field(guard(cell).as_bytes()))?;
        writer.write_record(None::<&[u8]>)?;
    }
    writer.flush()
}
