use sova_desk::bulk::{self, Action, Scope};
use sova_desk::figures;
use sova_desk::query::{self, Field, Query};
use sova_model::State;
use sova_project::text::Search;
use sova_project::{ChangeKind, comments, undo};

use super::Desk;
use crate::desk::MISSING;

fn everything() -> Scope {
    Scope::Listed(vec![(0, u32::MAX)])
}

fn search(text: &str) -> Search {
    Search { text: text.into(), ..Search::default() }
}

fn replace(text: &str, replacement: &str, in_tags: bool) -> Action {
    Action::Replace { search: search(text), replacement: replacement.into(), in_tags }
}

#[test]
fn search_looks_in_the_chosen_field() {
    let mut desk = Desk::sample(MISSING);
    desk.write(0, "Останній пором");
    let id = desk.id(1);
    comments::add_comment(&mut desk.project, &id, "Який пором?").unwrap();
    let find =
        |text, field| query::find(&desk.project, &Query { search: search(text), field, ..Query::default() }).unwrap();
    assert_eq!(
        [find("ПОРОМ", Field::All), find("пором", Field::Translation), find("пором", Field::Comments)],
        [[0], [0], [1]]
    );
    assert_eq!([find("пором", Field::Source), find("lamp", Field::Translation)], [[0; 0]; 2]);
    assert_eq!([find("1010001", Field::Id), find("誰も乗って", Field::Reference)], [[1], [1]]);
}

#[test]
fn a_replacement_is_previewed_applied_and_undone_as_one() {
    let mut desk = Desk::translated(&[("A", "[c=\"red\"]red[/c]"), ("B", "Red"), ("C", "red"), ("D", "blue")]);
    let (action, kept) = (replace("red", "rot", false), desk.id(2));
    let preview = bulk::preview_bulk(&desk.project, &action, &everything()).unwrap();
    assert_eq!((preview.total, preview.rows.len(), preview.spared), (3, 3, 1));
    assert_eq!(desk.texts()[1], "Red");

    bulk::apply_bulk(&mut desk.project, &action, &everything(), &[kept]).unwrap();
    assert_eq!(desk.texts(), ["[c=\"red\"]rot[/c]", "rot", "red", "blue"]);
    undo::undo(&mut desk.project).unwrap();
    assert_eq!(desk.texts(), ["[c=\"red\"]red[/c]", "Red", "red", "blue"]);
    bulk::apply_bulk(&mut desk.project, &replace("\"red", "\"blue", true), &everything(), &[]).unwrap();
    assert_eq!(desk.texts()[0], "[c=\"blue\"]red[/c]");
}

#[test]
fn a_replacement_reopens_approved_lines_and_confirms_no_outdated_one() {
    let mut desk = Desk::translated(&[("A", "кіт"), ("B", "кіт")]);
    let (approved, outdated) = (desk.id(0), desk.id(1));
    desk.set_state(&approved, State::Approved).unwrap();
    desk.edit_line(ChangeKind::Edit, &outdated, |work| work.outdated = Some("Cat".into())).unwrap();
    bulk::apply_bulk(&mut desk.project, &replace("кіт", "пес", false), &everything(), &[]).unwrap();
    assert_eq!((desk.project.work()[0].state, desk.snapshot().shipped(false)), (State::Draft, vec![Some("пес"), None]));
}

#[test]
fn filling_repeats_overwrites_nothing_and_guesses_nothing() {
    let mut desk = Desk::new(&["Yes", "Yes", "I'm ready.", "I'm ready.", "I'm ready.", "No"]);
    [(0, "Так"), (2, "Я готова."), (3, "Я готовий.")].into_iter().for_each(|(at, text)| desk.write(at, text));
    let preview = bulk::preview_bulk(&desk.project, &Action::FillRepeats, &everything()).unwrap();
    assert_eq!((preview.total, preview.spared), (1, 1));
    bulk::apply_bulk(&mut desk.project, &Action::FillRepeats, &everything(), &[]).unwrap();
    assert_eq!(desk.texts(), ["Так", "Так", "Я готова.", "Я готовий.", "∅", "∅"]);
}

#[test]
fn filling_never_reaches_a_literal_that_is_a_key() {
    let mut desk = Desk::sample(MISSING);
    let label = desk.lines().iter().position(|line| line.counted && line.source == "ON").unwrap();
    desk.write(label, "УВІМК.");
    bulk::apply_bulk(&mut desk.project, &Action::FillRepeats, &everything(), &[]).unwrap();
    let same: Vec<_> = desk.rows().filter(|(line, _)| line.source == "ON").collect();
    assert!(same.iter().any(|(line, _)| !line.counted));
    assert!(same.iter().all(|(line, work)| work.text.is_some() == line.counted));
}

#[test]
fn selected_lines_take_a_state_the_source_a_trim_or_nothing() {
    let mut desk = Desk::translated(&[("Coins: ", " Монети:"), ("One\r\nTwo", "Раз "), ("Left", " Ліво")]);
    let two = Scope::Lines(vec![desk.id(0), desk.id(1)]);
    let mut after = |action| {
        bulk::apply_bulk(&mut desk.project, &action, &two, &[]).unwrap();
        (desk.texts().join("|"), figures::completion(&desk.project).lines.approved)
    };
    assert_eq!(after(Action::Trim), ("Монети: |Раз| Ліво".into(), 0));
    assert_eq!(after(Action::SetState { state: State::Approved }).1, 2);
    assert_eq!(after(Action::CopySource), ("Coins: |One\nTwo| Ліво".into(), 0));
    assert_eq!(after(Action::Clear).0, "∅|∅| Ліво");
}

#[test]
fn fixing_everything_applies_one_fix_after_another() {
    let mut desk = Desk::translated(&[("[i]Hi all[/i]", "Привiт  усім\u{200B}")]);
    bulk::apply_bulk(&mut desk.project, &Action::Fix { check: None }, &everything(), &[]).unwrap();
    assert_eq!(desk.texts(), ["[i]Привіт усім[/i]"]);
}

#[test]
fn a_change_to_the_listed_lines_reaches_no_others() {
    let mut desk = Desk::translated(&[("A", "кіт"), ("B", "кіт"), ("C", "кіт"), ("D", "кіт")]);
    let replace = Action::Replace { search: search("кіт"), replacement: "пес".into(), in_tags: false };
    bulk::apply_bulk(&mut desk.project, &replace, &Scope::Listed(vec![(0, 1), (2, 9)]), &[]).unwrap();
    assert_eq!(desk.texts(), ["пес", "кіт", "пес", "пес"]);
}

#[test]
fn trimming_white_space_alone_leaves_a_line_untranslated_and_not_empty() {
    let mut desk = Desk::translated(&[("Key", " \n"), ("Um", "")]);
    bulk::apply_bulk(&mut desk.project, &Action::Trim, &everything(), &[]).unwrap();
    assert_eq!(desk.texts(), ["∅", ""]);
}
