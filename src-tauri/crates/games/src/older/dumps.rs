//! Reading `.dat` dumps of message scripts: whole TextAssets as UABEA writes them, or bare scripts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sova_exchange::{ExchangeError, Given, Input, Place, Reason, Row, count, has_foreign_letters};
use sova_model::files::extension;
use sova_model::{Result, Snapshot};
use sova_unity::TextAsset;

use super::statuses::{Keyed, Keys};
use super::{files_in, modified, scripts};
use crate::missing::messages;
use crate::missing::msg::{MsgError, Script};
use crate::older::codecs::combined::is_asset;

fn parse(bytes: &[u8]) -> std::result::Result<Script<'_>, MsgError> {
    match Script::parse(bytes) {
        Err(MsgError::NotMsg) => Script::parse(TextAsset::parse(bytes).map_err(|_| MsgError::NotMsg)?.script),
        bare => bare,
    }
}

/// The asset that a file such as `msg0101en.dat` or `msg0101en-800.dat` is named after.
fn asset_of(path: &Path) -> Option<&str> {
    path.file_stem()?.to_str()?.split(|c: char| !c.is_ascii_alphanumeric()).next().filter(|name| is_asset(name))
}

/// Each asset's dump in a folder. Of two dumps of one asset, the newer counts.
pub fn dumps_in(folder: &Path) -> BTreeMap<String, PathBuf> {
    let mut files = files_in(folder);
    files.retain(|path| extension(path) == "dat");
    files.sort_by_cached_key(|path| modified(path));
    files.into_iter().filter_map(|path| Some((asset_of(&path)?.to_owned(), path))).collect()
}

/// One dump on its own. Its original is still looked for where the toolkit keeps it.
pub fn add_dump(given: &mut Given, project: Snapshot, path: &Path, input: &Input) -> Result<()> {
    if scripts(project).is_empty() {
        return Err(ExchangeError::OtherGame { file: input.file.clone() }.into());
    }
    let numbered = parse(&input.bytes).map(|script| format!("msg{:04}en", script.base)).unwrap_or_default();
    let asset = asset_of(path).unwrap_or(&numbered).to_owned();
    let originals = path.parent().and_then(Path::parent).unwrap_or(path).join("Original");
    let keyed = read_dumps(given, project, BTreeMap::from([(asset, path.to_owned())]), &originals)?;
    given.rows.extend(keyed.rows);
    Ok(())
}

/// Messages pair by their place in the script. An original gives them their sources, so that they find their lines in another build.
pub fn read_dumps(
    given: &mut Given,
    project: Snapshot,
    done: BTreeMap<String, PathBuf>,
    originals: &Path,
) -> Result<Keyed> {
    let stock = messages::scripts(project.facts);
    let (scripts, originals, mut keyed) = (scripts(project), dumps_in(originals), Keyed::default());
    for (asset, path) in done {
        let Some(input) = given.add_part(&path, |_, input| Ok(input)) else { continue };
        let original =
            originals.get(&asset).filter(|original| **original != path).and_then(|path| Input::open(path).ok());
        let original = original.as_ref().and_then(|input| parse(&input.bytes).ok());
        let positions = scripts.get(asset.as_str()).map_or(&[][..], Vec::as_slice);
        let part = given.part_name(&path);
        let rows = parse(&input.bytes).map_err(Reason::unreadable).and_then(|script| {
            let items = script.items();
            let original = original.filter(|original| original.items().len() == items.len());
            let rows = rows(project, positions, &script, original.as_ref(), &part)?;
            // Statuses go by the runs of the stock script, which a translation by Sova may have more of.
            let own = stock.get(asset.as_str()).filter(|_| items.len() == positions.len());
            let numbered = original.as_ref().or(own).unwrap_or(&script);
            let keys = numbered.items().into_iter().map(|item| Keys::of_message(&asset, numbered, item));
            Ok(rows.into_iter().zip(keys.collect::<Vec<_>>()))
        });
        match rows {
            Ok(rows) => rows.for_each(|(row, keys)| keyed.push(row, keys)),
            Err(reason) => given.reject_part(&path, reason),
        }
    }
    Ok(keyed)
}

fn rows(
    project: Snapshot,
    positions: &[usize],
    done: &Script,
    original: Option<&Script>,
    part: &str,
) -> std::result::Result<Vec<Row>, Reason> {
    let (items, original) = (done.items(), original.map(|script| (script, script.items())));
    let aligned = items.len() == positions.len();
    if !aligned && original.is_none() {
        let (found, expected) = (count(items.len()), count(positions.len()));
        return Err(if expected == 0 { Reason::NoSuchLine } else { Reason::StringCount { found, expected } });
    }
    let row = |(index, item)| {
        let (line, text) = (positions.get(index).or(positions.last()).map(|&at| &project.lines[at]), done.text(item));
        // An "original" that was dumped from a game already translated says nothing about the source.
        let source = original.as_ref().map(|(script, items)| script.text(items[index]));
        let source = source.filter(|source| !aligned || !has_foreign_letters(source));
        let before = source.as_ref().or(line.map(|line| &line.source));
        Row {
            place: Place { part: Some(part.to_owned()), row: Some(count(index + 1)) },
            id: line.map(|line| line.id.clone()),
            on_purpose: text.is_empty() && before.is_some_and(|before| !before.is_empty()),
            source,
            translation: text,
            ..Row::default()
        }
    };
    Ok(items.into_iter().enumerate().map(row).collect())
}
