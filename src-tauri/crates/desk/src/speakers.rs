//! Who says each line, and what a translator must know of them to get their grammar and their tone right.

use std::borrow::Cow;
use std::sync::Arc;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};
use sova_model::{Line, Record, Result, Value, with_lf};
use sova_project::text::Marked;
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::assign::{Share, same_person};
use crate::tidied;

/// The forms that a speaker uses of themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Gender {
    Female,
    Male,
    Neuter,
    Plural,
    /// The player chooses, so a text has to suit both.
    Either,
}

/// What translators have written of a speaker. It is named by the speaker's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Portrait {
    pub name: String,
    pub gender: Option<Gender>,
    /// How they address others.
    pub address: String,
    pub note: String,
}

impl Record for Portrait {
    const KIND: &'static str = "speaker";
}

/// A line's speaker in place of the game's. The id "" is nobody.
#[derive(Serialize, Deserialize)]
struct SaidBy {
    speaker: String,
}

impl Record for SaidBy {
    const KIND: &'static str = "said-by";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Speaker {
    /// The game's name for them, `#` and the game's number, or the name that a translator first gave.
    pub id: String,
    /// Its name is the id until someone gives another.
    #[serde(flatten)]
    pub portrait: Portrait,
}

/// The speaker of every line.
pub struct Cast {
    /// In the order of their first lines, and then those who have none.
    pub speakers: Vec<Speaker>,
    of_lines: Vec<Option<u32>>,
}

impl Cast {
    pub fn of(&self, position: usize) -> Option<&Speaker> {
        self.of_lines[position].map(|speaker| &self.speakers[speaker as usize])
    }

    /// Which lines the speaker with this id says.
    pub(crate) fn says(&self, id: &str) -> Vec<bool> {
        let speaker = self.speakers.iter().position(|it| it.id == id).map(|speaker| speaker as u32);
        self.of_lines.iter().map(|it| it.is_some() && *it == speaker).collect()
    }

    /// The id of the speaker with this name, or else one that nobody has.
    fn id_for(&self, name: &str) -> String {
        let exact = self.speakers.iter().find(|it| it.portrait.name == name);
        let known = exact.or_else(|| self.speakers.iter().find(|it| same_person(&it.portrait.name, name)));
        let mut id = name.to_owned();
        while self.speakers.iter().any(|it| it.id == id) {
            id.push('+');
        }
        known.map_or(id, |it| it.id.clone())
    }
}

fn games_own(line: &Line) -> Option<Cow<'_, str>> {
    match &line.speech {
        Some(speech) => (speech.speaker >= 0).then(|| format!("#{}", speech.speaker).into()),
        None => line.context.as_ref()?.speaker.as_deref().map(Into::into),
    }
}

pub fn cast(project: &Project) -> Arc<Cast> {
    project.cached(project.edition([Portrait::KIND, SaidBy::KIND]), || {
        let records = project.records();
        let given: HashMap<&str, String> =
            records.all::<SaidBy>().map(|(key, it, _)| (key.line.as_str(), it.speaker)).collect();
        let (mut speakers, mut numbers) = (Vec::new(), HashMap::<String, u32>::new());
        let mut number = |id: &str| {
            *numbers.entry_ref(id).or_insert_with(|| {
                let mut portrait: Portrait = records.get(&Portrait::key(id)).unwrap_or_default();
                if portrait.name.is_empty() {
                    id.clone_into(&mut portrait.name);
                }
                speakers.push(Speaker { id: id.to_owned(), portrait });
                speakers.len() as u32 - 1
            })
        };
        let of_line = |line: &Line| {
            let id = given.get(line.id.as_str()).map(Cow::from).or_else(|| games_own(line));
            id.filter(|id| !id.is_empty()).map(|id| number(&id))
        };
        let of_lines = project.lines().iter().map(of_line).collect();
        records.of_kind(Portrait::KIND).for_each(|(key, _)| _ = number(&key.name));
        Cast { speakers, of_lines }
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct CastEntry {
    pub speaker: Speaker,
    /// How many lines for translation they say.
    pub lines: u32,
    /// The first of those, by which to tell who a number is.
    pub sample: String,
}

/// Everyone who says a line that is for translation, or has been described.
pub fn entries(project: &Project) -> Vec<CastEntry> {
    let cast = cast(project);
    let blank = |speaker: &Speaker| CastEntry { speaker: speaker.clone(), lines: 0, sample: String::new() };
    let mut entries: Vec<_> = cast.speakers.iter().map(blank).collect();
    for (line, speaker) in project.lines().iter().zip(&cast.of_lines).filter(|(line, _)| line.counted) {
        let Some(entry) = speaker.map(|speaker| &mut entries[speaker as usize]) else { continue };
        if entry.lines == 0 {
            let source = Marked::new(project.game(), &line.source);
            entry.sample = source.runs().flat_map(|(_, run)| run.chars()).take(200).collect();
        }
        entry.lines += 1;
    }
    entries.retain(|it| it.lines > 0 || project.records().value(&Portrait::key(&it.speaker.id)).is_some());
    entries
}

/// An empty portrait forgets what was written.
pub fn describe(project: &mut Project, id: &str, portrait: Portrait) -> Result<Option<Change>> {
    let portrait = Portrait {
        name: Some(tidied(&portrait.name)).filter(|name| name != id).unwrap_or_default(),
        address: with_lf(portrait.address.trim()).into(),
        note: with_lf(portrait.note.trim()).into(),
        gender: portrait.gender,
    };
    project.change(ChangeKind::Speaker, |draft| {
        draft.put(Portrait::key(id), (portrait != Portrait::default()).then(|| Value::of(&portrait)));
        Ok(())
    })
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Voice {
    /// Whoever has this name, or else someone new.
    Named {
        name: String,
    },
    Known {
        id: String,
    },
    Nobody,
    AsInGame,
}

pub fn set_speaker(project: &mut Project, share: &Share, voice: &Voice) -> Result<Option<Change>> {
    project.change(ChangeKind::Speaker, |draft| {
        let project = draft.project;
        let id = match voice {
            Voice::Named { name } => {
                let (cast, name) = (cast(project), tidied(name));
                let id = cast.id_for(&name);
                if id != name && cast.speakers.iter().all(|it| it.id != id) {
                    draft.set(Portrait::key(&id), &Portrait { name, ..Portrait::default() });
                }
                Some(id)
            }
            Voice::Known { id } => Some(id.clone()),
            Voice::Nobody => Some(String::new()),
            Voice::AsInGame => None,
        };
        for line in share.positions(project)?.into_iter().map(|at| &project.lines()[at]) {
            let speaker = id.clone().filter(|id| *id != games_own(line).unwrap_or_default());
            draft.put(SaidBy::line_key(&line.id, ""), speaker.map(|speaker| Value::of(&SaidBy { speaker })));
        }
        Ok(())
    })
}
