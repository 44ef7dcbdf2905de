//! Durable edits, undo, sharing a project between programs, and damaged files.

use std::fs;

use sova_desk::figures;
use sova_model::{State, Task};
use sova_project::{ChangeKind, Project, undo};
use sova_workbench::{projects, sample};

use crate::desk::{Desk, GOOD_LIFE, MISSING, code, files_under};

const LINE: &str = "msg:1010000";
const NEXT: &str = "msg:1010001";

fn text_in(project: &Project, line: &str) -> Option<String> {
    project.work()[project.position(line).unwrap()].text.clone()
}

#[test]
fn an_edit_is_on_disk_when_it_returns_and_the_project_is_one_file() {
    let mut desk = Desk::sample(MISSING);
    desk.translate(LINE, "Останній\r\nпором");
    desk.project.set_bookmark(LINE, true).unwrap();
    assert_eq!(files_under(desk.project.folder()).len(), 1);

    fs::create_dir(desk.path("copy")).unwrap();
    fs::copy(desk.project.folder().join("project.sqlite"), desk.path("copy/project.sqlite")).unwrap();
    let copy = projects::open(&desk.machine, &desk.path("copy")).unwrap();
    assert_eq!(text_in(&copy, LINE).unwrap(), "Останній\nпором");
    assert_eq!((copy.work(), copy.lines()), (desk.project.work(), desk.project.lines()));
    assert_eq!(projects::install(&copy).unwrap().root, desk.game.root, "a moved project still knows its game");
}

#[test]
fn finishing_a_line_keeps_its_approval_until_it_is_edited() {
    let mut desk = Desk::sample(MISSING);
    desk.translate(LINE, "Пором");
    let states = [false, true, false].map(|as_reviewer| desk.project.finish_line(LINE, as_reviewer).unwrap().state);
    assert_eq!(states, [State::Review, State::Approved, State::Approved]);
    desk.translate(LINE, "Пором!");
    assert_eq!(desk.project.finish_line(LINE, false).unwrap().state, State::Review);
}

#[test]
fn only_keeping_a_line_empty_makes_it_empty_on_purpose() {
    let mut desk = Desk::sample(MISSING);
    desk.translate(LINE, "Пором");
    desk.project.type_over(LINE, "Пором", "").unwrap();
    assert_eq!(text_in(&desk.project, LINE), None);
    assert_eq!(desk.project.keep_empty(LINE).unwrap().text.as_deref(), Some(""));
    assert_eq!(desk.project.keep_empty(LINE).unwrap().text, None);
}

#[test]
fn editing_reopens_an_approved_line_and_clearing_untranslates_it() {
    let mut desk = Desk::sample(MISSING);
    assert_eq!(desk.project.set_state(LINE, State::Approved).unwrap().state, State::Untranslated);
    desk.translate(LINE, "Пором");
    desk.project.set_state(LINE, State::Approved).unwrap();
    desk.translate(LINE, "Пором");
    assert_eq!(desk.work(LINE).state, State::Approved);
    desk.translate(LINE, "");
    assert_eq!((desk.work(LINE).state, figures::completion(&desk.project).lines.translated), (State::Draft, 1));
    assert_eq!(desk.project.set_text(LINE, None).unwrap().state, State::Untranslated);
}

#[test]
fn a_run_of_typing_is_one_step_of_undo() {
    let mut desk = Desk::sample(MISSING);
    ["П", "Пор", "Пором"].into_iter().for_each(|text| desk.translate(LINE, text));
    desk.translate(NEXT, "Лампи");
    desk.project.set_state(LINE, State::Review).unwrap();

    assert_eq!(undo::undo(&mut desk.project).unwrap().unwrap().kind, ChangeKind::State);
    assert_eq!(undo::undo(&mut desk.project).unwrap().unwrap().line.unwrap(), NEXT);
    undo::undo(&mut desk.project).unwrap();
    assert_eq!((text_in(&desk.project, LINE), undo::undo(&mut desk.project).unwrap()), (None, None));

    let mut reopened = desk.open_again();
    (0..2).for_each(|_| assert!(undo::redo(&mut reopened).unwrap().is_some()));
    assert_eq!([LINE, NEXT].map(|line| text_in(&reopened, line).unwrap()), ["Пором", "Лампи"]);
    undo::undo(&mut reopened).unwrap();
    assert_eq!(text_in(&reopened, NEXT), None);
    reopened.set_bookmark(NEXT, true).unwrap();
    assert_eq!(undo::redo(&mut reopened).unwrap(), None, "new work ends redo");
}

