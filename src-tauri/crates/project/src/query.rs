//! Choosing lines for the grid.

use rayon::prelude::*;
use regex::RegexBuilder;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Project, State};

/// Every condition that is set must hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct Query {
    pub file: Option<String>,
    /// Looked for in the id, the enums, the source and the translation, whatever the letter case.
    pub text: String,
    /// Any of these; none means all.
    pub states: Vec<State>,
    pub bookmarked: bool,
    /// Also lists the lines that are not for translation.
    pub uncounted: bool,
}

impl Project {
    /// The positions of the lines that match, in order.
    pub fn find(&self, query: &Query) -> Vec<u32> {
        let pattern = RegexBuilder::new(&regex::escape(&query.text)).case_insensitive(true).build().ok();
        let number = query.text.trim().parse().ok();
        let matches = |position: &usize| {
            let (line, work) = (&self.lines()[*position], &self.work()[*position]);
            let mut fields = [&line.id, &line.source].into_iter().chain(&work.text);
            (line.counted || query.uncounted)
                && query.file.as_ref().is_none_or(|file| *file == line.file)
                && (query.states.is_empty() || query.states.contains(&work.state))
                && (!query.bookmarked || work.bookmark)
                && (query.text.is_empty()
                    || number.is_some_and(|number| line.enums.contains(&number))
                    || pattern.as_ref().is_some_and(|pattern| fields.any(|field| pattern.is_match(field))))
        };
        (0..self.lines().len()).into_par_iter().filter(matches).map(|position| position as u32).collect()
    }
}
