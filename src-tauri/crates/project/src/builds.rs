//! Moving a project to another build of its game, and what that does to its work.

use std::path::PathBuf;

use hashbrown::{HashMap, HashSet};
use serde::Serialize;
use sova_model::{Catalog, Line, Origin, Remembered, Result, Standing, Value};
use specta::Type;

use crate::baseline::Baseline;
use crate::change::{Edit, Edits};
use crate::history::{Id, Slot};
use crate::store::blobs::{self, Blobs};
use crate::store::{catalog, changes};
use crate::{ChangeKind, Project, machine};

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

/// An update that the caller does not agree to fails its transaction.
fn agreed(updated: Updated, agrees: impl FnOnce(&Updated) -> bool) -> Result<Updated> {
    if agrees(&updated) { Ok(updated) } else { Err(sova_model::FileError::Cancelled.into()) }
}

/// Runs an update and declines it, to see what it would do.
pub fn declined(update: impl FnOnce(&mut dyn FnMut(&Updated) -> bool) -> Result<Updated>) -> Result<Updated> {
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

/// Makes a build of the game the project's stock, as one step of undo, if the caller `agrees` to what that would do.
pub fn follow_build(
    project: &mut Project,
    origin: Origin,
    catalog: &Catalog,
    agrees: impl FnOnce(&Updated) -> bool,
) -> Result<Updated> {
    // Scanned files are too many to fingerprint, so what was found in them is compared.
    let same_finds = || {
        let mut lines = catalog.lines.clone();
        sova_model::Switch::apply(&mut lines, project.records());
        lines == project.lines() && catalog.facts.iter().eq(project.facts().iter())
    };
    let is_stock = !project.is_in_fragments() && project.standing() == Standing::Stock;
    if is_stock && origin.files == project.origin().files && same_finds() {
        return Ok(Updated::default());
    }
    // Without the note, undoing the update leaves the game's folder to be chosen again.
    let _ = machine::write(&game_note(project), &project.game_folder());
    let (baseline, _, stock) = Baseline::of(origin, catalog, false);
    project.transaction(|project| agreed(follow(project, baseline, &stock)?, agrees))
}

/// Adds what was slow to read in the build that the project follows. The new lines go last.
pub fn add_scanned(project: &mut Project, found: Catalog) -> Result<()> {
    project.transaction(|project| {
        if project.origin().scanned {
            return Ok(());
        }
        let mut baseline = project.content.baseline.clone();
        let stock = baseline.add(&found);
        baseline.origin.scanned = true;
        baseline.origin.skipped.extend(found.skipped);
        project.store.sql(|db| blobs::add(db, stock.values()))?;
        project.move_to(baseline).map(drop)
    })
}

/// Whether the build that a teammate last moved to is not this copy's.
pub fn is_offered_a_build(project: &Project) -> bool {
    offered(project).is_ok_and(|baseline| baseline.is_some())
}

/// Follows that build, which needs no game.
pub fn update_from_team_if(project: &mut Project, agrees: impl FnOnce(&Updated) -> bool) -> Result<Updated> {
    project.transaction(|project| match offered(project)? {
        Some(baseline) => agreed(follow(project, baseline, &Blobs::new())?, agrees),
        None => Ok(Updated::default()),
    })
}

pub(crate) fn offered(project: &Project) -> Result<Option<Baseline>> {
    let offered = last_move(project)?.map(|(_, baseline)| baseline);
    Ok(offered.filter(|it| it.origin.standing == Standing::Stock && it.origin.files != project.origin().files))
}

/// With the number of the parcel that told of it.
fn last_move(project: &Project) -> Result<Option<(u64, Baseline)>> {
    project.store.sql(|db| catalog::meta_or_default(db, "offered"))
}

/// Notes that the sender of a parcel went over to a build, unless a later parcel has told of another.
pub(crate) fn note_move(project: &Project, parcel: u64, baseline: &Baseline) -> Result<()> {
    if last_move(project)?.is_some_and(|(later, _)| later > parcel) {
        return Ok(());
    }
    project.store.sql(|db| catalog::set_meta(db, "offered", &(parcel, baseline)))
}

/// Inside a transaction.
pub(crate) fn follow(project: &mut Project, baseline: Baseline, stock: &Blobs) -> Result<Updated> {
    project.store.sql(|db| blobs::add(db, stock.values()))?;
    let old = project.move_to(baseline)?;
    // Where each translation was, by the revision that it shows.
    let translated = (0..old.work.len()).filter(|&at| old.work[at].text.is_some());
    let mut before: HashMap<Id, usize> =
        translated.filter_map(|at| Some((old.shown(&Slot::Work(at))?.revision.id, at))).collect();
    let left = &old.baseline;

    let mut updated = Updated { new_build: true, joined: left.fragments, ..Updated::default() };
    let (view, total) = (project.content.view(), before.len());
    for (at, (line, work)) in project.rows().enumerate().filter(|(_, (_, work))| work.text.is_some()) {
        let heads: Vec<_> =
            project.content.heads_of(&Slot::Work(at)).filter_map(|it| before.remove(&it.revision.id)).collect();
        match heads.first().map(|&at| &old.lines[at]) {
            Some(old) if work.outdated.is_some() && old.source != line.source => updated.changed.push(line.id.clone()),
            Some(old) => {
                (updated.kept, updated.moved) = (updated.kept + 1, updated.moved + u32::from(old.id != line.id))
            }
            None if !left.fragments => updated.returned += 1,
            None if work.outdated.is_some() => updated.changed.push(line.id.clone()),
            None => updated.kept += 1,
        }
    }
    before.retain(|id, _| project.content.heads.0.get(id).is_some_and(|head| view.slot(&head.revision).is_none()));
    let known = old.catalogs().flat_map(|(catalog, lines)| lines.iter().map(move |line| (catalog, &line.id)));
    let found: HashSet<&str> = known.filter_map(|(catalog, id)| Some(view.placement(catalog)?.find(id)?.0)).collect();
    let is_new = |line: &&Line| line.counted && !found.contains(line.id.as_str()) && !left.fragments;
    (updated.added, updated.vanished) = (project.lines().iter().filter(is_new).count() as u32, before.len() as u32);
    drop(found);
    let aside = before.len() + updated.changed.len();
    updated.sets_much_aside = aside >= 10 && aside * 5 >= total;

    let remembered = |at: usize| {
        let source = old.work[at].outdated.as_ref().unwrap_or(&old.lines[at].source).clone();
        let memory = Remembered { source, text: old.work[at].own()?.to_owned() };
        Some((Slot::Other(memory.own_key()), Edit { value: Some(Value::of(&memory)), ..Edit::default() }))
    };
    let mut edits: Edits = before.into_values().filter_map(remembered).collect();
    project.drop_idle(&mut edits);
    // Fragments are joined for good, and no earlier step of undo is about a message.
    let change = project.store.sql(|db| match left.fragments {
        true => changes::forget(db).map(|()| None),
        false => changes::add(db, ChangeKind::Update, Some(left)).map(Some),
    })?;
    project.record(change, edits).map(|_| updated)
}

/// Runs a transaction that may go back to an earlier build, and then goes back to that build's game folder too.
pub(crate) fn keeping_to_the_game<T>(project: &mut Project, work: impl FnOnce(&mut Project) -> Result<T>) -> Result<T> {
    let (before, game) = (game_note(project), project.game_folder());
    let done = project.transaction(work)?;
    if game_note(project) != before {
        let _ = machine::write(&before, &game);
        if let Some(Some(game)) = machine::read(&game_note(project)) {
            project.machine.remember(project.folder(), project.id(), Some(game))?;
        }
    }
    Ok(done)
}

/// The file in which this machine notes where the project's present build was.
fn game_note(project: &Project) -> PathBuf {
    let files: Vec<_> = project.origin().files.values().map(|file| file.hash()).collect();
    project
        .machine
        .home()
        .join("builds")
        .join(format!("{:016x}.json", crate::history::derived_id(&(project.folder().to_string_lossy(), files))))
}
