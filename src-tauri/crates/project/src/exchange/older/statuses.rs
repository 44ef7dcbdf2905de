//! The older toolkit's statuses: states, bookmarks, notes and "marked translated".

use std::collections::HashMap;
use std::path::Path;

use sova_games::{Line, LineKind, Value, with_lf};

use super::{modified, scripts};
use crate::comments::Comment;
use crate::exchange::codecs::json::{self, Json, Status, Statuses};
use crate::exchange::matching::locate;
use crate::exchange::plan::Plan;
use crate::exchange::row::{Place, Reason, Row, parse_state, state_word};
use crate::{Project, Result, Work};

/// Rows, with the keys that a status file may call them by.
#[derive(Default)]
pub struct Keyed {
    pub rows: Vec<Row>,
    keys: HashMap<String, usize>,
}

impl Keyed {
    pub fn push(&mut self, row: Row, keys: impl IntoIterator<Item = String>) {
        self.keys.extend(keys.into_iter().map(|key| (key, self.rows.len())));
        self.rows.push(row);
    }
}

/// The keys of a message. The first is the one to write.
pub fn message_keys(asset: &str, index: usize, enums: &[u32]) -> Vec<String> {
    enums.iter().map(u32::to_string).chain([format!("{asset}::{index}")]).collect()
}

pub fn record_key(index: usize) -> String {
    format!("idx:{index}")
}

/// Every line that a status file can name, by its position, with its keys.
pub fn keys(project: &Project) -> Vec<(usize, Vec<String>)> {
    let messages = scripts(project).into_iter().flat_map(|(asset, positions)| {
        positions
            .into_iter()
            .enumerate()
            .map(move |(index, at)| (at, message_keys(asset, index, &project.lines()[at].enums)))
    });
    let records = (0..project.lines().len()).filter(|&at| project.lines()[at].kind == LineKind::Record);
    messages.chain(records.enumerate().map(|(index, at)| (at, vec![record_key(index)]))).collect()
}

pub fn status_of(line: &Line, work: &Work) -> Option<Status> {
    let status = Status {
        status: work.text.as_ref().map(|_| state_word(work.state).to_owned()),
        bookmark: work.bookmark.then_some(true),
        note: None,
        marked_translated: (work.text.as_deref() == Some(&with_lf(&line.source))).then_some(true),
    };
    Some(status).filter(|status| *status != Status::default())
}

impl Plan {
    /// With no texts beside them, statuses are about the texts that the project has.
    pub(super) fn add_lone_statuses(&mut self, project: &Project, statuses: Statuses) -> Result<()> {
        let mut keyed = Keyed::default();
        for (at, keys) in
            keys(project).into_iter().filter(|(_, keys)| keys.iter().any(|key| statuses.rows.contains_key(key)))
        {
            let line = &project.lines()[at];
            let translation = project.work()[at].text.clone().unwrap_or_else(|| line.source.clone());
            keyed.push(Row { id: Some(line.id.clone()), translation, ..Row::default() }, keys);
        }
        let time = modified(Path::new(&self.file));
        self.add_marked(project, keyed, statuses, time)
    }

    /// Adds rows, with the statuses in the file at `path` if there is one.
    pub(super) fn add_keyed(&mut self, project: &Project, keyed: Keyed, path: &Path) -> Result<()> {
        let read = |plan: &mut Self| plan.add_part(path, |_, input| Ok(json::read(&input)?));
        match path.is_file().then(|| read(self)).flatten() {
            Some(Json::Statuses(statuses)) => self.add_marked(project, keyed, statuses, modified(path)),
            _ => self.add_rows(project, &keyed.rows),
        }
    }

    fn add_marked(&mut self, project: &Project, mut keyed: Keyed, statuses: Statuses, time: i64) -> Result<()> {
        let found = locate(project, &keyed.rows);
        let mut unclaimed = keys(project)
            .into_iter()
            .flat_map(|(at, keys)| keys.into_iter().map(move |key| (key, at)))
            .collect::<HashMap<_, _>>();
        for (key, status) in statuses.rows {
            let (index, position) = match (keyed.keys.get(&key), unclaimed.remove(&key)) {
                (Some(&index), _) => (index, found.get(index).and_then(|found| found.clone().ok())),
                // Its asset has no dump, so the line is as the game has it.
                (None, Some(at)) => {
                    let line = &project.lines()[at];
                    keyed.rows.push(Row {
                        id: Some(line.id.clone()),
                        translation: line.source.clone(),
                        ..Row::default()
                    });
                    (keyed.rows.len() - 1, Some(at))
                }
                (None, None) => {
                    self.reject(Place::default(), Some(key), status.note.unwrap_or_default(), Reason::NoSuchLine);
                    continue;
                }
            };
            let row = &mut keyed.rows[index];
            row.state = row.state.max(status.status.as_deref().and_then(parse_state));
            row.bookmark |= status.bookmark.unwrap_or_default();
            row.on_purpose |= status.marked_translated.unwrap_or_default();
            // A line that was never translated may still have been given a status.
            if !row.on_purpose
                && position.is_some_and(|at| with_lf(&project.lines()[at].source) == with_lf(&row.translation))
            {
                row.state = None;
            }
            if let Some((at, note)) = position.zip(status.note.filter(|note| !note.trim().is_empty())) {
                let comment =
                    Comment { text: with_lf(note.trim()).into_owned(), author: String::new(), time, resolved: false };
                let key = comment.own_key(&project.lines()[at].id);
                let value = project.value(&key).unwrap_or_else(|| Value::of(&comment));
                self.offer(project, key, value);
            }
        }
        self.add_rows(project, &keyed.rows)
    }
}
