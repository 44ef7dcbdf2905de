//! Running the checks on one text, or on every line.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::{Key, Lens, Line, Record, with_lf};

use super::habits::Habits;
use super::{Check, Checks, Finding, LineProblem, Needs, Problem, Severity, Subject};
use crate::glossary::Matcher;
use crate::spelling::{Speller, Vocabulary};
use crate::text::{Marked, Span};
use crate::{Depends, Project};

/// Silences one check on one line, until the line's text changes. Its name is the check's.
#[derive(Serialize, Deserialize)]
pub struct Dismissal {
    pub text: String,
}

impl Record for Dismissal {
    const KIND: &'static str = "dismissal";
}

impl Dismissal {
    pub fn of(line: &Line, check: Check) -> Key {
        Self::line_key(&line.id, &check.name())
    }
}

pub struct Lenses(pub Vec<Box<dyn Lens>>);

/// What only the warnings consult. A pack never pays for it.
struct Aids {
    habits: Arc<Habits>,
    glossary: Arc<Matcher>,
    speller: Option<Arc<Speller>>,
    vocabulary: Arc<Vocabulary>,
}

/// Some of the checks, ready to run on any line.
pub struct Checker<'a> {
    pub project: &'a Project,
    pub lenses: Arc<Lenses>,
    checks: Checks,
    aids: OnceLock<Aids>,
}

impl<'a> Checker<'a> {
    pub fn new(project: &'a Project, checks: Checks) -> Self {
        let lenses = project.cached(Depends::Records, || {
            let parts = project.game().parts().iter();
            Lenses(parts.filter_map(|part| part.lens(project.lines(), project.facts(), project.records())).collect())
        });
        let checker = Self { project, lenses, checks, aids: OnceLock::new() };
        // Making the aids is parallel work, which must not start inside the parallel run that waits for it.
        if checks.iter().any(|check| check.severity() == Severity::Warning) {
            checker.aids();
        }
        checker
    }

    fn aids(&self) -> &Aids {
        self.aids.get_or_init(|| {
            let project = self.project;
            let (habits, speller) = (project.habits(), project.speller());
            Aids { habits, speller, glossary: project.matcher(), vocabulary: project.vocabulary() }
        })
    }

    pub fn habits(&self) -> &Habits {
        &self.aids().habits
    }

    pub fn glossary(&self) -> &Matcher {
        &self.aids().glossary
    }

    pub fn speller(&self) -> Option<&Speller> {
        self.aids().speller.as_deref()
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.aids().vocabulary
    }

    pub fn missing(&self, line: &Line, text: &str) -> Vec<char> {
        self.lenses.0.iter().flat_map(|lens| lens.missing(line, text)).collect()
    }

    /// Calls `each` with what every check finds in `text`, dismissed or not.
    pub(super) fn run(&self, position: usize, text: &str, mut each: impl FnMut(Check, Finding)) {
        let (game, line) = (self.project.game(), &self.project.lines()[position]);
        let (source, marked) = (Marked::new(game, &line.source), Marked::new(game, text));
        let subject = Subject { checker: self, position, line, source, text: marked, terms: Default::default() };
        let (ships, has_source) = (text != with_lf(&line.source), !line.source_pending());
        let prose = has_source && line.counted && !text.is_empty();
        let applies = |check: &Check| match check.needs() {
            Needs::Text => ships,
            Needs::Source => ships && has_source,
            Needs::Prose => ships && prose,
            Needs::AnyProse => prose,
        };
        for check in self.checks.iter().filter(applies) {
            check.run(&subject).into_iter().for_each(|finding| each(check, finding));
        }
    }

    /// The open problems of `text`, and the dismissed ones.
    pub fn problems(&self, position: usize, text: &str) -> (Vec<Problem>, Vec<Problem>) {
        let (mut open, mut dismissed) = (Vec::new(), Vec::new());
        self.run(position, text, |check, Finding { issue, ranges, fix }| {
            let (blocks, dismissible, spans) = (check.blocks(), check.is_dismissible(), Span::all(text, ranges));
            let dismissal =
                self.project.records().get::<Dismissal>(&Dismissal::of(&self.project.lines()[position], check));
            let list =
                if dismissible && dismissal.is_some_and(|it| it.text == text) { &mut dismissed } else { &mut open };
            list.push(Problem { check, issue, blocks, dismissible, spans, fix });
        });
        (open, dismissed)
    }

    fn all(&self, texts: &[Option<&str>]) -> Vec<LineProblem> {
        let of_line = |(position, text): (usize, &Option<&str>)| {
            let line = &self.project.lines()[position];
            let problems = text.map(|text| self.problems(position, text).0).unwrap_or_default();
            problems.into_iter().map(|problem| LineProblem { line: line.id.clone(), file: line.file.clone(), problem })
        };
        texts.par_iter().enumerate().flat_map_iter(of_line).collect()
    }
}

impl Project {
    /// Every open problem in the project, in line order. A translation that waits for confirmation is not judged.
    pub fn check_all(&self) -> Vec<LineProblem> {
        self.checker().all(&self.work().iter().map(|work| work.current()).collect::<Vec<_>>())
    }

    /// The problems that a pack of `texts` must refuse or mention.
    pub(crate) fn check_shipped(&self, texts: &[Option<&str>]) -> Vec<LineProblem> {
        Checker::new(self, Checks::such_that(|check| check.severity() != Severity::Warning)).all(texts)
    }

    pub(crate) fn checker(&self) -> Checker<'_> {
        Checker::new(self, Checks::such_that(|_| true))
    }

    /// The apostrophe that most of the project's lines use.
    pub(crate) fn usual_apostrophe(&self) -> Option<char> {
        self.habits().usual_apostrophe()
    }
}
