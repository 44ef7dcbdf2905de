//! Exporting, importing and merging, on the sample games and on scenes made for one test.

mod cases;
mod foreign;
mod formats;
mod machine;
mod merge;
mod model;
mod older;
mod script;
mod sync;
mod tables;
mod teammate;

use std::fs;
use std::path::{Path, PathBuf};

use sova_engine::Install;
use sova_exchange::{Exported, Reason};
use sova_games::missing::msg;
use sova_model::{Result, State, Task};
use sova_project::history::{self, ConflictSide};
use sova_project::import::{self, Preview, Side};
use sova_project::{Machine, Settings};
use sova_unity::{build, class};
use sova_workbench::{exchange, projects, update};
use tempfile::TempDir;

use crate::desk::Desk;

const FORMATS: [&str; 4] = ["csv", "xlsx", "po", "xliff"];

impl Desk {
    /// THE MISSING with one scene, whose rows have the ids `msg:1010000` and on.
    fn scene(rows: &[&str]) -> Self {
        Self::assets(&[("msg0101en", msg::compose(101, rows, &[], &[], false))])
    }

    /// THE MISSING with these text assets and nothing else, so that their strings are its only lines.
    fn assets(scripts: &[(&str, Vec<u8>)]) -> Self {
        let root = TempDir::new().unwrap();
        let (machine, game) = (
            Machine::at(&root.path().join("home"), projects::rules(sova_games::all())),
            Self::game(&root.path().join("game"), scripts),
        );
        let project = projects::create(&machine, &root.path().join("project"), &game, "uk", &Task::default()).unwrap();
        Self { project, machine, game, root }
    }

    fn game(folder: &Path, scripts: &[(&str, Vec<u8>)]) -> Install {
        let asset =
            |((name, script), id): (&(&str, Vec<u8>), i64)| (id, class::TEXT_ASSET, build::text_asset(name, script));
        let (objects, data): (Vec<_>, _) =
            (scripts.iter().zip(800..).map(asset).collect(), folder.join("TheMISSING_Data"));
        fs::create_dir_all(&data).unwrap();
        fs::write(data.join("resources.assets"), build::serialized_file("2017.2.1p3", 17, &objects)).unwrap();
        sova_games::all().locate(folder).unwrap()
    }

    /// The project as a teammate would get it: the folder copied, on another machine.
    fn copy(&self) -> Self {
        let root = TempDir::new().unwrap();
        let machine = Machine::at(&root.path().join("home"), projects::rules(sova_games::all()));
        fs::copy(self.project.folder().join("project.sqlite"), root.path().join("project.sqlite")).unwrap();
        Self { project: projects::open(&machine, root.path()).unwrap(), machine, game: self.game.clone(), root }
    }

    fn merge(&mut self, other: &Self, side: Option<Side>) -> Preview {
        self.try_import(other.project.folder(), side).unwrap()
    }

    fn sign(&self, name: &str) {
        self.machine.save_settings(&Settings { author: Some(name.into()) }).unwrap();
    }

    /// The texts of each conflict's sides.
    fn conflicts(&self) -> Vec<Vec<String>> {
        let text = |side: ConflictSide| side.value.map_or("·".into(), |it| it.text);
        history::conflicts(&self.project).map(|it| it.sides.into_iter().map(text).collect()).collect()
    }

    /// Follows a build whose one scene has these rows.
    fn update_to(&mut self, rows: &[&str]) {
        self.game = Self::game(
            &self.path(&format!("build {}", rows.join(" ").len())),
            &[("msg0101en", msg::compose(101, rows, &[], &[], false))],
        );
        update::update(&mut self.project, &self.game, &Task::default()).unwrap();
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    fn try_export(&mut self, name: &str) -> Result<Exported> {
        exchange::export(&mut self.project, &self.root.path().join(name), None, None, &Task::default())
    }

    fn export(&mut self, name: &str) -> PathBuf {
        self.try_export(name).unwrap();
        self.path(name)
    }

    fn try_import(&mut self, path: &Path, side: Option<Side>) -> Result<Preview> {
        let plan = exchange::plan_import(&mut self.project, path, &Default::default(), &Task::default())?;
        let preview = plan.preview(&self.project, usize::MAX);
        import::carry_out(&mut self.project, &plan, |_| side)?;
        Ok(preview)
    }

    fn import(&mut self, path: &Path) -> Preview {
        self.try_import(path, None).unwrap()
    }

    fn import_text(&mut self, name: &str, content: impl AsRef<[u8]>) -> Preview {
        self.import(&self.file(name, content))
    }

    /// The message with which a whole file is refused.
    fn refusal(&mut self, name: &str, content: impl AsRef<[u8]>) -> String {
        let before = self.project.work().to_vec();
        let message = self.try_import(&self.file(name, content), Some(Side::Theirs)).unwrap_err().to_string();
        assert_eq!(self.project.work(), before);
        assert!(message.contains(name), "{message}");
        message
    }

    /// Types into the line at a position.
    fn set(&mut self, at: usize, text: &str, state: State) {
        let id = self.project.lines()[at].id.clone();
        self.project.set_text(&id, Some(text)).unwrap();
        self.project.set_state(&id, state).unwrap();
    }

    /// Every line's translation, with "·" for none.
    fn translations(&self) -> Vec<&str> {
        self.project.work().iter().map(|work| work.text.as_deref().unwrap_or("·")).collect()
    }

    fn states(&self) -> Vec<State> {
        self.project.work().iter().map(|work| work.state).collect()
    }
}

/// Edits a file as a person would, and fails if there was nothing to edit.
fn replace(path: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(from), "{from:?} is not in {text}");
    fs::write(path, text.replacen(from, to, 1)).unwrap();
}

fn reasons(preview: &Preview) -> Vec<(Option<u32>, Reason)> {
    preview.rejected.iter().map(|it| (it.place.row, it.reason.clone())).collect()
}

#[track_caller]
fn assert_no_change(preview: &Preview) {
    assert!(preview.applied == 0 && preview.conflicts.is_empty() && preview.rejected.is_empty(), "{preview:#?}");
}
