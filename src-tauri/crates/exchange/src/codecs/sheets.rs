//! What spreadsheets do to text: they run it as a formula unless it is guarded, and rewrite it if it looks like a value.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::{Given, Print};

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
pub fn remove_guards(table: &mut Given, by_default: bool) {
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
    let lines =
        table.rows.iter_mut().flat_map(|row| row.source.iter_mut().chain([&mut row.translation, &mut row.comment]));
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

/// Whether a cell is what a spreadsheet shows, in any language, for a formula that failed: `#NAME?`, `#¡VALOR!`, `Err:502`.
pub fn is_formula_error(cell: &str) -> bool {
    static ERROR: LazyLock<Regex> = LazyLock::new(|| {
        let not_available = r"\p{Lu}/\p{Lu}|NV|NB|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|NEDOSTUPNÝ";
        let pattern = format!(
            r"^(#[¿¡]?\p{{Lu}}[\p{{Lu}}0./'’_ ]{{1,24}}[!?]|#({not_available})|\p{{Lu}}\p{{Ll}}+ ?:5[0-4][0-9])$"
        );
        Regex::new(&pattern).expect("a valid pattern")
    });
    cell.len() < 64 && (cell.starts_with('#') || cell.contains(":5")) && ERROR.is_match(cell)
}

/// A number as a spreadsheet reads it, with the units before and after it.
fn amount(text: &str) -> Option<(&str, f64, &str)> {
    let bracketed = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let negative = bracketed.or(text.strip_prefix('-'));
    let text = negative.unwrap_or(text.trim_start_matches('+'));
    let is_unit = |c: char| "$€£¥₴₽% \u{a0}".contains(c);
    let (rest, digits) = (text.trim_start_matches(is_unit), text.trim_matches(is_unit));
    if !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let value: f64 = digits.replace(',', if digits.contains('.') { "" } else { "." }).parse().ok()?;
    let value = if negative.is_some() { -value } else { value };
    Some((text[..text.len() - rest.len()].trim(), value, rest[digits.len()..].trim()))
}

/// Whether `cell` is what a spreadsheet saves for `text`: 7 for `007`, -1 for `(1)`, $5.00 for `$5`, 04-Mar for `3/4`.
pub fn is_rewritten(cell: &str, text: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let short = r"^[0-9]{1,4}[./:-][0-9]{1,4}$";
        let date = r"^([0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}|[0-9]{1,2}[.-]\pL{3,4}|\pL{3,4}[.-][0-9]{2}|[0-9]+:[0-9]{2}:[0-9]{2}( [AP]M)?)$";
        [short, date, r"[.,][0-9]{2}\D*$"].map(|pattern| Regex::new(pattern).expect("a valid pattern"))
    });
    let text = text.trim();
    if text.len() > 32 || !text.contains(|c: char| c.is_ascii_digit()) {
        return matches!(cell, "TRUE" | "FALSE") && cell.eq_ignore_ascii_case(text);
    }
    // Only a spreadsheet's own way of writing the value counts, since a person may well turn 1.5 into 1,5.
    let same_amount = amount(text).filter(|it| amount(cell) == Some(*it)).is_some_and(|it| match it {
        ("", value, "") => {
            let written = if text.contains('.') { cell.to_owned() } else { cell.replace(',', ".") };
            written == value.to_string() || cell.contains("E+") || cell.contains("E-")
        }
        _ => PATTERNS[2].is_match(cell) && !PATTERNS[2].is_match(text),
    });
    same_amount || (PATTERNS[0].is_match(text) && PATTERNS[1].is_match(cell))
}
