//! A `.sova` patch: a translation that players can install, with none of the game's text or data in it.

mod file;
mod install;
mod overlay;

pub use file::Patch;
pub use install::{EnglishLine, ExtraLiteral, Installation, PatchFit};
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PatchError {
    #[error("{file} is not a usable Sova patch: {reason}. Download it again, or ask its authors")]
    BadPatch { file: String, reason: String },
    #[error("{file} was made by a newer Sova. Update Sova to install it")]
    NewerPatch { file: String },
}

impl sova_model::Failure for PatchError {}

/// What a patch says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PatchInfo {
    pub game: String,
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
