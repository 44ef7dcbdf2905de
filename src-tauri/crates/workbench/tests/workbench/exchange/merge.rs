//! Three-way merges of files.

use sova_exchange::Reason;
use sova_model::{State, Task};
use sova_project::import::{self, Side};
use sova_project::{ChangeKind, undo};
use sova_workbench::{exchange, update};

use super::{Desk, FORMATS, assert_no_change, reasons, replace};
use crate::desk::{GOOD_LIFE, resources};

const SOURCES: [&str; 3] = ["One", "Two", "Three"];

fn translated() -> Desk {
    let mut desk = Desk::scene(&SOURCES);
    ["один", "два", "три"].into_iter().enumerate().for_each(|(at, text)| desk.set(at, text, State::Draft));
    desk
}

#[test]
fn each_side_keeps_its_own_changes_and_one_undo_reverts_the_import() {
    for format in ["csv", "po", "xliff"] {
        let mut desk = translated();
        let file = desk.export(&format!("a.{format}"));
        desk.set(0, "моє 1", State::Draft);
        desk.set(1, "моє 2", State::Draft);
        replace(&file, "два", "їхнє 2");
        replace(&file, "три", "їхнє 3");

        let preview = desk.import(&file);
        assert_eq!((desk.translations(), preview.older), (vec!["моє 1", "моє 2", "їхнє 3"], 1));
        let [conflict] = &preview.conflicts[..] else { panic!("{preview:?}") };
        assert_eq!([&conflict.mine, &conflict.theirs].map(|side| &*side.as_ref().unwrap().text), ["моє 2", "їхнє 2"]);

        undo::undo(&mut desk.project).unwrap();
        desk.try_import(&file, Some(Side::Theirs)).unwrap();
        assert_eq!(desk.translations(), ["моє 1", "їхнє 2", "їхнє 3"]);
        undo::undo(&mut desk.project).unwrap();
        assert_eq!(desk.translations(), ["моє 1", "моє 2", "три"]);
    }
}

#[test]
fn an_old_export_brings_back_neither_texts_nor_states() {
    for format in FORMATS {
        let mut desk = translated();
        desk.set(2, "три", State::Approved);
        let file = desk.export(&format!("a.{format}"));
        desk.project.set_text("msg:1010000", None).unwrap();
        desk.set(1, "два", State::Approved);
        desk.set(2, "три", State::Draft);
        let preview = desk.try_import(&file, Some(Side::Theirs)).unwrap();
        assert_no_change(&preview);
        assert_eq!(preview.older, 3, "{format}");
    }
}

#[test]
fn importing_a_file_again_does_not_undo_later_work() {
    let mut desk = translated();
    let file = desk.export("a.csv");
    replace(&file, "два", "їхнє");
    desk.import(&file);
    desk.set(1, "виправлене", State::Draft);
    assert_no_change(&desk.import(&file));
}

#[test]
fn a_row_that_goes_back_to_what_it_said_before_is_heard_once() {
    let mut desk = translated();
    let file = desk.export("a.csv");
    for (from, to) in [("два", "друге"), ("друге", "інше"), ("інше", "друге")] {
        replace(&file, from, to);
        desk.try_import(&file, Some(Side::Theirs)).unwrap();
        assert_eq!(desk.translations()[1], to);
    }
    desk.set(1, "моє", State::Draft);
    assert_no_change(&desk.import(&file));
}

#[test]
fn a_second_teammates_copy_conflicts_even_when_saved_over_the_first() {
    let first = ["а", "б", "в"];
    for (name, second, conflicts) in [
        ("b.csv", ["а", "б", "я"], 1),
        ("a.csv", ["а", "б", "я"], 1),
        ("a.csv", ["а", "два", "я"], 1),
        ("a.csv", ["а", "ю", "я"], 2),
    ] {
        let mut desk = translated();
        let exported = std::fs::read(desk.export("a.csv")).unwrap();
        let mut send = |name, texts: [&str; 3]| {
            let file = desk.file(name, &exported);
            ["один", "два", "три"].iter().zip(texts).for_each(|(from, to)| replace(&file, from, to));
            desk.import(&file).conflicts.len()
        };
        assert_eq!([send("a.csv", first), send(name, second)], [0, conflicts], "{second:?}");
        assert_eq!(desk.translations(), first);
    }
}

