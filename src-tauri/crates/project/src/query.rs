//! Choosing lines for the grid. Every figure of the dashboard is the length of one such list.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::checks::{Check, Checks};
use crate::figures::CreditFilter;
use crate::text::{Pattern, Search};
use crate::{Project, Result, State, comments::Comment};

/// Where to look for the text of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    /// The source, the translation and the id.
    #[default]
    All,
    Source,
    Translation,
    Id,
    /// The game's other languages.
    Reference,
    Comments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ProblemFilter {
    Any,
    Blocking,
    Check(Check),
}

/// Every condition that is set must hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct Query {
    pub file: Option<String>,
    pub search: Search,
    pub field: Field,
    /// Any of these; none means all.
    pub states: Vec<State>,
    pub bookmarked: bool,
    /// Also lists the lines that are not for translation. A problem, a comment or a missing glyph lists them anyway.
    pub uncounted: bool,
    /// Translations whose source has changed.
    pub outdated: bool,
    /// Lines with an unresolved comment.
    pub commented: bool,
    /// Lines with an open problem.
    pub problem: Option<ProblemFilter>,
    pub credit: Option<CreditFilter>,
    /// Lines whose source has the glossary term of this name. With `problem`, those that have a problem with that term.
    pub term: Option<String>,
    /// Lines that will not draw one of these characters.
    pub missing: Option<String>,
}

impl Project {
    /// The positions of the lines that match, in order.
    pub fn find(&self, query: &Query) -> Result<Vec<u32>> {
        let pattern = (!query.search.text.is_empty()).then(|| Pattern::new(&query.search)).transpose()?;
        let sets = self.sets(query, pattern.as_ref())?;
        let uncounted = query.uncounted || query.commented || query.problem.is_some() || query.missing.is_some();

        let matches = |pattern: &mut Option<Pattern>, position: usize| {
            let (line, work) = (&self.lines()[position], &self.work()[position]);
            let has_text = |pattern: &Pattern| {
                let source = || pattern.is_match(&line.source);
                let translation = || work.text.as_ref().is_some_and(|text| pattern.is_match(text));
                let id = || pattern.is_match(&line.id);
                match query.field {
                    Field::All => source() || translation() || id(),
                    Field::Source => source(),
                    Field::Translation => translation(),
                    Field::Id => id(),
                    Field::Reference => line.references.iter().any(|it| pattern.is_match(&it.text)),
                    Field::Comments => true,
                }
            };
            let found = (line.counted || uncounted)
                && sets.iter().all(|set| set[position])
                && query.file.as_ref().is_none_or(|file| *file == line.file)
                && (query.states.is_empty() || query.states.contains(&work.state))
                && (!query.bookmarked || work.bookmark)
                && (!query.outdated || work.outdated.is_some())
                && pattern.as_ref().is_none_or(has_text);
            found.then_some(position as u32)
        };
        // Threads that share one compiled pattern queue for its scratch space.
        let positions = (0..self.lines().len()).into_par_iter().with_min_len(2048);
        Ok(positions.map_with(pattern, matches).flatten_iter().collect())
    }

    /// For each condition that cannot be told from a line and its work alone, which lines meet it.
    fn sets(&self, query: &Query, pattern: Option<&Pattern>) -> Result<Vec<Vec<bool>>> {
        let set = |positions: Vec<usize>| {
            let mut set = vec![false; self.lines().len()];
            positions.into_iter().for_each(|position| set[position] = true);
            set
        };
        let mut sets = Vec::new();
        if let Some(pattern) = pattern.filter(|_| query.field == Field::Comments) {
            let found = self.records().all::<Comment>().filter(|(_, comment, _)| pattern.is_match(&comment.text));
            sets.push(set(found.filter_map(|(key, ..)| self.find_position(&key.line)).collect()));
        }
        if query.commented {
            sets.push(set(self.commented()));
        }
        if let Some(filter) = query.problem {
            let wanted = Checks::such_that(|check| match filter {
                ProblemFilter::Any => true,
                ProblemFilter::Blocking => check.blocks(),
                ProblemFilter::Check(only) => check == only,
            });
            sets.push(self.open_checks().into_iter().map(|open| open.meets(wanted)).collect());
        }
        if let Some(filter) = &query.credit {
            sets.push(self.credited(filter)?);
        }
        if let Some(name) = &query.term {
            sets.push(set(self.lines_with_term(name, query.problem.is_some())));
        }
        if let Some(characters) = &query.missing {
            let missing = self.missing_glyphs().into_iter().filter(|(_, it)| characters.contains(*it));
            sets.push(set(missing.map(|(position, _)| position).collect()));
        }
        Ok(sets)
    }
}
