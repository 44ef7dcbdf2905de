//! CSV, with a comma, a semicolon, a tab or a bar between the cells.

use std::borrow::Cow;
use std::io::{self, Read, Write};

use super::sheets::{guard, remove_guards};
use super::table::{Cell, HEADER_ROWS, Header, Table, is_blank};
use crate::error::Result;
use crate::{ExchangeError, Input, Place, Reason};
use sova_model::Flaw;

/// Read after the file as one more row. A quote left open swallows it, which the csv crate would not report.
const END: &str = "\u{4}end\u{4}";

pub fn read(input: &Input) -> Result<Table> {
    let text = input.text()?;
    for separator in *b",;\t|" {
        if let Some(mut table) = read_with(input, &text, separator)? {
            remove_guards(&mut table, true);
            return Ok(table);
        }
    }
    Err(ExchangeError::NoHeader { file: input.file.clone() })
}

/// The table, if this separator gives it a header.
fn read_with(input: &Input, text: &str, separator: u8) -> Result<Option<Table>> {
    let bytes = text.trim_end_matches('\u{1a}').as_bytes().chain(&b"\n"[..]).chain(END.as_bytes());
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
    let (mut table, mut header) = (Table::default(), None::<Header>);
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    while reader.read_record(&mut record).map_err(|error| input.malformed(row + 1, Flaw::library(error)))? {
        row += 1 + empty_lines(text, record.position().map_or(0, |start| start.byte() as usize));
        if &record[0] == END {
            return Ok(header.map(|_| table));
        }
        let mut cells: Vec<Cell> = record.iter().map(|cell| Ok(cell.to_owned())).collect();
        match &header {
            Some(header) => {
                let extra = !cells.iter().skip(header.width()).all(is_blank);
                header.add(input, &mut table, Place::row(row), &mut cells, extra.then_some(Reason::ExtraCells))?;
            }
            None if row as usize > HEADER_ROWS => return Ok(None),
            None => {
                header = Header::find(input, &cells)?;
                if header.is_some() && record.iter().skip(1).all(|name| name.starts_with(' ')) {
                    let unpadded = unpadded(text, separator.into());
                    if unpadded.len() < text.len() {
                        return read_with(input, &unpadded, separator);
                    }
                }
            }
        }
    }
    match header {
        Some(_) => Err(ExchangeError::UnclosedQuote { file: input.file.clone(), row }),
        None => Ok(None),
    }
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

pub fn write<'a, const N: usize>(
    out: &mut dyn Write,
    header: [&str; N],
    rows: impl Iterator<Item = [Cow<'a, str>; N]>,
) -> io::Result<()> {
    // Without the byte order mark, Excel reads the file in the system's code page.
    out.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row.map(guard).iter().map(|cell| cell.as_bytes()))?;
    }
    writer.flush()
}
