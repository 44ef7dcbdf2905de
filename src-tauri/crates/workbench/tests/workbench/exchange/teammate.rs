//! Merging a teammate's copy of a project.

use sova_exchange::Reason;
use sova_fonts::outline::FontReplacement;
use sova_games::dialog_fix::DialogFix;
use sova_games::missing::msg;
use sova_model::{Key, Record, State, Value};
use sova_project::comments::Comment;
use sova_project::import::Side;
use sova_project::{ChangeKind, Term, history, undo};

use super::{Desk, assert_no_change};
use crate::desk::GOOD_LIFE;

impl Desk {
    fn put_record(&mut self, key: Key, value: Option<Value>) {
        let put = |draft: &mut sova_project::Draft| {
            draft.put(key, value);
            Ok(())
        };
        self.project.change(ChangeKind::Bulk, put).unwrap();
    }
}

fn term(source: &str, target: &str) -> (Key, Option<Value>) {
    let term = Term { source: source.into(), target: target.into(), ..Term::default() };
    (term.own_key(), Some(Value::of(&term)))
}

fn pair() -> (Desk, Desk) {
    let mut mine = Desk::scene(&["One", "Two", "Three"]);
    ["один", "два", "три"].into_iter().enumerate().for_each(|(at, text)| mine.set(at, text, State::Draft));
    let theirs = mine.copy();
    (mine, theirs)
}

#[test]
fn every_kind_of_record_merges_with_its_blob_and_removals_follow() {
    let (mut mine, _) = pair();
    let (owl, sova) = term("owl", "сова");
    mine.put_record(owl.clone(), sova);
    let mut theirs = mine.copy();
    let comment = Comment { text: "Too formal?".into(), author: "reviewer".into(), time: 1, resolved: false };
    theirs.put_record(comment.own_key("msg:1010001"), Some(Value::of(&comment)));
    theirs.put_record(DialogFix::key(""), Some(Value::of(&DialogFix { on: true })));
    theirs.put_record(FontReplacement::key("a"), Some(Value::of(&FontReplacement {}).with_blob(vec![1, 2, 3])));
    theirs.put_record(owl, None);
    theirs.set(0, "один", State::Approved);

    let before = mine.project.records().clone();
    assert_eq!(mine.merge(&theirs, None).applied, 5);
    let reopened = mine.copy();
    assert_eq!(
        (reopened.project.records(), reopened.project.work()),
        (theirs.project.records(), theirs.project.work())
    );
    undo::undo(&mut mine.project).unwrap();
    assert_eq!(*mine.project.records(), before);
}

#[test]
fn a_settled_conflict_does_not_return_in_either_direction() {
    let (mut mine, mut theirs) = pair();
    mine.set(0, "моє 1", State::Draft);
    mine.set(1, "моє 2", State::Draft);
    theirs.set(1, "їхнє 2", State::Draft);
    theirs.set(2, "їхнє 3", State::Review);
    for (desk, target) in [(&mut mine, "ключ"), (&mut theirs, "ключик")] {
        let (key, value) = term("key", target);
        desk.put_record(key, value);
    }

    assert_eq!(mine.merge(&theirs, None).conflicts.len(), 2);
    assert_eq!(mine.merge(&theirs, Some(Side::Mine)).conflicts.len(), 2);
    assert_eq!(mine.translations(), ["моє 1", "моє 2", "їхнє 3"]);
    assert_no_change(&mine.merge(&theirs, None));
    assert!(theirs.merge(&mine, None).conflicts.is_empty());
    assert_eq!((theirs.project.work(), theirs.project.records()), (mine.project.work(), mine.project.records()));

    theirs.set(1, "ще краще", State::Draft);
    assert!(mine.merge(&theirs, None).conflicts.is_empty());
    assert_eq!(mine.translations()[1], "ще краще");
}

