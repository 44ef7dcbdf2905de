//! Embedded fonts, pictures and labels, on the sample of THE MISSING.

mod fonts;
mod label_fit;
mod labels;
mod pictures;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use sova_model::{Key, Task, Value};
use sova_project::{ChangeKind, Project};
use sova_unity::Container;
use sova_workbench::{assets, projects};

use crate::desk::{Desk, MISSING};

const UNITY: &str = "2017.2.1p3";

fn scanned(files: &[(&str, Vec<u8>)]) -> Desk {
    let mut desk = Desk::with(MISSING, files);
    assets::scan_if_possible(&mut desk.project, &Task::default()).unwrap();
    desk
}

fn saved(desk: &Desk, name: &str, bytes: &[u8]) -> PathBuf {
    fs::write(desk.path(name), bytes).unwrap();
    desk.path(name)
}

fn object(desk: &Desk, file: &str, path_id: i64) -> Vec<u8> {
    let assets = Container::open(&desk.game.data.join(file)).unwrap().assets("").unwrap();
    assets.read(assets.object(path_id).unwrap()).unwrap()
}

/// Replaces an object as another tool would, keeping the file as it was under a longer name, and starts a project
/// on the result.
fn tamper(desk: &mut Desk, file: &str, suffix: &str, path_id: i64, bytes: Vec<u8>) {
    let (live, copy) = (desk.game.data.join(file), desk.game.data.join(format!("{file}{suffix}")));
    fs::rename(&live, &copy).unwrap();
    let edits = BTreeMap::from([(String::new(), BTreeMap::from([(path_id, bytes)]))]);
    Container::open(&copy).unwrap().write(&edits, &mut File::create(live).unwrap()).unwrap();
    desk.project = projects::create(&desk.machine, &desk.path(suffix), &desk.game, "uk", &Task::default()).unwrap();
}

/// Stores a record as a patch from anywhere might bring it.
fn plant(project: &mut Project, key: Key, value: Value) {
    let planted = project.change(ChangeKind::Import, |draft| {
        draft.put(key, Some(value));
        Ok(())
    });
    planted.unwrap();
}
