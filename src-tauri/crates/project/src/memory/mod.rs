//! The translation memory: suggestions for a line, and concordance search.
//!
//! The project's own lines are indexed by source, which no edit changes, and their translations are read when asked for.

mod index;
mod repeats;
mod shelf;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use index::Index;
use rayon::prelude::*;
use serde::Serialize;
use sova_model::{Result, with_lf};
use specta::Type;

use crate::text::{Pattern, Piece, Search, Span, base_language, diff};
use crate::{Depends, Project, State};

pub(crate) use repeats::Repeats;
pub use shelf::{Lender, MemorySources};

/// One for each of Ctrl+1 to Ctrl+5.
const SUGGESTIONS: usize = 5;

const CONCORDANCE_ROWS: usize = 100;

/// Where a translation was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Origin {
    Line {
        line: String,
        state: State,
    },
    /// An imported memory, or a line that a game update removed.
    Remembered,
    Project {
        name: String,
    },
    /// Sova's own translation of a menu label.
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Suggestion {
    pub text: String,
    /// How alike the sources are. Only an equal source scores 100.
    pub score: u8,
    /// From the source that `text` translates to this line's.
    pub difference: Vec<Piece>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Usage {
    pub source: String,
    pub text: String,
    pub in_source: Vec<Span>,
    pub in_text: Vec<Span>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Concordance {
    /// The first different pairs.
    pub usages: Vec<Usage>,
    /// How many translations match, repeats included.
    pub total: u32,
}

impl Project {
    /// Different translations of this source and of others like it, best first.
    pub fn suggestions(&self, line: &str) -> Result<Vec<Suggestion>> {
        let position = self.position(line)?;
        let (line, shelves) = (&self.lines()[position], self.shelves());
        let source = with_lf(&line.source);
        let mut found: Vec<(u8, &str, &str, Origin)> = Vec::new();

        let mut exact: HashMap<&str, (u32, usize)> = HashMap::new();
        for (at, text) in self.repeats().of(position).filter_map(|at| Some((at, self.lendable(at)?))) {
            let (lines, best) = exact.entry(text).or_insert((0, at));
            *lines += 1;
            *best = if self.work()[at].state > self.work()[*best].state { at } else { *best };
        }
        let mut exact: Vec<_> = exact.into_iter().collect();
        exact.sort_by_key(|&(_, (lines, at))| (Reverse((self.work()[at].state, lines)), at));
        found.extend(
            exact.into_iter().take(SUGGESTIONS).map(|(text, (_, at))| (100, &*source, text, self.origin_at(at))),
        );

        if let Some(hint) = line.hint.as_deref().filter(|_| base_language(self.language()) == "uk") {
            found.push((100, &source, hint, Origin::Hint));
        }

        let index = self.cached(Depends::Catalog, || Index::new(self.lines().par_iter().map(|it| it.source.as_str())));
        let repeats = self.repeats();
        let is_repeat = |at| repeats.group_of(at).is_some() && repeats.group_of(at) == repeats.group_of(position);
        let offered =
            |at| self.lendable(at).filter(|_| at != position && !is_repeat(at)).map(|_| &*self.lines()[at].source);
        for (at, score) in index.like(&line.source, offered) {
            found.extend(self.lendable(at).map(|text| (score, &*self.lines()[at].source, text, self.origin_at(at))));
        }
        for shelf in &shelves {
            for (at, score) in shelf.index.like(&source, |at| Some(&shelf.pairs[at].source)) {
                found.push((score, &shelf.pairs[at].source, &shelf.pairs[at].text, shelf.origin.clone()));
            }
        }

        found.sort_by_key(|(score, ..)| Reverse(*score));
        let mut seen = HashSet::new();
        let best = found.into_iter().filter(|(_, _, text, _)| seen.insert(*text)).take(SUGGESTIONS);
        let suggestion = |(score, theirs, text, origin): (u8, &str, &str, Origin)| Suggestion {
            text: text.into(),
            score,
            difference: diff(&with_lf(theirs), &source),
            origin,
        };
        Ok(best.map(suggestion).collect())
    }

    /// How a word or phrase has been translated: every pair that has it on either side.
    pub fn concordance(&self, search: &Search) -> Result<Concordance> {
        if search.text.is_empty() {
            return Ok(Concordance { usages: Vec::new(), total: 0 });
        }
        let (pattern, shelves) = (Pattern::new(search)?, self.shelves());
        let own = (0..self.lines().len()).into_par_iter();
        let own = own.filter_map(|at| Some((&*self.lines()[at].source, self.lendable(at)?, Ok(at))));
        let shelved = shelves.par_iter().flat_map(|shelf| {
            shelf.pairs.par_iter().map(|pair| (pair.source.as_str(), pair.text.as_str(), Err(&shelf.origin)))
        });
        let matches = |(source, text, _): &(&str, &str, _)| pattern.is_match(source) || pattern.is_match(text);
        let found: Vec<_> = own.chain(shelved).filter(matches).collect();

        let mut seen = HashSet::new();
        let different = found.iter().filter(|(source, text, _)| seen.insert((*source, *text)));
        let usages = different.take(CONCORDANCE_ROWS).map(|&(source, text, place)| {
            let source = with_lf(source);
            let [in_source, in_text] = [&source, text].map(|side| Span::all(side, pattern.find(side)));
            let origin = place.map_or_else(Origin::clone, |at| self.origin_at(at));
            Usage { source: source.into(), text: text.into(), in_source, in_text, origin }
        });
        Ok(Concordance { usages: usages.collect(), total: found.len() as u32 })
    }

    /// For each of `positions`, the different translations that its very source has: in the project's lines or, if it
    /// has none there, in the rest of the memory. Two are enough to tell that there is a choice.
    pub(crate) fn exact_matches(&self, positions: &[usize]) -> Vec<Vec<String>> {
        let (shelves, source) = (self.shelves(), |at: usize| with_lf(&self.lines()[at].source));
        let mut found: hashbrown::HashMap<_, [Vec<&str>; 2]> =
            positions.iter().map(|&at| (source(at), Default::default())).collect();
        let own = (0..self.lines().len()).filter_map(|at| Some((0, source(at), self.lendable(at)?)));
        let shelved = shelves.iter().flat_map(|it| &it.pairs).map(|it| (1, it.source.as_str().into(), &*it.text));
        for (place, source, text) in own.chain(shelved) {
            if let Some(texts) = found.get_mut(&*source).map(|places| &mut places[place])
                && texts.len() < 2
                && !texts.contains(&text)
            {
                texts.push(text);
            }
        }
        let of_line = |&at: &usize| {
            let texts = found[&*source(at)].iter().find(|texts| !texts.is_empty());
            texts.into_iter().flatten().map(|text| text.to_string()).collect()
        };
        positions.iter().map(of_line).collect()
    }

    /// The translation at `position`, if other lines can learn from it.
    fn lendable(&self, position: usize) -> Option<&str> {
        let line = &self.lines()[position];
        self.work()[position].current().filter(|text| !text.is_empty() && line.counted && !line.source_pending())
    }

    fn origin_at(&self, position: usize) -> Origin {
        Origin::Line { line: self.lines()[position].id.clone(), state: self.work()[position].state }
    }
}
