//! Lines and words by state, kept up to date edit by edit.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use sova_model::State;
use sova_project::Project;
use sova_project::text::Marked;
use specta::Type;

/// Counts of the lines that are for translation, or of the words of their sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Tally {
    pub total: u32,
    /// By people, in any state.
    pub translated: u32,
    pub machine: u32,
    pub review: u32,
    pub approved: u32,
}

impl Tally {
    /// Rounded down, so that 100 means all.
    pub fn percent(&self, part: u32) -> u64 {
        u64::from(part) * 100 / u64::from(self.total.max(1))
    }

    /// Adds `amount` in a state, or takes it away if it is negative.
    pub(crate) fn shift(&mut self, state: State, amount: i32) {
        let counts = [
            (&mut self.total, true),
            (&mut self.translated, state >= State::Draft),
            (&mut self.machine, state == State::Machine),
            (&mut self.review, state == State::Review),
            (&mut self.approved, state == State::Approved),
        ];
        for (count, _) in counts.into_iter().filter(|(_, holds)| *holds) {
            *count = count.saturating_add_signed(amount);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct FileFigures {
    pub file: String,
    pub lines: Tally,
    pub words: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Completion {
    pub lines: Tally,
    pub words: Tally,
    /// Every file in order, even one with nothing to translate.
    pub files: Vec<FileFigures>,
}

/// The number of words in each line's source.
pub(super) struct WordCounts(pub Vec<u32>);

#[derive(Clone)]
struct Counted {
    completion: Completion,
    /// For each line, its file's index and the state under which it is counted.
    lines: Vec<(usize, Option<State>)>,
}

/// The part of [`figures`] that is cheap enough to ask for after every edit.
pub fn completion(project: &Project) -> Completion {
    let blank = || {
        let (mut files, mut indexes) = (Vec::new(), HashMap::new());
        let mut lines = Vec::with_capacity(project.lines().len());
        for run in project.lines().chunk_by(|a, b| a.file == b.file) {
            let index = *indexes.entry(&run[0].file).or_insert_with(|| {
                files.push(FileFigures { file: run[0].file.clone(), lines: Tally::default(), words: Tally::default() });
                files.len() - 1
            });
            lines.extend(run.iter().map(|_| (index, None)));
        }
        Counted { completion: Completion { files, ..Completion::default() }, lines }
    };
    let count = |Counted { completion, lines }: &mut Counted, positions: &[usize]| {
        let words = word_counts(project);
        for &position in positions.iter().filter(|&&position| project.lines()[position].counted) {
            let (state, (file, counted)) = (project.work()[position].state, &mut lines[position]);
            let (file, words) = (&mut completion.files[*file], words.0[position] as i32);
            for (state, sign) in counted.replace(state).map(|old| (old, -1)).into_iter().chain([(state, 1)]) {
                [&mut completion.lines, &mut file.lines].into_iter().for_each(|it| it.shift(state, sign));
                [&mut completion.words, &mut file.words].into_iter().for_each(|it| it.shift(state, sign * words));
            }
        }
    };
    project.following((), blank, count).completion.clone()
}

pub(super) fn word_counts(project: &Project) -> Arc<WordCounts> {
    project.cached((), || {
        let count = |line: &sova_model::Line| {
            if line.counted { Marked::new(project.game(), &line.source).word_count() } else { 0 }
        };
        WordCounts(project.lines().par_iter().map(count).collect())
    })
}
