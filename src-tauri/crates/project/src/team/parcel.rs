//! Some of a project's history, on its way to another copy or into a backup.
//!
//! As a file it is a ZIP of `work.json` and one `blobs/<hash>` for each blob that its folder does not have yet.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sova_model::{Blob, Record, Work};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::PassedWhy;
use crate::baseline::{Baseline, unpack};
use crate::content::About;
use crate::history::{Id, Revision};
use crate::store::blobs::{self, Blobs, Hash};
use crate::store::{FORMAT, Sql, catalog, revisions};

const MANIFEST: &str = "work.json";
/// The most that a file may unpack to.
const MAX_BYTES: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
pub struct Parcel {
    pub about: About,
    /// The build that its sender follows.
    pub baseline: Baseline,
    /// Whether its sender has gone over to that build since their last parcel, or this is the folder's first.
    pub moved: bool,
    /// Parents first.
    pub revisions: Vec<Arc<Revision>>,
    /// In a backup: revisions of earlier ones that an undo has taken out of the history.
    pub shelved: Vec<Id>,
    #[serde(skip)]
    pub blobs: Blobs,
}

/// The ZIP's comment.
fn mark() -> String {
    format!("Sova work {FORMAT}")
}

impl Parcel {
    /// Another copy's history, without the revisions that are `known` unless they are its heads, and without the blobs
    /// that are `had`.
    pub fn of_store(db: &Connection, known: impl Fn(Id) -> bool, had: impl Fn(Hash) -> bool) -> Sql<Self> {
        let heads: hashbrown::HashSet<Id> = revisions::heads(db)?.iter().map(|head| head.revision.id).collect();
        let revisions = revisions::since(db, 0, |id| heads.contains(&id) || !known(id))?;
        let (about, baseline) = (catalog::meta(db, "about")?, catalog::meta(db, "baseline")?);
        let parcel = Self { about, baseline, moved: false, revisions, shelved: Vec::new(), blobs: Blobs::new() };
        let needs: hashbrown::HashSet<Hash> = parcel.needs().chain(parcel.baseline.needs()).collect();
        Ok(Self { blobs: blobs::get_all(db, needs.into_iter().filter(|hash| !had(*hash)))?, ..parcel })
    }

    /// The blobs that its revisions refer to.
    pub fn needs(&self) -> impl Iterator<Item = Hash> {
        self.revisions.iter().flat_map(|it| [it.catalog, it.blob]).flatten()
    }

    pub fn write(&self, file: &mut File) -> io::Result<()> {
        let manifest = serde_json::to_vec(self)?;
        let blobs = self.blobs.iter().map(|(hash, blob)| (format!("blobs/{hash:032x}"), &blob.bytes()[..]));
        // In memory, since a ZipWriter whose write has failed may panic as it is dropped.
        let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
        zip.set_comment(mark())?;
        for (name, bytes) in blobs.chain([(MANIFEST.to_owned(), &manifest[..])]) {
            // A day's work should be small, and a whole project's quick.
            let level = if bytes.len() < 1 << 20 { 6 } else { 1 };
            zip.start_file(name, SimpleFileOptions::default().compression_level(Some(level)))?;
            zip.write_all(bytes)?;
        }
        file.write_all(zip.finish()?.get_ref())
    }

    pub fn read(path: &Path) -> Result<Self, PassedWhy> {
        // A file that only stands in for one that is still in the cloud may not open at all.
        let mut file = BufReader::new(File::open(path).map_err(|_| PassedWhy::Arriving)?);
        let mut start = Vec::new();
        file.by_ref().take(2).read_to_end(&mut start).and_then(|_| file.rewind()).map_err(|_| PassedWhy::Arriving)?;
        // A ZIP's list of entries comes last.
        let begun = b"PK".starts_with(&start) || start.iter().all(|byte| *byte == 0);
        let mut zip =
            ZipArchive::new(file).map_err(|_| if begun { PassedWhy::Arriving } else { PassedWhy::Damaged })?;
        match zip.comment() {
            own if own == mark().as_bytes() => {}
            other if other.starts_with(b"Sova work ") => return Err(PassedWhy::Newer),
            _ => return Err(PassedWhy::Foreign),
        }
        Self::unzip(&mut zip).filter(Self::is_well_formed).ok_or(PassedWhy::Damaged)
    }

    fn unzip(zip: &mut ZipArchive<impl Read + Seek>) -> Option<Self> {
        let (mut left, mut parcel, mut blobs) = (MAX_BYTES, None::<Self>, Vec::new());
        for index in 0..zip.len() {
            let entry = zip.by_index(index).ok()?;
            let (size, is_manifest, mut bytes) = (entry.size(), entry.name_raw() == MANIFEST.as_bytes(), Vec::new());
            left = left.checked_sub(size)?;
            // Reading to the end checks the entry's CRC, and one byte more catches a false size.
            entry.take(size + 1).read_to_end(&mut bytes).ok().filter(|read| *read as u64 == size)?;
            match is_manifest {
                true => parcel = serde_json::from_slice(&bytes).ok(),
                false => blobs.push(Blob::new(bytes)),
            }
        }
        Some(Self { blobs: blobs::by_hash(blobs), ..parcel? })
    }

    /// Whether taking it in would leave a project that opens.
    fn is_well_formed(&self) -> bool {
        let is_work = |json: &str| serde_json::from_str::<Work>(json).is_ok();
        let readable = |it: &Arc<Revision>| {
            it.id >= 0 && (it.key.kind != Work::KIND || it.catalog.is_some() && it.value.as_deref().is_none_or(is_work))
        };
        let mut catalogs: Vec<Hash> = self.revisions.iter().filter_map(|it| it.catalog).collect();
        catalogs.extend(&self.baseline.catalogs);
        catalogs.sort_unstable();
        catalogs.dedup();
        let mut brought = catalogs.iter().filter_map(|hash| self.blobs.get(hash));
        self.revisions.iter().all(readable) && brought.all(|blob| unpack(blob).is_ok())
    }
}
