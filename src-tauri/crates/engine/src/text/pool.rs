//! All of a game's strings side by side, which is how most about them is told.

use std::collections::HashMap;
use std::hash::Hash;

use rayon::prelude::*;

use super::found::{Field, Found, Harvest, Holder, Version};
use super::shape::Shape;
use crate::index::{Entry, Index};

/// A holder, with where it is in the game.
pub(super) struct Site<'a> {
    pub file: &'a str,
    /// `None` for a loose file.
    pub entry: Option<&'a Entry>,
    pub holder: &'a Holder,
}

impl Site<'_> {
    pub fn scene(&self) -> &str {
        self.entry.map_or("", |entry| &entry.scene)
    }
}

pub(super) struct Item<'a> {
    /// Its holder's number in [`Pool::sites`].
    pub site: usize,
    /// Its field's number in [`Pool::fields`].
    pub field: usize,
    pub found: &'a Found,
    pub shape: Shape,
    pub version: Option<Version>,
    pub speaker: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Pool<'a> {
    pub sites: Vec<Site<'a>>,
    pub fields: Vec<Field>,
    /// In the order of the game: by file, assets by name and then components as their scene has them.
    pub items: Vec<Item<'a>>,
}

impl<'a> Pool<'a> {
    pub fn new(index: &'a Index, harvests: &[(&'a str, &'a Harvest)]) -> Self {
        let (mut pool, mut numbers) = (Self::default(), HashMap::new());
        for &(file, harvest) in harvests {
            let mut number = |field: &'a Field| {
                *numbers.entry(field).or_insert_with(|| {
                    pool.fields.push(field.clone());
                    pool.fields.len() - 1
                })
            };
            let fields = Vec::from_iter(harvest.fields.iter().map(&mut number));
            for holder in &harvest.holders {
                let site = pool.sites.len();
                pool.sites.push(Site { file, entry: index.entry(file, &holder.entry), holder });
                pool.items.extend(holder.strings.iter().map(|found| Item {
                    site,
                    field: fields[found.field as usize],
                    found,
                    shape: Shape::NoWords,
                    version: found.version.clone(),
                    speaker: found.speaker.as_deref(),
                }));
            }
        }
        pool.items.par_iter_mut().with_min_len(1024).for_each(|item| item.shape = Shape::of(&item.found.text));
        pool
    }

    pub fn text(&self, item: usize) -> &'a str {
        &self.items[item].found.text
    }

    pub fn field(&self, item: usize) -> &Field {
        &self.fields[self.items[item].field]
    }

    /// Moves items to a field like theirs with another path.
    pub fn refile(&mut self, items: &[usize], path: String) {
        let Some(&first) = items.first() else { return };
        self.fields.push(Field { path, ..self.field(first).clone() });
        items.iter().for_each(|&item| self.items[item].field = self.fields.len() - 1);
    }

    /// The texts of those items that show a language.
    pub fn words(&self, items: &[usize]) -> Vec<&'a str> {
        items.iter().filter(|&&item| self.items[item].shape <= Shape::Word).map(|&item| self.text(item)).collect()
    }
}

/// Groups things by a key, in the order in which the keys come. One with no key is left out.
pub(super) fn group<T, K: Hash + Eq + Clone>(
    things: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Option<K>,
) -> Vec<(K, Vec<T>)> {
    let (mut groups, mut numbers) = (Vec::new(), hashbrown::HashMap::new());
    for thing in things {
        let Some(key) = key(&thing) else { continue };
        let number = *numbers.entry(key).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[number].1.push(thing);
    }
    groups
}
