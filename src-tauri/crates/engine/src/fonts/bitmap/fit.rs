//! Works out the font that a build ships: the stock font, the glyphs set by hand, and font fit.
//!
//! Previews run the same function on the font that the project keeps, so they show the very pixels that are packed.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use sova_glyphs::{
    Alphabet, CharSet, Face, Glyph, Look, Matcher, Spacer, Typeface, full_width_letters, twinned, twins,
};
use sova_model::{Record, Records, Result, Skipped, Value};
use sova_unity::CharacterInfo;
use specta::Type;

use super::records::{self, Edit, FontFit, GlyphEdit, Reserve, Respace};
use super::{BitmapFont, Metrics, is_drawn, place};
use crate::PartReason;

/// How a glyph differs from the stock font's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[serde(rename = "GlyphChange")]
pub enum Change {
    Respaced,
    /// Stock pixels with metrics set by hand.
    Moved,
    Twin {
        of: char,
    },
    Drawn {
        donor: String,
    },
    Removed,
}

pub struct Fitted {
    pub font: BitmapFont,
    pub changes: BTreeMap<char, Change>,
    /// The characters among `changes` that were set by hand.
    pub by_hand: BTreeSet<char>,
    pub skipped: Vec<Skipped>,
    /// The new glyphs as they were drawn, before the atlas's encoding.
    drawn: BTreeMap<char, Glyph>,
}

impl Fitted {
    /// The record that keeps a glyph's present pixels, whatever put them there, at another place on the line.
    pub fn with_metrics(&self, character: char, metrics: Metrics) -> Option<Value> {
        let shared = |of| Value::of(&GlyphEdit::Shared { of, metrics: Some(metrics) });
        match self.changes.get(&character) {
            Some(Change::Twin { of }) => Some(shared(*of)),
            Some(Change::Drawn { donor }) => {
                Some(GlyphEdit::drawn(&metrics.place(self.drawn.get(&character)?.bitmap.clone()), donor))
            }
            _ => self.font.has(character).then(|| shared(character)),
        }
    }
}

/// What one character becomes.
pub(super) enum Outcome {
    Removed,
    /// A record that points at stock pixels.
    Shared(CharacterInfo),
    Drawn(Glyph),
}

/// The stock glyph whose pixels can stand for `character`.
pub fn twin(font: &BitmapFont, character: char) -> Option<char> {
    // A letter set in a square can be respaced by its ink, but a mark cannot.
    let usable = |twin: char, advance: f32| Alphabet::of(twin).is_some() || advance < font.line().size * 0.9;
    twins(character).find(|&twin| font.advance(twin).is_some_and(|advance| usable(twin, advance)))
}

/// Applies `records` to the stock `font`. `used` holds the characters that the translation draws in it.
pub fn fit(mut font: BitmapFont, records: &Records, used: &BTreeSet<char>) -> Result<Fitted> {
    let mut plan = Plan::new(&font);
    let switch: FontFit = records.single();

    let all = records.value(&Respace::key(font.name())).is_some();
    let alphabets: BTreeSet<_> = used.iter().filter(|_| switch.on).map(|&letter| Alphabet::of(letter)).collect();
    plan.respace(|letter| all || alphabets.contains(&Alphabet::of(letter)));

    let edits = records::edits(records)?.remove(font.name()).unwrap_or_default();
    let by_hand: BTreeSet<char> =
        edits.into_iter().filter_map(|(it, edit)| plan.edit(it, edit).then_some(it)).collect();
    if switch.on {
        let lacking = used.iter().copied().filter(|&character| !font.has(character) && !by_hand.contains(&character));
        plan.supply(lacking, switch.twins, &Reserve::read(&font, records)?);
    }

    let Plan { outcomes, changes, skipped, .. } = plan;
    let drawn = place::apply(&mut font, outcomes)?;
    Ok(Fitted { font, changes, by_hand, skipped, drawn })
}

