//! Values worked out from the whole project that outlive an edit, so that typing never pays for the project's size.
//!
//! A project keeps one value of each type, until its key changes or the lines do.

use std::any::{Any, TypeId};
use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::{DefaultHashBuilder, HashMap};

use crate::Project;

/// A value, the hash of its key, and how many edits of lines it has taken in.
type Kept = Option<(Arc<dyn Any + Send + Sync>, u64, usize)>;

#[derive(Default)]
pub(crate) struct Cache {
    values: Mutex<HashMap<TypeId, Arc<Mutex<Kept>>>>,
    /// How often each kind of record has changed.
    changes: HashMap<String, u64>,
    hasher: DefaultHashBuilder,
}

impl Cache {
    /// For when the lines have changed.
    pub fn clear(&mut self) {
        self.values = Mutex::default();
    }

    pub fn note(&mut self, kind: &str) {
        *self.changes.entry_ref(kind).or_default() += 1;
    }
}

impl Project {
    /// A key that changes whenever a record of these kinds does.
    pub fn edition<'a>(&self, kinds: impl IntoIterator<Item = &'a str>) -> u64 {
        kinds.into_iter().filter_map(|kind| self.content.cache.changes.get(kind)).sum()
    }

    /// A key that changes whenever the work on a line does.
    pub fn work_edition(&self) -> usize {
        self.content.edited.len()
    }

    pub fn cached<T: Any + Send + Sync>(&self, key: impl Hash, make: impl FnOnce() -> T) -> Arc<T> {
        self.keep(key, |kept| kept.map_or_else(|| Arc::new(make()), |(value, _)| value))
    }

    /// A cached value that follows the lines' work. `learn` is given every position at first, and from then on those that
    /// were edited since it last ran.
    pub fn following<T: Clone + Any + Send + Sync>(
        &self,
        key: impl Hash,
        blank: impl FnOnce() -> T,
        learn: impl FnOnce(&mut T, &[usize]),
    ) -> Arc<T> {
        self.keep(key, |kept| {
            let (mut value, mut positions) = match kept {
                Some((value, seen)) => (value, self.content.edited[seen..].to_vec()),
                None => (Arc::new(blank()), (0..self.lines().len()).collect()),
            };
            positions.sort_unstable();
            positions.dedup();
            if !positions.is_empty() {
                learn(Arc::make_mut(&mut value), &positions);
            }
            value
        })
    }

    /// Others who want a `T` wait while it is made, so parallel work must get its values before it starts.
    fn keep<T: Any + Send + Sync>(
        &self,
        key: impl Hash,
        renew: impl FnOnce(Option<(Arc<T>, usize)>) -> Arc<T>,
    ) -> Arc<T> {
        let (Cache { values, hasher, .. }, kind) = (&self.content.cache, TypeId::of::<T>());
        let slot = values.lock().unwrap_or_else(PoisonError::into_inner).entry(kind).or_default().clone();
        let (mut slot, key) = (slot.lock().unwrap_or_else(PoisonError::into_inner), hasher.hash_one(key));
        let kept = slot.take().filter(|kept| kept.1 == key);
        let value = renew(kept.and_then(|(value, _, seen)| Some((value.downcast().ok()?, seen))));
        *slot = Some((value.clone(), key, self.work_edition()));
        value
    }
}
