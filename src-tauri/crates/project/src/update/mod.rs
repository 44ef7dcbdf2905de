//! Following a new build of the game, a move from the demo to retail, or the same game in another folder.

pub(crate) mod matching;

use std::collections::HashMap;

use matching::{Mark, Matching};
use serde::Serialize;
use sova_games::{Install, Key, Line, LineKind, Record, Task, Value, with_lf};
use specta::Type;

use crate::installer::{Installer, Survey};
use crate::origin::Reading;
use crate::store::revisions::{self, Stamp};
use crate::store::{catalog, changes};
use crate::{ChangeKind, Project, Remembered, Result, Standing, State, Work};

/// What an update does to the project.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Updated {
    /// False when the game is the build that the project already follows.
    pub new_build: bool,
    /// Translations whose source is the same, and how many of those have a new id.
    pub kept: u32,
    pub moved: u32,
    /// The translated lines whose source changed. They go back to draft, and ship their source until confirmed.
    pub changed: Vec<String>,
    /// Lines to translate that the old build did not have.
    pub added: u32,
    /// Translations whose line is gone. They are kept in the translation memory.
    pub vanished: u32,
}

struct Plan {
    summary: Updated,
    /// Each old id that changes, with the new id or `None` if the line is gone.
    renames: Vec<(String, Option<String>)>,
    /// Under the new ids.
    records: Vec<(Key, Option<Value>)>,
}

impl Project {
    /// What [`Self::update`] would do. Nothing is changed.
    pub fn preview_update(&self, install: &Install, task: &Task) -> Result<Updated> {
        Ok(self.plan_update(&self.read_again(&Survey::of(install)?, task)?).summary)
    }

    /// Makes the game in `install` this project's stock. A backup of the project is taken first.
    pub fn update(&mut self, install: &Install, task: &Task) -> Result<Updated> {
        let mut installer = Installer::open(install, task)?;
        self.refresh()?;
        let reading = self.read_again(installer.survey(), task)?;
        installer.adopt_all(reading.origin.files.keys())?;
        self.machine.remember(self.folder(), self.id(), Some(install.root.clone()))?;
        if !self.is_new_build(&reading) {
            return Ok(Updated::default());
        }

        self.back_up()?;
        let summary = self.transaction(|project| {
            let (plan, time) = (project.plan_update(&reading), jiff::Timestamp::now().as_millisecond());
            project.store.sql(|db| {
                let change = changes::add(db, ChangeKind::Update, time)?;
                catalog::replace(db, &reading.catalog.lines, &reading.catalog.facts)?;
                catalog::set_meta(db, "origin", &reading.origin)?;
                revisions::rename_lines(db, &plan.renames)?;
                let stamp = Stamp { change: Some(change), author: "", time };
                revisions::add(db, &stamp, plan.records.iter().map(|(key, value)| (key, value.as_ref(), None)))
            })?;
            Ok(plan.summary)
        })?;
        self.reload()?;
        self.note_write();
        Ok(summary)
    }

    fn plan_update(&self, reading: &Reading) -> Plan {
        let (old, new) = (self.lines(), &reading.catalog.lines);
        let (old_marks, new_marks) = (Mark::all(old), Mark::all(new));
        let mut matching = Matching::by_source(&old_marks, &new_marks, false);
        matching.add_reworded(|from, to| rapidfuzz::fuzz::ratio(old[from].source.chars(), new[to].source.chars()));

        let summary = Updated { new_build: self.is_new_build(reading), ..Updated::default() };
        let mut plan = Plan { summary, renames: Vec::new(), records: Vec::new() };
        let counted = |at: &usize| new[*at].counted;
        let found = matching.target.iter().flatten().copied().filter(counted).count();
        plan.summary.added = ((0..new.len()).filter(counted).count() - found) as u32;
        let (old_sizes, new_sizes) = (list_sizes(old), list_sizes(new));
        for ((line, work), target) in self.rows().zip(&matching.target) {
            let now = target.map(|at| &new[at]);
            if now.is_none_or(|now| now.id != line.id) {
                plan.renames.push((line.id.clone(), now.map(|now| now.id.clone())));
            }
            let Some(text) = &work.text else { continue };
            let Some(now) = now else {
                let source = work.outdated.clone().unwrap_or_else(|| line.source.clone());
                let memory = Remembered { source, text: text.clone() };
                plan.records.push((memory.own_key(), Some(Value::of(&memory))));
                plan.summary.vanished += 1;
                continue;
            };
            let in_place = old_sizes.get(list_of(line)) == new_sizes.get(list_of(line));
            let followed = follow(work, line, now, in_place, self.standing() != Standing::Stock);
            if followed.outdated.is_some() && line.source != now.source {
                plan.summary.changed.push(now.id.clone());
            } else if followed.text.is_some() {
                plan.summary.kept += 1;
                plan.summary.moved += u32::from(now.id != line.id);
            }
            if followed != *work {
                plan.records.push((Work::line_key(&now.id, ""), followed.value()));
            }
        }
        plan
    }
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

/// A translated line's work once its source has gone from `old` to `new`. `salvaged` when the project's text
/// came from a game that seemed patched.
fn follow(work: &Work, old: &Line, new: &Line, in_place: bool, salvaged: bool) -> Work {
    let mut work = work.clone();
    if salvaged
        && old.source != new.source
        && work.text.as_deref() == Some(&with_lf(&new.source))
        && work.state == State::Draft
    {
        // The other tool had left this line in English.
        work.set_text(None);
    } else if work.outdated.as_ref() == Some(&new.source) {
        work.outdated = None;
    } else if with_lf(&old.source) != with_lf(&new.source) && !(old.source_pending() && in_place) {
        work.outdated.get_or_insert_with(|| old.source.clone());
        work.state = State::Draft;
    }
    work
}
