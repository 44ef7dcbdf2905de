//! Which characters a translation draws, and which of them the packed font will lack.

use std::borrow::Cow;
use std::collections::BTreeSet;

use sova_glyphs::{Face, twinned};

use super::records::{self, FontFit, GlyphEdit, Reserve};
use super::{BitmapFont, fit};
use crate::good_life::GoodLife;
use crate::{Game, Lens, Line, Records, Result, Role};

/// Whether a character takes a glyph. Those above U+FFFF cannot, and have a check of their own.
pub fn is_drawn(character: char) -> bool {
    character <= '\u{FFFF}' && !character.is_control()
}

/// What is left of a text once the game has taken out its tags. `placeholder` gives what stands for a value.
pub fn visible<'a>(text: &'a str, placeholder: impl Fn(&'a str) -> &'a str) -> Cow<'a, str> {
    let tags = GoodLife.tags(text);
    if tags.is_empty() {
        return text.into();
    }
    let (mut shown, mut end) = (String::with_capacity(text.len()), 0);
    for tag in tags {
        shown.push_str(&text[end..tag.range.start]);
        if matches!(tag.role, Role::Placeholder | Role::Job) {
            shown.push_str(placeholder(tag.text));
        }
        end = tag.range.end;
    }
    (shown + &text[end..]).into()
}

/// A bit for each character. It starts with those that need no glyph, so one test a character settles a text.
struct Settled(Box<[u64; 1024]>);

impl Settled {
    fn new() -> Self {
        let mut set = Self(Box::new([0; 1024]));
        ('\0'..='\u{9F}').filter(|&character| !is_drawn(character)).for_each(|character| set.put(character, true));
        set
    }

    fn put(&mut self, character: char, on: bool) {
        if let Some(word) = self.0.get_mut(character as usize / 64) {
            let bit = 1 << (character as u32 % 64);
            *word = if on { *word | bit } else { *word & !bit };
        }
    }

    fn has(&self, character: char) -> bool {
        self.0.get(character as usize / 64).is_none_or(|word| word >> (character as u32 % 64) & 1 == 1)
    }

    /// The other characters that `text` draws, each once. Markup is parsed only for the few texts that have any.
    fn others(&self, text: &str) -> Vec<char> {
        if text.chars().all(|character| self.has(character)) {
            return Vec::new();
        }
        let mut seen = BTreeSet::new();
        visible(text, |_| "").chars().filter(|&character| !self.has(character) && seen.insert(character)).collect()
    }
}

/// The characters that `texts` draw, less the ASCII that `font` has, which never calls for a change.
pub fn used_characters<'a>(font: &BitmapFont, texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<char> {
    let mut settled = Settled::new();
    (' '..='~').filter(|&character| font.has(character)).for_each(|character| settled.put(character, true));
    let mut used = BTreeSet::new();
    for text in texts {
        for character in settled.others(text) {
            settled.put(character, true);
            used.insert(character);
        }
    }
    used
}

/// Every character that the main font could draw once packed, worked out without drawing any.
pub(super) struct Coverage(Settled);

impl Coverage {
    pub fn new(font: &BitmapFont, records: &Records) -> Result<Self> {
        let mut set = Settled::new();
        font.characters().for_each(|character| set.put(character, true));
        let switch: FontFit = records.single();
        if switch.on {
            let twins = twinned().filter(|&character| switch.twins && fit::twin(font, character).is_some());
            let donated = Face::shipped().characters().into_iter().chain(twins);
            Reserve::read(records)?.characters().chain(donated).for_each(|character| set.put(character, true));
        }
        for (character, edit) in records::edits(records)?.remove(font.name()).unwrap_or_default() {
            match edit.edit {
                GlyphEdit::Removed => set.put(character, false),
                GlyphEdit::Shared { of, .. } if !font.has(of) => {}
                _ => set.put(character, true),
            }
        }
        Ok(Self(set))
    }
}

impl Lens for Coverage {
    fn missing(&self, _line: &Line, text: &str) -> Vec<char> {
        self.0.others(text)
    }
}
