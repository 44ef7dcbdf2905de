//! How a line ends, the spaces around its marks, and the house's quotation marks and dashes.

use std::ops::Range;

use sova_model::Role;
use sova_project::text::{Marked, is_letter, is_unspaced};

use super::{Finding, Issue, Subject, rewrite, rewrite_each};
use crate::style::{Quotation, quotations};

/// Languages that end a sentence with no mark, or put the mark elsewhere.
const OTHER_ENDINGS: [&str; 7] = ["th", "lo", "km", "my", "hy", "bo", "am"];

/// English words that end in a full stop wherever they stand.
const ABBREVIATIONS: [&str; 19] = [
    "etc", "mr", "mrs", "ms", "dr", "st", "jr", "sr", "co", "inc", "ltd", "corp", "vs", "vol", "lv", "min", "max",
    "sec", "approx",
];

#[derive(Clone, Copy, PartialEq)]
enum End {
    Word,
    Stop,
    Question,
    Exclamation,
    Colon,
    /// An ellipsis, which may stand for any ending.
    Trailing,
    /// A dash, a comma, a smiley: nothing that can be compared.
    Other,
}

struct Ending<'a> {
    kind: End,
    /// The bytes of the mark, or the place for one.
    mark: Range<usize>,
    /// What stands between the last space and the mark.
    word: &'a str,
}

/// Looks past closing tags, spaces, quotation marks and brackets.
fn ending<'a>(text: &Marked<'a>, language: &str) -> Ending<'a> {
    let is_closer = |c: char| c.is_whitespace() || "\"'”“’»«)」』）".contains(c);
    let (mut end, mut place) = (text.text.len(), None);
    for tag in text.tags.iter().rev().map(Some).chain([None]) {
        let start = tag.map_or(0, |tag| tag.range.end);
        let run = &text.text[start..end];
        place = place.or((!run.trim_end().is_empty()).then(|| start + run.trim_end().len()));
        end = start + run.trim_end_matches(is_closer).len();
        match tag {
            _ if end > start => break,
            Some(tag) if !matches!(tag.role, Role::Placeholder | Role::Job) => end = tag.range.start,
            _ => {
                let (kind, place) = (if tag.is_some() { End::Word } else { End::Other }, place.unwrap_or(end));
                return Ending { kind, mark: place..place, word: "" };
            }
        }
    }
    let is_question = |c| matches!(c, '?' | '？' | '؟' | '\u{37E}') || (c == ';' && language == "el");
    let body = text.text[..end].trim_end_matches(|c| is_question(c) || ".!:…。！：।۔".contains(c));
    let mark = &text.text[body.len()..end];
    let kind = match mark {
        "" if body.ends_with(|c: char| c.is_alphanumeric() || c == '%') => End::Word,
        "" => End::Other,
        _ if mark.contains(is_question) => End::Question,
        _ if mark.contains(['!', '！']) => End::Exclamation,
        _ if mark.ends_with([':', '：']) && !text.text[end..].starts_with(')') => End::Colon,
        _ if mark.ends_with([':', '：']) => End::Other,
        _ if mark.contains('…') || mark.contains("..") => End::Trailing,
        _ => End::Stop,
    };
    let place = place.unwrap_or(end);
    let word = body.rsplit(char::is_whitespace).next().unwrap_or_default();
    Ending { kind, mark: if mark.is_empty() { place..place } else { body.len()..end }, word }
}

/// `грн.`, `z. B.`, `usw.`, or the ordinal `5.`
fn may_be_abbreviation(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| !c.is_alphanumeric());
    let ends_in_vowel = word.ends_with(|c| "aeiouyąęаеєиіїоуюяыэь".contains(c));
    word.contains('.') || (1..=4).contains(&word.chars().count()) && (!ends_in_vowel || word.chars().count() == 1)
}

fn is_label(text: &Marked) -> bool {
    text.words().nth(3).is_none() && text.tags.iter().all(|tag| tag.role != Role::Placeholder)
}

