//! Which of a line's characters will not draw.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use sova_glyphs::{CharSet, needs_shaping};
use sova_model::{Facts, Lens, Line, Records};

use super::{FontChoice, Fonts, Needs, bitmap, outline};

/// The characters that `text` draws and `wanted` picks, each once. Markup is parsed only for the few texts that seem to
/// have any.
pub(super) fn picked(text: &str, drawn: fn(&str) -> Cow<'_, str>, wanted: impl Fn(char) -> bool) -> Vec<char> {
    let is_picked = |character: char| wanted(character) && !character.is_control();
    if !text.chars().any(is_picked) {
        return Vec::new();
    }
    let mut seen = HashSet::new();
    drawn(text).chars().filter(|&character| is_picked(character) && seen.insert(character)).collect()
}

#[derive(Clone)]
struct Repertoire {
    packed: CharSet,
    /// What the game's own font has, if something was done by hand that could take any of it away.
    stock: Option<CharSet>,
}

pub(super) struct Coverage {
    choice: FontChoice,
    fonts: HashMap<String, Repertoire>,
    /// What every font has that could show a line which names none.
    common: Option<Repertoire>,
    baked: bool,
    drawn: fn(&str) -> Cow<'_, str>,
}

impl Coverage {
    pub fn new(profile: &Fonts, lines: &[Line], facts: &Facts, records: &Records) -> Self {
        let choice = FontChoice::new(profile, lines, facts);
        let (needs, stock, used) = (Needs::new(profile, facts, records), Needs::none(profile, facts), choice.used());
        let is_edited = bitmap::is_edited(records) || outline::is_edited(records);
        let mut fonts = HashMap::new();
        for font in profile.all(facts).into_iter().filter(|font| used.contains(font.asset.id.as_str())) {
            let stock = is_edited.then(|| font.own(&stock)).flatten();
            fonts.extend(font.covers(&needs).map(|packed| (font.asset.id, Repertoire { packed, stock })));
        }
        let common = choice.candidates().iter().filter_map(|id| fonts.get(id).cloned()).reduce(|mut all, one| {
            all.packed.intersect(&one.packed);
            all.stock.iter_mut().zip(one.stock).for_each(|(all, one)| all.intersect(&one));
            all
        });
        Self { choice, fonts, common, baked: profile.baked, drawn: profile.drawn }
    }

    fn of(&self, line: &Line) -> Option<&Repertoire> {
        match self.choice.fonts_of(line) {
            [] => None,
            [font] => self.fonts.get(font),
            _ => self.common.as_ref(),
        }
    }
}

impl Lens for Coverage {
    fn missing(&self, line: &Line, text: &str) -> Vec<char> {
        let Some(font) = self.of(line) else { return Vec::new() };
        // In a game with a baked font, those above U+FFFF have a check of their own.
        picked(text, self.drawn, |it| !font.packed.has(it) && (!self.baked || it <= '\u{FFFF}'))
    }

    fn lost(&self, line: &Line) -> Vec<char> {
        let Some(Repertoire { packed, stock: Some(stock) }) = self.of(line) else { return Vec::new() };
        picked(&line.source, self.drawn, |it| !packed.has(it) && stock.has(it))
    }

    fn unshaped(&self, text: &str) -> Vec<char> {
        // In UTF-8 all such characters start with one of these bytes.
        match text.bytes().any(|byte| (0xD6..=0xE1).contains(&byte)) {
            true => picked(text, self.drawn, needs_shaping),
            false => Vec::new(),
        }
    }
}
