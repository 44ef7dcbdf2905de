use proptest::prelude::*;
use sova_glyphs::{Face, FaceError, Typeface};

/// A TTC whose members all point at the shipped font's tables.
fn collection(members: u32) -> Vec<u8> {
    let mut font = Face::shipped().bytes().to_vec();
    let start = 12 + 4 * members;
    for table in 0..usize::from(u16::from_be_bytes([font[4], font[5]])) {
        let offset: &mut [u8; 4] = font[12 + 16 * table + 8..].first_chunk_mut().unwrap();
        *offset = (u32::from_be_bytes(*offset) + start).to_be_bytes();
    }
    [b"ttcf\0\x01\0\0".to_vec(), members.to_be_bytes().to_vec(), start.to_be_bytes().repeat(members as usize), font]
        .concat()
}

/// The shipped font, told that its default weight is its thinnest. Regular is then what was bold.
fn thin_by_default() -> Vec<u8> {
    let mut font = Face::shipped().bytes().to_vec();
    let axis = [*b"wght", [0, 100, 0, 0], [1, 144, 0, 0]].concat();
    let at = font.windows(12).position(|window| window == axis).unwrap();
    font.copy_within(at + 4..at + 8, at + 8);
    font
}

#[test]
fn a_plain_font_is_the_variable_one_at_its_regular_weight() {
    let variable = Face::new(thin_by_default()).unwrap();
    let plain = variable.clone().plain().unwrap();
    assert_eq!((plain.full_name(), plain.characters()), ("Inter Regular".into(), variable.characters()));
    let ink = |face: &Face| -> f32 {
        face.at(60.0).draw("Ґїй&", None).bitmap.alpha().iter().map(|&it| f32::from(it)).sum()
    };
    assert!((ink(&plain) / ink(&variable) - 1.0).abs() < 0.01);
    assert!(ink(&plain) > 1.2 * ink(Face::shipped()));
    assert!((plain.at(60.0).advance('Ґ').unwrap() - variable.at(60.0).advance('Ґ').unwrap()).abs() < 0.05);
    for face in [&plain, Face::shipped()] {
        assert!(face.clone().plain().unwrap().bytes() == face.bytes(), "{face:?} needs no change");
    }
}

#[test]
fn the_shipped_font_covers_the_languages_of_europe() {
    let face = Face::new(Face::shipped().bytes()).unwrap();
    assert_eq!(face.full_name(), "Inter");
    let characters = face.characters();
    for letter in "ЄєІіЇїҐґ’ʼЎўЂћҚңӘŁąőřșğİẞệΩάς«»—…№₴".chars() {
        assert!(face.has(letter) && characters.binary_search(&letter).is_ok(), "{letter}");
    }
    assert!(!face.has('猫'));
    assert_eq!(face.at(20.0).advance('猫'), None);
    assert_eq!(face.at(20.0).glyph('猫'), None);
}

#[test]
fn a_glyph_is_upright_and_stands_on_the_baseline() {
    let glyph = Face::shipped().at(44.0).glyph('Г').unwrap();
    let ink = |y| glyph.bitmap.row(y).iter().map(|&alpha| u32::from(alpha)).sum::<u32>();
    assert_eq!(glyph.top, glyph.bitmap.height() as i32);
    assert_eq!(glyph.top, 32);
    assert!(ink(1) > 3 * ink(30), "the bar is at the top");
    assert!(glyph.bitmap.at(1, 30) > 200, "the stem is on the left");
}

#[test]
fn advances_scale_with_the_size() {
    let advance = |size| Face::shipped().at(size).advance('W').unwrap();
    assert!((advance(40.0) - 2.0 * advance(20.0)).abs() < 0.05);
    let space = Face::shipped().at(20.0).glyph(' ').unwrap();
    assert!(space.advance > 3.0 && space.bitmap.is_blank());
}

#[test]
fn a_collection_gives_each_member() {
    let members = Face::members(collection(2)).unwrap();
    assert_eq!(members.len(), 2);
    assert_eq!(members[1].at(30.0).glyph('ї'), Face::shipped().at(30.0).glyph('ї'));
}

#[test]
fn what_is_not_a_usable_font_is_refused_with_the_cause() {
    let font = Face::shipped().bytes();
    let without = |tag: &[u8]| {
        let mut font = font.to_vec();
        let at = font.windows(4).position(|window| window == tag).unwrap();
        font[at + 3] += 1;
        font
    };
    for (bytes, cause) in [
        (Vec::new(), FaceError::NotAFont),
        (b"<!doctype html><title>404</title>".to_vec(), FaceError::NotAFont),
        (b"wOF2\0\x01\0\0 and so on".to_vec(), FaceError::WebFont),
        (font[..font.len() / 2].to_vec(), FaceError::Damaged),
        (without(b"glyf"), FaceError::NoOutlines),
        (without(b"cmap"), FaceError::NoCharacters),
    ] {
        assert_eq!(Face::new(bytes).unwrap_err(), cause);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn a_damaged_variable_font_is_made_plain_or_refused(damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..40)) {
        let mut bytes = thin_by_default();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(face) = Face::new(bytes) && let Ok(plain) = face.clone().plain() {
            prop_assert_eq!(plain.characters(), face.characters());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_damaged_font_draws_within_bounds(damage in prop::collection::vec((0..60_000usize, any::<u8>()), 1..400)) {
        let mut bytes = Face::shipped().bytes().to_vec();
        for (at, byte) in damage {
            bytes[at] = byte;
        }
        if let Ok(face) = Face::new(bytes) {
            let drawing = face.at(30.0).draw("ABCDE Ґава", None);
            prop_assert!(drawing.bitmap.width() <= 4096 && drawing.bitmap.height() <= 4096);
        }
    }
}
