use sova_engine::{Content, Part};
use sova_games::missing::RESOURCES;
use sova_games::missing::boxes::{AutoFit, BoxTable, Boxes, Fitter, HandSize, Mode, Rule, Size, table};
use sova_model::{Key, Record, Value};

use crate::missing_game::MissingGame;

const YES: &str = "msg:6010001";
const YES_AGAIN: &str = "msg:6010007";
const LONG: &str = "Так, звісно, я прийду на причал опівночі і принесу ліхтарик";

fn fitter(game: &MissingGame) -> Fitter {
    Fitter::new(&game.catalog.lines, &game.catalog.facts, &game.records).unwrap()
}

fn set<T: Record>(game: &mut MissingGame, key: Key, record: T) {
    game.records.put(key, Some(Value::of(&record)));
}

/// The enum, the slot and the new size of every box that a build changes.
fn changes(game: &MissingGame, translations: &[(&str, &str)]) -> Vec<(u32, usize, Size)> {
    let mut build = game.build(translations).unwrap();
    let Some(Content::Objects(entries)) = build.files.remove(RESOURCES) else { return Vec::new() };
    let Some(built) = entries[""].values().find_map(|bytes| BoxTable::parse(bytes).ok()) else { return Vec::new() };
    let stock = fitter(game).table().clone();
    let cells = stock.entries().iter().flat_map(|&entry| (0..4).map(move |slot| (entry, slot)));
    let changed = cells.filter(|&(entry, slot)| stock.size(entry, slot) != built.size(entry, slot));
    changed.map(|(entry, slot)| (entry.msg_enum, slot, built.size(entry, slot))).collect()
}

/// The sample with its table rewritten, box by box.
fn reshaped(reshape: impl Fn(usize, &mut [Size; 4])) -> MissingGame {
    let mut game = MissingGame::sample();
    let stock = fitter(&game).table().clone();
    let boxes = stock.entries().iter().enumerate().map(|(index, &entry)| {
        let mut sizes = [0, 1, 2, 3].map(|slot| stock.size(entry, slot));
        reshape(index, &mut sizes);
        (entry.msg_enum, sizes)
    });
    game.catalog.facts.set("boxes", table::compose(&boxes.collect::<Vec<_>>()));
    game
}

#[test]
fn the_english_slot_comes_from_the_data() {
    for slot in 0..4 {
        let fitter = fitter(&reshaped(|_, sizes| sizes.swap(1, slot)));
        assert_eq!((fitter.slot(), fitter.rule()), (slot, Rule::Measured));
    }
}

#[test]
fn ratio_fit_is_the_default_where_the_model_misses_more_than_a_tenth() {
    let fitter = fitter(&reshaped(|index, sizes| sizes[1].height += if index < 2 { 3.0 } else { 0.0 }));
    assert_eq!((fitter.slot(), fitter.rule()), (1, Rule::Ratio));
}

#[test]
fn a_message_is_fitted_in_the_english_slot_alone() {
    let game = MissingGame::sample();
    let size = fitter(&game).boxes(game.line(YES), Some(LONG)).next().unwrap().proposed;
    assert!(size.height > 52.0 && size.width < 349.0);
    assert_eq!(changes(&game, &[(YES, LONG)]), [(6010001, 1, size)]);
    assert_eq!(changes(&game, &[(YES, "Yes")]), []);
}

#[test]
fn a_shorter_text_shrinks_its_box() {
    let [(6010002, 1, size)] = changes(&MissingGame::sample(), &[("msg:6010002", "Приходь")])[..] else {
        panic!()
    };
    assert_eq!(size.height, 52.0);
}

#[test]
fn the_slot_can_be_overridden_and_fitting_turned_off() {
    let mut game = MissingGame::sample();
    set(&mut game, AutoFit::key(""), AutoFit { slot: Some(3), ..AutoFit::default() });
    assert_eq!(changes(&game, &[(YES, LONG)]).iter().map(|it| it.1).collect::<Vec<_>>(), [3]);
    assert_eq!(fitter(&game).rule(), Rule::Measured);
    set(&mut game, AutoFit::key(""), AutoFit { mode: Mode::Off, ..AutoFit::default() });
    assert_eq!(changes(&game, &[(YES, LONG)]), []);
}

