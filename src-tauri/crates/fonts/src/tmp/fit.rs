//! Decides which font draws each letter of a translation, and what must be added for that.
//!
//! TextMeshPro asks a font, then its fallbacks, then those of the settings, then the default font. Left to that, a
//! word would change typeface at each letter that its font lacks. So each alphabet has a _home_, the first of a font and
//! its fallbacks that is made for it, and missing letters are added there.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use sova_glyphs::{Alphabet, Offer, Supplier, Typeface};

use super::font::{Addition, Drawing, Font, Listing};
use super::rich::only;
use crate::Needs;

/// TextMeshPro makes these itself, with no ink and no width.
pub(super) const BUILT_IN: &str = "\u{3}\t\n\u{B}\r\u{61C}\u{200B}\u{200E}\u{200F}\u{2028}\u{2029}\u{2060}";

/// A game's TextMeshPro fonts, with whatever letters have been added.
pub struct FontSet {
    pub(super) fonts: Vec<Font>,
    /// For each font, those that are asked for a letter, itself first, and how many were chosen as its fallbacks.
    chains: Vec<(Vec<usize>, usize)>,
}

impl FontSet {
    /// The fonts as a pack would leave them. Making one is the slow part, so keep it for all the texts of a job.
    pub fn new(needs: &Needs) -> Self {
        let mut set = Self::read(needs);
        if let Some(offer) = needs.offer() {
            set.add(needs, offer);
        }
        set
    }

    /// The letters that each font is to be given, worked out without making any.
    pub(super) fn lacking_by_id(needs: &Needs) -> BTreeMap<String, BTreeSet<char>> {
        let set = Self::read(needs);
        let lacking = set.lacking(&set.needed(needs));
        set.fonts.into_iter().map(|font| font.listed.asset.id).zip(lacking).collect()
    }

    fn read(needs: &Needs) -> Self {
        let listing = Listing::read(needs.facts);
        let chains = (0..listing.fonts.len()).map(|first| listing.chain(first)).collect();
        let (facts, records) = (needs.facts, needs.records);
        let fonts = listing.fonts.into_par_iter().map(|listed| Font::read(listed, facts, records));
        Self { fonts: fonts.collect::<Option<_>>().unwrap_or_default(), chains }
    }

    pub fn has(&self, id: &str) -> bool {
        self.place_of(id).is_some()
    }

    pub(super) fn place_of(&self, id: &str) -> Option<usize> {
        self.fonts.iter().position(|font| font.listed.asset.id == id)
    }

    pub(super) fn chain(&self, font: usize) -> &[usize] {
        &self.chains[font].0
    }

    fn drawer(&self, font: usize, letter: char) -> Option<usize> {
        self.chain(font).iter().copied().find(|&it| self.fonts[it].draws(letter))
    }

    fn home(&self, font: usize, alphabet: Alphabet) -> usize {
        let probes = match alphabet {
            Alphabet::Latin => ['e', 'E'],
            Alphabet::Greek => ['λ', 'Λ'],
            Alphabet::Cyrillic => ['л', 'Л'],
        };
        let is_home = |&it: &usize| {
            let asked = &self.fonts[it];
            // A Japanese fallback sets these alphabets in squares, and was not chosen for them.
            let is_set = |advance: f32| it == font || advance < asked.table.sample_size * 0.95;
            let has = |&probe: &char| (it == font || asked.draws(probe)) && asked.advance(probe).is_some_and(is_set);
            asked.listed.drawing == Drawing::FromElsewhere || probes.iter().any(has)
        };
        let (chain, chosen) = &self.chains[font];
        chain[..*chosen].iter().copied().find(is_home).unwrap_or(font)
    }

    /// The font to add a letter to, unless it draws well enough as things are.
    fn lacking_in(&self, font: usize, letter: char, homes: &[usize; 3]) -> Option<usize> {
        let home = Alphabet::of(letter).map(|alphabet| homes[alphabet as usize]);
        let Some(drawer) = self.drawer(font, letter) else { return Some(home.unwrap_or(font)) };
        let (chain, chosen) = &self.chains[font];
        let is_settled = match home.map(|home| (&self.fonts[home], &self.fonts[drawer])) {
            // The game's own text is drawn as it was.
            _ if drawer == font || letter.is_ascii() => true,
            None => chain[..*chosen].contains(&drawer),
            Some(_) if home == Some(drawer) => true,
            // Letters in the font's own atlas need no second material, which breaks many a text effect.
            Some((home, drawer)) => is_same_face(home, drawer) && (drawer.holds(letter) || !home.source_has(letter)),
        };
        (!is_settled).then_some(home.unwrap_or(font))
    }

