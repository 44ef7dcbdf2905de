//! Which font draws a line, and which of its characters that font lacks.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use sova_glyphs::CharSet;
use sova_model::{Facts, Lens, Line, LineKind, Records};

use super::{BACKENDS, Fonts};
use crate::labels;

/// Picks each line's font. A label names its own. For the rest the game decides at run time, and the profile says how.
pub struct FontChoice {
    known: Vec<String>,
    in_second: HashSet<u32>,
    of_labels: BTreeMap<String, String>,
}

impl FontChoice {
    pub fn new(profile: &Fonts, facts: &Facts) -> Self {
        let known = profile.known.iter().map(|name| profile.id_of(name)).collect();
        Self { known, in_second: (profile.in_second)(facts), of_labels: labels::fonts(facts) }
    }

    /// The id of the font that draws a line.
    pub fn of(&self, line: &Line) -> Option<&str> {
        match line.kind {
            LineKind::Label => self.of_labels.get(&line.id),
            LineKind::Voice => None,
            _ => self.known.get(usize::from(line.msg_enum().is_some_and(|it| self.in_second.contains(&it)))),
        }
        .map(String::as_str)
    }

    fn is_used(&self, font: &String) -> bool {
        self.known.contains(font) || self.of_labels.values().any(|it| it == font)
    }
}

/// The characters that `text` draws besides the `known` ones, each once. Markup is parsed only for the few texts that
/// seem to have any.
pub(super) fn others(text: &str, known: &CharSet, drawn: fn(&str) -> Cow<'_, str>) -> Vec<char> {
    let is_other = |character: char| !known.has(character) && !character.is_control();
    if !text.chars().any(is_other) {
        return Vec::new();
    }
    let mut seen = HashSet::new();
    drawn(text).chars().filter(|&character| is_other(character) && seen.insert(character)).collect()
}

pub(super) struct Coverage {
    choice: FontChoice,
    fonts: HashMap<String, CharSet>,
    baked: bool,
    drawn: fn(&str) -> Cow<'_, str>,
}

impl Coverage {
    pub fn new(profile: &Fonts, facts: &Facts, records: &Records) -> Self {
        let (choice, mut fonts) = (FontChoice::new(profile, facts), HashMap::new());
        for backend in BACKENDS {
            for id in backend.ids(profile, facts).into_iter().filter(|id| choice.is_used(id)) {
                fonts.extend(backend.covers(profile, &id, facts, records).map(|covered| (id, covered)));
            }
        }
        Self { choice, fonts, baked: profile.baked, drawn: profile.drawn }
    }
}

impl Lens for Coverage {
    fn missing(&self, line: &Line, text: &str) -> Vec<char> {
        let Some(font) = self.choice.of(line).and_then(|id| self.fonts.get(id)) else { return Vec::new() };
        let mut missing = others(text, font, self.drawn);
        // In a game with a baked font, those above U+FFFF have a check of their own.
        missing.retain(|&character| !self.baked || character <= '\u{FFFF}');
        missing
    }
}
