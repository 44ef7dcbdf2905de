//! What belongs to this computer and not to a project: the author's name, where each game is, recent projects.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sova_model::files::{identity, write_bytes};
use sova_model::{FileContext, Result, Rules};
use specta::Type;

use crate::ProjectError;

/// The recent list keeps times to about this.
const JUST_NOW_MS: i64 = 60_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Settings {
    /// The name on this machine's edits. Without one, the account's name is used.
    pub author: Option<String>,
}

/// A project that this machine has opened.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecentProject {
    pub folder: PathBuf,
    /// Copies of a project share its id.
    pub id: String,
    pub game: Option<PathBuf>,
    /// Milliseconds since 1970.
    pub opened: i64,
    /// Taken off the recent list. The entry stays, as the way to the project's game and to its backups.
    #[serde(default)]
    pub(crate) hidden: bool,
}

/// The file that marks a made-up game's folder.
pub const SAMPLE_MARK: &str = ".sova-sample";

impl RecentProject {
    /// Whether its game is one of Sova's samples. The window keeps those inside their projects.
    pub fn is_sample(&self) -> bool {
        let is_named_so = self.folder.file_name().is_some_and(|name| name.to_string_lossy().contains(" sample"));
        let is_made_up =
            |game: &PathBuf| game.join(SAMPLE_MARK).exists() || (is_named_so && game.starts_with(&self.folder));
        self.game.as_ref().is_some_and(is_made_up)
    }
}

#[derive(Clone)]
pub struct Machine {
    /// Settings and backups. No cloud client syncs it.
    home: PathBuf,
    projects: PathBuf,
    /// Where spelling dictionaries may be.
    pub dictionaries: Vec<PathBuf>,
    /// The games that its projects may be of.
    pub games: Vec<&'static dyn Rules>,
}

impl Machine {
    /// The user's own folders, or the one that `SOVA_HOME` names.
    pub fn current(games: Vec<&'static dyn Rules>) -> Self {
        let mut machine = match (std::env::var_os("SOVA_HOME"), dirs::data_local_dir(), dirs::home_dir()) {
            (Some(home), ..) => Self::at(Path::new(&home), games),
            // OneDrive takes Documents and the desktop, but not the profile's root.
            (None, Some(data), Some(home)) => {
                Self { projects: home.join("Sova"), ..Self::at(&data.join("Sova"), games) }
            }
            _ => Self::at(Path::new(".sova"), games),
        };
        machine.dictionaries.extend(dictionary_folders());
        machine
    }

    pub fn at(home: &Path, games: Vec<&'static dyn Rules>) -> Self {
        Self {
            home: home.to_owned(),
            projects: home.join("projects"),
            dictionaries: vec![home.join("dictionaries")],
            games,
        }
    }

