//! A Hunspell dictionary, loaded.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

use sova_project::text::{Marked, is_apostrophe, is_letter};
use xxhash_rust::xxh3::xxh3_64;

const VERDICTS: usize = 1 << 18;

pub struct Speller {
    dictionary: spellbook::Dictionary,
    /// Stripping affixes takes microseconds and most words recur, so verdicts are kept: a word's hash with the verdict
    /// as its lowest bit, in a table that threads share without a lock.
    verdicts: Box<[AtomicU64]>,
}

impl Speller {
    /// Reads the two files of a dictionary, or says what is wrong with them.
    pub fn new(rules: &[u8], words: &[u8]) -> io::Result<Self> {
        let (rules, words) = super::hunspell::strict(rules, words)?;
        let dictionary = spellbook::Dictionary::new(&rules, &words);
        let verdicts = (0..VERDICTS).map(|_| AtomicU64::new(0)).collect();
        Ok(Self { dictionary: dictionary.map_err(|error| io::Error::other(error.to_string()))?, verdicts })
    }

    pub fn knows(&self, word: &str) -> bool {
        let hash = xxh3_64(word.as_bytes());
        let slot = &self.verdicts[(hash >> 1) as usize % VERDICTS];
        let kept = slot.load(Ordering::Relaxed);
        if kept >> 1 == hash >> 1 {
            return kept & 1 == 1;
        }
        let plain = || word.replace(is_apostrophe, "'").replace('\u{301}', "");
        let known = self.dictionary.check(word) || self.dictionary.check(&plain());
        slot.store(hash & !1 | u64::from(known), Ordering::Relaxed);
        known
    }

    /// Corrections, written with the apostrophe `mark`.
    pub fn suggest(&self, word: &str, mark: char) -> Vec<String> {
        let mut found = Vec::new();
        self.dictionary.suggest(word, &mut found);
        found.into_iter().take(6).map(|it| it.replace('\'', &mark.to_string())).collect()
    }

    /// The words of `text` that neither the dictionary nor `accepted` knows, each with its byte offset.
    pub fn unknown<'a>(&self, text: &Marked<'a>, accepted: impl Fn(&str) -> bool) -> Vec<(usize, &'a str)> {
        let mut unknown: Vec<_> = text.words().filter(|(_, word)| !self.knows(word)).collect();
        unknown.retain(|&(at, word)| {
            let (before, after) = (&text.text[..at], &text.text[at + word.len()..]);
            let in_compound = |c: char| is_letter(c) || is_apostrophe(c) || c == '-';
            let start = before.trim_end_matches(in_compound).len();
            let compound =
                text.text[start..text.text.len() - after.trim_start_matches(in_compound).len()].trim_matches('-');
            let excused = word.chars().nth(1).is_none()
                || word.contains(char::is_numeric)
                || is_fragment(text, at, word)
                || self.knows(compound)
                || self.is_abbreviation(before, word, after)
                || self.is_speech(compound, word, &accepted)
                || accepted(word)
                || accepted(compound);
            !excused
        });
        unknown
    }

    /// A dictionary holds `usw.` and `z.B.` with their full stops.
    fn is_abbreviation(&self, before: &str, word: &str, after: &str) -> bool {
        let dotted = |c: char| is_letter(c) || c == '.';
        let start = &before[before.trim_end_matches(dotted).len()..];
        let end = &after[..after.len() - after.trim_start_matches(dotted).len()];
        let whole = format!("{start}{word}{end}");
        after.starts_with('.')
            && (self.knows(&format!("{word}.")) || self.knows(&format!("{}.", whole.trim_matches('.'))))
    }

    /// Dialogue stammers (`пр-привіт`), drawls (`ні-і-і`, `нііі`) and spells words out in syllables.
    fn is_speech(&self, compound: &str, word: &str, accepted: impl Fn(&str) -> bool) -> bool {
        let lower = compound.to_lowercase();
        let stammer = lower
            .rsplit_once('-')
            .is_some_and(|(_, last)| last != word.to_lowercase() && last.starts_with(&word.to_lowercase()));
        let joined = compound.replace('-', "");
        let mut letters: Vec<char> = joined.chars().collect();
        let drawled = letters.windows(3).any(|it| it[0] == it[1] && it[1] == it[2]);
        if drawled {
            letters.dedup();
        }
        let said: String = letters.into_iter().collect();
        stammer || (said != compound && (self.knows(&said) || accepted(&said)))
    }
}

/// Part of a word: cut by a tag (`[b]П[/b]ривіт`, `{0}ові`), an ending after a number (`5-го`), or broken off (`допомо—`).
fn is_fragment(text: &Marked, at: usize, word: &str) -> bool {
    let end = at + word.len();
    let glued = |tag: &sova_model::Tag| {
        let value = tag.role == sova_model::Role::Placeholder;
        let before = tag.range.end == at && (value || text.text[..tag.range.start].ends_with(is_letter));
        before || (tag.range.start == end && text.text[tag.range.end..].starts_with(is_letter))
    };
    let ending = text.text[..at].strip_suffix('-').is_some_and(|it| it.ends_with(|c: char| c.is_numeric() || c == '}'));
    let broken_off = text.text[end..].starts_with('—');
    text.tags.iter().any(glued) || ending || broken_off
}
