//! Who does what: files and lines that are assigned to people, and each person's own lists.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::{Record, Result, Value};
use sova_project::{Change, ChangeKind, Project, ProjectError};
use specta::Type;

use crate::figures::Tally;

/// Named after a file, or belonging to a line. A line's own comes before its file's, and "" is nobody.
#[derive(Serialize, Deserialize)]
struct Assignee {
    person: String,
}

impl Record for Assignee {
    const KIND: &'static str = "assignee";
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Share {
    /// With whatever lines later builds of the game give them.
    Files(Vec<String>),
    Lines(Vec<String>),
}

impl Share {
    /// Ascending.
    pub(crate) fn positions(&self, project: &Project) -> Result<Vec<usize>> {
        let mut positions = Vec::new();
        match self {
            Self::Files(files) => {
                for file in files {
                    let before = positions.len();
                    positions.extend((0..project.lines().len()).filter(|&at| project.lines()[at].file == *file));
                    positions.get(before).ok_or_else(|| ProjectError::NoSuchFile { file: file.clone() })?;
                }
            }
            Self::Lines(lines) => positions = lines.iter().map(|it| project.position(it)).collect::<Result<_>>()?,
        }
        positions.sort_unstable();
        Ok(positions)
    }
}

/// One person's share of the work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Assignment {
    pub person: String,
    pub lines: Tally,
    /// The files that those lines are in.
    pub files: Vec<String>,
}

/// The lists of whoever works on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Personal {
    /// Assigned to them.
    Mine,
    /// Theirs, by their writing or by assignment, and sent back to draft by someone else.
    Returned,
    /// Written by them, and rewritten by someone else.
    Changed,
}

struct Assignees(Vec<Option<Arc<str>>>);

/// People type their names differently on different days.
pub(crate) fn same_person(one: &str, other: &str) -> bool {
    one == other || one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// Assigns to a person, or to nobody if `person` is blank.
pub fn assign(project: &mut Project, share: &Share, person: &str) -> Result<Option<Change>> {
    let known = people(project).into_iter().find(|known| same_person(known, person));
    let person = known.unwrap_or_else(|| person.trim().to_owned());
    let value = Value::of(&Assignee { person: person.clone() });
    project.change(ChangeKind::Assign, |draft| {
        let project = draft.project;
        match share {
            Share::Files(files) => {
                for file in files {
                    draft.put(Assignee::key(file), Some(value.clone()).filter(|_| !person.is_empty()));
                }
                for at in share.positions(project)? {
                    draft.put(Assignee::line_key(&project.lines()[at].id, ""), None);
                }
            }
            Share::Lines(lines) => {
                for line in lines {
                    let file = Assignee::key(&project.lines()[project.position(line)?].file);
                    let follows_file =
                        project.records().get::<Assignee>(&file).map_or(String::new(), |it| it.person) == person;
                    draft.put(Assignee::line_key(line, ""), Some(value.clone()).filter(|_| !follows_file));
                }
            }
        }
        Ok(())
    })
}

fn assignees(project: &Project) -> Arc<Assignees> {
    project.cached(project.edition([Assignee::KIND]), || {
        let (mut of_files, mut of_lines) = (HashMap::new(), HashMap::new());
        for (key, Assignee { person }, _) in project.records().all::<Assignee>() {
            let (map, name) = if key.line.is_empty() { (&mut of_files, &key.name) } else { (&mut of_lines, &key.line) };
            map.insert(name, Arc::<str>::from(person));
        }
        let of = |line: &sova_model::Line| {
            of_lines.get(&line.id).or(of_files.get(&line.file)).filter(|it| !it.is_empty()).cloned()
        };
        Assignees(if of_files.len() + of_lines.len() == 0 {
            Vec::new()
        } else {
            project.lines().iter().map(of).collect()
        })
    })
}

pub fn assignee(project: &Project, position: usize) -> Option<Arc<str>> {
    assignees(project).0.get(position)?.clone()
}

/// Everyone who has an assignment or whose work stands, and whoever works on this machine.
pub fn people(project: &Project) -> Vec<String> {
    let mut authors = BTreeSet::new();
    for revision in project.heads() {
        let writer = revision.credit.as_ref().and_then(|_| revision.credit().written);
        authors.extend(writer.map(|it| it.author).into_iter().chain([revision.by.author.clone()]));
    }
    let assigned = project.records().all::<Assignee>().map(|(_, it, _)| it.person);
    let all = assigned.chain(authors.iter().map(|it| it.to_string())).chain([project.machine().author()]);
    // Of one person's spellings, that of their assignments comes first, so that they keep one row of figures.
    let mut people = BTreeMap::new();
    for person in all.filter(|person| !person.is_empty()) {
        people.entry(person.trim().to_lowercase()).or_insert(person);
    }
    people.into_values().collect()
}

pub fn assignments(project: &Project) -> Vec<Assignment> {
    let (assignees, mut all) = (assignees(project), BTreeMap::new());
    for ((line, work), person) in project.rows().zip(&assignees.0).filter(|((line, _), _)| line.counted) {
        let Some(person) = person else { continue };
        let blank = || Assignment { person: person.to_string(), lines: Tally::default(), files: Vec::new() };
        let assignment = all.entry(person).or_insert_with(blank);
        assignment.lines.shift(work.state, 1);
        if assignment.files.last() != Some(&line.file) {
            assignment.files.push(line.file.clone());
        }
    }
    all.into_values().collect()
}

/// Which lines are assigned to a person.
pub(crate) fn assigned_to(project: &Project, person: &str) -> Vec<bool> {
    let assignees = assignees(project);
    let is_theirs = |at| assignees.0.get(at).and_then(Option::as_deref).is_some_and(|it| same_person(it, person));
    (0..project.lines().len()).into_par_iter().map(is_theirs).collect()
}

/// Which lines are on one of the user's own lists.
pub(crate) fn personal(project: &Project, list: Personal) -> Vec<bool> {
    let me = project.machine().author();
    let is_me = |author: &Arc<str>| same_person(author, &me);
    let is_listed = |(at, assigned): (usize, bool)| {
        let shown = project.shown(at);
        let Some(revision) = shown.filter(|_| list != Personal::Mine) else {
            return list == Personal::Mine && assigned;
        };
        let credit = revision.credit();
        let (writes, wrote) = (credit.written.is_some_and(|it| is_me(&it.author)), credit.earlier.iter().any(is_me));
        match list {
            Personal::Returned => credit.returned && !is_me(&revision.by.author) && (assigned || writes || wrote),
            _ => wrote && !writes,
        }
    };
    assigned_to(project, &me).into_par_iter().enumerate().map(is_listed).collect()
}
