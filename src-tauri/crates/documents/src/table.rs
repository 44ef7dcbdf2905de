//! CSV and its relatives. The delimiter, the use of quotes and the header are all worked out from the rows.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::detect::Parsed;
use crate::tree::{Budget, Leaf, Node, Quoting, span_of, unix_breaks};
use crate::{Error, Format, Result, Role, language, names, plain, walk};

#[derive(Debug, Default, Clone, Copy)]
pub(crate) struct Dialect {
    delimiter: char,
    /// Quotes are ordinary characters, as in the TSV that Google Sheets saves.
    is_literal: bool,
    has_quoted_cells: bool,
    /// The line break within the first cell that has one. Excel's differs from the one between rows.
    inner_break: Option<&'static str>,
}

/// More rows of one cell than this are text, and no title.
const MOST_TITLES: usize = 5;

/// Cells as they are written, with their quotes.
type Row<'a> = Vec<&'a str>;

/// `body` is the part of `text` to read, and `sample` its start.
pub(crate) fn parse(text: &str, body: &str, sample: &str, is_named_table: bool) -> Result<Option<Parsed>> {
    let mut best = None;
    for delimiter in ['|', ',', ';', '\t'].into_iter().filter(|&it| sample.contains(it)) {
        let whole_lines = if sample.len() < body.len() { sample.rsplit_once('\n').map(|it| it.0) } else { None };
        let (dialect, rows) = Dialect::read(whole_lines.unwrap_or(sample), delimiter)?;
        if let Some(score) = dialect.score(&rows, is_named_table).filter(|&it| best.is_none_or(|(top, _)| it >= top)) {
            best = Some((score, delimiter));
        }
    }
    let Some(delimiter) = best.map(|it| it.1).or(is_named_table.then_some(',')) else { return Ok(None) };
    let (dialect, mut rows) = Dialect::read(body, delimiter)?;
    let header = dialect.header(&rows).inspect(|_| drop(rows.remove(0)));

    // Some games split a row only as often as the header has columns, so the last one may hold the delimiter.
    let width = header.as_ref().map_or(usize::MAX, Vec::len);
    let overflows = |row: &Row| row.iter().skip(width).any(|cell| !cell.trim().is_empty());
    let last_runs_on = !dialect.has_quoted_cells && rows.iter().any(overflows);
    let columns = column_names(header.unwrap_or_default(), &rows);
    let row_node = |row: &Row<'_>| {
        let cells = row.iter().enumerate().take(if last_runs_on { width } else { usize::MAX });
        let members = cells.map(|(column, cell)| {
            let leaf = if last_runs_on && column + 1 == width {
                let rest = &text[span_of(text, cell).start..span_of(text, row[row.len() - 1]).end];
                plain::leaf(text, rest, Quoting::Line)
            } else {
                let cell = &text[span_of(text, cell.trim_matches(' '))];
                Leaf { text: dialect.decode(cell), span: span_of(text, cell), quoting: Quoting::Cell }
            };
            (Cow::Borrowed(columns[column].as_str()), Node::Text(leaf))
        });
        Node::Row(members.collect())
    };
    let mut values = walk::values(&Node::List((0..).zip(rows.iter().map(row_node)).collect()), ".")?;

    let is_yarn = ["id", "text", "node", "lineNumber"].iter().all(|name| columns.iter().any(|it| it == name));
    for value in values.iter_mut().filter(|_| is_yarn) {
        let is_text = value.field.as_ref().is_some_and(|field| &*field.1 == "text");
        value.role = if is_text { Role::Text } else { Role::Key };
        value.speaker = names::speaker_prefix(&value.text).filter(|_| is_text).map(Into::into);
    }
    Ok(Some(Parsed { format: if is_yarn { Format::Yarn } else { Format::Table }, values, dialect }))
}

