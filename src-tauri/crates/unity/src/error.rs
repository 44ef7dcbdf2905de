/// Why a file or an object could not be read or written. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is not a Unity asset file or bundle")]
    Foreign,
    #[error("it is cut short: it should have {expected} bytes and has {actual}")]
    Truncated { expected: u64, actual: u64 },
    #[error("it has {size} bytes, and the limit is 4 GiB")]
    TooLarge { size: u64 },
    #[error("it would have to be unpacked in memory, to {size} bytes, and the limit is 512 MiB")]
    TooLargeToUnpack { size: u64 },
    #[error("{0} is not supported")]
    Unsupported(String),
    #[error("{needed} bytes are needed at offset {offset}, and {remaining} remain")]
    Overrun { offset: usize, needed: usize, remaining: usize },
    #[error("the count {count} at offset {offset} is more than the remaining {remaining} bytes can hold")]
    BadCount { offset: usize, count: i64, remaining: usize },
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it has no object with the path id {0}")]
    NoObject(i64),
    #[error("it has no asset file named {0:?}")]
    NoEntry(String),
    #[error("its pixels are kept in {0}, which is missing or cut short")]
    NoStream(String),
    #[error("a texture of {width}×{height} is outside the limits of 1 to 16,384 a side")]
    TextureSize { width: u32, height: u32 },
}

pub type Result<T> = std::result::Result<T, Error>;

impl sova_model::Cause for Error {
    fn in_file(self, file: &std::path::Path) -> sova_model::Error {
        match self {
            Self::Io(error) => sova_model::Error::io(file, &error),
            other => sova_model::Error::bad_file(file, other),
        }
    }
}
