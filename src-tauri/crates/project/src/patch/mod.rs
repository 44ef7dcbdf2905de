//! A `.sova` patch: a translation that players can install, with none of the game's text or data in it.

mod file;
mod install;
mod overlay;

use std::collections::HashSet;
use std::path::Path;

use file::{PatchLine, PatchRecord};
use serde::{Deserialize, Serialize};
use sova_games::GameKind;
use sova_model::Result;
use specta::Type;

use crate::Project;
use crate::assembly::FixLeftOut;
use crate::checks::{Checker, Checks};
use crate::update::matching::fingerprint;

pub use file::Patch;
pub use install::{EnglishLine, ExtraLiteral, Installation, PatchFit};

pub use crate::reread::uninstall;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PatchError {
    #[error("{file} is not a usable Sova patch: {reason}. Download it again, or ask its authors")]
    BadPatch { file: String, reason: String },
    #[error("{file} was made by a newer Sova. Update Sova to install it")]
    NewerPatch { file: String },
    #[error(
        "the game's font has no {characters}, which {} lines use, the first being {}. Add them with `sova glyphs add`, \
         or reword those lines",
        lines.len(), lines.first().map_or("", String::as_str)
    )]
    FontLacks { characters: String, lines: Vec<String> },
    #[error("there is nothing to release yet: no line has a translation to ship")]
    NothingToRelease,
    #[error("a patch's name ends in .sova, and {file} does not")]
    NotAPatchName { file: String },
}

impl sova_model::Failure for PatchError {}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReleaseOptions {
    /// Without one, the patch takes the project's name.
    pub name: String,
    pub version: String,
    pub credits: String,
    pub approved_only: bool,
}

/// What a patch says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PatchInfo {
    pub game: GameKind,
    pub language: String,
    pub name: String,
    pub version: String,
    pub credits: String,
}

impl PatchInfo {
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim().to_owned()
    }
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Released {
    pub info: PatchInfo,
    pub lines: u32,
    pub bytes: u32,
    pub fix_left_out: Option<FixLeftOut>,
}

impl Project {
    /// Writes what a pack would ship as a patch. The game is not needed.
    pub fn release(&self, file: &Path, options: &ReleaseOptions) -> Result<Released> {
        if !Patch::is_named(file) {
            return Err(PatchError::NotAPatchName { file: crate::files::shown(file) }.into());
        }
        let texts = self.shipped(options.approved_only);
        self.vet(&texts)?;
        self.refuse_holes(&texts)?;

        let kinds = self.game().parts().iter().flat_map(|part| part.record_kinds());
        let records: Vec<_> = kinds.flat_map(|kind| self.records().of_kind(kind)).collect();
        let shipped = texts.iter().flatten().count() as u32;
        if shipped == 0 && records.is_empty() {
            return Err(PatchError::NothingToRelease.into());
        }
        // A line that is the same on purpose is listed with no text, so that nobody is told it stayed in English.
        let with_records: HashSet<&str> = records.iter().map(|(key, _)| key.line.as_str()).collect();
        let lines = self.rows().zip(&texts).filter_map(|((line, work), text)| {
            let same = work.text.is_some() && work.outdated.is_none() && work.shipped(line, false).is_none();
            (text.is_some() || same || with_records.contains(line.id.as_str())).then(|| PatchLine {
                id: line.id.clone(),
                file: line.file.clone(),
                kind: line.kind,
                counted: line.counted,
                source: format!("{:016x}", fingerprint(&line.source)),
                text: text.map(str::to_owned),
            })
        });

        let name = if options.name.trim().is_empty() { self.name() } else { options.name.trim().to_owned() };
        let (version, credits) = (options.version.trim().to_owned(), options.credits.trim().to_owned());
        let info = PatchInfo { game: self.kind(), language: self.language().to_owned(), name, version, credits };
        let records = records.into_iter().map(|(key, value)| PatchRecord::new(key, value)).collect();
        let origin = self.origin();
        let patch = Patch::new(info.clone(), origin.files.values(), origin.scanned, lines.collect(), records);
        Ok(Released { info, lines: shipped, bytes: patch.write(file)? as u32, fix_left_out: self.fix_left_out() })
    }

    /// A bitmap font draws nothing for a character that it lacks. Dismissing the warning does not change that.
    fn refuse_holes(&self, texts: &[Option<&str>]) -> Result<()> {
        if !self.game().has_bitmap_font() {
            return Ok(());
        }
        let checker = Checker::new(self, Checks::default());
        let (mut characters, mut lines) = (std::collections::BTreeSet::new(), Vec::new());
        for (line, text) in self.lines().iter().zip(texts).filter_map(|(line, text)| Some((line, (*text)?))) {
            let missing = checker.missing(line, text);
            lines.extend((!missing.is_empty()).then(|| line.id.clone()));
            characters.extend(missing);
        }
        if lines.is_empty() {
            return Ok(());
        }
        Err(PatchError::FontLacks { characters: characters.into_iter().collect(), lines }.into())
    }
}
