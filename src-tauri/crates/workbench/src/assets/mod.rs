//! A game's embedded fonts and pictures, and the objects of any Unity file.

mod folder;
pub mod objects;
mod pictures;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sova_engine::Part;
use sova_engine::assets::Asset;
use sova_engine::pictures::PictureError;
use sova_glyphs::FaceError;
use sova_model::{FileContext, Key, Limit, Result, Task, Value};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::projects;

pub use folder::{FolderOutcome, export_folder, import_folder};
pub use pictures::{PictureEntry, PictureReader, PictureReplaced};
pub use pictures::{list, mark_pictures, picture, replace_picture, revert_picture};

const MAX_IMPORT_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum AssetError {
    NoAssets { game: String },
    NoSuchFont { name: String },
    NotAFontFile { name: String },
    UnreadableFont { name: String },
    NoSuchPicture { name: String },
    AmbiguousAsset { name: String, choices: Vec<String> },
    UnusableFont { file: String, name: String, cause: FaceError },
    UnusablePicture { file: String, name: String, cause: PictureError },
    UnreadablePicture { name: String, reason: sova_model::Message },
    NoSuchObject { file: String, id: String },
    NoSuchEntry { file: String, entry: String, entries: Vec<String> },
    AmbiguousObject { file: String, id: String, entries: Vec<String> },
}

sova_model::failures!(AssetError);

/// Which state of a font or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Edition {
    Stock,
    /// The replacement, or the stock one where there is none.
    Packed,
}

/// Scans for pictures and fonts if that is still to do and the game is on this machine. Without the
/// game, a project works with what it has.
pub fn scan_if_possible(project: &mut Project, task: &Task) -> Result<()> {
    if can_scan(project) { projects::scan(project, task) } else { Ok(()) }
}

/// Whether [`scan_if_possible`] would do anything.
pub fn can_scan(project: &Project) -> bool {
    !project.origin().scanned && projects::install(project).is_ok()
}

pub(crate) fn put_asset(
    project: &mut Project,
    kind: ChangeKind,
    key: Key,
    value: Option<Value>,
) -> Result<Option<Change>> {
    put_assets(project, kind, vec![(key, value)])
}

fn put_assets(project: &mut Project, kind: ChangeKind, values: Vec<(Key, Option<Value>)>) -> Result<Option<Change>> {
    project.change(kind, |draft| {
        values.into_iter().for_each(|(key, value)| draft.put(key, value));
        Ok(())
    })
}

/// The game's part of this type, for a job that needs it.
pub(crate) fn part<P: Part>(project: &Project) -> Result<&'static P> {
    projects::game(project).part().ok_or_else(|| AssetError::NoAssets { game: project.title().into() }.into())
}

/// The one item that a user means by `name`, if any.
pub(crate) fn pick<T>(items: Vec<T>, name: &str, asset: impl Fn(&T) -> &Asset) -> Result<Option<T>> {
    let mut found: Vec<T> = items.into_iter().filter(|item| asset(item).answers_to(name)).collect();
    if found.len() > 1 {
        let choices = found.iter().map(|item| asset(item).address()).collect();
        return Err(AssetError::AmbiguousAsset { name: name.to_owned(), choices }.into());
    }
    Ok(found.pop())
}

/// A font, a picture or an object that the user gives.
pub(crate) fn read_import(path: &Path) -> Result<Vec<u8>> {
    let too_large = || sova_model::Error::too_large(path, Limit::Size { mebibytes: 256 });
    let (file, mut bytes) = (File::open(path).in_file(path)?, Vec::new());
    if file.metadata().in_file(path)?.len() > MAX_IMPORT_BYTES {
        return Err(too_large());
    }
    // A device or a pipe has no length to go by.
    file.take(MAX_IMPORT_BYTES + 1).read_to_end(&mut bytes).in_file(path)?;
    if bytes.len() as u64 > MAX_IMPORT_BYTES { Err(too_large()) } else { Ok(bytes) }
}