/// A column with no heading goes by its number, and so does the second of two with one heading.
fn column_names(header: Vec<String>, rows: &[Row]) -> Vec<String> {
    let is_identifier = |cell: &str| {
        let is_word = cell.starts_with(char::is_uppercase) && cell.chars().skip(1).all(char::is_lowercase);
        cell.is_ascii() && !cell.contains(' ') && !is_word
    };
    let has_keys = rows.iter().all(|row| row.len() > 1 && is_identifier(row[0].trim_matches('"')));
    let (width, mut taken) = (rows.iter().map(Vec::len).fold(header.len(), usize::max), HashSet::new());
    let name = |column: usize| match header.get(column).filter(|name| !name.is_empty()) {
        Some(name) if taken.insert(name) => name.clone(),
        Some(name) => format!("{name} {}", column + 1),
        None if column == 0 && has_keys && !header.iter().any(|it| it == "key") => "key".to_owned(),
        None => (column + 1).to_string(),
    };
    (0..width).map(name).collect()
}

fn split(body: &str, delimiter: char, quoting: bool) -> Result<Vec<Row<'_>>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).quoting(quoting).build();
    let (mut rows, mut row, mut budget) = (Vec::new(), Row::new(), Budget::default());
    let (mut start, mut at, mut unused) = (0, 0, [0; 1024]);
    loop {
        let is_at_end = at == body.len();
        let (result, read, _) = reader.read_field(&body.as_bytes()[at..], &mut unused);
        at += read;
        match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::End => return Ok(rows),
            ReadFieldResult::Field { record_end } => {
                budget.spend()?;
                let cell = &body[start..if is_at_end { at } else { at - 1 }];
                row.push(if row.is_empty() { cell.trim_start_matches(['\r', '\n']) } else { cell });
                start = at;
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
        }
    }
}

/// What is between a cell's quotes, if it is quoted as the standard says.
fn quoted(cell: &str) -> Option<&str> {
    let inner = cell.trim_matches(' ').strip_prefix('"')?.strip_suffix('"')?;
    inner.split("\"\"").all(|part| !part.contains('"')).then_some(inner)
}

impl Dialect {
    /// The rows without comments, and without the `sep=;` or the titles that may stand above the header.
    fn read(body: &str, delimiter: char) -> Result<(Self, Vec<Row<'_>>)> {
        let mut rows = split(body, delimiter, true)?;
        let opened = || rows.iter().flatten().filter(|cell| cell.starts_with('"'));
        let proper = opened().filter(|cell| quoted(cell).is_some()).count();
        let is_literal = opened().count() - proper > proper || (delimiter == '\t' && opened().count() > proper + 1);
        let inner_break = opened().find(|cell| cell.contains('\n')).filter(|_| !is_literal);
        let inner_break = inner_break.map(|cell| if cell.contains("\r\n") { "\r\n" } else { "\n" });
        if is_literal {
            rows = split(body, delimiter, false)?;
        }
        let is_alone = |row: &Row| row[1..].iter().all(|cell| cell.trim().is_empty());
        let is_comment = |row: &Row| row[0].starts_with("//") || row[0].starts_with("# ") || row[0].starts_with("sep=");
        rows.retain(|row| !(is_comment(row) || (is_alone(row) && row[0].starts_with('#'))));
        let titles = rows.iter().take(MOST_TITLES).take_while(|row| is_alone(row)).count();
        if rows.len() > titles + 1 && is_heading(&rows[titles]) {
            rows.drain(..titles);
        }
        Ok((Self { delimiter, is_literal, has_quoted_cells: proper > 0 && !is_literal, inner_break }, rows))
    }

    /// How well the delimiter explains the rows, if it does at all.
    fn score(&self, rows: &[Row], is_named_table: bool) -> Option<(bool, usize, usize)> {
        let mut widths = HashMap::<usize, usize>::new();
        rows.iter().filter(|row| row.len() > 1).for_each(|row| *widths.entry(row.len()).or_default() += 1);
        let (count, width) = widths.into_iter().map(|(width, count)| (count, width)).max()?;
        let has_heading = rows.len() > 1 && is_heading(&rows[0]);
        // In prose a space follows the comma.
        let later = || rows.iter().flat_map(|row| &row[1..]);
        let is_prose = matches!(self.delimiter, ',' | ';')
            && 2 * later().filter(|cell| cell.starts_with(' ')).count() > later().count();
        let is_indent = rows.iter().all(|row| row.len() == 1 || row[0].is_empty());
        let is_regular = (is_named_table || count > 1) && 5 * count >= 4 * rows.len() && !is_prose && !is_indent;
        (has_heading || is_regular || (is_named_table && !is_prose)).then_some((
            has_heading,
            10 * count / rows.len(),
            if self.delimiter == '\t' { usize::MAX } else { width },
        ))
    }

