//! The Good Life's `English.txt`, and the statuses beside it.

use std::path::{Path, PathBuf};

use sova_exchange::{ExchangeError, Exported, Given, Input, Place, Row, count, write};
use sova_model::{LineKind, Result, Snapshot};

use super::statuses::{Keyed, Keys};
use super::{Sitting, modified};
use crate::older::codecs::{combined, english};

pub const TEXT: &str = "English.txt";
const STATUSES: &str = "English.status.json";

/// Where the text may be under the folder that a user picks: in the toolkit's tree, then in the game's.
const IN_TOOLKIT: [&str; 3] = ["TGL/Text/TRANSLATION", "Text/TRANSLATION", "TRANSLATION"];
const IN_GAME: [&str; 4] = ["StandaloneWindows64_Data/StreamingAssets/loc", "StreamingAssets/loc", "loc", ""];

/// The toolkit keeps one copy of the text in its tree and one in the game, and either may be the newer.
pub fn add_english_folder(given: &mut Given, at: &Sitting, folder: &Path) -> Result<()> {
    let mut folders: Vec<PathBuf> = IN_TOOLKIT.iter().chain(&IN_GAME).map(|inside| folder.join(inside)).collect();
    if folder.join("TGL").is_dir() || IN_TOOLKIT.iter().any(|inside| folder.join(inside).is_dir()) {
        folders.extend((at.data)().map(|data| data.join("loc")));
    }
    let newest = |name: &str| {
        folders
            .iter()
            .rev()
            .map(|folder| folder.join(name))
            .filter(|path| path.is_file())
            .max_by_key(|path| modified(path))
    };
    let Some(text) = newest(TEXT) else { return Ok(()) };
    given.files.push(given.part_name(&text));
    add_english(given, at.project, &Input::open(&text)?, &newest(STATUSES).unwrap_or_default())
}

pub fn add_english(given: &mut Given, project: Snapshot, input: &Input, statuses: &Path) -> Result<()> {
    let records: Vec<_> = project.rows().filter(|(line, _)| line.kind == LineKind::Record).collect();
    // A line that counts has a text in the game, even while its source is pending.
    let empty_tail = records.iter().rev().take_while(|(line, work)| {
        !line.counted && work.shipped(line, false).unwrap_or(&line.source).trim().is_empty()
    });
    let texts =
        english::read(input, records.len(), empty_tail.count()).map_err(|error| match combined::read(input) {
            Ok(_) => ExchangeError::OtherGame { file: input.file.clone() },
            Err(_) => error,
        })?;
    let mut keyed = Keyed::default();
    for (index, ((line, _), translation)) in records.into_iter().zip(texts).enumerate() {
        // Untranslated records are written in English, so an empty one was emptied.
        let on_purpose = translation.is_empty() && !line.source.trim().is_empty();
        let row = Row {
            place: Place::row(count(index + 1)),
            id: Some(line.id.clone()),
            translation,
            on_purpose,
            ..Row::default()
        };
        keyed.push(row, Keys::of_record(index));
    }
    super::statuses::add_keyed(given, project, keyed, statuses);
    Ok(())
}

/// Records are known by their position, so the file holds them all whatever the filter.
pub fn export_english(project: Snapshot, path: &Path) -> Result<Exported> {
    let records: Vec<_> = project.rows().filter(|(line, _)| line.kind == LineKind::Record).collect();
    let texts = records.iter().map(|(line, work)| match work.shipped(line, false) {
        Some(text) if line.source.contains("\r\n") => text.replace('\n', "\r\n"),
        text => text.unwrap_or(&line.source).to_owned(),
    });
    write(path, |out| out.write_all(english::write(texts).as_bytes()))?;
    let waiting = records.iter().filter(|(_, work)| work.outdated.is_some());
    Ok(Exported { rows: count(records.len()), left_out: waiting.map(|(line, _)| line.id.clone()).collect() })
}
