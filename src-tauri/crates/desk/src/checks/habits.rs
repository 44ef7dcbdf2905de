//! What the project as a whole does: how it translates each repeated source, and which apostrophe it writes.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;
use sova_project::Project;
use sova_project::repeats::{self, Repeats};
use sova_project::text::Marked;

use super::letters::apostrophes;

/// The apostrophes that can be a project's own. On a tie the earlier wins.
const APOSTROPHES: [char; 3] = ['’', 'ʼ', '\''];

/// Enough to name a rival to any line's text, even when the line is itself the only one behind a variant.
const VARIANTS_KEPT: usize = 3;

#[derive(Clone)]
pub struct Habits {
    repeats: Arc<Repeats>,
    /// For each group of repeats: its commonest translations, with the number of lines that have each.
    variants: Vec<Vec<(String, u32)>>,
    /// For each line, which of `APOSTROPHES` it starts with.
    apostrophe: Vec<Option<u8>>,
    apostrophe_lines: [u32; APOSTROPHES.len()],
}

impl Habits {
    pub fn variants(&self, position: usize) -> &[(String, u32)] {
        self.repeats.group_of(position).map_or(&[], |group| &self.variants[group])
    }

    /// The apostrophe of most lines.
    pub fn usual_apostrophe(&self) -> Option<char> {
        let voted = APOSTROPHES.into_iter().zip(self.apostrophe_lines).filter(|(_, lines)| *lines > 0);
        voted.rev().max_by_key(|(_, lines)| *lines).map(|(mark, _)| mark)
    }

    fn learn(&mut self, project: &Project, positions: &[usize]) {
        let first_apostrophe = |&position: &usize| {
            let work = &project.work()[position];
            let text = work.own().and(work.shipped(&project.lines()[position], false))?;
            let mark = apostrophes(&Marked { text, tags: Vec::new() }).next()?.1;
            APOSTROPHES.iter().position(|&known| known == mark).map(|kind| kind as u8)
        };
        let marks: Vec<_> = positions.par_iter().with_min_len(1024).map(first_apostrophe).collect();
        for (&position, mark) in positions.iter().zip(marks) {
            if let Some(old) = std::mem::replace(&mut self.apostrophe[position], mark) {
                self.apostrophe_lines[usize::from(old)] -= 1;
            }
            if let Some(new) = mark {
                self.apostrophe_lines[usize::from(new)] += 1;
            }
        }

        for group in positions.iter().filter_map(|&position| self.repeats.group_of(position)).collect::<HashSet<_>>() {
            let mut counts: HashMap<&str, u32> = HashMap::new();
            let texts = self.repeats.members(group).iter().filter_map(|&member| project.work()[member].own());
            texts.for_each(|text| *counts.entry(text).or_default() += 1);
            let mut variants: Vec<_> = counts.into_iter().collect();
            variants.sort_by_key(|&(text, lines)| (std::cmp::Reverse(lines), text));
            self.variants[group] = variants.into_iter().take(VARIANTS_KEPT).map(|(text, n)| (text.into(), n)).collect();
        }
    }
}

pub(crate) fn habits(project: &Project) -> Arc<Habits> {
    let blank = || {
        let repeats = repeats::repeats(project);
        let (variants, apostrophe) = (vec![Vec::new(); repeats.groups()], vec![None; project.lines().len()]);
        Habits { repeats, variants, apostrophe, apostrophe_lines: Default::default() }
    };
    project.following((), blank, |habits, positions| habits.learn(project, positions))
}
