//! The sample games, and projects on them.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use sova_engine::{Game, Install, Stock};
use sova_model::{State, Task};
use sova_project::{Machine, Project};
use sova_workbench::{projects, sample};

use crate::scratch;

pub static MISSING: &Game = &sova_games::missing::GAME;
pub static GOOD_LIFE: &Game = &sova_games::good_life::GAME;

pub fn install(kind: &'static Game) -> &'static Install {
    static ALL: LazyLock<[Install; 2]> =
        LazyLock::new(|| [MISSING, GOOD_LIFE].map(|kind| sample::write(kind, &scratch(kind.name)).unwrap()));
    ALL.iter().find(|install| install.game.name == kind.name).unwrap()
}

/// The files that the game would load now.
pub fn live(kind: &'static Game) -> Stock {
    Stock::new(&install(kind).data, BTreeSet::new())
}

/// Every object in the sample games: its class and its bytes.
pub fn objects() -> Vec<(i32, Vec<u8>)> {
    let mut objects = Vec::new();
    for kind in [MISSING, GOOD_LIFE] {
        let stock = live(kind);
        for container in stock.list("").unwrap().iter().filter_map(|name| stock.container(name).ok()) {
            for assets in container.entries().into_iter().map(|entry| container.assets(entry).unwrap()) {
                objects.extend(assets.objects().iter().map(|it| (it.class_id, assets.read(it).unwrap())));
            }
        }
    }
    objects
}

/// A new project with no work in it, in place of any earlier one of this name.
pub fn empty_project(kind: &'static Game, name: &str) -> Project {
    let folder = scratch(&format!("{name}-{}", kind.name));
    let _ = fs::remove_dir_all(&folder);
    let mut project = projects::create(
        &Machine::at(&folder.join("home"), projects::rules(sova_games::all())),
        &folder.join("work"),
        install(kind),
        "uk",
        &Task::default(),
    )
    .unwrap();
    projects::scan(&mut project, &Task::default()).unwrap();
    project
}

/// A project whose first lines hold what formats find awkward.
pub fn translated_project(kind: &'static Game, name: &str) -> Project {
    let mut project = empty_project(kind, name);
    let texts = ["Ґава з’їла щуку", "раз\nдва", "=1+1", "", " \"так\", <&> ", "a\\n\tb", "_x000D_"];
    let states = [State::Approved, State::Draft, State::Review].into_iter().cycle();
    let plain = project.lines().iter().filter(|line| line.counted && project.game().tags(&line.source).is_empty());
    for ((id, text), state) in plain.map(|line| line.id.clone()).collect::<Vec<_>>().iter().zip(texts).zip(states) {
        project.set_text(id, Some(text)).unwrap();
        project.set_state(id, state).unwrap();
        project.set_bookmark(id, state == State::Review).unwrap();
    }
    project
}
