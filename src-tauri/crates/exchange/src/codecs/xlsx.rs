//! Excel workbooks. Every sheet that has a header is read, since teams split their work by sheet.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader as _, SheetVisible, Xlsx, XlsxError};
use rust_xlsxwriter::{DataValidation, Format, FormatAlign, IgnoreError, Workbook};
use sova_model::{State, with_lf};

use super::cell_notes;
use super::columns::Pick;
use super::table::{self, Cell, Lost, SheetRow, Table};
use crate::{Document, ExchangeError, Input, MAX_BYTES, Reader, Result, count, state_word};

const MAX_CELL: usize = 32_767;

pub(super) type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

pub fn read<'a>(input: &'a Input, reader: &'a Reader<'a>, picks: &'a [Pick]) -> Result<Table<'a>> {
    let mut notes = cell_notes::read(input, &mut open(input)?)?;
    let mut workbook = Xlsx::new(Cursor::new(&input.bytes)).map_err(|error| unopened(input, error))?;
    let (mut table, mut unpacked) = (Table::new(input, reader, picks, false), 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        let mut cells = match workbook.worksheet_cells_reader(&sheet.name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(|error| unopened(input, error))?,
        };
        table.begin(&sheet.name, sheet.visible != SheetVisible::Visible)?;
        let (mut row, mut notes) = (SheetRow::default(), notes.remove(&sheet.name).unwrap_or_default());
        loop {
            let cell = cells.next_cell_with_formula().map_err(|error| unopened(input, error))?;
            let number = cell.as_ref().map(|cell| cell.pos.0.saturating_add(1));
            if number != Some(row.number) {
                row.notes = notes.remove(&row.number).unwrap_or_default();
                let next = SheetRow { number: number.unwrap_or_default(), ..SheetRow::default() };
                if !table.push(std::mem::replace(&mut row, next))? {
                    break;
                }
            }
            let Some(cell) = cell else { break };
            let is_empty = matches!(cell.value, DataRef::Empty | DataRef::SharedString("")) && cell.formula.is_none();
            if !is_empty && table.wants(cell.pos.1 as usize) {
                let text = text(cell.value, cell.formula);
                // A workbook stores a text once, however many cells show it.
                unpacked += text.as_ref().map_or(0, String::len) as u64;
                input.check_size(unpacked)?;
                row.cells.push((cell.pos.1 as usize, text));
            }
        }
    }
    table.end().map(|()| table)
}

fn text(value: DataRef, formula: Option<String>) -> Cell {
    match (value, formula) {
        (DataRef::String(text), _) => Ok(text),
        (DataRef::SharedString(text), _) => Ok(text.to_owned()),
        (DataRef::Error(error), _) => Err(Lost::Formula(error.to_string())),
        (DataRef::Bool(yes), _) => Err(Lost::Truth(yes)),
        (_, Some(formula)) => Err(Lost::Formula(format!("={formula}"))),
        (DataRef::Int(number), None) => Ok(number.to_string()),
        (DataRef::Float(number), None) => whole(number),
        _ => Err(Lost::Value),
    }
}

/// Only a whole number is surely as it was typed: 0.5 may have been "0,5", "50%" or "1/2".
pub(super) fn whole(number: f64) -> Cell {
    if number.fract() == 0.0 && number.abs() < 1e15 { Ok(number.to_string()) } else { Err(Lost::Value) }
}

/// The text of a file in a workbook's archive.
pub(super) fn part(input: &Input, archive: &mut Archive, name: &str) -> Result<String> {
    let entry = archive.by_name(name).map_err(|error| unopened(input, error))?;
    io::read_to_string(entry).map_err(|error| unopened(input, error))
}

/// Refuses by the declared sizes, which is instant, and then by the real ones, since a declaration can be false.
pub(super) fn open(input: &Input) -> Result<Archive<'_>> {
    let mut archive = Archive::new(Cursor::new(&input.bytes[..])).map_err(|error| unopened(input, error))?;
    let (mut declared, mut real) = (0u64, 0);
    for index in 0..archive.len() {
        declared = declared.saturating_add(archive.by_index_raw(index).map_err(|error| unopened(input, error))?.size());
    }
    input.check_size(declared)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| unopened(input, error))?;
        real +=
            io::copy(&mut entry.take(MAX_BYTES + 1 - real), &mut io::sink()).map_err(|error| unopened(input, error))?;
        input.check_size(real)?;
    }
    Ok(archive)
}