pub fn changed_ending(it: &Subject) -> Option<Finding> {
    let language = it.checker.house().language.as_str();
    let (wanted, found) = (ending(&it.source, ""), ending(&it.text, language));
    let (source, text) = (it.source.text, it.text.text);
    let (mark, written) = (&source[wanted.mark.clone()], &text[found.mark.clone()]);
    let excused = match (wanted.kind, found.kind) {
        (want, got) if want == got => true,
        (End::Other, _) | (_, End::Other) => true,
        (End::Trailing, got) => got != End::Word,
        (want, End::Trailing) => want != End::Word,
        (End::Question, End::Exclamation) => mark.contains('!'),
        (End::Exclamation, End::Question) => written.contains('!'),
        (End::Question, End::Stop) => language == "ja",
        // A sentence may get the full stop that its source went without. A label should not.
        (End::Word, End::Stop) => may_be_abbreviation(found.word) || !is_label(&it.source) || !is_label(&it.text),
        (End::Stop, End::Word) => {
            wanted.word.contains('.')
                || wanted.word.len() == 1
                || ABBREVIATIONS.iter().any(|short| short.eq_ignore_ascii_case(wanted.word))
        }
        _ => false,
    };
    // A sentence that ends inside the line has only moved its mark: `Delete it? (y/n)`, `Wait! he said`.
    let moved = |kind, mark: &str, other: &str| kind == End::Question && other.contains(mark);
    if excused
        || OTHER_ENDINGS.contains(&language)
        || !source.contains(is_letter)
        || moved(wanted.kind, mark, text)
        || moved(found.kind, written, source)
    {
        return None;
    }
    // These need a mark at the start too, or another script's.
    let is_asked = |kind| matches!(kind, End::Question | End::Exclamation);
    let unknown = (language == "es" && (is_asked(wanted.kind) || is_asked(found.kind)))
        || matches!(language, "el" | "ar" | "fa" | "ur" | "hi" | "bn")
        || text.contains(is_unspaced)
        || source.contains(is_unspaced);
    let space = if language == "fr" && mark.starts_with(['?', '!', ':']) { "\u{A0}" } else { "" };
    let fix =
        [text[..found.mark.start].trim_end_matches([' ', '\u{A0}', '\u{202F}']), space, mark, &text[found.mark.end..]];
    let issue = match (mark, written) {
        (_, "") => Issue::EndingLost { mark: mark.into() },
        ("", _) => Issue::EndingAdded { found: written.into() },
        _ => Issue::EndingChanged { mark: mark.into(), found: written.into() },
    };
    Some(Finding::new(issue, (!written.is_empty()).then_some(found.mark)).fix((!unknown).then(|| fix.concat())))
}

/// Where a line's last word ends.
pub fn end_of_words(text: &Marked) -> usize {
    ending(text, "").mark.start
}

fn spaces_before_marks(text: &Marked, marks: &[u8]) -> Vec<Range<usize>> {
    let (whole, bytes) = (text.text, text.text.as_bytes());
    let spaced = |at: usize| {
        let (before, after) = (whole[..at].trim_end_matches([' ', '\u{A0}']), &whole[at + 1..]);
        let ends_word = before.ends_with(|c: char| c.is_alphanumeric() || "»”\")]}>".contains(c));
        // `.txt`, `:)` and `...` start something, and `1 : 2` is a ratio.
        let rest = if matches!(bytes[at], b'?' | b'!') { after.trim_start_matches(['?', '!']) } else { after };
        let ends_clause = rest.is_empty() || rest.starts_with(|c: char| c.is_whitespace() || "»”[<".contains(c));
        let spaced_out =
            after.starts_with(" .") || (bytes[at] == b':' && before.ends_with(|c: char| c.is_ascii_digit()));
        (ends_word && ends_clause && !spaced_out && !text.in_tag(at)).then_some(before.len()..at)
    };
    let places = (1..bytes.len()).filter(|&at| matches!(bytes[at - 1], b' ' | 0xA0) && marks.contains(&bytes[at]));
    // More spaces than one line up columns.
    places.filter_map(spaced).filter(|range| text.text[range.clone()].chars().count() == 1).collect()
}

