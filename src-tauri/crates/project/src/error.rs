//! What can go wrong with a project.

use serde::Serialize;
use sova_model::Message;
use specta::Type;

sova_model::failures!(ProjectError);

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ProjectError {
    NotAProject { folder: String },
    ProjectExists { folder: String },
    ProjectInGame { folder: String, game: String },
    NewerProject { file: String, found: u32, known: u32 },
    DamagedProject { file: String, reason: Message },
    NoBackup { folder: String },
    WhichBackups { folders: Vec<String> },
    InFragments,
    ConflictChanged,
    NotOurDatabase,
    NoSuchFile { file: String },
    NoSuchBackup { name: String },
    BadLanguage { language: String },
    UnknownGame { game: String },
    NoSuchLine { line: String },
}
