//! Where the lines of other builds are in the one that a copy follows.
//!
//! An update changes no revision. It only changes these placements, so it can be undone, and the work on a line that is
//! gone waits for the line to return.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sova_model::matching::{Mark, Matching};
use sova_model::{Line, LineKind, State, Work, with_lf};

use crate::store::blobs::Hash;

/// By catalogue.
pub type Places = hashbrown::HashMap<Hash, Placement>;

/// The default one leaves every line where it is.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Placement {
    /// The catalogue's lines are fragments and these are whole messages. Work on them is joined, not placed.
    pub fragments: bool,
    /// The lines that are gone, or have another id or source.
    shifts: HashMap<String, Option<Shift>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Shift {
    id: String,
    /// The source that it had, if that is not the one that it has.
    was: Option<String>,
}

impl Placement {
    pub fn of_fragments() -> Self {
        Self { fragments: true, ..Self::default() }
    }

    /// `old` are lines of one kind.
    pub fn new(old: &[Line], lines: &[Line]) -> Self {
        let alike = |line: &Line| old.first().is_some_and(|it| it.kind.family() == line.kind.family());
        let start = lines.iter().position(alike).unwrap_or_default();
        let new = &lines[start..lines.iter().rposition(alike).map_or(start, |last| last + 1)];
        let (old_marks, new_marks) = (Mark::all(old), Mark::all(new));
        let mut matching = Matching::by_source(&old_marks, &new_marks, false);
        matching.add_reworded(|from, to| rapidfuzz::fuzz::ratio(old[from].source.chars(), new[to].source.chars()));

        let (old_sizes, new_sizes) = (list_sizes(old), list_sizes(new));
        let shift = |(line, target): (&Line, Option<usize>)| {
            let Some(now) = target.map(|at| &new[at]) else { return Some((line.id.clone(), None)) };
            // A source that another tool had overwritten is the other build's, as long as the list is as long.
            let unveiled = (line.source_pending() || now.source_pending())
                && old_sizes.get(list_of(line)) == new_sizes.get(list_of(line));
            let was = (with_lf(&line.source) != with_lf(&now.source)).then(|| match unveiled {
                true => now.source.clone(),
                false => line.source.clone(),
            });
            (was.is_some() || now.id != line.id).then(|| (line.id.clone(), Some(Shift { id: now.id.clone(), was })))
        };
        Self { fragments: false, shifts: old.iter().zip(matching.target).filter_map(shift).collect() }
    }

    /// A line's id now, and the source that its work was made for if the two catalogues differ on it.
    pub fn find<'a>(&'a self, id: &'a str) -> Option<(&'a str, Option<&'a str>)> {
        match self.shifts.get(id) {
            _ if self.fragments => None,
            Some(shift) => shift.as_ref().map(|it| (it.id.as_str(), it.was.as_deref())),
            None => Some((id, None)),
        }
    }
}

/// Work that was made for the source `was`, on a line that now has `source`.
pub fn follow(mut work: Work, was: &str, source: &str) -> Work {
    if work.state == State::Draft && work.text.as_deref() == Some(&with_lf(source)) {
        // Another tool had left this line in English.
        work.set_text(None);
    } else if work.outdated.as_deref() == Some(source) {
        work.outdated = None;
    } else if work.text.is_some() && was != source {
        work.outdated.get_or_insert_with(|| was.to_owned());
    }
    work
}

/// A message's script. Records are all in one list, whichever block they are shown in.
fn list_of(line: &Line) -> &str {
    if line.kind == LineKind::Record { "" } else { &line.file }
}

/// The length of each list whose ids are positions, which hold only while it does: every script, and records that
/// have no keys and so count up from 0.
fn list_sizes(lines: &[Line]) -> HashMap<&str, usize> {
    let mut records = lines.iter().filter(|line| line.kind == LineKind::Record).zip(0..);
    let keyless = records.all(|(line, at): (_, u64)| line.id.ends_with(&format!(":{at:016x}")));
    let mut sizes = HashMap::new();
    for line in lines.iter().filter(|line| line.kind == LineKind::Message || keyless && line.kind == LineKind::Record) {
        *sizes.entry(list_of(line)).or_default() += 1;
    }
    sizes
}
