//! Any record, as people and scripts read it.

use serde::Serialize;
use sova_model::{Key, Record, Remembered, State, Value, Work};
use specta::Type;

use crate::comments::Comment;
use crate::{Project, Term};

/// What a record is about.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "RecordSubject")]
pub struct Subject {
    /// The kind of record: `work` for a line's translation.
    pub kind: String,
    pub line: Option<String>,
    /// Which of its kind it is, on that line or in the project: a box's slot, a check, an asset's id.
    pub name: String,
    /// The English that the record is about, or else its name.
    pub source: String,
}

/// A record's value.
#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename = "ShownRecord")]
pub struct Shown {
    pub text: String,
    /// Only a line's work has one.
    pub state: Option<State>,
    /// What it holds besides text, by name: a box's `width`, a switch's `on`, a font's `bytes`.
    pub fields: Vec<(String, String)>,
}

impl Subject {
    /// `value` is any that the record has had.
    pub(crate) fn of(project: &Project, key: &Key, value: Option<&Value>) -> Self {
        let line = project.find_position(&key.line).map(|at| &project.lines()[at]);
        let own_source = || match key.kind.as_str() {
            Term::KIND => Some(value?.parse::<Term>()?.source),
            Remembered::KIND => Some(value?.parse::<Remembered>()?.source),
            _ => None,
        };
        Self {
            kind: key.kind.clone(),
            name: key.name.clone(),
            line: line.map(|line| line.id.clone()),
            source: line.map(|line| line.source.clone()).or_else(own_source).unwrap_or_else(|| key.name.clone()),
        }
    }
}

impl Shown {
    pub(crate) fn of(kind: &str, value: Option<&Value>) -> Option<Self> {
        let value = value?;
        let text = match kind {
            Work::KIND => {
                let work = value.parse::<Work>()?;
                return Some(Self { text: work.text.unwrap_or_default(), state: Some(work.state), fields: Vec::new() });
            }
            Term::KIND => {
                let term = value.parse::<Term>()?;
                let forbidden = term.forbidden.iter().map(|form| format!("≠ {form}"));
                let target = if term.proposed { term.target + " (?)" } else { term.target };
                let parts = [target].into_iter().chain(term.forms).chain(forbidden).chain([term.note]);
                parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
            }
            Comment::KIND => {
                let Comment { text, resolved, .. } = value.parse()?;
                let fields = Vec::from_iter(resolved.then(|| ("resolved".to_owned(), "true".to_owned())));
                return Some(Self { text, state: None, fields });
            }
            Remembered::KIND => value.parse::<Remembered>()?.text,
            _ => return Some(Self { fields: fields(value), ..Self::default() }),
        };
        Some(Self { text, ..Self::default() })
    }
}

fn fields(value: &Value) -> Vec<(String, String)> {
    let fields: serde_json::Map<_, _> = serde_json::from_str(&value.json).unwrap_or_default();
    let shown = |(name, field): (String, serde_json::Value)| {
        (name, field.as_str().map_or_else(|| field.to_string(), Into::into))
    };
    let size = value.bytes().map(|bytes| ("bytes".to_owned(), bytes.len().to_string()));
    fields.into_iter().filter(|(_, field)| !field.is_null()).map(shown).chain(size).collect()
}
