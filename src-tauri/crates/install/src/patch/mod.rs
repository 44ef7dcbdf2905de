//! A `.sova` patch: a translation that players can install, with none of the game's text or data in it.

mod file;
mod install;
mod overlay;
mod presence;

pub use file::Patch;
pub use install::{EnglishLine, ExtraLiteral, Installation, PatchFit};
pub use presence::Presence;
use serde::{Deserialize, Serialize};
use sova_model::Message;
use specta::Type;

/// What the patch is called in a release, where the players' installer looks for it.
pub const BESIDE_INSTALLER: &str = "translation.sova";

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PatchError {
    BadPatch { file: String, reason: Message },
    NewerPatch { file: String },
}

sova_model::failures!(PatchError);

/// What a patch says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PatchInfo {
    pub game: String,
    /// The title of a game that has no profile of its own.
    #[serde(default)]
    pub game_title: Option<String>,
    /// Which of such a game's languages it replaces.
    #[serde(default)]
    pub source_language: Option<String>,
    pub language: String,
    pub name: String,
    pub version: String,
    pub credits: String,
}

impl PatchInfo {
    /// The same for every version of one translation.
    fn owner(&self) -> String {
        format!("{} {}", self.language, self.name)
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim().to_owned()
    }
}
