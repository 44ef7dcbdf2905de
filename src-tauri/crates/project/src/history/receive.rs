//! Merging: adding other people's revisions to this copy's. Files, folders, syncs and backups all come this way.

use std::sync::Arc;

use hashbrown::HashSet;
use sova_model::{Blob, Line, Result};

use super::{Arrival, Id, Placement, Revision, Slot, Supplies, View};
use crate::Project;
use crate::baseline::{Baseline, unpack};
use crate::content::Content;
use crate::store::blobs::{self, Blobs, Hash};
use crate::store::catalog;
use crate::store::revisions::{self, Acquaintance};

/// Revisions on their way in, with the blobs that they need and this copy may lack.
#[derive(Clone, Default)]
pub struct Incoming {
    pub revisions: Vec<Arc<Revision>>,
    pub blobs: Blobs,
}

/// What receiving them would do. Nothing is stored yet.
pub struct Reception {
    pub supplies: Supplies,
    pub arrival: Arrival,
    /// All that was offered, known here or not, with the whole messages that its fragments join to.
    pub offered: Vec<Arc<Revision>>,
    /// Revisions that this copy has only from a row of a file.
    authored: Vec<Arc<Revision>>,
}

impl Project {
    pub(crate) fn prepare(&self, Incoming { revisions: mut offered, mut blobs }: Incoming) -> Result<Reception> {
        let catalogs: HashSet<Hash> = offered.iter().filter_map(|it| it.catalog).collect();
        let unplaced: Vec<Hash> =
            catalogs.into_iter().filter(|it| !self.content.supplies.places.contains_key(it)).collect();
        let needed = offered.iter().filter_map(|it| it.blob).chain(unplaced.iter().copied());
        let stored = self.store.sql(|db| blobs::get_all(db, needed.filter(|it| !blobs.contains_key(it))))?;
        blobs.extend(stored);
        let placed = |hash| Ok((hash, self.place(&blobs[&hash], &self.content.baseline, self.lines())?));
        let places = unplaced.into_iter().map(placed).collect::<Result<_>>()?;
        let supplies = Supplies { places, blobs };

        offered.extend(super::join::joined(self, View { content: &self.content, extra: &supplies }, &offered)?);
        let (mut fresh, mut awaited, mut authored, mut met) = (Vec::new(), HashSet::new(), Vec::new(), HashSet::new());
        let is_own = |it: &Revision| self.content.heads.0.get(&it.id).is_some_and(|head| head.revision.via.is_none());
        let asked: Vec<_> = offered.iter().filter(|it| met.insert(it.id) && !is_own(it)).collect();
        let answers = self.store.at_one_moment(|db| revisions::acquaintances(db, asked.iter().map(|it| it.id)))?;
        for (revision, known) in asked.into_iter().zip(answers) {
            awaited.extend((known == Acquaintance::Awaited).then_some(revision.id));
            match known {
                Acquaintance::New | Acquaintance::Awaited => fresh.push(revision.clone()),
                Acquaintance::Secondhand if revision.via.is_none() => authored.push(revision.clone()),
                _ => {}
            }
        }
        Ok(Reception { arrival: self.arrival(fresh, &awaited)?, supplies, offered, authored })
    }

    /// Stores a reception that was prepared on the project as it is now. Gives the records whose heads have changed.
    pub(crate) fn accept(&mut self, change: Option<i64>, reception: Reception) -> Result<Vec<Slot>> {
        let Reception { supplies: Supplies { places, mut blobs }, arrival, authored, .. } = reception;
        self.store.sql(|db| {
            blobs::add(db, blobs.values())?;
            catalog::place(db, &places)?;
            authored.iter().try_for_each(|revision| revisions::attribute(db, revision))
        })?;
        self.ahead |= !places.is_empty() || !authored.is_empty();
        let of_heads: HashSet<Hash> = arrival.heads.iter().filter_map(|head| head.revision.blob).collect();
        blobs.retain(|hash, _| of_heads.contains(hash));
        self.content.supplies.blobs.extend(blobs);
        self.content.supplies.places.extend(places);
        let touched = self.store_arrival(change, arrival)?;
        if !authored.is_empty() {
            self.reload_ahead()?;
        }
        Ok(touched)
    }

    /// Inside a transaction. It is no step of undo.
    pub(crate) fn receive(&mut self, incoming: Incoming) -> Result<Vec<Slot>> {
        let reception = self.prepare(incoming)?;
        self.accept(None, reception)
    }

    /// Where a catalogue's lines are among the `lines` of a `baseline`.
    fn place(&self, catalog: &Blob, baseline: &Baseline, lines: &[Line]) -> Result<Placement> {
        let (old, fragments) = self.store.sql(|_| unpack(catalog))?;
        Ok(if fragments && !baseline.fragments { Placement::of_fragments() } else { Placement::new(&old, lines) })
    }

    /// Follows another build, whose blobs are stored, and gives the content as it was. Inside a transaction.
    pub(crate) fn move_to(&mut self, baseline: Baseline) -> Result<Content> {
        let stock = self.store.sql(|db| blobs::get_all(db, baseline.needs()))?;
        let (lines, facts) = (self.store.sql(|_| baseline.lines(&stock))?, baseline.facts(&stock));
        let mut places: super::Places = baseline.catalogs.iter().map(|own| (*own, Placement::default())).collect();
        let old = &self.content;
        for &hash in old.supplies.places.keys().filter(|it| !baseline.catalogs.contains(it)) {
            let placement = match old.catalogs().find(|(own, _)| *own == hash && !old.baseline.fragments) {
                Some((_, own)) => Placement::new(own, &lines.0),
                None => self.place(&self.store.sql(|db| blobs::get(db, hash))?, &baseline, &lines.0)?,
            };
            places.insert(hash, placement);
        }
        let mut heads = Vec::from_iter(old.heads.0.values().cloned());
        heads.sort_unstable_by_key(|head| head.seq);
        let content = self.store.sql(|db| {
            catalog::place(db, &places)?;
            catalog::set_meta(db, "baseline", &baseline)?;
            let supplies = Supplies { places, blobs: old.supplies.blobs.clone() };
            Content::new(old.about.clone(), baseline, lines, facts).with_heads(heads, supplies)
        })?;
        self.ahead = true;
        let left = std::mem::replace(&mut self.content, content);
        // Fragments that were waiting may have their message now.
        let view = self.content.view();
        let mut waiting: Vec<_> = self.content.heads.0.values().filter(|it| view.is_fragment(&it.revision)).collect();
        waiting.sort_unstable_by_key(|head| head.rank);
        let revisions = waiting.into_iter().map(|head| head.revision.clone()).collect();
        self.receive(Incoming { revisions, ..Incoming::default() }).map(|_| left)
    }

    /// The heads of a record whose values are those of some revisions, and the shown one.
    pub(crate) fn heads_like(&self, slot: &Slot, revisions: &[Arc<Revision>]) -> Vec<Arc<Revision>> {
        let view = self.content.view();
        let values: Vec<_> = revisions.iter().map(|it| view.value(it)).chain([self.value_in(slot)]).collect();
        let heads = self.content.heads_of(slot).filter(|head| values.contains(&view.value(&head.revision)));
        heads.map(|head| head.revision.clone()).collect()
    }
}

/// The ids of those revisions that none of the others has seen.
pub fn latest(revisions: &[Arc<Revision>]) -> HashSet<Id> {
    let mut ids: HashSet<Id> = revisions.iter().map(|it| it.id).collect();
    revisions.iter().flat_map(|it| it.covered()).for_each(|id| _ = ids.remove(&id));
    ids
}
