//! Rows about [fragments](Fragments), from the older toolkit or an export of Sova 0.1.0, as rows about whole messages.

use std::collections::HashMap;

use sova_model::{Fragments, Snapshot, State, Whole, with_lf};

use crate::matching::locate_among;
use crate::{Base, Print, Reason, Row};

/// Texts that fragments have had, for telling what a changed row was when it was exported.
pub type Earlier = HashMap<Print, String>;

/// Rows that are about no fragment are kept as they are.
pub fn joined(project: Snapshot, fragments: &Fragments, rows: Vec<Row>, earlier: &Earlier) -> Vec<Row> {
    let positions = fragments.places();
    let is_message = |id: &str| id.starts_with("msg:") || id.starts_with("voice:");
    let (rows, mut rest): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| row.fault.is_none() && row.id.as_deref().is_none_or(is_message));
    let found = locate_among(&fragments.lines, |id| positions.get(id).copied(), |_| false, &rows);

    let mut given: Vec<Vec<Row>> = vec![Vec::new(); fragments.lines.len()];
    for (row, found) in rows.into_iter().zip(found) {
        match found {
            Ok(at) => given[at].push(row),
            // Its id counts runs, and must not be taken for the message of that number.
            Err(reason) if row.source.is_none() && row.base.is_none() => {
                rest.push(Row { fault: Some(reason).filter(|_| !row.translation.is_empty()), ..row });
            }
            Err(_) => rest.push(row),
        }
    }
    for (rows, fragment) in given.iter_mut().zip(&fragments.lines).filter(|(rows, _)| rows.len() > 1) {
        let is_new = |row: &Row| says_something(row, &fragment.source) && !is_as_exported(row);
        rows.sort_by_key(|row| !is_new(row));
        if rows.iter().any(|row| is_new(row) && row.translation != rows[0].translation) {
            rest.extend(rows.drain(..).map(|row| Row { fault: Some(Reason::Repeated), ..row }));
        }
    }
    let given: Vec<Option<&Row>> = given.iter().map(|rows| rows.first()).collect();
    let joiner = Joiner { project, fragments, given: &given, earlier };
    let mut all: Vec<Row> = fragments.wholes.iter().filter_map(|whole| joiner.row(whole)).collect();
    all.extend(rest);
    all
}

fn is_as_exported(row: &Row) -> bool {
    row.base.as_ref().is_some_and(|base| base.had(&row.translation))
}

fn says_something(row: &Row, source: &str) -> bool {
    let filler = row.translation.trim().is_empty() || row.translation.trim() == source.trim();
    !filler
        || row.on_purpose
        || is_as_exported(row)
        || row.state == Some(State::Approved) && !row.translation.is_empty()
}

struct Joiner<'a> {
    project: Snapshot<'a>,
    fragments: &'a Fragments<'a>,
    /// The row about each fragment.
    given: &'a [Option<&'a Row>],
    earlier: &'a Earlier,
}

impl Joiner<'_> {
    fn row(&self, whole: &Whole) -> Option<Row> {
        let (line, mine) = (&self.project.lines[whole.line], &self.project.work[whole.line]);
        let rows: Vec<&Row> = whole.parts.iter().filter_map(|&part| self.given[part]).collect();
        let named = Row { id: Some(line.id.clone()), source: None, ..(*rows.first()?).clone() };
        if matches!(whole.parts[..], [only] if self.fragments.lines[only].source == line.source) {
            return Some(Row { source: Some(line.source.clone()), ..named });
        }

        // A fragment that the file lacks stays as it is here.
        let present = mine.text.as_deref().and_then(|text| whole.split(text)).unwrap_or_default();
        let kept = |part: usize| present.iter().find(|(known, _)| *known == part).map(|(_, text)| *text);
        let source = |part: usize| self.fragments.lines[part].source.as_str();
        let said = |part: usize| self.given[part].filter(|row| says_something(row, source(part)));
        let text =
            |part: usize| self.given[part].map_or_else(|| kept(part), |_| Some(said(part)?.translation.as_str()));
        let worded = &whole.worded;
        let state = |part: &usize| match self.given[*part] {
            None => mine.state,
            Some(_) => said(*part).map_or(State::Untranslated, |row| row.state.unwrap_or_default().max(State::Draft)),
        };
        let translated = whole.parts.iter().any(|&part| said(part).is_some());

        let base = rows.iter().all(|row| row.base.is_some()).then(|| {
            let base = |part: usize| self.given[part]?.base.as_ref();
            let exported = |part: usize| match self.given[part] {
                None => kept(part),
                Some(row) if is_as_exported(row) => Some(row.translation.as_str()),
                // A text that this copy never had makes a base that it never had.
                Some(_) => Some(self.earlier.get(base(part)?.texts.first()?).map_or("\0", String::as_str)),
            };
            let had_text = whole.parts.iter().any(|&part| exported(part).is_some());
            let current =
                whole.parts.iter().all(|&part| base(part).is_none_or(|it| it.source == Print::of(source(part))));
            Base::of_texts(
                State::least(worded.iter().map(|&part| base(part).map_or(mine.state, |it| it.state))),
                Print::of(if current { &line.source } else { "\0" }),
                Vec::from_iter(had_text.then(|| Print::of(&whole.join(exported)))),
            )
        });
        Some(Row {
            source: Some(line.source.clone()),
            translation: if translated { with_lf(&whole.join(text)).into() } else { String::new() },
            state: rows.iter().any(|row| row.state.is_some()).then(|| State::least(worded.iter().map(state))),
            base,
            on_purpose: translated,
            bookmark: rows.iter().any(|row| row.bookmark),
            in_table: false,
            ..named
        })
    }
}
