//! What CSV and XLSX share: finding the header, naming the columns, and turning cells into rows.

use std::borrow::Cow;

use crate::error::Result;
use crate::{Base, Entry, ExchangeError, Input, Place, Reason, Row, parse_state, state_word};

pub const HEADER: [&str; 6] = ["id", "source", "translation", "state", "file", "base"];
pub const GLOSSARY_HEADER: [&str; 6] = ["term", "translation", "forms", "forbidden", "note", "match case"];

/// Titles and blank rows may come first. Past this many, a row that looks like a header is data.
pub const HEADER_ROWS: usize = 100;

/// What a spreadsheet shows, and saves, in place of a formula that failed.
const FORMULA_ERRORS: [&str; 16] = [
    "#NAME?",
    "#VALUE!",
    "#REF!",
    "#DIV/0!",
    "#N/A",
    "#NUM!",
    "#NULL!",
    "#SPILL!",
    "#CALC!",
    "#ERROR!",
    "#ІМ'Я?",
    "#ЗНАЧЕННЯ!",
    "#ИМЯ?",
    "#ЗНАЧ!",
    "#NAZWA?",
    "#NOM?",
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Id,
    Source,
    Translation,
    State,
    Base,
    Term,
    Forms,
    Forbidden,
    Note,
    MatchCase,
}

/// Each column's own name, then the names that serve when no column has that one.
const NAMES: [(Column, &[&str]); 10] = [
    (Column::Id, &["id", "line id", "key", "ідентифікатор"]),
    (Column::Source, &["source", "source text", "original", "english", "src", "оригінал"]),
    (Column::Translation, &["translation", "target", "target text", "tgt", "переклад"]),
    (Column::State, &["state", "status", "стан", "статус"]),
    (Column::Base, &["base"]),
    (Column::Term, &["term", "термін"]),
    (Column::Forms, &["forms", "форми"]),
    (Column::Forbidden, &["forbidden", "заборонені"]),
    (Column::Note, &["note", "notes", "примітка"]),
    (Column::MatchCase, &["match case"]),
];

/// A cell's text, or why the text that was typed there is gone.
pub type Cell = std::result::Result<String, Reason>;

/// A glossary row. Forms are kept as written: one cell, with a comma, a semicolon or a break between them.
#[derive(Debug, Default)]
pub struct TermRow {
    pub place: Place,
    pub term: String,
    pub translation: String,
    pub forms: Option<String>,
    pub forbidden: Option<String>,
    pub note: Option<String>,
    pub match_case: Option<bool>,
    pub fault: Option<Reason>,
}

/// A table holds lines or, when it has a `term` column and no `id`, glossary terms. A workbook may hold both.
#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub terms: Vec<TermRow>,
}

pub struct Header {
    columns: [Option<usize>; NAMES.len()],
    names: Vec<String>,
}

impl Header {
    /// The header that these cells are, if they are one.
    pub fn find(input: &Input, cells: &[Cell]) -> Result<Option<Self>> {
        let names: Vec<String> = cells.iter().map(plain_name).collect();
        let mut header = Self { columns: [None; NAMES.len()], names };
        for (column, known) in NAMES {
            header.columns[column as usize] =
                known.iter().find_map(|name| header.names.iter().position(|cell| cell == name));
        }
        let keyed = [Column::Id, Column::Source, Column::Term].into_iter().any(|column| header.has(column));
        if !keyed || !header.has(Column::Translation) {
            return Ok(None);
        }
        for column in [Column::Id, Column::Source, Column::Translation, Column::State, Column::Term] {
            if let Some(at) = header.columns[column as usize]
                && header.names[at + 1..].contains(&header.names[at])
            {
                return Err(ExchangeError::RepeatedColumn {
                    file: input.file.clone(),
                    column: header.names[at].clone(),
                });
            }
        }
        Ok(Some(header))
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// Whether the column at this position holds yes or no, which a spreadsheet stores as a truth value.
    pub fn is_yes_or_no(&self, at: usize) -> bool {
        self.columns[Column::MatchCase as usize] == Some(at)
    }

    fn has(&self, column: Column) -> bool {
        self.columns[column as usize].is_some()
    }

    /// Adds a row below this header to the table. Blank rows, and the header again, are passed over.
    pub fn add(
        &self,
        input: &Input,
        table: &mut Table,
        place: Place,
        cells: &mut [Cell],
        fault: Option<Reason>,
    ) -> Result<()> {
        let named = |&at: &usize| cells.get(at).is_some_and(|cell| plain_name(cell) == self.names[at]);
        if cells.iter().all(is_blank) || self.columns.iter().flatten().all(named) {
            return Ok(());
        }
        let mut take = |column: Column| -> Option<Cell> {
            let cell =
                cells.get_mut(self.columns[column as usize]?).map(|cell| std::mem::replace(cell, Ok(String::new())));
            Some(cell.unwrap_or(Ok(String::new())).and_then(unless_formula_error))
        };
        let (translation, fault) = match take(Column::Translation) {
            Some(Err(reason)) => (String::new(), Some(reason)),
            text => (text.and_then(Cell::ok).unwrap_or_default(), fault),
        };
        if self.has(Column::Term) && !self.has(Column::Id) {
            let mut fault = fault;
            let mut text = |column: Column| take(column)?.map_err(|reason| fault = Some(reason)).ok();
            let term = text(Column::Term).unwrap_or_default();
            let (forms, forbidden, note) = (text(Column::Forms), text(Column::Forbidden), text(Column::Note));
            let is_yes = |answer: String| ["yes", "true", "1", "так"].contains(&answer.trim().to_lowercase().as_str());
            let match_case = text(Column::MatchCase).map(is_yes);
            return input.push(
                &mut table.terms,
                TermRow { place, term, translation, forms, forbidden, note, match_case, fault },
            );
        }
        let mut text = |column: Column| take(column).and_then(Cell::ok);
        let word = text(Column::State).filter(|word| !word.trim().is_empty());
        let state = word.as_deref().and_then(parse_state);
        let row = Row {
            place,
            id: text(Column::Id).map(|id| id.trim().to_owned()).filter(|id| !id.is_empty()),
            source: text(Column::Source).filter(|source| !source.is_empty()),
            base: text(Column::Base).and_then(|word| Base::parse(&word)),
            fault: fault.or(word
                .filter(|_| state.is_none() && !translation.is_empty())
                .map(|value| Reason::UnknownState { value })),
            translation,
            state,
            in_table: true,
            ..Row::default()
        };
        input.push(&mut table.rows, row)
    }
}

pub fn is_blank(cell: &Cell) -> bool {
    cell.as_ref().is_ok_and(|text| text.trim().is_empty())
}

fn plain_name(cell: &Cell) -> String {
    let name = cell.as_deref().unwrap_or_default().trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    name.replace('_', " ").to_lowercase()
}

fn unless_formula_error(text: String) -> Cell {
    let libre_office = text.strip_prefix("Err:").is_some_and(|code| code.len() == 3 && code.parse::<u16>().is_ok());
    if libre_office || FORMULA_ERRORS.contains(&text.as_str()) {
        Err(Reason::Formula { value: text })
    } else {
        Ok(text)
    }
}

/// An entry's cells, in the order of [`HEADER`].
pub fn cells<'a>(entry: &Entry<'a>) -> [Cow<'a, str>; 6] {
    [
        entry.id.into(),
        entry.source.into(),
        entry.translation.unwrap_or_default().into(),
        state_word(entry.base.state).into(),
        entry.file.into(),
        entry.base.to_string().into(),
    ]
}
