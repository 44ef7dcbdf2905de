//! Words in a row, each with the endings that it may take.

use std::borrow::Cow;
use std::ops::Range;

use sova_project::Term;
use sova_project::text::{Marked, fold, words};

const BUCKETS: usize = 1024;

/// What may follow a term in the games' English.
const ENGLISH: &str = "s es 's";

const VOWELS: &str = "аеєиіїоуюяыэйьёўaeiouyąęóáéíýěů";

/// What follows the stem of a noun or an adjective. In a language that is not here, anything may.
fn endings_of(language: &str) -> Option<&'static str> {
    Some(match language {
        "uk" => {
            "а я у ю і ї и е є о ь й ом ем єм ям ам ою ею єю ьою ові еві єві ів їв ов ей ами ями ах ях ий ій їй ого ього єго \
             ому ьому им ім їм их іх їх ими іми їми ьми ої ьої єї 'ю ят ята яти яті ятам ятами"
        }
        "ru" | "be" => {
            "а я у ю и ы і е ё о э ь й ом ем ём ям ам ой ей ёй ай яй ою ею ью ов ев ёв оў аў яў ами ями амі ямі ах ях ый ий \
             ая яя ое ее ае ые ие ыя ія ую юю ого его ага яга ому ему аму ым им ім ых их іх ыми ими ымі імі"
        }
        "pl" => {
            "a ą e ę i o u y ia ią ie ię ii io iu em iem om iom ów iów owi iowi owie ami iami mi ach iach ego iego emu iemu \
             ej iej ym im ych ich ymi imi"
        }
        "cs" | "sk" => {
            "a á e é ě i í o u ú ů y ý ia ie iu ou em ém ěm ám ím ým om ům ov ovi ové ovia ami emi ěmi ími ými mi ach ách \
             ech ích och ých ého ího ému ímu ej"
        }
        "de" => "e n s em en er es ns ens ern nen se sen ses",
        "fr" | "es" | "it" | "pt" | "ca" => "a e i o s x as es os ne nes le les he hi",
        _ => return None,
    })
}

#[derive(Clone)]
pub enum Ending {
    None,
    /// Or none. Spaces part them.
    OneOf(&'static str),
    /// The vowels that were cut from the dictionary form, or the first of them, and then one of these.
    Inflected(String, &'static str),
    /// Written as `*`.
    Any,
}

impl Ending {
    fn takes(&self, rest: &str) -> bool {
        let is_listed = |list: &str, rest: &str| rest.is_empty() || list.split_ascii_whitespace().any(|it| it == rest);
        match self {
            Self::None => rest.is_empty(),
            Self::Any => true,
            Self::OneOf(list) => is_listed(list, rest),
            Self::Inflected(vowels, list) => {
                let ends = vowels.char_indices().map(|(at, _)| at).chain([vowels.len()]);
                ends.rev().filter_map(|end| rest.strip_prefix(&vowels[..end])).any(|rest| is_listed(list, rest))
            }
        }
    }
}

/// A word of a text, folded once for all the phrases that it is compared with.
pub struct Folded<'a> {
    at: usize,
    written: &'a str,
    folded: Cow<'a, str>,
    head: u64,
}

/// The first eight bytes, which tell most words apart in one comparison.
fn head(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.take(8).zip((0..).step_by(8)).fold(0, |head, (byte, shift)| head | u64::from(byte) << shift)
}

impl<'a> Folded<'a> {
    pub fn new((at, written): (usize, &'a str)) -> Self {
        let is_folded = written.chars().all(|c| matches!(c, 'a'..='z' | 'а'..='џ'));
        let folded: Cow<str> = if is_folded { written.into() } else { fold(written).collect() };
        Self { at, written, head: head(folded.bytes()), folded }
    }

    pub fn end(&self) -> usize {
        self.at + self.written.len()
    }
}

/// A word of a phrase, folded.
struct Stem {
    text: String,
    ending: Ending,
    head: u64,
    /// The bits of `head` that the text fills.
    filled: u64,
}

impl Stem {
    fn new((letters, ending): (Vec<char>, Ending)) -> Self {
        let text = String::from_iter(letters);
        Self { head: head(text.bytes()), filled: head(text.bytes().map(|_| u8::MAX)), text, ending }
    }
}

pub struct Phrase(Vec<Stem>);

impl Phrase {
    fn new(written: &str, plain: impl Fn(Vec<char>) -> (Vec<char>, Ending)) -> Self {
        let word = |(at, word): (usize, &str)| match fold(word).collect() {
            stem if written[at + word.len()..].starts_with('*') => (stem, Ending::Any),
            word => plain(word),
        };
        Self(words(written).map(word).map(Stem::new).collect())
    }

