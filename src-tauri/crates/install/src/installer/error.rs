use serde::Serialize;
use specta::Type;

use crate::question::Question;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum InstallError {
    #[error(
        "{} changed since Sova last saw the game: Steam updated it, or another tool did. Nothing was overwritten. \
         Run `sova update` to follow the new build; if a tool made the change, verify the game's files in Steam first",
        files.join(" and ")
    )]
    GameChanged { files: Vec<String> },
    #[error(
        "another tool has patched {file}, so Sova has no stock file to build from. Verify the game's files in Steam, \
         then run `sova update`"
    )]
    PatchedByOtherTool { file: String },
    #[error("Sova cannot find {game} on this machine. Point to it with `sova update PROJECT --game DIR`")]
    GameNotFound { game: String },
    #[error("Steam has no install of {game} on this machine. Give the game's folder instead of its name")]
    NotInSteam { game: String },
    #[error("{folder} holds {found}, not {expected}. Choose the folder of {expected}")]
    WrongGame { folder: String, found: String, expected: String },
    #[error("{folder} is not empty. Choose a new or empty folder")]
    FolderNotEmpty { folder: String },
    #[error("{question}")]
    Question { question: Box<Question> },
    #[error(
        "another tool has edited {file} since Sova wrote it. Verify the game's files in Steam, then run `sova update`"
    )]
    Reworked { file: String },
    #[error("the stock copy {file} is missing or has changed. Verify the game's files in Steam, then try again")]
    BackupLost { file: String },
    #[error("{file} is open in another program. Close the game and try again; nothing was changed")]
    GameRunning { file: String },
    #[error("another Sova is writing to the game in {folder}. Try again when it has finished")]
    GameBusy { folder: String },
    #[error("{file} did not read back as it was written, so the game was not changed. Check the disk")]
    ReadBack { file: String },
    #[error("{file} cannot be read ({reason}). Verify the game's files in Steam, then delete that file")]
    BadLedger { file: String, reason: String },
}

impl sova_model::Failure for InstallError {}
