//! Deciding between a line's work here and a row of a file, by what the row says the line was at export.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;
use sova_games::{Line, Record, with_lf};

use super::base::{Base, Print, TEXTS};

use super::row::{Reason, Row};
use crate::store::ancestry::Ancestry;
use crate::{State, Work};

pub enum Verdict {
    /// The row has no translation, or only echoes its source.
    Blank,
    Unchanged,
    /// The project has moved on from what the file holds.
    Older,
    Take(Work),
    Conflict(Work),
    Reject(Reason),
}

/// The texts and states that a line has had in this project.
pub struct Past {
    /// Newest first, so the present one leads.
    versions: Vec<(Print, State)>,
    /// The present version came from a file, and nobody has worked on it since.
    imported: bool,
}

impl Past {
    pub fn of(ancestry: &Ancestry, line: &Line) -> Self {
        let mut past = Self { versions: Vec::new(), imported: false };
        for revision in ancestry.of(&Work::line_key(&line.id, "")) {
            let work = revision.json.as_deref().and_then(|json| serde_json::from_str::<Work>(json).ok());
            let Some(version) = work.and_then(|work| Some((Print::of(&work.text?), work.state))) else { continue };
            if past.versions.last() != Some(&version) {
                past.versions.push(version);
            }
            if past.versions.len() == 1 {
                past.imported = revision.by_import && revision.merged.is_none();
            }
        }
        past
    }

    /// How many versions ago the line last had this text.
    pub fn age(&self, text: Print) -> Option<usize> {
        self.versions.iter().position(|(known, _)| *known == text)
    }

    pub fn base(&self, line: &Line, work: &Work) -> Base {
        let mut texts = Vec::from_iter(work.text.as_deref().map(Print::of));
        for (text, _) in self.versions.iter().filter(|_| work.text.is_some()) {
            if texts.len() < TEXTS && !texts.contains(text) {
                texts.push(*text);
            }
        }
        Base { state: work.state, source: Print::of(work.outdated.as_ref().unwrap_or(&line.source)), texts }
    }
}

pub fn judge(line: &Line, mine: &Work, past: impl FnOnce() -> Past, row: &Row) -> Verdict {
    let (given, base) = (with_lf(&row.translation), row.base.as_ref());
    let known = mine.text.as_deref() == Some(&given) || base.is_some_and(|base| base.had(&given));
    let text = if known { Cow::from(&*given) } else { composed(&given) };
    let said = row.state.filter(|state| *state != State::Untranslated);
    let same = mine.text.as_deref().is_some_and(|mine| row.shows(&text, mine));
    let text = mine.text.as_deref().filter(|_| same).map_or(text, Into::into);
    let as_exported = base.is_some_and(|base| base.had(&text));
    let mut theirs = Work { bookmark: mine.bookmark || row.bookmark, ..mine.clone() };

    // Tools fill untranslated rows with their source or with nothing, so neither counts unless it is marked as meant.
    let newly_approved = said == Some(State::Approved) && base.map_or(mine.state, |base| base.state) != State::Approved;
    let filler = text.trim().is_empty() || (!newly_approved && is_echo(row, &text, line));
    let meant = as_exported || row.on_purpose || (same && !text.is_empty());
    if filler && !meant {
        return if theirs == *mine { Verdict::Blank } else { Verdict::Take(theirs) };
    }
    if same {
        let Some(said) = said.filter(|said| *said != mine.state) else {
            return if theirs == *mine { Verdict::Unchanged } else { Verdict::Take(theirs) };
        };
        theirs.set_state(said);
        return judge_state(mine, theirs, &past(), base, as_exported);
    }

    // An approval that was there before the text changed was given to the old text.
    let stale_approval = said == Some(State::Approved) && !newly_approved && !as_exported;
    theirs.set_text(Some(&text));
    theirs.set_state(said.filter(|_| !stale_approval).unwrap_or(State::Draft));
    let Some(base) = base else {
        let replaceable = |past: Past| past.imported && past.age(Print::of(&text)).is_none();
        return if mine.text.is_none() || replaceable(past()) {
            Verdict::Take(theirs)
        } else {
            Verdict::Conflict(theirs)
        };
    };

    let (present, exported) = (mine.text.as_deref().map(Print::of), base.texts.first().copied());
    if present == exported {
        let approved_since = mine.state == State::Approved && base.state != State::Approved;
        return if approved_since { Verdict::Conflict(theirs) } else { Verdict::Take(theirs) };
    }
    let past = past();
    // Every line began with no text.
    match exported.map_or(Some(usize::MAX), |text| past.age(text)) {
        Some(exported) if past.age(Print::of(&text)).is_some_and(|age| age <= exported) => Verdict::Older,
        None if as_exported && base.source != Print::of(&line.source) && !line.source_pending() => {
            Verdict::Reject(Reason::Outdated)
        }
        // The file comes from a copy of the project that is ahead of this one.
        None if present.is_none_or(|text| base.texts.contains(&text)) => Verdict::Take(theirs),
        _ => Verdict::Conflict(theirs),
    }
}

/// Some programs save `й` as `и` and a combining mark, which the games' fonts would draw as two letters.
fn composed(text: &str) -> Cow<'_, str> {
    if text.contains(|c| ('\u{300}'..='\u{36f}').contains(&c)) {
        ComposingNormalizerBorrowed::new_nfc().normalize(text)
    } else {
        text.into()
    }
}

fn is_echo(row: &Row, text: &str, line: &Line) -> bool {
    let (text, source) = (text.trim(), line.source.trim());
    row.shows(text, source) || text.lines().map(str::trim_end).eq(source.lines().map(str::trim_end))
}

/// Both sides have one text, in different states.
fn judge_state(mine: &Work, theirs: Work, past: &Past, base: Option<&Base>, as_exported: bool) -> Verdict {
    let version = (Print::of(mine.text.as_deref().unwrap_or_default()), theirs.state);
    let (raised, seen) = (theirs.state > mine.state, past.versions.contains(&version));
    match base {
        Some(base) if base.state == theirs.state && !as_exported => Verdict::Unchanged,
        Some(base) if base.state != theirs.state && as_exported && base.state == mine.state => Verdict::Take(theirs),
        _ if raised && !seen => Verdict::Take(theirs),
        Some(base) if base.state == theirs.state || seen => Verdict::Older,
        // "Translated" is the most that many tools can say of an approved line.
        _ if !raised && theirs.state == State::Review => Verdict::Unchanged,
        None if past.imported && !seen => Verdict::Take(theirs),
        _ => Verdict::Conflict(theirs),
    }
}