pub fn space_before(it: &Subject) -> Option<Finding> {
    let french = matches!(it.checker.house().language.as_str(), "fr" | "br" | "oc");
    let (text, mut ranges) = (it.text.text, spaces_before_marks(&it.text, if french { b",." } else { b",.!?:;" }));
    // A source that has the same space is about the mark, or is aligning columns.
    ranges.retain(|range| !it.source.text.contains(&format!(" {}", &text[range.end..=range.end])));
    let mark = ranges.first().map(|range| text[range.end..=range.end].to_owned())?;
    let fix = rewrite(text, &ranges, |_| String::new());
    Some(Finding::new(Issue::SpaceBefore { mark }, ranges.iter().map(|range| range.start..range.end + 1)).fix(fix))
}

pub fn quotes(it: &Subject) -> Option<Finding> {
    let (house, text) = (it.checker.house(), it.text.text);
    let usual = house.quotes_at(0)?;
    // The first bytes of every quotation mark.
    memchr::memchr3(b'"', 0xC2, 0xE2, text.as_bytes())?;
    let found = quotations(&it.text, text.len());
    // Marks that do not pair up are inches, or a quotation that runs over several lines.
    if found.stray || !found.open.is_empty() {
        return None;
    }
    let mut edits = Vec::new();
    for Quotation { open, close, depth } in found.pairs.iter().filter(|pair| !house.accepts(text, pair)) {
        let ([opening, closing], inside) = (house.quotes_at(*depth)?, &text[open.end..close.start]);
        if !inside.trim().is_empty() {
            edits.push((open.start..close.start - inside.trim_start_matches([' ', '\u{A0}']).len(), opening));
            edits.push((open.end + inside.trim_end_matches([' ', '\u{A0}']).len()..close.end, closing));
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    house_marks(it, Issue::OtherQuotes { usual: usual.join("…") }, edits)
}

pub fn dashes(it: &Subject) -> Option<Finding> {
    let (house, text) = (it.checker.house(), it.text.text);
    let usual = house.dash.mark()?;
    if !text.contains(" -") && !text.contains("\u{A0}-") && !house.dash_is_chosen {
        return None;
    }
    let is_wrong = |mark: &str| matches!(mark, "-" | "--") || (house.dash_is_chosen && matches!(mark, "–" | "—"));
    let is_space = |c| matches!(c, ' ' | '\u{A0}');
    let between_words = |(at, space): (usize, &str)| {
        let start = at + space.len();
        let (mark, after) = text[start..].split_once([' ', '\n'])?;
        let before = text[..at].rsplit(char::is_whitespace).next()?;
        let after = after.split(char::is_whitespace).next()?;
        // `5 - 3` and `x - y` subtract, and more spaces than one line up columns.
        let is_operand = |word: &str| !word.contains(is_letter) || word.len() == 1;
        let is_prose = !(before.is_empty() || after.is_empty() || (is_operand(before) && is_operand(after)));
        (is_wrong(mark) && mark != usual && is_prose && !it.text.in_tag(start))
            .then_some((start..start + mark.len(), usual))
    };
    let edits = text.match_indices(is_space).filter_map(between_words).collect();
    house_marks(it, Issue::OtherDash { usual: usual.into() }, edits)
}

/// Nobody is asked for a mark that the game's font will not draw.
fn house_marks(it: &Subject, issue: Issue, edits: Vec<(Range<usize>, &str)>) -> Option<Finding> {
    let marks: String = edits.iter().map(|(_, mark)| *mark).collect();
    if marks.is_empty() || !it.checker.missing(it.line, &marks).is_empty() {
        return None;
    }
    let ranges: Vec<_> = edits.iter().map(|(range, _)| range.clone()).collect();
    Some(Finding::new(issue, ranges).fix(rewrite_each(it.text.text, edits)))
}
