//! THE MISSING's message scripts.

use proptest::prelude::*;
use sova_games::missing::msg::{Script, compose};
use sova_games::{Content, GameKind, LineKind, Role};
use sova_unity::{build, class};

use crate::missing_game::MissingGame;

fn word(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize
}

fn game_of(scripts: &[(&str, Vec<u8>)]) -> MissingGame {
    let objects = scripts.iter().zip(1..).map(|((name, it), id)| (id, class::TEXT_ASSET, build::text_asset(name, it)));
    MissingGame::with(&[("resources.assets", build::serialized_file("2017.2.1p3", 17, &objects.collect::<Vec<_>>()))])
}

fn refs(strings: &[String]) -> Vec<&str> {
    strings.iter().map(String::as_str).collect()
}

#[test]
fn strings_become_lines_with_their_enums_and_references() {
    let rows = ["Wait!", "NO_TEXT_en", "Wait!", "", "V_EM_001", "Go"];
    let japanese = compose(613, &["待って", "a", "b", "c", "d", "行け"], &[], &[], false);
    let game =
        game_of(&[("msg0613en", compose(613, &rows, &["Unused"], &["V_JM_001"], true)), ("msg0613jp", japanese)]);
    let lines: Vec<_> = game.catalog.lines.iter().filter(|line| line.kind.family() == LineKind::Message).collect();
    let counted: Vec<_> = lines.iter().filter(|line| line.counted).map(|line| line.id.as_str()).collect();
    assert_eq!((counted, lines.len()), (vec!["msg:6130000", "msg:6130005", "msg:msg0613en#5"], 7));
    assert_eq!(game.line("msg:6130000").enums, [6_130_000, 6_130_002]);
    assert_eq!(game.line("msg:6130005").references[0].text, "行け");
    assert_eq!(game.line("voice:msg0613en#0").source, "V_JM_001");
}

#[test]
fn reserved_bytes_and_section_two_survive_an_edit() {
    for late_table in [false, true] {
        let mut bytes = compose(101, &["One", "Two"], &[], &["V_JM_001"], late_table);
        let rows = word(&bytes, 0x0C);
        bytes[rows + 6..rows + 10].copy_from_slice(&[0xFF, 0xFE, 0x80, 0x00]);
        let built = Script::parse(&bytes).unwrap().rebuild(&["One", "Два слова", "V_JM_001"]).unwrap();
        assert_eq!(built[rows..rows + 16], bytes[rows..rows + 16]);
        assert_eq!(built[rows + 20..rows + 22], 17i16.to_le_bytes());
        assert_eq!(&built[word(&built, 0x1C)..], b"V_JM_001\0");
    }
}

#[test]
fn an_asset_that_holds_fewer_rows_than_it_declares_is_named_and_copied_through() {
    let rows: Vec<String> = (0..12).map(|row| format!("Line {row}")).collect();
    let names = ["msg0101en", "msg0102en", "msg0103en", "msg0104en", "msg0105en"];
    let mut scripts: Vec<_> =
        names.into_iter().zip(101..).map(|(name, base)| (name, compose(base, &refs(&rows), &[], &[], false))).collect();
    scripts[4].1[0x2C] = 40;
    let game = game_of(&scripts);
    assert_eq!(game.catalog.lines.iter().filter(|line| line.kind == LineKind::Message).count(), 48);
    let skipped = game.catalog.skipped.iter().find(|it| it.name == "msg0105en").unwrap();
    assert_eq!(skipped.reason, "it declares 40 rows and holds 12");

    let built = game.build(&[("msg:1020003", "Рядок")]).unwrap();
    let Content::Objects(entries) = &built.files["resources.assets"] else { panic!("not an object edit") };
    assert_eq!(entries[""].keys().collect::<Vec<_>>(), [&2]);
}

#[test]
fn each_game_finds_its_own_markup() {
    let roles =
        |kind: GameKind, text| kind.game().tags(text).iter().map(|tag| (tag.name, tag.role)).collect::<Vec<_>>();
    assert_eq!(
        roles(GameKind::Missing, "<color=#f00>{0}</color> <3 <Photo> [b]"),
        [("color", Role::Open), ("{0}", Role::Placeholder), ("color", Role::Close)]
    );
    assert_eq!(
        roles(GameKind::GoodLife, r#"[Job] [c="red"]\control{08}[/c] [shop="mill"/] [Photo] <b>"#),
        [
            ("[Job]", Role::Job),
            ("c", Role::Open),
            (r"\control{08}", Role::Placeholder),
            ("c", Role::Close),
            ("shop", Role::Placeholder)
        ]
    );
}

#[test]
fn an_offset_into_the_middle_of_the_strings_is_refused() {
    let mut bytes = compose(7, &["One", "Two"], &[], &[], false);
    let inside = Script::parse(&bytes).unwrap().offset_of(1) as u32;
    bytes[0x08..0x0C].copy_from_slice(&inside.to_le_bytes());
    assert_eq!(Script::parse(&bytes).err().unwrap().to_string(), "its tables overlap");
}

#[test]
fn an_offset_past_the_end_stays_past_the_end() {
    let mut bytes = compose(7, &["One"], &[], &["V"], false);
    let past = bytes.len() as u32 + 4;
    bytes[0x04..0x0C].copy_from_slice([past, u32::MAX].map(u32::to_le_bytes).as_flattened());
    let built = Script::parse(&bytes).unwrap().rebuild(&["A much longer line than it was", "V"]).unwrap();
    assert_eq!(&built[0x04..0x0C], [built.len() as u32 + 4, u32::MAX].map(u32::to_le_bytes).as_flattened());
}

proptest! {
    #[test]
    fn a_rebuilt_script_equals_one_composed_from_the_new_strings(
        pairs in prop::collection::vec(("[^\0]{0,20}", "[^\0]{0,40}"), 1..8),
        voices in prop::collection::vec(("[A-Z_]{0,9}", "[^\0]{0,9}"), 0..3),
        late_table: bool,
    ) {
        // A number keeps equal texts from being shared.
        let (old, new): (Vec<_>, Vec<_>) = pairs.iter().zip(0..).map(|((a, b), n)| (format!("{n}{a}"), format!("{n}{b}"))).unzip();
        let (old_voices, new_voices): (Vec<_>, Vec<_>) = voices.into_iter().unzip();
        let bytes = compose(7, &refs(&old), &[], &refs(&old_voices), late_table);
        let script = Script::parse(&bytes).unwrap();
        prop_assert_eq!(&script.rebuild(&script.strings).unwrap(), &bytes);
        let built = script.rebuild(&[refs(&new), refs(&new_voices)].concat()).unwrap();
        prop_assert_eq!(built, compose(7, &refs(&new), &[], &refs(&new_voices), late_table));
    }

    #[test]
    fn a_damaged_script_is_refused_or_rebuilds_unchanged(damage in prop::collection::vec((0..150usize, any::<u8>()), 1..4), cut in 0..400usize) {
        let mut bytes = compose(7, &["One", "Two", "One"], &["Three"], &["V_JM_001"], cut % 2 == 0);
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(cut);
        if let Ok(script) = Script::parse(&bytes) {
            prop_assert_eq!(&script.rebuild(&script.strings).unwrap(), &bytes);
            let _ = script.rebuild(&vec!["a longer string"; script.strings.len()]);
        }
    }
}