    pub(crate) fn game_named(&self, name: &str) -> Result<&'static dyn Rules> {
        let found = self.games.iter().copied().find(|game| game.name() == name);
        Ok(found.ok_or_else(|| ProjectError::UnknownGame { game: name.to_owned() })?)
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// A folder for a new project: `name` in the default place, numbered if that is taken.
    pub fn unused_folder(&self, name: &str) -> PathBuf {
        // A game's title may have anything in it.
        let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "");
        let name = Some(name.trim_matches([' ', '.'])).filter(|name| !name.is_empty()).unwrap_or("Project");
        let numbered = (2..).map(|number| self.projects.join(format!("{name} {number}")));
        let mut candidates = [self.projects.join(name)].into_iter().chain(numbered);
        candidates.find(|folder| !folder.exists()).expect("the numbers do not run out")
    }

    /// A window has no working directory that its user knows of, so a bare name is a folder in the default place.
    pub fn project_folder(&self, typed: &Path) -> PathBuf {
        self.projects.join(typed)
    }

    pub fn settings(&self) -> Settings {
        read(&self.home.join("settings.json")).unwrap_or_default()
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<()> {
        write(&self.home.join("settings.json"), settings)
    }

    pub fn author(&self) -> String {
        let chosen = self.settings().author.filter(|name| !name.trim().is_empty());
        chosen.or_else(|| whoami::username().ok()).unwrap_or_default()
    }

    /// Projects that are still where they were opened, latest first.
    pub fn recent(&self) -> Vec<RecentProject> {
        self.known().into_iter().filter(|it| !it.hidden && crate::store::file_in(&it.folder).is_file()).collect()
    }

    /// The folders of the projects that were last used with this game, latest first.
    pub fn projects_of(&self, game: &Path) -> Vec<PathBuf> {
        let Ok(root) = identity(game) else { return Vec::new() };
        let is_its =
            |it: &RecentProject| it.game.as_deref().is_some_and(|game| identity(game).is_ok_and(|it| it == root));
        let folders = self.known().into_iter().filter(is_its).map(|it| it.folder);
        folders.filter(|folder| crate::store::file_in(folder).is_file()).collect()
    }

    /// Takes a project off the recent list. Its folder is not touched.
    pub fn forget(&self, folder: &Path) -> Result<()> {
        let Some(entry) = self.entry(folder) else { return Ok(()) };
        write(&self.entry_file(folder), &RecentProject { hidden: true, ..entry })
    }

    pub(crate) fn entry(&self, folder: &Path) -> Option<RecentProject> {
        read(&self.entry_file(folder))
    }

    /// The game of the project in `folder`. A project that was moved or copied is found by its id.
    pub(crate) fn game_of(&self, folder: &Path, id: &str) -> Option<PathBuf> {
        let game = |entry: RecentProject| entry.game.filter(|_| entry.id == id);
        self.entry(folder).and_then(game).or_else(|| self.known().into_iter().find_map(game))
    }

    pub fn remember(&self, folder: &Path, id: &str, game: Option<PathBuf>) -> Result<()> {
        let opened = jiff::Timestamp::now().as_millisecond();
        // A script runs many commands on one project, and a synced write would be much of each one's time.
        let same = |it: &RecentProject| it.folder == folder && it.id == id && it.game == game && !it.hidden;
        if self.known().first().is_some_and(|it| same(it) && (0..JUST_NOW_MS).contains(&(opened - it.opened))) {
            return Ok(());
        }
        let entry = RecentProject { folder: folder.to_owned(), id: id.to_owned(), game, opened, hidden: false };
        write(&self.entry_file(folder), &entry)
    }

    pub(crate) fn known(&self) -> Vec<RecentProject> {
        let files = fs::read_dir(self.home.join("recent")).into_iter().flatten().flatten();
        let mut all: Vec<RecentProject> = files.filter_map(|file| read(&file.path())).collect();
        all.sort_by_key(|entry| std::cmp::Reverse(entry.opened));
        all
    }

    /// A file per project, so that two Sovas at once never overwrite each other's entries.
    fn entry_file(&self, folder: &Path) -> PathBuf {
        let hash = xxhash_rust::xxh3::xxh3_64(folder.as_os_str().as_encoded_bytes());
        self.home.join("recent").join(format!("{hash:016x}.json"))
    }
}

/// Those that Hunspell's `DICPATH` names, or else the system's and those of programs that come with dictionaries.
fn dictionary_folders() -> Vec<PathBuf> {
    if let Some(named) = std::env::var_os("DICPATH") {
        return std::env::split_paths(&named).filter(|folder| !folder.as_os_str().is_empty()).collect();
    }
    let under = [
        ("ProgramFiles", "LibreOffice/share/extensions"),
        ("ProgramFiles(x86)", "LibreOffice/share/extensions"),
        ("APPDATA", "Notepad++/plugins/config/Hunspell"),
        ("HOME", "Library/Spelling"),
    ];
    let programs =
        under.into_iter().filter_map(|(root, folder)| Some(Path::new(&std::env::var_os(root)?).join(folder)));
    ["/usr/share/hunspell", "/usr/share/myspell"].map(PathBuf::from).into_iter().chain(programs).collect()
}

pub fn read<T: DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

pub fn write<T: Serialize>(file: &Path, value: &T) -> Result<()> {
    let folder = file.parent().expect("settings live in a folder");
    fs::create_dir_all(folder).in_file(folder)?;
    let json = serde_json::to_vec_pretty(value).map_err(std::io::Error::other).in_file(file)?;
    write_bytes(file, &json)
}
