//! Repeats of a message within its script.

use sova_model::State;
use sova_project::{links, undo};

use crate::desk::{Desk, MISSING};

const WAITS: [&str; 3] = ["msg:1010006", "msg:1010008", "msg:1010011"];

fn waits(desk: &Desk) -> [&str; 3] {
    WAITS.map(|line| desk.work(line).text.as_deref().unwrap_or("·"))
}

#[test]
fn repeats_in_a_script_are_edited_and_undone_as_one_and_other_scripts_are_not() {
    let mut desk = Desk::sample(MISSING);
    ["Ст", "Стій!"].iter().for_each(|text| desk.translate(WAITS[1], text));
    desk.project.set_state(WAITS[2], State::Approved).unwrap();
    assert_eq!((waits(&desk), desk.work(WAITS[0]).state), (["Стій!"; 3], State::Approved));
    undo::undo(&mut desk.project).unwrap();
    undo::undo(&mut desk.project).unwrap();
    assert_eq!(waits(&desk), ["·"; 3]);

    desk.translate("msg:1010013", "Я готова.");
    assert_eq!(desk.work("msg:1020009").text, None);
}

#[test]
fn an_unlinked_repeat_packs_its_own_text_and_can_be_linked_again() {
    let mut desk = Desk::sample(MISSING);
    desk.translate(WAITS[0], "Стій!");
    links::unlink(&mut desk.project, WAITS[2]).unwrap();
    desk.translate(WAITS[2], "Стривайте!");
    desk.translate(WAITS[1], "Чекай!");
    desk.pack().unwrap();
    assert_eq!(WAITS.map(|line| desk.in_game(line)), ["Чекай!", "Чекай!", "Стривайте!"]);

    links::link(&mut desk.project, WAITS[2]).unwrap();
    assert_eq!(waits(&desk), ["Чекай!"; 3]);
    desk.translate(WAITS[2], "Гей!");
    assert_eq!(waits(&desk), ["Гей!"; 3]);
}