fn unopened(input: &Input, error: impl ToString) -> ExchangeError {
    ExchangeError::NotAWorkbook { file: input.file.clone(), detail: error.to_string() }
}

/// The first entry that no cell can hold.
pub fn too_long<'a>(document: &Document<'a>) -> Option<&'a str> {
    let overflows = |text: &str| text.len() > MAX_CELL && text.encode_utf16().count() > MAX_CELL;
    let entry =
        document.entries.iter().find(|entry| overflows(entry.source) || entry.translation.is_some_and(overflows));
    entry.map(|entry| entry.id)
}

pub fn write(document: &Document) -> std::result::Result<Vec<u8>, rust_xlsxwriter::XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Lines")?;
    // The text format keeps "007" and "- Yes" as typed, also in the cells that are still empty.
    let plain = Format::new().set_num_format("@").set_align(FormatAlign::Top);
    let (prose, quiet) = (plain.clone().set_text_wrap(), plain.clone().set_font_color(0x808080));
    let heading = plain.clone().set_bold().set_background_color(0xE9ECEF);
    let header = table::header(document);
    let mut columns = vec![(24, &quiet), (60, &prose), (60, &prose), (14, &plain), (14, &quiet), (12, &quiet)];
    // The last column is for comments. Context is not wrapped, or it would decide the height of every row.
    columns.resize(header.len().max(columns.len() + 1) - 1, (24, &quiet));
    columns.push((40, &prose));
    for (column, (&name, &(width, format))) in (0..).zip(header.iter().zip(&columns)) {
        sheet.set_column_width(column, width)?.set_column_format(column, format)?;
        sheet.write_string_with_format(0, column, name, &heading)?;
    }
    for (row, entry) in (1..).zip(&document.entries) {
        for (column, cell) in (0..).zip(table::cells(entry)).filter(|(_, cell)| !cell.is_empty()) {
            // Several spreadsheets show a CR as `_x000D_`.
            let text = with_lf(&cell);
            let text = if column < 6 { &*text } else { &text[..text.floor_char_boundary(MAX_CELL)] };
            match runs(text) {
                Some(runs) => sheet.write_rich_string(
                    row,
                    column,
                    &Vec::from_iter(runs.map(|run| (columns[usize::from(column)].1, run))),
                )?,
                None => sheet.write_string(row, column, text)?,
            };
        }
    }
    let last = count(document.entries.len()).max(1);
    let states = [State::Untranslated, State::Machine, State::Draft, State::Review, State::Approved].map(state_word);
    sheet.add_data_validation(1, 3, last, 3, &DataValidation::new().allow_list_strings(&states)?)?;
    sheet.ignore_error_range(1, 1, last, 2, IgnoreError::NumberStoredAsText)?;
    sheet.autofilter(0, 0, last, header.len() as u16 - 1)?.set_freeze_panes(1, 0)?;
    workbook.save_to_buffer()
}

/// The runs in which to write a text that a reader would otherwise find an escape in. The writer guards a whole
/// `_x000D_`, but not an `_x000D` that the escape of a control character completes, nor the short `_xD_` that
/// LibreOffice also decodes. No escape spans two runs.
fn runs(text: &str) -> Option<impl Iterator<Item = &str>> {
    let unguarded = |(at, _): (usize, &str)| {
        let digits = text[at + 2..].bytes().take_while(u8::is_ascii_hexdigit).count();
        let closed = match text[at + 2 + digits..].chars().next()? {
            '_' => digits < 4,
            next => matches!(next, '\0'..='\u{8}' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}'),
        };
        (closed && (1..=4).contains(&digits)).then_some(at + 1)
    };
    let mut ends = text.match_indices("_x").filter_map(unguarded).peekable();
    ends.peek()?;
    Some(ends.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end])))
}
