use proptest::prelude::*;
use sova_games::missing::boxes::measure::{Ruler, WIDEST};
use sova_games::missing::boxes::{BoxTable, Size, parse_length, ratio, table};
use sova_glyphs::Face;

const fn size(width: f32, height: f32) -> Size {
    Size { width, height }
}

/// With no font, a ruler takes the cells of the game's own.
fn bubble(text: &str) -> Size {
    Ruler::new(None).bubble(6010000, text).size
}

fn proportional() -> Ruler {
    Ruler::new(Some(Face::shipped().clone()))
}

fn lines<'a>(ruler: &Ruler, text: &'a str) -> Vec<(&'a str, f32)> {
    let mut lines = Vec::new();
    ruler.wrap(text, WIDEST, |range, width| lines.push((&text[range], width)));
    lines
}

#[test]
fn a_table_of_any_length_parses_and_changes_in_place() {
    // Up to 16, the entry count looks like the length of one more string.
    for count in 0..20 {
        let boxes: Vec<_> = (0..count).map(|n| (6010000 + n, [size(100.0 + n as f32, 52.0); 4])).collect();
        let bytes = table::compose(&boxes);
        let mut table = BoxTable::parse(&bytes).unwrap();
        assert_eq!((table.entries().len(), table.bytes()), (count as usize, &bytes[..]));
        if let Some(&last) = table.entries().last() {
            assert_eq!(table.size(last, 3), size(99.0 + count as f32, 52.0));
            table.set_size(last, 3, size(312.5, 76.0));
            assert_eq!(
                table.bytes(),
                [&bytes[..bytes.len() - 8], &312.5_f32.to_le_bytes(), &76_f32.to_le_bytes()].concat()
            );
        }
    }
}

#[test]
fn a_table_with_bytes_missing_or_left_over_is_refused() {
    let bytes = table::compose(&[(6010000, [size(100.0, 52.0); 4])]);
    assert!(BoxTable::parse(&bytes[..bytes.len() - 4]).is_err());
    assert!(BoxTable::parse(&[&bytes[..], &[1, 2, 3, 4]].concat()).is_err());
}

#[test]
fn the_model_counts_narrow_and_wide_glyphs_and_no_tags() {
    assert_eq!(bubble(""), size(34.0, 52.0));
    assert_eq!(bubble("iii"), size(63.0, 52.0));
    assert_eq!(bubble("<color=#ff4040>i梟</color>"), size(63.0, 52.0));
    assert_eq!(bubble("i\n\nii"), size(53.0, 100.0));
}

#[test]
fn a_word_wraps_with_the_space_after_it() {
    let (first, second) = ("i".repeat(20), "i".repeat(12));
    assert_eq!(bubble(&format!("{first} {second}")), size(348.0, 52.0));
    assert_eq!(bubble(&format!("{first} {second} i")), size(234.0, 76.0));
}

#[test]
fn in_a_proportional_font_the_space_after_a_word_hangs() {
    let (ruler, word) = (proportional(), "W".repeat(16));
    let spaces = " ".repeat(9);
    assert_eq!(lines(&ruler, &format!("{word}{spaces}")), [(&*format!("{word}{spaces}"), lines(&ruler, &word)[0].1)]);
    assert!(ruler.bubble(0, "iiii").size.width < bubble("iiii").width);
}

#[test]
fn an_accent_on_a_hanging_space_hangs_with_it() {
    for ruler in [Ruler::new(None), proportional()] {
        for letters in 1..100 {
            let text = format!("{} \u{301}\n", "і".repeat(letters));
            assert!(lines(&ruler, &text).iter().all(|it| it.1 <= WIDEST), "{letters}");
        }
    }
}

#[test]
fn a_word_longer_than_a_bubble_is_broken() {
    let word = "і".repeat(83);
    assert_eq!(bubble(&word), size(348.0, 100.0));
    let lengths: Vec<_> =
        lines(&Ruler::new(None), &format!("Ні {word} ні")).iter().map(|it| it.0.chars().count()).collect();
    assert_eq!(lengths, [3, 33, 33, 20]);
    assert_eq!(bubble(&format!("{} ", "i".repeat(33))), size(348.0, 52.0));
}

