//! All that a file or a folder gives, before it is weighed against a project.

use std::path::Path;

use serde::Serialize;
use sova_model::{Key, Result, Value};
use specta::Type;

use crate::codecs::table::TermRow;
use crate::{Input, Place, Reason, Row};

/// A row, a record, or a file of a folder, that is left out.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ImportRejected")]
pub struct Rejected {
    pub place: Place,
    pub id: Option<String>,
    /// What the row holds, to know it by.
    pub text: String,
    pub reason: Reason,
}

/// A comment on the line at a position, with its time in milliseconds since 1970.
pub struct Note {
    pub line: usize,
    pub text: String,
    pub time: i64,
}

/// What the user should know of how a file was read, above all the parts of it that were not. A CSV file has no `sheet`.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename = "ImportNotice", tag = "code", rename_all = "camelCase")]
pub enum Notice {
    SheetHidden { sheet: String },
    SheetUnread { sheet: String },
    SheetOfLinesUnread { sheet: String },
    ColumnTaken { sheet: Option<String>, column: String },
    ColumnsUnread { sheet: Option<String>, columns: Vec<String> },
    UnitsUnread { count: u32 },
    MachineUnitsUnread { count: u32 },
}

sova_model::messages!(Notice);

#[derive(Default)]
pub struct Given {
    pub file: String,
    /// The files of a folder that were read.
    pub files: Vec<String>,
    pub rows: Vec<Row>,
    pub terms: Vec<TermRow>,
    /// Sources with their translations, for the memory.
    pub pairs: Vec<(String, String)>,
    pub notes: Vec<Note>,
    pub records: Vec<(Key, Value)>,
    pub rejected: Vec<Rejected>,
    pub notices: Vec<Notice>,
    /// Whether it has columns that the user may pick.
    pub is_table: bool,
    /// How many things it holds that the project has in some other way.
    pub unchanged: u32,
}

impl Given {
    /// Reads one file of a folder. If it is damaged it is named among the rejected, and the rest still import.
    pub fn add_part<T>(&mut self, path: &Path, add: impl FnOnce(&mut Self, Input) -> Result<T>) -> Option<T> {
        self.files.push(self.part_name(path));
        let result = Input::open(path).and_then(|input| add(self, input));
        result.map_err(|error| self.reject_part(path, Reason::unreadable(error))).ok()
    }

    pub fn reject_part(&mut self, path: &Path, reason: Reason) {
        let place = Place { part: Some(self.part_name(path)), row: None };
        self.rejected.push(Rejected { place, id: None, text: String::new(), reason });
    }

    pub fn part_name(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.file).ok().filter(|rest| rest.file_name().is_some());
        inside.unwrap_or(path).display().to_string()
    }
}
