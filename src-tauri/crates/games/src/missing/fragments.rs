//! Messages as the older toolkit and Sova 0.1.0 saw them: each string of a script was a line, numbered by its first run.
//! Their files, projects and patches are in these fragments, and are read by joining them.

use std::collections::HashMap;
use std::ops::Range;

use sova_model::{Facts, Key, Line, LineKind, Record};

use super::boxes::HandSize;
use super::messages::{is_technical, scripts};
use super::msg::{Item, Script};

pub struct Fragments<'a> {
    /// One for each string of each script, with the id that Sova 0.1.0 gave it.
    pub lines: Vec<Line>,
    pub wholes: Vec<Whole>,
    /// Each with its name and the place of its first string in `lines`.
    scripts: Vec<(&'a str, Script<'a>, usize)>,
    /// For each fragment, the number of each run that has it, ascending, and that run's place in `wholes`.
    uses: Vec<Vec<(Option<u32>, usize)>>,
}

/// One of today's lines.
pub struct Whole {
    /// Its position among the game's lines.
    pub line: usize,
    /// Its fragments, run by run.
    pub parts: Vec<usize>,
    /// The older toolkit's number for each of those runs. A string that no run uses has none.
    pub numbers: Vec<u32>,
    script: usize,
    item: Item,
}

/// Stands for a fragment while a message is taken apart. No stored text has one.
const GAP: &str = "\0";

impl<'a> Fragments<'a> {
    /// The fragments of the messages among a game's `lines`.
    pub fn new(lines: &[Line], facts: &'a Facts) -> Self {
        let mut all = Self { lines: Vec::new(), wholes: Vec::new(), scripts: Vec::new(), uses: Vec::new() };
        let (mut known, mut start) = (scripts(facts), 0);
        for own in lines.chunk_by(|a, b| a.file == b.file) {
            if let Some((name, script)) = known.remove_entry(own[0].file.as_str()) {
                all.add(name, script, start..start + own.len());
            }
            start += own.len();
        }
        all.uses = vec![Vec::new(); all.lines.len()];
        for (at, whole) in all.wholes.iter().enumerate() {
            whole
                .parts
                .iter()
                .enumerate()
                .for_each(|(run, &part)| all.uses[part].push((whole.numbers.get(run).copied(), at)));
        }
        all.uses.iter_mut().for_each(|uses| uses.sort_unstable());
        all
    }

    fn add(&mut self, name: &'a str, script: Script<'a>, lines: Range<usize>) {
        let first = self.lines.len();
        let mut numbers = vec![None; script.strings.len()];
        script.runs.iter().enumerate().rev().for_each(|(run, (string, _))| numbers[*string] = script.numbered(run));
        for (index, (text, number)) in script.strings.iter().zip(numbers).enumerate() {
            let (id, kind) = number.map_or_else(
                || super::messages::loose_id(name, &script, index),
                |number| (format!("msg:{number}"), LineKind::Message),
            );
            let counted = kind == LineKind::Message && !is_technical(text);
            self.lines.push(Line::new(id, name, kind, (*text).to_owned(), counted));
        }
        for (line, item) in lines.zip(script.items()) {
            let parts = script.strings_of(item).into_iter().map(|string| first + string).collect();
            let numbers = script.run_numbers(item);
            self.wholes.push(Whole { line, parts, numbers, script: self.scripts.len(), item });
        }
        self.scripts.push((name, script, first));
    }

    /// A script, and the place of its first string in [`Self::lines`].
    pub fn script(&self, name: &str) -> Option<(&Script<'a>, usize)> {
        self.scripts.iter().find(|(known, ..)| *known == name).map(|(_, script, first)| (script, *first))
    }

    /// What the game showed when the fragments had these texts. One without a text stays in English.
    pub fn join<'b>(&self, whole: &Whole, text_of: impl Fn(usize) -> Option<&'b str>) -> String {
        let (_, script, first) = &self.scripts[whole.script];
        script.text_with(whole.item, |string| text_of(first + string))
    }

    /// The fragments that a translator has to translate for a message to be done.
    pub fn worded(&self, whole: &Whole) -> Vec<usize> {
        let (_, script, first) = &self.scripts[whole.script];
        script.worded(whole.item).into_iter().map(|string| first + string).collect()
    }

    /// The texts for a message's fragments that join to `text`, if its styling is still where the runs put it.
    pub fn split<'b>(&self, whole: &Whole, text: &'b str) -> Option<Vec<(usize, &'b str)>> {
        let worded = self.worded(whole);
        let pattern = self.join(whole, |part| worded.contains(&part).then_some(GAP));
        let mut between = pattern.split(GAP);
        let (mut rest, mut pieces) = (text.strip_prefix(between.next()?)?, Vec::new());
        for (index, (&part, after)) in worded.iter().zip(between).enumerate() {
            let (piece, more) =
                if index + 1 == worded.len() { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            pieces.push((part, piece));
            rest = more;
        }
        let piece = |part| pieces.iter().find(|(known, _)| *known == part).map(|(_, piece)| *piece);
        (self.join(whole, piece) == text).then_some(pieces)
    }

    /// Each fragment's place in [`Self::lines`], by its id.
    pub fn places(&self) -> HashMap<&str, usize> {
        self.lines.iter().map(|line| line.id.as_str()).zip(0..).collect()
    }

    /// The messages that have a fragment, run by run.
    pub fn holders(&self, fragment: usize) -> impl Iterator<Item = &Whole> {
        self.uses[fragment].iter().map(|(_, whole)| &self.wholes[*whole])
    }

    /// Where a fragment's record goes among the game's `lines`: to every message that has the fragment. A box size was
    /// named by one of the fragment's runs and a slot, and goes to that run's message.
    pub fn heirs(&self, fragment: usize, key: &Key, lines: &[Line]) -> Vec<(&Whole, Key)> {
        let moved =
            |whole: &Whole, name: &str| Key { line: lines[whole.line].id.clone(), name: name.into(), ..key.clone() };
        match key.name.split_once('/').filter(|_| key.kind == HandSize::KIND) {
            Some((nth, slot)) => {
                let whole = nth.parse().ok().and_then(|nth| self.holders(fragment).nth(nth));
                Vec::from_iter(whole.map(|whole| (whole, moved(whole, slot))))
            }
            None => self.holders(fragment).map(|whole| (whole, moved(whole, &key.name))).collect(),
        }
    }
}

impl Script<'_> {
    /// The older toolkit's number for each of an item's runs.
    pub fn run_numbers(&self, item: Item) -> Vec<u32> {
        let Item::Message(at) = item else { return Vec::new() };
        self.messages[at].runs.clone().filter_map(|run| self.numbered(run)).collect()
    }

    /// The strings of an item that have words. If none has, it is all of them.
    pub fn worded(&self, item: Item) -> Vec<usize> {
        let worded = self.runs_of(item).iter().filter(|(_, run)| run.has_words());
        Some(worded.map(|(string, _)| *string).collect::<Vec<_>>())
            .filter(|strings| !strings.is_empty())
            .unwrap_or_else(|| self.strings_of(item))
    }
}
