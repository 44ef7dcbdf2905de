//! A translator's desk: a machine, a game and a project on it, all in a temporary folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use sova_desk::checks::Problem;
use sova_desk::inspect;
use sova_engine::{Game, Install, Stock};
use sova_games::missing::msg;
use sova_model::{Error, Result, Task, Work};
use sova_project::{Machine, Project};
use sova_unity::{build, class};
use sova_workbench::pack::{self, PackOptions, Packed};
use sova_workbench::{projects, sample};
use tempfile::TempDir;

pub static MISSING: &Game = &sova_games::missing::GAME;
pub static GOOD_LIFE: &Game = &sova_games::good_life::GAME;

pub struct Desk {
    pub project: Project,
    pub machine: Machine,
    pub game: Install,
    pub root: TempDir,
}

impl Desk {
    pub fn sample(kind: &'static Game) -> Self {
        Self::with(kind, &[])
    }

    /// A sample game with some files replaced or added before the project is made.
    pub fn with(kind: &'static Game, files: &[(&str, Vec<u8>)]) -> Self {
        let root = TempDir::new().unwrap();
        let machine = Machine::at(&root.path().join("home"), projects::rules(sova_games::all()));
        let game = sample::write(kind, &root.path().join("гра")).unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(game.data.join(name), bytes).unwrap());
        let project = projects::create(&machine, &root.path().join("переклад"), &game, "uk", &Task::default()).unwrap();
        Self { project, machine, game, root }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// The same project, as another program would open it.
    pub fn open_again(&self) -> Project {
        projects::open(&self.machine, self.project.folder()).unwrap()
    }

    pub fn translate(&mut self, line: &str, text: &str) {
        self.project.set_text(line, Some(text)).unwrap();
    }

    pub fn work(&self, line: &str) -> &Work {
        &self.project.work()[self.project.position(line).unwrap()]
    }

    /// The id of the first line with this source.
    pub fn id_of(&self, source: &str) -> String {
        self.project.lines().iter().find(|line| line.source == source).unwrap().id.clone()
    }

    pub fn pack(&self) -> Result<Packed> {
        pack::pack(&self.project, PackOptions::default(), &Task::default())
    }

    /// The text that the game's live files hold for a line.
    pub fn in_game(&self, line: &str) -> String {
        let live = self.game.game.read(&Stock::new(&self.game.data, BTreeSet::new())).unwrap();
        live.lines.into_iter().find(|it| it.id == line).unwrap().source
    }

    /// Replaces a game file, as Steam or another tool does.
    pub fn replace(&self, name: &str, bytes: &[u8]) {
        let _ = fs::remove_file(self.game.data.join(name));
        fs::write(self.game.data.join(name), bytes).unwrap();
    }

    pub fn game_files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files_under(&self.game.data)
    }
}

/// The open problems that `text` would have as the translation of the line at `position`.
pub fn problems(project: &Project, position: usize, text: &str) -> Vec<Problem> {
    inspect::inspect(project, &project.lines()[position].id, Some(text)).unwrap().problems
}

/// Every file under a folder, by its path there.
pub fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_under(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// A `resources.assets` with a script for each base, whose objects are numbered from `first_id`.
pub fn resources(first_id: i64, scripts: &[(u32, &[&str])]) -> Vec<u8> {
    let asset = |((base, rows), id): (&(u32, &[&str]), i64)| {
        let script = msg::compose(*base, rows, &[], &[], false);
        (id, class::TEXT_ASSET, build::text_asset(&format!("msg{base:04}en"), &script))
    };
    build::serialized_file("2017.2.1p3", 17, &scripts.iter().zip(first_id..).map(asset).collect::<Vec<_>>())
}

/// The code of the error that a call failed with, as the window sees it.
pub fn code<T>(result: Result<T, Error>) -> String {
    let error = result.err().expect("the call should fail");
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().to_owned()
}
