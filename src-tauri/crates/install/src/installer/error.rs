use serde::Serialize;
use sova_model::Message;
use specta::Type;

use crate::question::Question;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum InstallError {
    GameChanged { files: Vec<String> },
    PatchedByOtherTool { file: String },
    GameNotFound { game: String },
    NotInSteam { game: String },
    WrongGame { folder: String, found: String, expected: String },
    FolderNotEmpty { folder: String },
    Question { question: Box<Question> },
    Reworked { file: String },
    BackupLost { file: String },
    GameRunning { file: String },
    GameBusy { folder: String },
    ReadBack { file: String },
    OutsideGame,
    BadLedger { file: String, reason: Message },
}

sova_model::failures!(InstallError);
