//! The pictures with words, out to an artist's folder and back. A file's name says which picture it is.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use sova_engine::pictures::{self, Picture, Pictures, Words};
use sova_model::files::{extension, shown};
use sova_model::{Blob, FileContext, Message, Result, Stage, Task};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use super::pictures::{PictureReader, Store, all};
use super::{Edition, read_import};
use crate::projects;

/// What a folder's files came to. One that fails does not hold up the others.
#[derive(Debug, Default, Serialize, Type)]
pub struct FolderOutcome {
    /// The files written, or the pictures replaced.
    pub done: Vec<String>,
    pub unchanged: u32,
    pub failed: Vec<Message>,
    pub notes: Vec<Message>,
    pub change: Option<Change>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
enum FolderError {
    NoneMarked,
    NoPictureFiles { folder: String },
    PictureFileKept { file: String },
    StrayPictureFile { file: String },
    RivalPictureFiles { files: Vec<String> },
    StockPictureFile { file: String, name: String },
}

sova_model::failures!(FolderError);

/// The picture's name as any file system takes it.
fn plain_stem(picture: &Picture) -> String {
    let allowed = |c: char| if c.is_control() || r#"<>:"/\|?*"#.contains(c) { '_' } else { c };
    picture.asset.name.chars().take(56).map(allowed).collect::<String>().trim_matches([' ', '.']).to_owned()
}

/// With a mark of its id, which outlasts a game update as a path id would not.
fn marked_stem(picture: &Picture) -> String {
    format!("{}-{:08x}", plain_stem(picture).replace('.', "_"), Blob::new(picture.asset.id.as_bytes()).hash() as u32)
}

/// The pictures by the plain names that are theirs alone, in lower case, as Windows compares them.
fn by_plain_stem(pictures: &[Picture]) -> HashMap<String, &Picture> {
    let mut found = HashMap::new();
    for picture in pictures {
        found.entry(plain_stem(picture).to_lowercase()).and_modify(|it| *it = None).or_insert(Some(picture));
    }
    let is_device = |stem: &str| {
        let base = stem.split('.').next().unwrap_or(stem);
        ["", "con", "prn", "aux", "nul"].contains(&base)
            || (base.len() == 4 && (base.starts_with("com") || base.starts_with("lpt")))
    };
    found.into_iter().filter(|(stem, _)| !is_device(stem)).filter_map(|(stem, only)| Some((stem, only?))).collect()
}

/// Writes the pictures with words, or `every` one. No file is overwritten, since it may hold someone's lettering.
pub fn export_folder(
    project: &Project,
    folder: &Path,
    every: bool,
    edition: Edition,
    task: &Task,
) -> Result<FolderOutcome> {
    let (part, pictures) = (super::part::<Pictures>(project)?, all(project));
    let is_wanted = |it: &&Picture| every || part.words(it, project.records()) == Words::Yes;
    let (wanted, unique) = (Vec::from_iter(pictures.iter().filter(is_wanted)), by_plain_stem(&pictures));
    if wanted.is_empty() && !every {
        return Err(FolderError::NoneMarked.into());
    }
    let (stock, mut outcome) = (Arc::new(projects::stock(project)?), FolderOutcome::default());
    fs::create_dir_all(folder).in_file(folder)?;
    for (done, &picture) in wanted.iter().enumerate() {
        let stem = Some(plain_stem(picture)).filter(|stem| unique.contains_key(&stem.to_lowercase()));
        let name = stem.unwrap_or_else(|| marked_stem(picture)) + ".png";
        task.step(Stage::Writing, &name, done, wanted.len())?;
        let replacement = project.records().value(&picture.key()).filter(|_| edition == Edition::Packed);
        let from = replacement.map_or_else(|| Store::Game(stock.clone()), |value| Store::Project(value.clone()));
        let (reader, file) = (PictureReader { picture: picture.clone(), from }, folder.join(&name));
        match reader.pixels() {
            Err(error) => outcome.failed.push(Message::new(error)),
            Ok(pixels) if !file.exists() => {
                reader.write(&pixels, &file)?;
                outcome.done.push(name);
            }
            Ok(pixels) if read_import(&file).is_ok_and(|it| pictures::shows(&it, &pixels)) => outcome.unchanged += 1,
            Ok(_) => outcome.notes.push(Message::new(FolderError::PictureFileKept { file: name })),
        }
    }
    Ok(outcome)
}

/// Replaces the picture of each file that differs from what would be packed, as one step of undo. It reverts nothing.
pub fn import_folder(project: &mut Project, folder: &Path, task: &Task) -> Result<FolderOutcome> {
    super::part::<Pictures>(project)?;
    let name_of = |file: &PathBuf| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut files = Vec::from_iter(fs::read_dir(folder).in_file(folder)?.flatten().map(|entry| entry.path()));
    files.retain(|it| {
        it.is_file() && ["png", "jpg", "jpeg"].contains(&&*extension(it)) && !name_of(it).starts_with('.')
    });
    files.sort();
    if files.is_empty() {
        return Err(FolderError::NoPictureFiles { folder: shown(folder) }.into());
    }

    let (pictures, mut outcome, mut claims) = (all(project), FolderOutcome::default(), BTreeMap::new());
    let mut named = by_plain_stem(&pictures);
    named.extend(pictures.iter().map(|picture| (marked_stem(picture).to_lowercase(), picture)));
    for file in files {
        match named.get(&file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()) {
            Some(&picture) => claims.entry(&picture.asset.id).or_insert((picture, Vec::new())).1.push(file),
            None => outcome.failed.push(Message::new(FolderError::StrayPictureFile { file: name_of(&file) })),
        }
    }

    let (stock, mut values) = (Arc::new(projects::stock(project)?), Vec::new());
    for (done, (picture, files)) in claims.values().enumerate() {
        let [file] = &files[..] else {
            outcome
                .failed
                .push(Message::new(FolderError::RivalPictureFiles { files: files.iter().map(name_of).collect() }));
            continue;
        };
        task.step(Stage::Reading, &name_of(file), done, claims.len())?;
        let (name, present) = (picture.asset.title(), project.records().value(&picture.key()));
        // To encode an exported replacement again would only lose quality.
        let packed = present.and_then(|value| picture.unpack(value).ok());
        if packed.is_some_and(|pixels| read_import(file).is_ok_and(|it| pictures::shows(&it, &pixels))) {
            outcome.unchanged += 1;
            continue;
        }
        match (PictureReader { picture: (*picture).clone(), from: Store::Game(stock.clone()) }).encode(file) {
            Err(error) => outcome.failed.push(Message::new(error)),
            Ok(new) if new.value.as_ref() == present => outcome.unchanged += 1,
            Ok(new) if new.value.is_none() => {
                outcome.notes.push(Message::new(FolderError::StockPictureFile { file: name_of(file), name }));
            }
            Ok(new) => {
                outcome.notes.extend(new.transparency.map(|it| it.warning(&name)));
                outcome.done.push(name);
                values.push((new.key, new.value));
            }
        }
    }
    outcome.change = super::put_assets(project, ChangeKind::Picture, values)?;
    Ok(outcome)
}
