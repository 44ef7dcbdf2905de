//! Excel workbooks. Every sheet that has a header is read, since teams split their work by sheet.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx, XlsxError};
use rust_xlsxwriter::{DataValidation, Format, FormatAlign, IgnoreError, Workbook};
use sova_model::{State, with_lf};

use super::sheets::remove_guards;
use super::table::{self, Cell, HEADER, HEADER_ROWS, Header, Table};
use crate::error::Result;
use crate::{Document, ExchangeError, Input, MAX_BYTES, Place, Reason, count, state_word};

const MAX_COLUMNS: usize = 16_384;
const MAX_CELL: usize = 32_767;

pub fn read(input: &Input) -> Result<Table> {
    check_unpacked_size(input)?;
    let mut workbook = Xlsx::new(Cursor::new(&input.bytes)).map_err(|error| unopened(input, error))?;
    let sheets = workbook.sheet_names();
    let (mut table, mut found, mut unpacked) = (Table::default(), false, 0);
    for sheet in &sheets {
        let mut reader = match workbook.worksheet_cells_reader(sheet) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader.map_err(|error| unopened(input, error))?,
        };
        let (mut header, mut row, mut cells) = (None::<Header>, 0, Vec::<Cell>::new());
        loop {
            let cell = reader.next_cell_with_formula().map_err(|error| unopened(input, error))?;
            if cell.as_ref().is_none_or(|cell| cell.pos.0 != row) {
                match &header {
                    Some(header) => {
                        let place =
                            Place { part: (sheets.len() > 1).then(|| sheet.clone()), row: Some(row.saturating_add(1)) };
                        header.add(input, &mut table, place, &mut cells, None)?;
                    }
                    None if row as usize > HEADER_ROWS => break,
                    None => header = Header::find(input, &cells)?,
                }
                cells.clear();
            }
            let Some(cell) = cell else { break };
            row = cell.pos.0;
            let column = cell.pos.1 as usize;
            if column < header.as_ref().map_or(MAX_COLUMNS, Header::width) {
                cells.resize(cells.len().max(column + 1), Ok(String::new()));
                cells[column] = match cell.value {
                    DataRef::Bool(yes) if header.as_ref().is_some_and(|it| it.is_yes_or_no(column)) => {
                        Ok(yes.to_string())
                    }
                    value => text(value, cell.formula),
                };
                // A workbook stores a text once, however many cells show it.
                unpacked += cells[column].as_ref().map_or(0, String::len) as u64;
                input.check_size(unpacked)?;
            }
        }
        found |= header.is_some();
    }
    remove_guards(&mut table, false);
    if found { Ok(table) } else { Err(ExchangeError::NoHeader { file: input.file.clone() }) }
}

fn text(value: DataRef, formula: Option<String>) -> Cell {
    match (value, formula) {
        (DataRef::String(text), _) => Ok(text),
        (DataRef::SharedString(text), _) => Ok(text.to_owned()),
        (DataRef::Error(error), _) => Err(Reason::Formula { value: error.to_string() }),
        (_, Some(formula)) => Err(Reason::Formula { value: format!("={formula}") }),
        (DataRef::Empty, None) => Ok(String::new()),
        (DataRef::Int(number), None) => Ok(number.to_string()),
        (DataRef::Float(number), None) if number.fract() == 0.0 && number.abs() < 1e15 => Ok(number.to_string()),
        // 0.5 may have been typed as "0,5", "50%" or "1/2".
        _ => Err(Reason::Converted),
    }
}

/// Refuses by the declared sizes, which is instant, and then by the real ones, since a declaration can be false.
fn check_unpacked_size(input: &Input) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(&input.bytes)).map_err(|error| unopened(input, error))?;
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
    Ok(())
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
    let columns = [(24, &quiet), (60, &prose), (60, &prose), (14, &plain), (14, &quiet), (12, &quiet)];
    for (column, (name, (width, format))) in (0..).zip(HEADER.into_iter().zip(columns)) {
        sheet.set_column_width(column, width)?.set_column_format(column, format)?;
        sheet.write_string_with_format(0, column, name, &heading)?;
    }
    for (row, entry) in (1..).zip(&document.entries) {
        for (column, cell) in (0..).zip(table::cells(entry)).filter(|(_, cell)| !cell.is_empty()) {
            // Several spreadsheets show a CR as `_x000D_`.
            let text = with_lf(&cell);
            match runs(&text) {
                Some(runs) => sheet.write_rich_string(
                    row,
                    column,
                    &Vec::from_iter(runs.map(|run| (columns[usize::from(column)].1, run))),
                )?,
                None => sheet.write_string(row, column, text.as_ref())?,
            };
        }
    }
    let last = count(document.entries.len()).max(1);
    let states = [State::Untranslated, State::Draft, State::Review, State::Approved].map(state_word);
    sheet.add_data_validation(1, 3, last, 3, &DataValidation::new().allow_list_strings(&states)?)?;
    sheet.ignore_error_range(1, 1, last, 2, IgnoreError::NumberStoredAsText)?;
    sheet.autofilter(0, 0, last, HEADER.len() as u16 - 1)?.set_freeze_panes(1, 0)?;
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
