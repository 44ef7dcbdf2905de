//! The older toolkit's statuses: states, bookmarks, notes and "marked translated".

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use sova_exchange::matching::locate;
use sova_exchange::{Given, Note, Place, Reason, Rejected, Row, parse_state, state_word};
use sova_model::{Bookmark, LineKind, Record, Snapshot, State, with_lf};

use super::codecs::json::{self, Json, Status, Statuses};
use super::{modified, scripts};
use crate::missing::messages;
use crate::missing::msg::{Item, Script};

type Marks = BTreeMap<String, Status>;

/// What a status file may call a line.
#[derive(Clone, Default)]
pub struct Keys {
    /// Sova's own addition, for a message whose status is not that of the strings that it shares with others.
    own: Option<String>,
    /// The toolkit keeps a status for each string. These are the names of each, the one to write first.
    parts: Vec<Vec<String>>,
}

impl Keys {
    pub fn of_message(asset: &str, script: &Script, item: Item) -> Self {
        let part = |string: usize| {
            let runs = script.runs.iter().enumerate().filter(|(_, run)| run.0 == string);
            let numbers = runs.filter_map(|(run, _)| Some(script.numbered(run)?.to_string()));
            numbers.chain([format!("{asset}::{string}")]).collect()
        };
        let own =
            if let Item::Message(at) = item { Some(format!("msg:{}", script.messages[at].msg_enum)) } else { None };
        Self { own, parts: script.worded(item).into_iter().map(part).collect() }
    }

    pub fn of_record(index: usize) -> Self {
        Self { own: None, parts: vec![vec![format!("idx:{index}")]] }
    }

    fn all(&self) -> impl Iterator<Item = &String> {
        self.own.iter().chain(self.parts.iter().flatten())
    }

    /// A message is as far on as the least of its strings.
    fn status(&self, marks: &Marks) -> Option<Status> {
        if let Some(own) = self.own.as_ref().and_then(|key| marks.get(key)) {
            return Some(own.clone());
        }
        let parts: Vec<Vec<&Status>> =
            self.parts.iter().map(|keys| keys.iter().filter_map(|key| marks.get(key)).collect()).collect();
        let state = |part: &Vec<&Status>| part.iter().filter_map(|it| parse_state(it.status.as_deref()?)).max();
        let marked = |part: &Vec<&Status>| part.iter().any(|it| it.marked_translated == Some(true));
        let notes: Vec<&str> = parts.iter().flatten().filter_map(|it| it.note.as_deref()).collect();
        parts.iter().any(|part| !part.is_empty()).then(|| Status {
            status: parts.iter().map(state).min().flatten().map(|state| state_word(state).to_owned()),
            bookmark: parts.iter().flatten().any(|it| it.bookmark == Some(true)).then_some(true),
            note: (!notes.is_empty()).then(|| notes.join("\n")),
            marked_translated: parts.iter().all(marked).then_some(true),
        })
    }
}

/// Rows, with what a status file may call each.
#[derive(Default)]
pub struct Keyed {
    pub rows: Vec<Row>,
    keys: Vec<Keys>,
}

impl Keyed {
    pub fn push(&mut self, row: Row, keys: Keys) {
        self.keys.resize(self.rows.len(), Keys::default());
        self.keys.push(keys);
        self.rows.push(row);
    }
}

/// Every line that a status file can name, by its position.
fn keys(project: Snapshot) -> Vec<(usize, Keys)> {
    let (stock, mut all) = (messages::scripts(project.facts), Vec::new());
    for (asset, positions) in scripts(project) {
        let Some(script) = stock.get(asset) else { continue };
        all.extend(positions.into_iter().zip(script.items().into_iter().map(|it| Keys::of_message(asset, script, it))));
    }
    let records = (0..project.lines.len()).filter(|&at| project.lines[at].kind == LineKind::Record);
    all.extend(records.enumerate().map(|(index, at)| (at, Keys::of_record(index))));
    all
}

