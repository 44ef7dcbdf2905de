//! Planning an import of rows: finding their lines, leaving out the damaged ones, and judging the rest.

use std::collections::HashMap;

use rayon::prelude::*;
use sova_exchange::matching::{Match, locate_among};
use sova_exchange::{ExchangeError, Print, Reason, Row, has_foreign_letters, is_misread};
use sova_model::{Bookmark, Line, Record, Result, State, Value, Work, with_lf};

use super::judge::{Verdict, judge};
use super::plan::Plan;
use crate::{Project, links};

impl Plan {
    pub(super) fn add_rows(&mut self, project: &Project, rows: &[Row], saved: i64) -> Result<()> {
        let are_linked = |lines: &[usize]| {
            let others = links::linked(project, lines[0]);
            lines[1..].iter().all(|at| others.binary_search(at).is_ok())
        };
        let mut found = locate_among(project.lines(), |id| project.find_position(id), are_linked, rows);
        self.reject_lost_letters(project, rows, &mut found)?;
        let language = project.language();
        let verdict = |(row, found): (&Row, &Match)| {
            let is_echo = || row.source.as_ref() == Some(&row.translation) && !has_foreign_letters(&row.translation);
            let is_garbled = |at: usize| {
                is_misread(&row.translation, &project.lines()[at].source, language)
                    && project.work()[at].text.as_ref() != Some(&row.translation)
                    && row.base.as_ref().is_none_or(|base| !base.had(&row.translation))
            };
            Ok(match (&row.fault, found) {
                (Some(fault), _) => Verdict::Reject(fault.clone()),
                (None, Ok(at)) if is_garbled(*at) => Verdict::Reject(Reason::LettersLost),
                (None, Ok(at)) => judge(project, *at, row)?,
                (None, Err(_)) if is_echo() => Verdict::Blank,
                (None, Err(reason)) if !row.translation.is_empty() => Verdict::Reject(reason.clone()),
                (None, Err(reason)) if typed_into_source(project, row, reason) => {
                    Verdict::Reject(Reason::TypedIntoSource)
                }
                (None, Err(_)) => Verdict::Blank,
            })
        };
        let mut verdicts: Vec<Verdict> =
            rows.par_iter().zip(&found).with_min_len(1024).map(verdict).collect::<Result<_>>()?;
        settle_repeats(&found, &mut verdicts);

        let followed = self.give(project, rows, &found, &verdicts)?;
        for ((row, found), verdict) in rows.iter().zip(found).zip(verdicts) {
            if let (true, Ok(at), None) = (row.bookmark, &found, &row.fault) {
                self.offer(project, Bookmark::line_key(&project.lines()[*at].id, ""), Value::of(&Bookmark {}));
            }
            match &found {
                _ if row.comment.is_empty() => {}
                Ok(at) => self.add_remark(project, *at, &row.comment, saved),
                Err(reason) if matches!(verdict, Verdict::Blank) => {
                    self.reject(row.place.clone(), row.id.clone(), row.comment.clone(), reason.clone());
                    continue;
                }
                Err(_) => {}
            }
            let text = || {
                Some(&row.translation).filter(|it| !it.is_empty()).or(row.source.as_ref()).cloned().unwrap_or_default()
            };
            match (verdict, found) {
                (Verdict::Reject(reason), _) => self.reject(row.place.clone(), row.id.clone(), text(), reason),
                (_, Ok(at)) if followed.contains(&at) => {}
                (Verdict::Blank, _) | (_, Err(_)) => {
                    self.reject(row.place.clone(), row.id.clone(), text(), Reason::Blank)
                }
                (Verdict::Unchanged, _) => self.unchanged += 1,
                _ => {}
            }
        }
        Ok(())
    }

