//! Label fit, on a menu of THE MISSING: a title that a message fills, and a button.

use std::fs;

use sova_desk::checks::Issue;
use sova_fonts::labels::HandSizes;
use sova_install::patch::Patch;
use sova_model::{Misfit, Record, Task, Value};
use sova_project::undo::undo;
use sova_unity::build::{self, AssetFile};
use sova_unity::{Cursor, PPtr, RectTransform, Transform, class};
use sova_workbench::labels::{self, Dimension, LabelReport};
use sova_workbench::release::{self, ReleaseOptions};

use super::{UNITY, object, plant, tamper};
use crate::desk::{Desk, MISSING, code, problems};

const TITLE: (&str, i64) = ("ui:level3:12", 12);
const YES: (&str, i64) = ("ui:level3:22", 22);
const HEADING: &str = "It was only an owl.";
/// In a UI.Text of this version.
const SIZE_AT: usize = 152;

fn rect(width: f32, height: f32) -> Option<RectTransform> {
    let centre = [0.5; 2];
    Some(RectTransform {
        anchor_min: centre,
        anchor_max: centre,
        position: [0.0; 2],
        size: [width, height],
        pivot: centre,
    })
}

/// A TextEx, which has more fields after those of a UI.Text.
fn title(size: i32) -> Vec<u8> {
    let mut bytes =
        build::ui_text(10, PPtr { file: 1, path_id: 2 }, PPtr { file: 2, path_id: 1100 }, "IT WAS ONLY AN OWL.");
    bytes[SIZE_AT..][..4].copy_from_slice(&size.to_le_bytes());
    [bytes, vec![1, 0, 0, 0, 7, 0, 0, 0]].concat()
}

/// The title has 540 of its screen's 1,000 pixels, and the button fills its parent.
fn menu() -> Desk {
    let scripts = (AssetFile::new(UNITY, 17))
        .object(1, class::MONO_SCRIPT, build::mono_script("UnityEngine.UI", "Text", "UnityEngine.UI.dll"))
        .object(2, class::MONO_SCRIPT, build::mono_script("TheMISSING.UI", "TextEx", "Assembly-CSharp.dll"));
    let yes = build::ui_text(20, PPtr { file: 1, path_id: 1 }, PPtr { file: 2, path_id: 1100 }, "YES");
    let mut level = (AssetFile::new(UNITY, 17).external("globalgamemanagers.assets").external("resources.assets"))
        .object(TITLE.1, class::MONO_BEHAVIOUR, title(48))
        .object(YES.1, class::MONO_BEHAVIOUR, yes);
    let stretched = rect(0.0, 0.0).map(|it| RectTransform { anchor_min: [0.0; 2], anchor_max: [1.0; 2], ..it });
    for (id, name, parent, rect) in [
        (1, "Menu", 0, rect(1000.0, 600.0)),
        (10, "Title", 2, rect(540.0, 60.0)),
        (3, "Button", 2, rect(100.0, 32.0)),
        (20, "Yes", 4, stretched),
    ] {
        level = level.object(id, class::GAME_OBJECT, build::game_object(name, id + 1));
        level = level.object(id + 1, class::RECT_TRANSFORM, build::transform(id, parent, rect));
    }
    Desk::with(MISSING, &[("globalgamemanagers.assets", scripts.finish()), ("level3", level.finish())])
}

/// A label's size and the width that its RectTransform stores, in the game's files.
fn in_game(desk: &Desk, (_, path_id): (&str, i64)) -> (i32, f32) {
    let size = Cursor::at(&object(desk, "level3", path_id), SIZE_AT).i32().unwrap();
    (size, Transform::parse(&object(desk, "level3", path_id - 1)).unwrap().rect.unwrap().size[0])
}

fn packed(desk: &mut Desk, line: &str, text: &str, label: (&str, i64)) -> (i32, f32) {
    desk.translate(line, text);
    assert_eq!(desk.pack().unwrap().skipped, []);
    in_game(desk, label)
}

fn report(desk: &Desk, line: &str) -> LabelReport {
    labels::list(&desk.project).into_iter().find(|it| it.line == line).unwrap()
}

fn misfit(desk: &Desk, line: &str, text: &str) -> Option<Misfit> {
    let found = problems(&desk.project, desk.project.position(line).unwrap(), text);
    found.iter().find_map(|it| if let Issue::LabelMisfit { misfit } = it.issue { Some(misfit) } else { None })
}

fn set(desk: &mut Desk, line: &str, dimension: Dimension, typed: &str) -> sova_model::Result<()> {
    labels::set_label(&mut desk.project, line, &[(dimension, Some(typed.to_owned()))]).map(drop)
}