#[test]
fn an_undone_merge_can_be_made_again_and_deletes_nothing_of_the_teammate() {
    let (mut mine, mut theirs) = pair();
    theirs.set(0, "їхнє", State::Draft);
    mine.merge(&theirs, None);
    undo::undo(&mut mine.project).unwrap();
    assert_no_change(&theirs.merge(&mine, None));
    assert_eq!(mine.merge(&theirs, None).applied, 1);

    undo::undo(&mut mine.project).unwrap();
    undo::redo(&mut mine.project).unwrap();
    mine.set(0, "поверх їхнього", State::Draft);
    assert!(theirs.merge(&mine, None).conflicts.is_empty());
    assert_eq!(theirs.translations()[0], "поверх їхнього");
}

#[test]
fn a_bookmark_merges_apart_and_an_approval_stays_with_its_text() {
    let (mut mine, mut theirs) = pair();
    mine.project.set_bookmark("msg:1010000", true).unwrap();
    theirs.set(0, "нове", State::Draft);
    mine.set(1, "переписане", State::Draft);
    theirs.set(1, "два", State::Approved);
    mine.set(2, "три", State::Approved);
    theirs.set(2, "переписане", State::Draft);

    assert_eq!(mine.merge(&theirs, None).conflicts.len(), 2);
    assert_eq!(mine.translations(), ["нове", "переписане", "три"]);
    assert_eq!((mine.project.is_bookmarked(0), mine.states()[1]), (true, State::Draft));
}

#[test]
fn copies_that_swapped_files_share_their_history() {
    let (mut mine, mut theirs) = (pair().0, Desk::scene(&["One", "Two", "Three"]));
    theirs.import(&mine.export("a.csv"));
    theirs.set(0, "їхнє", State::Draft);
    mine.set(1, "моє", State::Draft);
    assert!(mine.merge(&theirs, None).conflicts.is_empty());
    assert_eq!(mine.translations(), ["їхнє", "моє", "три"]);
}

#[test]
fn a_copy_on_another_build_merges_by_source() {
    let (_, mut theirs) = pair();
    let comment = Comment { text: "?".into(), author: String::new(), time: 1, resolved: false };
    theirs.put_record(comment.own_key("msg:1010000"), Some(Value::of(&comment)));
    let mut mine = Desk::scene(&["Zero", "One", "Two, revised", "Three"]);
    mine.merge(&theirs, None);
    assert_eq!(mine.translations(), ["·", "один", "два", "три"]);
    assert_eq!(mine.work("msg:1010002").outdated.as_deref(), Some("Two"));
    assert_eq!(mine.project.records().of_line::<Comment>("msg:1010001").count(), 1);
}

#[test]
fn work_on_a_line_that_this_build_lacks_is_listed_and_waits_for_it() {
    let (_, theirs) = pair();
    let mut mine = Desk::assets(&[("msg0102en", msg::compose(102, &["Three"], &[], &[], false))]);
    let preview = mine.merge(&theirs, None);
    let left_out: Vec<_> = preview.left_out.iter().map(|it| (&*it.text, &it.reason)).collect();
    assert_eq!(
        (left_out, mine.translations()),
        (vec![("один", &Reason::Waiting), ("два", &Reason::Waiting)], vec!["три"])
    );
    mine.update_to(&["One", "Two", "Three"]);
    assert_eq!(mine.translations(), ["один", "два", "три"]);
}

#[test]
fn a_project_for_the_other_game_is_refused() {
    let other = Desk::sample(GOOD_LIFE);
    assert!(pair().0.try_import(other.project.folder(), None).unwrap_err().to_string().contains("other game"));
}

#[test]
fn history_credits_the_teammate_and_not_whoever_merged() {
    let (mut mine, mut theirs) = pair();
    theirs.sign("teammate");
    theirs.set(0, "їхнє", State::Review);
    mine.merge(&theirs, None);
    let latest = history::history(&mine.project, "msg:1010000").unwrap().versions.remove(0);
    assert_eq!((latest.author.as_str(), latest.text.as_deref()), ("teammate", Some("їхнє")));
}
