//! OpenDocument spreadsheets.
//!
//! calamine is not used: it gives no comments, and it copies a repeated cell into memory as often as the file asks.

use std::collections::HashSet;

use super::columns::Pick;
use super::table::{Cell, Lost, MAX_COLUMNS, SheetRow, Table};
use super::xlsx::{open, part, whole};
use super::xml::{Child, Element, Walker};
use crate::{Input, Reader, Result};

/// Twice the longest translation. Past it, a count of spaces adds none.
const MAX_SPACED: usize = 1 << 16;

pub fn read<'a>(input: &'a Input, reader: &'a Reader<'a>, picks: &'a [Pick]) -> Result<Table<'a>> {
    let text = part(input, &mut open(input)?, "content.xml")?;
    let (mut xml, mut table) = (Walker::new(input, &text), Table::new(input, reader, picks, false));
    let (mut hidden, mut number, mut unpacked) = (HashSet::new(), 0u32, 0);
    while let Some(element) = xml.advance()? {
        match element.name() {
            "style" if element.get("family") == Some("table") => {
                let style = xml.fill(element)?;
                if style.elements().any(|it| it.get("display") == Some("false")) {
                    hidden.extend(style.get("name").map(str::to_owned));
                }
            }
            "table" => {
                let is_hidden = element.get("style-name").is_some_and(|style| hidden.contains(style));
                table.begin(element.get("name").unwrap_or_default(), is_hidden)?;
                number = 0;
            }
            "table-row" => {
                let element = xml.fill(element)?;
                let (first, times) = (number, repeats(&element, "number-rows-repeated"));
                number = number.saturating_add(times);
                for before in first..number {
                    let row = row(input, &mut table, &element, &mut unpacked)?;
                    if row.cells.is_empty() || !table.push(SheetRow { number: before + 1, ..row })? {
                        break;
                    }
                }
            }
            _ => {}
        }
    }
    table.end().map(|()| table)
}

fn repeats(element: &Element, name: &str) -> u32 {
    element.get(name).and_then(|it| it.parse().ok()).unwrap_or(1)
}

fn row(input: &Input, table: &mut Table, element: &Element, unpacked: &mut u64) -> Result<SheetRow> {
    let (mut row, mut column) = (SheetRow::default(), 0usize);
    for element in element.elements().filter(|it| it.name().ends_with("table-cell")) {
        let columns =
            column..column.saturating_add(repeats(element, "number-columns-repeated") as usize).min(MAX_COLUMNS);
        column = columns.end;
        row.notes.extend(element.all("annotation").map(paragraphs));
        let cell = cell(element);
        // Each cell counts for something, or a file could repeat empty ones for hours.
        *unpacked += 1 + cell.as_ref().map_or(0, String::len) as u64;
        if cell.as_ref().is_ok_and(String::is_empty) {
            continue;
        }
        *unpacked += (8 + cell.as_ref().map_or(0, String::len) as u64) * columns.len().saturating_sub(1) as u64;
        input.check_size(*unpacked)?;
        row.cells.extend(columns.filter(|at| table.wants(*at)).map(|at| (at, cell.clone())));
    }
    *unpacked += row.notes.iter().map(|it| it.len() as u64).sum::<u64>();
    input.check_size(*unpacked).map(|()| row)
}

fn cell(element: &Element) -> Cell {
    let formula = element.get("formula").map(|it| it.trim_start_matches("of:").to_owned());
    match (element.get("calcext:value-type").or(element.get("value-type")), formula) {
        (Some("error"), _) => Err(Lost::Formula(paragraphs(element))),
        (None | Some("string"), _) => Ok(paragraphs(element)),
        (Some("boolean"), _) => Err(Lost::Truth(element.get("boolean-value") == Some("true"))),
        (_, Some(formula)) => Err(Lost::Formula(formula)),
        (Some("float"), None) => element.get("value").and_then(|it| it.parse().ok()).map_or(Err(Lost::Value), whole),
        _ => Err(Lost::Value),
    }
}

fn paragraphs(element: &Element) -> String {
    let mut text = String::new();
    for (index, paragraph) in element.all("p").enumerate() {
        text.extend((index > 0).then_some('\n'));
        add_text(paragraph, &mut text);
    }
    text
}

fn add_text(parent: &Element, out: &mut String) {
    for child in &parent.children {
        match child {
            Child::Text(text) => out.push_str(text),
            Child::Element(element) => match element.name() {
                "s" => out
                    .push_str(&" ".repeat((repeats(element, "c") as usize).min(MAX_SPACED.saturating_sub(out.len())))),
                "tab" => out.push('\t'),
                "line-break" => out.push('\n'),
                _ => add_text(element, out),
            },
        }
    }
}
