//! Translations from outside the project's lines: those it remembers, and those of the user's other projects.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use sova_model::{Record, Result, with_lf};
use specta::Type;

use super::Origin;
use super::index::Index;
use crate::store::{self, Store};
use crate::text::same_language;
use crate::{Depends, Project, Remembered, language, machine};

pub struct Shelf {
    pub origin: Origin,
    pub pairs: Vec<Remembered>,
    pub index: Index,
}

impl Shelf {
    fn new(origin: Origin, pairs: Vec<Remembered>) -> Arc<Self> {
        Arc::new(Self { origin, index: Index::new(pairs.par_iter().map(|pair| pair.source.as_str())), pairs })
    }
}

/// Another project in the same language on this machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Lender {
    pub folder: PathBuf,
    pub name: String,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct MemorySources {
    /// How many translations the project keeps apart from its lines.
    pub remembered: u32,
    pub lenders: Vec<Lender>,
}

struct OwnShelf(Arc<Shelf>);

struct BorrowedShelves(Vec<Arc<Shelf>>);

impl Project {
    /// The projects that the memory can draw on. It does, until one is turned off.
    pub fn lenders(&self) -> Vec<Lender> {
        let declined = self.declined();
        let mut seen = HashSet::from([self.id().to_owned()]);
        let speaks_it = |folder: &Path| {
            let theirs = Store::open(&store::file_in(folder)).and_then(|it| it.sql(language::stored));
            theirs.is_ok_and(|theirs| same_language(&theirs, self.language()))
        };
        let others = self.machine.recent().into_iter().filter(|it| seen.insert(it.id.clone()) && speaks_it(&it.folder));
        let lender = |folder: PathBuf| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Lender { name, enabled: !declined.contains(&folder), folder }
        };
        others.map(|it| lender(it.folder)).collect()
    }

    pub fn set_lender(&self, folder: &Path, enabled: bool) -> Result<()> {
        let mut declined = self.declined();
        let changed = if enabled { declined.remove(folder) } else { declined.insert(folder.to_owned()) };
        if changed { machine::write(&self.declined_file(), &declined) } else { Ok(()) }
    }

    pub fn memory_sources(&self) -> MemorySources {
        MemorySources { remembered: self.records().of_kind(Remembered::KIND).count() as u32, lenders: self.lenders() }
    }

    fn declined(&self) -> BTreeSet<PathBuf> {
        machine::read(&self.declined_file()).unwrap_or_default()
    }

    fn declined_file(&self) -> PathBuf {
        self.machine
            .home()
            .join("memory")
            .join(format!("{:016x}.json", xxhash_rust::xxh3::xxh3_64(self.id().as_bytes())))
    }

    fn remembered_pairs(&self) -> impl Iterator<Item = Remembered> {
        self.records().all::<Remembered>().map(|(_, pair, _)| pair)
    }

    pub(super) fn shelves(&self) -> Vec<Arc<Shelf>> {
        let own = self.cached(Depends::Records, || {
            let make = || OwnShelf(Shelf::new(Origin::Remembered, self.remembered_pairs().collect()));
            OwnShelf(self.keyed(self.digest_of([Remembered::KIND]), make).0.clone())
        });

        // Other projects are read again only when one of their files has changed.
        let others = self.machine.recent().into_iter().filter(|it| it.id != self.id());
        let stamp = |folder: &Path| fs::metadata(store::file_in(folder)).and_then(|it| it.modified()).ok();
        let stamps: BTreeSet<_> = others.map(|it| (stamp(&it.folder), it.folder)).collect();
        let key = xxhash_rust::xxh3::xxh3_64(format!("{stamps:?}{:?}{}", self.declined(), self.language()).as_bytes());
        let borrowed = self.keyed(key, || {
            let shelf = |lender: Lender| {
                let other = Self::peek(&self.machine, &lender.folder).ok()?;
                let lines = other.lines().iter().enumerate().filter_map(|(at, line)| {
                    let text = other.lendable(at)?;
                    Some(Remembered { source: with_lf(&line.source).into(), text: text.into() })
                });
                Some(Shelf::new(Origin::Project { name: lender.name }, lines.chain(other.remembered_pairs()).collect()))
            };
            BorrowedShelves(self.lenders().into_iter().filter(|it| it.enabled).filter_map(shelf).collect())
        });
        [&own.0].into_iter().chain(&borrowed.0).cloned().collect()
    }
}
