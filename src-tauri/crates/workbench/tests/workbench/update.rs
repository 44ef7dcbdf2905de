//! Following a new build of the game.

use sova_engine::Game;
use sova_games::good_life::loc;
use sova_model::{Record, Remembered, State, Task};
use sova_project::builds::Updated;
use sova_project::comments::{self, Comment};
use sova_project::{ChangeKind, undo};
use sova_workbench::{projects, sample, update};

use crate::desk::{Desk, GOOD_LIFE, MISSING, code, resources};

/// A project on `file` with every line translated as its own id, and approved.
fn translated(kind: &'static Game, file: Vec<u8>) -> Desk {
    let mut desk = Desk::with(kind, &[(kind.text_file, file)]);
    let lines = desk.project.lines().iter().filter(|line| line.id.starts_with("msg") || line.id.starts_with("loc"));
    for id in lines.map(|line| line.id.clone()).collect::<Vec<_>>() {
        desk.translate(&id, &format!("був {id}"));
        desk.project.set_state(&id, State::Approved).unwrap();
    }
    desk
}

fn update(desk: &mut Desk, file: &[u8]) -> Updated {
    desk.replace(desk.game.game.text_file, file);
    let preview = update::preview_update(&mut desk.project, &desk.game, &Task::default()).unwrap();
    assert_eq!(update::update(&mut desk.project, &desk.game, &Task::default()).unwrap(), preview);
    assert_eq!(desk.open_again().work(), desk.project.work());
    preview
}

#[test]
fn translations_follow_their_text_when_ids_shift() {
    let old: &[&str] = &["Hello.", "Who are you?", "Go away.", "Goodbye.", "Cut for time."];
    let new: &[&str] = &["A new first line.", "Hello.", "Who are you?", "Please leave.", "Goodbye."];
    let mut desk = translated(MISSING, resources(800, &[(101, old), (102, &["Hello."])]));
    let comment = Comment { text: "тон?".into(), author: "Оля".into(), time: 1, resolved: false };
    let key = comment.own_key("msg:1010001");
    desk.project
        .change(ChangeKind::Comment, |draft| {
            draft.set(key, &comment);
            Ok(())
        })
        .unwrap();
    desk.pack().unwrap();

    let updated = update(&mut desk, &resources(801, &[(101, new), (102, &["Hello."])]));
    let changed = vec!["msg:1010003".to_owned()];
    assert_eq!(
        updated,
        Updated { new_build: true, kept: 4, moved: 3, changed, added: 1, vanished: 1, ..Updated::default() }
    );
    let reworded = desk.work("msg:1010003");
    assert_eq!((reworded.state, reworded.outdated.as_deref()), (State::Draft, Some("Go away.")));
    assert_eq!(desk.work("msg:1010001").state, State::Approved);
    assert_eq!(desk.project.records().of_line::<Comment>("msg:1010002").count(), 1);
    let memory: Vec<_> = desk.project.records().all::<Remembered>().map(|(_, it, _)| it.source).collect();
    assert_eq!(memory, ["Cut for time."]);

    desk.pack().unwrap();
    let in_game = [0, 1, 2, 3, 4].map(|row| desk.in_game(&format!("msg:101000{row}")));
    assert_eq!(in_game, [new[0], "був msg:1010000", "був msg:1010001", new[3], "був msg:1010003"]);
    desk.project.set_state("msg:1010003", State::Review).unwrap();
    desk.pack().unwrap();
    assert_eq!(desk.in_game("msg:1010003"), "був msg:1010002");
}

#[test]
fn an_update_is_undone_and_redone_and_work_done_since_is_kept() {
    let mut desk = translated(MISSING, resources(800, &[(101, &["Hello.", "Go away.", "Cut."])]));
    let (work, records) = (desk.project.work().to_vec(), desk.project.records().clone());
    update(&mut desk, &resources(801, &[(101, &["New.", "Hello.", "Go away now."])]));
    let updated = desk.project.work().to_vec();
    assert_eq!(undo::undo(&mut desk.project).unwrap().unwrap().kind, ChangeKind::Update);
    assert_eq!((desk.project.work(), desk.project.records()), (&work[..], &records));
    undo::redo(&mut desk.project).unwrap();
    assert_eq!(desk.project.work(), updated);

    desk.translate("msg:1010001", "Привіт.");
    undo::undo_update(&mut desk.project).unwrap().unwrap();
    assert_eq!(desk.work("msg:1010000").text.as_deref(), Some("Привіт."));
    assert_eq!((undo::undo_update(&mut desk.project).unwrap(), desk.work("msg:1010002")), (None, &work[2]));
}

