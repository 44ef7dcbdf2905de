//! Progress. The window, `sova status` and the report all take their figures from here.

use serde::Serialize;
use specta::Type;

use crate::{Project, State};

/// Counts of the lines that are for translation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Tally {
    pub total: u32,
    /// In any state but untranslated.
    pub translated: u32,
    pub review: u32,
    pub approved: u32,
}

impl Tally {
    fn add(&mut self, state: State) {
        self.total += 1;
        self.translated += u32::from(state != State::Untranslated);
        self.review += u32::from(state == State::Review);
        self.approved += u32::from(state == State::Approved);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct FileFigures {
    pub file: String,
    pub lines: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Figures {
    pub lines: Tally,
    pub files: Vec<FileFigures>,
}

impl Project {
    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        for (line, work) in self.rows() {
            if figures.files.last().is_none_or(|last| last.file != line.file) {
                figures.files.push(FileFigures { file: line.file.clone(), lines: Tally::default() });
            }
            if let Some(file) = figures.files.last_mut().filter(|_| line.counted) {
                file.lines.add(work.state);
                figures.lines.add(work.state);
            }
        }
        figures
    }
}