#[test]
fn undoing_an_earlier_change_spares_later_work() {
    let mut desk = Desk::sample(MISSING);
    let bulk = desk.project.change(ChangeKind::Bulk, |draft| {
        (0..2).for_each(|position| draft.edit(position, |work| work.set_text(Some("гуртом"))));
        Ok(())
    });
    desk.translate(NEXT, "пізніше");
    undo::undo_change(&mut desk.project, bulk.unwrap().unwrap().id).unwrap();
    assert_eq!([LINE, NEXT].map(|line| text_in(&desk.project, line)), [None, Some("пізніше".into())]);
}

#[test]
fn a_change_that_fails_stores_nothing() {
    let mut desk = Desk::sample(MISSING);
    let failed = desk.project.change(ChangeKind::Bulk, |draft| {
        draft.edit(0, |work| work.set_text(Some("half")));
        draft.project.position("msg:0").map(drop)
    });
    assert_eq!(code(failed), "noSuchLine");
    assert_eq!((text_in(&desk.project, LINE), text_in(&desk.open_again(), LINE)), (None, None));
}

#[test]
fn two_programs_on_one_project_keep_each_others_edits() {
    let mut desk = Desk::sample(MISSING);
    let mut other = desk.open_again();
    other.set_text(LINE, Some("з командного рядка")).unwrap();
    desk.project.set_bookmark(LINE, true).unwrap();
    assert_eq!(desk.work(LINE).text.as_deref(), Some("з командного рядка"));
    assert!(other.refresh().unwrap());
    assert_eq!(other.work(), desk.project.work());
    assert!(!other.refresh().unwrap());
}

#[test]
fn wrong_folders_and_files_are_refused_by_name() {
    let desk = Desk::sample(GOOD_LIFE);
    let create = |name: &str, language| {
        projects::create(&desk.machine, &desk.path(name), &desk.game, language, &Task::default())
    };
    assert_eq!(code(create("переклад", "uk")), "projectExists");
    assert_eq!(code(create("new", "Ukrainian")), "badLanguage");
    assert_eq!(create("new", "PT_BR").unwrap().language(), "pt-BR");
    assert_eq!(code(projects::open(&desk.machine, &desk.game.root)), "notAProject");
    assert_eq!(code(sample::write(MISSING, &desk.game.root)), "folderNotEmpty");

    desk.replace("loc/English", &desk.game_files()[std::path::Path::new("loc/English")][..200]);
    let error = create("cut", "uk").err().unwrap().to_string();
    assert!(error.contains("English") && error.contains("truncated"), "{error}");
    assert!(!desk.path("cut").exists());

    let file = desk.path("new/project.sqlite");
    rusqlite::Connection::open(file).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert_eq!(code(projects::open(&desk.machine, &desk.path("new"))), "newerProject");
}

#[test]
fn a_panic_inside_a_change_is_rolled_back_and_the_project_goes_on() {
    let mut desk = Desk::sample(MISSING);
    let panicked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        desk.project.change(ChangeKind::Bulk, |draft| {
            draft.edit(0, |work| work.set_text(Some("half")));
            panic!("a fault of ours")
        })
    }));
    assert!(panicked.is_err());
    desk.translate(NEXT, "далі");
    assert_eq!([LINE, NEXT].map(|line| text_in(&desk.open_again(), line)), [None, Some("далі".into())]);
}

#[test]
fn a_sitting_is_one_revision_and_every_key_in_the_file_holds() {
    let mut desk = Desk::sample(MISSING);
    ["П", "Пор", "Пором"].into_iter().for_each(|text| desk.translate(LINE, text));
    let db = rusqlite::Connection::open(desk.project.folder().join("project.sqlite")).unwrap();
    let count = |table: &str| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u32>(0));
    assert_eq!((count("revisions"), count("pragma_foreign_key_check")), (Ok(1), Ok(0)));
}

#[test]
fn a_project_inside_its_game_is_refused_and_a_bare_name_goes_to_the_usual_folder() {
    let desk = Desk::sample(MISSING);
    let create =
        |folder: &std::path::Path| projects::create(&desk.machine, folder, &desk.game, "uk", &Default::default());
    for inside in [desk.game.root.join("new/project"), desk.game.data.join("../project")] {
        assert_eq!(crate::desk::code(create(&inside)), "projectInGame");
        assert!(!inside.exists());
    }
    assert_eq!(desk.machine.project_folder("owl".as_ref()), desk.machine.unused_folder("owl"));
    assert_eq!(desk.machine.project_folder(&desk.path("owl")), desk.path("owl"));
}