#[test]
fn after_an_update_to_the_demo_and_back_everything_returns() {
    let scene: Vec<String> = (0..12).map(|n| format!("Line {n} of the scene.")).collect();
    let scene: Vec<&str> = scene.iter().map(String::as_str).collect();
    let retail = resources(800, &[(101, &["Hello."]), (102, &scene)]);
    let mut desk = translated(MISSING, retail.clone());
    comments::add_comment(&mut desk.project, "msg:1020003", "тон?").unwrap();
    let work = desk.project.work().to_vec();

    let to_demo = update(&mut desk, &resources(800, &[(101, &["Hello."])]));
    assert_eq!((to_demo.vanished, to_demo.sets_much_aside), (12, true));
    let back = update(&mut desk, &retail);
    assert_eq!((back.returned, back.sets_much_aside, desk.project.work()), (12, false, &work[..]));
    assert_eq!(comments::of_line(&desk.project, "msg:1020003").len(), 1);
}

#[test]
fn undoing_an_update_to_another_folder_goes_back_to_the_first() {
    let mut desk = Desk::sample(MISSING);
    let other = Desk::with(MISSING, &[("resources.assets", resources(800, &[(101, &["Hello."])]))]);
    update::update(&mut desk.project, &other.game, &Task::default()).unwrap();
    undo::undo(&mut desk.project).unwrap();
    assert_eq!(projects::install(&desk.project).unwrap().root, desk.game.root);
    undo::redo(&mut desk.project).unwrap();
    assert_eq!(projects::install(&desk.project).unwrap().root, other.game.root);
}

#[test]
fn repeated_texts_are_told_apart_by_their_neighbours() {
    let numbered = |texts: &[&str]| loc::compose(&(0..).zip(texts.iter().copied()).collect::<Vec<_>>());
    let mut desk = translated(GOOD_LIFE, numbered(&["Ready?", "Yes", "Sure?", "Yes", "Good.", "Yes"]));
    update(&mut desk, &numbered(&["New.", "Also new.", "Ready?", "Yes", "Sure?", "Yes", "Good.", "Yes"]));
    let expected = (0..6).map(|key| Some(format!("був loc:{key:016x}")));
    let texts: Vec<_> = desk.project.work().iter().map(|work| work.text.clone()).collect();
    assert_eq!(texts, [None, None].into_iter().chain(expected).collect::<Vec<_>>());
}

#[test]
fn a_record_keeps_its_translation_by_key_when_it_moves_and_changes() {
    let mut desk = translated(GOOD_LIFE, loc::compose(&[(1, "Apples."), (2, "Pears."), (3, "Plums.")]));
    update(&mut desk, &loc::compose(&[(3, "Damsons."), (1, "Apples."), (2, "Pears."), (4, "Figs.")]));
    assert_eq!(desk.work("loc:0000000000000003").outdated.as_deref(), Some("Plums."));
    assert_eq!(desk.work("loc:0000000000000004").text, None);

    update(&mut desk, &loc::compose(&[(3, "Plums."), (1, "Apples."), (2, "Pears.")]));
    assert_eq!(desk.work("loc:0000000000000003").outdated, None, "the old source is back");
}

#[test]
fn a_moved_game_is_pointed_to_and_another_game_is_refused() {
    let mut desk = Desk::sample(MISSING);
    desk.translate("msg:1010000", "Пором");
    desk.pack().unwrap();
    std::fs::rename(&desk.game.root, desk.path("moved")).unwrap();
    assert_eq!(code(desk.pack()), "gameNotFound");

    let other = sample::write(GOOD_LIFE, &desk.path("other")).unwrap();
    assert_eq!(code(update::update(&mut desk.project, &other, &Task::default())), "wrongGame");
    let moved = sova_install::steam::resolve(&sova_games::all(), &desk.path("moved/TheMISSING_Data")).unwrap();
    assert!(!update::update(&mut desk.project, &moved, &Task::default()).unwrap().new_build);
    assert_eq!(desk.pack().unwrap().files.unchanged, ["resources.assets"]);
    assert!(desk.project.value(&sova_model::Work::line_key("msg:1010000", "")).is_some());
}
