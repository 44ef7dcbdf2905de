//! THE MISSING's message scripts.

use proptest::prelude::*;
use sova_engine::Content;
use sova_games::missing::msg::{Item, Run, Said, Script, command, compose, compose_runs, flag};
use sova_model::{LineKind, Role};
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

fn said<'a>(runs: &[Run<'a>]) -> Said<'a> {
    Said { runs: runs.to_vec(), ..Said::default() }
}

fn texts(bytes: &[u8]) -> Vec<String> {
    let script = Script::parse(bytes).unwrap();
    script.items().into_iter().map(|item| script.text(item)).collect()
}

fn styled() -> Vec<Said<'static>> {
    let red = Run::new("red", 0, command::NAMED_COLOR, [0; 3]);
    vec![
        said(&[Run::new("Run", flag::BOLD | flag::BREAK, 0, [0; 3]), Run::plain("Wait!")]),
        said(&[red, Run::plain("Stop"), Run::new("", 0, command::END_COLOR, [0; 3])]),
        said(&[Run::plain("Hold "), Run::new(" to lift the crate.", 0, command::WILDCARD, [2, 0, 0])]),
        said(&[Run::new("(softly) ", 0, command::ASIDE, [0; 3]), Run::plain("Wait!")]),
        Said { runs: vec![Run::plain("Wait!")], speaker: 3, voice: Some(0) },
    ]
}

#[test]
fn a_line_is_a_whole_message_under_its_enum() {
    let ruby = said(&[Run::new("台詞", flag::RUBY, 0, [0; 3]), Run::plain("せりふ")]);
    let japanese = compose_runs(613, &[said(&[]), ruby], &[], &[], false);
    let english = compose_runs(613, &styled(), &["Unused"], &["V_JM_001"], true);
    let game = game_of(&[("msg0613en", english), ("msg0613jp", japanese)]);
    let lines = game.catalog.lines.iter().filter(|line| line.kind.family() == LineKind::Message);
    assert_eq!(
        lines.map(|line| (&*line.id, &*line.source)).collect::<Vec<_>>(),
        [
            ("msg:6130000", "<b>Run\n</b>Wait!"),
            ("msg:6130001", "<color=red>Stop</color>"),
            ("msg:6130002", "Hold {2} to lift the crate."),
            ("msg:6130003", "<aside>(softly) </aside>Wait!"),
            ("msg:6130004", "Wait!"),
            ("msg:msg0613en#8", "Unused"),
            ("voice:msg0613en#0", "V_JM_001"),
        ]
    );
    assert_eq!(game.line("msg:6130001").references[0].text, "<ruby=せりふ>台詞</ruby>");
    let speech = game.line("msg:6130004").speech.clone().unwrap();
    assert_eq!((speech.speaker, speech.voice.as_deref()), (3, Some("V_JM_001")));
}

#[test]
fn a_translation_leaves_other_messages_their_runs_and_strings_their_numbers() {
    let bytes = compose_runs(7, &styled(), &["Unused"], &["V"], false);
    let stock = Script::parse(&bytes).unwrap();
    let edits = [(Item::Message(2), "{2}<aside>!</aside> {2} {1}"), (Item::Message(4), "Стій!")];
    let built = stock.rebuild(&edits).unwrap();
    let (script, mut expected) = (Script::parse(&built).unwrap(), texts(&bytes));
    (expected[2], expected[4]) = (edits[0].1.into(), edits[1].1.into());
    assert_eq!(texts(&built), expected);
    assert!([0, 1, 3].map(Item::Message).iter().all(|&item| script.runs_of(item) == stock.runs_of(item)));
    assert_eq!(script.strings[..stock.text_count()], stock.strings[..stock.text_count()]);
}

#[test]
fn unknown_bytes_and_commands_survive_an_edit() {
    for late_table in [false, true] {
        let runs = [Run::new("One", 0x40, 0, [1, 2, 3]), Run::new("Two", 0, 5, [4, 5, 6])];
        let mut bytes = compose_runs(101, &[said(&runs)], &[], &["V_JM_001"], late_table);
        let at = word(&bytes, 0x0C);
        bytes[at + 12..at + 16].copy_from_slice(&[0xFF, 0xFE, 0x80, 0x00]);
        let built = Script::parse(&bytes).unwrap().rebuild(&[(Item::Message(0), "Два слова")]).unwrap();
        assert_eq!(built[at + 4..at + 6], 17i16.to_le_bytes());
        assert_eq!(
            (&built[at + 6..at + 16], &built[at + 22..at + 32]),
            (&bytes[at + 6..at + 16], &bytes[at + 22..at + 32])
        );
        assert_eq!(texts(&built), ["Два слова", "V_JM_001"]);
    }
}

