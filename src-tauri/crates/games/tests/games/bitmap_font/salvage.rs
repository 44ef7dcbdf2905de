use std::collections::BTreeSet;
use std::fs;

use sova_engine::{Stock, backup_of};
use sova_fonts::bitmap::GlyphEdit;
use sova_games::good_life::{FONT_BUNDLE, MAIN_FONT};
use sova_glyphs::Typeface;
use sova_model::{Records, Value};
use sova_unity::{Pixels, TextureFormat};

use super::{Game, PHRASE};

fn salvage(patched: &Game, backed_up: &[&str]) -> Records {
    let stock = Stock::new(patched.folder.path(), backed_up.iter().map(|&file| file.into()).collect::<BTreeSet<_>>());
    let mut records = Records::default();
    for part in sova_games::good_life::GAME.parts {
        part.salvage(&patched.stock(), &stock, &mut records).unwrap();
    }
    records
}

fn game() -> Game {
    Game::baked(Pixels::blank(TextureFormat::Alpha8, 256, 512, 1).unwrap(), false, |_, _| {})
}

#[test]
fn what_another_tool_did_to_the_font_builds_again_from_its_records() {
    let mut theirs = game();
    theirs.draw('Ж', 'Ω');
    theirs.edit('#', Value::of(&GlyphEdit::Removed));
    let patched = theirs.packed(Some(PHRASE));
    fs::copy(theirs.folder.path().join(FONT_BUNDLE), backup_of(&patched.folder.path().join(FONT_BUNDLE))).unwrap();

    let ours = Game { records: salvage(&patched, &[FONT_BUNDLE]), ..game() };
    let (rebuilt, patched) = (ours.packed(None).font(), patched.font());
    assert!(rebuilt.characters().eq(patched.characters()));
    assert!(patched.characters().all(|it| rebuilt.glyph(it) == patched.glyph(it)));

    let with_pixels = ours.records.iter().filter(|(_, value)| value.blob.is_some()).map(|(key, _)| key.clone());
    let drawn = ['Є', 'Ж', 'Ґ', '’'].map(|character| GlyphEdit::key_of(MAIN_FONT, character));
    assert_eq!(with_pixels.collect::<Vec<_>>(), drawn, "the game's own pixels stay out of the records");
}

#[test]
fn with_no_backup_only_the_letters_that_the_game_never_had_are_taken() {
    assert_eq!(salvage(&game(), &[]), Records::default());
    let records = salvage(&game().packed(Some(PHRASE)), &[]);
    let keys = ['Є', 'ї', 'Ґ', '’'].map(|character| GlyphEdit::key_of(MAIN_FONT, character));
    assert!(records.iter().map(|(key, _)| key).eq(&keys));
}
