//! Messages as the older toolkit and Sova 0.1.0 saw them: each string of a script was a line, numbered by its first run.
//! Their files, projects and patches are in these fragments, and are read by joining them.

use std::collections::HashMap;

use crate::{Key, Line};

#[derive(Default)]
pub struct Fragments<'a> {
    /// One for each string of each script, with the id that Sova 0.1.0 gave it.
    pub lines: Vec<Line>,
    pub wholes: Vec<Whole<'a>>,
    /// The kind of record that was named by one of its fragment's runs and a slot.
    by_run: &'static str,
    /// For each fragment, the number of each run that has it, ascending, and that run's place in `wholes`.
    uses: Vec<Vec<(Option<u32>, usize)>>,
}

/// Gives a message's text from the text, if any, of each fragment.
pub type Joiner<'a> = Box<dyn for<'b> Fn(&dyn Fn(usize) -> Option<&'b str>) -> String + 'a>;

/// One of today's lines.
pub struct Whole<'a> {
    /// Its position among the game's lines.
    pub line: usize,
    /// Its fragments, run by run.
    pub parts: Vec<usize>,
    /// Those that a translator has to translate for it to be done.
    pub worded: Vec<usize>,
    /// The older toolkit's number for each run. A string that no run uses has none.
    pub numbers: Vec<u32>,
    pub joiner: Joiner<'a>,
}

/// Stands for a fragment while a message is taken apart. No stored text has one.
const GAP: &str = "\0";

impl Whole<'_> {
    /// What the game showed when the fragments had these texts. One without a text stays in English.
    pub fn join<'b>(&self, text_of: impl Fn(usize) -> Option<&'b str>) -> String {
        (self.joiner)(&text_of)
    }

    /// The texts for a message's fragments that join to `text`, if its styling is still where the runs put it.
    pub fn split<'b>(&self, text: &'b str) -> Option<Vec<(usize, &'b str)>> {
        let worded = &self.worded;
        let pattern = self.join(|part| worded.contains(&part).then_some(GAP));
        let mut between = pattern.split(GAP);
        let (mut rest, mut pieces) = (text.strip_prefix(between.next()?)?, Vec::new());
        for (index, (&part, after)) in worded.iter().zip(between).enumerate() {
            let (piece, more) =
                if index + 1 == worded.len() { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            pieces.push((part, piece));
            rest = more;
        }
        let piece = |part| pieces.iter().find(|(known, _)| *known == part).map(|(_, piece)| *piece);
        (self.join(piece) == text).then_some(pieces)
    }
}

impl<'a> Fragments<'a> {
    pub fn new(lines: Vec<Line>, wholes: Vec<Whole<'a>>, by_run: &'static str) -> Self {
        let mut uses = vec![Vec::new(); lines.len()];
        for (at, whole) in wholes.iter().enumerate() {
            whole
                .parts
                .iter()
                .enumerate()
                .for_each(|(run, &part)| uses[part].push((whole.numbers.get(run).copied(), at)));
        }
        uses.iter_mut().for_each(|uses| uses.sort_unstable());
        Self { lines, wholes, by_run, uses }
    }

    /// Each fragment's place in [`Self::lines`], by its id.
    pub fn places(&self) -> HashMap<&str, usize> {
        self.lines.iter().map(|line| line.id.as_str()).zip(0..).collect()
    }

    /// The messages that have a fragment, run by run.
    pub fn holders(&self, fragment: usize) -> impl Iterator<Item = &Whole<'a>> {
        self.uses[fragment].iter().map(|(_, whole)| &self.wholes[*whole])
    }

    /// Where a fragment's record goes among the game's `lines`: to every message that has the fragment. A box size was
    /// named by one of the fragment's runs and a slot, and goes to that run's message.
    pub fn heirs(&self, fragment: usize, key: &Key, lines: &[Line]) -> Vec<(&Whole<'a>, Key)> {
        let moved =
            |whole: &Whole, name: &str| Key { line: lines[whole.line].id.clone(), name: name.into(), ..key.clone() };
        match key.name.split_once('/').filter(|_| key.kind == self.by_run) {
            Some((nth, slot)) => {
                let whole = nth.parse().ok().and_then(|nth| self.holders(fragment).nth(nth));
                Vec::from_iter(whole.map(|whole| (whole, moved(whole, slot))))
            }
            None => self.holders(fragment).map(|whole| (whole, moved(whole, &key.name))).collect(),
        }
    }
}
