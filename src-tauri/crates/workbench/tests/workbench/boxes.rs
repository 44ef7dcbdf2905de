use std::path::Path;

use sova_desk::checks::{self, Check};
use sova_games::missing::boxes::{AutoFit, BoxError, Mode, Size, table};
use sova_games::missing::{PHONE, RESOURCES, msg};
use sova_glyphs::Face;
use sova_install::patch::Patch;
use sova_model::Task;
use sova_project::{Project, undo};
use sova_unity::{build, class};
use sova_workbench::boxes::{self, BoxCell, BoxFilter, BoxRow, BoxShow, FitRequest, Side};
use sova_workbench::release::{self, ReleaseOptions};
use sova_workbench::{projects, update};

use crate::desk::{Desk, GOOD_LIFE, MISSING};

/// "Yes", which is said again as 6010007.
const YES: &str = "msg:6010001";
const LONG: &str = "Так, звісно, я прийду на причал опівночі і принесу ліхтарик";

fn translated() -> Desk {
    let mut desk = Desk::sample(MISSING);
    desk.translate(YES, LONG);
    desk
}

fn rows(project: &Project, show: BoxShow) -> Vec<BoxRow> {
    boxes::box_page(project, &BoxFilter { show, search: String::new() }, 0, 100).unwrap().rows
}

fn enums(project: &Project, show: BoxShow) -> Vec<u32> {
    rows(project, show).iter().map(|row| row.msg_enum).collect()
}

fn cell(slot: u8) -> BoxCell {
    BoxCell { line: YES.into(), msg_enum: 6010001, slot }
}

fn mode(mode: Mode) -> FitRequest {
    FitRequest { settings: AutoFit { mode, ..AutoFit::default() }, release_hand: false }
}

fn warns(project: &Project) -> bool {
    checks::check_all(project).iter().any(|it| it.line == YES && it.problem.check == Check::Fit)
}

#[test]
fn boxes_follow_the_text_and_give_the_room_back() {
    let Desk { mut project, root: _root, .. } = translated();
    assert_eq!(enums(&project, BoxShow::Resized), [6010001, 6010007]);
    assert!(!warns(&project));
    project.set_text(YES, None).unwrap();
    assert_eq!(boxes::fit_summary(&project).unwrap().resized, 0);
}

#[test]
fn the_grid_is_searched_and_paged() {
    let Desk { project, root: _root, .. } = translated();
    let page = boxes::box_page(&project, &BoxFilter { show: BoxShow::All, search: "ЛІХТАРИК".into() }, 1, 5).unwrap();
    assert_eq!((page.total, page.rows.len(), page.rows[0].msg_enum), (2, 1, 6010007));
}

#[test]
fn a_plan_changes_nothing_and_applying_it_is_one_step_of_undo() {
    let Desk { mut project, root: _root, .. } = translated();
    let plan = boxes::plan_autofit(&project, mode(Mode::Off)).unwrap();
    assert_eq!((plan.changed, plan.summary.unfit), (2, 2));
    assert!(plan.boxes.iter().all(|it| it.proposed == it.stock && it.slot == 1) && !warns(&project));

    assert!(boxes::set_autofit(&mut project, mode(Mode::Off)).unwrap().is_some());
    assert_eq!(enums(&project, BoxShow::Unfit), [6010001, 6010007]);
    assert_eq!(boxes::set_autofit(&mut project, mode(Mode::Off)).unwrap(), None);
    undo::undo(&mut project).unwrap();
    assert!(!warns(&project));
}

#[test]
fn a_typed_size_is_kept_until_it_is_released() {
    let Desk { mut project, root: _root, .. } = translated();
    boxes::set_box_side(&mut project, &cell(3), Side::Width, "312,5").unwrap();
    boxes::set_autofit(&mut project, mode(Mode::Ratio)).unwrap();
    assert_eq!(rows(&project, BoxShow::ByHand)[0].slots[3].current.width, 312.5);

    boxes::release_box(&mut project, &cell(3)).unwrap();
    assert_eq!(boxes::fit_summary(&project).unwrap().by_hand, 0);
    undo::undo(&mut project).unwrap();
    boxes::set_autofit(&mut project, FitRequest { release_hand: true, ..mode(Mode::Ratio) }).unwrap();
    assert_eq!(boxes::fit_summary(&project).unwrap().by_hand, 0);
}

#[test]
fn bad_sizes_and_slots_are_refused() {
    let Desk { mut project, root: _root, .. } = translated();
    for typed in ["", "-4", "NaN"] {
        let refused = boxes::set_box_side(&mut project, &cell(1), Side::Width, typed);
        assert!(matches!(refused.err().unwrap().of(), Some(BoxError::BadLength { .. })), "{typed}");
    }
    let refused = boxes::set_box_side(&mut project, &cell(4), Side::Width, "300");
    assert!(matches!(refused.err().unwrap().of(), Some(BoxError::NoSuchSlot { slot: 4, last: 3 })));
    assert_eq!(boxes::fit_summary(&project).unwrap().by_hand, 0);
}

