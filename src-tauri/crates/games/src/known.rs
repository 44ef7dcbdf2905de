//! The known games, and finding one on disk.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sova_engine::Game;
use sova_model::{FileContext, FileError, Result};
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Missing,
    GoodLife,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Missing, Self::GoodLife];

    pub fn game(self) -> &'static dyn Game {
        match self {
            Self::Missing => &crate::missing::Missing,
            Self::GoodLife => &crate::good_life::GoodLife,
        }
    }

    /// The game that a user means by `missing`, `The Good Life` and the like.
    pub fn named(name: &str) -> Option<Self> {
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
        Self::ALL.into_iter().find(|kind| letters.trim_start_matches("the") == kind.game().name())
    }
}

/// A game on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Install {
    pub kind: GameKind,
    /// The install folder.
    pub root: PathBuf,
    /// The folder that every game file's name is relative to.
    pub data: PathBuf,
}

impl Install {
    /// Finds the game in `folder`. People also pick the data folder or the game's `.exe`, so those work too.
    pub fn locate(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder).in_file(folder)?;
        fs::metadata(&folder).in_file(&folder)?;
        let beside_file = folder.parent().filter(|_| folder.is_file());
        folder
            .ancestors()
            .take(4)
            .filter_map(Self::at)
            .find(|it| it.root == folder || Some(&*it.root) == beside_file || it.holds(&folder))
            .ok_or_else(|| FileError::NotAGame { folder: folder.display().to_string() }.into())
    }

    pub fn game(&self) -> &'static dyn Game {
        self.kind.game()
    }

    fn holds(&self, path: &Path) -> bool {
        // Windows finds the data folder in whatever case its name was typed.
        let [path, data] = [path, &self.data].map(|it| PathBuf::from(it.as_os_str().to_ascii_lowercase()));
        path.starts_with(&data) || data.starts_with(&path)
    }

    fn at(root: &Path) -> Option<Self> {
        GameKind::ALL.into_iter().find_map(|kind| {
            let data = kind.game().data_folders().iter().map(|name| root.join(name)).find(|data| data.is_dir())?;
            // Every 64-bit Unity game can have such a data folder, but not the folder of the text in it.
            data.join(kind.game().text_file()).parent()?.is_dir().then(|| Self { kind, root: root.to_owned(), data })
        })
    }
}
