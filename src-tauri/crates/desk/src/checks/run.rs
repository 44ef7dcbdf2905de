//! Running the checks on one text, or on every line.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use sova_model::{Lens, Line, with_lf};
use sova_project::text::{Marked, Span};
use sova_project::{Dismissal, Project};

use super::habits::Habits;
use super::{Check, Checks, Finding, Issue, LineProblem, Needs, Problem, Severity, Subject};
use crate::glossary::{self, Matcher};
use crate::spelling::{self, Speller, Vocabulary};
use crate::style::{self, Bans, House};

pub struct Lenses(pub Vec<Box<dyn Lens>>);

/// What only the warnings consult. A pack never pays for it.
struct Aids {
    habits: Arc<Habits>,
    glossary: Arc<Matcher>,
    speller: Option<Arc<Speller>>,
    vocabulary: Arc<Vocabulary>,
    house: Arc<House>,
    bans: Arc<Bans>,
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
        let game = project.game();
        let lenses = project.cached(project.edition(game.record_kinds()), || {
            Lenses(game.lenses(project.lines(), project.facts(), project.records()))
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
            let (habits, speller) = (super::habits::habits(project), spelling::speller(project));
            let (glossary, vocabulary) = (glossary::matcher(project), spelling::vocabulary(project));
            Aids { habits, speller, glossary, vocabulary, house: style::house(project), bans: style::bans(project) }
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

    pub(crate) fn vocabulary(&self) -> &Vocabulary {
        &self.aids().vocabulary
    }

    pub(crate) fn house(&self) -> &House {
        &self.aids().house
    }

    pub(crate) fn bans(&self) -> &Bans {
        &self.aids().bans
    }

    pub fn missing(&self, line: &Line, text: &str) -> Vec<char> {
        self.lenses.0.iter().flat_map(|lens| lens.missing(line, text)).collect()
    }

    /// What a line that stays as it is would no longer draw.
    pub fn lost(&self, line: &Line) -> Vec<char> {
        self.lenses.0.iter().filter(|_| line.counted).flat_map(|lens| lens.lost(line)).collect()
    }

    fn loss(&self, line: &Line) -> Option<Problem> {
        let characters = Some(String::from_iter(self.lost(line))).filter(|it| !it.is_empty())?;
        let (check, issue) = (Check::Glyphs, Issue::MissingGlyphs { characters });
        Some(Problem { check, issue, blocks: false, dismissible: false, spans: Vec::new(), fix: None })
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
                self.project.records().get::<Dismissal>(&Check::dismissal(check, &self.project.lines()[position]));
            let list =
                if dismissible && dismissal.is_some_and(|it| it.text == text) { &mut dismissed } else { &mut open };
            list.push(Problem { check, issue, blocks, dismissible, spans, fix });
        });
        (open, dismissed)
    }

    fn all(&self, texts: &[Option<&str>]) -> Vec<LineProblem> {
        let of_line = |(position, text): (usize, &Option<&str>)| {
            let line = &self.project.lines()[position];
            let problems = text.map_or_else(|| Vec::from_iter(self.loss(line)), |text| self.problems(position, text).0);
            problems.into_iter().map(|problem| LineProblem { line: line.id.clone(), file: line.file.clone(), problem })
        };
        texts.par_iter().enumerate().flat_map_iter(of_line).collect()
    }
}

/// Every open problem in the project, in line order. A translation that waits for confirmation is not judged.
pub fn check_all(project: &Project) -> Vec<LineProblem> {
    checker(project).all(&project.work().iter().map(|work| work.current()).collect::<Vec<_>>())
}

/// The problems that a pack of `texts` must refuse or mention.
pub fn check_shipped(project: &Project, texts: &[Option<&str>]) -> Vec<LineProblem> {
    Checker::new(project, Checks::such_that(|check| check.severity() != Severity::Warning)).all(texts)
}

pub(crate) fn checker(project: &Project) -> Checker<'_> {
    Checker::new(project, Checks::such_that(|_| true))
}
