//! The one registry of checks. The editor, `sova check`, the dashboard and a pack all run it.

mod limits;
mod markup;

use std::fmt;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_games::{Game, Lens, Line, Overflow, Record, Tag};
use specta::Type;

use crate::{Depends, Project};

/// What is wrong with a translation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Issue {
    #[error("{bytes} bytes is over the limit of 32,767: \"{start}…\"")]
    TooLong {
        bytes: u32,
        /// The first 60 characters.
        start: String,
    },
    #[error("it holds a NUL character")]
    Nul,
    #[error("the game's font cannot hold {characters}, which is above U+FFFF")]
    Astral { characters: String },
    #[error("the placeholder {tag} is lost")]
    PlaceholderLost { tag: String },
    #[error("the placeholder {tag} is not in the source")]
    PlaceholderAdded { tag: String },
    #[error("{tag} has no partner, or crosses another tag")]
    BrokenNesting { tag: String },
    #[error("the font has no {characters}")]
    MissingGlyphs { characters: String },
    #[error("it does not fit its box")]
    DoesNotFit { overflow: Overflow },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Problem {
    /// The name of the check that found it, which is what a dismissal names.
    pub check: &'static str,
    pub issue: Issue,
    pub blocks: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct LineProblem {
    pub line: String,
    pub file: String,
    pub problem: Problem,
}

impl fmt::Display for LineProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({}): {}", self.line, self.file, self.problem.issue)
    }
}

/// Silences one check on one line, until the line's text changes. Its name is the check's.
#[derive(Serialize, Deserialize)]
pub struct Dismissal {
    pub text: String,
}

impl Record for Dismissal {
    const KIND: &'static str = "dismissal";
}

/// A translation, with what the checks need to judge it.
struct Subject<'a> {
    game: &'a dyn Game,
    lenses: &'a [Box<dyn Lens>],
    line: &'a Line,
    text: &'a str,
    source_tags: Vec<Tag<'a>>,
    tags: Vec<Tag<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Severity {
    /// The format cannot store it.
    Limit,
    /// Blocks a pack unless it is dismissed.
    Error,
    /// A warning that a pack repeats.
    PackWarning,
    Warning,
}

struct Check {
    name: &'static str,
    severity: Severity,
    run: fn(&Subject) -> Vec<Issue>,
}

const CHECKS: &[Check] = &[
    Check { name: "length", severity: Severity::Limit, run: limits::length },
    Check { name: "nul", severity: Severity::Limit, run: limits::nul },
    Check { name: "astral", severity: Severity::Limit, run: limits::astral },
    Check { name: "placeholders", severity: Severity::Error, run: markup::placeholders },
    Check { name: "nesting", severity: Severity::Error, run: markup::nesting },
    Check { name: "glyphs", severity: Severity::PackWarning, run: limits::glyphs },
    Check { name: "fit", severity: Severity::Warning, run: limits::fit },
];

struct Lenses(Vec<Box<dyn Lens>>);

impl Project {
    /// The problems that `text` would have as the translation of the line at `position`.
    pub fn check_text(&self, position: usize, text: &str) -> Vec<Problem> {
        self.run_checks(&self.lenses().0, &self.lines()[position], text, |_| true)
    }

    /// Every problem in the project, in line order.
    pub fn check_all(&self) -> Vec<LineProblem> {
        self.check_texts(&self.shipped(false), |_| true)
    }

    /// The problems that a pack of `texts` must refuse or mention.
    pub(crate) fn check_shipped(&self, texts: &[Option<&str>]) -> Vec<LineProblem> {
        self.check_texts(texts, |check| check.severity != Severity::Warning)
    }

    fn check_texts(&self, texts: &[Option<&str>], wanted: fn(&Check) -> bool) -> Vec<LineProblem> {
        let lenses = self.lenses();
        let of_line = |(line, text): (&Line, &Option<&str>)| {
            let problems = text.map(|text| self.run_checks(&lenses.0, line, text, wanted)).unwrap_or_default();
            let located = |problem| LineProblem { line: line.id.clone(), file: line.file.clone(), problem };
            problems.into_iter().map(located).collect::<Vec<_>>()
        };
        self.lines().par_iter().zip(texts).flat_map_iter(of_line).collect()
    }

    fn run_checks(
        &self,
        lenses: &[Box<dyn Lens>],
        line: &Line,
        text: &str,
        wanted: fn(&Check) -> bool,
    ) -> Vec<Problem> {
        let game = self.game();
        let subject = Subject { game, lenses, line, text, source_tags: game.tags(&line.source), tags: game.tags(text) };
        let mut problems = Vec::new();
        for check in CHECKS.iter().filter(|check| wanted(check)) {
            let issues = (check.run)(&subject);
            let dismissed = || {
                let dismissal = self.records().get::<Dismissal>(&Dismissal::line_key(&line.id, check.name));
                check.severity != Severity::Limit && dismissal.is_some_and(|it| it.text == text)
            };
            if !issues.is_empty() && !dismissed() {
                let blocks = matches!(check.severity, Severity::Limit | Severity::Error);
                problems.extend(issues.into_iter().map(|issue| Problem { check: check.name, issue, blocks }));
            }
        }
        problems
    }

    fn lenses(&self) -> std::sync::Arc<Lenses> {
        self.cached(Depends::Records, || {
            let parts = self.game().parts().iter();
            Lenses(parts.filter_map(|part| part.lens(self.lines(), self.facts(), self.records())).collect())
        })
    }
}
