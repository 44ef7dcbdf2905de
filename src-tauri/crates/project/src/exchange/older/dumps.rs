//! Reading `.dat` dumps of message scripts: whole TextAssets as UABEA writes them, or bare scripts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sova_games::missing::msg::{MsgError, Script};
use sova_unity::TextAsset;

use super::statuses::{Keyed, message_keys};
use super::{files_in, modified, scripts};
use crate::exchange::codecs::combined::is_asset;
use crate::exchange::error::{ExchangeError, count};
use crate::exchange::formats::extension;
use crate::exchange::input::Input;
use crate::exchange::lines::has_foreign_letters;
use crate::exchange::plan::Plan;
use crate::exchange::row::{Place, Reason, Row};
use crate::{Project, Result};

fn parse(bytes: &[u8]) -> std::result::Result<Script<'_>, MsgError> {
    match Script::parse(bytes) {
        Err(MsgError::Foreign) => Script::parse(TextAsset::parse(bytes).map_err(|_| MsgError::Foreign)?.script),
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

impl Plan {
    /// One dump on its own. Its original is still looked for where the toolkit keeps it.
    pub(in crate::exchange) fn add_dump(&mut self, project: &Project, path: &Path, input: &Input) -> Result<()> {
        if scripts(project).is_empty() {
            return Err(ExchangeError::OtherGame { file: input.file.clone() }.into());
        }
        let numbered = parse(&input.bytes).map(|script| format!("msg{:04}en", script.base)).unwrap_or_default();
        let asset = asset_of(path).unwrap_or(&numbered).to_owned();
        let originals = path.parent().and_then(Path::parent).unwrap_or(path).join("Original");
        let keyed = self.read_dumps(project, BTreeMap::from([(asset, path.to_owned())]), &originals);
        self.add_rows(project, &keyed.rows)
    }

    /// Strings pair by index. An original gives them their sources, so that they find their lines in another build.
    pub(super) fn read_dumps(&mut self, project: &Project, done: BTreeMap<String, PathBuf>, originals: &Path) -> Keyed {
        let (scripts, originals, mut keyed) = (scripts(project), dumps_in(originals), Keyed::default());
        for (asset, path) in done {
            let Some(input) = self.add_part(&path, |_, input| Ok(input)) else { continue };
            let original =
                originals.get(&asset).filter(|original| **original != path).and_then(|path| Input::open(path).ok());
            let original = original.as_ref().and_then(|input| parse(&input.bytes).ok());
            let positions = scripts.get(asset.as_str()).map_or(&[][..], Vec::as_slice);
            let part = self.part_name(&path);
            let rows = parse(&input.bytes).map_err(Reason::unreadable).and_then(|script| {
                let original = original.filter(|original| original.strings.len() == script.strings.len());
                let rows = rows(project, positions, &script, original.as_ref(), &part)?;
                let mut enums = vec![Vec::new(); rows.len()];
                for (row, index) in script.rows.iter().enumerate() {
                    index
                        .inspect(|&index| enums[index].push(script.base.wrapping_mul(10_000).wrapping_add(count(row))));
                }
                Ok(rows.into_iter().zip(enums))
            });
            match rows {
                Ok(rows) => rows
                    .enumerate()
                    .for_each(|(index, (row, enums))| keyed.push(row, message_keys(&asset, index, &enums))),
                Err(reason) => self.reject_part(&path, reason),
            }
        }
        keyed
    }
}

fn rows(
    project: &Project,
    positions: &[usize],
    done: &Script,
    original: Option<&Script>,
    part: &str,
) -> std::result::Result<Vec<Row>, Reason> {
    let aligned = done.strings.len() == positions.len();
    if !aligned && original.is_none() {
        let (found, expected) = (count(done.strings.len()), count(positions.len()));
        return Err(if expected == 0 { Reason::NoSuchLine } else { Reason::StringCount { found, expected } });
    }
    let row = |(index, text): (usize, &&str)| {
        let line = positions.get(index).or(positions.last()).map(|&at| &project.lines()[at]);
        // An "original" that was dumped from a game already translated says nothing about the source.
        let source =
            original.map(|original| original.strings[index]).filter(|source| !aligned || !has_foreign_letters(source));
        let before = source.or(line.map(|line| line.source.as_str())).unwrap_or_default();
        Row {
            place: Place { part: Some(part.to_owned()), row: Some(count(index + 1)) },
            id: line.map(|line| line.id.clone()),
            source: source.map(str::to_owned),
            translation: (*text).to_owned(),
            on_purpose: text.is_empty() && !before.is_empty(),
            ..Row::default()
        }
    };
    Ok(done.strings.iter().enumerate().map(row).collect())
}
