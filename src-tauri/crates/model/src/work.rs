//! A line's translation and its state.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Facts, Key, Line, Positions, Record, Records, Value, with_lf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum State {
    #[default]
    Untranslated,
    /// A machine's text, which no person has edited or confirmed.
    Machine,
    Draft,
    Review,
    Approved,
}

impl State {
    /// A message is as far on as the least of its fragments, and a draft while only some are translated.
    pub fn least(states: impl Iterator<Item = Self>) -> Self {
        let states: Vec<Self> = states.collect();
        let floor =
            if states.iter().any(|state| *state != Self::Untranslated) { Self::Draft } else { Self::Untranslated };
        states.into_iter().min().unwrap_or_default().max(floor)
    }
}

/// The work done on one line. The methods keep its rule: the state is untranslated exactly when there is no text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// `Some("")` is empty on purpose, and a text equal to the source is the same on purpose. Breaks are LF.
    pub text: Option<String>,
    pub state: State,
    /// The source that the text was made for, if the game has changed it since. The source ships until someone
    /// confirms the text by editing it or setting its state.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outdated: Option<String>,
}

impl Record for Work {
    const KIND: &'static str = "work";
}

impl Work {
    pub fn by_machine(text: String) -> Self {
        Self { text: Some(text), state: State::Machine, outdated: None }
    }

    /// A new text reopens an approved line. A line in review stays there, so that a reviewer can fix a slip.
    pub fn set_text(&mut self, text: Option<&str>) {
        let text = text.map(with_lf);
        if self.text.as_deref() == text.as_deref() {
            return;
        }
        self.state = match (&text, self.state) {
            (None, _) => State::Untranslated,
            (Some(_), State::Review) => State::Review,
            (Some(_), _) => State::Draft,
        };
        (self.text, self.outdated) = (text.map(Into::into), None);
    }

    /// Does nothing to a line with no text, and never removes a text or takes it from a person.
    pub fn set_state(&mut self, state: State) {
        if self.text.is_some() && state >= State::Draft {
            (self.state, self.outdated) = (state, None);
        }
    }

    /// Whether it is approved for the line's present source.
    pub fn is_signed_off(&self) -> bool {
        self.state == State::Approved && self.outdated.is_none()
    }

    /// Passes the line on to a reviewer or, from a reviewer, approves it. Going through an approved line without
    /// changing it must not take its approval away.
    pub fn finish(&mut self, as_reviewer: bool) {
        self.set_state(if as_reviewer || self.is_signed_off() { State::Approved } else { State::Review });
    }

    /// Makes an edit that is nobody's word that the text suits the present source, so it confirms nothing.
    pub fn revise(&mut self, edit: impl FnOnce(&mut Self)) {
        let (outdated, is_machines) = (self.outdated.clone(), self.state == State::Machine);
        edit(self);
        self.outdated = outdated;
        if is_machines {
            self.state = self.state.min(State::Machine);
        }
    }

    /// The translation of the line's present source.
    pub fn current(&self) -> Option<&str> {
        self.text.as_deref().filter(|_| self.outdated.is_none())
    }

    /// As [`Self::current`], if it is a person's.
    pub fn own(&self) -> Option<&str> {
        self.current().filter(|_| self.state != State::Machine)
    }

    /// The record that stores this work. A line that nobody has touched has none.
    pub fn value(&self) -> Option<Value> {
        (*self != Self::default()).then(|| Value::of(self))
    }

    /// The text that a pack puts in the game, or `None` when the source stays.
    pub fn shipped(&self, line: &Line, approved_only: bool) -> Option<&str> {
        let ready =
            self.outdated.is_none() && !line.is_switched_off() && (!approved_only || self.state == State::Approved);
        self.text.as_deref().filter(|text| ready && *text != with_lf(&line.source))
    }
}

/// A record of its own, so that it is never in conflict with a translation.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {}

impl Record for Bookmark {
    const KIND: &'static str = "bookmark";
}

/// A translation with no line of its own, kept for the translation memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remembered {
    pub source: String,
    pub text: String,
}

impl Record for Remembered {
    const KIND: &'static str = "memory";
}

impl Remembered {
    /// Named by its content, so that the same pair is kept once.
    pub fn own_key(&self) -> Key {
        let pair = format!("{}\0{}", self.source, self.text);
        Self::key(&format!("{:032x}", xxhash_rust::xxh3::xxh3_128(pair.as_bytes())))
    }
}

/// A project as it is now, for what reads one and must not know how it is kept.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub lines: &'a [Line],
    /// One for each line.
    pub work: &'a [Work],
    pub records: &'a Records,
    pub facts: &'a Facts,
    pub positions: &'a Positions,
}

impl<'a> Snapshot<'a> {
    pub fn rows(self) -> impl Iterator<Item = (&'a Line, &'a Work)> {
        self.lines.iter().zip(self.work)
    }

    pub fn position(self, line: &str) -> Option<usize> {
        self.positions.find(self.lines, line)
    }

    /// For each line, the text that a pack puts in the game, or `None` where the source stays.
    pub fn shipped(self, approved_only: bool) -> Vec<Option<&'a str>> {
        self.rows().map(|(line, work)| work.shipped(line, approved_only)).collect()
    }
}
