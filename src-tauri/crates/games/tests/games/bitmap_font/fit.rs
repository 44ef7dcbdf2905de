use sova_fonts::bitmap::{FitDonor, GlyphEdit, Metrics, Respace};
use sova_fonts::{Donor, FontFit};
use sova_games::good_life::MAIN_FONT;
use sova_glyphs::{Face, Typeface};
use sova_model::{Error, Record, Value};
use sova_unity::{PPtr, Pixels, TextureFormat};

use super::{Game, MATERIAL, PHRASE};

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
fn the_users_donor_goes_before_the_shipped_ones() {
    let mut game = Game::sample();
    let plain = game.packed(Some("Є")).font().glyph('Є');
    let serif = Face::new(include_bytes!("../../../../glyphs/fonts/SovaSerif.ttf")).unwrap();
    game.records.put(Donor::key(""), Donor::record(&serif.excerpt(&['Є'].into()).unwrap()));
    let packed = game.packed(Some("Єє")).font();
    assert!(packed.glyph('Є') != plain && packed.has('є'));
}

#[test]
fn the_dots_of_two_letters_yi_stay_apart() {
    let font = Game::sample().packed(Some("її")).font();
    let ink = font.draw("її", None).bitmap;
    let dots = (0..ink.height()).map(|y| ink.row(y)).find(|row| row.iter().any(|&alpha| alpha > 200)).unwrap();
    assert_eq!(dots.chunk_by(|a, b| (*a > 40) == (*b > 40)).filter(|run| run[0] > 40).count(), 4);
}

#[test]
fn a_font_put_together_in_the_editor_gets_letters_on_its_own_line_and_in_its_own_colour() {
    let pixels = Pixels::blank(TextureFormat::Rgba32, 512, 512, 1).unwrap();
    let game = Game::baked(pixels, false, |font, pixels| {
        (font.size, font.ascent, font.descent, font.ascii_offset) = (0.0, 0.0, 0.0, 32);
        font.characters.iter_mut().for_each(|it| (it.code, it.vert.y) = (it.code - 32, it.vert.y - 29.0));
        (font.material, font.texture) = (PPtr { file: 0, path_id: MATERIAL }, PPtr::default());
        pixels.data_mut().chunks_mut(4).for_each(|pixel| pixel[2] = 0);
    });
    let packed = game.packed(Some("Éé Ґ"));
    let (font, pixels) = (packed.font(), packed.texture().1);
    let foot = |letter| font.glyph(letter).map(|it| it.trimmed()).map(|it| it.top - it.bitmap.height() as i32);
    assert_eq!([foot('É'), foot('Ґ')], [foot('E'); 2]);
    assert!(font.metrics('É').unwrap().top > font.metrics('E').unwrap().top + 3);
    assert!(pixels.data().chunks(4).all(|pixel| pixel[3] == 0 || pixel[..3] == [255, 255, 0]));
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
        (Donor::key(""), donor.clone().with_blob([0; 5])),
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
