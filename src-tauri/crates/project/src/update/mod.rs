//! Following a new build of the game, a move from the demo to retail, or the same game in another folder.

pub(crate) mod matching;

use std::path::PathBuf;

use hashbrown::{HashMap, HashSet};
use serde::Serialize;
use sova_games::Install;
use sova_model::{Line, Result, Task, Value};
use specta::Type;

use crate::baseline::Baseline;
use crate::change::{Edit, Edits};
use crate::history::{Id, Slot};
use crate::installer::{Installer, Survey};
use crate::origin::Reading;
use crate::store::blobs::{self, Blobs};
use crate::store::{catalog, changes};
use crate::{ChangeKind, Project, Remembered, Standing, machine};

/// What an update does to the project.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Updated {
    /// False when the game is the build that the project already follows.
    pub new_build: bool,
    /// Whether it joins the fragments that Sova 0.1.0 read into whole messages.
    pub joined: bool,
    /// Translations whose source is the same, and how many of those have a new id.
    pub kept: u32,
    pub moved: u32,
    /// The translated lines whose source changed. They go back to draft, and ship their source until confirmed.
    pub changed: Vec<String>,
    /// Lines to translate that the old build did not have.
    pub added: u32,
    /// Translations whose line is gone. They wait for it to return, and are suggested meanwhile.
    pub vanished: u32,
    /// Translations that had been waiting for their line.
    pub returned: u32,
    /// Whether so much is changed or gone that this may be the wrong game folder.
    pub sets_much_aside: bool,
}

/// A translation as it was before an update.
struct Before {
    line: String,
    source: String,
    memory: Remembered,
}

/// An update that the caller does not agree to fails its transaction.
fn agreed(updated: Updated, agrees: impl FnOnce(&Updated) -> bool) -> Result<Updated> {
    if agrees(&updated) { Ok(updated) } else { Err(sova_model::FileError::Cancelled.into()) }
}

/// Runs an update and declines it, to see what it would do.
fn declined(update: impl FnOnce(&mut dyn FnMut(&Updated) -> bool) -> Result<Updated>) -> Result<Updated> {
    let mut preview = Updated::default();
    let outcome = update(&mut |updated| {
        preview = updated.clone();
        false
    });
    match outcome {
        Err(error) if !error.is_cancelled() => Err(error),
        _ => Ok(preview),
    }
}

impl Project {
    /// What [`Self::update`] would do. Nothing is changed.
    pub fn preview_update(&mut self, install: &Install, task: &Task) -> Result<Updated> {
        self.refresh()?;
        let reading = self.read_again(&Survey::of(install)?, task)?;
        declined(|agrees| self.follow_reading(reading, agrees))
    }

    /// Makes the game in `install` this project's stock, as one step of undo.
    pub fn update(&mut self, install: &Install, task: &Task) -> Result<Updated> {
        self.update_if(install, task, |_| true)
    }

    /// As [`Self::update`], if the caller `agrees` to what it would do.
    pub fn update_if(
        &mut self,
        install: &Install,
        task: &Task,
        agrees: impl FnOnce(&Updated) -> bool,
    ) -> Result<Updated> {
        let mut installer = Installer::open(install, task)?;
        self.refresh()?;
        let reading = self.read_again(installer.survey(), task)?;
        let files: Vec<String> = reading.origin.files.keys().cloned().collect();
        self.note_game_folder();
        let updated = self.follow_reading(reading, agrees)?;
        installer.adopt_all(files.iter())?;
        self.machine.remember(self.folder(), self.id(), Some(install.root.clone()))?;
        Ok(updated)
    }

    /// Whether the build that a teammate last moved to is not this copy's.
    pub fn is_offered_a_build(&self) -> bool {
        self.offered().is_ok_and(|baseline| baseline.is_some())
    }

    /// Follows that build, which needs no game.
    pub fn update_from_team(&mut self) -> Result<Updated> {
        self.update_from_team_if(|_| true)
    }

    /// What [`Self::update_from_team`] would do. Nothing is changed.
    pub fn preview_update_from_team(&mut self) -> Result<Updated> {
        declined(|agrees| self.update_from_team_if(agrees))
    }

    pub fn update_from_team_if(&mut self, agrees: impl FnOnce(&Updated) -> bool) -> Result<Updated> {
        self.transaction(|project| match project.offered()? {
            Some(baseline) => agreed(project.follow(baseline, &Blobs::new())?, agrees),
            None => Ok(Updated::default()),
        })
    }

    pub(crate) fn offered(&self) -> Result<Option<Baseline>> {
        let offered = self.last_move()?.map(|(_, baseline)| baseline);
        Ok(offered.filter(|it| it.origin.standing == Standing::Stock && it.origin.files != self.origin().files))
    }

    /// With the number of the parcel that told of it.
    fn last_move(&self) -> Result<Option<(u64, Baseline)>> {
        self.store.sql(|db| catalog::meta_or_default(db, "offered"))
    }

