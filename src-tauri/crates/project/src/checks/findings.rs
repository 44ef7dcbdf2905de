//! Which checks each line fails, kept between edits so that filters and figures recheck only what has changed.

use std::collections::HashSet;

use rayon::prelude::*;
use sova_model::Record;

use super::run::Checker;
use super::{Check, Dismissal};
use crate::glossary::Term;
use crate::language::Language;
use crate::spelling::{Dictionary, Word};
use crate::{Depends, Project};

/// A set of checks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Checks(u32);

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

impl Project {
    /// For each line, the checks that find an open problem in it.
    pub(crate) fn open_checks(&self) -> Vec<Checks> {
        let mut open = self.failed_checks();
        let dismissals = self.cached(Depends::Records, || {
            let located = self.records().all::<Dismissal>().filter_map(|(key, dismissal, _)| {
                let check = crate::store::from_name(&key.name).ok().filter(|check: &Check| check.is_dismissible())?;
                Some((self.find_position(&key.line)?, check, dismissal.text))
            });
            Dismissals(located.collect())
        });
        for (position, check, text) in &dismissals.0 {
            if self.work()[*position].current() == Some(text) {
                open[*position].0 &= !(1 << *check as u32);
            }
        }
        open
    }

    /// Every character that a line will not draw, with that line. Dismissing the warning does not make it draw.
    pub(crate) fn missing_glyphs(&self) -> Vec<(usize, char)> {
        let failed = self.failed_checks();
        if !failed.iter().any(|checks| checks.has(Check::Glyphs)) {
            return Vec::new();
        }
        let checker = Checker::new(self, Checks::default());
        let of_line = |(position, _): (usize, _)| {
            let missing = checker.missing(&self.lines()[position], self.work()[position].current().unwrap_or_default());
            missing.into_iter().map(move |character| (position, character))
        };
        failed.par_iter().enumerate().filter(|(_, checks)| checks.has(Check::Glyphs)).flat_map_iter(of_line).collect()
    }

    fn failed_checks(&self) -> Vec<Checks> {
        let blank = || Failed(vec![Checks::default(); self.lines().len()]);
        // A new project need not load its fonts to learn that it has no problems.
        if self.work().iter().all(|work| work.text.is_none()) {
            return blank().0;
        }
        let of_parts = self.game().parts().iter().flat_map(|part| part.record_kinds()).copied();
        let rules = self.digest_of(of_parts.chain([Term::KIND, Word::KIND, Dictionary::KIND, Language::KIND]));
        let recheck = |failed: &mut Failed, edited: &[usize]| {
            // An edit can start or end a disagreement among the line's repeats.
            let repeats = self.repeats();
            let groups: HashSet<_> = edited.iter().filter_map(|&position| repeats.group_of(position)).collect();
            let mut stale: Vec<_> = edited.iter().copied().filter(|&it| repeats.group_of(it).is_none()).collect();
            stale.extend(groups.into_iter().flat_map(|group| repeats.members(group)));

            let checker = self.checker();
            let check = |&position: &usize| {
                let mut checks = Checks::default();
                if let Some(text) = self.work()[position].current() {
                    checker.run(position, text, |check, _| checks.0 |= 1 << check as u32);
                }
                checks
            };
            let found: Vec<_> = stale.par_iter().map(check).collect();
            stale.into_iter().zip(found).for_each(|(position, checks)| failed.0[position] = checks);
        };
        self.following(rules ^ self.usual_apostrophe().map_or(0, u64::from), blank, recheck).0.clone()
    }
}
