use sova_glyphs::{Face, Glyph, LineMetrics, Look, Offer, Supplier, Typeface, twins};

/// A bitmap font of upright strokes, with proportions unlike the donor's: capitals 24 high, small letters 14, stems 4,
/// all standing one pixel above the baseline. It is smooth, proportional and of two cases.
struct Slabs;

impl Typeface for Slabs {
    fn line(&self) -> LineMetrics {
        LineMetrics { size: 30.0, ascent: 28.0, descent: -7.0, height: 35.0 }
    }

    fn advance(&self, letter: char) -> Option<f32> {
        Some(self.glyph(letter)?.advance)
    }

    fn glyph(&self, letter: char) -> Option<Glyph> {
        let (width, height) = if letter.is_uppercase() { (20, 24) } else { (13, 14) };
        let (width, height) = (if letter == 'i' { 4 } else { width }, if letter == 'h' { 24 } else { height });
        let bitmap = sova_glyphs::Bitmap::from_fn(width, height, |x, y| {
            if x < 4 || x + 4 >= width || (letter == 'X' && x.abs_diff(y) < 2) { 254 } else { 0 }
        });
        letter.is_ascii_alphabetic().then(|| Glyph {
            bitmap,
            left: 2,
            top: height as i32 + 1,
            advance: width as f32 + 4.0,
        })
    }
}

fn drawn(donor: &Face, look: Look, letter: char) -> Option<Glyph> {
    Supplier::new(&Slabs, Offer { twins: false, brought: Some(donor) }).with_look(look).drawn(letter)?.glyph(&Slabs)
}

/// In pixels.
struct Proportions {
    height: f32,
    rise: f32,
    stem: f32,
}

/// Measures a matched letter that has a flat top, a flat foot and two stems, by adding up its coverage.
fn proportions(donor: &Face, look: Look, letter: char) -> Proportions {
    let Glyph { bitmap, top, .. } = drawn(donor, look, letter).unwrap();
    let ink = |y| f32::from(*bitmap.row(y).iter().max().unwrap()) / 255.0;
    let (rows, low_row) = (bitmap.height(), bitmap.row(bitmap.height() * 3 / 4));
    Proportions {
        height: (0..rows).map(ink).sum(),
        rise: (top - rows as i32 + 1) as f32 - ink(rows - 1),
        stem: low_row.iter().map(|&alpha| f32::from(alpha) / 255.0).sum::<f32>() / 2.0,
    }
}

/// The shipped font with its weight axis hidden, so that it has one weight, like most donors.
fn fixed_weight() -> Face {
    let mut bytes = Face::shipped().bytes().to_vec();
    let tag = bytes.windows(4).position(|window| window == b"fvar").unwrap();
    bytes[tag + 3] += 1;
    Face::new(bytes).unwrap()
}

#[track_caller]
fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() <= 0.3, "{found} is not {wanted}");
}

#[test]
fn new_letters_take_the_heights_baseline_and_stroke_of_their_neighbours() {
    for donor in [Face::shipped(), &fixed_weight()] {
        for (letter, height) in [('Н', 24.0), ('п', 14.0)] {
            let found = proportions(donor, Look::default(), letter);
            assert_near(found.height, height);
            assert_near(found.rise, 1.0);
            assert_near(found.stem, 4.0);
        }
    }
}

#[test]
fn size_and_weight_can_be_adjusted_apart() {
    for donor in [Face::shipped(), &fixed_weight()] {
        let larger = proportions(donor, Look { size: 25, weight: 0 }, 'Н');
        assert_near(larger.height, 30.0);
        assert_near(larger.stem, 4.0);
        let lighter = proportions(donor, Look { size: 0, weight: -20 }, 'Н');
        assert_near(lighter.height, 24.0);
        assert_near(lighter.stem, 2.0);
    }
}

#[test]
fn thinning_never_wears_a_stroke_or_a_dot_away() {
    let donor = fixed_weight();
    let thinned = |letter| drawn(&donor, Look { size: 0, weight: -30 }, letter);
    for letter in ['Ґ', 'Є', 'є'] {
        let bitmap = thinned(letter).unwrap().bitmap;
        let ink = |x| (0..bitmap.height()).map(|y| u32::from(bitmap.at(x, y))).sum::<u32>();
        assert!((1..bitmap.width() - 1).all(|x| ink(x) > 150), "{letter}");
    }
    assert!(thinned('ї').unwrap().top > thinned('н').unwrap().top + 2);
}

#[test]
fn an_apostrophe_clears_the_dots_that_follow_it() {
    let matched = |letter| drawn(Face::shipped(), Look::default(), letter);
    let (apostrophe, yi) = (matched('’').unwrap(), matched('ї').unwrap());
    assert!(apostrophe.advance as i32 + yi.left > apostrophe.left + apostrophe.bitmap.width() as i32);
}

#[test]
fn a_new_letter_takes_its_neighbours_bearings() {
    let glyph = drawn(Face::shipped(), Look::default(), 'Н').unwrap();
    assert!((1..=2).contains(&glyph.left));
    assert!((3.0..=4.0).contains(&(glyph.advance - glyph.bitmap.width() as f32 + 1.0)));
}

#[test]
fn a_character_that_the_donor_lacks_is_not_drawn() {
    assert_eq!(drawn(Face::shipped(), Look::default(), '猫'), None);
}

#[test]
fn twins_are_true_ones_and_latin_first() {
    assert_eq!(['І', 'і', 'Ї', 'ї', 'ʼ'].map(|letter| twins(letter).next().unwrap()), ['I', 'i', 'Ï', 'ï', '’']);
    assert!("ЄєҐґКУ".chars().all(|letter| twins(letter).next().is_none()));
}
