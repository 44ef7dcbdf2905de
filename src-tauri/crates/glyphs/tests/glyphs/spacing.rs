use sova_glyphs::{Face, Glyph, LineMetrics, Spacer, Typeface, full_width_letters};

/// The shipped font with its basic Cyrillic centred in squares.
struct Japanese;

impl Typeface for Japanese {
    fn line(&self) -> LineMetrics {
        Face::shipped().at(30.0).line()
    }

    fn advance(&self, letter: char) -> Option<f32> {
        let advance = Face::shipped().at(30.0).advance(letter)?;
        Some(if ('А'..='я').contains(&letter) { 30.0 } else { advance.round() })
    }

    fn glyph(&self, letter: char) -> Option<Glyph> {
        let glyph = Face::shipped().at(30.0).glyph(letter)?;
        let left = if ('А'..='я').contains(&letter) { (30 - glyph.bitmap.width() as i32) / 2 } else { glyph.left };
        Some(Glyph { left, advance: self.advance(letter)?, ..glyph })
    }
}

#[test]
fn only_a_block_set_in_squares_is_full_width() {
    let square = full_width_letters(&Japanese);
    assert_eq!(Japanese.advance('Æ'), Some(30.0));
    assert!(('А'..='я').all(|letter| square.contains(&letter)));
    assert!(square.iter().all(|letter| ('\u{400}'..'\u{460}').contains(letter)));
}

#[test]
fn a_respaced_twin_is_spaced_exactly_like_its_latin_letter() {
    let spacer = Spacer::new(&Japanese).unwrap();
    for (cyrillic, latin) in "аеорсхАНОТ".chars().zip("aeopcxAHOT".chars()) {
        let (square, model) = (Japanese.glyph(cyrillic).unwrap(), Japanese.glyph(latin).unwrap());
        let spacing = spacer.space(cyrillic, &square).unwrap();
        assert_eq!((square.left + spacing.shift, spacing.advance), (model.left, model.advance), "{cyrillic}");
    }
}

#[test]
fn respacing_comes_close_to_what_the_designer_chose() {
    let spacer = Spacer::new(&Japanese).unwrap();
    for letter in 'А'..='я' {
        let spacing = spacer.space(letter, &Japanese.glyph(letter).unwrap()).unwrap();
        let designed = Face::shipped().at(30.0).advance(letter).unwrap();
        assert!((spacing.advance - designed).abs() <= 2.5, "{letter}: {} against {designed}", spacing.advance);
    }
}

#[test]
fn only_letters_are_spaced_by_their_ink() {
    let spacer = Spacer::new(&Japanese).unwrap();
    let ink = Japanese.glyph('Ш').unwrap();
    assert!(['猫', 'Ａ', '—', '7'].iter().all(|&other| spacer.space(other, &ink).is_none()));
}
