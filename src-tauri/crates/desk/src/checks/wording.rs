//! The choice of words: the glossary, repeats, spelling, and text that should or should not have changed.

use sova_model::language::base_language;
use sova_model::{Nature, with_lf};
use sova_project::text::{fold, is_cyrillic};

use super::{Finding, Issue, Subject};
use crate::glossary::Use;

/// Languages in which even one English word stands out.
const OTHER_SCRIPTS: [&str; 19] =
    ["uk", "be", "ru", "bg", "mk", "kk", "ky", "mn", "el", "hy", "ka", "he", "ar", "fa", "hi", "th", "ja", "ko", "zh"];

pub fn edited_key(it: &Subject) -> Option<Finding> {
    (it.line.nature() == Nature::Key && !it.line.counted)
        .then(|| Finding::new(Issue::EditedKey, Some(0..it.text.text.len())).fix(with_lf(&it.line.source).into_owned()))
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
    it.terms.get_or_init(|| it.checker.glossary().uses(&it.source, &it.text))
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
