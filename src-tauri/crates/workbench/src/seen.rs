//! "I saw this in the game": finding words among all of a game's strings, whether their sources are on or off.

use serde::Serialize;
use sova_desk::query::{self, Field, Query};
use sova_model::{Line, Result};
use sova_project::Project;
use sova_project::text::Search;
use specta::Type;

/// More than anyone reads through.
const LISTED: usize = 200;
const EXCERPT: usize = 300;

#[derive(Clone, Debug, Serialize, Type)]
pub struct Sighting {
    pub line: String,
    pub text: String,
    /// What a game's profile itself reads as text has no source, and is always on.
    pub source: Option<String>,
    /// Its scene, object and key, or else its file.
    pub place: String,
    /// Whether it also serves as a name or a key.
    pub flagged: bool,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct Sightings {
    pub total: u32,
    pub first: Vec<Sighting>,
}

impl Sightings {
    fn of(lines: &[&Line]) -> Self {
        let sighting = |line: &&Line| {
            let context = line.context.as_deref();
            let parts =
                context.iter().flat_map(|it| [&*it.holder.scene, &*it.holder.object, it.key.as_deref().unwrap_or("")]);
            let place = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" · ");
            Sighting {
                line: line.id.clone(),
                text: line.source.chars().take(EXCERPT).collect(),
                source: line.source_name().map(str::to_owned),
                place: if place.is_empty() { line.file.clone() } else { place },
                flagged: context.is_some_and(|it| it.also_key),
            }
        };
        Self { total: lines.len() as u32, first: lines.iter().take(LISTED).map(sighting).collect() }
    }
}

/// A source's strings, the flagged ones first.
pub fn strings_of(project: &Project, source: &str) -> Sightings {
    let mut lines = Vec::from_iter(project.lines().iter().filter(|line| line.source_name() == Some(source)));
    lines.sort_by_key(|line| !line.context.as_ref().is_some_and(|it| it.also_key));
    Sightings::of(&lines)
}

/// The strings that could put these words on the screen. Those nearest to them in length come first.
pub fn seen(project: &Project, words: &str) -> Result<Sightings> {
    let search = Search { text: words.trim().to_owned(), ..Search::default() };
    let found = query::find(project, &Query { search, field: Field::Source, uncounted: true, ..Query::default() })?;
    let mut lines = Vec::from_iter(found.into_iter().map(|at| &project.lines()[at as usize]));
    lines.sort_by_key(|line| (line.source.len().abs_diff(words.trim().len()), !line.counted));
    Ok(Sightings::of(&lines))
}
