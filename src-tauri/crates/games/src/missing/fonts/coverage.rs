//! Which font draws a line, and which of its characters that font lacks.

use std::collections::{BTreeMap, HashMap, HashSet};

use sova_glyphs::{CharSet, Face};

use super::{PHONE, SUBTITLES, known_id, list, packed_file};
use crate::missing::{boxes, labels};
use crate::{Facts, Lens, Line, LineKind, Records};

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

    /// The ids of the fonts that draw a line: both, for a string that is shared by a bubble and a subtitle.
    pub fn of(&self, line: &Line) -> impl Iterator<Item = &str> {
        let in_boxes = line.enums.iter().filter(|msg_enum| self.boxed.contains(msg_enum)).count();
        let fonts = match line.kind {
            LineKind::Label => [self.of_labels.get(&line.id), None],
            LineKind::Voice => [None, None],
            _ => {
                [(in_boxes < line.enums.len().max(1)).then_some(&self.subtitles), (in_boxes > 0).then_some(&self.phone)]
            }
        };
        fonts.into_iter().flatten().map(String::as_str)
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
        let (mut missing, mut seen) = (Vec::new(), HashSet::new());
        for font in self.choice.of(line).filter_map(|id| self.fonts.get(id)) {
            missing.extend(text.chars().filter(|&c| !font.has(c) && !c.is_control() && seen.insert(c)));
        }
        missing
    }
}
