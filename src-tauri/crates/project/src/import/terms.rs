//! The glossary and the memory, in and out.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use sova_exchange::codecs::table::TermRow;
use sova_exchange::{Place, Reason, is_misread};
use sova_model::{Remembered, State, Value, with_lf};

use super::plan::Plan;
use crate::{Project, Term};

impl Plan {
    /// A column that the file lacks keeps what the project has.
    pub(super) fn add_terms(&mut self, project: &Project, rows: Vec<TermRow>) {
        let list = |cell: String| cell.split([',', ';', '\n']).map(str::to_owned).collect();
        let mut given = BTreeMap::new();
        for row in rows {
            let (source, target) = (row.term, row.translation);
            let mut term = Term { source, target, match_case: true, ..Term::default() }.tidied();
            term.match_case = row.match_case.unwrap_or_else(|| project.records().value(&term.own_key()).is_some());
            let mine: Term = project.records().get(&term.own_key()).unwrap_or_default();
            let term = Term {
                target: if term.target.is_empty() { mine.target } else { term.target },
                forms: row.forms.map_or(mine.forms, list),
                forbidden: row.forbidden.map_or(mine.forbidden, list),
                note: row.note.map_or(mine.note, |note| with_lf(&note).into_owned()),
                proposed: row.proposed.unwrap_or(mine.proposed),
                ..term
            }
            .tidied();
            let lost = (term.target.contains("??")
                && !term.target.contains(char::is_alphabetic)
                && !term.source.contains("??"))
            .then_some(Reason::LettersLost)
            .or(is_misread(&term.target, &term.source, project.language()).then_some(Reason::LettersLost));
            match (row.fault.or(lost), given.get(&term.own_key())) {
                (None | Some(Reason::LettersLost), _) if !term.source.contains(char::is_alphanumeric) => {
                    self.reject(row.place, None, term.target, Reason::Blank)
                }
                (Some(reason), _) => self.reject(row.place, Some(term.source), term.target, reason),
                (None, Some(earlier)) if *earlier == term => self.unchanged += 1,
                (None, Some(_)) => self.reject(row.place, Some(term.source), term.target, Reason::Repeated),
                (None, None) => {
                    // An equal term may be stored without the fields that have their defaults.
                    let stored = project.value(&term.own_key()).filter(|it| it.parse::<Term>().as_ref() == Some(&term));
                    self.offer(project, term.own_key(), stored.unwrap_or_else(|| Value::of(&term)));
                    given.insert(term.own_key(), term);
                }
            }
        }
    }

    /// Pairs that the project's lines already hold are in the memory without a record.
    pub(super) fn add_memory(&mut self, project: &Project, pairs: &[(String, String)]) {
        let all: Vec<usize> = (0..project.lines().len()).collect();
        let mut known: HashSet<(String, String)> = memory(project, &all, true).into_iter().collect();
        for (source, text) in pairs {
            let pair = Remembered { source: with_lf(source).into_owned(), text: with_lf(text).into_owned() };
            if source.trim().is_empty() || text.trim().is_empty() {
                self.reject(Place::default(), None, source.clone(), Reason::Blank);
            } else if known.insert((pair.source.clone(), pair.text.clone())) {
                self.offer(project, pair.own_key(), Value::of(&pair));
            } else {
                self.unchanged += 1;
            }
        }
    }
}

/// Each pair of a source and a person's translation once: those of some lines, and on request those that have no line.
pub fn memory(project: &Project, positions: &[usize], lineless: bool) -> Vec<(String, String)> {
    let of_lines = positions.iter().filter_map(|&at| {
        let work = Some(&project.work()[at]).filter(|it| it.state != State::Machine)?;
        Some((work.outdated.as_ref().unwrap_or(&project.lines()[at].source).clone(), work.text.clone()?))
    });
    let kept = project.records().all::<Remembered>().filter(|_| lineless).map(|(_, pair, _)| (pair.source, pair.text));
    let mut seen = HashSet::new();
    let pairs = of_lines.chain(kept).map(|(source, text)| (with_lf(&source).into_owned(), text));
    pairs.filter(|pair| !pair.0.is_empty() && !pair.1.is_empty() && seen.insert(pair.clone())).collect()
}

/// The glossary's rows, in the order of its header.
pub fn glossary(project: &Project) -> Vec<[Cow<'static, str>; 7]> {
    let row = |term: Term| {
        let [match_case, proposed] = [term.match_case, term.proposed].map(|it| if it { "yes" } else { "" }.to_owned());
        [term.source, term.target, term.forms.join(", "), term.forbidden.join(", "), term.note, match_case, proposed]
            .map(Cow::from)
    };
    project.records().all::<Term>().map(|(_, term, _)| row(term)).collect()
}