    /// What each font has to draw: its own lines, and those that other fonts hand on to it.
    fn needed(&self, needs: &Needs) -> Vec<BTreeSet<char>> {
        let mut needed = vec![BTreeSet::new(); self.fonts.len()];
        for (place, font) in self.fonts.iter().enumerate() {
            // A font of digits or icons shows its words in whichever fallback has letters.
            let has_words =
                font.face.is_some() || font.table.letters.keys().filter(|it| it.is_alphabetic()).nth(4).is_some();
            let setter = self.drawer(place, 'e').filter(|_| !has_words).unwrap_or(place);
            let letters = in_both_cases(needs.letters(&font.listed.asset.id));
            for heir in font.listed.variants.iter().map(|&(.., variant)| variant).chain([setter]) {
                needed.get_mut(heir).into_iter().for_each(|theirs| theirs.extend(&letters));
            }
        }
        needed
    }

    fn lacking(&self, needed: &[BTreeSet<char>]) -> Vec<BTreeSet<char>> {
        let mut lacking = vec![BTreeSet::new(); self.fonts.len()];
        for (font, letters) in needed.iter().enumerate().filter(|(_, letters)| !letters.is_empty()) {
            let homes = [Alphabet::Latin, Alphabet::Greek, Alphabet::Cyrillic].map(|it| self.home(font, it));
            for &letter in letters {
                if let Some(home) = self.lacking_in(font, letter, &homes).filter(|&it| !self.fonts[it].draws(letter)) {
                    lacking[home].insert(letter);
                }
            }
        }
        lacking
    }

    fn add(&mut self, needs: &Needs, offer: Offer) {
        let needed = self.needed(needs);
        let lacking = self.lacking(&needed);
        let work = self.fonts.par_iter_mut().zip(lacking).zip(&needed);
        work.filter(|((font, _), _)| font.listed.atlas.is_some()).for_each(|((font, lacking), needed)| {
            font.added = supply(font, lacking, needed, offer).into_iter().collect();
        });

        for (font, letters) in needed.into_iter().enumerate() {
            for letter in letters {
                let Some(drawer) = self.drawer(font, letter).map(|drawer| &mut self.fonts[drawer]) else { continue };
                if !drawer.holds(letter) && !drawer.added.contains_key(&letter) {
                    drawer.at_run_time.insert(letter);
                }
            }
        }
        self.fonts.par_iter_mut().for_each(Font::hint_advances);
    }
}

fn is_same_face(one: &Font, other: &Font) -> bool {
    let (one, other) = (&one.table, &other.table);
    // An old font does not know its style.
    one.family == other.family && (one.style == other.style || one.style.is_empty() || other.style.is_empty())
}

/// A label, a tag or a script may change the case of any text.
fn in_both_cases(letters: &BTreeSet<char>) -> BTreeSet<char> {
    let cases = |it: char| [Some(it), only(it.to_uppercase()), only(it.to_lowercase())];
    letters.iter().copied().flat_map(cases).flatten().filter(|&it| !it.is_control() && !BUILT_IN.contains(it)).collect()
}

fn supply(font: &Font, lacking: BTreeSet<char>, needed: &BTreeSet<char>, offer: Offer) -> Vec<(char, Addition)> {
    let is_square = |&it: &char| {
        Alphabet::of(it).is_some_and(|it| it != Alphabet::Latin)
            && font.advance(it).is_some_and(|advance| (advance / font.table.sample_size - 1.0).abs() < 0.05)
    };
    let wanted: BTreeSet<char> =
        needed.iter().copied().filter(|&it| font.draws(it) && is_square(&it)).chain(lacking).collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    let supplier = Supplier::new(font, offer);
    let addition = |letter: char| match font.advance(letter) {
        Some(_) if is_square(&letter) && supplier.full_width().contains(&letter) => {
            supplier.own(letter).map(Addition::Made)
        }
        Some(_) => (!font.draws(letter)).then_some(Addition::Own),
        None => supplier.letter(letter).map(Addition::Made),
    };
    wanted.into_par_iter().filter_map(|letter| Some((letter, addition(letter)?))).collect()
}
