//! Turning a typed `"` or ` - ` into the house's mark.

use std::ops::Range;

use serde::Serialize;
use sova_model::Result;
use sova_project::Project;
use sova_project::text::{Marked, Span, is_unspaced};
use specta::Type;

use super::marks::{may_open, seen_before};
use super::{House, house, quotations};
use crate::checks::{Checker, Checks};

/// A stretch of the editor's text, and what takes its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Typeset {
    pub span: Span,
    pub text: String,
}

/// What becomes of the character that was just typed between `before` and `after`, as the last of `before`.
/// A mark that the line's font will not draw is left as it was typed.
pub fn typeset(project: &Project, line: &str, before: &str, after: &str) -> Result<Option<Typeset>> {
    let (line, whole) = (&project.lines()[project.position(line)?], [before, after].concat());
    let (text, house) = (Marked::new(project.game(), &whole), house(project));
    let found = match before.chars().next_back() {
        Some('"') => quote(&house, &text, before.len() - 1),
        Some(' ' | '\n') => dash(&house, &text, before.len() - 1),
        _ => None,
    };
    let found = found.filter(|(range, mark)| {
        line.counted
            && !text.in_tag(range.start)
            && !is_in_unfinished_tag(&whole[..range.start])
            && Checker::new(project, Checks::default()).missing(line, mark).is_empty()
    });
    Ok(found.map(|(range, mark)| Typeset { span: Span::all(&whole, [range])[0], text: mark.into() }))
}

/// `[c=` is no tag yet, and would never become one with other marks.
fn is_in_unfinished_tag(before: &str) -> bool {
    let Some(at) = before.rfind(['<', '>', '[', ']', '{', '}', '\n']) else { return false };
    let (bracket, rest) = before[at..].split_at(1);
    "<[{".contains(bracket)
        && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/')
        && !rest.starts_with("3 ")
}

fn quote(house: &House, text: &Marked, at: usize) -> Option<(Range<usize>, &'static str)> {
    let (before, open) = (seen_before(text, at), quotations(text, at).open);
    let written = &text.text[..at];
    let follows_opening =
        open.last().is_some_and(|&(start, mark)| written[start + mark.len_utf8()..].trim().is_empty());
    // Someone who writes French types the space before the closing mark out of habit.
    let spaced = house.quotes == super::Quotes::SpacedAngle && open.len() == 1 && written.ends_with(' ');
    let broken_off = !open.is_empty() && before.is_some_and(|c| "—–-".contains(c));
    if follows_opening || (may_open(before) && !spaced && !broken_off) {
        return Some((at..at + 1, house.quotes_at(open.len())?[0]));
    }
    match open.last() {
        // The opening mark was taken back, or is meant.
        Some((_, '"')) => None,
        Some(_) => Some((at - usize::from(spaced)..at + 1, house.quotes_at(open.len() - 1)?[1])),
        None if before.is_some_and(is_unspaced) => Some((at..at + 1, house.quotes_at(0)?[0])),
        // Inches.
        None if written.ends_with(|c: char| c.is_ascii_digit()) => None,
        // A quotation may have begun in the line before.
        None => Some((at..at + 1, house.quotes_at(0)?[1])),
    }
}

fn dash(house: &House, text: &Marked, space: usize) -> Option<(Range<usize>, &'static str)> {
    let start = text.text[..space].trim_end_matches('-').len();
    let stands_alone = (1..=2).contains(&(space - start)) && seen_before(text, start).is_none_or(char::is_whitespace);
    let subtracts = text.text[..start].trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit());
    (stands_alone && !subtracts).then_some((start..space, house.dash.mark()?))
}
