//! Finds glossary terms in a source, and their forms in a translation.

use std::ops::Range;

use sova_project::Term;
use sova_project::text::{Marked, fold, words};

const BUCKETS: usize = 1024;

/// What may follow a term in the games' English.
const ENGLISH_ENDINGS: [&str; 3] = ["s", "es", "'s"];

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    None,
    English,
    /// Written as `*`.
    Any,
}

/// One or more words in a row.
struct Phrase(Vec<(Vec<char>, Ending)>);

type Words<'a> = [(usize, &'a str)];

impl Phrase {
    fn new(written: &str, ending: Ending) -> Self {
        let word = |(at, word): (usize, &str)| {
            let stem: Vec<char> = fold(word).collect();
            if written[at + word.len()..].starts_with('*') {
                return (stem, Ending::Any);
            }
            (stem, ending)
        };
        Self(words(written).map(word).collect())
    }

    fn is_exact(&self) -> bool {
        self.0.iter().all(|(_, ending)| *ending == Ending::None)
    }

    /// The bytes that the phrase covers, if `words` start with it.
    fn at(&self, words: &Words) -> Option<Range<usize>> {
        let words = words.get(..self.0.len())?;
        let fits = |((stem, ending), (_, word)): (&(Vec<char>, Ending), &(usize, &str))| {
            let mut letters = fold(word);
            stem.iter().all(|&c| letters.next() == Some(c))
                && match ending {
                    Ending::None => letters.next().is_none(),
                    Ending::Any => true,
                    Ending::English => {
                        let rest: String = letters.collect();
                        rest.is_empty() || ENGLISH_ENDINGS.contains(&rest.as_str())
                    }
                }
        };
        let (first, last) = (words.first()?, words.last()?);
        self.0.iter().zip(words).all(fits).then(|| first.0..last.0 + last.1.len())
    }

    fn find<'a>(&'a self, words: &'a Words) -> impl Iterator<Item = Range<usize>> {
        (0..words.len()).filter_map(|start| self.at(&words[start..]))
    }
}

struct Entry {
    term: Term,
    source: Phrase,
    allowed: Vec<Phrase>,
    forbidden: Vec<Phrase>,
}

/// A term that a source uses, and what the translation makes of it.
pub struct Use<'a> {
    pub term: &'a Term,
    /// Its position in [`Matcher::terms`].
    pub index: usize,
    pub in_source: Vec<Range<usize>>,
    pub in_translation: Vec<Range<usize>>,
    pub forbidden: Vec<Range<usize>>,
}

impl Use<'_> {
    /// A term with no translation and no forms is only a note, or only a ban.
    pub fn is_absent(&self) -> bool {
        self.in_translation.is_empty() && !(self.term.target.is_empty() && self.term.forms.is_empty())
    }
}

/// The glossary, indexed by the first two letters of each term, so that its size hardly slows the checks.
pub struct Matcher {
    entries: Vec<Entry>,
    buckets: Vec<Vec<usize>>,
}

impl Matcher {
    pub fn new(terms: impl IntoIterator<Item = Term>) -> Self {
        let entry = |term: Term| {
            let exact = |forms: &[String]| forms.iter().map(|form| Phrase::new(form, Ending::None)).collect::<Vec<_>>();
            let allowed = exact(&term.spellings());
            Entry {
                source: Phrase::new(&term.source, Ending::English),
                allowed,
                forbidden: exact(&term.forbidden),
                term,
            }
        };
        let entries: Vec<Entry> = terms.into_iter().map(entry).collect();
        let mut buckets = vec![Vec::new(); BUCKETS];
        for (index, entry) in entries.iter().enumerate() {
            if let Some((stem, _)) = entry.source.0.first() {
                buckets[bucket(stem.iter().copied().take(2))].push(index);
            }
        }
        Self { entries, buckets }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.entries.iter().map(|entry| &entry.term)
    }

    /// The terms of a source in order, each as its position in [`Self::terms`] and its bytes. Where terms overlap the
    /// longest wins: `Memory Island` is not also `island`.
    pub fn in_source(&self, source: &Marked) -> Vec<(usize, Range<usize>)> {
        let mut found: Vec<(usize, Range<usize>)> = Vec::new();
        if self.entries.is_empty() {
            return found;
        }
        let words: Vec<_> = source.words().collect();
        for (start, &(at, word)) in words.iter().enumerate() {
            if found.last().is_some_and(|(_, range)| at < range.end) {
                continue;
            }
            let candidates = [1, 2].into_iter().flat_map(|letters| &self.buckets[bucket(fold(word).take(letters))]);
            let matches = candidates.filter_map(|&index| {
                let entry = &self.entries[index];
                let range = entry.source.at(&words[start..])?;
                let capital = |text: &str| text.starts_with(char::is_uppercase);
                (!entry.term.match_case || capital(word) == capital(&entry.term.source)).then_some((index, range))
            });
            found.extend(matches.max_by_key(|(index, range)| (range.end, self.entries[*index].term.source.len())));
        }
        found
    }

    pub fn uses(&self, source: &Marked, translation: &Marked) -> Vec<Use<'_>> {
        let mut found = self.in_source(source);
        if found.is_empty() {
            return Vec::new();
        }
        found.sort_by_key(|(index, _)| *index);
        let words: Vec<_> = translation.words().collect();
        let use_of = |places: &[(usize, Range<usize>)]| {
            let entry = &self.entries[places[0].0];
            let find = |phrases: &[Phrase], exact_only: bool| {
                let phrases = phrases.iter().filter(|phrase| !exact_only || phrase.is_exact());
                let mut ranges: Vec<_> = phrases.flat_map(|phrase| phrase.find(&words)).collect();
                ranges.sort_by_key(|range| (range.start, usize::MAX - range.end));
                ranges.dedup_by_key(|range| range.start);
                ranges
            };
            // A ban beats a stem (`рук*` but not `рукав*`), and a form that is spelled out beats a ban.
            let mut forbidden = find(&entry.forbidden, false);
            if !forbidden.is_empty() {
                let spelled_out = find(&entry.allowed, true);
                forbidden
                    .retain(|range| !spelled_out.iter().any(|form| form.start <= range.start && range.end <= form.end));
            }
            let mut in_translation = find(&entry.allowed, false);
            in_translation.retain(|range| !forbidden.iter().any(|banned| banned.contains(&range.start)));
            let in_source = places.iter().map(|(_, range)| range.clone()).collect();
            Use { term: &entry.term, index: places[0].0, in_source, in_translation, forbidden }
        };
        let mut uses: Vec<Use> = found.chunk_by(|a, b| a.0 == b.0).map(use_of).collect();
        uses.sort_by_key(|found| found.in_source[0].start);
        uses
    }
}

fn bucket(letters: impl Iterator<Item = char>) -> usize {
    letters.fold(0, |hash, c| hash * 31 + c as usize) % BUCKETS
}