    /// When no letter past ASCII is left anywhere, the whole file is refused: its one-word rows are ruined too, and
    /// cannot be told from a deliberate `?`.
    fn reject_lost_letters(&self, project: &Project, rows: &[Row], found: &mut [Match]) -> Result<()> {
        let survived = rows.iter().any(|row| has_foreign_letters(&row.translation));
        for (row, found) in rows.iter().zip(found) {
            let Ok(at) = *found else { continue };
            let exported = row.base.as_ref().is_some_and(|base| base.had(&row.translation));
            if !exported && lost_letters(&row.translation, &project.lines()[at], &project.work()[at]) {
                if !survived {
                    let row = row.place.row.unwrap_or_default();
                    return Err(ExchangeError::LettersLost { file: self.file.clone(), row }.into());
                }
                *found = Err(Reason::LettersLost);
            }
        }
        Ok(())
    }
}

/// Of several rows that change one line alike, the first counts. If they differ, none does, unless the others are a machine's.
fn settle_repeats(found: &[Match], verdicts: &mut [Verdict]) {
    let mut rows_of: HashMap<usize, Vec<usize>> = HashMap::new();
    let work = |verdict: &Verdict| match verdict {
        Verdict::Decide(work, _) => Some(work.text.clone()),
        _ => None,
    };
    for (row, (found, verdict)) in found.iter().zip(&*verdicts).enumerate() {
        if let (Ok(at), Verdict::Decide(..)) = (found, verdict) {
            rows_of.entry(*at).or_default().push(row);
        }
    }
    for rows in rows_of.into_values().filter(|rows| rows.len() > 1) {
        let is_machines = |row: &usize| matches!(&verdicts[*row], Verdict::Decide(it, _) if it.state == State::Machine);
        let (machines, mut rows): (Vec<_>, Vec<_>) = rows.into_iter().partition(is_machines);
        if rows.is_empty() {
            rows = machines;
        } else {
            machines.into_iter().for_each(|row| verdicts[row] = Verdict::Reject(Reason::PersonsText));
        }
        if rows.iter().all(|&row| work(&verdicts[row]) == work(&verdicts[rows[0]])) {
            rows[1..].iter().for_each(|&row| verdicts[row] = Verdict::Unchanged);
        } else {
            rows.iter().for_each(|&row| verdicts[row] = Verdict::Reject(Reason::Repeated));
        }
    }
}

/// Whether a text is what an encoding without its letters leaves of a translation.
fn lost_letters(text: &str, line: &Line, mine: &Work) -> bool {
    let text = with_lf(text);
    if !text.contains(['?', '\u{fffd}']) || with_lf(&line.source) == text || mine.text.as_deref() == Some(&text) {
        return false;
    }
    let reduced = |mine: &str| {
        let kept = |(was, is): (char, char)| was == is || (is == '?' && !was.is_ascii());
        has_foreign_letters(mine)
            && mine.chars().count() == text.chars().count()
            && mine.chars().zip(text.chars()).all(kept)
    };
    // Tags and names come through in ASCII, so words of the source do not count as survivors.
    let wordless = || text.split(|c: char| !c.is_alphabetic()).all(|word| line.source.contains(word));
    let marks = text.contains("??") && !line.source.contains("??") && text.matches('?').count() >= 4;
    text.contains("\u{fffd}\u{fffd}") || mine.text.as_deref().is_some_and(reduced) || (marks && wordless())
}

/// Whether the source of a row that has no translation and no line looks like a translation.
fn typed_into_source(project: &Project, row: &Row, reason: &Reason) -> bool {
    let Some(source) = row.source.as_deref().filter(|_| matches!(reason, Reason::SourceChanged | Reason::NoSuchLine))
    else {
        return false;
    };
    let line = row.id.as_deref().and_then(|id| project.find_position(id)).map(|at| &project.lines()[at]);
    let edited = line.zip(row.base.as_ref()).is_some_and(|(line, base)| base.source == Print::of(&line.source));
    has_foreign_letters(source) || (edited && source.contains(' '))
}
