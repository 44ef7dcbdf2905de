//! The dashboard's figures. The window, `sova status` and the report all take them from [`Project::figures`].

mod credits;
mod progress;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use sova_model::{Installed, Result};
use sova_project::text::Marked;
use sova_project::{Project, comments, history};
use specta::Type;

use crate::assign::{self, Assignment};
use crate::checks::{self, Check, Checks};

pub(crate) use credits::credited;
pub(crate) use credits::day_of;
pub use credits::{Amount, AuthorFigures, CreditFilter, DayFigures, Deed};
pub use progress::completion;
pub use progress::{Completion, FileFigures, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct CheckFigures {
    pub check: Check,
    pub blocks: bool,
    pub dismissible: bool,
    pub lines: u32,
}

/// Lines with open problems.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ProblemFigures {
    pub lines: u32,
    pub blocking: u32,
    /// Each check that finds any, gravest first.
    pub checks: Vec<CheckFigures>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct MissingCharacter {
    pub character: char,
    pub lines: u32,
}

/// How much of the translation the packed game's fonts will draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct FontFigures {
    /// How many different characters the translation shows.
    pub characters: u32,
    /// Commonest first.
    pub missing: Vec<MissingCharacter>,
    /// The lines that have any of those.
    pub lines: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Figures {
    #[serde(flatten)]
    pub completion: Completion,
    /// Translations whose source has changed. The source ships until they are confirmed.
    pub outdated: u32,
    /// Lines with an unresolved comment.
    pub commented: u32,
    /// Records on which two people decided differently.
    pub conflicts: u32,
    pub assignments: Vec<Assignment>,
    pub days: Vec<DayFigures>,
    pub authors: Vec<AuthorFigures>,
    pub problems: ProblemFigures,
    pub font: FontFigures,
    pub installed: Installed,
}

pub fn figures(project: &Project, installed: Installed) -> Result<Figures> {
    let (problems, font) = (problem_figures(project), font_figures(project));
    let (days, authors) = credits::days_and_authors(project);
    Ok(Figures {
        completion: completion(project),
        outdated: project.rows().filter(|(line, work)| line.counted && work.outdated.is_some()).count() as u32,
        commented: comments::commented(project).len() as u32,
        conflicts: history::conflict_count(project),
        assignments: assign::assignments(project),
        days,
        authors,
        problems,
        font,
        installed,
    })
}

fn problem_figures(project: &Project) -> ProblemFigures {
    let mut open = checks::open_checks(project);
    open.retain(|checks| *checks != Checks::default());
    let lines_with = |wanted: Checks| open.iter().filter(|checks| checks.meets(wanted)).count() as u32;
    let of_check = |&check: &Check| {
        let lines = lines_with(Checks::such_that(|it| it == check));
        (lines > 0).then(|| CheckFigures { check, blocks: check.blocks(), dismissible: check.is_dismissible(), lines })
    };
    let checks = Check::ALL.iter().filter_map(of_check).collect();
    ProblemFigures { lines: open.len() as u32, blocking: lines_with(Checks::such_that(Check::blocks)), checks }
}

fn font_figures(project: &Project) -> FontFigures {
    let found = checks::missing_glyphs(project);
    let mut lines_with: BTreeMap<char, u32> = BTreeMap::new();
    found.iter().for_each(|(_, character)| *lines_with.entry(*character).or_default() += 1);
    let mut missing: Vec<_> =
        lines_with.into_iter().map(|(character, lines)| MissingCharacter { character, lines }).collect();
    missing.sort_by_key(|it| std::cmp::Reverse(it.lines));

    // A bit for every code point is 136 KiB, and far quicker than a set.
    let none = || vec![0u64; char::MAX as usize / 64 + 1];
    let note = |mut bits: Vec<u64>, text: &str| {
        for character in Marked::new(project.game(), text).runs().flat_map(|(_, run)| run.chars()).filter(|c| *c >= ' ')
        {
            bits[character as usize / 64] |= 1 << (character as usize % 64);
        }
        bits
    };
    let shipped = project.snapshot().shipped(false).into_par_iter().with_min_len(8192).flatten_iter();
    let used = shipped.fold(none, note).reduce_with(|a, b| a.iter().zip(b).map(|(a, b)| a | b).collect());
    let characters = used.iter().flatten().map(|bits| bits.count_ones()).sum();
    FontFigures { characters, missing, lines: found.chunk_by(|a, b| a.0 == b.0).count() as u32 }
}
