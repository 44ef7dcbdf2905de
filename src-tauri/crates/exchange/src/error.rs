//! Why a whole file is refused. A fault in one row is a [`Reason`](crate::Reason) in the preview instead.

use serde::Serialize;
use sova_model::Message;
use specta::Type;

pub type Result<T> = std::result::Result<T, ExchangeError>;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ExchangeError {
    UnknownFormat { file: String, known: String },
    ImportEmpty { file: String },
    ImportTooLarge { file: String, mebibytes: u32 },
    ImportTooLong { file: String, limit: u32 },
    NotUnicode { file: String },
    LettersLost { file: String, row: u32 },
    GitConflict { file: String, line: u32 },
    ImportMalformed { file: String, line: u32, reason: Message },
    UnclosedQuote { file: String, row: u32 },
    NotAWorkbook { file: String, detail: String },
    NoHeader { file: String },
    RepeatedColumn { file: String, column: String },
    NoSuchSheet { file: String, sheet: String },
    ImportTooWide { file: String },
    UnknownCharset { file: String, charset: String },
    NotInCharset { file: String, charset: String },
    MemoryLacks { file: String, language: String, name: String },
    OtherLanguage { file: String, found: String, expected: String },
    MachineNeedsLines { file: String },
    OtherGame { file: String },
    NotForThisGame { file: String },
    RecordCount { file: String, found: u32, expected: u32 },
    NothingToImport { file: String },
    CellTooLong { line: String },
    FolderInUse { file: String },
    NoDumps { file: String },
    PreviewOutdated { file: String },
}

/// What is wrong at one place of a file.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Syntax {
    XmlCutShort,
    XmlExpected { name: String },
    XmlEntity { name: String },
    XmlTooComplex,
    PoIncomplete,
    PoKeyword,
    PoRepeated { keyword: String },
    PoUnquoted,
    PoUnclosed,
    PoQuote,
    PoBackslash,
    NoSection,
}

sova_model::failures!(ExchangeError);
sova_model::messages!(Syntax);

pub fn count(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}
