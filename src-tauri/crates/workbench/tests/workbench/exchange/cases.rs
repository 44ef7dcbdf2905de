//! Ways in which one person's decision could overrule another's unseen, and settling the conflicts that they give instead.

use std::fs::{self, File};
use std::io::Write;

use sova_exchange::Reason;
use sova_model::State;
use sova_project::history::{self, Choice};
use sova_project::import::Side;
use sova_project::{comments, undo};

use super::{Desk, assert_no_change, replace};
use crate::desk::{code, files_under};

const LINE: &str = "msg:1010000";

/// Two copies in which the first line has had these texts.
fn pair(texts: &[&str]) -> (Desk, Desk) {
    let mut a = Desk::scene(&["One", "Two"]);
    a.sign("Оля");
    texts.iter().for_each(|text| a.retype(text));
    let b = a.copy();
    b.sign("Тарас");
    (a, b)
}

impl Desk {
    /// Types the first line at one sitting.
    fn retype(&mut self, text: &str) {
        self.project.end_typing();
        self.translate(LINE, text);
    }

    fn first(&self) -> (&str, State) {
        (self.translations()[0], self.states()[0])
    }

    fn settle(&mut self, choice: impl Fn(&sova_project::history::Conflict) -> Choice) {
        let settlements: Vec<_> = history::conflicts(&self.project).map(|it| it.settled(choice(&it))).collect();
        history::settle(&mut self.project, &settlements).unwrap().unwrap();
    }
}

fn swap(a: &mut Desk, b: &mut Desk, side: Option<Side>) {
    let (was_a, was_b) = (a.copy(), b.copy());
    a.merge(&was_b, side);
    b.merge(&was_a, side);
}

#[test]
fn two_who_each_keep_their_own_text_are_still_in_conflict() {
    let (mut a, mut b) = pair(&["X"]);
    a.retype("A");
    b.retype("B");
    swap(&mut a, &mut b, Some(Side::Mine));
    swap(&mut a, &mut b, None);
    assert_eq!([a.conflicts(), b.conflicts()], [[["A", "B"]], [["B", "A"]]]);
}

#[test]
fn going_back_to_an_earlier_text_is_a_decision() {
    let (mut a, mut b) = pair(&["X", "Y"]);
    a.retype("X");
    b.retype("Z");
    a.merge(&b, None);
    assert_eq!(a.conflicts(), [["X", "Z"]]);

    let (mut a, mut b) = pair(&["X", "Y"]);
    b.retype("X");
    assert_eq!(a.import(&b.export("b.xlsx")).applied, 1);
    assert_eq!((a.first().0, a.conflicts().len()), ("X", 0));
}

#[test]
fn what_came_by_spreadsheet_and_was_taken_back_stays_taken_back() {
    for (text, state) in [("Y", State::Draft), ("X", State::Approved)] {
        let (mut a, mut b) = pair(&["X"]);
        b.set(0, text, state);
        a.import(&b.export("b.csv"));
        swap(&mut a, &mut b, None);
        assert_eq!(history::history(&a.project, LINE).unwrap().versions[0].author, "Тарас");
        a.set(0, "X", State::Draft);
        swap(&mut a, &mut b, None);
        assert_eq!(([a.first(), b.first()], a.conflicts().len()), ([("X", State::Draft); 2], 0));
    }
}

#[test]
fn a_sheet_does_not_approve_a_line_that_was_sent_back_since() {
    let (mut a, _) = pair(&[]);
    a.set(0, "X", State::Review);
    let file = a.export("a.csv");
    comments::send_back(&mut a.project, LINE, "ні").unwrap();
    replace(&file, "X,review", "X,approved");
    assert_eq!((a.import(&file).conflicts.len(), a.first()), (1, ("X", State::Draft)));
}

#[test]
fn a_confirmation_after_both_have_updated_reaches_both() {
    let (mut a, mut b) = pair(&["X"]);
    [&mut a, &mut b].into_iter().for_each(|desk| desk.update_to(&["One, reworded", "Two"]));
    a.project.set_state(LINE, State::Approved).unwrap();
    swap(&mut a, &mut b, None);
    assert!([&a, &b].iter().all(|desk| desk.work(LINE).current() == Some("X") && desk.conflicts().is_empty()));
}

