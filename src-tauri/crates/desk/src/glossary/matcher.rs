//! Finds glossary terms in a source, and their forms in a translation.

use std::ops::Range;

use sova_project::Term;
use sova_project::text::Marked;

use super::{Folded, Phrase, Phrases};

struct Entry {
    term: Term,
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

pub struct Matcher {
    entries: Vec<Entry>,
    sources: Phrases,
}

impl Matcher {
    /// `language` is the translation's, without its region.
    pub fn new(terms: impl IntoIterator<Item = Term>, language: &str) -> Self {
        let entry = |term: Term| {
            let forbidden = term.forbidden.iter().map(|form| Phrase::written(form)).collect();
            Entry { allowed: Phrase::translations(&term, language), forbidden, term }
        };
        let entries: Vec<Entry> = terms.into_iter().map(entry).collect();
        Self { sources: Phrases::new(entries.iter().map(|it| Phrase::english(&it.term.source)).collect()), entries }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.entries.iter().map(|entry| &entry.term)
    }

    /// The terms of a source in order, each as its position in [`Self::terms`] and its bytes.
    pub fn in_source(&self, source: &Marked) -> Vec<(usize, Range<usize>)> {
        let capital = |text: &str| text.starts_with(char::is_uppercase);
        self.sources.find(source, |index, word| {
            let term = &self.entries[index].term;
            !term.match_case || capital(word) == capital(&term.source)
        })
    }

    /// Those that a translation is held to.
    pub fn agreed_uses(&self, source: &Marked, translation: &Marked) -> Vec<Use<'_>> {
        let mut uses = self.uses(source, translation);
        uses.retain(|it| !it.term.proposed);
        uses
    }

    pub fn uses(&self, source: &Marked, translation: &Marked) -> Vec<Use<'_>> {
        let mut found = self.in_source(source);
        if found.is_empty() {
            return Vec::new();
        }
        found.sort_by_key(|(index, _)| *index);
        let words: Vec<_> = translation.words().map(Folded::new).collect();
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
