use proptest::prelude::*;
use sova_unity::{
    CharacterInfo, Cursor, Error, Font, Kerning, MonoBehaviour, MonoScript, PPtr, Rect, TextAsset, Version, build,
    write_string,
};

use crate::scratch::UNITY;

#[test]
fn a_count_is_checked_against_the_bytes_that_remain() {
    let bytes = [3, 0, 0, 0, 1, 2, 3, 4, 5, 6];
    assert_eq!(Cursor::new(&bytes).count(2).unwrap(), 3);
    assert!(matches!(Cursor::new(&bytes).count(3), Err(Error::BadCount { offset: 0, count: 3, remaining: 6 })));
    assert!(matches!(Cursor::new(&[0xFF; 8]).count(1), Err(Error::BadCount { count: -1, .. })));
    assert!(matches!(Cursor::at(&bytes, usize::MAX).u8(), Err(Error::Overrun { remaining: 0, .. })));
}

#[test]
fn a_text_asset_keeps_its_name_and_the_third_string_of_old_versions() {
    let with_path = |script: &[u8]| {
        let mut bytes = build::text_asset("msg0101en", script);
        write_string(&mut bytes, b"path");
        bytes
    };
    let bytes = with_path(b"\xFF\0binary");
    let asset = TextAsset::parse(&bytes).unwrap();
    assert_eq!(asset.script, b"\xFF\0binary");
    assert_eq!(asset.with_script(b"x"), with_path(b"x"));
}

#[test]
fn a_font_reads_back_as_it_was_written() {
    let (uv, vert) =
        (Rect { x: 0.0, y: 0.289, width: 0.125, height: -0.07 }, Rect { x: -1.0, y: 7.0, width: 9.0, height: -8.0 });
    let font = Font {
        texture: PPtr { file: 0, path_id: -9_007_199_254_740_993 },
        characters: vec![CharacterInfo { code: '%' as u32, uv, vert, advance: 8.0, flipped: true }],
        kerning: vec![Kerning { first: 65, second: 86, amount: -2.0 }],
        data: b"OTTO!".to_vec(),
        ..build::font(UNITY, "ChiaroStd-B")
    };
    let bytes = font.to_bytes();
    assert_eq!(Font::parse(&bytes, Version::parse(UNITY)).unwrap(), font);
    assert!((0..bytes.len() - font.tail.len()).all(|end| Font::parse(&bytes[..end], Version::parse(UNITY)).is_err()));
}

#[test]
fn a_script_names_its_class_and_an_instance_its_script() {
    let script = MonoScript::parse(&build::mono_script("UnityEngine.UI", "Text", "a.dll")).unwrap();
    assert_eq!((&*script.full_name(), &*script.assembly), ("UnityEngine.UI.Text", "a"));
    let pointer = PPtr { file: 1, path_id: 5 };
    assert_eq!(MonoBehaviour::parse(&build::ui_text(1, pointer, PPtr::default(), "Yes")).unwrap().script, pointer);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn any_text_asset_takes_any_script(name in ".{0,9}", old: Vec<u8>, new: Vec<u8>) {
        let bytes = build::text_asset(&name, &old);
        let asset = TextAsset::parse(&bytes).unwrap();
        prop_assert_eq!(asset.script, &old[..]);
        prop_assert_eq!(asset.with_script(&new), build::text_asset(&name, &new));
    }

    #[test]
    fn any_font_reads_back(name in ".{0,9}", glyphs: Vec<(u32, i16, bool)>, pairs: Vec<(u16, u16)>, data: Vec<u8>) {
        let glyph = |(code, advance, flipped): (u32, i16, bool)| CharacterInfo { code, advance: advance.into(), flipped, ..CharacterInfo::default() };
        let kerning = pairs.into_iter().map(|(first, second)| Kerning { first, second, amount: -2.0 }).collect();
        let font = Font { characters: glyphs.into_iter().map(glyph).collect(), kerning, data, ..build::font(UNITY, &name) };
        prop_assert_eq!(Font::parse(&font.to_bytes(), Version::parse(UNITY)).unwrap(), font);
    }
}
