//! `sova-install.json` in the game's data folder: which files Sova has replaced, and any job that is under way.
//! A stock game has none.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sova_engine::index::Folders;
use sova_model::files::shown;
use sova_model::{FileContext, Fingerprint, Flaw, Message, Result, with_lf};
use specta::Type;
use xxhash_rust::xxh3::xxh3_64;

use super::{InstallError, disk};

/// The translation that a game holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Translation {
    /// The project's name, or the patch's name and version.
    pub name: String,
    /// The same for every pack of one project, and for every version of one patch.
    #[serde(default)]
    pub owner: String,
    /// A digest of everything that was shipped, to tell whether the game has the latest pack.
    pub intent: String,
    pub approved_only: bool,
}

/// By bundle entry and path id.
pub type ObjectHashes = BTreeMap<String, BTreeMap<i64, String>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub stock: Fingerprint,
    pub written: Fingerprint,
    /// A digest of the edits, so that a file whose edits have not changed is skipped.
    pub content: String,
    /// The objects that were replaced. No build from Steam has them, and another tool's edit leaves some.
    #[serde(default)]
    pub objects: ObjectHashes,
    /// The [`text_mark`]s of some translations in it, which outlast an edit of the object or file that holds them.
    #[serde(default)]
    pub texts: Vec<String>,
    /// A bundle's checksum if a catalog asked for it, so that a bundle that is skipped is not unpacked either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crc: Option<u32>,
}

/// Stands for a line with a certain text.
pub fn text_mark(line: &str, text: &str) -> String {
    format!("{:016x}", xxh3_64(format!("{line}\0{}", with_lf(text)).as_bytes()))
}

/// One file's part in a job. `None` stands for the stock file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub file: String,
    pub stock: Fingerprint,
    pub before: Option<Entry>,
    pub after: Option<Entry>,
}

impl Step {
    /// The live file once this step is done.
    pub fn goal(&self) -> &Fingerprint {
        self.after.as_ref().map_or(&self.stock, |entry| &entry.written)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub steps: Vec<Step>,
    pub translation: Option<Translation>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub files: BTreeMap<String, Entry>,
    pub translation: Option<Translation>,
    pub job: Option<Job>,
}

fn file_in(data: &Path) -> PathBuf {
    data.join("sova-install.json")
}

/// Whether Sova has put anything in the game with this data folder.
pub fn is_touched(data: &Path) -> bool {
    file_in(data).exists()
}

/// The folder of a job's new and old files. It exists only while a job is unsettled.
pub fn staging(data: &Path) -> PathBuf {
    data.join("sova-staging")
}

impl Ledger {
    pub fn load(game: &Folders) -> Result<Self> {
        let file = file_in(&game.data);
        let bad = |reason: Message| InstallError::BadLedger { file: shown(&file), reason };
        let ledger: Self = match File::open(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Self::default(),
            other => serde_json::from_reader(BufReader::new(other.in_file(&file)?))
                .map_err(|error| bad(Message::new(Flaw::json(error))))?,
        };
        // Game folders get passed around, so the names in a ledger are not trusted to stay inside the game.
        let inside = |name: &String| game.holds(name);
        let steps = ledger.job.iter().flat_map(|job| &job.steps);
        if !ledger.files.keys().chain(steps.map(|step| &step.file)).all(inside) {
            return Err(bad(Message::new(InstallError::OutsideGame)).into());
        }
        Ok(ledger)
    }

    pub fn save(&self, data: &Path) -> Result<()> {
        let file = file_in(data);
        if self.files.is_empty() && self.job.is_none() {
            disk::remove(&file)?;
        } else {
            let json = serde_json::to_vec_pretty(self).expect("a ledger is plain data");
            disk::write_through(&staging(data), &file, &json)?;
        }
        disk::sync_folder(data)
    }
}
