use std::fs;

use sova_model::{LineKind, Task};
use sova_unity::{PPtr, build, class};
use sova_workbench::{pack, update};

use super::{UNITY, scanned};
use crate::desk::{Desk, MISSING};

const YES: &str = "ui:level3:411";

fn text(desk: &Desk, path_id: i64) -> String {
    desk.in_game(&format!("ui:level3:{path_id}"))
}

#[test]
fn labels_come_with_the_project_and_only_yes_and_no_count() {
    let desk = Desk::sample(MISSING);
    let labels = desk.project.lines().iter().filter(|line| line.kind == LineKind::Label);
    let labels: Vec<_> = labels.map(|line| (line.source.as_str(), line.counted)).collect();
    assert_eq!(labels, [("YES", true), ("NO", true), ("New Text", false), ("00:00", false)]);
}

#[test]
fn a_translated_label_is_packed_and_one_that_has_moved_is_left_alone() {
    let mut desk = scanned(&[]);
    desk.project.set_text(YES, Some("ТАК")).unwrap();
    assert_eq!(desk.pack().unwrap().files.written, ["level3"]);
    assert_eq!([text(&desk, 411), text(&desk, 412)], ["ТАК", "NO"]);
    pack::restore(&desk.project, &Task::default()).unwrap();

    let label =
        |id, text| (id, class::MONO_BEHAVIOUR, build::ui_text(1, PPtr { file: 1, path_id: 1 }, PPtr::default(), text));
    let level = [label(411, "NO"), label(412, "YES")];
    let level = build::serialized_file_with_externals(UNITY, 17, &level, &["globalgamemanagers.assets"]);
    fs::write(desk.game.data.join("level3"), level).unwrap();
    assert_eq!(desk.pack().unwrap().skipped[0].name, YES);
    assert_eq!(text(&desk, 411), "NO");

    update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
    desk.pack().unwrap();
    assert_eq!([text(&desk, 411), text(&desk, 412)], ["NO", "ТАК"]);
}

#[test]
fn the_games_own_label_class_is_read_and_keeps_the_fields_after_its_text() {
    let label = |text| {
        let text = build::ui_text(1, PPtr { file: 0, path_id: 1 }, PPtr::default(), text);
        [text, 7_i32.to_le_bytes().to_vec(), sova_unity::string_bytes("menu_yes")].concat()
    };
    let script = build::mono_script("TheMISSING.UI", "TextEx", "Assembly-CSharp.dll");
    let level = [(1, class::MONO_SCRIPT, script), (2, class::MONO_BEHAVIOUR, label("YES"))];
    let mut desk = Desk::with(MISSING, &[("level9", build::serialized_file(UNITY, 17, &level))]);
    desk.translate("ui:level9:2", "ТАК");
    desk.pack().unwrap();
    assert_eq!(super::object(&desk, "level9", 2), label("ТАК"));
}
