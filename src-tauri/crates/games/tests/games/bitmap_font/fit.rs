use sova_engine::fonts::bitmap::{FitDonor, FontFit, GlyphEdit, Metrics, Respace};
use sova_games::good_life::MAIN_FONT;
use sova_glyphs::{Face, Typeface};
use sova_model::{Error, Record, Task, Value};

use super::{Game, PHRASE};

fn switch(game: &mut Game, on: bool, twins: bool) {
    game.records.put(FontFit::key(""), Some(Value::of(&FontFit { on, twins })));
}

#[test]
fn with_nothing_to_repair_the_bundle_is_stock() {
    let game = Game::sample();
    for translation in [None, Some("Señor, déjà vu"), Some("[c=\"червоний\"]red[/c]")] {
        assert_eq!(game.replaced(translation), [0; 0], "{translation:?}");
    }
}

#[test]
fn font_fit_adds_what_the_translation_uses_and_nothing_else() {
    let game = Game::sample();
    let (stock, packed) = (game.font(), game.packed(Some(PHRASE)).font());
    assert_eq!(packed.characters().filter(|&it| !stock.has(it)).collect::<String>(), "ЄїҐ’");
    assert_eq!(packed.rect('ї'), stock.rect('ï'));

    let ink = |letter| packed.glyph(letter).unwrap().trimmed();
    let foot = |letter| ink(letter).top - ink(letter).bitmap.height() as i32;
    assert_eq!((foot('Ґ'), foot('Є'), ink('Є').top), (foot('Г'), foot('С'), ink('С').top));
    assert!(ink('Ґ').top > ink('Г').top);
}

#[test]
fn font_fit_respaces_the_whole_alphabet_that_is_used() {
    let game = Game::sample();
    let (stock, packed) = (game.font(), game.packed(Some("я")).font());
    assert_eq!(stock.advance('е'), Some(30.0));
    assert_eq!(packed.metrics('е'), stock.metrics('e'));
    assert!(('а'..='я').all(|letter| packed.advance(letter) < Some(30.0)));
    assert!((' '..='ÿ').all(|other| packed.metrics(other) == stock.metrics(other)));
    assert_eq!(game.replaced(Some("я")), [1], "the atlas stays as it is");
}

#[test]
fn with_font_fit_off_exactly_the_lacking_characters_are_flagged() {
    let mut game = Game::sample();
    assert_eq!(game.missing("Ґава з’їла"), "");
    switch(&mut game, false, true);
    assert_eq!(game.missing("Ґава з’їла\nїх [c=\"сірий\"]усі[/c]"), "Ґ’їі");
    assert_eq!(game.replaced(Some(PHRASE)), [0; 0]);

    game.draw('Ґ', 'Ґ');
    game.edit('ї', Value::of(&GlyphEdit::Shared { of: 'ï', metrics: None }));
    game.records.put(Respace::key(MAIN_FONT), Some(Value::of(&Respace {})));
    assert_eq!(game.missing("Ґава з’їла"), "’");
    let packed = game.packed(Some(PHRASE)).font();
    assert!(packed.has('Ґ') && packed.has('ї') && !packed.has('’') && packed.advance('а') < Some(20.0));
}

#[test]
fn what_no_donor_has_or_was_removed_is_flagged_and_not_drawn() {
    let mut game = Game::sample();
    game.edit('ґ', Value::of(&GlyphEdit::Removed));
    game.edit('щ', Value::of(&GlyphEdit::Removed));
    let text = "猫 ґ щ є 猫";
    assert_eq!(game.missing(text), "猫ґщ");
    let gaps = game.packed(Some(text)).font().draw(text, None).gaps;
    assert_eq!(gaps.iter().map(|gap| gap.character).collect::<String>(), "猫ґщ猫");
}

#[test]
fn metrics_set_by_hand_win_over_respacing() {
    let mut game = Game::sample();
    let metrics = Metrics { left: -2, top: 19, advance: 11 };
    game.edit('а', Value::of(&GlyphEdit::Shared { of: 'а', metrics: Some(metrics) }));
    assert_eq!(game.packed(Some("ава")).font().metrics('а'), Some(metrics));
    assert_eq!(game.replaced(Some("ава")), [1]);
}

#[test]
fn the_chosen_donor_goes_first_and_the_shipped_one_fills_in() {
    let mut game = Game::sample();
    switch(&mut game, true, false);
    let fields = ['ї' as u16, 2, 1, 3, 9, 7].map(u16::to_le_bytes);
    let donor =
        Value::of(&FitDonor { name: "Two dots".into() }).with_blob([fields.as_flattened(), &[255, 255]].concat());
    game.records.put(FitDonor::key(""), Some(donor));
    let packed = game.packed(Some("їҐ")).font();
    assert_eq!(packed.metrics('ї'), Some(Metrics { left: 3, top: 9, advance: 7 }));
    assert!(packed.has('Ґ'));
}

#[test]
fn a_kept_donor_draws_what_its_font_file_would() {
    let mut game = Game::sample();
    let direct = game.packed_bundle(Some(PHRASE));
    let donor = FitDonor::draw(Face::shipped(), &game.font(), &Task::default()).unwrap();
    game.records.put(FitDonor::key(""), Some(donor));
    assert!(game.packed_bundle(Some(PHRASE)) == direct);
}

#[test]
fn a_record_that_lies_about_itself_is_refused_by_name() {
    let metrics = Metrics { left: 0, top: 2, advance: 3 };
    let drawn = |width, height, metrics| Value::of(&GlyphEdit::Drawn { width, height, metrics, donor: String::new() });
    let glyph = GlyphEdit::key_of(MAIN_FONT, 'ґ');
    let donor = Value::of(&FitDonor { name: String::new() });
    for (key, value) in [
        (glyph.clone(), drawn(2, 2, metrics).with_blob([1, 2, 3])),
        (glyph.clone(), drawn(65_536, 65_536, metrics)),
        (glyph.clone(), drawn(0, 0, Metrics { top: i32::MIN, ..metrics })),
        (glyph, Value { json: "{\"ink\":7}".into(), blob: None }),
        (GlyphEdit::key_of(MAIN_FONT, '🦉'), drawn(0, 0, metrics)),
        (GlyphEdit::key("nothing"), drawn(0, 0, metrics)),
        (FitDonor::key(""), donor.clone().with_blob([0; 5])),
        (FitDonor::key(""), donor.with_blob([0x91, 4, 9, 0, 9, 0, 0, 0, 0, 0, 0, 0, 255])),
    ] {
        let mut game = Game::sample();
        game.records.put(key.clone(), Some(value));
        let refused = game.build(Some(PHRASE)).err();
        assert!(
            matches!(refused.as_ref().and_then(Error::of), Some(sova_model::FileError::BadRecord { name, .. }) if *name == key.name),
            "{key:?}: {refused:?}"
        );
    }
}