    /// Whole words, and stems with `*`.
    pub fn written(text: &str) -> Self {
        Self::new(text, |word| (word, Ending::None))
    }

    /// A term of the source, with its plural and its possessive.
    pub fn english(text: &str) -> Self {
        Self::new(text, |word| (word, Ending::OneOf(ENGLISH)))
    }

    /// A dictionary form, each word of which may change its last vowels for one of the language's endings.
    fn inflected(text: &str, language: &str) -> Self {
        Self::new(text, |mut word| {
            if word.len() < 3 {
                return (word, Ending::None);
            }
            let vowels = word.iter().rev().take(2).take_while(|&&c| VOWELS.contains(c)).count();
            let vowels = String::from_iter(word.split_off((word.len() - vowels).max(3)));
            (word, endings_of(language).map_or(Ending::Any, |list| Ending::Inflected(vowels, list)))
        })
    }

    /// A term's translation and its forms. With no forms listed, as in a glossary from another tool, it inflects.
    pub fn translations(term: &Term, language: &str) -> Vec<Self> {
        let guess = term.forms.is_empty().then(|| Self::inflected(&term.target, language));
        term.forms.iter().chain([&term.target]).map(|form| Self::written(form)).chain(guess).collect()
    }

    /// Each of its words as a phrase of its own.
    pub fn into_words(self) -> impl Iterator<Item = Self> {
        self.0.into_iter().map(|word| Self(vec![word]))
    }

    pub fn is_exact(&self) -> bool {
        self.0.iter().all(|stem| matches!(stem.ending, Ending::None))
    }

    /// The bytes that the phrase covers, if `words` start with it.
    #[inline]
    fn at(&self, words: &[Folded]) -> Option<Range<usize>> {
        let words = words.get(..self.0.len())?;
        let pairs = || self.0.iter().zip(words);
        if pairs().any(|(stem, word)| word.head & stem.filled != stem.head) {
            return None;
        }
        let fits =
            pairs().all(|(stem, word)| word.folded.strip_prefix(&stem.text).is_some_and(|it| stem.ending.takes(it)));
        let (first, last) = (words.first()?, words.last()?);
        fits.then(|| first.at..last.end())
    }

    pub fn find<'a>(&'a self, words: &'a [Folded]) -> impl Iterator<Item = Range<usize>> {
        (0..words.len()).filter_map(|start| self.at(&words[start..]))
    }
}

/// Phrases, indexed by their first two letters, so that their number hardly slows the checks.
pub struct Phrases {
    all: Vec<Phrase>,
    buckets: Vec<Vec<usize>>,
}

impl Phrases {
    pub fn new(all: Vec<Phrase>) -> Self {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for (index, phrase) in all.iter().enumerate() {
            if let Some(stem) = phrase.0.first() {
                buckets[bucket(stem.text.chars().take(2))].push(index);
            }
        }
        Self { all, buckets }
    }

    /// Each phrase that `words` start with, and its bytes.
    pub fn starting<'a>(&'a self, words: &'a [Folded]) -> impl Iterator<Item = (usize, Range<usize>)> {
        let candidates =
            [1, 2].into_iter().flat_map(|letters| &self.buckets[bucket(words[0].folded.chars().take(letters))]);
        candidates.filter_map(|&index| Some((index, self.all[index].at(words)?)))
    }

    /// The phrases of a text in order, each as its index and its bytes. Where they overlap the longest wins:
    /// `Memory Island` is not also `island`. `counts` is given a phrase's index and the word that it starts at.
    pub fn find(&self, text: &Marked, counts: impl Fn(usize, &str) -> bool) -> Vec<(usize, Range<usize>)> {
        let mut found: Vec<(usize, Range<usize>)> = Vec::new();
        if self.all.is_empty() {
            return found;
        }
        let words: Vec<_> = text.words().map(Folded::new).collect();
        let letters = |index: usize| self.all[index].0.iter().map(|stem| stem.text.chars().count()).sum::<usize>();
        for (start, &Folded { at, written, .. }) in words.iter().enumerate() {
            if found.last().is_none_or(|(_, range)| at >= range.end) {
                let matches = self.starting(&words[start..]).filter(|(index, _)| counts(*index, written));
                found.extend(matches.max_by_key(|(index, range)| (range.end, letters(*index))));
            }
        }
        found
    }
}

fn bucket(letters: impl Iterator<Item = char>) -> usize {
    letters.fold(0, |hash, c| hash * 31 + c as usize) % BUCKETS
}
