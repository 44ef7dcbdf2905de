//! A project's content in memory: what was read from the store, and the values worked out from it.

use std::collections::BTreeSet;
use std::mem::take;
use std::thread;

use hashbrown::HashMap;
use rayon::prelude::*;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sova_model::{Facts, Key, Line, Positions, Record, Records, Switch, Work};

use crate::baseline::Baseline;
use crate::cache::Cache;
use crate::history::{Head, Heads, Placement, Slot, Supplies, View};
use crate::store::blobs::{self, Hash};
use crate::store::{self, Sql, catalog, revisions};

/// What a project is, fixed when it is made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct About {
    pub id: String,
    pub game: String,
    pub language: String,
}

pub(crate) struct Content {
    pub about: About,
    pub baseline: Baseline,
    pub lines: Vec<Line>,
    pub facts: Facts,
    /// One for each line. It is kept apart from `records` because every screen reads it.
    pub work: Vec<Work>,
    pub records: Records,
    pub edited: Vec<usize>,
    /// Those whose lines are not in this build too.
    pub heads: Heads,
    /// The records whose heads differ.
    pub conflicts: BTreeSet<Slot>,
    /// With the blobs of the heads.
    pub supplies: Supplies,
    /// The heads of each line's work and of every other record, the shown one first.
    of_work: Vec<Vec<Head>>,
    of_records: HashMap<Key, Vec<Head>>,
    /// The position at which each of the baseline's catalogues ends.
    ends: Vec<usize>,
    pub positions: Positions,
    pub cache: Cache,
}

impl Content {
    /// With no work on it.
    pub fn new(about: About, baseline: Baseline, (lines, ends): (Vec<Line>, Vec<usize>), facts: Facts) -> Self {
        let positions = Positions::of(&lines);
        let places = baseline.catalogs.iter().map(|catalog| (*catalog, Placement::default())).collect();
        Self {
            work: vec![Work::default(); lines.len()],
            records: Records::default(),
            edited: Vec::new(),
            heads: Heads::default(),
            conflicts: BTreeSet::new(),
            supplies: Supplies { places, ..Supplies::default() },
            of_work: vec![Vec::new(); lines.len()],
            of_records: HashMap::new(),
            cache: Cache::default(),
            about,
            baseline,
            lines,
            facts,
            ends,
            positions,
        }
    }

    pub fn load(db: &Connection) -> Sql<Self> {
        let (about, baseline): (_, Baseline) = (catalog::meta(db, "about")?, catalog::meta(db, "baseline")?);
        let (catalogs, own) = (blobs::get_all(db, baseline.catalogs.iter().copied())?, baseline.clone());
        // A connection serves one thread, so another parses the lines while this one reads on.
        let parse = move || own.lines(&catalogs).map(|lines| Self::new(about, own, lines, Facts::default()));
        let (content, facts, heads) = thread::scope(|scope| {
            let parsing = scope.spawn(parse);
            let (facts, heads) = (blobs::get_all(db, baseline.fact_hashes()), revisions::heads(db));
            (parsing.join().expect("parsing does not panic"), facts, heads)
        });
        let (mut content, heads) = (content?, heads?);
        content.facts = baseline.facts(&facts?);
        let blobs = blobs::get_all(db, heads.iter().filter_map(|head| head.revision.blob))?;
        content.with_heads(heads, Supplies { places: catalog::places(db)?, blobs })
    }

    pub fn with_heads(mut self, heads: Vec<Head>, supplies: Supplies) -> Sql<Self> {
        self.supplies = supplies;
        self.replace_heads(&[], heads);
        self.edited.clear();

        // Work that cannot be read shows as none, which must not pass for a line that nobody has translated.
        let mut blank = (0..self.work.len()).filter(|&at| self.work[at].text.is_none());
        let stored = |at| self.shown(&Slot::Work(at))?.revision.value.as_deref();
        blank.try_for_each(|at| stored(at).map_or(Ok(()), |json| store::from_json::<Work>(json).map(drop)))?;
        Ok(self)
    }

