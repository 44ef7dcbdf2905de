//! The older toolkit's `English.txt` for The Good Life: one record a line, known only by its position.

use crate::exchange::error::{ExchangeError, Result, count};
use crate::exchange::input::Input;
use sova_games::with_lf;

/// The text of each of the game's records, whose `sources` these are.
pub fn read(input: &Input, sources: &[&str]) -> Result<Vec<String>> {
    let text = input.text()?;
    let text = with_lf(&text);
    let (records, found) = (sources.len(), text.lines().count());
    // An empty last record looks like a final newline, and editors add and drop those. So the count may be off by blank
    // lines, as long as the text ends at the record where the game's does.
    let ends_in_place = || {
        let last = sources.iter().rposition(|source| !source.trim().is_empty()).unwrap_or_default();
        text.trim_end().matches('\n').count() == last && text.split('\n').count() >= records
    };
    if found != records && !ends_in_place() {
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
