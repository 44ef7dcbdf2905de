//! The choice of words: the glossary, repeats, spelling, and text that should or should not have changed.

use std::ops::Range;

use sova_model::language::base_language;
use sova_model::{MAX_TEXT_BYTES, Nature, with_lf};
use sova_project::text::{Marked, fold, is_cyrillic, is_unspaced};

use super::{Finding, Issue, Subject, rewrite};
use crate::glossary::Use;
use crate::style::Ban;

/// Languages in which even one English word stands out.
const OTHER_SCRIPTS: [&str; 19] =
    ["uk", "be", "ru", "bg", "mk", "kk", "ky", "mn", "el", "hy", "ka", "he", "ar", "fa", "hi", "th", "ja", "ko", "zh"];

pub fn edited_key(it: &Subject) -> Option<Finding> {
    (it.line.nature() == Nature::Key && !it.line.counted)
        .then(|| Finding::new(Issue::EditedKey, Some(0..it.text.text.len())).fix(with_lf(&it.line.source).into_owned()))
}

/// There is no fix: somebody may have found a text that players do see.
pub fn edited_code(it: &Subject) -> Option<Finding> {
    (it.line.nature() == Nature::Code).then(|| Finding::new(Issue::EditedCode, []))
}

/// `OK`, `007` and, in a language written in Latin letters, `Emily` or `Taxi!` are their own translations.
pub fn same_as_source(it: &Subject) -> Option<Finding> {
    if it.text.text != with_lf(it.source.text) {
        return None;
    }
    let words: Vec<_> = it.text.words().map(|(_, word)| word).collect();
    let english = if OTHER_SCRIPTS.contains(&base_language(it.checker.project.language()).as_str()) {
        words.iter().any(|word| word.len() > 1 && word.contains(char::is_lowercase))
    } else {
        words.len() > 1 && words.iter().any(|word| word.starts_with(char::is_lowercase))
    };
    english.then(|| Finding::new(Issue::SameAsSource, []))
}

/// Where most lines of a source agree, only the others are flagged. There is no fix: `I'm ready` depends on who says it.
pub fn inconsistent(it: &Subject) -> Option<Finding> {
    let saved = it.checker.project.work()[it.position].own();
    let elsewhere = |(text, lines): &(String, u32)| lines - u32::from(saved == Some(text));
    let variants = it.checker.habits().variants(it.position);
    let agreeing = variants.iter().find(|(text, _)| text == it.text.text).map_or(0, elsewhere);
    let rival = variants.iter().find(|variant| variant.0 != it.text.text && elsewhere(variant) > agreeing)?;
    Some(Finding::new(Issue::Inconsistent { other: rival.0.clone(), lines: elsewhere(rival) }, []))
}

fn terms<'a>(it: &'a Subject) -> &'a [Use<'a>] {
    it.terms.get_or_init(|| it.checker.glossary().agreed_uses(&it.source, &it.text))
}

pub fn absent_terms(it: &Subject) -> Vec<Finding> {
    let finding = |found: &Use| {
        let term = found.term;
        let expected = if term.target.is_empty() { term.forms.join(", ") } else { term.target.clone() };
        Finding::new(Issue::AbsentTerm { term: term.source.clone(), expected }, [])
    };
    terms(it).iter().filter(|found| found.is_absent() && found.forbidden.is_empty()).map(finding).collect()
}

pub fn forbidden_terms(it: &Subject) -> Vec<Finding> {
    let finding = |used: &Use| {
        let found = it.text.text[used.forbidden.first()?.clone()].to_owned();
        Some(Finding::new(Issue::ForbiddenTerm { term: used.term.source.clone(), found }, used.forbidden.clone()))
    };
    terms(it).iter().filter_map(finding).collect()
}

pub fn banned_words(it: &Subject) -> Vec<Finding> {
    let (text, mut uses) = (it.text.text, it.checker.bans().find(&it.text));
    uses.sort_by_key(|(ban, _)| &ban.words);
    let finding = |places: &[(&Ban, Range<usize>)]| {
        let (ban, ranges): (_, Vec<_>) = (places[0].0, places.iter().map(|(_, range)| range.clone()).collect());
        let found = text[ranges[0].clone()].to_owned();
        if ban.instead.is_empty() {
            return Finding::new(Issue::BannedWord { found }, ranges);
        }
        // The ending that a stem stood for would have to be chosen, and a tag inside a phrase placed.
        let has_tag = |range: &Range<usize>| it.text.tags.iter().any(|tag| range.contains(&tag.range.start));
        let certain = !ban.words.contains('*') && !ban.instead.contains(['*', ',', '/']) && !ranges.iter().any(has_tag);
        let fix = certain.then(|| rewrite(text, &ranges, |old| in_case_of(old, &ban.instead)));
        Finding::new(Issue::BannedFor { found, instead: ban.instead.clone() }, ranges).fix(fix)
    };
    uses.chunk_by(|a, b| a.0 == b.0).map(finding).collect()
}

fn in_case_of(old: &str, new: &str) -> String {
    let mut letters = new.chars();
    match old.starts_with(char::is_uppercase) {
        true if old.chars().nth(1).is_some() && !old.contains(char::is_lowercase) => new.to_uppercase(),
        true => letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
        false => new.into(),
    }
}

/// A short text often doubles, so a translation may be twice as long as its source and then this much more.
const SPARE_CHARACTERS: usize = 30;

pub fn overlong(it: &Subject) -> Option<Finding> {
    if it.text.text.len() <= SPARE_CHARACTERS {
        return None;
    }
    // A Chinese or Japanese character says about as much as three letters, and a Korean one as two.
    let weight = |c| if is_unspaced(c) { 3 } else { 1 + usize::from(matches!(c, '가'..='힣')) };
    let length = |text: &Marked| text.runs().map(|(_, run)| run.chars().count()).sum::<usize>();
    let (characters, source) = (length(&it.text), length(&it.source));
    let weighed = || it.source.runs().flat_map(|(_, run)| run.chars()).map(weight).sum::<usize>();
    let exceeds = |source: usize| characters > 2 * source + SPARE_CHARACTERS;
    // A text that cannot be stored at all has a check of its own.
    (exceeds(source) && exceeds(weighed()) && it.text.text.len() <= MAX_TEXT_BYTES)
        .then(|| Finding::new(Issue::FarLonger { characters: characters as u32, source: source as u32 }, []))
}

pub fn spelling(it: &Subject) -> Vec<Finding> {
    let Some(speller) = it.checker.speller() else { return Vec::new() };
    let accepted = |word: &str| {
        // A word of both scripts has a check of its own.
        (word.contains(is_cyrillic) && word.contains(|c: char| c.is_ascii_alphabetic()))
            || it.checker.vocabulary().has(word)
            || it.source.words().any(|(_, own)| fold(own).eq(fold(word)))
    };
    let mut unknown = speller.unknown(&it.text, accepted);
    unknown.sort_by_key(|&(_, word)| word);
    let finding = |places: &[(usize, &str)]| {
        let ranges = places.iter().map(|(at, word)| *at..at + word.len());
        Finding::new(Issue::Misspelled { word: places[0].1.into() }, ranges)
    };
    let mut findings: Vec<_> = unknown.chunk_by(|a, b| a.1 == b.1).map(finding).collect();
    findings.sort_by_key(|finding| finding.ranges[0].start);
    findings
}
