//! What CSV, XLSX and ODS share: turning a sheet's cells into rows, and naming what is not read.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use specta::Type;

use super::columns::{Column, HEADER_ROWS, Header, Pick};
use super::po;
use super::sheets::{is_formula_error, remove_guards};
use crate::{
    Base, Document, Entry, ExchangeError, Given, Input, Notice, Place, Reader, Reason, Result, Row, count, parse_state,
    state_word,
};

const HEADER: [&str; 6] = ["id", "source", "translation", "state", "file", "base"];
pub const GLOSSARY_HEADER: [&str; 7] = ["term", "translation", "forms", "forbidden", "note", "match case", "proposed"];

/// As many as have a name of one or two letters.
pub const MAX_COLUMNS: usize = 702;

/// How much of a sheet the user sees to pick its columns by: rows, columns, and letters of a cell.
const SAMPLE: (usize, usize, usize) = (6, 64, 120);

/// A cell's text, or why the text that was typed there is gone.
pub type Cell = std::result::Result<String, Lost>;

/// What a workbook holds in place of a text.
#[derive(Clone)]
pub enum Lost {
    Formula(String),
    Truth(bool),
    Value,
}

impl From<Lost> for Reason {
    fn from(lost: Lost) -> Self {
        if let Lost::Formula(value) = lost { Self::Formula { value } } else { Self::Converted }
    }
}

#[derive(Default)]
pub struct SheetRow {
    /// From 1.
    pub number: u32,
    /// Those that are not empty, each with its column.
    pub cells: Vec<(usize, Cell)>,
    /// What people have pinned to its cells.
    pub notes: Vec<String>,
    pub fault: Option<Reason>,
}

impl SheetRow {
    pub fn texts(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().filter_map(|(at, cell)| Some((*at, cell.as_deref().ok()?)))
    }

    pub fn names(&self) -> Vec<String> {
        let mut names = vec![String::new(); self.cells.iter().map(|(at, _)| at + 1).max().unwrap_or(0)];
        for (at, text) in self.texts() {
            names[at] = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned();
        }
        names
    }
}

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
    pub proposed: Option<bool>,
    pub fault: Option<Reason>,
}

/// The start of a sheet, and what its columns were taken for.
#[derive(Debug, Serialize, Type)]
#[serde(rename = "TableSheet")]
pub struct Sample {
    /// Empty for a CSV file.
    pub name: String,
    pub hidden: bool,
    pub read: bool,
    pub titles: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Each by its number from 1.
    pub columns: BTreeMap<Column, u32>,
}

#[derive(Default)]
struct Sheet {
    name: String,
    hidden: bool,
    /// The first rows wait here until there are enough to tell the columns by.
    head: Vec<SheetRow>,
    header: Option<Header>,
    is_read: bool,
    /// The columns that hold something and are not read.
    unread: BTreeSet<usize>,
}

/// Takes a file's sheets row by row. A sheet holds lines or, when it has a `term` column and no `id`, glossary terms.
pub struct Table<'a> {
    input: &'a Input,
    reader: &'a Reader<'a>,
    picks: &'a [Pick],
    sheet: Option<Sheet>,
    given: Given,
    repeated: Option<String>,
    /// Whether its cells have guards, unless they show otherwise.
    guarded: bool,
    pub samples: Vec<Sample>,
}

