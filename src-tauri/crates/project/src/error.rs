//! What can go wrong with a project.

use serde::Serialize;
use specta::Type;

impl sova_model::Failure for ProjectError {}

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ProjectError {
    #[error("{folder} is not a Sova project. Choose a project's folder, or make one with `sova init`")]
    NotAProject { folder: String },
    #[error("{folder} already holds a project. Open it, or choose another folder")]
    ProjectExists { folder: String },
    #[error("{file} was saved by a newer Sova (format {found}; this one reads up to {known}). Update Sova")]
    NewerProject { file: String, found: u32, known: u32 },
    #[error("{file} is damaged ({reason}). `sova recover` brings back its latest automatic backup")]
    DamagedProject { file: String, reason: String },
    #[error("this machine has no sound backup of {folder} to go back to. Import a teammate's copy or an export")]
    NoBackup { folder: String },
    #[error("several projects have left backups here. Say which this was with --from: {}", folders.join(", "))]
    WhichBackups { folders: Vec<String> },
    #[error(
        "this project is from Sova 0.1.0, which read the game's messages in fragments. All its work is kept. \
         Run `sova update PROJECT --game DIR` to join them, or sync with a teammate who has"
    )]
    InFragments,
    #[error("this conflict has changed since it was shown. Look at it again")]
    ConflictChanged,
    #[error("there is no file {file} in this project")]
    NoSuchFile { file: String },
    #[error("there is no sound backup named {name}. `sova recover` without --backup lists the backups")]
    NoSuchBackup { name: String },
    #[error("\"{language}\" is not a language code. Use one such as uk, pl or pt-BR")]
    BadLanguage { language: String },
    #[error("this project is for \"{game}\", which this Sova does not know. Update Sova")]
    UnknownGame { game: String },
    #[error("there is no line {line} in this project")]
    NoSuchLine { line: String },
}
