//! Writing a sample game to disk.

use std::fs;
use std::path::Path;

use sova_games::{GameKind, Install};
use sova_model::{FileContext, Result, Task};

use crate::files::shown;
use crate::{Machine, Project, ProjectError};

/// Writes a small made-up game into `folder`, which must be new or empty so that no real game is overwritten.
pub fn write_sample(kind: GameKind, folder: &Path) -> Result<Install> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(ProjectError::FolderNotEmpty { folder: shown(folder) }.into());
    }
    let data = folder.join(kind.game().data_folders()[0]);
    for (name, bytes) in kind.game().sample()? {
        let file = data.join(name);
        let parent = file.parent().unwrap_or(&data);
        fs::create_dir_all(parent).in_file(parent)?;
        fs::write(&file, bytes).in_file(&file)?;
    }
    Install::locate(folder)
}

impl Project {
    /// The machine's sample project for a game, made on first use with its game inside it.
    pub fn sample(machine: &Machine, kind: GameKind, task: &Task) -> Result<Self> {
        let name = format!("{} sample", kind.game().title());
        let is_sample = |it: &crate::RecentProject| {
            it.game.as_ref().is_some_and(|game| game.starts_with(&it.folder) && game.is_dir())
                && it.folder.file_name().is_some_and(|found| found.to_string_lossy().starts_with(&name))
        };
        if let Some(earlier) = machine.recent().into_iter().find(is_sample) {
            return Self::open(machine, &earlier.folder);
        }
        let folder = machine.unused_folder(&name);
        Self::create(machine, &folder, &write_sample(kind, &folder.join("game"))?, "uk", task)
    }
}
