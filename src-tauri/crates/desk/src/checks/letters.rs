//! Characters that look right and are not: a Latin `i` in a Cyrillic word, a second kind of apostrophe.

use std::ops::Range;

use sova_project::text::{Marked, is_apostrophe, is_cyrillic, is_letter};

use super::{Finding, Issue, Subject, rewrite};

const LATIN: &str = "aceiïopxyABCEHIÏKMOPTX";
const CYRILLIC: &str = "асеіїорхуАВСЕНІЇКМОРТХ";

pub fn mixed_scripts(it: &Subject) -> Option<Finding> {
    let text = it.text.text;
    let has_latin = it.text.runs().any(|(_, run)| run.bytes().any(|byte| byte.is_ascii_alphabetic() || byte == 0xC3));
    if !has_latin {
        return None;
    }
    let words: Vec<_> = it.text.words().collect();
    let mut ranges = Vec::new();
    for (index, &(mut at, word)) in words.iter().enumerate() {
        let cyrillic = |index: usize| words.get(index).is_some_and(|(_, word)| word.starts_with(is_cyrillic));
        // Keyboards without a Ukrainian layout make the conjunction `і` Latin.
        if word == "i" && cyrillic(index + 1) && cyrillic(index.wrapping_sub(1)) {
            ranges.push(at..at + 1);
        }
        // A foreign name takes its ending after an apostrophe, and a unit follows its number: `iPhone’ом`, `4x4м`.
        for part in word.split_inclusive(|c| !is_letter(c)) {
            let letters = part.trim_end_matches(|c| !is_letter(c));
            if letters.contains(is_cyrillic) && letters.contains(is_latin) {
                ranges.push(at..at + letters.len());
            }
            at += part.len();
        }
    }
    let word = text[ranges.first()?.clone()].to_owned();
    let fix = rewrite(text, &ranges, |word| in_one_script(word).unwrap_or_else(|| word.to_owned()));
    Some(Finding::new(Issue::MixedScripts { word }, ranges).fix((fix != text).then_some(fix)))
}

fn is_latin(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='ɏ' if is_letter(c))
}

/// The word in one script, if that changes nothing that a reader sees.
fn in_one_script(word: &str) -> Option<String> {
    let convert = |stray: fn(char) -> bool, from: &str, to: &str| {
        let twin = |c| from.chars().zip(to.chars()).find(|pair| pair.0 == c).map(|pair| pair.1);
        word.chars().map(|c| if stray(c) { twin(c) } else { Some(c) }).collect::<Option<String>>()
    };
    let latin = convert(is_cyrillic, CYRILLIC, LATIN);
    let roman_numeral = latin.as_ref().is_some_and(|word| word.len() > 1 && word.chars().all(|c| "IVX".contains(c)));
    if roman_numeral { latin } else { convert(is_latin, LATIN, CYRILLIC).or(latin) }
}

/// The apostrophes inside words. At the edge of a word the same characters are quotation marks.
pub fn apostrophes(text: &Marked) -> impl Iterator<Item = (Range<usize>, char)> {
    let inside = |&(at, mark): &(usize, char)| {
        is_apostrophe(mark)
            && text.text[..at].ends_with(is_letter)
            && text.text[at + mark.len_utf8()..].starts_with(is_letter)
            && !text.in_tag(at)
    };
    text.text.char_indices().filter(inside).map(|(at, mark)| (at..at + mark.len_utf8(), mark))
}

/// Flags apostrophes other than the one that most of the project's lines use.
pub fn mixed_apostrophes(it: &Subject) -> Option<Finding> {
    let found: Vec<_> = apostrophes(&it.text).collect();
    let first = found.first()?.1;
    let usual = it.checker.habits().usual_apostrophe().unwrap_or(first);
    let ranges: Vec<_> = found.into_iter().filter(|(_, mark)| *mark != usual).map(|(range, _)| range).collect();
    let issue = Issue::MixedApostrophes { found: it.text.text[ranges.first()?.clone()].into(), usual: usual.into() };
    let fix = rewrite(it.text.text, &ranges, |_| usual.into());
    Some(Finding::new(issue, ranges).fix(fix))
}