impl<'a> Table<'a> {
    pub(super) fn new(input: &'a Input, reader: &'a Reader<'a>, picks: &'a [Pick], guarded: bool) -> Self {
        Self {
            input,
            reader,
            picks,
            sheet: None,
            given: Given::default(),
            repeated: None,
            guarded,
            samples: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, name: &str, hidden: bool) -> Result<()> {
        self.end()?;
        self.sheet = Some(Sheet { name: name.to_owned(), hidden, ..Sheet::default() });
        Ok(())
    }

    /// Whether a cell that is not empty is worth making. If not, its column is noted as unread.
    pub(super) fn wants(&mut self, column: usize) -> bool {
        let Some(sheet) = &mut self.sheet else { return false };
        let wanted =
            column < MAX_COLUMNS && sheet.header.as_ref().is_none_or(|it| it.columns.values().any(|at| *at == column));
        if !wanted && column < MAX_COLUMNS {
            sheet.unread.insert(column);
        }
        wanted
    }

    /// Gives whether the sheet's later rows are of use.
    pub(super) fn push(&mut self, row: SheetRow) -> Result<bool> {
        let Some(mut sheet) = self.sheet.take() else { return Ok(false) };
        match &sheet.header {
            _ if row.cells.is_empty() && row.fault.is_none() => {}
            Some(header) if sheet.is_read => self.add(&sheet.name, header, row)?,
            Some(_) => {}
            None => sheet.head.push(row),
        }
        if sheet.head.len() > 2 * HEADER_ROWS {
            self.settle(&mut sheet)?;
        }
        let goes_on = sheet.header.is_none() || sheet.is_read;
        self.sheet = Some(sheet);
        Ok(goes_on)
    }

    pub(super) fn end(&mut self) -> Result<()> {
        let Some(mut sheet) = self.sheet.take() else { return Ok(()) };
        if !sheet.head.is_empty() {
            self.settle(&mut sheet)?;
        }
        let Some(header) = sheet.header.filter(|_| sheet.is_read) else { return Ok(()) };
        // What an export says about a line follows its base, up to the column for comments.
        let context = header.at(Column::Base).zip(header.at(Column::Comment)).map_or(0..0, |(from, to)| from..to);
        let columns =
            Vec::from_iter(sheet.unread.into_iter().filter(|at| !context.contains(at)).map(|at| header.title(at)));
        if !columns.is_empty() {
            self.given.notices.push(Notice::ColumnsUnread { sheet: named(&sheet.name), columns });
        }
        Ok(())
    }

    fn settle(&mut self, sheet: &mut Sheet) -> Result<()> {
        let own = self.picks.iter().find(|it| it.sheet.as_ref() == Some(&sheet.name));
        let pick = own.or(self.picks.iter().find(|it| it.sheet.is_none()));
        let header = Header::of(self.reader, &sheet.head, pick.map_or(&BTreeMap::new(), |it| &it.columns));
        let is_shown = !sheet.hidden || own.is_some();
        let rows = std::mem::take(&mut sheet.head).split_off(header.rows);
        sheet.is_read = is_shown && header.is_clear() && header.repeated.is_none();
        self.repeated = self.repeated.take().or(header.repeated.clone().filter(|_| is_shown && header.is_clear()));
        self.samples.push(sample(sheet, &header, &rows));

        let (name, text) = (sheet.name.clone(), header.at(Column::Translation).map(|at| header.title(at)));
        let by_language = text.filter(|title| pick.is_none() && Column::named(title).is_none());
        self.given.notices.extend(match sheet.is_read {
            true => by_language.map(|column| Notice::ColumnTaken { sheet: named(&name), column }),
            false if !is_shown => Some(Notice::SheetHidden { sheet: name }),
            false if header.at(Column::Id).is_some() => Some(Notice::SheetOfLinesUnread { sheet: name }),
            false => Some(Notice::SheetUnread { sheet: name }),
        });
        for mut row in rows.into_iter().filter(|_| sheet.is_read) {
            row.cells.retain(|(at, _)| {
                let wanted = header.columns.values().any(|it| it == at);
                sheet.unread.extend((!wanted).then_some(*at));
                wanted
            });
            self.add(&sheet.name, &header, row)?;
        }
        sheet.header = Some(header);
        Ok(())
    }

    /// Blank rows, and the header again, are passed over.
    fn add(&mut self, sheet: &str, header: &Header, mut row: SheetRow) -> Result<()> {
        let is_blank = row.cells.iter().all(|(_, cell)| cell.as_ref().is_ok_and(|text| text.trim().is_empty()));
        if (is_blank && row.fault.is_none()) || header.is_repeated_by(&row) {
            return Ok(());
        }
        let place = Place { part: named(sheet), row: Some(row.number) };
        let mut take = |column: Column| {
            let at = header.at(column)?;
            let found = row.cells.iter().position(|(it, _)| *it == at);
            Some(found.map_or(Ok(String::new()), |index| row.cells.swap_remove(index).1))
        };
        let is_yes = |cell: Cell| match cell {
            Ok(word) => ["yes", "true", "1", "так"].contains(&&*word.trim().to_lowercase()),
            Err(lost) => matches!(lost, Lost::Truth(true)),
        };
        let failed = |text: String| if is_formula_error(&text) { Err(Lost::Formula(text)) } else { Ok(text) };
        let mut fault = row.fault.take();
        if header.is_glossary() {
            let [match_case, proposed] = [Column::MatchCase, Column::Proposed].map(|it| take(it).map(is_yes));
            let mut text = |column| take(column)?.and_then(failed).map_err(|lost| fault = Some(lost.into())).ok();
            let [term, translation] = [Column::Term, Column::Translation].map(|it| text(it).unwrap_or_default());
            let [forms, forbidden, note] = [Column::Forms, Column::Forbidden, Column::Comment].map(text);
            let term = TermRow { place, term, translation, forms, forbidden, note, match_case, proposed, fault };
            return self.input.push(&mut self.given.terms, term);
        }
        let (translation, fuzzy) = (take(Column::Translation), take(Column::Fuzzy).map(is_yes));
        let mut text = |column| take(column)?.ok().filter(|text| !text.is_empty());
        let id = text(Column::Id).map(|id| id.trim().to_owned()).filter(|id| !id.is_empty());
        let file = text(Column::File);
        // A table that was made from a PO file has its references there, and the converter reads a `+` as a space.
        let referred =
            || file.as_ref()?.split_whitespace().find(|it| self.reader.line(it).is_some()).map(str::to_owned);
        let with_plus =
            || Some(file.as_ref()?.split_once(' ')?.1.replace(' ', "+")).filter(|it| self.reader.line(it).is_some());
        let id = id.or_else(referred).or_else(with_plus);
        let base = text(Column::Base).and_then(|word| Base::parse(&word).or_else(|| Base::among(&word)));
        // A hashtag can have the shape of an error.
        let is_meant = |text: &str| {
            let is_tagged =
                id.as_deref().and_then(|id| self.reader.line(id)).is_some_and(|it| it.source.starts_with('#'));
            is_tagged || base.as_ref().is_some_and(|base| base.had(text))
        };
        let translation = match translation.unwrap_or(Ok(String::new())) {
            Ok(text) if is_formula_error(&text) && !is_meant(&text) => Err(Lost::Formula(text)),
            cell => cell,
        };
        let translation = translation.map_err(|lost| fault = Some(lost.into())).unwrap_or_default();
        let source = text(Column::Source).filter(|text| !is_formula_error(text));
        let as_in_po = |fuzzy| po::state(base.as_ref(), fuzzy, source.as_deref().unwrap_or_default(), &translation);
        let state = text(Column::State).and_then(|word| parse_state(&word)).or(fuzzy.map(as_in_po));
        let written = text(Column::Comment);
        let comment = Vec::from_iter(written.into_iter().chain(row.notes)).join("\n");
        let row =
            Row { place, id, source, translation, state, base, file, comment, fault, in_table: true, ..Row::default() };
        self.input.push(&mut self.given.rows, row)
    }

    /// Refused if no sheet could be read, or if one has two columns that may be meant.
    pub fn given(mut self) -> Result<Given> {
        let file = self.input.file.clone();
        let is_absent = |name: &&String| self.samples.iter().all(|it| it.name != **name);
        if let Some(sheet) = self.picks.iter().filter_map(|it| it.sheet.as_ref()).find(is_absent) {
            return Err(ExchangeError::NoSuchSheet { file, sheet: sheet.clone() });
        }
        if let Some(column) = self.repeated {
            return Err(ExchangeError::RepeatedColumn { file, column });
        }
        if !self.samples.iter().any(|it| it.read) {
            return Err(ExchangeError::NoHeader { file });
        }
        remove_guards(&mut self.given, self.guarded);
        Ok(Given { is_table: true, ..self.given })
    }
}

fn named(sheet: &str) -> Option<String> {
    (!sheet.is_empty()).then(|| sheet.to_owned())
}

fn sample(sheet: &Sheet, header: &Header, rows: &[SheetRow]) -> Sample {
    let widest = rows.iter().filter_map(|row| row.cells.last()).map(|(at, _)| at + 1).max().unwrap_or(0);
    let width = widest.max(header.names.len()).min(SAMPLE.1);
    let cells = |row: &SheetRow| {
        let names = row.names();
        (0..width).map(|at| names.get(at).map_or_else(String::new, |it| it.chars().take(SAMPLE.2).collect())).collect()
    };
    let is_sure = |(column, _): &(&Column, &usize)| header.repeated.is_none() || **column != Column::Translation;
    Sample {
        name: sheet.name.clone(),
        hidden: sheet.hidden,
        read: sheet.is_read,
        titles: (0..width).map(|at| header.title(at)).collect(),
        rows: rows.iter().take(SAMPLE.0).map(cells).collect(),
        columns: header.columns.iter().filter(is_sure).map(|(column, at)| (*column, count(at + 1))).collect(),
    }
}

pub fn header<'a>(document: &'a Document) -> Vec<&'a str> {
    HEADER.into_iter().chain(document.context.iter().map(String::as_str)).collect()
}

/// An entry's cells, in the order of its [`header`].
pub fn cells<'a>(entry: &'a Entry) -> impl Iterator<Item = Cow<'a, str>> {
    let own = [entry.id, entry.source, entry.translation.unwrap_or_default(), state_word(entry.base.state), entry.file];
    let context = entry.context.iter().map(|text| Cow::from(text.as_ref()));
    own.into_iter().map(Cow::from).chain([entry.base.to_string().into()]).chain(context)
}