    fn header(&self, rows: &[Row]) -> Option<Vec<String>> {
        let (first, rest) = rows.split_first()?;
        let cells: Vec<String> = first.iter().map(|cell| self.decode(cell).trim().to_owned()).collect();
        let is_number = |cell: &str| cell.trim_matches(['"', ' ']).parse::<f64>().is_ok();
        let heads_numbers = |column: usize| {
            !rest.is_empty() && rest.iter().take(50).all(|row| row.get(column).is_some_and(|cell| is_number(cell)))
        };
        // `Scene,English` heads a table, and `language,English` is a row of one.
        let is_known_pair = matches!(&cells[..], [a, b] if !a.eq_ignore_ascii_case(b)
            && a.starts_with(char::is_uppercase) == b.starts_with(char::is_uppercase)
            && (is_known(a) || is_known(b)));
        let are_words =
            (cells.len() > 2 || is_known_pair) && cells.iter().all(|it| it.chars().all(char::is_alphabetic));
        let is_header = is_heading(first)
            || (cells.iter().all(|cell| is_name(cell) && !is_number(cell))
                && (are_words || (0..cells.len()).any(heads_numbers)));
        let is_only_column = matches!(&cells[..], [name] if names::is_field(name));
        (is_header || is_only_column).then_some(cells)
    }

    fn decode<'a>(&self, cell: &'a str) -> Cow<'a, str> {
        match quoted(cell).filter(|_| !self.is_literal) {
            Some(inner) if inner.contains('"') => unix_breaks(inner.replace("\"\"", "\"").into()),
            Some(inner) => unix_breaks(inner.into()),
            None => cell.into(),
        }
    }

    /// `line_break` stands for a break where a cell cannot hold one.
    pub fn write(&self, out: &mut String, text: &str, old: &str, line_break: &str) -> Result<()> {
        let writes_escapes = self.inner_break.is_none() && line_break != " ";
        let text = match self.inner_break {
            _ if self.is_literal || writes_escapes => plain::one_line(text, line_break),
            inner_break => unix_breaks(text.into()).replace('\n', inner_break.unwrap_or("\n")),
        };
        if self.is_literal && text.contains(self.delimiter) {
            return Err(Error::Unwritable { letter: self.delimiter });
        }
        // A game that splits at tabs would show doubled quotes, and any other reader takes them bare within a cell.
        let quotes_matter = self.has_quoted_cells || matches!(self.delimiter, ',' | ';') || text.starts_with('"');
        let needs_quotes =
            quoted(old).is_some() || text.contains([self.delimiter, '\n']) || (quotes_matter && text.contains('"'));
        if needs_quotes && !self.is_literal {
            // Quotes count only at the very start of a cell.
            out.truncate(if quoted(old).is_some() { out.len() } else { out.trim_end_matches(' ').len() });
            *out += &format!("\"{}\"", text.replace('"', "\"\""));
        } else {
            *out += &text;
        }
        Ok(())
    }
}

fn is_name(cell: &str) -> bool {
    cell.chars().count() <= 40 && !cell.ends_with(['.', '!', '?', '。']) && !cell.contains([',', ';', '\t', '|'])
}

fn is_known(name: &str) -> bool {
    names::is_field(name) || names::is_id(name) || language::split(name).is_some_and(|it| it.1.is_empty())
}

/// Whether a row is names, some of which are well known as the names of columns.
fn is_heading(row: &Row) -> bool {
    let cells = || row.iter().map(|cell| cell.trim_matches(['"', ' ']));
    // `title,Title` and `english,English` are rows of a table with no header.
    let is_entry = matches!(row[..], [key, text] if key.eq_ignore_ascii_case(text));
    let is_enough = cells().filter(|cell| is_known(cell)).count() >= 2 || cells().next().is_some_and(names::is_own_id);
    row.len() > 1 && is_enough && !is_entry && cells().all(is_name)
}
