use sova_project::State;
use sova_project::query::Query;
use sova_project::text::PieceKind;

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

    let versions = desk.history(&id).unwrap().versions;
    let told: Vec<_> = versions.iter().map(|it| (it.author.as_str(), it.text.as_deref().unwrap())).collect();
    assert_eq!(told, [("editor", "Пугач."), ("translator", "Сова.")]);
    desk.revert_line(&id, versions[1].id).unwrap();
    assert_eq!((desk.texts(), desk.history(&id).unwrap().versions.len()), (vec!["Сова."], 3));
}

#[test]
fn a_reviewer_sees_what_changed_since_approval() {
    let mut desk = Desk::translated(&[("A grey owl.", "Сіра сова.")]);
    let id = desk.id(0);
    desk.set_state(&id, State::Approved).unwrap();
    assert_eq!(desk.history(&id).unwrap().since_approval, None);
    desk.write(0, "Сива сова.");
    let changed = desk.history(&id).unwrap().since_approval.unwrap().difference;
    let changed: Vec<_> = changed.iter().filter(|it| it.kind != PieceKind::Same).map(|it| &it.text).collect();
    assert_eq!(changed, ["Сіра", "Сива"]);
}

#[test]
fn sending_back_is_a_draft_and_a_signed_comment_in_one_step() {
    let mut desk = Desk::translated(&[("An owl.", "Сич.")]);
    let (id, commented) = (desk.id(0), Query { commented: true, ..Query::default() });
    desk.set_state(&id, State::Review).unwrap();
    desk.sign_as("reviewer");
    desk.send_back(&id, " Це сова.\r\n").unwrap();
    let comment = desk.comments(&id).remove(0);
    assert_eq!(
        (desk.project.work()[0].state, &*comment.author, &*comment.text),
        (State::Draft, "reviewer", "Це сова.")
    );
    assert_eq!((desk.find(&commented).unwrap(), desk.marks(&[0])[0].comments), (vec![0], 1));

    desk.resolve_comment(&id, &comment.id, true).unwrap();
    assert_eq!(desk.find(&commented).unwrap(), [0; 0]);
    desk.undo().unwrap();
    desk.undo().unwrap();
    assert_eq!((desk.project.work()[0].state, desk.comments(&id)), (State::Review, vec![]));
}
