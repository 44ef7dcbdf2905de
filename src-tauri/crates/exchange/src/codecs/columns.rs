//! Which column of a sheet holds what: by its name, by its language, by the ids in it, or because the user says so.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::table::SheetRow;
use crate::Reader;
use crate::language::{Fit, fit, is_any};

/// Titles and blank rows may come first. Past this many, a row that looks like a header is data.
pub const HEADER_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename = "TableColumn", rename_all = "camelCase")]
pub enum Column {
    Id,
    Source,
    Translation,
    State,
    /// A comment on a line, or a term's note.
    Comment,
    Term,
    Base,
    File,
    Fuzzy,
    Forms,
    Forbidden,
    MatchCase,
    Proposed,
}

/// Each column's own name, then the names that serve when no column has that one.
const NAMES: [(Column, &[&str]); 13] = [
    (Column::Id, &["id", "line id", "string id", "identifier", "key", "msgctxt", "ідентифікатор", "ключ"]),
    (
        Column::Source,
        &["source", "source text", "source phrase", "source string", "original", "src", "msgid", "оригінал"],
    ),
    (Column::Translation, &["translation", "target", "target text", "translated text", "tgt", "msgstr", "переклад"]),
    (Column::State, &["state", "status", "стан", "статус"]),
    (
        Column::Comment,
        &["comment", "note", "comments", "notes", "translator comments", "коментар", "коментарі", "примітка"],
    ),
    (Column::Term, &["term", "термін"]),
    (Column::Base, &["base", "developer comments"]),
    (Column::File, &["file", "location", "файл"]),
    (Column::Fuzzy, &["fuzzy"]),
    (Column::Forms, &["forms", "форми"]),
    (Column::Forbidden, &["forbidden", "заборонені"]),
    (Column::MatchCase, &["match case"]),
    (Column::Proposed, &["proposed"]),
];

impl Column {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, names)| names.contains(&plain(name).as_str())).map(|(column, _)| *column)
    }
}

/// The user's word on a sheet's columns. Those that it leaves out are found as usual.
#[derive(Clone, Debug, Default, Deserialize, Type)]
#[serde(rename = "TablePick")]
pub struct Pick {
    /// `None` for every sheet that is not hidden.
    pub sheet: Option<String>,
    /// Each by its number from 1, its name or its letter. Empty for none.
    pub columns: BTreeMap<Column, String>,
}

#[derive(Default)]
pub struct Header {
    pub columns: BTreeMap<Column, usize>,
    /// Empty if the sheet starts with its data.
    pub names: Vec<String>,
    /// How many of the first rows are titles and the header itself.
    pub rows: usize,
    /// A name that two columns have, where it matters which is meant.
    pub repeated: Option<String>,
}

impl Header {
    /// The best that can be made of a sheet's first rows, which may not [be enough](Self::is_clear).
    pub fn of(reader: &Reader, head: &[SheetRow], picked: &BTreeMap<Column, String>) -> Self {
        let has_id = |row: &SheetRow| row.texts().any(|(_, text)| reader.line(text).is_some());
        let at = |index: usize| Self { rows: index + 1, ..Self::by_names(reader, head[index].names(), picked) };
        let candidates =
            || (0..head.len()).filter(|&it| head[it].cells.len() > 1 && head[it].number as usize <= HEADER_ROWS + 1);
        let named = candidates().filter(|&it| !has_id(&head[it])).map(at).find(Self::is_clear);
        let mut header = named.unwrap_or_else(|| {
            let Some(first) = candidates().next() else { return Self::default() };
            let has_source = || head[first].texts().any(|(_, text)| !reader.sources_like(text).is_empty());
            match at(first) {
                header if !has_id(&head[first]) && (!header.columns.is_empty() || !has_source()) => header,
                _ => Self { rows: first, ..Self::default() },
            }
        });
        header.find_ids(reader, &head[header.rows..]);
        header.find_sources(reader, &head[header.rows..]);
        for (&column, choice) in picked {
            let at = header.position(choice);
            header.columns.retain(|known, taken| *known != column && Some(*taken) != at);
            header.columns.extend(at.map(|at| (column, at)));
        }
        header
    }

