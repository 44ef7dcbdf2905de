//! Where a game's text was found, and turning those sources on and off. None of it needs the game.

use serde::Serialize;
use sova_engine::text::{Source, SourceKind, Sources as Found, TextError, Why};
use sova_model::{LITERALS, Record, Result, Skipped, Switch};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SourceRow {
    pub name: String,
    pub kind: SourceKind,
    /// How many strings it has.
    pub count: u32,
    /// How many of them also serve as a name or a key elsewhere.
    pub flagged: u32,
    pub samples: Vec<String>,
    pub on: bool,
    pub default_on: bool,
    /// The reason for its default.
    pub why: Why,
    /// Set where the same text comes in several languages.
    pub language: Option<String>,
    /// False where the game has too many strings for the project to keep these.
    pub switchable: bool,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Sources {
    /// Those that are on by default, then those that may be text after all, then the rest. The largest lead each part.
    pub sources: Vec<SourceRow>,
    /// How many lines the game's profile itself knows for text. They have no source, and are always on.
    pub own: u32,
    pub unreadable: Vec<Skipped>,
    /// The language that is translated from.
    pub language: String,
}

pub fn sources(project: &Project) -> Sources {
    let row = |Source { name, kind, why, language, count, flagged, samples, listed }| {
        let on = project.records().get::<Switch>(&Switch::key(&name)).map_or(why.is_on(), |switch| switch.on);
        SourceRow {
            name,
            kind,
            count,
            flagged,
            samples,
            on,
            default_on: why.is_on(),
            why,
            language,
            switchable: listed,
        }
    };
    let mut sources = Vec::from_iter(Found::of(project.facts()).list.into_iter().chain(literals(project)).map(row));
    sources.sort_by_key(|it| match it.why {
        why if why.is_on() => 0,
        Why::AlsoKey | Why::SingleWords => 1,
        _ if it.kind == SourceKind::Code => 1,
        Why::OtherLanguage | Why::Overwritten => 2,
        Why::Engine | Why::Input | Why::TypeName | Why::Event => 4,
        _ => 3,
    });
    let own = project.lines().iter().filter(|line| line.counted && line.source_name().is_none()).count() as u32;
    Sources { sources, own, unreadable: project.skipped().to_vec(), language: project.source_language().to_owned() }
}

fn literals(project: &Project) -> Option<Source> {
    let texts = project.lines().iter().filter(|line| line.source_name() == Some(LITERALS)).map(|line| &*line.source);
    let texts = Vec::from_iter(texts);
    (!texts.is_empty()).then(|| Source::new(LITERALS.to_owned(), SourceKind::Code, Why::Code, &texts))
}

/// One step of undo. The work on a source that is turned off is kept, and stays out of the game.
pub fn set_sources(project: &mut Project, names: &[String], on: bool) -> Result<Option<Change>> {
    project.change(ChangeKind::Sources, |draft| {
        let known = sources(draft.project).sources;
        for name in names {
            match known.iter().find(|source| source.name == *name) {
                None => return Err(TextError::NoSuchSource { name: name.clone() }.into()),
                Some(source) if source.switchable => draft.set(Switch::key(name), &Switch { on }),
                Some(_) if on => return Err(TextError::SourceNotListed { name: name.clone() }.into()),
                Some(_) => {}
            }
        }
        Ok(())
    })
}
