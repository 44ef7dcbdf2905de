use std::fs;

use sova_desk::checks::Check;
use sova_desk::{memory, spelling};
use sova_model::Task;
use sova_project::{ChangeKind, import, undo};
use sova_workbench::exchange;

use super::Desk;
use crate::desk::code;

#[test]
fn a_change_of_language_is_stored_followed_by_the_checks_and_undone() {
    let mut desk = Desk::translated(&[("Taxi!", "Taxi!")]);
    assert_eq!(desk.failing(Check::SameAsSource), [0]);
    assert_eq!(spelling::set_language(&mut desk.project, "uk").unwrap(), None);
    assert_eq!(code(spelling::set_language(&mut desk.project, "Polish")), "badLanguage");

    spelling::set_language(&mut desk.project, "PT_BR").unwrap();
    assert_eq!(desk.open_again().language(), "pt-BR");
    assert!(desk.failing(Check::SameAsSource).is_empty());

    assert_eq!(undo::undo(&mut desk.project).unwrap().unwrap().kind, ChangeKind::Language);
    assert_eq!((desk.language(), desk.failing(Check::SameAsSource)), ("uk", vec![0]));
}

#[test]
fn only_a_dictionary_of_the_new_language_stays_on() {
    let mut desk = Desk::new(&["Owl"]);
    fs::write(desk.path("pl_PL.aff"), "SET UTF-8\n").unwrap();
    fs::write(desk.path("pl_PL.dic"), "1\nsowa\n").unwrap();
    let file = desk.path("pl_PL.dic");
    spelling::set_dictionary(&mut desk.project, Some(&file)).unwrap();
    spelling::set_language(&mut desk.project, "pl").unwrap();
    assert!(spelling::status(&desk.project).dictionary.is_some());
    spelling::set_language(&mut desk.project, "cs").unwrap();
    assert_eq!(spelling::status(&desk.project).dictionary, None);
    undo::undo(&mut desk.project).unwrap();
    assert!(spelling::status(&desk.project).dictionary.is_some());
}

#[test]
fn a_project_lends_its_memory_in_its_present_language() {
    let mut desk = Desk::new(&["Owl"]);
    let mut other = desk.another_project("other", "uk");
    other.set_text(&desk.id(0), Some("Sowa")).unwrap();
    spelling::set_language(&mut other, "pl").unwrap();
    assert_eq!(memory::suggestions(&desk.project, &desk.id(0)).unwrap().len(), 0);
    spelling::set_language(&mut desk.project, "pl").unwrap();
    assert_eq!(memory::suggestions(&desk.project, &desk.id(0)).unwrap()[0].text, "Sowa");
}

#[test]
fn a_copy_takes_the_new_language_in_a_merge() {
    let mut desk = Desk::new(&["Owl"]);
    fs::create_dir(desk.path("copy")).unwrap();
    fs::copy(desk.folder().join("project.sqlite"), desk.path("copy/project.sqlite")).unwrap();
    let copy = desk.path("copy");
    spelling::set_language(&mut sova_project::Project::peek(desk.machine(), &copy).unwrap(), "pl").unwrap();
    let plan = exchange::plan_import(&mut desk.project, &copy, &Default::default(), &Task::default()).unwrap();
    import::carry_out(&mut desk.project, &plan, |_| None).unwrap();
    assert_eq!(desk.language(), "pl");
}