    /// Notes that the sender of a parcel went over to a build, unless a later parcel has told of another.
    pub(crate) fn note_move(&self, parcel: u64, baseline: &Baseline) -> Result<()> {
        if self.last_move()?.is_some_and(|(later, _)| later > parcel) {
            return Ok(());
        }
        self.store.sql(|db| catalog::set_meta(db, "offered", &(parcel, baseline)))
    }

    fn follow_reading(&mut self, reading: Reading, agrees: impl FnOnce(&Updated) -> bool) -> Result<Updated> {
        if !self.is_new_build(&reading) {
            return Ok(Updated::default());
        }
        let (baseline, _, stock) = Baseline::of(reading.origin, &reading.catalog, false);
        self.transaction(|project| agreed(project.follow(baseline, &stock)?, agrees))
    }

    /// Inside a transaction.
    pub(crate) fn follow(&mut self, baseline: Baseline, stock: &Blobs) -> Result<Updated> {
        let (left, mut before) = (self.content.baseline.clone(), self.translations());
        let known: Vec<_> =
            (0..self.lines().len()).map(|at| (self.content.catalog_of(at), self.lines()[at].id.clone())).collect();
        self.store.sql(|db| blobs::add(db, stock.values()))?;
        self.move_to(baseline)?;

        let mut updated = Updated { new_build: true, joined: left.fragments, ..Updated::default() };
        let (view, total) = (self.content.view(), before.len());
        for (at, (line, work)) in self.rows().enumerate().filter(|(_, (_, work))| work.text.is_some()) {
            let heads: Vec<_> =
                self.content.heads_of(&Slot::Work(at)).filter_map(|it| before.remove(&it.revision.id)).collect();
            match heads.first() {
                Some(old) if work.outdated.is_some() && old.source != line.source => {
                    updated.changed.push(line.id.clone())
                }
                Some(old) => {
                    (updated.kept, updated.moved) = (updated.kept + 1, updated.moved + u32::from(old.line != line.id))
                }
                None if !left.fragments => updated.returned += 1,
                None if work.outdated.is_some() => updated.changed.push(line.id.clone()),
                None => updated.kept += 1,
            }
        }
        before.retain(|id, _| self.content.heads.0.get(id).is_some_and(|head| view.slot(&head.revision).is_none()));
        let found: HashSet<&str> =
            known.iter().filter_map(|(catalog, id)| Some(view.placement(*catalog)?.find(id)?.0)).collect();
        let is_new = |line: &&Line| line.counted && !found.contains(line.id.as_str()) && !left.fragments;
        (updated.added, updated.vanished) = (self.lines().iter().filter(is_new).count() as u32, before.len() as u32);
        drop(found);
        let aside = before.len() + updated.changed.len();
        updated.sets_much_aside = aside >= 10 && aside * 5 >= total;

        let remembered = |it: Before| {
            (Slot::Other(it.memory.own_key()), Edit { value: Some(Value::of(&it.memory)), ..Edit::default() })
        };
        let mut edits: Edits = before.into_values().map(remembered).collect();
        self.drop_idle(&mut edits);
        // Fragments are joined for good, and no earlier step of undo is about a message.
        let change = self.store.sql(|db| match left.fragments {
            true => changes::forget(db).map(|()| None),
            false => changes::add(db, ChangeKind::Update, Some(&left)).map(Some),
        })?;
        self.record(change, edits).map(|_| updated)
    }

    /// By the revision that each shows.
    fn translations(&self) -> HashMap<Id, Before> {
        let before = |(at, (line, work)): (usize, (&Line, &crate::Work))| {
            let memory =
                Remembered { source: work.outdated.as_ref().unwrap_or(&line.source).clone(), text: work.text.clone()? };
            let before = Before { line: line.id.clone(), source: line.source.clone(), memory };
            Some((self.content.shown(&Slot::Work(at))?.revision.id, before))
        };
        self.rows().enumerate().filter_map(before).collect()
    }

    /// Runs a transaction that may go back to an earlier build, and then goes back to that build's game folder too.
    pub(crate) fn keeping_to_the_game<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (before, game) = (self.game_note(), self.machine.game_of(self.folder(), self.id()));
        let done = self.transaction(work)?;
        if self.game_note() != before {
            let _ = machine::write(&before, &game);
            if let Some(Some(game)) = machine::read(&self.game_note()) {
                self.machine.remember(self.folder(), self.id(), Some(game))?;
            }
        }
        Ok(done)
    }

    fn note_game_folder(&self) {
        // Without the note, undoing the update leaves the game's folder to be chosen again.
        let _ = machine::write(&self.game_note(), &self.machine.game_of(self.folder(), self.id()));
    }

    /// The file in which this machine notes where the project's present build was.
    fn game_note(&self) -> PathBuf {
        let files: Vec<_> = self.origin().files.values().map(|file| file.hash()).collect();
        self.machine
            .home()
            .join("builds")
            .join(format!("{:016x}.json", crate::history::derived_id(&(self.folder().to_string_lossy(), files))))
    }
}
