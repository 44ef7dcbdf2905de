use sova_cil::{Assembly, Editor};
use sova_engine::literals::{FILE, Place};
use sova_engine::{Build, Content, Part};
use sova_games::dialog_fix::{DialogFix, Fix, PatchState, stock_patches};
use sova_model::{LineKind, Record, Records, Value};

use crate::missing_game::MissingGame;

const OFF_LABEL: &str = "dll:TheMISSING.Menu.Title.OptionBasis::AdaptVibration+0x10";

fn dll(mut build: Build) -> Vec<u8> {
    let Some(Content::Whole(bytes)) = build.files.remove(FILE) else { panic!("the assembly was not built") };
    bytes
}

fn with_fix(mut game: MissingGame) -> MissingGame {
    game.records.put(DialogFix::key(""), Some(Value::of(&DialogFix { on: true })));
    game
}

fn states(game: &MissingGame) -> Vec<PatchState> {
    stock_patches(&game.catalog.facts).iter().map(|patch| patch.state).collect()
}

/// The sample with other code at the start of `Ballon::CheckProperties`.
fn with_bubble_code(code: &[u8]) -> MissingGame {
    let file = MissingGame::sample().stock().bytes(FILE).unwrap();
    let assembly = Assembly::parse(&file).unwrap();
    let methods = assembly.methods_of(|name| name.ends_with(".Ballon")).unwrap();
    let mut editor = Editor::new(&assembly);
    editor.overwrite(methods.iter().find(|method| method.name == "CheckProperties").unwrap(), 0, code).unwrap();
    MissingGame::with(&[(FILE, editor.finish().unwrap())])
}

#[test]
fn seventeen_literals_count_and_have_hints() {
    let game = MissingGame::sample();
    let literals = game.catalog.lines.iter().filter(|line| line.kind == LineKind::Literal);
    let (shown, hidden): (Vec<_>, Vec<_>) = literals.partition(|line| line.counted);
    assert_eq!((shown.len(), hidden.len()), (17, 6));
    assert!(shown.iter().all(|line| line.hint.is_some()) && hidden.iter().all(|line| line.hint.is_none()));
    assert_eq!(game.line(OFF_LABEL).hint.as_deref(), Some("ВИМК."));
}

#[test]
fn ids_tell_overloads_and_nested_types_apart() {
    let game = MissingGame::sample();
    assert_eq!(game.line("dll:TheMISSING.Save.Flags::FileName+0x00").source, "autosave.dat");
    assert_eq!(game.line("dll:TheMISSING.Save.Flags::FileName#2+0x0B").source, ".dat");
    let place = Place::of(&game.line("dll:TheMISSING.Save.Flags/Errors::Unreadable+0x00").id).unwrap();
    assert_eq!((place.type_name, place.method, place.offset), ("TheMISSING.Save.Flags/Errors", "Unreadable", "0x00"));
}

#[test]
fn a_label_changes_and_the_equal_comparison_key_does_not() {
    let game = MissingGame::sample();
    let packed = MissingGame::with(&[(FILE, dll(game.build(&[(OFF_LABEL, "ВИМК.")]).unwrap()))]);
    let pairs = game.catalog.lines.iter().zip(&packed.catalog.lines);
    let changed: Vec<_> = pairs.filter(|(a, b)| a.source != b.source).map(|(_, b)| (&*b.id, &*b.source)).collect();
    assert_eq!(changed, [(OFF_LABEL, "ВИМК.")]);
    assert_eq!(states(&packed), [PatchState::Stock; 3]);
}

#[test]
fn a_label_that_was_reworded_in_place_still_counts() {
    let id = "dll:TheMISSING.GameMainData.OptionData::.cctor+0x18";
    let reworded = MissingGame::with(&[(FILE, dll(MissingGame::sample().build(&[(id, "Fine")]).unwrap()))]);
    assert!(reworded.line(id).counted);
}

#[test]
fn a_translation_equal_to_its_source_builds_nothing() {
    assert!(MissingGame::sample().build(&[(OFF_LABEL, "OFF")]).unwrap().files.is_empty());
}

#[test]
fn a_literal_whose_text_has_changed_is_skipped_and_reported() {
    let game = MissingGame::sample();
    std::fs::write(game.folder.path().join(FILE), dll(game.build(&[(OFF_LABEL, "Disabled")]).unwrap())).unwrap();
    let build = game.build(&[(OFF_LABEL, "ВИМК.")]).unwrap();
    assert!(build.files.is_empty());
    assert_eq!(build.skipped.iter().map(|it| &it.name).collect::<Vec<_>>(), [OFF_LABEL]);
}

#[test]
fn the_fix_applies_in_place_and_only_once() {
    let game = with_fix(MissingGame::sample());
    let fixed = dll(game.build(&[]).unwrap());
    assert_eq!(fixed.len(), game.stock().bytes(FILE).unwrap().len());

    let again = with_fix(MissingGame::with(&[(FILE, fixed)]));
    assert_eq!(states(&again), [PatchState::Applied; 3]);
    let build = again.build(&[]).unwrap();
    assert!(build.files.is_empty() && build.skipped.is_empty());
}

#[test]
fn the_older_toolkits_form_counts_as_applied_and_is_salvaged() {
    let patched = with_bubble_code(&[0x00, 0x18, 0x0A, 0, 0, 0, 0]);
    assert_eq!(states(&patched), [PatchState::Applied, PatchState::Stock, PatchState::Stock]);

    let (stock, mut records) = (MissingGame::sample(), Records::default());
    Fix.salvage(&stock.stock(), &stock.stock(), &mut records).unwrap();
    assert!(!records.single::<DialogFix>().on);
    Fix.salvage(&patched.stock(), &stock.stock(), &mut records).unwrap();
    assert!(records.single::<DialogFix>().on);
}

#[test]
fn an_unexpected_body_is_named_and_the_rest_still_ships() {
    // The same instructions, but loading another field.
    let game = with_fix(with_bubble_code(&[0x02, 0x7B, 0x01, 0, 0, 0x04]));
    let build = game.build(&[(OFF_LABEL, "ВИМК.")]).unwrap();
    assert_eq!(build.skipped.iter().map(|it| &it.name).collect::<Vec<_>>(), ["TheMISSING.UI.Ballon::CheckProperties"]);

    let packed = MissingGame::with(&[(FILE, dll(build))]);
    assert_eq!(states(&packed), [PatchState::Unrecognised, PatchState::Applied, PatchState::Applied]);
    assert_eq!(packed.line(OFF_LABEL).source, "ВИМК.");
}

#[test]
fn a_damaged_assembly_is_named_and_the_messages_still_open() {
    let game = MissingGame::with(&[(FILE, b"MZ and no more".to_vec())]);
    assert_eq!(game.catalog.skipped.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Assembly-CSharp.dll"]);
    assert_eq!(game.build(&[("msg:1010000", "Пором")]).unwrap().files.len(), 1);
}