#[test]
fn of_enums_that_name_one_record_the_first_text_is_packed_and_the_other_is_named() {
    let mut bytes = compose(101, &["Yes", "No"], &[], &[], false);
    let second = word(&bytes, 0x04) + 4;
    bytes[second] = 0;
    let built = game_of(&[("msg0101en", bytes)]).build(&[("msg:1010000", "Так"), ("msg:1010001", "Авжеж")]).unwrap();
    assert_eq!(built.skipped.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["msg:1010001"]);
}

#[test]
fn an_asset_that_holds_fewer_runs_than_it_declares_is_named_and_copied_through() {
    let rows: Vec<String> = (0..12).map(|row| format!("Line {row}")).collect();
    let names = ["msg0101en", "msg0102en", "msg0103en", "msg0104en", "msg0105en"];
    let mut scripts: Vec<_> =
        names.into_iter().zip(101..).map(|(name, base)| (name, compose(base, &refs(&rows), &[], &[], false))).collect();
    scripts[4].1[0x2C] = 40;
    let game = game_of(&scripts);
    assert_eq!(game.catalog.lines.iter().filter(|line| line.kind == LineKind::Message).count(), 48);
    let skipped = game.catalog.skipped.iter().find(|it| it.name == "msg0105en").unwrap();
    assert_eq!(skipped.reason.to_string(), "it declares 40 runs and holds 12");

    let built = game.build(&[("msg:1020003", "Рядок")]).unwrap();
    let Content::Objects(entries) = &built.files["resources.assets"] else { panic!("not an object edit") };
    assert_eq!(entries[""].keys().collect::<Vec<_>>(), [&2]);
}

#[test]
fn each_game_finds_its_own_markup() {
    let roles =
        |kind: &sova_engine::Game, text| (kind.tags)(text).iter().map(|tag| (tag.name, tag.role)).collect::<Vec<_>>();
    assert_eq!(
        roles(&sova_games::missing::GAME, "<color=#f00>{0}</color> <3 <Photo> [b]"),
        [("color", Role::Open), ("{0}", Role::Placeholder), ("color", Role::Close)]
    );
    assert_eq!(
        roles(&sova_games::good_life::GAME, r#"[Job] [c="red"]\control{08}[/c] [shop="mill"/] [Photo] <b>"#),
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
    let mut moved = |offset: u32| {
        bytes[0x08..0x0C].copy_from_slice(&offset.to_le_bytes());
        let script = Script::parse(&bytes).unwrap();
        let built = script.rebuild(&[(Item::Message(0), "A much longer line than it was")]).unwrap();
        (word(&built, 0x08), built.len())
    };
    let (offset, length) = moved(past);
    assert_eq!((offset, moved(u32::MAX).0), (length + 4, u32::MAX as usize));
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
        prop_assert_eq!(&script.rebuild(&[]).unwrap(), &bytes);
        let edits: Vec<_> = script.items().into_iter().zip([refs(&new), refs(&new_voices)].concat()).collect();
        let built = script.rebuild(&edits).unwrap();
        prop_assert_eq!(built, compose(7, &refs(&new), &[], &refs(&new_voices), late_table));
    }

    #[test]
    fn a_damaged_script_is_refused_or_rebuilds_unchanged(damage in prop::collection::vec((0..300usize, any::<u8>()), 1..4), cut in 0..800usize) {
        let mut bytes = compose(7, &["One", "Two", "One"], &["Three"], &["V_JM_001"], cut % 2 == 0);
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(cut);
        if let Ok(script) = Script::parse(&bytes) {
            prop_assert_eq!(&script.rebuild(&[]).unwrap(), &bytes);
            let _ = script.rebuild(&Vec::from_iter(script.items().into_iter().map(|it| (it, "a <aside>longer string"))));
        }
    }
}
