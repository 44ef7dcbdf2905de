use sova_desk::inspect;
use sova_desk::query::{self, Query};
use sova_model::State;
use sova_project::text::PieceKind;
use sova_project::{comments, history, undo};

use super::Desk;

#[test]
fn a_run_of_typing_is_one_version_and_any_can_come_back() {
    let mut desk = Desk::new(&["An owl."]);
    let id = desk.id(0);
    desk.sign_as("translator");
    ["С", "Сов", "Сова."].into_iter().for_each(|text| desk.write(0, text));
    desk.set_bookmark(&id, true).unwrap();
    desk.sign_as("editor");
    desk.write(0, "Пугач.");

    let versions = history::history(&desk.project, &id).unwrap().versions;
    let told: Vec<_> = versions.iter().map(|it| (it.author.as_str(), it.text.as_deref().unwrap())).collect();
    assert_eq!(told, [("editor", "Пугач."), ("translator", "Сова.")]);
    history::revert_line(&mut desk.project, &id, versions[1].id).unwrap();
    assert_eq!((desk.texts(), history::history(&desk.project, &id).unwrap().versions.len()), (vec!["Сова."], 3));
}

#[test]
fn a_reviewer_sees_what_changed_since_approval() {
    let mut desk = Desk::translated(&[("A grey owl.", "Сіра сова.")]);
    let id = desk.id(0);
    desk.set_state(&id, State::Approved).unwrap();
    assert_eq!(history::history(&desk.project, &id).unwrap().since_approval, None);
    desk.write(0, "Сива сова.");
    let changed = history::history(&desk.project, &id).unwrap().since_approval.unwrap().difference;
    let changed: Vec<_> = changed.iter().filter(|it| it.kind != PieceKind::Same).map(|it| &it.text).collect();
    assert_eq!(changed, ["Сіра", "Сива"]);
}

#[test]
fn sending_back_is_a_draft_and_a_signed_comment_in_one_step() {
    let mut desk = Desk::translated(&[("An owl.", "Сич.")]);
    let (id, commented) = (desk.id(0), Query { commented: true, ..Query::default() });
    desk.set_state(&id, State::Review).unwrap();
    desk.sign_as("reviewer");
    comments::send_back(&mut desk.project, &id, " Це сова.\r\n").unwrap();
    let comment = comments::of_line(&desk.project, &id).remove(0);
    assert_eq!(
        (desk.project.work()[0].state, &*comment.author, &*comment.text),
        (State::Draft, "reviewer", "Це сова.")
    );
    assert_eq!(
        (query::find(&desk.project, &commented).unwrap(), inspect::marks(&desk.project, &[0])[0].comments),
        (vec![0], 1)
    );

    comments::resolve_comment(&mut desk.project, &id, &comment.id, true).unwrap();
    assert_eq!(query::find(&desk.project, &commented).unwrap(), [0; 0]);
    undo::undo(&mut desk.project).unwrap();
    undo::undo(&mut desk.project).unwrap();
    assert_eq!((desk.project.work()[0].state, comments::of_line(&desk.project, &id)), (State::Review, vec![]));
}
