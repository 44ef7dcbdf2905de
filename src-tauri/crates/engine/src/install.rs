//! Finding a game on disk.

use std::fs;
use std::path::{Path, PathBuf};

use sova_model::{FileContext, FileError, Result};

use crate::Game;

/// The profiles that Sova chooses among. The first that fits a folder is its game.
#[derive(Clone)]
pub struct Games(pub Vec<&'static Game>);

/// A game on this machine.
#[derive(Clone)]
pub struct Install {
    pub game: &'static Game,
    /// The install folder.
    pub root: PathBuf,
    /// The folder that every game file's name is relative to.
    pub data: PathBuf,
}

impl Games {
    /// The game that a user means by its name or its title, however they are spaced.
    pub fn named(&self, name: &str) -> Option<&'static Game> {
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
        self.0.iter().copied().find(|game| letters.trim_start_matches("the") == game.name)
    }

    /// Finds the game in `folder`. People also pick the data folder or the game's `.exe`, so those work too.
    pub fn locate(&self, folder: &Path) -> Result<Install> {
        let folder = std::path::absolute(folder).in_file(folder)?;
        fs::metadata(&folder).in_file(&folder)?;
        let beside_file = folder.parent().filter(|_| folder.is_file());
        folder
            .ancestors()
            .take(4)
            .filter_map(|root| self.0.iter().find_map(|game| Install::at(game, root)))
            .find(|it| it.root == folder || Some(&*it.root) == beside_file || it.holds(&folder))
            .ok_or_else(|| FileError::NotAGame { folder: folder.display().to_string() }.into())
    }
}

impl Install {
    fn holds(&self, path: &Path) -> bool {
        // Windows finds the data folder in whatever case its name was typed.
        let [path, data] = [path, &self.data].map(|it| PathBuf::from(it.as_os_str().to_ascii_lowercase()));
        path.starts_with(&data) || data.starts_with(&path)
    }

    fn at(game: &'static Game, root: &Path) -> Option<Self> {
        let data = game.data_folders.iter().map(|name| root.join(name)).find(|data| data.is_dir())?;
        // Every 64-bit Unity game can have such a data folder, but not the folder of the text in it.
        data.join(game.text_file).parent()?.is_dir().then(|| Self { game, root: root.to_owned(), data })
    }
}
