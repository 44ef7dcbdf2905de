//! Writing a sample game to disk.

use std::fs;
use std::path::Path;

use sova_engine::{Game, Games, Install};
use sova_install::installer::InstallError;
use sova_model::files::shown;
use sova_model::{FileContext, Result, Task};
use sova_project::machine::SAMPLE_MARK;
use sova_project::{Machine, Project};

use crate::projects;

/// Writes a small made-up game into `folder`, which must be new or empty so that no real game is overwritten.
pub fn write(game: &'static Game, folder: &Path) -> Result<Install> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(InstallError::FolderNotEmpty { folder: shown(folder) }.into());
    }
    let data = folder.join(game.data_folders[0]);
    for (name, bytes) in (game.sample)()? {
        let file = data.join(name);
        let parent = file.parent().unwrap_or(&data);
        fs::create_dir_all(parent).in_file(parent)?;
        fs::write(&file, bytes).in_file(&file)?;
    }
    let mark = folder.join(SAMPLE_MARK);
    fs::write(&mark, "A made-up game, written by Sova.\n").in_file(&mark)?;
    Games(vec![game]).locate(folder)
}

/// The machine's sample project for a game, made on first use with its game inside it.
pub fn project(machine: &Machine, game: &'static Game, task: &Task) -> Result<Project> {
    let name = format!("{} sample", game.title);
    let is_sample = |it: &sova_project::RecentProject| {
        it.game.as_ref().is_some_and(|game| game.starts_with(&it.folder) && game.is_dir())
            && it.folder.file_name().is_some_and(|found| found.to_string_lossy().starts_with(&name))
    };
    if let Some(earlier) = machine.recent().into_iter().find(is_sample) {
        return projects::open(machine, &earlier.folder);
    }
    let folder = machine.unused_folder(&name);
    projects::create(machine, &folder, &write(game, &folder.join("game"))?, "uk", task)
}
