//! The glossary: terms that cope with inflection.

mod candidates;
mod matcher;
mod phrase;

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use sova_model::language::base_language;
use sova_model::{Record, Result};
use sova_project::text::{Marked, words};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::checks::{self, Check};

pub use candidates::{Candidate, candidates, turn_down};
pub(crate) use matcher::{Matcher, Use};
pub(crate) use phrase::{Folded, Phrase, Phrases};
pub use sova_project::Term;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum GlossaryError {
    EmptyTerm,
    DuplicateTerm { term: String },
    NoSuchTerm { term: String },
    EmptyBan,
    NotBanned { words: String },
}

sova_model::failures!(GlossaryError);

/// A term, and how the project uses it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct TermEntry {
    /// What a query, an edit or a removal calls it.
    pub name: String,
    pub term: Term,
    /// How many lines have it in their source.
    pub lines: u32,
    /// How many of those have an open problem with it.
    pub problems: u32,
}

/// For each term of the matcher, the lines whose source has it.
struct Occurrences(Vec<Vec<usize>>);

pub fn terms(project: &Project) -> Vec<TermEntry> {
    let matcher = matcher(project);
    let mut entries: Vec<_> = (matcher.terms().zip(&occurrences(project).0))
        .map(|(term, lines)| TermEntry {
            name: term.name(),
            term: term.clone(),
            lines: lines.len() as u32,
            problems: 0,
        })
        .collect();
    term_problems(project).into_iter().for_each(|(_, index)| entries[index].problems += 1);
    entries.sort_by_cached_key(|entry| entry.term.source.to_lowercase());
    entries
}

/// Adds a term, or puts it in the place of the one called `replacing`.
pub fn save_term(project: &mut Project, term: Term, replacing: Option<&str>) -> Result<Option<Change>> {
    let term = term.tidied();
    if words(&term.source).next().is_none() {
        return Err(GlossaryError::EmptyTerm.into());
    }
    project.change(ChangeKind::Glossary, |draft| {
        if replacing != Some(&term.name()) && draft.project.records().value(&term.own_key()).is_some() {
            return Err(GlossaryError::DuplicateTerm { term: term.source }.into());
        }
        replacing.into_iter().for_each(|name| draft.put(Term::key(name), None));
        draft.set(term.own_key(), &term);
        Ok(())
    })
}

/// The term for these words of the source.
pub fn term_for(project: &Project, source: &str) -> Result<Term> {
    let kept = |match_case| {
        project.records().get::<Term>(&Term { source: source.into(), match_case, ..Term::default() }.tidied().own_key())
    };
    Ok(kept(true).or_else(|| kept(false)).ok_or_else(|| GlossaryError::NoSuchTerm { term: source.into() })?)
}

pub fn remove_term(project: &mut Project, name: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Glossary, |draft| {
        draft.put(Term::key(name), None);
        Ok(())
    })
}

/// Finds the terms that a source holds, each once.
pub fn finder(project: &Project) -> impl Fn(&str) -> Vec<Term> + Sync {
    let (matcher, game) = (matcher(project), project.game());
    move |source| {
        if matcher.terms().next().is_none() {
            return Vec::new();
        }
        matcher.uses(&Marked::new(game, source), &Marked::new(game, "")).iter().map(|it| it.term.clone()).collect()
    }
}

pub(crate) fn matcher(project: &Project) -> Arc<Matcher> {
    project.cached((project.edition([Term::KIND]), project.language()), || {
        Matcher::new(project.records().all::<Term>().map(|(_, term, _)| term), &base_language(project.language()))
    })
}

/// The lines whose source has the term called `name`: all, or those with an open problem with it.
pub(crate) fn lines_with_term(project: &Project, name: &str, with_problem: bool) -> Vec<usize> {
    let Some(index) = matcher(project).terms().position(|term| term.name() == name) else { return Vec::new() };
    if with_problem {
        term_problems(project).into_iter().filter(|it| it.1 == index).map(|it| it.0).collect()
    } else {
        occurrences(project).0[index].clone()
    }
}

/// Each line that has an open problem with a term, and that term's index.
fn term_problems(project: &Project) -> Vec<(usize, usize)> {
    let (matcher, open) = (matcher(project), checks::open_checks(project));
    let of_line = |position: usize| {
        let (absent, forbidden) = (open[position].has(Check::AbsentTerm), open[position].has(Check::ForbiddenTerm));
        let text = project.work()[position].current().filter(|_| absent || forbidden)?;
        let [source, text] = [&project.lines()[position].source, text].map(|text| Marked::new(project.game(), text));
        let is_open = move |it: &Use| if it.forbidden.is_empty() { absent && it.is_absent() } else { forbidden };
        Some(matcher.agreed_uses(&source, &text).into_iter().filter(is_open).map(move |it| (position, it.index)))
    };
    (0..open.len()).into_par_iter().filter_map(of_line).flatten_iter().collect()
}

fn occurrences(project: &Project) -> Arc<Occurrences> {
    project.cached(project.edition([Term::KIND]), || Occurrences(lines_by_term(project, &matcher(project))))
}

/// For each term of `matcher`, the lines whose source has it.
fn lines_by_term(project: &Project, matcher: &Matcher) -> Vec<Vec<usize>> {
    let counted = project.lines().par_iter().enumerate().filter(|(_, line)| line.counted);
    let found = counted.flat_map_iter(|(position, line)| {
        let terms = matcher.in_source(&Marked::new(project.game(), &line.source));
        terms.into_iter().map(move |(index, _)| (index, position))
    });
    let mut lines = vec![Vec::new(); matcher.terms().count()];
    found.collect::<Vec<_>>().into_iter().for_each(|(index, position)| lines[index].push(position));
    lines.iter_mut().for_each(Vec::dedup);
    lines
}
