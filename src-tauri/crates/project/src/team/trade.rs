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
use crate::{Machine, Project};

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

impl Project {
    pub(crate) fn mailbox(&self, outlet: Outlet, folder: &Path) -> Result<Mailbox> {
        let taken = self.store.sql(|db| outlet.files(db))?;
        Ok(Mailbox { outlet, folder: folder.to_owned(), id: Some(self.id().to_owned()), taken })
    }

    /// A new copy from a folder's parcels, on the first of `baselines` that they and the `spare` blobs make whole.
    pub(crate) fn of_mail<'a>(
        machine: &Machine,
        (folder, store): (PathBuf, Store),
        mail: &Mail,
        spare: Blobs,
        mut baselines: impl Iterator<Item = &'a Baseline>,
    ) -> Result<Option<Self>> {
        let stock: Blobs = mail.blobs().into_iter().chain(spare).collect();
        let baseline = baselines.find(|it| it.needs().all(|hash| stock.contains_key(&hash)));
        let Some((letter, baseline)) = mail.letters.first().zip(baseline) else { return Ok(None) };
        let content = Content::of(&store, letter.parcel.about.clone(), baseline.clone(), &stock)?;
        let mut project = Self::found(machine, folder, store, content, &stock)?;
        project.take_in(mail)?;
        project.count_as_sent(mail.outlet).map(|()| Some(project))
    }

    /// Notes that an outlet has all that this copy has.
    pub(crate) fn count_as_sent(&self, outlet: Outlet) -> Result<()> {
        let baseline = self.content.baseline.digest();
        self.store.sql(|db| outlet.note(db, Sent { seq: revisions::last_seq(db)?, baseline }, &Files::new(), []))
    }

    /// Whether trading would change neither side.
    pub(crate) fn is_level_with(&self, mail: &Mail) -> Result<bool> {
        let (sent, last) = self.store.at_one_moment(|db| Ok((mail.outlet.sent(db)?, revisions::last_seq(db)?)))?;
        Ok(mail.letters.is_empty()
            && !mail.starts_over
            && sent == Sent { seq: last, baseline: self.content.baseline.digest() })
    }

    pub(crate) fn trade(&mut self, mail: &Mail) -> Result<Traded> {
        if self.is_level_with(mail)? {
            return Ok(Traded { sent: 0, touched: Vec::new(), first_seq: i64::MAX, passed: mail.passed.clone() });
        }
        self.transaction(|project| {
            let (traded, there) = project.take_in(mail)?;
            Ok(Traded { sent: project.send(mail, &there)?, ..traded })
        })
    }

    /// Also gives the revisions that the letters hold.
    fn take_in(&mut self, mail: &Mail) -> Result<(Traded, HashSet<Id>)> {
        let (outlet, brought, mut passed) = (mail.outlet, mail.blobs(), mail.passed.clone());
        let mut lacking = HashSet::new();
        let first_seq = self.store.sql(|db| {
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

        self.meet(&ready, outlet)?;
        let revisions = Mail::revisions(ready.iter().copied());
        let there = revisions.iter().map(|it| it.id).collect();
        let touched = self.receive(Incoming { revisions, blobs: Blobs::new() })?;
        let files: Files = ready.iter().map(|it| (it.name.clone(), it.stamp.clone())).collect();
        let theirs = ready.iter().flat_map(|it| it.parcel.blobs.keys().copied());
        self.store.sql(|db| outlet.note(db, outlet.sent(db)?, &files, theirs))?;
        Ok((Traded { sent: 0, touched, first_seq, passed }, there))
    }

    /// Follows a sender's baseline where that is plainly better: it has whole messages and this copy has fragments, or it
    /// has more of the same game. The build that a teammate last moved to is only kept on offer.
    fn meet(&mut self, letters: &[&Letter], outlet: Outlet) -> Result<()> {
        let baselines = letters.iter().map(|it| &it.parcel.baseline);
        let whole =
            baselines.clone().filter(|it| !it.fragments).min_by_key(|it| it.origin.files != self.origin().files);
        if let Some(whole) = whole.filter(|_| self.is_in_fragments()) {
            self.follow(whole.clone(), &Blobs::new())?;
        }
        if let Some(more) = baselines.clone().find(|it| it.extends(&self.content.baseline)) {
            self.move_to(more.clone())?;
        }
        if outlet == Outlet::Team {
            // Fragments are joined by the copy that has all their history, and never sent.
            self.require_whole_messages()?;
            for letter in letters.iter().filter(|it| it.parcel.moved) {
                self.note_move(number_of(&letter.name), &letter.parcel.baseline)?;
            }
        }
        Ok(())
    }

    fn send(&mut self, mail: &Mail, there: &HashSet<Id>) -> Result<u32> {
        let (outlet, baseline) = (mail.outlet, &self.content.baseline);
        let (sent, had) = self.store.sql(|db| Ok((outlet.sent(db)?, outlet.blobs(db)?)))?;
        let outgoing = self.store.sql(|db| revisions::since(db, sent.seq, |id| !there.contains(&id)))?;
        let is_backup = outlet == Outlet::Backups;
        let mut shelved =
            if is_backup { self.store.sql(|db| revisions::shelved_since(db, sent.seq))? } else { Vec::new() };
        // What the folder's other parcels need goes too, in case the one that brought it is lost.
        let needs = self.content.supplies.places.keys().copied().chain(baseline.needs());
        let others = mail.letters.iter().flat_map(|it| it.parcel.needs()).filter(|_| mail.starts_over);
        let mut lacking: HashSet<Hash> = needs.chain(others).filter(|hash| !had.contains(hash)).collect();
        lacking.retain(|hash| self.store.sql(|db| blobs::has(db, *hash)).unwrap_or(true));

        let is_first = sent == Sent::default();
        let moved = if is_first { mail.letters.is_empty() } else { sent.baseline != baseline.digest() };
        if moved && !is_backup {
            self.note_move(mail.next_number, baseline)?;
        }
        let mut batches: Vec<&[Arc<Revision>]> = outgoing.chunks(PARCEL).collect();
        if batches.is_empty() && (moved || !lacking.is_empty() || !shelved.is_empty()) {
            batches.push(&[]);
        }
        let (mut files, mut now_there) = (Files::new(), HashSet::new());
        for (number, revisions) in (mail.next_number..).zip(batches) {
            let own = revisions
                .iter()
                .filter_map(|it| it.blob)
                .filter(|hash| !had.contains(hash) && !now_there.contains(hash));
            let blobs = self.store.sql(|db| blobs::get_all(db, own.chain(lacking.drain())))?;
            now_there.extend(blobs.keys().copied());
            let (about, baseline, shelved) =
                (self.content.about.clone(), baseline.clone(), std::mem::take(&mut shelved));
            let parcel = Parcel { about, baseline, moved, revisions: revisions.to_vec(), shelved, blobs };
            files.extend([self.post(&mail.folder, number, &parcel)?]);
        }
        self.store.sql(|db| {
            outlet.note(db, Sent { seq: revisions::last_seq(db)?, baseline: baseline.digest() }, &files, now_there)
        })?;
        Ok(outgoing.len() as u32)
    }

    /// Gives the file's name and stamp.
    fn post(&self, folder: &Path, number: u64, parcel: &Parcel) -> Result<(String, String)> {
        let (time, random) =
            (jiff::Timestamp::now().strftime("%Y-%m-%dT%H-%M-%S"), uuid::Uuid::new_v4().as_u128() as u32);
        let name = format!("{number:06}_{time}_{random:08x}.{EXTENSION}");
        // This copy always writes through one temporary name, so what a killed program leaves is written over.
        let own = derived_id(&(
            self.folder().to_string_lossy(),
            self.machine.home().to_string_lossy(),
            whoami::hostname().ok(),
        ));
        let (temporary, file) = (folder.join(format!(".sova-{own:016x}.tmp")), folder.join(&name));
        let written = File::create(&temporary).and_then(|mut out| parcel.write(&mut out).and_then(|()| out.sync_all()));
        let placed =
            written.and_then(|()| fs::rename(&temporary, &file)).inspect_err(|_| drop(fs::remove_file(&temporary)));
        Ok((name, stamp_of(&placed.and_then(|()| fs::metadata(&file)).in_file(&file)?)))
    }
}
