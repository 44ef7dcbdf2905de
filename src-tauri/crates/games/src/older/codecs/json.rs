//! The older toolkit's JSON files: statuses for either game, and the glossary.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sova_exchange::Result;
use sova_exchange::codecs::table::TermRow;
use sova_exchange::{Input, Place, count};
use sova_model::Flaw;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The text is meant to equal its source.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marked_translated: Option<bool>,
}

/// Keyed by `1010061` or `msg0101en::7` in THE MISSING, and by `idx:12` in The Good Life.
#[derive(Serialize, Deserialize)]
pub struct Statuses {
    #[serde(skip_deserializing)]
    pub version: u32,
    #[serde(alias = "entries")]
    pub rows: BTreeMap<String, Status>,
}

#[derive(Deserialize)]
struct Term {
    src: String,
    tgt: Option<String>,
    note: Option<String>,
}

pub enum Json {
    Statuses(Statuses),
    Glossary(Vec<TermRow>),
}

pub fn read(input: &Input) -> Result<Json> {
    if !input.text()?.trim_start().starts_with('[') {
        return parse(input).map(Json::Statuses);
    }
    let mut rows = Vec::new();
    for (number, Term { src, tgt, note }) in (1..).zip(parse::<Vec<Term>>(input)?) {
        let translation = tgt.unwrap_or_default();
        input.push(
            &mut rows,
            TermRow { place: Place::row(number), term: src, translation, note, ..TermRow::default() },
        )?;
    }
    Ok(Json::Glossary(rows))
}

fn parse<T: DeserializeOwned>(input: &Input) -> Result<T> {
    serde_json::from_str(&input.text()?).map_err(|error| input.malformed(count(error.line()), Flaw::json(error)))
}
