//! Values worked out from the whole project that outlive an edit, so that typing never pays for the project's size.

use std::sync::{Arc, Mutex, PoisonError};

use xxhash_rust::xxh3::Xxh3Default;

use crate::{Depends, Project};

struct Kept<T> {
    key: u64,
    /// How much of [`Project::edited`] the value has taken in.
    seen: usize,
    value: Arc<T>,
}

impl Project {
    /// The one value of type `T`, made again only when `key` or the catalog changes.
    pub(crate) fn keyed<T: Send + Sync + 'static>(&self, key: u64, make: impl FnOnce() -> T) -> Arc<T> {
        self.keep(key, |kept| kept.map_or_else(|| Arc::new(make()), |(value, _)| value))
    }

    /// As [`Self::keyed`], for a value that follows the lines' work. `learn` is given every position at first, and
    /// from then on those that were edited since it last ran.
    pub(crate) fn following<T: Clone + Send + Sync + 'static>(
        &self,
        key: u64,
        blank: impl FnOnce() -> T,
        learn: impl FnOnce(&mut T, &[usize]),
    ) -> Arc<T> {
        self.keep(key, |kept| {
            let (mut value, mut positions) = match kept {
                Some((value, seen)) => (value, self.edited()[seen..].to_vec()),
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

    fn keep<T: Send + Sync + 'static>(
        &self,
        key: u64,
        renew: impl FnOnce(Option<(Arc<T>, usize)>) -> Arc<T>,
    ) -> Arc<T> {
        let slot = self.cached(Depends::Catalog, || Mutex::new(None::<Kept<T>>));
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let value = renew(slot.take().filter(|kept| kept.key == key).map(|kept| (kept.value, kept.seen)));
        *slot = Some(Kept { key, seen: self.edited().len(), value: value.clone() });
        value
    }

    /// A key that changes when any record of these kinds does.
    pub(crate) fn digest_of<'a>(&self, kinds: impl IntoIterator<Item = &'a str>) -> u64 {
        let mut hasher = Xxh3Default::new();
        for (key, value) in kinds.into_iter().flat_map(|kind| self.records().of_kind(kind)) {
            let blob = value.blob.as_ref().map_or(0, |blob| blob.hash()).to_le_bytes();
            for part in [key.kind.as_bytes(), key.line.as_bytes(), key.name.as_bytes(), value.json.as_bytes(), &blob] {
                hasher.update(part);
                hasher.update(b"\0");
            }
        }
        hasher.digest()
    }
}
