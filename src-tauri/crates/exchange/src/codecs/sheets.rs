//! What spreadsheets do to text: they run it as a formula unless it is guarded, and rewrite it if it looks like a value.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::table::Table;
use crate::Print;

/// A spreadsheet runs a cell that starts with one of these, or drops the apostrophe, unless an apostrophe comes first.
const GUARDED: [char; 5] = ['\'', '-', '=', '+', '@'];

pub fn guard(cell: Cow<str>) -> Cow<str> {
    if cell.starts_with(GUARDED) { format!("'{cell}").into() } else { cell }
}

fn unguarded(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(GUARDED))
}

/// CSV has guards and XLSX has none, but people save one as the other. A cell that is as it was exported tells which
/// this table began as, and without such a cell `by_default` decides.
pub fn remove_guards(table: &mut Table, by_default: bool) {
    let tells = |cell: &str, exported: Print| {
        let bare = unguarded(cell)?;
        [(bare, true), (cell, false)]
            .into_iter()
            .find(|(text, _)| Print::of(text) == exported)
            .map(|(_, guarded)| guarded)
    };
    let evidence = table.rows.iter().find_map(|row| {
        let base = row.base.as_ref()?;
        row.source
            .as_deref()
            .and_then(|source| tells(source, base.source))
            .or_else(|| tells(&row.translation, *base.texts.first()?))
    });
    if !evidence.unwrap_or(by_default) {
        return;
    }
    let lines = table.rows.iter_mut().flat_map(|row| row.source.iter_mut().chain([&mut row.translation]));
    let terms = table.terms.iter_mut().flat_map(|row| {
        [&mut row.forms, &mut row.forbidden, &mut row.note]
            .into_iter()
            .flatten()
            .chain([&mut row.term, &mut row.translation])
    });
    for cell in lines.chain(terms).filter(|cell| unguarded(cell).is_some()) {
        cell.remove(0);
    }
}

/// Whether `cell` is what a spreadsheet saves for `text`: 7 for `007`, 50.00% for `50%`, 04-Mar for `3/4`.
pub fn is_rewritten(cell: &str, text: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let pair = r"^[0-9]{1,4}[./:-][0-9]{1,4}$";
        let date = r"^([0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}|[0-9]{1,2}[.-]\pL{3,4}|\pL{3,4}[.-][0-9]{2}|[0-9]+:[0-9]{2}:[0-9]{2}( [AP]M)?)$";
        [pair, date].map(|pattern| Regex::new(pattern).expect("a valid pattern"))
    });
    let text = text.trim();
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let number = |text: &str| text.trim_end_matches('%').parse::<f64>().ok();
    let same_number = number(text).is_some_and(|value| match text.ends_with('%') {
        true => cell == format!("{value:.2}%"),
        false => cell == value.to_string() || (cell.contains("E+") && number(cell) == Some(value)),
    });
    same_number || (PATTERNS[0].is_match(text) && PATTERNS[1].is_match(cell))
}
