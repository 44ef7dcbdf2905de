//! A plan as people and scripts read it.

use serde::Serialize;
use sova_games::{Record, Value};
use specta::Type;
use xxhash_rust::xxh3::Xxh3Default;

use super::error::{ExchangeError, count};
use super::plan::{Plan, Rejected, Step};
use crate::comments::Comment;
use crate::glossary::Term;
use crate::{Project, Remembered, Result, State, Work};

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ImportPreview", rename_all = "camelCase")]
pub struct Preview {
    pub applied: u32,
    /// Of those applied, how many take the place of something.
    pub replaced: u32,
    pub unchanged: u32,
    /// Left alone because the project's work is newer than the file's.
    pub older: u32,
    /// Rows with no translation, or with their source in its place.
    pub blank: u32,
    pub conflicts: Vec<Difference>,
    pub rejected: Vec<Rejected>,
    /// The first of the applied changes, replacements before additions.
    pub changes: Vec<Difference>,
    /// The files of a folder that were read.
    pub files: Vec<String>,
    /// Tells this plan from any other: see [`Plan::confirm`].
    pub digest: String,
}

/// One record, here and in the file.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ImportDifference")]
pub struct Difference {
    /// The kind of record: `work` for a line's translation.
    pub kind: String,
    pub line: Option<String>,
    /// The English that the record is about, or else its name.
    pub source: String,
    pub mine: Option<Version>,
    pub theirs: Option<Version>,
}

#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename = "ImportVersion")]
pub struct Version {
    pub text: String,
    /// Only a line's work has one.
    pub state: Option<State>,
    pub bookmark: bool,
    /// What a record with no text holds, by name: a box's `width`, a switch's `on`, a font's `bytes`.
    pub fields: Vec<(String, String)>,
}

impl Preview {
    /// How many rows or records the file gave.
    pub fn total(&self) -> u32 {
        self.applied + self.unchanged + self.older + self.blank + count(self.conflicts.len() + self.rejected.len())
    }
}

impl Plan {
    /// `listed` is the most applied changes to spell out.
    pub fn preview(&self, project: &Project, listed: usize) -> Preview {
        let (replacing, adding): (Vec<_>, Vec<_>) = self.applied.iter().partition(|step| step.mine.is_some());
        Preview {
            applied: count(self.applied.len()),
            replaced: count(replacing.len()),
            unchanged: self.unchanged,
            older: self.older,
            blank: self.blank,
            conflicts: self.conflicts.iter().map(|step| difference(project, step)).collect(),
            rejected: self.rejected.clone(),
            changes: replacing.into_iter().chain(adding).take(listed).map(|step| difference(project, step)).collect(),
            files: self.files.clone(),
            digest: self.digest(),
        }
    }

    /// Refuses unless this is the plan that a preview showed, so that choices made there fall on the right lines.
    pub fn confirm(&self, digest: &str) -> Result<()> {
        if self.digest() == digest {
            Ok(())
        } else {
            Err(ExchangeError::PreviewOutdated { file: self.file.clone() }.into())
        }
    }

    fn digest(&self) -> String {
        let mut hasher = Xxh3Default::new();
        hasher.update(&self.applied.len().to_le_bytes());
        for Step { key, mine, theirs } in self.applied.iter().chain(&self.conflicts) {
            [&key.kind, &key.line, &key.name].into_iter().for_each(|part| hasher.update(part.as_bytes()));
            for value in mine.iter().chain(theirs) {
                hasher.update(value.json.as_bytes());
                hasher.update(&value.blob.as_ref().map_or(0, |blob| blob.hash()).to_le_bytes());
            }
        }
        format!("{:016x}", hasher.digest())
    }
}

fn difference(project: &Project, Step { key, mine, theirs }: &Step) -> Difference {
    let line = project.find_position(&key.line).map(|at| &project.lines()[at]);
    let own_source = || {
        let value = theirs.as_ref().or(mine.as_ref())?;
        match key.kind.as_str() {
            Term::KIND => Some(value.parse::<Term>()?.source),
            Remembered::KIND => Some(value.parse::<Remembered>()?.source),
            _ => None,
        }
    };
    Difference {
        kind: key.kind.clone(),
        line: line.map(|line| line.id.clone()),
        source: line.map(|line| line.source.clone()).or_else(own_source).unwrap_or_else(|| key.name.clone()),
        mine: mine.as_ref().and_then(|value| version(&key.kind, value)),
        theirs: theirs.as_ref().and_then(|value| version(&key.kind, value)),
    }
}

fn version(kind: &str, value: &Value) -> Option<Version> {
    let text = match kind {
        Work::KIND => {
            let work = value.parse::<Work>()?;
            return Some(Version {
                text: work.text.unwrap_or_default(),
                state: Some(work.state),
                bookmark: work.bookmark,
                fields: Vec::new(),
            });
        }
        Term::KIND => {
            let term = value.parse::<Term>()?;
            let forbidden = term.forbidden.iter().map(|form| format!("≠ {form}"));
            let parts = [term.target].into_iter().chain(term.forms).chain(forbidden).chain([term.note]);
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
        }
        Comment::KIND => value.parse::<Comment>()?.text,
        Remembered::KIND => value.parse::<Remembered>()?.text,
        _ => return Some(Version { fields: fields(value), ..Version::default() }),
    };
    Some(Version { text, ..Version::default() })
}

fn fields(value: &Value) -> Vec<(String, String)> {
    let fields: serde_json::Map<_, _> = serde_json::from_str(&value.json).unwrap_or_default();
    let shown = |(name, field): (String, serde_json::Value)| {
        (name, field.as_str().map_or_else(|| field.to_string(), Into::into))
    };
    let size = value.bytes().map(|bytes| ("bytes".to_owned(), bytes.len().to_string()));
    fields.into_iter().filter(|(_, field)| !field.is_null()).map(shown).chain(size).collect()
}