#[test]
fn a_copy_that_is_behind_follows_without_conflicts() {
    let (mut first, mut second) = (translated(), Desk::scene(&SOURCES));
    let file = first.export("a.csv");
    second.import(&file);
    undo::undo(&mut second.project).unwrap();
    assert_eq!(second.import(&file).applied, 3);

    first.set(0, "краще", State::Review);
    first.set(0, "найкраще", State::Review);
    first.set(1, "два", State::Approved);
    first.set(2, "їхнє", State::Draft);
    second.set(2, "моє", State::Draft);
    assert_eq!(second.import(&first.export("b.csv")).conflicts.len(), 1);
    assert_eq!(second.translations(), ["найкраще", "два", "моє"]);
    assert_eq!(second.states(), [State::Review, State::Approved, State::Draft]);
}

#[test]
fn a_changed_translation_that_still_says_approved_reopens() {
    for format in ["csv", "xliff"] {
        let mut desk = translated();
        desk.set(0, "один", State::Approved);
        let file = desk.export(&format!("a.{format}"));
        replace(&file, "один", "інакше");
        desk.import(&file);
        assert_eq!((desk.translations()[0], desk.states()[0]), ("інакше", State::Draft));
        assert_no_change(&desk.import(&file));
    }
}

#[test]
fn a_reviewer_can_approve_in_the_file_and_an_approval_here_is_not_overwritten() {
    let mut desk = translated();
    let file = desk.export("a.csv");
    replace(&file, "один,draft", "один,approved");
    replace(&file, "два,draft", "краще,approved");
    replace(&file, "три", "пізно");
    desk.set(2, "три", State::Approved);
    assert_eq!(desk.import(&file).conflicts.len(), 1);
    assert_eq!((desk.translations(), desk.states()), (vec!["один", "краще", "три"], vec![State::Approved; 3]));
}

#[test]
fn a_table_with_no_base_fills_gaps_and_raises_states_and_replaces_no_text() {
    let mut desk = Desk::scene(&SOURCES);
    desk.set(0, "набране", State::Draft);
    let old = desk.file("old.csv", "id,translation\nmsg:1010000,перше\nmsg:1010001,перше\n");
    assert_eq!(desk.import(&old).conflicts.len(), 1);
    assert_eq!(desk.import_text("state.csv", "id,translation,state\nmsg:1010001,перше,approved\n").replaced, 1);
    assert_eq!(desk.import_text("new.csv", "id,translation\nmsg:1010001,друге\n").conflicts.len(), 1);
    assert_eq!(desk.import(&old).conflicts.len(), 1);
    assert_eq!(desk.conflicts(), [["набране", "перше"], ["перше", "друге"]]);
}

#[test]
fn a_base_that_was_copied_to_another_row_replaces_nothing_on_its_own_line() {
    let mut desk = translated();
    let exported = std::fs::read_to_string(desk.export("a.csv")).unwrap();
    let base = exported.lines().nth(1).unwrap().rsplit(',').next().unwrap();
    desk.import_text("b.csv", format!("id,source,translation,base\nmsg:1010001,Two,інше,{base}\n"));
    assert_eq!((desk.translations(), desk.conflicts().len()), (vec!["один", "два", "три"], 1));
}

#[test]
fn a_row_speaks_for_its_linked_repeats_unless_the_file_gives_them_their_own() {
    let mut desk = Desk::scene(&["Yes", "Yes", "Yes"]);
    desk.import_text("a.csv", "id,translation\nmsg:1010001,так\n");
    assert_eq!(desk.translations(), ["так"; 3]);
    let file = desk.export("b.csv");
    ["авжеж", "еге"].iter().for_each(|text| replace(&file, "так", text));
    assert!(desk.import(&file).conflicts.is_empty());
    assert_eq!(desk.translations(), ["авжеж", "еге", "авжеж"]);
    desk.set(0, "ага", State::Draft);
    assert_no_change(&desk.import(&file));
}