#[test]
fn script_801_is_at_least_two_lines_high() {
    assert_eq!(proportional().bubble(8010003, "i").size.height, 76.0);
}

#[test]
fn a_character_that_the_font_lacks_is_wide_and_makes_an_estimate() {
    let ruler = proportional();
    assert!(ruler.bubble(0, "ії").exact);
    let measure = ruler.bubble(0, "梟");
    assert_eq!((measure.size.width, measure.exact), (54.0, false));
}

#[test]
fn ratio_fit_grows_by_the_longest_line() {
    let stock = size(200.0, 50.0);
    assert_eq!(ratio::fit(stock, "abcd", "абвгде", 1.15, true), size(345.0, 50.0));
    assert_eq!(ratio::fit(stock, "abcd", "абвгде", 1.1, true), size(330.0, 50.0));
    assert_eq!(ratio::fit(stock, "abcd", "<b>абвг</b>", 1.15, true), stock);
    assert_eq!(ratio::fit(stock, "abcd", "а", 1.15, true), stock);
    assert_eq!(ratio::fit(stock, "", "аб", 1.0, true), size(400.0, 50.0));
}

#[test]
fn ratio_fit_scales_the_height_on_request_and_only_up() {
    let stock = size(200.0, 51.0);
    assert_eq!(ratio::fit(stock, "a\nb", "а\nб\nв", 1.15, true), size(200.0, 77.0));
    assert_eq!(ratio::fit(stock, "a\nb", "а\nб\nв", 1.15, false), stock);
    assert_eq!(ratio::fit(stock, "a\nb", "а", 1.15, true), stock);
}

#[test]
fn a_typed_length_may_have_a_comma_and_must_be_a_positive_number() {
    for typed in ["312,5", "312.5", " 312,50 "] {
        assert_eq!(parse_length(typed), Ok(312.5));
    }
    for typed in ["", " ", "-4", "0", "NaN", "inf", "1e3", "12px", "1,200", "1.2.3", "10001"] {
        assert!(parse_length(typed).is_err(), "{typed:?}");
    }
}

proptest! {
    #[test]
    fn lines_keep_every_character_and_stay_within_the_widest_bubble(text in "([ ї梟W\n]|і{1,40}|\u{301}){0,60}") {
        for ruler in [Ruler::new(None), proportional()] {
            let lines = lines(&ruler, &text);
            prop_assert_eq!(lines.iter().map(|it| it.0).collect::<String>(), text.replace('\n', ""));
            prop_assert!(lines.iter().all(|it| it.1 <= WIDEST));
            let empty = |text: &&str| text.is_empty();
            prop_assert_eq!(lines.iter().map(|it| it.0).filter(empty).count(), text.split('\n').filter(empty).count());
        }
    }

    #[test]
    fn a_resized_table_equals_one_composed_with_the_new_size(count in 1..20_u32, which: prop::sample::Index, slot in 0..4_usize, width in 1..9999_u16) {
        let mut boxes: Vec<_> = (0..count).rev().map(|row| (6010000 + row, [size(100.0, 52.0); 4])).collect();
        let mut table = BoxTable::parse(&table::compose(&boxes)).unwrap();
        let (msg_enum, sizes) = which.get_mut(&mut boxes);
        sizes[slot] = size(width.into(), 76.0);
        let entry = table.entries_of(*msg_enum).next().unwrap();
        table.set_size(entry, slot, sizes[slot]);
        prop_assert_eq!(table.bytes(), table::compose(&boxes));
    }

    #[test]
    fn a_damaged_table_never_panics(at in 0..200_usize, byte: u8) {
        let mut bytes = table::compose(&[(6010000, [size(100.0, 52.0); 4]); 3]);
        bytes[at] = byte;
        if let Ok(table) = BoxTable::parse(&bytes) {
            for (&entry, slot) in table.entries().iter().flat_map(|entry| (0..table.slots()).map(move |it| (entry, it))) {
                table.size(entry, slot);
            }
            prop_assert_eq!(table.bytes(), bytes);
        }
    }
}