#[test]
fn a_side_set_by_hand_stays_while_the_other_follows_the_text() {
    let mut game = MissingGame::sample();
    set(&mut game, HandSize::key_of(YES_AGAIN, 1), HandSize { width: Some(500.5), height: None });
    let [(6010001, 1, fitted), (6010007, 1, by_hand)] = changes(&game, &[(YES, LONG), (YES_AGAIN, LONG)])[..] else {
        panic!()
    };
    assert_eq!(by_hand, Size { width: 500.5, ..fitted });
    assert_eq!(changes(&game, &[]), [(6010007, 1, Size { width: 500.5, height: 52.0 })]);
}

#[test]
fn a_text_overflows_only_a_box_that_auto_fit_may_not_grow() {
    let mut game = MissingGame::sample();
    let overflow = |game: &MissingGame, text| {
        Boxes.lens(&game.catalog.lines, &game.catalog.facts, &game.records)?.overflow(game.line(YES), text)
    };
    assert_eq!(overflow(&game, LONG), None);
    set(&mut game, HandSize::key_of(YES, 1), HandSize { width: None, height: Some(52.0) });
    assert_eq!(overflow(&game, LONG).unwrap().available[1], 52);
    assert_eq!(overflow(&game, "Так, звісно"), None);
    set(&mut game, AutoFit::key(""), AutoFit { mode: Mode::Off, ..AutoFit::default() });
    assert!(overflow(&game, "Так, звісно").is_some());
}

#[test]
fn a_build_refuses_records_that_sova_would_not_write() {
    let records = [
        (HandSize::key_of(YES, 1), r#"{"width":-4,"height":null}"#),
        (HandSize::key_of(YES, 1), r#"{"width":1e30,"height":null}"#),
        (HandSize::key_of(YES, 1), r#"{"width":"wide"}"#),
        (AutoFit::key(""), r#"{"mode":"ratio","slot":9,"padding":1.15,"scaleHeight":true}"#),
        (AutoFit::key(""), r#"{"mode":"ratio","slot":null,"padding":40,"scaleHeight":true}"#),
    ];
    for (key, json) in records {
        let mut game = MissingGame::sample();
        game.records.put(key, Some(Value { json: json.into(), blob: None }));
        assert!(matches!(game.build(&[]).err().unwrap().of(), Some(sova_model::FileError::BadRecord { .. })), "{json}");
    }
}

#[test]
fn another_tools_sizes_are_taken_from_the_english_slot_and_counted_elsewhere() {
    let game = MissingGame::sample();
    let fitter = fitter(&game);
    let mut edited = fitter.table().clone();
    let [first, last] = [6010000, 6010007].map(|msg_enum| edited.entries_of(msg_enum).next().unwrap());
    edited.set_size(first, 0, Size { width: 400.0, height: 80.0 });
    edited.set_size(last, 1, Size { width: 400.0, height: 52.0 });

    let resized = fitter.resized(fitter.table().bytes(), edited.bytes(), &game.catalog.lines).unwrap();
    assert_eq!(resized.sizes, [(HandSize::key_of(YES_AGAIN, 1), HandSize { width: Some(400.0), height: None })]);
    assert_eq!(resized.in_other_slots, 1);
}

#[test]
fn the_preview_shows_in_red_just_the_ink_that_a_box_has_no_room_for() {
    let game = MissingGame::sample();
    let (fitter, text) = (fitter(&game), "Yes, of course, I will be at the pier at midnight with a torch");
    let fit = fitter.boxes(game.line(YES), Some(text)).next().unwrap();
    let dark_and_red = |size| {
        let picture = fitter.draw(text, size, 2.0);
        [false, true].map(|red| picture.pixels().any(|pixel| pixel[3] > 0 && (pixel[0] > 128) == red))
    };
    assert_eq!(dark_and_red(fit.proposed), [true, false]);
    assert_eq!(dark_and_red(fit.stock), [true, true]);
    assert!(fitter.draw("梟", fit.proposed, 2.0).pixels().any(|pixel| pixel[3] > 0 && pixel[0] > 128));
}