    fn by_names(reader: &Reader, names: Vec<String>, picked: &BTreeMap<Column, String>) -> Self {
        let plains: Vec<String> = names.iter().map(|name| plain(name)).collect();
        let (mut columns, mut repeated) = (BTreeMap::new(), None);
        for (column, known) in NAMES {
            let choice = picked.get(&column).map(|name| plain(name)).filter(|name| !name.is_empty());
            let mut known = choice.as_deref().into_iter().chain(known.iter().copied());
            let Some(at) = known.find_map(|name| plains.iter().position(|it| it == name)) else { continue };
            columns.insert(column, at);
            let matters = column <= Column::State || column == Column::Term;
            if matters && !picked.contains_key(&column) && plains[at + 1..].contains(&plains[at]) {
                repeated = Some(plains[at].clone());
            }
        }
        let free = |columns: &BTreeMap<Column, usize>| {
            Vec::from_iter((0..names.len()).filter(|at| !names[*at].is_empty() && !columns.values().any(|it| it == at)))
        };
        if !columns.contains_key(&Column::Translation) {
            let mut fits =
                Vec::from_iter(free(&columns).into_iter().map(|at| (Reverse(fit(&names[at], reader.language)), at)));
            fits.retain(|it| it.0.0 != Fit::Other);
            fits.sort();
            columns.extend(fits.first().map(|best| (Column::Translation, best.1)));
            if fits.len() > 1 && fits[0].0 == fits[1].0 && !picked.contains_key(&Column::Translation) {
                repeated = Some(reader.language.to_owned());
            }
        }
        if !columns.contains_key(&Column::Source) {
            let source = free(&columns).into_iter().find(|&at| is_any(&names[at], reader.source_language));
            columns.extend(source.map(|at| (Column::Source, at)));
        }
        Self { columns, names, rows: 0, repeated }
    }

    /// Tools number the rows in `id`, and keep the lines' ids in a column such as `context`.
    fn find_ids(&mut self, reader: &Reader, rows: &[SheetRow]) {
        let ids = rows.iter().flat_map(SheetRow::texts).filter(|(_, text)| reader.line(text).is_some());
        let hits = Vec::from_iter(ids.map(|(at, _)| at));
        if self.at(Column::Id).is_some_and(|at| hits.contains(&at)) || self.is_glossary() {
            return;
        }
        let is_prose =
            |at| [Column::Source, Column::Translation, Column::Comment].iter().any(|it| self.at(*it) == Some(at));
        if let Some((at, _)) = commonest(hits.into_iter().filter(|at| !is_prose(*at))) {
            self.columns.retain(|_, taken| *taken != at);
            self.columns.insert(Column::Id, at);
        }
    }

    /// With nothing else to tell the lines by, a column that is mostly the game's own text is the source.
    fn find_sources(&mut self, reader: &Reader, rows: &[SheetRow]) {
        if [Column::Id, Column::Source, Column::Term].into_iter().any(|it| self.at(it).is_some()) {
            return;
        }
        let is_source = |(at, text): &(usize, &str)| {
            !self.columns.values().any(|it| it == at) && !reader.sources_like(text).is_empty()
        };
        let best = commonest(rows.iter().flat_map(SheetRow::texts).filter(is_source).map(|(at, _)| at));
        self.columns.extend(best.filter(|(_, hits)| hits * 2 > rows.len()).map(|(at, _)| (Column::Source, at)));
    }

    fn position(&self, choice: &str) -> Option<usize> {
        let choice = Some(choice.trim()).filter(|it| !it.is_empty())?;
        let by_letter = || {
            let is_letters = choice.len() <= 2 && choice.bytes().all(|it| it.is_ascii_uppercase());
            is_letters.then(|| choice.bytes().fold(0, |sum, it| sum * 26 + usize::from(it - b'@')) - 1)
        };
        match choice.parse::<usize>() {
            Ok(number) => number.checked_sub(1),
            Err(_) => self.names.iter().position(|name| plain(name) == plain(choice)).or_else(by_letter),
        }
    }

    pub fn at(&self, column: Column) -> Option<usize> {
        self.columns.get(&column).copied()
    }

    pub fn is_clear(&self) -> bool {
        let has = |column| self.columns.contains_key(&column);
        has(Column::Translation) && [Column::Id, Column::Source, Column::Term].into_iter().any(has)
    }

    pub fn is_glossary(&self) -> bool {
        self.at(Column::Term).is_some() && self.at(Column::Id).is_none()
    }

    /// Whether a row is this header again.
    pub fn is_repeated_by(&self, row: &SheetRow) -> bool {
        let is_named = |(at, text): (usize, &str)| self.names.get(at).is_some_and(|name| plain(name) == plain(text));
        row.texts().all(is_named) && row.texts().nth(1).is_some()
    }

    /// A column's name, or its letter if it has none.
    pub fn title(&self, at: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        let letters = || (at / 26).checked_sub(1).map(letter).into_iter().chain([letter(at)]).collect();
        self.names.get(at).filter(|name| !name.is_empty()).cloned().unwrap_or_else(letters)
    }
}

/// The column that comes most often, with how often. Of several, the first.
fn commonest(columns: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut hits: BTreeMap<usize, usize> = BTreeMap::new();
    columns.for_each(|at| *hits.entry(at).or_default() += 1);
    hits.into_iter().min_by_key(|(_, hits)| Reverse(*hits))
}

fn plain(name: &str) -> String {
    name.trim().replace('_', " ").to_lowercase()
}
