//! The fonts and pictures in the older toolkit's `Replacement` folders.

use std::path::{Path, PathBuf};

use sova_engine::assets::Asset;
use sova_engine::pictures;
use sova_exchange::{Given, Reason};
use sova_fonts::outline as fonts;
use sova_model::files::extension;
use sova_model::{Key, Result, Stage, Value};

use super::{Sitting, files_in};

type Replacement = std::result::Result<(Key, Option<Value>), Reason>;

/// The fonts and the pictures under the toolkit's root, or under its `MISSING` folder.
pub fn files(folder: &Path) -> [Vec<PathBuf>; 2] {
    let root = if folder.join("MISSING").is_dir() { folder.join("MISSING") } else { folder.to_owned() };
    [("Fonts", ["ttf", "otf", "ttc"]), ("Textures", ["png", "jpg", "jpeg"])].map(|(kind, extensions)| {
        let mut files = files_in(&root.join(kind).join("Replacement"));
        files.retain(|path| extensions.contains(&extension(path).as_str()));
        files
    })
}

pub fn add_replacements(given: &mut Given, at: &Sitting, folder: &Path) -> Result<()> {
    let [font_files, picture_files] = files(folder);
    if font_files.is_empty() && picture_files.is_empty() {
        return Ok(());
    }
    let (project, task, stock) = (at.project, at.task, (at.stock)()?);
    let fonts = fonts::list(project.facts);
    for path in font_files {
        add_replacement(given, &path, |bytes| {
            let font = named(&path, &fonts, |font| font)?;
            fonts::replacement(font, project.facts, bytes).map_err(Reason::unreadable)
        });
    }
    let pictures = pictures::list(project.facts);
    for (done, path) in picture_files.iter().enumerate() {
        task.step(Stage::Reading, &given.part_name(path), done, picture_files.len())?;
        add_replacement(given, path, |bytes| {
            let picture = named(path, &pictures, |picture| &picture.asset)?;
            let pixels = picture.stock_pixels(&stock).map_err(Reason::unreadable)?;
            let replacement = pictures::replacement(picture, &pixels, &bytes).map_err(Reason::unreadable)?;
            Ok((replacement.key, replacement.value))
        });
    }
    Ok(())
}

fn add_replacement(given: &mut Given, path: &Path, replace: impl FnOnce(Vec<u8>) -> Replacement) {
    match given.add_part(path, |_, input| Ok(replace(input.bytes))) {
        Some(Ok((key, Some(value)))) => given.records.push((key, value)),
        Some(Ok((_, None))) => given.reject_part(path, Reason::Blank),
        Some(Err(reason)) => given.reject_part(path, reason),
        None => {}
    }
}

/// The asset that `<name>-<pathId>` or `<name>-<file>-<pathId>` means. Path ids drift between builds, so one only
/// chooses among assets of the same name.
fn named<'a, T>(path: &Path, all: &'a [T], asset: impl Fn(&T) -> &Asset) -> std::result::Result<&'a T, Reason> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (name, path_id) = stem.rsplit_once('-').filter(|(_, id)| id.parse::<i64>().is_ok()).unwrap_or((&stem, ""));
    let is_named = |it: &Asset| {
        name.strip_prefix(&it.name).is_some_and(|rest| rest.is_empty() || rest.strip_prefix('-') == Some(&it.file))
    };
    let found: Vec<&T> = all.iter().filter(|it| is_named(asset(it))).collect();
    match found[..] {
        [only] => Ok(only),
        _ => found.into_iter().find(|it| asset(it).path_id.to_string() == path_id).ok_or(Reason::NoSuchAsset),
    }
}
