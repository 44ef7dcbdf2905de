//! Which font draws a line, and which of its characters that font lacks.

use std::collections::{BTreeMap, HashMap, HashSet};

use sova_glyphs::{CharSet, Face};
use sova_model::{Facts, Lens, Line, LineKind, Records};

use super::{PHONE, SUBTITLES, known_id, list, packed_file};
use crate::missing::{boxes, labels};

/// Picks each line's font. A label names its own. For the rest the game decides at run time, and we go by where
/// the text appears: a message with a box is a chat bubble on the phone.
pub struct FontChoice {
    subtitles: String,
    phone: String,
    boxed: HashSet<u32>,
    of_labels: BTreeMap<String, String>,
}

impl FontChoice {
    pub fn new(facts: &Facts) -> Self {
        let boxed = boxes::stock_table(facts).iter().flat_map(|table| table.entries()).map(|it| it.msg_enum).collect();
        Self { subtitles: known_id(SUBTITLES), phone: known_id(PHONE), boxed, of_labels: labels::fonts(facts) }
    }

    /// The id of the font that draws a line.
    pub fn of(&self, line: &Line) -> Option<&str> {
        match line.kind {
            LineKind::Label => self.of_labels.get(&line.id).map(String::as_str),
            LineKind::Voice => None,
            _ if line.msg_enum().is_some_and(|it| self.boxed.contains(&it)) => Some(&self.phone),
            _ => Some(&self.subtitles),
        }
    }
}

pub(super) struct Coverage {
    choice: FontChoice,
    fonts: HashMap<String, CharSet>,
}

impl Coverage {
    pub fn new(facts: &Facts, records: &Records) -> Self {
        let repertoire = |id: &str| {
            Some(CharSet::from_iter(Face::new(packed_file(id, facts, records)?.to_vec()).ok()?.characters()))
        };
        let fonts = list(facts).into_iter().filter_map(|font| repertoire(&font.id).map(|has| (font.id, has))).collect();
        Self { choice: FontChoice::new(facts), fonts }
    }
}

impl Lens for Coverage {
    fn missing(&self, line: &Line, text: &str) -> Vec<char> {
        let Some(font) = self.choice.of(line).and_then(|id| self.fonts.get(id)) else { return Vec::new() };
        let mut seen = HashSet::new();
        text.chars().filter(|&c| !font.has(c) && !c.is_control() && seen.insert(c)).collect()
    }
}
