//! Taking in a folder's new parcels, and adding one with whatever the folder lacks.
//!
//! A parcel is written before the transaction that notes it ends. If that then fails, the parcel is new mail the next time,
//! and what it holds is not sent again. So nothing is lost wherever this stops.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hashbrown::HashSet;
use sova_model::{FileContext, Result};

use super::mail::{number_of, stamp_of};
use super::{EXTENSION, Letter, Mail, Mailbox, Parcel, PassedFile, PassedWhy};
use crate::baseline::Baseline;
use crate::content::Content;
use crate::history::{Id, Incoming, Revision, Slot, derived_id};
use crate::store::blobs::{self, Blobs, Hash};
use crate::store::outlets::{Files, Outlet, Sent};
use crate::store::{Store, revisions};
use crate::{Machine, Project, builds};

/// The most revisions in one parcel.
const PARCEL: usize = 100_000;

pub(crate) struct Traded {
    /// How many revisions.
    pub sent: u32,
    /// The records whose heads have changed.
    pub touched: Vec<Slot>,
    /// Where the revisions that arrived begin.
    pub first_seq: i64,
    pub passed: Vec<PassedFile>,
}

pub(crate) fn mailbox(project: &Project, outlet: Outlet, folder: &Path) -> Result<Mailbox> {
    let taken = project.store.sql(|db| outlet.files(db))?;
    Ok(Mailbox { outlet, folder: folder.to_owned(), id: Some(project.id().to_owned()), taken })
}

/// A new copy from a folder's parcels, on the first of `baselines` that they and the `spare` blobs make whole.
pub(crate) fn of_mail<'a>(
    machine: &Machine,
    (folder, store): (PathBuf, Store),
    mail: &Mail,
    spare: Blobs,
    mut baselines: impl Iterator<Item = &'a Baseline>,
) -> Result<Option<Project>> {
    let stock: Blobs = mail.blobs().into_iter().chain(spare).collect();
    let baseline = baselines.find(|it| it.needs().all(|hash| stock.contains_key(&hash)));
    let Some((letter, baseline)) = mail.letters.first().zip(baseline) else { return Ok(None) };
    let content = Content::of(&store, letter.parcel.about.clone(), baseline.clone(), &stock)?;
    let mut project = Project::found(machine, folder, store, content, &stock)?;
    take_in(&mut project, mail)?;
    count_as_sent(&project, mail.outlet).map(|()| Some(project))
}

/// Notes that an outlet has all that this copy has.
pub(crate) fn count_as_sent(project: &Project, outlet: Outlet) -> Result<()> {
    let baseline = project.content.baseline.digest();
    project.store.sql(|db| outlet.note(db, Sent { seq: revisions::last_seq(db)?, baseline }, &Files::new(), []))
}

/// Whether trading would change neither side.
pub(crate) fn is_level_with(project: &Project, mail: &Mail) -> Result<bool> {
    let (sent, last) = project.store.at_one_moment(|db| Ok((mail.outlet.sent(db)?, revisions::last_seq(db)?)))?;
    Ok(mail.letters.is_empty()
        && !mail.starts_over
        && sent == Sent { seq: last, baseline: project.content.baseline.digest() })
}

pub(crate) fn trade(project: &mut Project, mail: &Mail) -> Result<Traded> {
    if is_level_with(project, mail)? {
        return Ok(Traded { sent: 0, touched: Vec::new(), first_seq: i64::MAX, passed: mail.passed.clone() });
    }
    project.transaction(|project| {
        let (traded, there) = take_in(project, mail)?;
        Ok(Traded { sent: send(project, mail, &there)?, ..traded })
    })
}

/// Also gives the revisions that the letters hold.
fn take_in(project: &mut Project, mail: &Mail) -> Result<(Traded, HashSet<Id>)> {
    let (outlet, brought, mut passed) = (mail.outlet, mail.blobs(), mail.passed.clone());
    let mut lacking = HashSet::new();
    let first_seq = project.store.sql(|db| {
        if mail.starts_over {
            outlet.forget(db)?;
        }
        blobs::add(db, brought.values())?;
        let needs = mail.letters.iter().flat_map(|it| it.parcel.needs().chain(it.parcel.baseline.needs()));
        for hash in needs.collect::<HashSet<_>>() {
            lacking.extend((!blobs::has(db, hash)?).then_some(hash));
        }
        Ok(revisions::last_seq(db)? + 1)
    })?;
    // A revision that replaces a line's text and cannot be placed would leave that line blank.
    let is_whole =
        |it: &&Letter| !it.parcel.needs().chain(it.parcel.baseline.needs()).any(|hash| lacking.contains(&hash));
    let (ready, waiting): (Vec<_>, Vec<_>) = mail.letters.iter().partition(is_whole);
    passed.extend(waiting.iter().map(|it| PassedFile { name: it.name.clone(), why: PassedWhy::Arriving }));

    meet(project, &ready, outlet)?;
    let revisions = Mail::revisions(ready.iter().copied());
    let there = revisions.iter().map(|it| it.id).collect();
    let touched = project.receive(Incoming { revisions, blobs: Blobs::new() })?;
    let files: Files = ready.iter().map(|it| (it.name.clone(), it.stamp.clone())).collect();
    let theirs = ready.iter().flat_map(|it| it.parcel.blobs.keys().copied());
    project.store.sql(|db| outlet.note(db, outlet.sent(db)?, &files, theirs))?;
    Ok((Traded { sent: 0, touched, first_seq, passed }, there))
}

