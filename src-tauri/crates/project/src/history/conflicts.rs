//! Records on which two people decided differently without seeing each other's decision, and settling them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::{Result, State, Value, Work};
use specta::Type;

use super::{Id, Revision, Shown, Slot, Subject, timestamp};
use crate::change::Edit;
use crate::{Change, ChangeKind, Project, ProjectError};

#[derive(Clone, Debug, Serialize, Type)]
pub struct Conflict {
    #[serde(flatten)]
    pub subject: Subject,
    /// Two or more. The first is the one that this copy shows and packs meanwhile.
    pub sides: Vec<ConflictSide>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct ConflictSide {
    pub id: String,
    /// `None` for a removal.
    pub value: Option<Shown>,
    pub author: String,
    /// RFC 3339.
    pub time: String,
    /// The file that `author` imported it from.
    pub file: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Type)]
pub struct Settlement {
    /// The ids of the sides that whoever settles it has seen. One that has arrived since stays in conflict.
    pub sides: Vec<String>,
    pub choice: Choice,
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename = "ConflictChoice", rename_all = "camelCase")]
pub enum Choice {
    /// The side with this id.
    Side(String),
    /// A third translation, as a draft.
    Text(String),
}

impl ConflictSide {
    pub(crate) fn of(Revision { id, key, by, via, .. }: &Revision, value: Option<&Value>) -> Self {
        let (author, time, file) = (by.author.to_string(), timestamp(by.time), via.as_deref().map(Into::into));
        Self { id: id.to_string(), value: Shown::of(&key.kind, value), author, time, file }
    }
}

impl Conflict {
    pub fn settled(&self, choice: Choice) -> Settlement {
        Settlement { sides: self.sides.iter().map(|side| side.id.clone()).collect(), choice }
    }
}

/// Lines first, in their order.
pub fn conflicts(project: &Project) -> impl Iterator<Item = Conflict> {
    project.content.conflicts.iter().map(|slot| conflict(project, slot))
}

pub fn conflict_count(project: &Project) -> u32 {
    project.content.conflicts.len() as u32
}

/// The conflict over a line's translation, if there is one.
pub fn conflict_at(project: &Project, position: usize) -> Option<Conflict> {
    is_in_conflict(project, position).then(|| conflict(project, &Slot::Work(position)))
}

pub fn is_in_conflict(project: &Project, position: usize) -> bool {
    project.content.conflicts.contains(&Slot::Work(position))
}

fn conflict(project: &Project, slot: &Slot) -> Conflict {
    let (key, mut values, mut sides) = (project.content.key(slot), Vec::new(), Vec::new());
    for head in project.content.heads_of(slot).filter(|head| !head.revision.is_machines()) {
        let value = project.content.view().value(&head.revision);
        if !values.contains(&value) {
            sides.push(ConflictSide::of(&head.revision, value.as_ref()));
            values.push(value);
        }
    }
    Conflict { subject: Subject::of(project, &key, values.iter().flatten().next()), sides }
}

/// As one step of undo.
pub fn settle(project: &mut Project, settlements: &[Settlement]) -> Result<Option<Change>> {
    project.change(ChangeKind::Settle, |draft| {
        for settlement in settlements {
            draft.edits.extend(edit_of(draft.project, settlement)?);
        }
        Ok(())
    })
}

/// `None` if someone has settled it already.
fn edit_of(project: &Project, Settlement { sides, choice }: &Settlement) -> Result<Option<(Slot, Edit)>> {
    let view = project.content.view();
    let head = |id: &String| Some(project.content.heads.0.get(&id.parse::<Id>().ok()?)?.revision.clone());
    let seen: Vec<Arc<Revision>> = sides.iter().filter_map(head).collect();
    let Some(slot) = seen.first().and_then(|it| view.slot(it)) else { return Ok(None) };
    let value = match (choice, &slot) {
        _ if seen.len() < sides.len() || seen.iter().any(|it| view.slot(it).as_ref() != Some(&slot)) => None,
        (Choice::Side(id), _) => head(id).filter(|_| sides.contains(id)).map(|side| view.value(&side)),
        (Choice::Text(text), Slot::Work(_)) => {
            let text = Some(sova_model::with_lf(text).into()).filter(|text: &String| !text.is_empty());
            Some(text.map(|text| Value::of(&Work { text: Some(text), state: State::Draft, outdated: None })))
        }
        (Choice::Text(_), Slot::Other(_)) => None,
    };
    let edit = Edit {
        value: value.ok_or(ProjectError::ConflictChanged)?,
        seen: Some(project.heads_like(&slot, &seen)),
        like: None,
    };
    Ok(Some((slot, edit)))
}
