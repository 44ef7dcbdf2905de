//! The language that a project translates into. It is the one named at creation until a record says otherwise.

use std::path::Path;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sova_model::{Record, Result, Value};

use crate::content::About;
use crate::store::{Sql, Store, catalog, file_in, revisions};
use crate::{Project, ProjectError};

#[derive(Serialize, Deserialize)]
pub struct Language<Code = String> {
    pub code: Code,
}

impl Record for Language {
    const KIND: &'static str = "language";
}

/// A language code as it is stored, such as `pt-BR` for `PT_BR`.
pub fn parse_code(code: &str) -> Result<String> {
    let (main, rest) = code.split_at(code.find(['-', '_']).unwrap_or(code.len()));
    let is_subtag = |part: &str| (2..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric());
    let is_language = (2..=3).contains(&main.len()) && main.bytes().all(|b| b.is_ascii_alphabetic());
    if !is_language || !rest.split(['-', '_']).skip(1).all(is_subtag) {
        return Err(ProjectError::BadLanguage { language: code.to_owned() }.into());
    }
    Ok(main.to_lowercase() + &rest.replace('_', "-"))
}

fn in_force<'a>(record: Option<&'a Value>, about: &'a About) -> &'a str {
    let chosen = record.and_then(|value| serde_json::from_str::<Language<&str>>(&value.json).ok());
    chosen.map_or(about.language.as_str(), |it| it.code)
}

/// The language of the project in a folder, which is not loaded for it.
pub fn of(folder: &Path) -> Result<String> {
    Store::open(&file_in(folder))?.sql(stored)
}

pub(crate) fn stored(db: &Connection) -> Sql<String> {
    let (record, about) =
        (revisions::language(db)?.map(|json| Value { json, blob: None }), catalog::meta(db, "about")?);
    Ok(in_force(record.as_ref(), &about).to_owned())
}

impl Project {
    /// The translation's language code, such as `uk`.
    pub fn language(&self) -> &str {
        in_force(self.records().value(&Language::key("")), &self.content.about)
    }
}
