//! What the game's formats, fonts and boxes can hold.

use sova_games::MAX_TEXT_BYTES;

use super::{Issue, Subject};

pub fn length(it: &Subject) -> Vec<Issue> {
    let too_long = || Issue::TooLong { bytes: it.text.len() as u32, start: it.text.chars().take(60).collect() };
    (it.text.len() > MAX_TEXT_BYTES).then(too_long).into_iter().collect()
}

pub fn nul(it: &Subject) -> Vec<Issue> {
    it.text.contains('\0').then_some(Issue::Nul).into_iter().collect()
}

pub fn astral(it: &Subject) -> Vec<Issue> {
    // In UTF-8 only these characters have a byte of 0xF0 or more.
    if it.game.draws_astral() || it.text.bytes().max() < Some(0xF0) {
        return Vec::new();
    }
    vec![Issue::Astral { characters: it.text.chars().filter(|c| *c > '\u{FFFF}').collect() }]
}

pub fn glyphs(it: &Subject) -> Vec<Issue> {
    let missing = it.lenses.iter().map(|lens| lens.missing(it.line, it.text)).filter(|missing| !missing.is_empty());
    missing.map(|missing| Issue::MissingGlyphs { characters: missing.into_iter().collect() }).collect()
}

pub fn fit(it: &Subject) -> Vec<Issue> {
    let overflows = it.lenses.iter().filter_map(|lens| lens.overflow(it.line, it.text));
    overflows.map(|overflow| Issue::DoesNotFit { overflow }).collect()
}
