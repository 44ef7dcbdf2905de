pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("not a .NET assembly: {0}")]
    NotAnAssembly(String),
    #[error("{what} is damaged or cut short at byte {offset:#x}")]
    Damaged { what: &'static str, offset: usize },
    #[error("in {method}: {cause}")]
    InMethod { method: String, cause: Box<Error> },
    #[error("the assembly would need more than the 16 MiB of string literals that .NET can address")]
    HeapFull,
    #[error("the assembly cannot grow: {0}")]
    CannotGrow(&'static str),
    #[error("the new code does not fit in place in {method}")]
    DoesNotFit { method: String },
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::NotAnAssembly(error.to_string())
    }
}
