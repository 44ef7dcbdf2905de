//! Words that no translation in the project may use, whatever its source says.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::{Record, Result};
use sova_project::text::{Marked, fold, words};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::glossary::{GlossaryError, Phrase, Phrases};
use crate::tidied;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Ban {
    /// A word or a phrase. A word with a final `*` takes any ending.
    pub words: String,
    /// What to write in its place, or "".
    pub instead: String,
}

impl Record for Ban {
    const KIND: &'static str = "ban";
}

pub struct Bans {
    pub all: Vec<Ban>,
    phrases: Phrases,
}

impl Bans {
    /// Each use of a banned word, in order.
    pub fn find(&self, text: &Marked) -> Vec<(&Ban, Range<usize>)> {
        let mut found = self.phrases.find(text, |_, _| true);
        // The words of a phrase are not that phrase across a comma or a full stop.
        let is_pause = |c| matches!(c, ',' | '.' | '!' | '?' | ';' | ':' | '…');
        found.retain(|(at, range)| {
            self.all[*at].words.contains(is_pause) || !text.text[range.clone()].contains(is_pause)
        });
        found.into_iter().map(|(index, range)| (&self.all[index], range)).collect()
    }
}

fn key(words: &str) -> sova_model::Key {
    Ban::key(&fold(&tidied(words)).collect::<String>())
}

/// Bans words, or changes what is written in their place.
pub fn ban(project: &mut Project, ban: &Ban) -> Result<Option<Change>> {
    if words(&ban.words).next().is_none() {
        return Err(GlossaryError::EmptyBan.into());
    }
    project.change(ChangeKind::Style, |draft| {
        draft.set(key(&ban.words), &Ban { words: tidied(&ban.words), instead: tidied(&ban.instead) });
        Ok(())
    })
}

/// Lifts a ban.
pub fn allow(project: &mut Project, words: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Style, |draft| {
        draft.project.records().value(&key(words)).ok_or_else(|| GlossaryError::NotBanned { words: words.into() })?;
        draft.put(key(words), None);
        Ok(())
    })
}

pub fn bans(project: &Project) -> Arc<Bans> {
    project.cached(project.edition([Ban::KIND]), || {
        let all: Vec<Ban> = project.records().all::<Ban>().map(|(_, ban, _)| ban).collect();
        Bans { phrases: Phrases::new(all.iter().map(|ban| Phrase::written(&ban.words)).collect()), all }
    })
}
