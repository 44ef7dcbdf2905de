//! A project's content in memory: what was read from the store, and the values worked out from it.

use std::any::{Any, TypeId};
use std::hash::BuildHasher;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sova_games::{Facts, GameKind, Key, Line, Record, Records, Value};

use crate::Work;
use crate::origin::Origin;
use crate::store::{self, Sql, catalog, revisions};

/// What a project is, fixed when it is made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct About {
    pub id: String,
    pub game: GameKind,
    pub language: String,
}

/// What makes a value kept by [`crate::Project::cached`] stale. A line's work never does: see
/// [`crate::Project::edited`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depends {
    /// The lines and facts, which change on a game update or a scan, or when another program writes to the project.
    Catalog,
    /// Those, and any record other than a line's work.
    Records,
}

type Cache = HashMap<TypeId, (Depends, Arc<dyn Any + Send + Sync>)>;

pub(crate) struct Content {
    pub about: About,
    pub origin: Origin,
    pub lines: Vec<Line>,
    pub facts: Facts,
    /// One for each line. It is kept apart from `records` because every screen reads it.
    pub work: Vec<Work>,
    pub records: Records,
    pub edited: Vec<usize>,
    /// Positions in `lines`, by the hash of the line's id.
    positions: HashTable<u32>,
    hasher: DefaultHashBuilder,
    cache: Mutex<Cache>,
}

impl Content {
    pub fn new(about: About, origin: Origin, lines: Vec<Line>, facts: Facts) -> Self {
        let (mut positions, hasher) = (HashTable::with_capacity(lines.len()), DefaultHashBuilder::default());
        let hash = |position: &u32| hasher.hash_one(lines[*position as usize].id.as_str());
        for position in 0..lines.len() as u32 {
            positions.insert_unique(hash(&position), position, hash);
        }
        let (work, records, cache) = (vec![Work::default(); lines.len()], Records::default(), Mutex::default());
        Self { about, origin, lines, facts, work, records, edited: Vec::new(), positions, hasher, cache }
    }

    pub fn load(db: &Connection) -> Sql<Self> {
        let (about, origin) = (catalog::meta(db, "about")?, catalog::meta(db, "origin")?);
        let (lines, facts) = (catalog::lines(db)?, catalog::facts(db)?);
        // A connection serves one thread, so another parses the records while this one reads on.
        let (sender, batches) = mpsc::channel::<Vec<(Key, Value)>>();
        let parse = move || {
            let mut content = Self::new(about, origin, lines, facts);
            for batch in batches {
                // Each lookup waits for memory, and in a loop of their own those waits overlap.
                let positions: Vec<_> = batch.iter().map(|(key, _)| content.work_position(key)).collect();
                for ((key, value), position) in batch.into_iter().zip(positions) {
                    match position {
                        Some(at) => content.work[at] = store::from_json(&value.json)?,
                        None => content.records.put(key, Some(value)),
                    }
                }
            }
            Ok(content)
        };
        thread::scope(|scope| {
            let parsing = scope.spawn(parse);
            // Sending fails only once parsing has, and that error is the one to report.
            revisions::current(db, move |batch| drop(sender.send(batch)))?;
            parsing.join().expect("parsing does not panic")
        })
    }

    pub fn put(&mut self, key: Key, value: Option<Value>) {
        if let Some(at) = self.work_position(&key) {
            self.work[at] = value.and_then(|value| value.parse()).unwrap_or_default();
            self.edited.push(at);
        } else {
            self.records.put(key, value);
            self.cache().retain(|_, (depends, _)| *depends == Depends::Catalog);
        }
    }

    pub fn position(&self, line: &str) -> Option<usize> {
        let found = self.positions.find(self.hasher.hash_one(line), |&at| self.lines[at as usize].id == line);
        found.map(|&at| at as usize)
    }

    pub fn work_position(&self, key: &Key) -> Option<usize> {
        self.position(&key.line).filter(|_| key.kind == Work::KIND)
    }

    pub fn cached<T: Any + Send + Sync>(&self, depends: Depends, make: impl FnOnce() -> T) -> Arc<T> {
        let kept = self.cache().get(&TypeId::of::<T>()).and_then(|(_, value)| value.clone().downcast().ok());
        kept.unwrap_or_else(|| {
            let made = Arc::new(make());
            self.cache().insert(TypeId::of::<T>(), (depends, made.clone()));
            made
        })
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Content {
    /// Freeing every line takes a good part of the time that reading them did, and nobody need wait for it.
    fn drop(&mut self) {
        let large = (take(&mut self.lines), take(&mut self.work), take(&mut *self.cache()));
        rayon::spawn(|| drop(large));
    }
}
