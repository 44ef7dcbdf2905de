//! The games' own formats: each rebuilds exactly, and an edited one reads back as it was written.

use std::borrow::Cow;
use std::collections::BTreeMap;

use sova_games::good_life;
use sova_games::good_life::loc::{self, Layout, Loc};
use sova_games::missing::boxes::{BoxTable, Size, table};
use sova_games::missing::messages;
use sova_games::missing::msg::{self, Script};
use sova_unity::TextAsset;
use sova_workbench::boxes;

use crate::desk::{self, GOOD_LIFE, MISSING};
use crate::{Seeds, translation};

pub fn msg_seeds() -> Seeds {
    let assets = messages::english(&desk::live(MISSING)).unwrap();
    let sample = assets.iter().map(|asset| TextAsset::parse(&asset.bytes).unwrap().script.to_vec());
    let small = [false, true].into_iter().flat_map(|late| {
        [msg::compose(101, &["a", "b", "a"], &["c"], &["V"], late), msg::compose(1, &["a"], &[], &[], late)]
    });
    sample.chain(small).collect()
}

pub fn check_msg(data: &[u8]) {
    let Ok(script) = Script::parse(data) else { return };
    assert_eq!(script.rebuild(&[]).unwrap(), data);

    // Enums that name one record have one text.
    let mut texts = BTreeMap::new();
    for (index, item) in script.items().into_iter().enumerate() {
        texts.extend(
            translation(data, index).filter(|text| !text.contains("aside>")).map(|it| (script.place(item), (item, it))),
        );
    }
    let Ok(written) = script.rebuild(&Vec::from_iter(texts.values().map(|(item, text)| (*item, text.as_str())))) else {
        return assert!(script.runs.is_empty() || script.text_count() == 0, "only a script with no text takes none");
    };
    let again = Script::parse(&written).unwrap();
    let expected = |item| texts.get(&script.place(item)).map_or_else(|| script.text(item), |(_, text)| text.clone());
    assert!(again.items().into_iter().map(|item| again.text(item)).eq(script.items().into_iter().map(expected)));
}

pub fn loc_seeds() -> Seeds {
    let block = |header: &[u8], text: &str| -> Vec<u8> {
        let body = [header, &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()].concat();
        [&(body.len() as u32).to_le_bytes(), &body[..]].concat()
    };
    vec![
        desk::live(GOOD_LIFE).bytes(good_life::ENGLISH).unwrap(),
        loc::compose(&[(1, "one"), (1, ""), (2, &"x".repeat(130))]),
        [block(b"", "one"), block(b"", "two\r\n")].concat(),
        [block(b"\x01\0\0\0\x03\0\0\0", "one\0"), block(b"\x02\0\0\0\x05\0\0\0", "three\0")].concat(),
        [block(b"\x01\0\x06\0", "one"), block(b"\x02\0\0\0", "")].concat(),
    ]
}

pub fn check_loc(data: &[u8]) {
    let Ok(loc) = Loc::parse(data) else { return };
    let mut texts: Vec<Cow<str>> = loc.entries.iter().map(|entry| entry.text.clone()).collect();
    assert_eq!(loc.rebuild(&texts).unwrap(), data);

    for (index, text) in texts.iter_mut().enumerate() {
        *text = translation(data, index).map_or(text.clone(), Cow::from);
    }
    // Blocks that are all empty are a run of zeros, which is rightly refused.
    if texts.iter().all(|text| text.is_empty()) {
        return;
    }
    // Rebuilding reads the texts back itself. A header's size is inferred from the text, so only keys are compared.
    let written = loc.rebuild(&texts).unwrap();
    if loc.layout == Layout::Keyed {
        let keys = |loc: &Loc| loc.entries.iter().map(|entry| entry.key).collect::<Vec<_>>();
        assert_eq!(keys(&Loc::parse(&written).unwrap()), keys(&loc));
    }
}

const SIZE: Size = Size { width: 312.5, height: 52.0 };

pub fn box_seeds() -> Seeds {
    let sample = boxes::fitter(&desk::empty_project(MISSING, "boxes")).unwrap().table().bytes().to_vec();
    vec![sample, table::compose(&[(2, [SIZE; 4]), (1, [SIZE; 4])])]
}

pub fn check_boxes(data: &[u8]) {
    let Ok(mut table) = BoxTable::parse(data) else { return };
    assert_eq!(table.bytes(), data);
    let Some(slot) = data.len().checked_rem(table.slots()) else { return };
    for entry in table.entries().to_vec() {
        assert!(table.entries_of(entry.msg_enum).count() > 0);
        table.set_size(entry, slot, SIZE);
    }
    assert_eq!(table.bytes().len(), data.len());
    assert!(table.entries().iter().all(|entry| table.size(*entry, slot) == SIZE));
    BoxTable::parse(table.bytes()).unwrap();
}
