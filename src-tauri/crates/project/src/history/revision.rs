//! One decision about one record. It is the same in every copy of a project.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::{Key, Record, State, Work};

use crate::store::blobs::Hash;
use crate::store::to_json;

/// Never negative.
pub type Id = i64;

/// How many ancestors a revision names, so that a copy which lacks a few in between still knows it for a successor.
const ANCESTORS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// Empty for text that was found in the game.
    pub author: Arc<str>,
    /// Milliseconds since 1970, by the author's clock. It is shown, and decides nothing.
    pub time: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Revision {
    pub id: Id,
    /// The revisions that its author had seen and so replaces: its parents, then a few of their ancestors.
    pub seen: Vec<Id>,
    /// How many saves of the same sitting came before it. They had the ids just below its own, and are not kept.
    pub replaced: u16,
    /// The catalogue in which `key.line` is its line's id.
    pub catalog: Option<Hash>,
    pub key: Key,
    /// The record's JSON, or `None` for a removal.
    pub value: Option<String>,
    pub blob: Option<Hash>,
    pub by: Stamp,
    /// The name of the file that it was imported from.
    pub via: Option<Arc<str>>,
    /// A [`Credit`] as JSON, without the stamps that are its own.
    pub credit: Option<String>,
}

/// Who did what to bring a line's work to a revision. Each revision has it, so that figures need no history.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Credit {
    /// Gave the line its first translation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub translated: Option<Stamp>,
    /// Wrote the present text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<Stamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approved: Option<Stamp>,
    /// The others who have written a text for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Arc<str>>,
    /// Whether this revision sent the text back to draft.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub returned: bool,
}

/// Ids for new revisions. They count up, which keeps a bulk change together in the index, and leave room between them
/// for the saves of a sitting.
pub fn new_ids() -> impl Fn(usize) -> Id + Sync {
    let first = derived_id(&uuid::Uuid::new_v4().as_u128());
    move |index| first + ((index as Id) << Id::from(u16::BITS))
}

/// The id of a revision that any copy may make from the same things, and that must then be one revision.
pub fn derived_id(from: &impl Serialize) -> Id {
    (xxhash_rust::xxh3::xxh3_64(to_json(from).as_bytes()) >> 2) as Id
}

impl Revision {
    /// Every revision that it takes the place of.
    pub fn covered(&self) -> impl Iterator<Item = Id> {
        (self.id.saturating_sub(self.replaced.into())..self.id).rev().chain(self.seen.iter().copied())
    }

    /// The same revision, by an author who had seen `parents`.
    pub fn after(mut self, parents: &[&Self]) -> Self {
        self.seen = parents.iter().map(|parent| parent.id).collect();
        for id in parents.iter().flat_map(|parent| &parent.seen) {
            if self.seen.len() < ANCESTORS && !self.seen.contains(id) {
                self.seen.push(*id);
            }
        }
        self
    }

    /// The work that it stores, if it is of a line's work.
    /// Whether it holds a machine's draft. In a text these quotation marks would be escaped.
    pub fn is_machines(&self) -> bool {
        self.key.kind == Work::KIND && self.value.as_ref().is_some_and(|json| json.contains(r#","state":"machine""#))
    }

    pub fn work(&self) -> Work {
        self.value.as_deref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    /// With every stamp filled in.
    pub fn credit(&self) -> Credit {
        let mut credit: Credit =
            self.credit.as_deref().and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
        for stamp in [&mut credit.translated, &mut credit.written, &mut credit.approved] {
            stamp.get_or_insert_with(|| self.by.clone());
        }
        credit
    }

    /// The same revision, with the credit carried on from the one of `earlier` that has its text, or else the first.
    pub fn credited(self, earlier: &[&Self]) -> Self {
        if self.key.kind != Work::KIND || earlier.is_empty() {
            return self;
        }
        let (now, works) = (self.work(), Vec::from_iter(earlier.iter().map(|it| it.work())));
        let from = works.iter().position(|it| *it == now).or_else(|| works.iter().position(|it| it.text == now.text));
        let (before, mut credit) = (&works[from.unwrap_or(0)], earlier[from.unwrap_or(0)].credit());
        if now.text.is_none() || before.state < State::Draft {
            return self;
        }
        let same = before.text == now.text;
        credit.written.take_if(|_| !same);
        let replaced = earlier.iter().zip(&works).filter(|(_, work)| work.text.is_some() && work.text != now.text);
        for Stamp { author, .. } in replaced.filter_map(|(revision, _)| revision.credit().written) {
            if author != self.by.author && !credit.earlier.contains(&author) {
                credit.earlier.push(author);
            }
        }
        credit.approved.take_if(|_| !same || (before.state, now.state) != (State::Approved, State::Approved));
        credit.returned = same && now.state == State::Draft && (before.state > State::Draft || credit.returned);
        Self { credit: Some(to_json(&credit)), ..self }
    }
}
