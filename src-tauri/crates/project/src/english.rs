//! Telling a game's English from a translation that another tool put in its place.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use sova_games::{Line, LineKind, with_lf};

/// Words that most English sentences have one of, and other languages do not use.
const COMMON_WORDS: [&str; 12] =
    ["the", "you", "your", "and", "that", "this", "what", "with", "have", "they", "she", "not"];
/// How many sentences show a language. With fewer, the words say nothing.
const SENTENCES: usize = 50;

/// Whether a game that should be stock holds a translation: text that is not English, or the `translations` (by line
/// id) that we have for it. One in another alphabet is enough. Any other might be a new build's English, so it takes
/// most of those for one kind of line, which also catches a language that is written without accents.
pub(crate) fn looks_translated<'a>(lines: &[Line], translations: impl Iterator<Item = (&'a str, &'a str)>) -> bool {
    let translations: HashMap<&str, &str> = translations.collect();
    let holds_ours = |lines: &[Line]| {
        let ours: Vec<_> = lines.iter().filter_map(|line| Some((line, *translations.get(line.id.as_str())?))).collect();
        let echoes: Vec<_> = ours.iter().filter(|(line, text)| with_lf(&line.source) == *text).collect();
        echoes.iter().any(|(_, text)| has_other_alphabet(text)) || echoes.len() > (ours.len() / 2).max(2)
    };
    !translated_kinds(lines).is_empty() || lines.chunk_by(|a, b| a.kind.family() == b.kind.family()).any(holds_ours)
}

/// Whether a text has a word in Cyrillic, Greek or another alphabet. A single letter may be part of an emoticon.
pub(crate) fn has_other_alphabet(text: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && ('\u{370}'..'\u{1E00}').contains(&c);
    text.split(|c| !is_letter(c)).any(|run| run.chars().nth(1).is_some())
}

/// The kinds of line whose text is not English.
pub(crate) fn translated_kinds(lines: &[Line]) -> BTreeSet<LineKind> {
    let mut kinds: BTreeMap<LineKind, Vec<&str>> = BTreeMap::new();
    for line in lines.iter().filter(|line| line.counted) {
        kinds.entry(line.kind.family()).or_default().push(&line.source);
    }
    kinds.into_iter().filter(|(_, texts)| has_other_letters(texts) || has_other_words(texts)).map(|it| it.0).collect()
}

/// English has the odd accent, emoticon or Japanese leftover, so it takes ten lines (or one in 200) with words in
/// another alphabet, or one line in five with any letter past ASCII.
fn has_other_letters(texts: &[&str]) -> bool {
    let (mut alphabet, mut accents) = (0, 0);
    for text in texts.iter().filter(|text| !text.is_ascii()) {
        alphabet += usize::from(has_other_alphabet(text));
        accents += usize::from(text.chars().any(|c| c.is_alphabetic() && !c.is_ascii()));
    }
    alphabet >= texts.len().div_ceil(200).min(10) || accents * 5 >= texts.len()
}

/// A language written without accents shows in its words: fewer than one sentence in ten has a common English one.
fn has_other_words(texts: &[&str]) -> bool {
    let sample = texts.iter().step_by(texts.len().div_ceil(20 * SENTENCES));
    let sentences: Vec<_> = sample.filter(|text| text.split(' ').nth(5).is_some()).collect();
    let is_common = |word: &str| COMMON_WORDS.iter().any(|common| word.eq_ignore_ascii_case(common));
    let english = sentences.iter().filter(|text| text.split(|c: char| !c.is_alphabetic()).any(is_common));
    sentences.len() >= SENTENCES && english.count() * 10 < sentences.len()
}
