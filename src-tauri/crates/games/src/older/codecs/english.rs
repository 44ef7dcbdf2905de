//! The older toolkit's `English.txt` for The Good Life: one record a line, known only by its position.

use sova_exchange::Result;
use sova_exchange::{ExchangeError, Input, count};
use sova_model::with_lf;

/// The text of each of the game's `records`, of which the last `empty_tail` are empty now.
pub fn read(input: &Input, records: usize, empty_tail: usize) -> Result<Vec<String>> {
    let text = input.text()?;
    let text = with_lf(&text);
    // An empty last record looks like a final newline, and editors add and drop those. So the records are counted up to
    // the last text. Fewer are accepted only from a file of the right length, whose last ones were emptied.
    let found = text.trim_end().lines().count() + empty_tail;
    if found > records || (found < records && text.lines().count() != records) {
        let found = count(found);
        return Err(ExchangeError::RecordCount { file: input.file.clone(), found, expected: count(records) });
    }
    Ok(text.split('\n').take(records).map(unescape).collect())
}

fn unescape(line: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(line.len()), line);
    while let Some((before, after)) = rest.split_once('\\') {
        text.push_str(before);
        let escaped =
            [('\\', '\\'), ('n', '\n'), ('r', '\r')].into_iter().find(|(letter, _)| after.starts_with(*letter));
        text.push(escaped.map_or('\\', |(_, character)| character));
        rest = &after[usize::from(escaped.is_some())..];
    }
    text + rest
}

pub fn write<T: AsRef<str>>(records: impl Iterator<Item = T>) -> String {
    records.map(|text| text.as_ref().replace('\\', r"\\").replace('\r', r"\r").replace('\n', r"\n") + "\n").collect()
}
