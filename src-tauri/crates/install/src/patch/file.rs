//! The `.sova` file: a ZIP of `patch.json` and one `blobs/<hash>` for each font, picture or glyph.
//!
//! A patch comes from a stranger. Nothing in it is ever used as a path, and all of it is checked as it is read.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek, Write};
use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use sova_engine::{Game, Games, Intent};
use sova_model::files::{shown, write_bytes};
use sova_model::matching::fingerprint;
use sova_model::words::Worded;
use sova_model::{
    Blob, Error, FileContext, Flaw, Key, Limit, LineKind, MAX_LINES, Message, Origin, Result, Rules, Snapshot, Value,
    is_storable,
};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{PatchError, PatchInfo};

/// In format 1, a game's messages are in their fragments.
const FORMAT: u32 = 2;
const MANIFEST: &str = "patch.json";
/// The limit on the file, and again on its unpacked content.
const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct PatchLine {
    pub id: String,
    pub file: String,
    pub kind: LineKind,
    pub counted: bool,
    /// The source's fingerprint, in hex.
    pub source: String,
    pub text: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PatchRecord {
    pub kind: String,
    pub line: String,
    pub name: String,
    value: String,
    /// The blob's name in the ZIP.
    blob: Option<String>,
    #[serde(skip)]
    bytes: Option<Blob>,
}

impl PatchRecord {
    pub fn new(key: &Key, value: &Value) -> Self {
        let Key { kind, line, name } = key.clone();
        Self {
            kind,
            line,
            name,
            value: value.json.clone(),
            blob: value.blob.as_ref().map(blob_name),
            bytes: value.blob.clone(),
        }
    }

    pub fn value(&self) -> Value {
        Value { json: self.value.clone(), blob: self.bytes.clone() }
    }
}

fn blob_name(blob: &Blob) -> String {
    format!("blobs/{:032x}", blob.hash())
}

#[derive(Serialize, Deserialize)]
pub struct Patch {
    format: u32,
    #[serde(skip)]
    game: Option<&'static Game>,
    pub info: PatchInfo,
    /// The hashes of the stock files that it was made on.
    pub(super) stock: Vec<String>,
    /// Whether applying it needs the files that are slow to read.
    pub(super) scan: bool,
    pub(super) lines: Vec<PatchLine>,
    pub(super) records: Vec<PatchRecord>,
}

/// A manifest's format and the lengths of its lists, which take no memory to find.
#[derive(Deserialize)]
struct Outline {
    format: u32,
    #[serde(default)]
    stock: Vec<IgnoredAny>,
    #[serde(default)]
    lines: Vec<IgnoredAny>,
    #[serde(default)]
    records: Vec<IgnoredAny>,
}

impl Patch {
    /// What a pack of `texts` would ship.
    pub fn new(
        game: &'static Game,
        info: PatchInfo,
        origin: &Origin,
        project: Snapshot,
        texts: &[Option<&str>],
    ) -> Self {
        let records =
            game.released(&Intent { lines: project.lines, texts, records: project.records, facts: project.facts });
        // A line that is the same on purpose is listed with no text, so that nobody is told it stayed in English.
        let with_records: HashSet<&str> = records.iter().map(|(key, _)| key.line.as_str()).collect();
        let lines = project.rows().zip(texts).filter_map(|((line, work), text)| {
            let same = work.current().is_some() && !line.is_switched_off() && work.shipped(line, false).is_none();
            (text.is_some() || same || with_records.contains(line.id.as_str())).then(|| PatchLine {
                id: line.id.clone(),
                file: line.file.clone(),
                kind: line.kind,
                counted: line.counts_by_default(),
                source: format!("{:016x}", fingerprint(&line.source)),
                text: text.map(str::to_owned),
            })
        });

        Self {
            format: FORMAT,
            game: Some(game),
            info,
            stock: origin.files.values().map(|it| it.hash().to_owned()).collect(),
            scan: origin.scanned,
            lines: lines.collect(),
            records: records.into_iter().map(|(key, value)| PatchRecord::new(key, &value)).collect(),
        }
    }

    pub fn game(&self) -> &'static Game {
        self.game.expect("a patch is made or read with its game")
    }

    pub fn game_title(&self) -> &str {
        self.info.game_title.as_deref().unwrap_or(self.game().title)
    }

    /// Whether a path is a patch's, going by its extension.
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sova")) && !path.is_dir()
    }

    pub(super) fn is_in_fragments(&self) -> bool {
        self.format == 1 && self.game().fragments.is_some()
    }

    /// How many lines it translates.
    pub fn line_count(&self) -> u32 {
        self.lines.iter().filter(|line| line.text.is_some()).count() as u32
    }

    /// Whether it may hold keys, a script's lines, or strings in the game's code, that need the player's consent.
    pub fn changes_code(&self) -> bool {
        self.lines
            .iter()
            .any(|line| line.kind == LineKind::Text || (line.kind.family() != LineKind::Message && !line.counted))
    }

    /// Returns the file's size.
    pub fn write(&self, path: &Path) -> Result<u64> {
        let bytes = self.to_bytes(path)?;
        write_bytes(path, &bytes).map(|()| bytes.len() as u64)
    }

    /// The file's content. `path` is what an error calls it.
    pub fn to_bytes(&self, path: &Path) -> Result<Vec<u8>> {
        self.validate().map_err(|reason| bad(path, reason))?;
        let manifest = serde_json::to_vec(self).expect("a patch is plain data");
        let blobs =
            self.records.iter().flat_map(|record| &record.bytes).map(|blob| (blob_name(blob), &blob.bytes()[..]));
        let entries: BTreeMap<String, &[u8]> = blobs.chain([(MANIFEST.to_owned(), &manifest[..])]).collect();
        if entries.values().map(|bytes| bytes.len() as u64).sum::<u64>() > MAX_BYTES {
            return Err(sova_model::Error::too_large(path, Limit::Size { mebibytes: 256 }));
        }
        let zipped = || -> std::io::Result<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in &entries {
                zip.start_file(name, SimpleFileOptions::default().compression_level(Some(4)))?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        zipped().in_file(path)
    }

    pub fn read(games: &Games, path: &Path) -> Result<Self> {
        let file = File::open(path).in_file(path)?;
        if file.metadata().in_file(path)?.len() > MAX_BYTES {
            return Err(sova_model::Error::too_large(path, Limit::Size { mebibytes: 256 }));
        }
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| bad(path, Invalid::NotAnArchive))?;
        let mut unpacker = Unpacker { zip, path, left: MAX_BYTES };
        let manifest = unpacker.entry(MANIFEST)?;

        let Outline { format, stock, lines, records } =
            serde_json::from_slice(&manifest).map_err(|error| bad(path, Flaw::json(error)))?;
        if format > FORMAT {
            return Err(PatchError::NewerPatch { file: shown(path) }.into());
        }
        if stock.len().max(lines.len()).max(records.len()) > MAX_LINES {
            return Err(sova_model::Error::too_large(path, Limit::Lines));
        }
        let mut patch: Self = serde_json::from_slice(&manifest).map_err(|error| bad(path, Flaw::json(error)))?;
        patch.game = Some(games.named(&patch.info.game).ok_or_else(|| PatchError::NewerPatch { file: shown(path) })?);
        patch.validate().map_err(|reason| bad(path, reason))?;

        let mut blobs: BTreeMap<String, Blob> = BTreeMap::new();
        for record in &mut patch.records {
            let Some(name) = &record.blob else { continue };
            if !blobs.contains_key(name) {
                blobs.insert(name.clone(), Blob::new(unpacker.entry(name)?));
            }
            record.bytes = blobs.get(name).cloned();
        }
        Ok(patch)
    }

    fn validate(&self) -> Result<(), Invalid> {
        let (info, game) = (&self.info, self.game());
        let fields = [("name", &info.name, 200), ("version", &info.version, 50), ("language", &info.language, 50)];
        let of_game = [("name", &info.game_title, 200), ("language", &info.source_language, 50)];
        let of_game = of_game.into_iter().filter_map(|(field, text, limit)| Some((field, text.as_ref()?, limit)));
        for (field, text, limit) in fields.into_iter().chain([("credits", &info.credits, 10_000)]).chain(of_game) {
            // These are printed to a terminal, where a control character is a command.
            if text.chars().count() > limit || text.chars().any(|c| c.is_control() && !matches!(c, '\n' | '\t')) {
                return Err(Invalid::PatchField { field, limit });
            }
        }
        let storable = |text: &String| is_storable(text, game.draws_astral()) && !text.contains('\r');
        if let Some(line) = self.lines.iter().find(|line| !line.text.as_ref().is_none_or(storable)) {
            return Err(Invalid::PatchText { line: line.id.clone() });
        }
        let known = game.record_kinds();
        match self.records.iter().find(|record| !known.contains(&record.kind.as_str())) {
            Some(record) => Err(Invalid::PatchRecord { kind: record.kind.clone(), game: game.title().into() }),
            None => Ok(()),
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
enum Invalid {
    NotAnArchive,
    PatchEntryUnreadable { name: String },
    PatchEntrySize { name: String },
    PatchField { field: &'static str, limit: usize },
    PatchText { line: String },
    PatchRecord { kind: String, game: String },
}

sova_model::messages!(Invalid);

fn bad(path: &Path, reason: impl Worded) -> Error {
    PatchError::BadPatch { file: shown(path), reason: Message::new(reason) }.into()
}

struct Unpacker<'a, R> {
    zip: ZipArchive<R>,
    path: &'a Path,
    left: u64,
}

impl<R: Read + Seek> Unpacker<'_, R> {
    fn entry(&mut self, name: &str) -> Result<Vec<u8>> {
        let entry =
            self.zip.by_name(name).map_err(|_| bad(self.path, Invalid::PatchEntryUnreadable { name: name.into() }))?;
        let size = entry.size();
        self.left = (self.left.checked_sub(size))
            .ok_or_else(|| sova_model::Error::too_large(self.path, Limit::Unpacked { mebibytes: 256 }))?;
        // One byte more than it declares is enough to catch an entry that lies about its size.
        let mut bytes = Vec::new();
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| bad(self.path, Flaw::library(error)))?;
        if bytes.len() as u64 != size {
            return Err(bad(self.path, Invalid::PatchEntrySize { name: name.into() }));
        }
        Ok(bytes)
    }
}