/// Follows a sender's baseline where that is plainly better: it has whole messages and this copy has fragments, or it
/// has more of the same game. The build that a teammate last moved to is only kept on offer.
fn meet(project: &mut Project, letters: &[&Letter], outlet: Outlet) -> Result<()> {
    let baselines = letters.iter().map(|it| &it.parcel.baseline);
    let whole = baselines.clone().filter(|it| !it.fragments).min_by_key(|it| it.origin.files != project.origin().files);
    if let Some(whole) = whole.filter(|_| project.is_in_fragments()) {
        builds::follow(project, whole.clone(), &Blobs::new())?;
    }
    if let Some(more) = baselines.clone().find(|it| it.extends(&project.content.baseline)) {
        project.move_to(more.clone())?;
    }
    if outlet == Outlet::Team {
        // Fragments are joined by the copy that has all their history, and never sent.
        project.require_whole_messages()?;
        for letter in letters.iter().filter(|it| it.parcel.moved) {
            builds::note_move(project, number_of(&letter.name), &letter.parcel.baseline)?;
        }
    }
    Ok(())
}

fn send(project: &mut Project, mail: &Mail, there: &HashSet<Id>) -> Result<u32> {
    let (outlet, baseline) = (mail.outlet, &project.content.baseline);
    let (sent, had) = project.store.sql(|db| Ok((outlet.sent(db)?, outlet.blobs(db)?)))?;
    let outgoing = project.store.sql(|db| revisions::since(db, sent.seq, |id| !there.contains(&id)))?;
    let is_backup = outlet == Outlet::Backups;
    let mut shelved =
        if is_backup { project.store.sql(|db| revisions::shelved_since(db, sent.seq))? } else { Vec::new() };
    // What the folder's other parcels need goes too, in case the one that brought it is lost.
    let needs = project.content.supplies.places.keys().copied().chain(baseline.needs());
    let others = mail.letters.iter().flat_map(|it| it.parcel.needs()).filter(|_| mail.starts_over);
    let mut lacking: HashSet<Hash> = needs.chain(others).filter(|hash| !had.contains(hash)).collect();
    lacking.retain(|hash| project.store.sql(|db| blobs::has(db, *hash)).unwrap_or(true));

    let is_first = sent == Sent::default();
    let moved = if is_first { mail.letters.is_empty() } else { sent.baseline != baseline.digest() };
    if moved && !is_backup {
        builds::note_move(project, mail.next_number, baseline)?;
    }
    let mut batches: Vec<&[Arc<Revision>]> = outgoing.chunks(PARCEL).collect();
    if batches.is_empty() && (moved || !lacking.is_empty() || !shelved.is_empty()) {
        batches.push(&[]);
    }
    let (mut files, mut now_there) = (Files::new(), HashSet::new());
    for (number, revisions) in (mail.next_number..).zip(batches) {
        let own =
            revisions.iter().filter_map(|it| it.blob).filter(|hash| !had.contains(hash) && !now_there.contains(hash));
        let blobs = project.store.sql(|db| blobs::get_all(db, own.chain(lacking.drain())))?;
        now_there.extend(blobs.keys().copied());
        let (about, baseline, shelved) =
            (project.content.about.clone(), baseline.clone(), std::mem::take(&mut shelved));
        let parcel = Parcel { about, baseline, moved, revisions: revisions.to_vec(), shelved, blobs };
        files.extend([post(project, &mail.folder, number, &parcel)?]);
    }
    project.store.sql(|db| {
        outlet.note(db, Sent { seq: revisions::last_seq(db)?, baseline: baseline.digest() }, &files, now_there)
    })?;
    Ok(outgoing.len() as u32)
}

/// Gives the file's name and stamp.
fn post(project: &Project, folder: &Path, number: u64, parcel: &Parcel) -> Result<(String, String)> {
    let (time, random) = (jiff::Timestamp::now().strftime("%Y-%m-%dT%H-%M-%S"), uuid::Uuid::new_v4().as_u128() as u32);
    let name = format!("{number:06}_{time}_{random:08x}.{EXTENSION}");
    // This copy always writes through one temporary name, so what a killed program leaves is written over.
    let own = derived_id(&(
        project.folder().to_string_lossy(),
        project.machine.home().to_string_lossy(),
        whoami::hostname().ok(),
    ));
    let (temporary, file) = (folder.join(format!(".sova-{own:016x}.tmp")), folder.join(&name));
    let written = File::create(&temporary).and_then(|mut out| parcel.write(&mut out).and_then(|()| out.sync_all()));
    let placed =
        written.and_then(|()| fs::rename(&temporary, &file)).inspect_err(|_| drop(fs::remove_file(&temporary)));
    Ok((name, stamp_of(&placed.and_then(|()| fs::metadata(&file)).in_file(&file)?)))
}
