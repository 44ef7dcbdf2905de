//! Translations from outside the project's lines: those it remembers, and those of the user's other projects.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use sova_model::language::same_language;
use sova_model::{Record, Remembered, Result, with_lf};
use sova_project::{Project, language, machine};
use specta::Type;

use super::Origin;
use super::index::Index;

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

/// The projects that the memory can draw on. It does, until one is turned off.
pub fn lenders(project: &Project) -> Vec<Lender> {
    let declined = declined(project);
    let mut seen = HashSet::from([project.id().to_owned()]);
    let speaks_it = |folder: &Path| language::of(folder).is_ok_and(|theirs| same_language(&theirs, project.language()));
    let recent = project.machine().recent();
    // What was typed to try Sova out is no advice for real work.
    let is_trial = recent.iter().any(|it| it.id == project.id() && it.is_sample());
    let others = recent.into_iter().filter(|it| is_trial || !it.is_sample());
    let others = others.filter(|it| seen.insert(it.id.clone()) && speaks_it(&it.folder));
    let lender = |folder: PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Lender { name, enabled: !declined.contains(&folder), folder }
    };
    others.map(|it| lender(it.folder)).collect()
}

pub fn set_lender(project: &Project, folder: &Path, enabled: bool) -> Result<()> {
    let mut declined = declined(project);
    let changed = if enabled { declined.remove(folder) } else { declined.insert(folder.to_owned()) };
    if changed { machine::write(&declined_file(project), &declined) } else { Ok(()) }
}

pub fn memory_sources(project: &Project) -> MemorySources {
    MemorySources { remembered: project.records().of_kind(Remembered::KIND).count() as u32, lenders: lenders(project) }
}

fn declined(project: &Project) -> BTreeSet<PathBuf> {
    machine::read(&declined_file(project)).unwrap_or_default()
}

fn declined_file(project: &Project) -> PathBuf {
    project
        .machine()
        .home()
        .join("memory")
        .join(format!("{:016x}.json", xxhash_rust::xxh3::xxh3_64(project.id().as_bytes())))
}

fn remembered_pairs(project: &Project) -> impl Iterator<Item = Remembered> {
    project.records().all::<Remembered>().map(|(_, pair, _)| pair)
}

pub(super) fn shelves(project: &Project) -> Vec<Arc<Shelf>> {
    let make = || OwnShelf(Shelf::new(Origin::Remembered, remembered_pairs(project).collect()));
    let own = project.cached(project.edition([Remembered::KIND]), make);

    // Other projects are read again only when one of their files has changed.
    let others = project.machine().recent().into_iter().filter(|it| it.id != project.id());
    let stamp = |folder: &Path| fs::metadata(sova_project::file_in(folder)).and_then(|it| it.modified()).ok();
    let stamps: BTreeSet<_> = others.map(|it| (stamp(&it.folder), it.folder)).collect();
    let borrowed = project.cached((stamps, declined(project), project.language()), || {
        let shelf = |lender: Lender| {
            let other = Project::peek(project.machine(), &lender.folder).ok()?;
            let lines = other.lines().iter().enumerate().filter_map(|(at, line)| {
                let text = super::lendable(&other, at)?;
                Some(Remembered { source: with_lf(&line.source).into(), text: text.into() })
            });
            Some(Shelf::new(Origin::Project { name: lender.name }, lines.chain(remembered_pairs(&other)).collect()))
        };
        BorrowedShelves(lenders(project).into_iter().filter(|it| it.enabled).filter_map(shelf).collect())
    });
    [&own.0].into_iter().chain(&borrowed.0).cloned().collect()
}
