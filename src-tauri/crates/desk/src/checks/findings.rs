//! Which checks each line fails, kept between edits so that filters and figures recheck only what has changed.

use std::collections::HashSet;

use rayon::prelude::*;
use sova_model::Record;
use sova_project::language::Language;
use sova_project::{Dismissal, Project, Term, repeats};

use super::Check;
use super::run::Checker;
use crate::spelling::{Dictionary, Word};
use crate::style::{Ban, Marks};

/// A set of checks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Checks(u64);

impl Checks {
    pub fn such_that(wanted: impl Fn(Check) -> bool) -> Self {
        Self(Check::ALL.iter().filter(|&&check| wanted(check)).map(|&check| 1 << check as u32).sum())
    }

    pub fn has(self, check: Check) -> bool {
        self.0 & (1 << check as u32) != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Gravest first.
    pub fn iter(self) -> impl Iterator<Item = Check> {
        Check::ALL.iter().copied().filter(move |&check| self.has(check))
    }
}

/// For each line, the checks that it fails, dismissed or not.
#[derive(Clone)]
struct Failed(Vec<Checks>);

struct Dismissals(Vec<(usize, Check, String)>);

/// For each line, the checks that find an open problem in it.
pub(crate) fn open_checks(project: &Project) -> Vec<Checks> {
    let mut open = failed_checks(project);
    let dismissals = project.cached(project.edition([Dismissal::KIND]), || {
        let located = project.records().all::<Dismissal>().filter_map(|(key, dismissal, _)| {
            let check = Check::ALL.iter().copied().find(|check| check.is_dismissible() && check.name() == key.name)?;
            Some((project.find_position(&key.line)?, check, dismissal.text))
        });
        Dismissals(located.collect())
    });
    for (position, check, text) in &dismissals.0 {
        if project.work()[*position].current() == Some(text) {
            open[*position].0 &= !(1 << *check as u32);
        }
    }
    open
}

/// Every character that a line will not draw, with that line. Dismissing the warning does not make it draw.
pub(crate) fn missing_glyphs(project: &Project) -> Vec<(usize, char)> {
    let failed = failed_checks(project);
    if !failed.iter().any(|checks| checks.has(Check::Glyphs)) {
        return Vec::new();
    }
    let checker = Checker::new(project, Checks::default());
    let of_line = |(position, _): (usize, _)| {
        let missing =
            checker.missing(&project.lines()[position], project.work()[position].current().unwrap_or_default());
        missing.into_iter().map(move |character| (position, character))
    };
    failed.par_iter().enumerate().filter(|(_, checks)| checks.has(Check::Glyphs)).flat_map_iter(of_line).collect()
}

fn failed_checks(project: &Project) -> Vec<Checks> {
    let blank = || Failed(vec![Checks::default(); project.lines().len()]);
    // A new project need not load its fonts to learn that it has no problems.
    if project.work().iter().all(|work| work.text.is_none()) {
        return blank().0;
    }
    let kinds = [Term::KIND, Word::KIND, Dictionary::KIND, Language::KIND, Marks::KIND, Ban::KIND];
    let rules = project.edition(project.game().record_kinds().into_iter().chain(kinds));
    let recheck = |failed: &mut Failed, edited: &[usize]| {
        // An edit can start or end a disagreement among the line's repeats.
        let repeats = repeats::repeats(project);
        let groups: HashSet<_> = edited.iter().filter_map(|&position| repeats.group_of(position)).collect();
        let mut stale: Vec<_> = edited.iter().copied().filter(|&it| repeats.group_of(it).is_none()).collect();
        stale.extend(groups.into_iter().flat_map(|group| repeats.members(group)));

        let checker = super::checker(project);
        let check = |&position: &usize| {
            let mut checks = Checks::default();
            if let Some(text) = project.work()[position].current() {
                checker.run(position, text, |check, _| checks.0 |= 1 << check as u32);
            }
            checks
        };
        let found: Vec<_> = stale.par_iter().map(check).collect();
        stale.into_iter().zip(found).for_each(|(position, checks)| failed.0[position] = checks);
    };
    project.following((rules, super::habits::habits(project).usual_apostrophe()), blank, recheck).0.clone()
}