/// The statuses of the lines that are `wanted`, by their keys.
pub fn written(project: Snapshot, wanted: impl Fn(usize) -> bool) -> Marks {
    let status = |(at, keys): (usize, Keys)| {
        let (line, work) = (&project.lines[at], &project.work[at]);
        let status = Status {
            status: (work.state != State::Untranslated).then(|| state_word(work.state).to_owned()),
            bookmark: project.records.value(&Bookmark::line_key(&line.id, "")).map(|_| true),
            note: None,
            marked_translated: (work.text.as_deref() == Some(&with_lf(&line.source))).then_some(true),
        };
        (if wanted(at) { status } else { Status::default() }, keys)
    };
    let (lines, mut marks): (Vec<_>, _) = (keys(project).into_iter().map(status).collect(), Marks::new());
    for (status, keys) in lines.iter().filter(|(status, _)| *status != Status::default()) {
        keys.parts.iter().for_each(|part| _ = marks.entry(part[0].clone()).or_insert_with(|| status.clone()));
    }
    for (status, keys) in lines {
        if keys.status(&marks).unwrap_or_default() != status {
            marks.extend(keys.own.map(|key| (key, status)));
        }
    }
    marks
}

/// With no texts beside them, statuses are about the texts that the project has.
pub fn add_lone_statuses(given: &mut Given, project: Snapshot, statuses: Statuses) {
    let mut keyed = Keyed::default();
    for (at, keys) in keys(project).into_iter().filter(|(_, keys)| keys.status(&statuses.rows).is_some()) {
        let line = &project.lines[at];
        let translation = project.work[at].text.clone().unwrap_or_else(|| line.source.clone());
        keyed.push(Row { id: Some(line.id.clone()), translation, ..Row::default() }, keys);
    }
    let time = modified(Path::new(&given.file));
    add_marked(given, project, keyed, &statuses.rows, time)
}

/// Adds rows, with the statuses in the file at `path` if there is one.
pub fn add_keyed(given: &mut Given, project: Snapshot, keyed: Keyed, path: &Path) {
    let read = |given: &mut Given| given.add_part(path, |_, input| Ok(json::read(&input)?));
    match path.is_file().then(|| read(given)).flatten() {
        Some(Json::Statuses(statuses)) => add_marked(given, project, keyed, &statuses.rows, modified(path)),
        _ => given.rows.extend(keyed.rows),
    }
}

fn add_marked(given: &mut Given, project: Snapshot, mut keyed: Keyed, marks: &Marks, time: i64) {
    let named = |keyed: &Keyed| -> HashSet<String> { keyed.keys.iter().flat_map(Keys::all).cloned().collect() };
    // A line whose asset has no dump is as the game has it.
    let dumped = named(&keyed);
    for (at, keys) in keys(project) {
        if keys.status(marks).is_some() && !keys.all().any(|key| dumped.contains(key)) {
            let line = &project.lines[at];
            keyed.push(Row { id: Some(line.id.clone()), translation: line.source.clone(), ..Row::default() }, keys);
        }
    }
    let known = named(&keyed);
    for (key, status) in marks.iter().filter(|(key, _)| !known.contains(*key)) {
        let (id, text) = (Some(key.clone()), status.note.clone().unwrap_or_default());
        given.rejected.push(Rejected { place: Place::default(), id, text, reason: Reason::NoSuchLine });
    }
    let found = locate(project, &keyed.rows);
    for ((row, keys), found) in keyed.rows.iter_mut().zip(&keyed.keys).zip(found) {
        let (Some(status), position) = (keys.status(marks), found.ok()) else { continue };
        row.state = status.status.as_deref().and_then(parse_state);
        row.bookmark = status.bookmark.unwrap_or_default();
        row.on_purpose |= status.marked_translated.unwrap_or_default();
        // A line that was never translated may still have been given a status.
        if !row.on_purpose && position.is_some_and(|at| with_lf(&project.lines[at].source) == with_lf(&row.translation))
        {
            row.state = None;
        }
        let note = position.zip(status.note.filter(|note| !note.trim().is_empty()));
        given.notes.extend(note.map(|(line, text)| Note { line, text, time }));
    }
    given.rows.extend(keyed.rows)
}
