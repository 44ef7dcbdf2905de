//! The message scripts as [`Fragments`].

use std::rc::Rc;

use sova_model::{Facts, Fragments, Line, LineKind, Record, Whole};

use super::boxes::HandSize;
use super::messages::{is_technical, loose_id, scripts};
use super::msg::{Item, Script};

/// The fragments of the messages among a game's `lines`.
pub fn of<'a>(lines: &[Line], facts: &'a Facts) -> Fragments<'a> {
    let (mut known, mut fragments, mut wholes, mut end) = (scripts(facts), Vec::new(), Vec::new(), 0);
    for own in lines.chunk_by(|a, b| a.file == b.file) {
        end += own.len();
        let Some((name, script)) = known.remove_entry(own[0].file.as_str()) else { continue };
        let (script, first) = (Rc::new(script), fragments.len());
        let mut numbers = vec![None; script.strings.len()];
        script.runs.iter().enumerate().rev().for_each(|(run, (string, _))| numbers[*string] = script.numbered(run));
        for (index, (text, number)) in script.strings.iter().zip(numbers).enumerate() {
            let (id, kind) = number
                .map_or_else(|| loose_id(name, &script, index), |number| (format!("msg:{number}"), LineKind::Message));
            let counted = kind == LineKind::Message && !is_technical(text);
            fragments.push(Line::new(id, name, kind, (*text).to_owned(), counted));
        }
        for (line, item) in (end - own.len()..end).zip(script.items()) {
            let placed = |strings: Vec<usize>| strings.into_iter().map(|string| first + string).collect();
            let own = script.clone();
            wholes.push(Whole {
                line,
                parts: placed(script.strings_of(item)),
                worded: placed(script.worded(item)),
                numbers: script.run_numbers(item),
                joiner: Box::new(move |text_of| own.text_with(item, |string| text_of(first + string))),
            });
        }
    }
    Fragments::new(fragments, wholes, HandSize::KIND)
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
