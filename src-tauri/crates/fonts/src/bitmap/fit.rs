//! Works out the font that a build ships: the stock font, the glyphs set by hand, and font fit.
//!
//! Previews run the same function on the font that the project keeps, so they show the very pixels that are packed.

use std::collections::{BTreeMap, BTreeSet};

use sova_engine::PartReason;
use sova_glyphs::{Alphabet, CharSet, Glyph, Letter, Offer, Origin as Change, Supplier};
use sova_model::{Record, Records, Result, Skipped, Value};
use sova_unity::CharacterInfo;

use super::records::{self, Edit, GlyphEdit, Reserve, Respace};
use super::{BitmapFont, Metrics, is_drawn, place};
use crate::Needs;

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
        match (self.changes.get(&character), self.drawn.get(&character)) {
            (Some(Change::Twin { of }), _) => Some(shared(*of)),
            (Some(change), Some(glyph)) => Some(GlyphEdit::drawn(&metrics.place(glyph.bitmap.clone()), maker(change))),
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

/// Whom a [`GlyphEdit`] credits with a glyph.
pub fn maker(change: &Change) -> &str {
    match change {
        Change::Drawn { donor } => donor,
        _ => "Sova",
    }
}

/// Applies the records to the stock `font`. `used` holds the characters that the translation draws in it.
pub fn fit(mut font: BitmapFont, needs: &Needs, used: &BTreeSet<char>) -> Result<Fitted> {
    let (records, offer) = (needs.records, needs.offer());
    let mut plan = Plan {
        supplier: Supplier::new(&font, offer.unwrap_or(Offer { twins: false, brought: None })),
        outcomes: BTreeMap::new(),
        changes: BTreeMap::new(),
        skipped: Vec::new(),
    };
    let used = || used.iter().copied().filter(|&it| offer.is_some() && is_drawn(it));

    let all = records.value(&Respace::key(font.name())).is_some();
    let alphabets: BTreeSet<_> = used().filter(|it| !it.is_ascii()).map(Alphabet::of).collect();
    plan.respace(|letter| all || alphabets.contains(&Alphabet::of(letter)));

    let edits = records::edits(records)?.remove(font.name()).unwrap_or_default();
    let by_hand: BTreeSet<char> =
        edits.into_iter().filter_map(|(it, edit)| plan.edit(it, edit).then_some(it)).collect();
    plan.supply(used().filter(|it| !font.has(*it) && !by_hand.contains(it)), &Reserve::read(&font, records)?);

    let Plan { outcomes, changes, skipped, .. } = plan;
    let drawn = place::apply(&mut font, outcomes)?;
    Ok(Fitted { font, changes, by_hand, skipped, drawn })
}

/// Brings `set` into line with the glyphs that were added and removed by hand.
pub(super) fn edited(mut set: CharSet, font: &BitmapFont, records: &Records) -> Option<CharSet> {
    for (character, edit) in records::edits(records).ok()?.remove(font.name()).unwrap_or_default() {
        match edit.edit {
            GlyphEdit::Removed => set.remove(character),
            GlyphEdit::Shared { of, .. } if !font.has(of) => {}
            _ => set.insert(character),
        }
    }
    Some(set)
}

/// Every character that [`fit`] could give the font, worked out without drawing any.
pub(super) fn covered(font: &BitmapFont, needs: &Needs) -> Option<CharSet> {
    let mut set: CharSet = font.characters().collect();
    if let Some(offer) = needs.offer() {
        let more: Vec<char> = offer.reach(&set).filter(|&it| is_drawn(it)).collect();
        set.extend(Reserve::read(font, needs.records).ok()?.characters().chain(more));
    }
    edited(set, font, needs.records)
}

struct Plan<'a> {
    supplier: Supplier<&'a BitmapFont>,
    outcomes: BTreeMap<char, Outcome>,
    changes: BTreeMap<char, Change>,
    skipped: Vec<Skipped>,
}

impl Plan<'_> {
    fn set(&mut self, character: char, outcome: Outcome, change: Change) {
        self.outcomes.insert(character, outcome);
        self.changes.insert(character, change);
    }

    /// A record of `character` that points at the stock pixels of the letter's base.
    fn shared(&self, character: char, letter: &Letter) -> Option<CharacterInfo> {
        let mut info = *self.supplier.font().table.get(&letter.base?.into())?;
        info.vert.x += letter.shift;
        Some(CharacterInfo { code: character.into(), advance: letter.advance, ..info })
    }

    fn respace(&mut self, wanted: impl Fn(char) -> bool) {
        for character in self.supplier.full_width().to_vec().into_iter().filter(|&letter| wanted(letter)) {
            let letter = self.supplier.own(character).filter(|letter| letter.twin().is_none());
            if let Some(info) = letter.and_then(|letter| self.shared(character, &letter)) {
                self.set(character, Outcome::Shared(info), Change::Respaced);
            }
        }
    }

    /// Whether the edit could be applied.
    fn edit(&mut self, character: char, Edit { edit, pixels }: Edit) -> bool {
        let stock = *self.supplier.font();
        match edit {
            GlyphEdit::Removed => self.set(character, Outcome::Removed, Change::Removed),
            GlyphEdit::Shared { of, metrics } => {
                let Some(info) = self.supplier.shared(character, of).and_then(|it| self.shared(character, &it)) else {
                    let name = format!("{character} in {}", stock.name());
                    self.skipped.push(Skipped::new(&name, PartReason::TwinGone { of: of.to_string() }));
                    return false;
                };
                let info = metrics.map_or(info, |metrics| stock.moved(info, metrics));
                self.set(
                    character,
                    Outcome::Shared(info),
                    if of == character { Change::Moved } else { Change::Twin { of } },
                );
            }
            GlyphEdit::Drawn { width, height, metrics, donor } => {
                let Some(glyph) = records::glyph_of(width, height, metrics, pixels) else { return false };
                self.set(character, Outcome::Drawn(glyph), Change::Drawn { donor });
            }
        }
        true
    }

    /// A character that no donor has stays out: the checks name it, with its lines.
    fn supply(&mut self, lacking: impl Iterator<Item = char>, reserve: &Reserve) {
        for character in lacking {
            let letter = self.supplier.letter(character);
            let twin = letter
                .as_ref()
                .filter(|it| it.ink.is_empty())
                .and_then(|it| Some((self.shared(character, it)?, it.base?)));
            if let Some((info, of)) = twin {
                self.set(character, Outcome::Shared(info), Change::Twin { of });
            } else if let Some(glyph) = reserve.glyph(character) {
                self.set(character, Outcome::Drawn(glyph), Change::Drawn { donor: reserve.name.clone() });
            } else if let Some((glyph, letter)) = letter.and_then(|it| Some((it.glyph(self.supplier.font())?, it))) {
                self.set(character, Outcome::Drawn(glyph), letter.origin);
            }
        }
    }
}
