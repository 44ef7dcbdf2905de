//! Which fonts may draw a line.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use sova_glyphs::CharSet;
use sova_model::{Facts, Line, LineKind};

use super::{Fonts, GameFont, Needs, labels};

/// So many lines are enough to tell which alphabet a game is written in.
const SAMPLED_LINES: usize = 200;

/// A label names its font. Any other line is given one at run time, so every font that could show it has to be ready.
pub struct FontChoice {
    known: Vec<String>,
    in_second: HashSet<u32>,
    of_labels: BTreeMap<String, String>,
    candidates: Vec<String>,
}

impl FontChoice {
    pub fn new(profile: &Fonts, lines: &[Line], facts: &Facts) -> Self {
        let known: Vec<String> = profile.known.iter().map(|name| profile.id_of(name)).collect();
        let of_labels = labels::fonts(facts);
        let candidates = if known.is_empty() { able_to_show(profile, lines, facts, &of_labels) } else { known.clone() };
        Self { known, in_second: (profile.in_second)(facts), of_labels, candidates }
    }

    /// The id of the font that the game names for a line or, failing that, the one that the profile expects.
    pub fn of(&self, line: &Line) -> Option<&String> {
        match line.kind {
            LineKind::Label => self.named(line),
            LineKind::Voice => None,
            _ if line.msg_enum().is_some_and(|it| self.in_second.contains(&it)) => self.known.get(1),
            _ => self.named(line).or(self.known.first()),
        }
    }

    /// The font of the label that holds a line, or that shows it as a title.
    pub(super) fn named(&self, line: &Line) -> Option<&String> {
        self.of_labels.get(&line.id)
    }

    /// Whether a line may end up in any of the [candidates](Self::candidates).
    pub fn is_open(&self, line: &Line) -> bool {
        match line.kind {
            LineKind::Label => self.known.is_empty() && !self.of_labels.contains_key(&line.id),
            kind => kind != LineKind::Voice,
        }
    }

    /// The one with most labels first.
    pub fn candidates(&self) -> &[String] {
        &self.candidates
    }

    /// The fonts that a line is checked against. A label that names none of the game's is drawn in one of the system's.
    pub fn fonts_of(&self, line: &Line) -> &[String] {
        match self.of(line) {
            Some(font) => std::slice::from_ref(font),
            None if line.kind != LineKind::Label && self.is_open(line) => &self.candidates,
            None => &[],
        }
    }

    pub(super) fn used(&self) -> HashSet<&str> {
        self.candidates.iter().chain(self.of_labels.values()).map(String::as_str).collect()
    }
}

/// The fonts that have most of the game's own letters, which those of icons or of digits do not. One that is only there
/// for another kind to draw from shows nothing itself.
fn able_to_show(profile: &Fonts, lines: &[Line], facts: &Facts, of_labels: &BTreeMap<String, String>) -> Vec<String> {
    let counted: Vec<&Line> = lines.iter().filter(|line| line.counted).collect();
    let sampled = counted.iter().step_by(counted.len().div_ceil(SAMPLED_LINES).max(1));
    let letters: Vec<char> =
        sampled.flat_map(|line| line.source.chars().filter(|it| it.is_alphabetic()).take(50)).collect();
    let has_most = |own: CharSet| {
        let has = |letter: &&char| own.has(**letter) || letter.to_uppercase().any(|it| own.has(it));
        letters.iter().filter(has).count() * 2 >= letters.len()
    };

    let mut labels = HashMap::<&String, usize>::new();
    of_labels.values().for_each(|font| *labels.entry(font).or_default() += 1);
    let sources: HashSet<String> = Fonts::sources(facts).into_iter().map(|(source, _)| source).collect();
    let stock = Needs::none(profile, facts);
    let is_able = |font: &GameFont| {
        (labels.contains_key(&font.asset.id) || !sources.contains(&font.asset.id))
            && font.own(&stock).is_some_and(has_most)
    };
    let mut able: Vec<String> = profile.all(facts).into_iter().filter(is_able).map(|font| font.asset.id).collect();
    able.sort_by_key(|font| Reverse(labels.get(font).copied()));
    able
}