#[test]
fn after_ids_shift_rows_follow_their_source_or_are_rejected() {
    for format in FORMATS {
        let mut old = Desk::scene(&["One", "Two", "Three", "Four"]);
        ["один", "два", "три", "чотири"].into_iter().enumerate().for_each(|(at, text)| old.set(at, text, State::Draft));
        let mut new = Desk::scene(&["Zero", "One", "Two", "Three, revised", "Four"]);
        let preview = new.import(&old.export(&format!("a.{format}")));
        assert_eq!(new.translations(), ["·", "один", "два", "·", "чотири"], "{format}");
        assert_eq!(
            reasons(&preview).into_iter().map(|(_, reason)| reason).collect::<Vec<_>>(),
            [Reason::SourceChanged]
        );
    }
}

#[test]
fn shifted_repeats_keep_their_order_and_the_base_stands_in_for_a_deleted_source_column() {
    let mut desk = Desk::sample(GOOD_LIFE);
    let ids: Vec<String> = desk.project.lines().iter().map(|line| line.id.clone()).collect();
    // "Yes" is at 6 and at 23, so the second row's id fits by accident.
    desk.import_text("a.csv", format!("id,source,translation\n{},Yes,перше\n{},Yes,друге\n", ids[5], ids[6]));
    assert_eq!([desk.translations()[6], desk.translations()[23]], ["перше", "друге"]);

    let file = exchange::export(&mut translated().project, &desk.path("b.csv"), None, None, &Task::default())
        .map(|_| desk.path("b.csv"))
        .unwrap();
    replace(&file, "source", "unused");
    let mut shifted = Desk::scene(&["Zero", "One", "Two", "Three"]);
    shifted.import(&file);
    assert_eq!(shifted.translations(), ["·", "один", "два", "три"]);
}

#[test]
fn a_translation_that_awaits_confirmation_is_not_confirmed_by_travelling() {
    let mut first = translated();
    first.project.edit_line(ChangeKind::Bulk, "msg:1010000", |work| work.outdated = Some("Once".into())).unwrap();
    let file = first.export("a.csv");
    assert_no_change(&first.import(&file));
    assert_eq!(reasons(&Desk::scene(&SOURCES).import(&file)), [(Some(2), Reason::Outdated)]);
}

#[test]
fn a_plan_is_refused_once_the_project_or_the_file_has_moved_on() {
    let mut desk = Desk::scene(&SOURCES);
    let file = desk.file("a.csv", "id,translation\nmsg:1010000,один\nmsg:1010001,два\n");
    let plan = exchange::plan_import(&mut desk.project, &file, &Default::default(), &Task::default()).unwrap();
    let digest = plan.preview(&desk.project, 0).digest;
    plan.confirm(&digest).unwrap();
    replace(&file, "один", "раз");
    assert!(
        exchange::plan_import(&mut desk.project, &file, &Default::default(), &Task::default())
            .unwrap()
            .confirm(&digest)
            .is_err()
    );

    desk.set(1, "щойно набране", State::Draft);
    assert!(import::carry_out(&mut desk.project, &plan, |_| None).is_err());
    assert_eq!(desk.translations(), ["·", "щойно набране", "·"]);
}

#[test]
fn a_file_exported_before_a_game_update_still_merges_three_ways() {
    let mut desk = translated();
    let file = desk.export("a.csv");
    replace(&file, "два", "їхнє");
    desk.set(0, "моє", State::Draft);
    desk.replace("resources.assets", &resources(900, &[(101, &["Zero", "One", "Two", "Three"])]));
    update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
    assert!(desk.import(&file).conflicts.is_empty());
    assert_eq!(desk.translations(), ["·", "моє", "їхнє", "три"]);
}
