/// Why a document could not be read or written. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("it has {size} bytes, and the limit is 256 MiB")]
    TooLarge { size: usize },
    #[error("it is nested more than 128 deep")]
    TooDeep,
    #[error("it has more than a million values")]
    TooMany,
    #[error("it is damaged at line {line}")]
    Malformed { line: usize },
    #[error("it is saved as {encoding}, which has no letter {letter:?}")]
    Unencodable { letter: char, encoding: &'static str },
    #[error("its format has no way to hold {letter:?} in a value")]
    Unwritable { letter: char },
    #[error("it has no value number {index}")]
    NoValue { index: usize },
}

impl Error {
    pub(crate) fn malformed(text: impl AsRef<[u8]>, at: usize) -> Self {
        Self::Malformed { line: 1 + text.as_ref().iter().take(at).filter(|&&byte| byte == b'\n').count() }
    }
}

pub type Result<T> = std::result::Result<T, Error>;