#[test]
fn a_title_shrinks_a_little_then_widens_then_shrinks_more() {
    let mut desk = menu();
    let line = desk.id_of(HEADING);
    assert_eq!(packed(&mut desk, &line, "То була сова.", TITLE), (48, 540.0));

    let (size, width) = packed(&mut desk, &line, "То була лише якась сова.", TITLE);
    assert!((41..48).contains(&size) && width == 540.0, "{size} {width}");
    let (size, width) = packed(&mut desk, &line, "То була всього лише одна сова.", TITLE);
    assert!(size == 41 && width > 540.0 && width < 770.0, "{size} {width}");
    let (size, width) = packed(&mut desk, &line, "То була всього лише одна маленька сіра сова.", TITLE);
    assert!((29..41).contains(&size) && width <= 770.0, "{size} {width}");

    let report = report(&desk, &line);
    assert_eq!((report.label.as_str(), report.size.packed, report.misfit), (TITLE.0, Some(size as f32), None));
    assert!(object(&desk, "level3", TITLE.1).ends_with(&[1, 0, 0, 0, 7, 0, 0, 0]));
}

#[test]
fn what_cannot_be_made_to_fit_is_a_problem() {
    let mut desk = menu();
    assert_eq!(misfit(&desk, YES.0, "Звісно ж"), None);
    assert_eq!(misfit(&desk, YES.0, "Так, звісно ж, я цього хочу"), Some(Misfit::CutOff));
    // It fills its button, so it cannot grow.
    assert_eq!(packed(&mut desk, YES.0, "Так, звісно ж, я цього хочу", YES), (15, 0.0));

    labels::set_label_fit(&mut desk.project, false).unwrap();
    assert_eq!(misfit(&desk, YES.0, "Безперечно"), Some(Misfit::CutOff));
    assert_eq!(packed(&mut desk, YES.0, "Безперечно", YES), (24, 0.0));
}

#[test]
fn sizes_set_by_hand_stay_are_undone_and_reach_players() {
    let (mut desk, player) = (menu(), menu());
    let line = desk.id_of(HEADING);
    set(&mut desk, &line, Dimension::Size, "50").unwrap();
    set(&mut desk, &line, Dimension::Width, "600,5").unwrap();
    assert_eq!(packed(&mut desk, &line, "То була всього лише одна сова.", TITLE), (50, 600.5));
    assert_eq!(report(&desk, &line).misfit, Some(Misfit::CutOff));
    undo(&mut desk.project).unwrap();
    undo(&mut desk.project).unwrap();
    let (size, width) = packed(&mut desk, &line, "То була всього лише сова.", TITLE);
    assert!(size == 50 && width > 600.5, "{size} {width}");

    release::release(&desk.project, &desk.path("ua.sova"), &ReleaseOptions::default()).unwrap();
    let patch = Patch::read(&sova_games::all(), &desk.path("ua.sova")).unwrap();
    patch.install(&player.game, &[], &Task::default()).unwrap();
    assert_eq!(fs::read(player.game.data.join("level3")).unwrap(), fs::read(desk.game.data.join("level3")).unwrap());
}

#[test]
fn sizes_that_make_no_sense_are_refused() {
    let mut desk = menu();
    for typed in ["0", "-3", "301", "NaN", "великий"] {
        assert_eq!(code(set(&mut desk, YES.0, Dimension::Size, typed)), "badLabelSize");
    }
    assert_eq!(code(set(&mut desk, YES.0, Dimension::Size, "20.5")), "labelSizeNotWhole");
    assert_eq!(code(set(&mut desk, "msg:1010000", Dimension::Size, "20")), "notInALabel");
    assert_eq!(code(set(&mut Desk::sample(MISSING), "ui:level3:411", Dimension::Width, "20")), "labelSideDriven");

    let hostile = HandSizes { size: Some(1e9), ..HandSizes::default() };
    plant(&mut desk.project, HandSizes::line_key(YES.0, ""), Value::of(&hostile));
    assert_eq!(code(desk.pack()), "badRecord");
}

#[test]
fn the_older_toolkits_sizes_are_kept() {
    let mut desk = menu();
    tamper(&mut desk, "level3", ".ui.bak", TITLE.1, title(30));
    tamper(&mut desk, "level3", ".bak", TITLE.1 - 1, build::transform(10, 2, rect(700.0, 60.0)));
    let theirs = fs::read(desk.game.data.join("level3")).unwrap();
    let kept = desk.project.records().get::<HandSizes>(&HandSizes::line_key(TITLE.0, "")).unwrap();
    assert_eq!((kept.size, kept.width, kept.height), (Some(30.0), Some(700.0), None));

    let mut fresh = menu();
    plant(&mut fresh.project, HandSizes::line_key(TITLE.0, ""), Value::of(&kept));
    fresh.pack().unwrap();
    assert_eq!(fs::read(fresh.game.data.join("level3")).unwrap(), theirs);
}
