//! Comments on lines, and sending a line back with one.

use serde::{Deserialize, Serialize};
use sova_model::{Key, Record, Result, State, with_lf};
use specta::Type;

use crate::history::timestamp;
use crate::{Change, ChangeKind, Draft, Project};

/// The author and the time are part of the record, so that they survive an import or a merge by someone else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    pub text: String,
    /// Empty when the comment came from a file that names nobody.
    pub author: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub resolved: bool,
}

impl Record for Comment {
    const KIND: &'static str = "comment";
}

impl Comment {
    /// A comment is keyed by who said what, so importing the same note twice adds it once.
    pub fn own_key(&self, line: &str) -> Key {
        let said = format!("{}\n{}", self.author, self.text);
        Self::line_key(line, &format!("{:016x}", xxhash_rust::xxh3::xxh3_64(said.as_bytes())))
    }
}

/// A comment as the window shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Remark {
    /// Names it among the line's comments.
    pub id: String,
    pub text: String,
    pub author: String,
    /// RFC 3339.
    pub time: String,
    pub resolved: bool,
}

fn add(draft: &mut Draft, line: &str, text: &str) -> Result<()> {
    draft.project.position(line)?;
    let (author, time) = (draft.project.machine.author(), jiff::Timestamp::now().as_millisecond());
    let comment = Comment { text: with_lf(text.trim()).into(), author, time, resolved: false };
    if !comment.text.is_empty() {
        // Saying the same again is a comment of its own, and the earlier one keeps its time and stays resolved.
        let mut key = comment.own_key(line);
        while draft.project.records().value(&key).is_some() {
            key.name = format!("{}-{time}", key.name);
        }
        draft.set(key, &comment);
    }
    Ok(())
}

/// Oldest first.
pub fn of_line(project: &Project, line: &str) -> Vec<Remark> {
    let mut comments: Vec<_> = project.records().of_line::<Comment>(line).collect();
    comments.sort_by_key(|(_, comment)| comment.time);
    let remark = |(key, Comment { text, author, time, resolved }): (&Key, Comment)| Remark {
        id: key.name.clone(),
        text,
        author,
        time: timestamp(time),
        resolved,
    };
    comments.into_iter().map(remark).collect()
}

pub fn add_comment(project: &mut Project, line: &str, text: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Comment, |draft| add(draft, line, text))
}

pub fn resolve_comment(project: &mut Project, line: &str, id: &str, resolved: bool) -> Result<Option<Change>> {
    project.change(ChangeKind::Comment, |draft| {
        let key = Comment::line_key(line, id);
        if let Some(comment) = draft.project.records().get::<Comment>(&key) {
            draft.set(key, &Comment { resolved, ..comment });
        }
        Ok(())
    })
}

pub fn remove_comment(project: &mut Project, line: &str, id: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Comment, |draft| {
        draft.put(Comment::line_key(line, id), None);
        Ok(())
    })
}

/// Returns a line to its translator as a draft, with the reason, in one step of undo.
pub fn send_back(project: &mut Project, line: &str, comment: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::State, |draft| {
        draft.edit(draft.project.position(line)?, |work| work.revise(|work| work.set_state(State::Draft)));
        add(draft, line, comment)
    })
}

/// The position of each line that has an unresolved comment, once.
pub fn commented(project: &Project) -> Vec<usize> {
    let open = project.records().all::<Comment>().filter(|(_, comment, _)| !comment.resolved);
    let mut positions: Vec<_> = open.filter_map(|(key, ..)| project.find_position(&key.line)).collect();
    positions.dedup();
    positions
}

/// Silences one check on one line, until the line's text changes. Its name is the check's.
#[derive(Serialize, Deserialize)]
pub struct Dismissal {
    pub text: String,
}

impl Record for Dismissal {
    const KIND: &'static str = "dismissal";
}
