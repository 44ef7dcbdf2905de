use serde::Serialize;

/// Why a document could not be read or written. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Error {
    #[serde(rename = "documentTooLarge")]
    TooLarge { size: usize },
    #[serde(rename = "documentTooDeep")]
    TooDeep,
    #[serde(rename = "documentTooMany")]
    TooMany,
    #[serde(rename = "documentMalformed")]
    Malformed { line: usize },
    #[serde(rename = "documentUnencodable")]
    Unencodable { letter: char, encoding: &'static str },
    #[serde(rename = "documentUnwritable")]
    Unwritable { letter: char },
    #[serde(rename = "documentLacksValue")]
    NoValue { index: usize },
}

sova_model::messages!(Error);

impl Error {
    pub(crate) fn malformed(text: impl AsRef<[u8]>, at: usize) -> Self {
        Self::Malformed { line: 1 + text.as_ref().iter().take(at).filter(|&&byte| byte == b'\n').count() }
    }
}

pub type Result<T> = std::result::Result<T, Error>;
