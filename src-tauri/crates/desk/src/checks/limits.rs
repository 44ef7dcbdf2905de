//! What the game's formats, fonts and boxes can hold.

use std::ops::Range;

use sova_model::{MAX_TEXT_BYTES, Unstorable};

use super::{Finding, Issue, Subject};

fn places(text: &str, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(wanted).map(|(at, found)| at..at + found.len())
}

fn has(it: &Subject, fault: Unstorable) -> bool {
    fault.is_in(it.text.text, it.checker.project.game().draws_astral())
}

pub fn length(it: &Subject) -> Option<Finding> {
    let text = it.text.text;
    has(it, Unstorable::Length).then(|| {
        let issue = Issue::TooLong { bytes: text.len() as u32, start: text.chars().take(60).collect() };
        Finding::new(issue, Some(text.floor_char_boundary(MAX_TEXT_BYTES)..text.len()))
    })
}

pub fn nul(it: &Subject) -> Option<Finding> {
    let text = it.text.text;
    has(it, Unstorable::Nul).then(|| Finding::new(Issue::Nul, places(text, |c| c == '\0')).fix(text.replace('\0', "")))
}

pub fn astral(it: &Subject) -> Option<Finding> {
    let (text, astral) = (it.text.text, |c| c > '\u{FFFF}');
    has(it, Unstorable::Astral)
        .then(|| Finding::new(Issue::Astral { characters: text.matches(astral).collect() }, places(text, astral)))
}

pub fn glyphs(it: &Subject) -> Option<Finding> {
    let missing = it.checker.missing(it.line, it.text.text);
    let found = places(it.text.text, |c| missing.contains(&c)).filter(|range| !it.text.in_tag(range.start));
    (!missing.is_empty()).then(|| Finding::new(Issue::MissingGlyphs { characters: missing.iter().collect() }, found))
}

pub fn shaping(it: &Subject) -> Option<Finding> {
    let unshaped: Vec<char> = it.checker.lenses.0.iter().flat_map(|lens| lens.unshaped(it.text.text)).collect();
    let first = *unshaped.first()?;
    Some(Finding::new(Issue::Unshaped { character: first }, places(it.text.text, |c| unshaped.contains(&c))))
}

pub fn fit(it: &Subject) -> Option<Finding> {
    let issue = it.checker.lenses.0.iter().find_map(|lens| {
        let in_box = lens.overflow(it.line, it.text.text).map(|overflow| Issue::DoesNotFit { overflow });
        in_box.or_else(|| Some(Issue::LabelMisfit { misfit: lens.misfit(it.line, it.text.text)? }))
    });
    Some(Finding::new(issue?, []))
}
