//! Reading a revision against the lines that a copy has now.

use sova_model::{Key, Record, State, Value, Work};

use super::places::follow;
use super::{Placement, Places, Revision};
use crate::content::Content;
use crate::store::blobs::{Blobs, Hash};

/// A record of the present build.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// The work on the line at this position.
    Work(usize),
    Other(Key),
}

/// What revisions refer to.
#[derive(Default)]
pub struct Supplies {
    pub places: Places,
    pub blobs: Blobs,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Content,
    /// For revisions that are not stored yet.
    pub extra: &'a Supplies,
}

impl<'a> View<'a> {
    pub fn placement(self, catalog: Hash) -> Option<&'a Placement> {
        self.content.supplies.places.get(&catalog).or_else(|| self.extra.places.get(&catalog))
    }

    /// Whether it is about a fragment of a message that is whole here.
    pub fn is_fragment(self, revision: &Revision) -> bool {
        revision.catalog.and_then(|catalog| self.placement(catalog)).is_some_and(|it| it.fragments)
    }

    fn line<'b>(self, revision: &'b Revision) -> Option<(usize, Option<&'b str>)>
    where
        'a: 'b,
    {
        let (id, was) = self.placement(revision.catalog?)?.find(&revision.key.line)?;
        Some((self.content.position(id)?, was))
    }

    /// `None` while its line is not in this build.
    pub fn slot(self, revision: &Revision) -> Option<Slot> {
        if revision.catalog.is_none() {
            return Some(Slot::Other(revision.key.clone()));
        }
        let (position, _) = self.line(revision)?;
        Some(match revision.key.kind == Work::KIND {
            true => Slot::Work(position),
            false => Slot::Other(Key { line: self.content.lines[position].id.clone(), ..revision.key.clone() }),
        })
    }

    /// A translation of another source is a draft here, and has its own state again if that source returns.
    pub fn work(self, revision: &Revision) -> Work {
        let mut work = match self.line(revision) {
            Some((position, Some(was))) => follow(revision.work(), was, &self.content.lines[position].source),
            _ => revision.work(),
        };
        if work.outdated.is_some() {
            work.state = work.state.min(State::Draft);
        }
        work
    }

    pub fn value(self, revision: &Revision) -> Option<Value> {
        let is_outdated = || revision.value.as_ref().is_some_and(|json| json.contains(r#","outdated":"#));
        if revision.key.kind == Work::KIND && (is_outdated() || self.line(revision).is_some_and(|it| it.1.is_some())) {
            return self.work(revision).value();
        }
        let blob =
            revision.blob.and_then(|it| self.content.supplies.blobs.get(&it).or_else(|| self.extra.blobs.get(&it)));
        Some(Value { json: revision.value.clone()?, blob: blob.cloned() })
    }
}
