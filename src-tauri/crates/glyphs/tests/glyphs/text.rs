use sova_glyphs::{Bitmap, Glyph, LineMetrics, Typeface};

/// ASCII letters as solid blocks 8 wide on an advance of 10, with one kerning pair.
struct Blocks;

impl Typeface for Blocks {
    fn line(&self) -> LineMetrics {
        LineMetrics { size: 20.0, ascent: 12.0, descent: -4.0, height: 20.0 }
    }

    fn advance(&self, character: char) -> Option<f32> {
        character.is_ascii().then_some(10.0)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        let bitmap = if character == ' ' { Bitmap::default() } else { Bitmap::from_fn(8, 10, |_, _| 255) };
        Some(Glyph { bitmap, left: 1, top: 10, advance: self.advance(character)? })
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        if (left, right) == ('A', 'V') { -2.0 } else { 0.0 }
    }
}

/// The number of blocks on each line.
fn blocks(text: &str, wrap: Option<f32>) -> Vec<usize> {
    let drawing = Blocks.draw(text, wrap);
    let row = |line| drawing.bitmap.row(drawing.origin.1 as u32 - 1 + 20 * line);
    (0..drawing.bitmap.height().div_ceil(20))
        .map(|line| row(line).iter().filter(|&&alpha| alpha == 255).count() / 8)
        .collect()
}

#[test]
fn kerning_moves_the_second_letter() {
    assert_eq!(Blocks.draw("AV", None).bitmap.width(), 18);
    assert_eq!(Blocks.draw("VA", None).bitmap.width(), 20);
}

#[test]
fn lines_break_at_lf_and_crlf() {
    assert_eq!(blocks("ab\r\ncde\n\nf", None), [2, 3, 0, 1]);
}

#[test]
fn wrapping_moves_whole_words_and_splits_only_one_that_cannot_fit() {
    assert_eq!(blocks("ab cd efg", Some(70.0)), [4, 3]);
    assert_eq!(blocks("abcde fg", Some(50.0)), [5, 2]);
    assert_eq!(blocks("a bcdefghi", Some(50.0)), [1, 5, 3]);
}

#[test]
fn a_missing_character_leaves_a_marked_gap_with_no_ink() {
    let drawing = Blocks.draw("aїb", None);
    let [gap] = &drawing.gaps[..] else { panic!("{:?}", drawing.gaps) };
    assert_eq!((gap.character, gap.x, gap.width), ('ї', 10, 11));
    assert!(drawing.bitmap.window(gap.x, gap.y, gap.width, gap.height).is_blank());
}

#[test]
fn endless_text_is_clipped() {
    let drawing = Blocks.draw(&"abc\n".repeat(1000).replacen('\n', &"x".repeat(1000), 1), None);
    assert_eq!((drawing.bitmap.width(), drawing.bitmap.height()), (4096, 4096));
}
