//! Work made with the older toolkit, SWERY Localization Tool. Its files are read and never written to.
//!
//! None of its formats says what a line was at export, so their rows merge as a table without a base does.

mod boxes;
mod codecs;
mod combined;
mod dumps;
mod good_life;
mod replacements;
mod statuses;
mod tree;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use codecs::interface;
use codecs::json::{self, Json};
use sova_engine::{Game, Stock};
use sova_exchange::{Document, ExchangeError, Exported, Given, Input, Place, Row};
use sova_model::files::{extension, shown};
use sova_model::{LineKind, Result, Snapshot, Task};

const GLOSSARY: &str = ".dp2-glossary.json";

/// The project that the toolkit's files are read for or written from, and its game if this machine has it.
pub struct Sitting<'a> {
    pub project: Snapshot<'a>,
    pub reader: &'a sova_exchange::Reader<'a>,
    pub stock: &'a dyn Fn() -> Result<Stock>,
    /// The game's data folder.
    pub data: &'a dyn Fn() -> Option<PathBuf>,
    pub task: &'a Task,
}

/// How the toolkit keeps one game's work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Toolkit {
    /// A tree of dumps, or a combined text.
    Dumps,
    /// One text with a line for each record.
    Records,
}

impl Toolkit {
    pub fn of(game: &Game) -> Option<Self> {
        let known = [(&crate::missing::GAME, Self::Dumps), (&crate::good_life::GAME, Self::Records)];
        known.into_iter().find(|(it, _)| it.name == game.name).map(|(_, toolkit)| toolkit)
    }

    pub fn has_dumps(self) -> bool {
        self == Self::Dumps
    }

    /// The name of its text file, if that always holds every line.
    pub fn whole_text(self) -> Option<&'static str> {
        (self == Self::Records).then_some(good_life::TEXT)
    }

    /// Whether a folder has fonts or pictures, which can be placed only once the game is scanned.
    pub fn has_replacements(folder: &Path) -> bool {
        replacements::files(folder).iter().any(|files| !files.is_empty())
    }

    /// Takes the toolkit's root, or any folder on the way down to a game's text.
    pub fn read_folder(self, at: &Sitting, folder: &Path) -> Result<Given> {
        let mut given = Given { file: shown(folder), ..Given::default() };
        match self {
            Self::Dumps => tree::add_tree(&mut given, at, folder)?,
            Self::Records => good_life::add_english_folder(&mut given, at, folder)?,
        }
        for file in self.interface_files(folder) {
            let rows = given.add_part(&file, |_, input| Ok(interface::read(&input)?)).unwrap_or_default();
            let part = Some(given.part_name(&file));
            given
                .rows
                .extend(rows.into_iter().map(|row| Row { place: Place { part: part.clone(), ..row.place }, ..row }));
        }
        if folder.join(GLOSSARY).is_file() {
            given.add_part(&folder.join(GLOSSARY), |given, input| add_json(given, at.project, &input));
        }
        if given.files.is_empty() {
            return Err(ExchangeError::NothingToImport { file: given.file }.into());
        }
        Ok(given)
    }

    /// The toolkit's root has its other games' files too, and `Original` has the English.
    fn interface_files(self, folder: &Path) -> Vec<PathBuf> {
        let own = folder.join(if self.has_dumps() { "MISSING" } else { "TGL" });
        let places = ["", "Text", "Text/Done", "Text/TRANSLATION", "Done", "TRANSLATION"];
        let files = places.map(|place| if own.is_dir() { &own } else { folder }.join(place).join(interface::NAME));
        files.into_iter().filter(|file| file.is_file()).collect()
    }

    pub fn read_file(self, at: &Sitting, path: &Path, input: &Input) -> Result<Given> {
        let (mut given, project) = (Given { file: shown(path), ..Given::default() }, at.project);
        let labels = if extension(path) == "txt" { interface::read(input)? } else { Vec::new() };
        match (extension(path).as_str(), self) {
            _ if !labels.is_empty() => return Ok(Given { rows: labels, ..given }),
            ("json", _) => add_json(&mut given, project, input),
            ("dat", _) => dumps::add_dump(&mut given, project, path, input),
            (_, Self::Dumps) => combined::add_combined(&mut given, project, input),
            (_, Self::Records) => {
                good_life::add_english(&mut given, project, input, &path.with_extension("status.json"))
            }
        }
        .map(|()| given)
    }

    pub fn write_text(self, at: &Sitting, path: &Path, positions: &[usize]) -> Result<Exported> {
        match self {
            Self::Dumps => combined::export_combined(at.project, path, positions),
            Self::Records => good_life::export_english(at.project, path),
        }
    }

    /// `document` gives the lines that no dump can hold.
    pub fn write_dumps<'a>(
        self,
        at: &Sitting,
        folder: &Path,
        document: &dyn Fn(&[usize]) -> Document<'a>,
    ) -> Result<Exported> {
        tree::export_tree(at, folder, document)
    }
}

fn add_json(given: &mut Given, project: Snapshot, input: &Input) -> Result<()> {
    match json::read(input)? {
        Json::Glossary(terms) => given.terms.extend(terms),
        Json::Statuses(statuses) => statuses::add_lone_statuses(given, project, statuses),
    }
    Ok(())
}

/// The positions of each message asset's lines. They are the script's items, in order.
fn scripts(project: Snapshot<'_>) -> BTreeMap<&str, Vec<usize>> {
    let mut scripts: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (at, line) in project.lines.iter().enumerate() {
        if matches!(line.kind, LineKind::Message | LineKind::Voice) {
            scripts.entry(&line.file).or_default().push(at);
        }
    }
    scripts
}

/// The files in a folder that may not exist, sorted.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

/// When a file was last written, in milliseconds since 1970.
fn modified(path: &Path) -> i64 {
    let time = fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    time.and_then(|time| jiff::Timestamp::try_from(time).ok()).map_or(0, |time| time.as_millisecond())
}
