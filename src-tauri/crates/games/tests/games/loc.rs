//! The Good Life's language files.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use sova_engine::{Content, Intent, Stock};
use sova_games::good_life::loc::{Layout, Loc, LocError, compose};
use sova_model::Records;

/// UTF-16 blocks whose header is a marker and the text's length in units, with a final NUL.
fn blocks(texts: &[&str]) -> Vec<u8> {
    let block = |text: &&str| {
        let units: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let payload = [&[1, 0][..], &(units.len() as u32 / 2).to_le_bytes(), &units, &[0, 0]].concat();
        [&(payload.len() as u32).to_le_bytes()[..], &payload].concat()
    };
    texts.iter().flat_map(block).collect()
}

fn cows<'a>(texts: &[&'a str]) -> Vec<Cow<'a, str>> {
    texts.iter().map(|text| Cow::from(*text)).collect()
}

#[test]
fn a_keyed_record_has_the_documented_bytes() {
    assert_eq!(compose(&[(0x0102_0304_0506_0708, "Є")]), [1, 0, 0, 0, 8, 7, 6, 5, 4, 3, 2, 1, 2, 0xD0, 0x84]);
}

#[test]
fn the_block_header_is_inferred_and_its_length_field_follows_an_edit() {
    let bytes = blocks(&["Hello", "", "Two\nlines"]);
    let loc = Loc::parse(&bytes).unwrap();
    assert!(matches!(loc.layout, Layout::Blocks { header: 6, .. }));
    assert_eq!(loc.entries.iter().map(|entry| entry.key).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(loc.rebuild(&cows(&["Привіт, світе", "", "Два"])).unwrap(), blocks(&["Привіт, світе", "", "Два"]));
    assert_eq!(loc.rebuild(&cows(&["\u{1}", "", ""])), Err(LocError::LocUnstorable { number: 0 }));
}

#[test]
fn foreign_files_and_impossible_counts_are_refused() {
    for bytes in [&b""[..], b"plain text\n", &[0; 64], &[0xFF; 64], &compose(&[(1, "Hello"), (2, "World")])[..20]] {
        assert_eq!(Loc::parse(bytes).err(), Some(LocError::NotLoc));
    }
    assert_eq!(Loc::parse(&compose(&vec![(0, ""); 1_000_001])).err(), Some(LocError::LocTooMany));
}

#[test]
fn repeated_keys_get_their_own_ids_and_breaks_follow_the_source() {
    let (folder, game) = (tempfile::tempdir().unwrap(), &sova_games::good_life::GAME);
    fs::create_dir(folder.path().join("loc")).unwrap();
    let english = compose(&[(9, "a\r\nb"), (9, "c\nd"), (10, "---"), (11, "e")]);
    for (name, bytes) in (game.sample)().unwrap().into_iter().chain([("loc/English", english)]) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    fs::write(folder.path().join("loc/Japanese"), compose(&[(9, "一"), (9, "二")])).unwrap();
    let stock = Stock::new(folder.path(), BTreeSet::new());
    let catalog = game.read(&stock).unwrap();
    assert_eq!(
        (catalog.lines[1].id.as_str(), catalog.lines[1].references[0].text.as_str()),
        ("loc:0000000000000009#2", "二")
    );
    assert!(!catalog.lines[2].counted);

    let texts = [Some("x\ny"), Some("x\ny"), None, Some("x\ny")];
    let intent = Intent { lines: &catalog.lines, texts: &texts, records: &Records::default(), facts: &catalog.facts };
    let built = game.build(&intent, &stock).unwrap();
    let Content::Whole(bytes) = &built.files["loc/English"] else { panic!("not a whole file") };
    assert_eq!(*bytes, compose(&[(9, "x\r\ny"), (9, "x\ny"), (10, "---"), (11, "x\ny")]));
}

proptest! {
    #[test]
    fn a_rebuilt_file_equals_one_composed_from_the_new_texts(records in prop::collection::vec((any::<u64>(), ".{0,200}", ".{0,200}"), 1..6)) {
        let (old, new): (Vec<_>, Vec<_>) = records.iter().map(|(key, a, b)| ((*key, a.as_str()), (*key, b.as_str()))).unzip();
        let texts: Vec<&str> = new.iter().map(|(_, text)| *text).collect();
        prop_assert_eq!(Loc::parse(&compose(&old)).unwrap().rebuild(&cows(&texts)).unwrap(), compose(&new));
    }

    #[test]
    fn a_damaged_file_is_refused_or_rebuilds_unchanged(at in 0..30usize, byte: u8, keyed: bool) {
        let mut bytes = if keyed { compose(&[(1, "Hello"), (2, "Привіт")]) } else { blocks(&["Hello", "Привіт"]) };
        bytes[at] = byte;
        if let Ok(loc) = Loc::parse(&bytes) {
            let texts: Vec<_> = loc.entries.iter().map(|entry| entry.text.clone()).collect();
            prop_assert_eq!(&loc.rebuild(&texts).unwrap(), &bytes);
        }
    }
}
