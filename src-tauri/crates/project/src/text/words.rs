//! Words, case folding, and text with its markup set apart.

use std::ops::Range;

use serde::Serialize;
use sova_model::{Rules, Tag};

/// A stretch of text in UTF-16 units, which is how the window's editor counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Converts byte ranges of `text`. Ranges in order cost one pass over it, however many they are.
    pub fn all(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> Vec<Self> {
        let (mut byte, mut unit) = (0, 0);
        let mut units_before = |offset: usize| {
            if offset < byte {
                (byte, unit) = (0, 0);
            }
            unit += text[byte..offset].encode_utf16().count() as u32;
            byte = offset;
            unit
        };
        ranges
            .into_iter()
            .map(|range| Self { start: units_before(range.start), end: units_before(range.end) })
            .collect()
    }
}

/// A text and its tags, in order.
pub struct Marked<'a> {
    pub text: &'a str,
    pub tags: Vec<Tag<'a>>,
}

impl<'a> Marked<'a> {
    pub fn new(game: &dyn Rules, text: &'a str) -> Self {
        Self { text, tags: game.tags(text) }
    }

    /// The stretches between tags, each with its byte offset.
    pub fn runs(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let text = self.text;
        let starts = [0].into_iter().chain(self.tags.iter().map(|tag| tag.range.end));
        let ends = self.tags.iter().map(|tag| tag.range.start).chain([text.len()]);
        starts.zip(ends).filter(|(start, end)| start < end).map(move |(start, end)| (start, &text[start..end]))
    }

    /// The words outside tags, each with its byte offset.
    pub fn words(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.runs().flat_map(|(offset, run)| words(run).map(move |(at, word)| (offset + at, word)))
    }

    /// Words as translators are paid for them: `well-known` is one, and markup is none.
    pub fn word_count(&self) -> u32 {
        let mut end = 0;
        let starts_word = |&(at, word): &(usize, &str)| {
            let joined = end > 0 && &self.text[end..at] == "-";
            end = at + word.len();
            !joined
        };
        self.words().filter(starts_word).count() as u32
    }

    /// Whether the byte at `offset` belongs to a tag.
    pub fn in_tag(&self, offset: usize) -> bool {
        let next = self.tags.partition_point(|tag| tag.range.end <= offset);
        self.tags.get(next).is_some_and(|tag| tag.range.start <= offset)
    }
}

/// Runs of letters and digits, with the apostrophes inside them. A hyphen parts words.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let from = end;
        let mut chars = text[from..].char_indices().map(|(at, c)| (from + at, c));
        let (start, first) = chars.find(|&(_, c)| is_word_char(c))?;
        end = start + first.len_utf8();
        for (at, c) in chars.take_while(|&(_, c)| !is_unspaced(first) && !is_unspaced(c)) {
            if is_word_char(c) || is_accent(c) {
                end = at + c.len_utf8();
            } else if !is_apostrophe(c) || at != end {
                break;
            }
        }
        Some((start, &text[start..end]))
    })
}

/// Lower case, with one kind of apostrophe and no stress marks.
pub fn fold(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| c != '\u{301}').map(|c| match c {
        c if is_apostrophe(c) => '\'',
        c if c.is_ascii() => c.to_ascii_lowercase(),
        'а'..='џ' => c,
        'ς' => 'σ',
        c => c.to_lowercase().next().unwrap_or(c),
    })
}

/// Everything that people type for an apostrophe.
#[inline]
pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | 'ʼ' | '`' | '´' | '‘')
}

#[inline]
pub fn is_cyrillic(c: char) -> bool {
    matches!(c, '\u{400}'..='\u{481}' | '\u{48A}'..='\u{52F}')
}

/// `char::is_alphabetic` searches a table, which would be most of the time that the checks take on Cyrillic.
#[inline]
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || is_cyrillic(c) || (!c.is_ascii() && c != 'ʼ' && c.is_alphabetic())
}

#[inline]
fn is_word_char(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphanumeric() } else { is_letter(c) || c.is_numeric() }
}

#[inline]
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}')
}

/// Chinese and Japanese put no spaces between words, so each character stands for one.
#[inline]
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}')
}
