//! The translation memory: suggestions for a line, and concordance search.
//!
//! The project's own lines are indexed by source, which no edit changes, and their translations are read when asked for.

mod index;
mod shelf;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use index::Index;
use rayon::prelude::*;
use serde::Serialize;
use sova_model::language::base_language;
use sova_model::{Result, State, with_lf};
use sova_project::text::{Pattern, Piece, Search, Span, diff};
use sova_project::{Project, repeats};
use specta::Type;

pub use shelf::{Lender, MemorySources};
pub use shelf::{lenders, memory_sources, set_lender};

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
    /// What `text` translates.
    pub source: String,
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

/// Different translations of this source and of others like it, best first.
pub fn suggestions(project: &Project, line: &str) -> Result<Vec<Suggestion>> {
    let position = project.position(line)?;
    let (line, shelves) = (&project.lines()[position], shelf::shelves(project));
    let source = with_lf(&line.source);
    let mut found: Vec<(u8, &str, &str, Origin)> = Vec::new();

    let mut exact: HashMap<&str, (u32, usize)> = HashMap::new();
    for (at, text) in repeats::repeats(project).of(position).filter_map(|at| Some((at, lendable(project, at)?))) {
        let (lines, best) = exact.entry(text).or_insert((0, at));
        *lines += 1;
        *best = if project.work()[at].state > project.work()[*best].state { at } else { *best };
    }
    let mut exact: Vec<_> = exact.into_iter().collect();
    exact.sort_by_key(|&(_, (lines, at))| (Reverse((project.work()[at].state, lines)), at));
    found.extend(
        exact.into_iter().take(SUGGESTIONS).map(|(text, (_, at))| (100, &*source, text, origin_at(project, at))),
    );

    if let Some(hint) = line.hint.as_deref().filter(|_| base_language(project.language()) == "uk") {
        found.push((100, &source, hint, Origin::Hint));
    }

    let index = project.cached((), || Index::new(project.lines().par_iter().map(|it| it.source.as_str())));
    let repeats = repeats::repeats(project);
    let is_repeat = |at| repeats.group_of(at).is_some() && repeats.group_of(at) == repeats.group_of(position);
    let offered =
        |at| lendable(project, at).filter(|_| at != position && !is_repeat(at)).map(|_| &*project.lines()[at].source);
    for (at, score) in index.like(&line.source, offered) {
        found.extend(
            lendable(project, at).map(|text| (score, &*project.lines()[at].source, text, origin_at(project, at))),
        );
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
        source: with_lf(theirs).into(),
        text: text.into(),
        score,
        difference: diff(&with_lf(theirs), &source),
        origin,
    };
    Ok(best.map(suggestion).collect())
}

/// How a word or phrase has been translated: every pair that has it on either side.
pub fn concordance(project: &Project, search: &Search) -> Result<Concordance> {
    if search.text.is_empty() {
        return Ok(Concordance { usages: Vec::new(), total: 0 });
    }
    let (pattern, shelves) = (Pattern::new(search)?, shelf::shelves(project));
    let own = (0..project.lines().len()).into_par_iter();
    let own = own.filter_map(|at| Some((&*project.lines()[at].source, lendable(project, at)?, Ok(at))));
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
        let origin = place.map_or_else(Origin::clone, |at| origin_at(project, at));
        Usage { source: source.into(), text: text.into(), in_source, in_text, origin }
    });
    Ok(Concordance { usages: usages.collect(), total: found.len() as u32 })
}

/// For each of `positions`, the different translations that its very source has: in the project's lines or, if it
/// has none there, in the rest of the memory. Two are enough to tell that there is a choice.
pub(crate) fn exact_matches(project: &Project, positions: &[usize]) -> Vec<Vec<String>> {
    let (shelves, source) = (shelf::shelves(project), |at: usize| with_lf(&project.lines()[at].source));
    let mut found: hashbrown::HashMap<_, [Vec<&str>; 2]> =
        positions.iter().map(|&at| (source(at), Default::default())).collect();
    let own = (0..project.lines().len()).filter_map(|at| Some((0, source(at), lendable(project, at)?)));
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
fn lendable(project: &Project, position: usize) -> Option<&str> {
    let line = &project.lines()[position];
    project.work()[position].own().filter(|text| !text.is_empty() && line.counted && !line.source_pending())
}

fn origin_at(project: &Project, position: usize) -> Origin {
    Origin::Line { line: project.lines()[position].id.clone(), state: project.work()[position].state }
}
