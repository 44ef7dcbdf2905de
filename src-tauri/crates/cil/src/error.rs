use serde::Serialize;

pub type Result<T> = std::result::Result<T, Error>;

sova_model::messages!(Error);

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Error {
    NotAnAssembly {
        detail: String,
    },
    NativeCode,
    #[serde(rename = "assemblyDamaged")]
    Damaged {
        region: Region,
        offset: usize,
    },
    InMethod {
        method: String,
        cause: Box<Error>,
    },
    HeapFull,
    CannotGrow {
        obstacle: Obstacle,
    },
    #[serde(rename = "codeDoesNotFit")]
    DoesNotFit {
        method: String,
    },
}

/// A part of an assembly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Region {
    Header,
    Metadata,
    Table,
    Names,
    Literals,
    Guids,
    Code,
}

/// Why the last section cannot take more bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    Alignment,
    NoSections,
    Overlap,
    AbsentSection,
    ZeroFilled,
    Size,
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::NotAnAssembly { detail: error.to_string() }
    }
}
