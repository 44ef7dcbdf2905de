//! What other programs do to a text on its way here: HTML entities and wrong encodings.

use std::ops::Range;

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use sova_exchange::is_misread;
use sova_project::text::is_letter;

use super::{Finding, Issue, Subject, rewrite_each};

/// The names that translation sites and machine translators leave behind.
const ENTITIES: [(&str, char); 19] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", '\u{A0}'),
    ("laquo", '«'),
    ("raquo", '»'),
    ("ldquo", '“'),
    ("rdquo", '”'),
    ("bdquo", '„'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("hellip", '…'),
    ("copy", '©'),
    ("reg", '®'),
    ("trade", '™'),
];

/// Each entity, with its character if that is known.
fn entities_in(text: &str) -> impl Iterator<Item = (Range<usize>, Option<char>)> {
    text.match_indices('&').filter_map(|(at, _)| {
        let rest = &text[at + 1..];
        let name = &rest[..rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')?];
        let meant = match name.strip_prefix('#').map(|number| (number, number.strip_prefix(['x', 'X']))) {
            Some((_, Some(hex))) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            Some((decimal, None)) => char::from_u32(decimal.parse().ok()?),
            None => ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, meant)| *meant),
        };
        let is_letter_name =
            ["acute", "grave", "uml", "circ", "tilde", "cedil", "lig"].iter().any(|it| name.ends_with(it));
        let meant = meant.filter(|c| *c == '\n' || !c.is_control());
        (rest[name.len()..].starts_with(';') && (meant.is_some() || is_letter_name))
            .then_some((at..at + name.len() + 2, meant))
    })
}

pub fn entities(it: &Subject) -> Option<Finding> {
    let text = it.text.text;
    let found: Vec<_> = entities_in(text).collect();
    let entity = text[found.first()?.0.clone()].to_owned();
    // A game whose own text has them decodes them.
    if entities_in(it.source.text).next().is_some() {
        return None;
    }
    let edits: Option<Vec<_>> =
        found.iter().map(|(range, meant)| Some((range.clone(), meant.map(String::from)?))).collect();
    let fix = edits.map(|edits| rewrite_each(text, edits));
    Some(Finding::new(Issue::HtmlEntity { entity }, found.into_iter().map(|(range, _)| range)).fix(fix))
}

pub fn encoding(it: &Subject) -> Option<Finding> {
    let (source, text, language) = (it.source.text, it.text.text, it.checker.house().language.as_str());
    if is_misread(text, source, language) {
        return Some(Finding::new(Issue::WrongEncoding, Some(0..text.len())).fix(reread(text, language)));
    }
    // A misread dash or apostrophe in a text that is otherwise sound.
    let has_marks = memchr::memmem::find(text.as_bytes(), "Ђ".as_bytes()).is_some() || text.contains('€');
    let mark = |(at, _): (usize, &str)| {
        let end = at + text[at..].chars().take(3).map(char::len_utf8).sum::<usize>();
        Some((at..end, as_utf8(&text[at..end]).filter(|_| !source.contains(&text[at..end]))?))
    };
    let edits: Vec<_> =
        if has_marks { text.match_indices(['в', 'â']).filter_map(mark).collect() } else { Vec::new() };
    if !edits.is_empty() {
        let ranges: Vec<_> = edits.iter().map(|(range, _)| range.clone()).collect();
        return Some(Finding::new(Issue::WrongEncoding, ranges).fix(rewrite_each(text, edits)));
    }
    let questions = text.starts_with("??") && !text.contains(is_letter) && text.contains(" ??");
    let lost = (questions && source.contains(is_letter)) || (text.contains('\u{FFFD}') && !source.contains('\u{FFFD}'));
    let ranges = text.match_indices('\u{FFFD}').map(|(at, mark)| at..at + mark.len());
    lost.then(|| Finding::new(Issue::UnreadLetters, ranges))
}

fn bytes_in(text: &str, page: &'static Encoding) -> Option<Vec<u8>> {
    let (bytes, _, unmappable) = page.encode(text);
    (!unmappable).then(|| bytes.into_owned())
}

fn as_utf8(text: &str) -> Option<String> {
    let pages = [WINDOWS_1252, WINDOWS_1251, WINDOWS_1250];
    pages.into_iter().find_map(|page| String::from_utf8(bytes_in(text, page)?).ok()).filter(|meant| meant != text)
}

/// The text as it was written, if its bytes are all still there.
fn reread(text: &str, language: &str) -> Option<String> {
    as_utf8(text).or_else(|| {
        let page = match language {
            "uk" | "be" | "ru" | "bg" | "mk" | "sr" => WINDOWS_1251,
            "pl" | "cs" | "sk" | "hu" | "sl" | "hr" | "ro" => WINDOWS_1250,
            _ => return None,
        };
        Some(page.decode_without_bom_handling(&bytes_in(text, WINDOWS_1252)?).0.into_owned())
    })
}
