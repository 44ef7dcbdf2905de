//! Which characters a translation draws, and which of them the packed font will lack.

use std::borrow::Cow;
use std::collections::BTreeSet;

use sova_engine::Game;
use sova_glyphs::{CharSet, Face, twinned};
use sova_model::{Lens, Line, Records, Result, Role, replace_tags};

use super::records::{self, FontFit, GlyphEdit, Reserve};
use super::{BitmapFont, fit};
use crate::good_life::GoodLife;

/// Whether a character takes a glyph. Those above U+FFFF cannot, and have a check of their own.
pub fn is_drawn(character: char) -> bool {
    character <= '\u{FFFF}' && !character.is_control()
}

/// What is left of a text once the game has taken out its tags. `placeholder` gives what stands for a value.
pub fn visible<'a>(text: &'a str, placeholder: impl Fn(&'a str) -> &'a str) -> Cow<'a, str> {
    let is_value = |role| matches!(role, Role::Placeholder | Role::Job);
    replace_tags(text, &GoodLife.tags(text), |tag| if is_value(tag.role) { placeholder(tag.text) } else { "" })
}

/// The characters that `text` draws besides the `known` ones, each once. Markup is parsed only for the few texts that
/// seem to have any.
fn others(text: &str, known: &CharSet) -> Vec<char> {
    let is_other = |character: char| !known.has(character) && is_drawn(character);
    if !text.chars().any(is_other) {
        return Vec::new();
    }
    let mut seen = BTreeSet::new();
    visible(text, |_| "").chars().filter(|&character| is_other(character) && seen.insert(character)).collect()
}

/// The characters that `texts` draw, less the ASCII that `font` has, which never calls for a change.
pub fn used_characters<'a>(font: &BitmapFont, texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<char> {
    let mut known: CharSet = (' '..='~').filter(|&character| font.has(character)).collect();
    let mut used = BTreeSet::new();
    for text in texts {
        for character in others(text, &known) {
            known.insert(character);
            used.insert(character);
        }
    }
    used
}

/// Every character that the main font could draw once packed, worked out without drawing any.
pub(super) struct Coverage(CharSet);

impl Coverage {
    pub fn new(font: &BitmapFont, records: &Records) -> Result<Self> {
        let mut set: CharSet = font.characters().collect();
        let switch: FontFit = records.single();
        if switch.on {
            let twins = twinned().filter(|&character| switch.twins && fit::twin(font, character).is_some());
            let donated = Face::shipped().characters().into_iter().chain(twins);
            set.extend(Reserve::read(records)?.characters().chain(donated));
        }
        for (character, edit) in records::edits(records)?.remove(font.name()).unwrap_or_default() {
            match edit.edit {
                GlyphEdit::Removed => set.remove(character),
                GlyphEdit::Shared { of, .. } if !font.has(of) => {}
                _ => set.insert(character),
            }
        }
        Ok(Self(set))
    }
}

impl Lens for Coverage {
    fn missing(&self, _line: &Line, text: &str) -> Vec<char> {
        others(text, &self.0)
    }
}
