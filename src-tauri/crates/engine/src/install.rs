//! Finding a game on disk.

use std::fs;
use std::path::{Path, PathBuf};

use sova_model::{FileContext, FileError, Result};

use crate::Game;
use crate::index::Folders;
use crate::text::TextError;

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
    pub title: String,
    /// Its number in Steam, or 0 if that is not known.
    pub steam_app: u32,
    /// Which of the game's languages to translate from. Without one, its text decides.
    pub source_language: Option<String>,
    /// Where to note what was seen in its files, for the next look.
    pub memory: Option<PathBuf>,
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
        if let Some(known) = self.known_in(&folder) {
            return Ok(known);
        }
        let any = self.0.iter().find(|game| game.is_for_any());
        let game = any.ok_or_else(|| FileError::NotAGame { folder: folder.display().to_string() })?;
        let folders = Folders::locate(&folder)?;
        Ok(self.known_in(&folders.data).unwrap_or_else(|| Install::new(game, folders.title(), folders)))
    }

    fn known_in(&self, folder: &Path) -> Option<Install> {
        let beside_file = folder.parent().filter(|_| folder.is_file());
        folder
            .ancestors()
            .take(4)
            .filter_map(|root| self.0.iter().filter(|it| !it.is_for_any()).find_map(|game| Install::at(game, root)))
            .find(|it| it.root == folder || Some(&*it.root) == beside_file || it.holds(folder))
    }
}

impl Install {
    fn new(game: &'static Game, title: String, Folders { root, data }: Folders) -> Self {
        Self { game, root, data, title, steam_app: game.steam_app, source_language: None, memory: None }
    }

    /// Takes a language's code or its name. A game with a profile of its own is translated from English.
    pub fn choose_language(&mut self, language: Option<&str>) -> Result<()> {
        let is_code = |it: &str| it.split('-').next().is_some_and(|code| code.len() == 2);
        let tag = language.map(|it| sova_documents::language_tag(it).filter(|_| !is_code(it)).unwrap_or(it).to_owned());
        match tag {
            Some(language) if !self.game.is_for_any() && !sova_model::language::same_language(&language, "en") => {
                return Err(TextError::NoSuchLanguage { language, languages: vec!["en".into()] }.into());
            }
            tag => self.source_language = tag,
        }
        Ok(())
    }

    /// The folders that hold the game's files. A profile knows that they are all in the data folder.
    pub fn folders(&self) -> Folders {
        let root = if self.game.is_for_any() { &self.root } else { &self.data };
        Folders { root: root.clone(), data: self.data.clone() }
    }

    /// The folders, relative to the data folder, in which a translation may change files.
    pub fn patched_folders(&self) -> Vec<String> {
        match self.game.is_for_any() {
            true => self.folders().with_files(),
            false => self.game.patched_folders.iter().map(|folder| folder.to_string()).collect(),
        }
    }

    fn holds(&self, path: &Path) -> bool {
        // Windows finds the data folder in whatever case its name was typed.
        let [path, data] = [path, &self.data].map(|it| PathBuf::from(it.as_os_str().to_ascii_lowercase()));
        path.starts_with(&data) || data.starts_with(&path)
    }

    fn at(game: &'static Game, root: &Path) -> Option<Self> {
        let data = game.data_folders.iter().map(|name| root.join(name)).find(|data| data.is_dir())?;
        // Every 64-bit Unity game can have such a data folder, but not the folder of the text in it.
        let has_text = data.join(game.text_file).parent()?.is_dir();
        has_text.then(|| Self::new(game, game.title.into(), Folders { root: root.to_owned(), data }))
    }
}
