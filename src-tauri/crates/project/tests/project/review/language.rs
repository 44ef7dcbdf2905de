use std::fs;

use sova_model::Task;
use sova_project::ChangeKind;
use sova_project::checks::Check;

use super::Desk;
use crate::desk::code;

#[test]
fn a_change_of_language_is_stored_followed_by_the_checks_and_undone() {
    let mut desk = Desk::translated(&[("Taxi!", "Taxi!")]);
    assert_eq!(desk.failing(Check::SameAsSource), [0]);
    assert_eq!(desk.set_language("uk").unwrap(), None);
    assert_eq!(code(desk.set_language("Polish")), "badLanguage");

    desk.set_language("PT_BR").unwrap();
    assert_eq!(desk.open_again().language(), "pt-BR");
    assert!(desk.failing(Check::SameAsSource).is_empty());

    assert_eq!(desk.undo().unwrap().unwrap().kind, ChangeKind::Language);
    assert_eq!((desk.language(), desk.failing(Check::SameAsSource)), ("uk", vec![0]));
}

#[test]
fn only_a_dictionary_of_the_new_language_stays_on() {
    let mut desk = Desk::new(&["Owl"]);
    fs::write(desk.path("pl_PL.aff"), "SET UTF-8\n").unwrap();
    fs::write(desk.path("pl_PL.dic"), "1\nsowa\n").unwrap();
    let file = desk.path("pl_PL.dic");
    desk.set_dictionary(Some(&file)).unwrap();
    desk.set_language("pl").unwrap();
    assert!(desk.spelling().dictionary.is_some());
    desk.set_language("cs").unwrap();
    assert_eq!(desk.spelling().dictionary, None);
    desk.undo().unwrap();
    assert!(desk.spelling().dictionary.is_some());
}

#[test]
fn a_project_lends_its_memory_in_its_present_language() {
    let mut desk = Desk::new(&["Owl"]);
    let mut other = desk.another_project("other", "uk");
    other.set_text(&desk.id(0), Some("Sowa")).unwrap();
    other.set_language("pl").unwrap();
    assert_eq!(desk.suggestions(&desk.id(0)).unwrap().len(), 0);
    desk.set_language("pl").unwrap();
    assert_eq!(desk.suggestions(&desk.id(0)).unwrap()[0].text, "Sowa");
}

#[test]
fn a_copy_takes_the_new_language_in_a_merge() {
    let mut desk = Desk::new(&["Owl"]);
    fs::create_dir(desk.path("copy")).unwrap();
    fs::copy(desk.folder().join("project.sqlite"), desk.path("copy/project.sqlite")).unwrap();
    let copy = desk.path("copy");
    sova_project::Project::peek(desk.machine(), &copy).unwrap().set_language("pl").unwrap();
    let plan = desk.plan_import(&copy, &Task::default()).unwrap();
    desk.project.import(&plan, |_| None).unwrap();
    assert_eq!(desk.language(), "pl");
}
