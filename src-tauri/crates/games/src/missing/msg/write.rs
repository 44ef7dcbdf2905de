//! Writing a script. Runs and strings keep their numbers, which the older toolkit goes by; new ones are added last.

use std::collections::HashMap;
use std::ops::Range;

use super::runs::translated;
use super::{Item, MsgError, OFFSET_FIELDS, RUN, Run, Script, packed, part_end, set_word, word};

/// The header's field that points at a part, the part as it was read, and its new bytes.
type Part = (usize, Range<usize>, Vec<u8>);

impl<'a> Script<'a> {
    /// The script with new texts for some items. Every other message keeps its runs, and all other bytes are kept.
    pub fn rebuild(&self, texts: &[(Item, &'a str)]) -> Result<Vec<u8>, MsgError> {
        if texts.iter().any(|(_, text)| !sova_model::is_storable(text, true)) {
            return Err(MsgError::MsgUnstorable);
        }
        let (mut out, mut runs, mut strings) = (self.bytes.to_vec(), self.runs.clone(), self.strings.clone());
        let mut readers = vec![0u32; runs.len()];
        self.messages.iter().flat_map(|it| it.runs.clone()).for_each(|run| readers[run] += 1);
        let mut rewritten = vec![false; runs.len()];
        for &(item, text) in texts {
            let message = match item {
                Item::Message(at) => &self.messages[at],
                Item::Loose(string) => {
                    strings[string] = text;
                    continue;
                }
            };
            let new = translated(text, &Vec::from_iter(self.runs_of(item).iter().map(|(_, run)| *run)));
            let fits = new.len() <= message.runs.len() && message.runs.clone().all(|run| readers[run] == 1);
            let first = if fits { message.runs.start } else { runs.len() };
            set_word(&mut out, message.record + 4, first);
            set_word(&mut out, message.record + 8, new.len());
            runs.resize(runs.len().max(first + new.len()), (usize::MAX, new[0]));
            rewritten.resize(runs.len(), false);
            for (at, run) in (first..).zip(new) {
                (runs[at].1, rewritten[at]) = (run, true);
            }
        }

        let voices = strings.split_off(self.text_count());
        place_strings(&mut runs, &rewritten, &mut strings);
        set_word(&mut out, 0x2C, runs.len());
        set_word(&mut out, 0x30, strings.len());
        let stored = runs.iter().flat_map(|(string, run)| run.stored(*string)).collect();
        let mut parts = vec![(0x0C, self.runs_at..self.runs_at + RUN * self.runs.len(), stored)];
        for ((section, field), strings) in self.sections.iter().zip([0x10, 0x18]).zip([strings, voices]) {
            let (table, blob) = packed(&strings);
            parts.push((field, section.table..section.table + 4 * section.strings.len(), table));
            parts.push((field + 4, section.blob.clone(), blob));
        }
        self.splice(out, parts)
    }

    fn splice(&self, mut out: Vec<u8>, mut parts: Vec<Part>) -> Result<Vec<u8>, MsgError> {
        parts.retain(|(.., new)| !new.is_empty());
        // The later part goes first, so that the earlier ones are still where they were read.
        parts.sort_by_key(|(_, old, _)| std::cmp::Reverse(old.start));
        for (field, mut old, mut new) in parts {
            // A part that the script lacked has no place of its own to grow in.
            if old.is_empty() {
                return Err(MsgError::MsgUnstorable);
            }
            if new.len() != old.len() {
                let gap = part_end(self.bytes, old.end)? - old.end;
                let alignment = self.alignment(field, gap);
                old.end += gap % alignment;
                let padding = (old.len() as isize - new.len() as isize).rem_euclid(alignment as isize);
                new.resize(new.len() + padding as usize, 0);
            }
            for at in OFFSET_FIELDS.step_by(4) {
                let offset = word(&out, at)?;
                // A negative offset points nowhere, and stays.
                if (old.end..=i32::MAX as usize).contains(&offset) {
                    set_word(&mut out, at, offset - old.len() + new.len());
                }
            }
            out.splice(old, new);
        }
        Ok(out)
    }

    /// What follows the part that a field points at moves by a multiple of this. `gap` is the padding that it has now.
    fn alignment(&self, field: usize, gap: usize) -> usize {
        match field {
            0x14 if self.has_late_table() && gap < 4 => 4,
            0x1C if self.sections[1].blob.end == self.bytes.len() => 1,
            _ => 16,
        }
    }
}

/// Gives each rewritten run a string: its old one if no other text needs that, or else a new one. So every string
/// that had a run still has one.
fn place_strings<'a>(runs: &mut [(usize, Run<'a>)], rewritten: &[bool], strings: &mut Vec<&'a str>) {
    let mut needed = vec![false; strings.len()];
    runs.iter().zip(rewritten).filter(|(_, new)| !**new).for_each(|((string, _), _)| needed[*string] = true);
    let mut added: HashMap<&str, usize> = HashMap::new();
    for ((string, run), _) in runs.iter_mut().zip(rewritten).filter(|(_, new)| **new) {
        if needed.get(*string) == Some(&false) {
            (strings[*string], needed[*string]) = (run.string, true);
        } else if strings.get(*string) != Some(&run.string) {
            *string = *added.entry(run.string).or_insert_with(|| {
                strings.push(run.string);
                strings.len() - 1
            });
        }
    }
}
