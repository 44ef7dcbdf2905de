//! Why a whole file is refused. A fault in one row is a [`Reason`](crate::Reason) in the preview instead.

use serde::Serialize;
use specta::Type;

pub type Result<T> = std::result::Result<T, ExchangeError>;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ExchangeError {
    #[error("{file} is not in a format that Sova exchanges. Use one of: {known}")]
    UnknownFormat { file: String, known: String },
    #[error("{file} is empty. Save or download it again")]
    ImportEmpty { file: String },
    #[error("{file} holds more than {mebibytes} MiB, which is the most that Sova imports. Split it into parts")]
    ImportTooLarge { file: String, mebibytes: u32 },
    #[error("{file} has more than {limit} rows, which is the most that Sova imports. Split it into parts")]
    ImportTooLong { file: String, limit: u32 },
    #[error(
        "{file} is not in UTF-8: its encoding is probably an old code page such as Windows-1251. \
         Save it again as UTF-8 (in Excel, \"CSV UTF-8\") or as XLSX"
    )]
    NotUnicode { file: String },
    #[error(
        "{file}, row {row}: the letters have become question marks, because the file was saved in an encoding that \
         lacks them. Go back to the original and save it as UTF-8 (in Excel, \"CSV UTF-8\") or as XLSX"
    )]
    LettersLost { file: String, row: u32 },
    #[error("{file}, line {line}: a Git conflict marker. Finish the merge, then import the file again")]
    GitConflict { file: String, line: u32 },
    #[error("{file}, line {line}: {detail}. Repair the file there, or export it again")]
    ImportMalformed { file: String, line: u32, detail: String },
    #[error("{file}, row {row}: a quotation mark opens a cell and nothing closes it. Close it, or save the file again")]
    UnclosedQuote { file: String, row: u32 },
    #[error("{file} cannot be opened as a workbook: {detail}. Save it again as .xlsx, with no password")]
    NotAWorkbook { file: String, detail: String },
    #[error("{file} has no header row. Name one column \"translation\" and another \"id\" or \"source\"")]
    NoHeader { file: String },
    #[error("{file} has more than one \"{column}\" column. Rename all but the one to import")]
    RepeatedColumn { file: String, column: String },
    #[error("{file} is XLIFF {version}. Export it from the other tool as XLIFF 1.2")]
    XliffVersion { file: String, version: String },
    #[error("{file} is a translation into \"{found}\", and this project's language is \"{expected}\"")]
    OtherLanguage { file: String, found: String, expected: String },
    #[error("{file} belongs to the other game. Import it into a project for that game")]
    OtherGame { file: String },
    #[error(
        "{file} has {found} lines and the game has {expected} records, so they cannot be paired. \
         Look for a line that was added, split or deleted, or for a different build of the game"
    )]
    RecordCount { file: String, found: u32, expected: u32 },
    #[error(
        "{file} holds neither a Sova project nor the older toolkit's work on this game. Choose the folder that does"
    )]
    NothingToImport { file: String },
    #[error("{line} is too long for a spreadsheet cell, which holds 32,767 characters. Shorten it, or export as CSV")]
    CellTooLong { line: String },
    #[error("{file} already holds files. Export the dumps into a new or empty folder")]
    FolderInUse { file: String },
    #[error("This game has no raw dumps. Give {file} an extension such as .csv or .txt")]
    NoDumps { file: String },
    #[error("{file} or the project has changed since the preview. Preview the import again")]
    PreviewOutdated { file: String },
}

impl sova_model::Failure for ExchangeError {}

pub fn count(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}
