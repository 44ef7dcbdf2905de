//! The fonts and pictures in the older toolkit's `Replacement` folders.

use std::path::Path;

use sova_engine::assets::Asset;
use sova_engine::fonts::outline as fonts;
use sova_engine::pictures;
use sova_model::{Key, Result, Stage, Task, Value};

use super::files_in;
use crate::Project;
use crate::exchange::formats::extension;
use crate::exchange::plan::Plan;
use crate::exchange::row::Reason;

type Replacement = std::result::Result<(Key, Option<Value>), Reason>;

impl Plan {
    /// `root` is the toolkit's `MISSING` folder.
    pub(super) fn add_replacements(&mut self, project: &mut Project, root: &Path, task: &Task) -> Result<()> {
        let files = |folder: &str, extensions: &[&str]| {
            let mut files = files_in(&root.join(folder).join("Replacement"));
            files.retain(|path| extensions.contains(&extension(path).as_str()));
            files
        };
        let (font_files, picture_files) =
            (files("Fonts", &["ttf", "otf", "ttc"]), files("Textures", &["png", "jpg", "jpeg"]));
        if font_files.is_empty() && picture_files.is_empty() {
            return Ok(());
        }
        project.scan(task)?;
        let (project, stock) = (&*project, project.stock()?);

        let fonts = fonts::list(project.facts());
        for path in font_files {
            self.add_replacement(project, &path, |bytes| {
                let font = named(&path, &fonts, |font| font)?;
                fonts::replacement(font, project.facts(), bytes).map_err(Reason::unreadable)
            });
        }
        let pictures = pictures::list(project.facts());
        for (done, path) in picture_files.iter().enumerate() {
            task.step(Stage::Reading, &self.part_name(path), done, picture_files.len())?;
            self.add_replacement(project, path, |bytes| {
                let picture = named(path, &pictures, |picture| &picture.asset)?;
                let pixels = picture.stock_pixels(&stock).map_err(Reason::unreadable)?;
                let replacement = pictures::replacement(picture, &pixels, &bytes).map_err(Reason::unreadable)?;
                Ok((replacement.key, replacement.value))
            });
        }
        Ok(())
    }

    fn add_replacement(&mut self, project: &Project, path: &Path, replace: impl FnOnce(Vec<u8>) -> Replacement) {
        match self.add_part(path, |_, input| Ok(replace(input.bytes))) {
            Some(Ok((key, Some(value)))) => self.offer(project, key, value),
            Some(Ok((_, None))) => self.reject_part(path, Reason::Blank),
            Some(Err(reason)) => self.reject_part(path, reason),
            None => {}
        }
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