/// Every character that [`fit`] could give the font, worked out without drawing any.
pub(super) fn covered(font: &BitmapFont, records: &Records) -> Result<CharSet> {
    let mut set: CharSet = font.characters().collect();
    let switch: FontFit = records.single();
    if switch.on {
        let twins = twinned().filter(|&character| switch.twins && twin(font, character).is_some());
        let donated = Face::shipped().characters().into_iter().chain(twins).filter(|&it| is_drawn(it));
        set.extend(Reserve::read(font, records)?.characters().chain(donated));
    }
    for (character, edit) in records::edits(records)?.remove(font.name()).unwrap_or_default() {
        match edit.edit {
            GlyphEdit::Removed => set.remove(character),
            GlyphEdit::Shared { of, .. } if !font.has(of) => {}
            _ => set.insert(character),
        }
    }
    Ok(set)
}

struct Plan<'a> {
    stock: &'a BitmapFont,
    full_width: BTreeSet<char>,
    spacer: Option<Spacer>,
    outcomes: BTreeMap<char, Outcome>,
    changes: BTreeMap<char, Change>,
    skipped: Vec<Skipped>,
}

impl<'a> Plan<'a> {
    fn new(stock: &'a BitmapFont) -> Self {
        let full_width = BTreeSet::from_iter(full_width_letters(stock));
        let spacer = if full_width.is_empty() { None } else { Spacer::new(stock) };
        Self { stock, full_width, spacer, outcomes: BTreeMap::new(), changes: BTreeMap::new(), skipped: Vec::new() }
    }

    fn set(&mut self, character: char, outcome: Outcome, change: Change) {
        self.outcomes.insert(character, outcome);
        self.changes.insert(character, change);
    }

    /// The stock record of a character, made proportional if it is a full-width letter.
    fn proportional(&self, character: char) -> Option<CharacterInfo> {
        let mut info = *self.stock.table.get(&character.into())?;
        let spacer = self.spacer.as_ref().filter(|_| self.full_width.contains(&character));
        if let Some(spacing) = spacer.and_then(|spacer| spacer.space(character, &self.stock.glyph(character)?)) {
            (info.vert.x, info.advance) = (info.vert.x + spacing.shift as f32, spacing.advance);
        }
        Some(info)
    }

    fn respace(&mut self, wanted: impl Fn(char) -> bool) {
        for letter in self.full_width.clone().into_iter().filter(|&letter| wanted(letter)) {
            if let Some(info) = self.proportional(letter).filter(|info| self.stock.table.get(&info.code) != Some(info))
            {
                self.set(letter, Outcome::Shared(info), Change::Respaced);
            }
        }
    }

    fn share(&mut self, character: char, of: char, metrics: Option<Metrics>) -> bool {
        let Some(info) = self.proportional(of) else { return false };
        let info = metrics.map_or(info, |metrics| self.stock.moved(info, metrics));
        let change = if of == character { Change::Moved } else { Change::Twin { of } };
        self.set(character, Outcome::Shared(CharacterInfo { code: character.into(), ..info }), change);
        true
    }

    /// Whether the edit could be applied.
    fn edit(&mut self, character: char, Edit { edit, pixels }: Edit) -> bool {
        match edit {
            GlyphEdit::Removed => self.set(character, Outcome::Removed, Change::Removed),
            GlyphEdit::Shared { of, metrics } => {
                if !self.share(character, of, metrics) {
                    let name = format!("{character} in {}", self.stock.name());
                    self.skipped.push(Skipped::new(&name, PartReason::TwinGone { of: of.to_string() }));
                    return false;
                }
            }
            GlyphEdit::Drawn { width, height, metrics, donor } => {
                let Some(glyph) = records::glyph_of(width, height, metrics, pixels) else { return false };
                self.set(character, Outcome::Drawn(glyph), Change::Drawn { donor });
            }
        }
        true
    }

    /// A character that no donor has stays out: the checks name it, with its lines.
    fn supply(&mut self, lacking: impl Iterator<Item = char>, share_twins: bool, reserve: &Reserve) {
        let shipped = Matcher::new(self.stock, Face::shipped(), Look::default());
        for character in lacking {
            if let Some(of) = twin(self.stock, character).filter(|_| share_twins) {
                self.share(character, of, None);
            } else if let Some(glyph) = reserve.glyph(character) {
                self.set(character, Outcome::Drawn(glyph), Change::Drawn { donor: reserve.name.clone() });
            } else if let Some(glyph) = shipped.glyph(character) {
                self.set(character, Outcome::Drawn(glyph), Change::Drawn { donor: Face::shipped().full_name() });
            }
        }
    }
}
