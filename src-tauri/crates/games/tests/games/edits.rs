//! Edits of several parts that meet in one object or file.

use sova_engine::literals::FILE;
use sova_engine::{Build, Content, Target};
use sova_model::{FileError, Result};
use sova_unity::string_bytes;

use crate::missing_game::MissingGame;

const YES: i64 = 411;

fn label() -> Target {
    Target::object("level3", "", YES)
}

/// The label as it is built, with `edit` given its stock bytes.
fn built(edit: impl FnOnce(&mut Build, &[u8])) -> Result<Vec<u8>> {
    let game = MissingGame::sample();
    let (stock, mut build) = (game.stock(), Build::default());
    let assets = stock.assets("level3")?;
    edit(&mut build, &assets.read(assets.object(YES).unwrap()).unwrap());
    let Content::Objects(entries) = &build.finish(&stock)?.files["level3"] else { panic!("not an object edit") };
    Ok(entries[""][&YES].clone())
}

fn with_text(label: &[u8], text: &str) -> Vec<u8> {
    [label.strip_suffix(&string_bytes("YES")[..]).unwrap(), &string_bytes(text)].concat()
}

#[track_caller]
fn assert_overlap(result: Result<Vec<u8>>) {
    let error = result.unwrap_err();
    let Some(FileError::Overlap { file, first, second }) = error.of() else { panic!("{error}") };
    assert_eq!([file, first.min(second), first.max(second)], ["level3", "one", "other"]);
}

#[test]
fn a_new_text_and_another_field_both_take_effect_in_either_order() {
    for text in ["ТАК, ЗВІСНО", "", "YEP"] {
        let text_first = built(|build, old| {
            build.replace("one", label(), with_text(old, text));
            build.splice("other", label(), 12..16, vec![7; 4]);
        });
        let text_last = built(|build, old| {
            build.replace("other", label(), [&old[..12], &[7; 4], &old[16..]].concat());
            build.replace("one", label(), with_text(old, text));
        });
        for bytes in [text_first.unwrap(), text_last.unwrap()] {
            assert!(bytes.ends_with(&string_bytes(text)) && bytes[12..16] == [7; 4]);
        }
    }
}

#[test]
fn edits_of_the_same_bytes_fail_and_are_both_named() {
    // The second pair differs from "YES" in different bytes of one word.
    for texts in [["ТАК", "АВЖЕЖ"], ["yES", "YEs"]] {
        assert_overlap(built(|build, old| {
            build.replace("one", label(), with_text(old, texts[0]));
            build.replace("other", label(), with_text(old, texts[1]));
        }));
    }
    for ranges in [[0..8, 4..12], [0..16, 4..8], [4..4, 4..4]] {
        assert_overlap(built(|build, _| {
            build.splice("one", label(), ranges[0].clone(), vec![1; 4]);
            build.splice("other", label(), ranges[1].clone(), vec![2; 4]);
        }));
    }
    assert_overlap(built(|build, old| {
        build.replace("one", label(), with_text(old, "ТАК"));
        build.replace("other", Target::file("level3"), Vec::new());
    }));
}

#[test]
fn an_edit_made_twice_or_one_that_changes_nothing_meets_no_other() {
    let bytes = built(|build, old| {
        build.replace("one", label(), with_text(old, "ТАК"));
        build.replace("other", label(), with_text(old, "ТАК"));
        build.replace("idle", label(), old.to_vec());
    });
    assert!(bytes.unwrap().ends_with(&string_bytes("ТАК")));
}

#[test]
fn a_whole_file_takes_ranges_too() {
    let game = MissingGame::sample();
    let (stock, mut build) = (game.stock(), Build::default());
    let old = stock.bytes(FILE).unwrap();
    build.replace("one", Target::file(FILE), [&old[..], b"end"].concat());
    build.splice("other", Target::file(FILE), 0..2, b"start".to_vec());
    let Content::Whole(new) = &build.finish(&stock).unwrap().files[FILE] else { panic!("not a whole file") };
    assert_eq!(*new, [b"start", &old[2..], b"end"].concat());
}
