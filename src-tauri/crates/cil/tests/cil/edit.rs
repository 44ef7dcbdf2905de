use proptest::prelude::*;
use sova_cil::{Assembly, Editor, Error, Method};

use crate::fixture::{self, listing};

fn edited(file: &[u8], name: &str, edit: impl Fn(&Assembly, &mut Editor, &Method)) -> Vec<u8> {
    let assembly = Assembly::parse(file).unwrap();
    let methods = assembly.methods().unwrap();
    let mut editor = Editor::new(&assembly);
    edit(&assembly, &mut editor, methods.iter().find(|method| method.to_string().ends_with(name)).unwrap());
    editor.finish().unwrap()
}

/// The file with the last literal of a method set to `text`.
fn translated(file: &[u8], name: &str, text: &str) -> Vec<u8> {
    edited(file, name, |assembly, editor, method| {
        editor.set_literal(method, assembly.literals(method).unwrap().last().unwrap(), text).unwrap()
    })
}

fn changes(before: &[u8], after: &[u8]) -> Vec<String> {
    let (before, after) = (listing(before).unwrap(), listing(after).unwrap());
    assert_eq!(before.len(), after.len());
    after.into_iter().filter(|line| !before.contains(line)).collect()
}

#[test]
fn no_edit_gives_the_same_bytes() {
    let file = fixture::assembly();
    assert_eq!(edited(&file, "Key", |_, _, _| ()), file);
}

#[test]
fn an_edit_changes_one_use_of_a_shared_literal() {
    let file = fixture::assembly();
    assert_eq!(changes(&file, &translated(&file, "Label#2", "УВІМК.")), ["Game.Menu::Label#2+27 УВІМК."]);
}

#[test]
fn an_edit_to_a_shared_body_changes_one_method() {
    let file = fixture::assembly();
    assert_eq!(changes(&file, &translated(&file, "Label", "УВІМК.")), ["Game.Menu::Label+0 УВІМК."]);
}

#[test]
fn an_edit_to_a_body_inside_another_changes_one_method() {
    let mut file = fixture::assembly();
    // The last byte of `Guarded`'s fat header becomes a tiny one for the same code, and `Key` starts there.
    let guarded = file.windows(4).position(|bytes| bytes == [0x0B, 0x30, 8, 0]).unwrap();
    file[guarded + 11] = 6 << 2 | 2;
    let key = file.windows(8).rposition(|bytes| bytes == [72, 0x20, 0, 0, 0, 0, 0, 0]).unwrap();
    file[key..key + 4].copy_from_slice(&((0x2000 + guarded + 11 - fixture::TEXT_AT) as u32).to_le_bytes());
    for method in ["Key", "Guarded"] {
        assert!(listing(&file).unwrap().contains(&format!("Game.Menu::{method}+0 OFF")));
        assert_eq!(changes(&file, &translated(&file, method, "ВИМК.")), [format!("Game.Menu::{method}+0 ВИМК.")]);
    }
}

#[test]
fn the_heap_takes_text_of_any_length() {
    let file = fixture::assembly();
    // Either side of each step in the size of an entry's length prefix.
    for len in [0, 63, 64, 8191, 8192, 300_000] {
        let text = "ї".repeat(len);
        let after = translated(&file, "Guarded", &text);
        assert_eq!(changes(&file, &after), [format!("Game.Menu::Guarded+0 {text}")]);
        assert_eq!(after.len() % 0x200, 0);
    }
}

#[test]
fn a_heap_past_the_reach_of_a_token_is_refused() {
    let file = fixture::assembly();
    edited(&file, "Label#2", |assembly, editor, method| {
        let literals = assembly.literals(method).unwrap();
        editor.set_literal(method, &literals[0], &"a".repeat(8 << 20)).unwrap();
        assert_eq!(editor.set_literal(method, &literals[1], "b"), Err(Error::HeapFull));
    });
}

#[test]
fn an_edited_file_can_be_edited_again() {
    let file = fixture::assembly();
    let twice = translated(&translated(&file, "Key", "один"), "Title", "два");
    assert_eq!(changes(&file, &twice), ["Game.Menu::Key+0 один", "Game.Menu/Page::Title+0 два"]);
}

#[test]
fn new_literals_make_a_new_module_version_and_the_same_one_each_time() {
    let file = fixture::assembly();
    let after = translated(&file, "Title", "Пугач");
    assert!(!after[file.len()..].windows(16).any(|bytes| bytes == fixture::VERSION_ID));
    assert_eq!(after, translated(&file, "Title", "Пугач"));
}

#[test]
fn bytes_after_the_last_section_keep_their_place() {
    let file = [fixture::assembly(), b"overlay".to_vec()].concat();
    let after = translated(&file, "Title", "Пугач");
    assert_eq!(after[file.len() - 0x207..file.len()], file[file.len() - 0x207..]);
    assert_eq!(changes(&file, &after), ["Game.Menu/Page::Title+0 Пугач"]);
}

#[test]
fn a_patch_in_place_touches_only_the_code_and_its_size() {
    let file = fixture::assembly();
    let after = edited(&file, "get_Wrap", |_, editor, method| {
        editor.replace(method, &[0x17, 0x2A]).unwrap();
    });
    assert_eq!(after.len(), file.len());
    assert_eq!(file.iter().zip(&after).filter(|(a, b)| a != b).count(), 3);
    edited(&after, "get_Wrap", |_, _, method| assert_eq!(method.code(), [0x17, 0x2A]));
}

#[test]
fn a_body_with_handlers_is_replaced_whole() {
    let file = fixture::assembly();
    let after = edited(&file, "Guarded", |_, editor, method| editor.replace(method, &[0x2A]).unwrap());
    assert_eq!(after.len(), file.len());
    edited(&after, "Guarded", |_, _, method| assert_eq!(method.code(), [0x2A]));
}

#[test]
fn code_that_would_move_something_is_refused_by_name() {
    edited(&fixture::assembly(), "Guarded", |_, editor, method| {
        let refused = Err(Error::DoesNotFit { method: "Game.Menu::Guarded".into() });
        assert_eq!(editor.overwrite(method, 4, &[0; 3]), refused);
        assert_eq!(editor.replace(method, &[0; 63]), refused);
    });
}

proptest! {
    #[test]
    fn any_run_of_edits_changes_only_its_literals(edits in prop::collection::vec((0..4_usize, ".{0,70}"), 1..5)) {
        let mut file = fixture::assembly();
        let mut expected = listing(&file).unwrap();
        for (which, text) in edits {
            let (method, offset) = [("Label", 0), ("Label#2", 27), ("Key", 0), ("Guarded", 0)][which];
            file = translated(&file, method, &text);
            let place = format!("Game.Menu::{method}+{offset} ");
            *expected.iter_mut().find(|line| line.starts_with(&place)).unwrap() = place.clone() + &text;
            prop_assert_eq!(&listing(&file).unwrap(), &expected);
        }
    }
}
