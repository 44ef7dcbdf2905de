//! What a project remembers of its releases, and what approved-only ships.

use sova_install::patch::Patch;
use sova_model::{Installed, State, Task};
use sova_project::undo;
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::release::{self, Loss, ReleaseOptions, Review};

use crate::desk::{Desk, MISSING};

const LINES: [&str; 3] = ["msg:1010000", "msg:1010001", "msg:1010002"];

fn publish(desk: &mut Desk, version: &str, approved_only: bool) -> Review {
    let (file, options) =
        (desk.path("uk.sova"), ReleaseOptions { version: version.into(), approved_only, ..ReleaseOptions::default() });
    release::plan(&desk.project, &options).unwrap().publish(&mut desk.project, &file).unwrap().review
}

fn counts(review: &Review) -> [u32; 3] {
    [review.changes.tally.added, review.changes.tally.changed, review.changes.tally.lost]
}

fn approve(desk: &mut Desk, line: &str, text: &str) {
    desk.translate(line, text);
    desk.project.set_state(line, State::Approved).unwrap();
}

#[test]
fn a_release_is_compared_with_the_last_and_a_version_made_again_takes_its_place() {
    let mut desk = Desk::sample(MISSING);
    desk.translate(LINES[0], "один");
    desk.translate(LINES[1], "два");
    let first = publish(&mut desk, "1.9", false);
    assert_eq!((counts(&first), first.since), ([2, 0, 0], None));

    desk.translate(LINES[0], "раз");
    desk.project.set_text(LINES[1], None).unwrap();
    desk.project = desk.open_again();
    assert_eq!(release::release_log(&desk.project).next.version, "1.10");
    let second = publish(&mut desk, "1.10", false);
    assert_eq!(counts(&second), [0, 1, 1]);
    let lost = &second.changes.lost[0];
    assert_eq!((&*lost.line, lost.before.as_deref(), lost.loss), (LINES[1], Some("два"), Some(Loss::LostCleared)));

    // Undo takes back the edit, and the release stays.
    undo::undo(&mut desk.project).unwrap();
    desk.translate(LINES[2], "три");
    assert_eq!(counts(&publish(&mut desk, "1.10", false)), [2, 0, 0]);
    let past = release::release_log(&desk.project).past;
    let told = past[0].release.tally.as_ref().unwrap();
    assert_eq!((past.len(), told.added, told.changed, told.lost), (2, 1, 1, 0));

    assert_eq!(counts(&publish(&mut desk, "2", false)), [0, 0, 0]);
    assert_eq!(desk.project.records().of_kind("release").filter(|(_, it)| it.blob.is_some()).count(), 2);
}

#[test]
fn a_release_without_a_version_takes_the_next_if_anything_has_changed() {
    let mut desk = Desk::sample(MISSING);
    let mut version = |text, given| {
        desk.translate(LINES[0], text);
        publish(&mut desk, given, false).info.version
    };
    let releases = [("один", ""), ("один", ""), ("два", ""), ("три", "demo"), ("чотири", "")];
    assert_eq!(releases.map(|(text, given)| version(text, given)), ["1.0", "1.0", "1.1", "demo", "demo 2"]);
}

#[test]
fn approved_only_ships_the_last_approved_text_unless_the_approval_was_taken_back() {
    let mut desk = Desk::sample(MISSING);
    LINES.into_iter().for_each(|line| approve(&mut desk, line, "давнє"));
    approve(&mut desk, LINES[0], "схвалене");
    publish(&mut desk, "1", true);

    desk.translate(LINES[0], "чернетка");
    desk.project.set_state(LINES[0], State::Review).unwrap();
    desk.project.set_state(LINES[1], State::Draft).unwrap();
    desk.translate(LINES[1], "нове");
    approve(&mut desk, LINES[2], "помилка");
    undo::undo(&mut desk.project).unwrap();
    let review = publish(&mut desk, "2", true);
    assert_eq!((counts(&review), review.changes.lost[0].loss), ([0, 0, 1], Some(Loss::LostHeldBack)));

    let expected = ["схвалене", &desk.project.lines()[1].source, "давнє"];
    let patch = Patch::read(&sova_games::all(), &desk.path("uk.sova")).unwrap();
    patch.install(&desk.game, &[], &Task::default()).unwrap();
    assert_eq!(LINES.map(|line| desk.in_game(line)), expected);
    let packed = pack::pack(&desk.project, PackOptions { approved_only: true, numbered: false }, &Task::default());
    assert!(packed.unwrap().files.written.is_empty() && pack::installed(&desk.project) == Installed::Latest);
}
