//! Escapes that reached the text undecoded. The older toolkit packed some, and players see them.

use super::{Finding, Issue, Subject, rewrite};

/// Longest first, each with the character that it was meant to be.
const ESCAPES: [(&str, char); 3] = [(r"\r\n", '\n'), (r"\n", '\n'), (r"\\", '\\')];

pub fn written(it: &Subject) -> Option<Finding> {
    let (source, text) = (it.source.text, it.text.text);
    let mut ranges: Vec<std::ops::Range<usize>> = Vec::new();
    for (at, _) in text.match_indices('\\') {
        let mistaken = |(escape, meant): &&(&str, char)| {
            text[at..].starts_with(escape) && source.contains(*meant) && !source.contains(escape)
        };
        if ranges.last().is_none_or(|last| last.end <= at) {
            ranges.extend(ESCAPES.iter().find(mistaken).map(|(escape, _)| at..at + escape.len()));
        }
    }
    let escape = text[ranges.first()?.clone()].to_owned();
    let fix = rewrite(text, &ranges, |found| ESCAPES.iter().filter(|it| it.0 == found).map(|it| it.1).collect());
    Some(Finding::new(Issue::WrittenEscape { escape }, ranges).fix(fix))
}
