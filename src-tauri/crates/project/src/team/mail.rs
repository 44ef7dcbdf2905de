//! Reading the parcels in a folder that a copy has not taken in yet. This may wait for a download, so it needs no project.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::Serialize;
use sova_model::{FileContext, Message, Result};
use specta::Type;

use super::Parcel;
use crate::store::blobs::Blobs;
use crate::store::outlets::{Files, Outlet};

/// A parcel's name is a number above those before it, the time, and a random part.
pub const EXTENSION: &str = "sovawork";

/// A file that a sync leaves where it is. It is tried again the next time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct PassedFile {
    pub name: String,
    pub why: PassedWhy,
}

impl PassedFile {
    pub fn reason(&self) -> Message {
        Message::of("passedOver", self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PassedWhy {
    Arriving,
    Damaged,
    Foreign,
    Newer,
}

pub struct Mailbox {
    pub(crate) outlet: Outlet,
    pub(crate) folder: PathBuf,
    /// The project's, if it is known.
    pub(crate) id: Option<String>,
    pub(crate) taken: Files,
}

pub(crate) struct Letter {
    pub name: String,
    pub stamp: String,
    pub parcel: Parcel,
}

pub struct Mail {
    pub(crate) outlet: Outlet,
    pub(crate) folder: PathBuf,
    /// In the order of their numbers.
    pub(crate) letters: Vec<Letter>,
    pub(crate) passed: Vec<PassedFile>,
    /// A file that was taken in is gone or changed. So all were read, and whatever they lack is to be sent again.
    pub(crate) starts_over: bool,
    /// Whether the folder has parcels of another project, and none of this one.
    pub(crate) is_another_projects: bool,
    pub(crate) next_number: u64,
}

pub(crate) fn number_of(name: &str) -> u64 {
    name.split('_').next().and_then(|number| number.parse::<u32>().ok()).map_or(0, u64::from)
}

pub(super) fn stamp_of(metadata: &Metadata) -> String {
    let modified = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    format!("{} {}", metadata.len(), modified.as_nanos())
}

impl Mailbox {
    /// For a copy that has nothing yet.
    pub(crate) fn fresh(outlet: Outlet, folder: &Path) -> Self {
        Self { outlet, folder: folder.to_owned(), id: None, taken: Files::new() }
    }

    /// The parcels' files, and the files that are no parcels.
    pub(crate) fn list(folder: &Path) -> Result<(Files, Vec<PassedFile>)> {
        let (mut files, mut passed) = (Files::new(), Vec::new());
        for entry in fs::read_dir(folder).in_file(folder)?.flatten() {
            let (name, metadata) = (entry.file_name().to_string_lossy().into_owned(), entry.metadata());
            let lower = name.to_lowercase();
            let is_systems = name.starts_with(['.', '~']) || ["desktop.ini", "thumbs.db"].contains(&lower.as_str());
            match metadata {
                Ok(it) if it.is_dir() => {}
                Ok(it) if !is_systems && lower.ends_with(&format!(".{EXTENSION}")) => {
                    _ = files.insert(name, stamp_of(&it))
                }
                // Programs that share folders put something around a file's name while it is on its way.
                _ if lower.contains(EXTENSION) => passed.push(PassedFile { name, why: PassedWhy::Arriving }),
                _ => passed.extend((!is_systems).then_some(PassedFile { name, why: PassedWhy::Foreign })),
            }
        }
        Ok((files, passed))
    }

    pub fn read(self) -> Result<Mail> {
        let Self { outlet, folder, id, taken } = self;
        let (files, mut passed) = Self::list(&folder)?;
        let starts_over = taken.iter().any(|(name, stamp)| files.get(name) != Some(stamp));
        let next_number = files.keys().map(|name| number_of(name)).max().unwrap_or_default() + 1;
        let mut letters = Vec::new();
        for (name, stamp) in files.into_iter().filter(|(name, _)| starts_over || !taken.contains_key(name)) {
            match Parcel::read(&folder.join(&name)) {
                Ok(parcel) => letters.push(Letter { name, stamp, parcel }),
                Err(why) => passed.push(PassedFile { name, why }),
            }
        }
        letters.sort_by_key(|letter| number_of(&letter.name));

        // The folder is that of the project with the most parcels in it, and on a tie the first.
        let mut counts = indexmap::IndexMap::<&str, usize>::new();
        letters.iter().for_each(|it| *counts.entry(&it.parcel.about.id).or_default() += 1);
        let id = id.or_else(|| counts.iter().rev().max_by_key(|(_, count)| **count).map(|(id, _)| (*id).to_owned()));
        let (letters, others): (Vec<_>, Vec<_>) =
            letters.into_iter().partition(|it| Some(&it.parcel.about.id) == id.as_ref());
        let is_another_projects = letters.is_empty() && !others.is_empty() && (starts_over || taken.is_empty());
        passed.extend(others.into_iter().map(|it| PassedFile { name: it.name, why: PassedWhy::Foreign }));
        passed.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Mail { outlet, folder, letters, passed, starts_over, is_another_projects, next_number })
    }
}

impl Mail {
    pub(crate) fn blobs(&self) -> Blobs {
        self.letters.iter().flat_map(|letter| letter.parcel.blobs.clone()).collect()
    }

    /// The revisions of some letters, without those that a later one has shelved.
    pub(crate) fn revisions<'a>(
        letters: impl DoubleEndedIterator<Item = &'a Letter>,
    ) -> Vec<std::sync::Arc<crate::history::Revision>> {
        let (mut shelved, mut all) = (hashbrown::HashSet::new(), Vec::new());
        for Letter { parcel, .. } in letters.rev() {
            all.extend(parcel.revisions.iter().rev().filter(|it| !shelved.contains(&it.id)).cloned());
            shelved.extend(parcel.shelved.iter().copied());
        }
        all.reverse();
        all
    }
}