    pub fn view(&self) -> View<'_> {
        View { content: self, extra: &self.supplies }
    }

    /// Gives the records whose heads have changed.
    pub fn replace_heads(&mut self, gone: &[Head], new: Vec<Head>) -> Vec<Slot> {
        let view = self.view();
        let slots = |heads: &[Head]| -> Vec<_> {
            heads.par_iter().with_min_len(1024).map(|it| view.slot(&it.revision)).collect()
        };
        let (left, entered, mut touched) = (slots(gone), slots(&new), Vec::new());
        for (head, slot) in gone.iter().zip(left) {
            self.heads.0.remove(&head.revision.id);
            slot.iter().for_each(|slot| self.heads_in(slot).retain(|it| it.revision.id != head.revision.id));
            touched.extend(slot);
        }
        self.heads.0.extend(new.iter().map(|head| (head.revision.id, head.clone())));
        for (head, slot) in new.into_iter().zip(entered).filter_map(|(head, slot)| Some((head, slot?))) {
            let heads = self.heads_in(&slot);
            heads.reserve_exact(1);
            heads.insert(heads.partition_point(|other| other.order() <= head.order()), head);
            touched.push(slot);
        }
        touched.par_sort_unstable();
        touched.dedup();
        self.show(&touched);
        touched
    }

    fn heads_in(&mut self, slot: &Slot) -> &mut Vec<Head> {
        match slot {
            Slot::Work(at) => &mut self.of_work[*at],
            Slot::Other(key) => self.of_records.entry(key.clone()).or_default(),
        }
    }

    /// Gives records the values of their shown heads.
    fn show(&mut self, slots: &[Slot]) {
        let view = self.view();
        let read = |slot: &Slot| {
            let mut heads = self.heads_of(slot).map(|head| &*head.revision);
            let shown = heads.next();
            let in_conflict =
                heads.any(|other| !other.is_machines() && view.value(other) != shown.and_then(|it| view.value(it)));
            match slot {
                Slot::Work(_) => (shown.map(|it| view.work(it)), None, in_conflict),
                Slot::Other(_) => (None, shown.and_then(|it| view.value(it)), in_conflict),
            }
        };
        let values: Vec<_> = slots.par_iter().with_min_len(1024).map(read).collect();
        for (slot, (work, value, in_conflict)) in slots.iter().zip(values) {
            match slot {
                Slot::Work(at) => {
                    self.work[*at] = work.unwrap_or_default();
                    self.edited.push(*at);
                }
                Slot::Other(key) => {
                    self.cache.note(&key.kind);
                    self.records.put(key.clone(), value);
                }
            }
            if in_conflict {
                self.conflicts.insert(slot.clone());
            } else {
                self.conflicts.remove(slot);
            }
        }
        if slots.iter().any(|slot| matches!(slot, Slot::Other(key) if key.kind == Switch::KIND)) {
            Switch::apply(&mut self.lines, &self.records);
            self.cache.clear();
        }
    }

    /// The shown one first.
    pub fn heads_of(&self, slot: &Slot) -> impl Iterator<Item = &Head> + use<'_> {
        match slot {
            Slot::Work(at) => self.of_work.get(*at),
            Slot::Other(key) => self.of_records.get(key),
        }
        .into_iter()
        .flatten()
    }

    pub fn shown(&self, slot: &Slot) -> Option<&Head> {
        self.heads_of(slot).next()
    }

    /// The heads that hold the value which this copy shows. An edit has seen those, and no others.
    pub fn seen(&self, slot: &Slot) -> Vec<&Head> {
        let mut heads: Vec<&Head> = self.heads_of(slot).collect();
        if self.conflicts.contains(slot) {
            let shown = self.view().value(&heads[0].revision);
            heads.retain(|head| self.view().value(&head.revision) == shown);
        }
        heads
    }

    pub fn position(&self, line: &str) -> Option<usize> {
        self.positions.find(&self.lines, line)
    }

    pub fn slot(&self, key: &Key) -> Slot {
        let position = (key.kind == Work::KIND).then(|| self.position(&key.line)).flatten();
        position.map_or_else(|| Slot::Other(key.clone()), Slot::Work)
    }

    pub fn key(&self, slot: &Slot) -> Key {
        match slot {
            Slot::Work(at) => Work::line_key(&self.lines[*at].id, ""),
            Slot::Other(key) => key.clone(),
        }
    }

    /// The position of a record's line, if it has one.
    pub fn line_of(&self, slot: &Slot) -> Option<usize> {
        match slot {
            Slot::Work(at) => Some(*at),
            Slot::Other(key) => self.position(&key.line),
        }
    }

    /// Each of the baseline's catalogues, with its lines.
    pub fn catalogs(&self) -> impl Iterator<Item = (Hash, &[Line])> {
        let spans = [&0].into_iter().chain(&self.ends).zip(&self.ends);
        self.baseline.catalogs.iter().copied().zip(spans.map(|(start, end)| &self.lines[*start..*end]))
    }

    pub fn catalog_of(&self, position: usize) -> Hash {
        self.baseline.catalogs[self.ends.partition_point(|end| *end <= position)]
    }
}

impl Drop for Content {
    /// Freeing every line takes a good part of the time that reading them did, and nobody need wait for it.
    fn drop(&mut self) {
        let history = (take(&mut self.heads), take(&mut self.of_work), take(&mut self.of_records));
        let large = (take(&mut self.lines), take(&mut self.work), history, take(&mut self.cache));
        rayon::spawn(|| drop(large));
    }
}