#[test]
fn typing_through_my_text_is_not_seeing_it() {
    let (mut a, mut b) = pair(&[]);
    a.retype("Так");
    ["Так", "Так, звісно"].iter().for_each(|text| b.translate(LINE, text));
    a.merge(&b, None);
    assert_eq!(a.conflicts(), [["Так", "Так, звісно"]]);
}

#[test]
fn a_copy_taken_in_the_middle_of_a_sitting_follows_its_end() {
    let (mut a, _) = pair(&["Та"]);
    let mut b = a.copy();
    a.translate(LINE, "Так");
    swap(&mut a, &mut b, None);
    assert_eq!([a.first().0, b.first().0], ["Так"; 2]);
    assert!(a.conflicts().is_empty() && b.conflicts().is_empty());
}

#[test]
fn a_table_with_no_base_does_not_replace_an_approval_that_came_by_spreadsheet() {
    let (mut a, _) = pair(&["X"]);
    let file = a.export("a.csv");
    replace(&file, "X,draft", "X,approved");
    a.import(&file);
    a.import_text("b.csv", "id,translation\nmsg:1010000,Y\n");
    assert_eq!((a.first(), a.conflicts().len()), (("X", State::Approved), 1));
}

#[test]
fn a_renamed_file_a_zip_and_a_backup_all_merge() {
    let (a, mut b) = pair(&["X"]);
    drop(b.open_again());
    b.retype("Y");
    drop(b.open_again());
    let bytes = fs::read(b.project.folder().join("project.sqlite")).unwrap();
    let mut zip = zip::ZipWriter::new(File::create(a.path("Переклад.zip")).unwrap());
    zip.start_file("Переклад/project.sqlite", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&bytes).unwrap();
    zip.finish().unwrap();
    let backups = b.machine.home().join("backups");
    let backup = files_under(&backups).into_keys().rfind(|it| it.extension().unwrap() == "sovawork").unwrap();
    for path in [a.file("project (1).sqlite", &bytes), a.path("Переклад.zip"), backups.join(backup)] {
        let mut copy = a.copy();
        assert_eq!((copy.import(&path).applied, copy.first().0), (1, "Y"), "{path:?}");
    }
}

#[test]
fn a_conflict_names_its_authors_outlasts_other_work_and_is_settled_with_a_third_text() {
    let (mut a, mut b) = pair(&["X"]);
    a.retype("A");
    b.retype("B");
    a.merge(&b, None);
    let stale = history::conflicts(&a.project).next().unwrap();
    a.retype("A, edited");
    assert_eq!(code(history::settle(&mut a.project, &[stale.settled(Choice::Text("?".into()))])), "conflictChanged");
    let reopened = history::conflicts(&a.copy().project).next().unwrap();
    assert_eq!(Vec::from_iter(reopened.sides.iter().map(|side| &*side.author)), ["Оля", "Тарас"]);

    a.settle(|_| Choice::Text("C".into()));
    undo::undo(&mut a.project).unwrap();
    assert_eq!(a.conflicts(), [["A, edited", "B"]]);
    undo::redo(&mut a.project).unwrap();
    b.merge(&a, None);
    assert_eq!((b.first().0, b.conflicts().len(), a.conflicts().len()), ("C", 0, 0));
}

#[test]
fn text_typed_over_what_a_teammate_has_just_replaced_is_shown_and_in_conflict() {
    let (mut a, mut b) = pair(&["X"]);
    b.retype("B");
    a.merge(&b, None);
    a.project.type_over(LINE, "X", "X!").unwrap();
    a.project.type_over(LINE, "X!", "X!!").unwrap();
    assert_eq!(a.copy().conflicts(), [["X!!", "B"]]);
}

#[test]
fn what_an_import_leaves_out_is_listed_with_its_row() {
    let (mut a, _) = pair(&["X"]);
    let file = a.export("a.csv");
    a.retype("Y");
    let preview = a.import(&file);
    assert_no_change(&preview);
    let left_out = preview.left_out.into_iter().map(|it| (it.place.row, it.reason));
    assert_eq!(Vec::from_iter(left_out), [(Some(2), Reason::Superseded), (Some(3), Reason::Blank)]);
}