#[test]
fn the_fix_releases_only_the_side_that_is_too_small() {
    let Desk { mut project, root: _root, .. } = translated();
    boxes::set_box_side(&mut project, &cell(1), Side::Width, "500").unwrap();
    boxes::set_box_side(&mut project, &cell(1), Side::Height, "52").unwrap();
    assert!(warns(&project) && !boxes::bubble(&project, YES, None, Some(LONG)).unwrap().unwrap().fits);

    boxes::fit_line(&mut project, YES).unwrap();
    let hand = rows(&project, BoxShow::ByHand)[0].slots[1].hand;
    assert_eq!((hand.width, hand.height, warns(&project)), (Some(500.0), None, false));
}

#[test]
fn with_auto_fit_off_the_fix_grows_the_box() {
    let Desk { mut project, root: _root, .. } = translated();
    boxes::set_autofit(&mut project, mode(Mode::Off)).unwrap();
    assert!(warns(&project));
    boxes::fit_line(&mut project, YES).unwrap();
    assert_eq!((enums(&project, BoxShow::ByHand), warns(&project)), (vec![6010001], false));
}

#[test]
fn boxes_and_previews_need_no_game() {
    let Desk { project, root: _root, .. } = translated();
    std::fs::remove_dir_all(projects::install(&project).unwrap().root).unwrap();
    let project = projects::open(project.machine(), project.folder()).unwrap();
    assert!(boxes::bubble(&project, YES, None, Some(LONG)).unwrap().unwrap().measured);
    assert!(boxes::bubble_picture(&project, YES, None, None).unwrap().pixels().any(|pixel| pixel[3] > 0));
    assert!(boxes::bubble(&project, "msg:1010000", None, None).unwrap().is_none());
}

#[test]
fn the_good_life_has_no_boxes() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    assert!(matches!(boxes::set_autofit(&mut project, mode(Mode::Ratio)).err().unwrap().of(), Some(BoxError::NoBoxes)));
}

#[test]
fn a_replaced_phone_font_is_the_one_that_is_measured() {
    let mut desk = translated();
    desk.translate(YES, "Так, звісно");
    let (before, source) =
        (rows(&desk.project, BoxShow::All), boxes::bubble_picture(&desk.project, YES, None, None).unwrap());
    std::fs::write(desk.path("wide.ttf"), Face::shipped().bytes()).unwrap();
    sova_workbench::fonts::replace_font(&mut desk.project, PHONE, &desk.root.path().join("wide.ttf")).unwrap();
    // Untranslated lines are drawn in the new font too.
    for (old, new) in before.iter().zip(rows(&desk.project, BoxShow::All)) {
        let size = new.slots[1].current;
        assert!(size.width > old.proposed.width || (size.height > 52.0 && size != old.proposed), "{}", new.source);
    }
    assert!(boxes::bubble_picture(&desk.project, YES, None, None).unwrap() == source);
    let summary = boxes::fit_summary(&desk.project).unwrap();
    assert_eq!(summary.calibration.agreeing[1], summary.boxes);
}

#[test]
fn a_size_set_by_hand_follows_its_line_through_a_game_update() {
    let game = |rows: &[&str]| {
        let script = build::text_asset("msg0601en", &msg::compose(601, rows, &[], &[], false));
        let boxes: Vec<_> = (6010000..).zip(rows).map(|it| (it.0, [Size { width: 90.0, height: 52.0 }; 4])).collect();
        let objects = [(1, class::TEXT_ASSET, script), (2, class::MONO_BEHAVIOUR, table::compose(&boxes))];
        build::serialized_file("2017.2.1p3", 17, &objects)
    };
    let mut desk = Desk::with(MISSING, &[(RESOURCES, game(&["Hello", "Yes", "Yes"]))]);
    boxes::set_box_side(
        &mut desk.project,
        &BoxCell { line: "msg:6010002".into(), msg_enum: 6010002, slot: 1 },
        Side::Width,
        "300",
    )
    .unwrap();
    desk.replace(RESOURCES, &game(&["A new first line", "Hello", "Yes", "Yes"]));
    update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
    assert_eq!(enums(&desk.project, BoxShow::ByHand), [6010003]);
}

#[test]
fn a_patch_gives_a_player_the_translators_boxes_and_code() {
    let mut desk = translated();
    boxes::set_box_side(&mut desk.project, &cell(1), Side::Width, "700").unwrap();
    boxes::set_autofit(&mut desk.project, mode(Mode::Ratio)).unwrap();
    sova_workbench::assembly::set_dialog_fix(&mut desk.project, true).unwrap();
    desk.pack().unwrap();
    release::release(&desk.project, &desk.path("uk.sova"), &ReleaseOptions::default()).unwrap();

    let player = Desk::sample(MISSING);
    Patch::read(&sova_games::all(), &desk.path("uk.sova"))
        .unwrap()
        .install(&player.game, &[], &Task::default())
        .unwrap();
    for file in [RESOURCES, sova_engine::literals::FILE].map(Path::new) {
        assert!(player.game_files()[file] == desk.game_files()[file], "{}", file.display());
    }
}
