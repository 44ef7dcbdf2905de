use std::collections::BTreeSet;

use sova_glyphs::{Bitmap, CharSet, Face, Filled, Glyph, LineMetrics, Offer, Origin, Supplier, Typeface};

const SHIPPED: Offer = Offer { twins: true, brought: None };
const ALPHABETS: &str = "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯЁЪЫЭЂЉЊЋЏĄĆĘŁŃÓŚŹŻĐĂÂÊÔƠƯẾỆỠỮỲẨΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΏ";

fn alphabets() -> BTreeSet<char> {
    ALPHABETS.chars().chain(ALPHABETS.to_lowercase().chars()).collect()
}

fn shipped() -> [Face; 3] {
    let files: [&[u8]; 2] = [include_bytes!("../../fonts/SovaSerif.ttf"), include_bytes!("../../fonts/SovaMono.ttf")];
    let [serif, mono] = files.map(|file| Face::new(file).unwrap());
    [Face::shipped().clone(), serif, mono]
}

fn latin(face: &Face, more: &str) -> Face {
    face.excerpt(&(' '..='~').chain(more.chars()).collect()).unwrap()
}

/// A heavy pixel font of capitals, which its small letters repeat, each of its pixels so many wide.
struct Arcade(u32);

impl Typeface for Arcade {
    fn line(&self) -> LineMetrics {
        let size = 12.0 * self.0 as f32;
        LineMetrics { size, ascent: size, descent: -size / 4.0, height: size * 1.25 }
    }

    fn advance(&self, letter: char) -> Option<f32> {
        Some(self.glyph(letter)?.advance)
    }

    fn glyph(&self, letter: char) -> Option<Glyph> {
        let rows: [u8; 7] = match letter.to_ascii_uppercase() {
            'H' => [0x63, 0x63, 0x63, 0x7F, 0x63, 0x63, 0x63],
            'I' => [0x60; 7],
            'O' => [0x3E, 0x63, 0x63, 0x63, 0x63, 0x63, 0x3E],
            'R' => [0x7E, 0x63, 0x63, 0x7E, 0x6C, 0x66, 0x63],
            'S' => [0x3E, 0x63, 0x60, 0x3E, 0x03, 0x63, 0x3E],
            'X' => [0x63, 0x63, 0x36, 0x1C, 0x36, 0x63, 0x63],
            'A'..='Z' => [0x7E, 0x63, 0x63, 0x7E, 0x63, 0x63, 0x7E],
            _ => return None,
        };
        let pixel = |x: u32, y: u32| (rows[(y / self.0) as usize] >> (6 - x / self.0) & 1) * 255;
        let advance = if letter.eq_ignore_ascii_case(&'i') { 3 } else { 8 } * self.0;
        Some(Glyph {
            bitmap: Bitmap::from_fn(7 * self.0, 7 * self.0, pixel),
            left: 0,
            top: 7 * self.0 as i32,
            advance: advance as f32,
        })
    }
}

#[test]
fn each_font_gets_the_donor_that_is_most_like_it() {
    for donor in shipped() {
        let font = latin(&donor, "");
        let font = font.at(48.0);
        let letter = Supplier::new(&font, SHIPPED).letter('Ж').unwrap();
        assert_eq!(letter.origin, Origin::Drawn { donor: donor.full_name() });
        // The designer's own Ж is the answer.
        let (made, real) = (letter.glyph(&font).unwrap(), donor.at(48.0).glyph('Ж').unwrap());
        let ink = |glyph: &Glyph| glyph.bitmap.alpha().iter().map(|&it| f32::from(it)).sum::<f32>();
        assert!((ink(&made) / ink(&real) - 1.0).abs() < 0.06 && (made.advance - real.advance).abs() < 2.0);
    }
}

#[test]
fn twins_and_accents_are_the_fonts_own() {
    let font = latin(Face::shipped(), "é");
    let font = font.at(48.0);
    let supplier = Supplier::new(&font, SHIPPED);
    assert_eq!(supplier.letter('А').unwrap().twin(), Some('A'));
    for (letter, base) in [('ś', 's'), ('ł', 'l'), ('ệ', 'e'), ('ό', 'o'), ('Ё', 'E')] {
        assert_eq!(supplier.letter(letter).unwrap().origin, Origin::Accented { of: base });
    }
    let accent = |glyph: Glyph| {
        glyph.bitmap.alpha()[..glyph.bitmap.width() as usize * 9].iter().map(|&it| i32::from(it)).sum::<i32>()
    };
    let (own, made) = (font.glyph('é').unwrap(), supplier.letter('ć').unwrap().glyph(&font).unwrap());
    assert!(made.top == own.top && (accent(made) - accent(own)).abs() < 128);
    assert_eq!(Supplier::new(&font, Offer { twins: false, ..SHIPPED }).letter('ś').unwrap().base, None);
}

#[test]
fn a_monospaced_font_stays_monospaced() {
    let font = latin(&shipped()[2], "");
    let font = font.at(40.0);
    let supplier = Supplier::new(&font, SHIPPED);
    assert!(alphabets().into_iter().all(|letter| Some(supplier.letter(letter).unwrap().advance) == font.advance('a')));
}

#[test]
fn a_pixel_font_stays_crisp_and_of_one_case() {
    for zoom in [1, 5] {
        let (font, mut seen) = (Arcade(zoom), BTreeSet::new());
        let supplier = Supplier::new(&font, SHIPPED);
        let glyph = |letter| supplier.letter(letter).unwrap().glyph(&font).unwrap();
        for letter in alphabets().into_iter().chain("«»—’№".chars()) {
            let Glyph { bitmap, left, top, advance } = glyph(letter);
            let is_square = |x: u32, y: u32| bitmap.at(x, y) == bitmap.at(x / zoom * zoom, y / zoom * zoom);
            assert!(bitmap.alpha().iter().all(|alpha| [0, 255].contains(alpha)), "{letter} is blurred");
            assert!((0..bitmap.height()).all(|y| (0..bitmap.width()).all(|x| is_square(x, y))), "{letter}");
            assert!([left, top, advance as i32].iter().all(|it| it % zoom as i32 == 0), "{letter} is off the grid");
        }
        for (capital, small) in "БГҐДЄЖЗИЙЛПУФЦЧШЩЬЮЯ".chars().zip("бгґдєжзийлпуфцчшщьюя".chars())
        {
            assert_eq!(glyph(capital), glyph(small), "{small}");
            assert!(seen.insert(glyph(capital).bitmap.alpha().to_vec()), "{capital} looks like another letter");
        }
        assert_eq!(supplier.letter('в').unwrap().twin(), Some('b'));
    }
}

#[test]
fn all_that_is_promised_can_be_made() {
    let font = latin(&shipped()[1], "");
    let own = CharSet::from_iter(font.characters());
    let (smooth, pixels) = (Supplier::new(font.at(30.0), SHIPPED), Supplier::new(Arcade(1), SHIPPED));
    let promised = BTreeSet::from_iter(SHIPPED.reach(&own));
    let lacking = promised.into_iter().filter(|&it| smooth.letter(it).is_none() || pixels.letter(it).is_none());
    assert_eq!(lacking.filter(|&it| !own.has(it)).collect::<String>(), "");
}

#[test]
fn an_extended_file_draws_what_was_measured() {
    let font = Filled::new(latin(&shipped()[1], "é"), Some(SHIPPED));
    let file = Face::new(font.file(&font.letters(alphabets())).unwrap()).unwrap();
    for letter in alphabets().into_iter().chain(' '..='~') {
        let (measured, written) = (font.at(100.0).glyph(letter).unwrap(), file.at(100.0).glyph(letter).unwrap());
        assert_eq!(measured.advance, written.advance, "{letter}");
        assert!(measured.left.abs_diff(written.left).max(measured.top.abs_diff(written.top)) <= 1, "{letter}");
    }
}

#[test]
fn an_excerpt_of_a_donor_makes_the_same_bytes_as_all_of_it() {
    let (whole, letters) = (shipped()[1].as_donor().unwrap(), alphabets());
    let [from_whole, from_excerpt] = [whole.clone(), whole.excerpt(&letters).unwrap()].map(|donor| {
        let font = Filled::new(latin(Face::shipped(), ""), Some(Offer { twins: true, brought: Some(&donor) }));
        font.file(&font.letters(letters.clone())).unwrap()
    });
    assert!(from_whole == from_excerpt);
}

#[test]
fn a_damaged_font_is_extended_or_refused_without_a_panic() {
    let sound = latin(Face::shipped(), "é").bytes().to_vec();
    for at in (0..sound.len()).step_by(97).chain((12..420).step_by(5)) {
        let mut bytes = sound.clone();
        bytes[at] ^= 0xC1;
        if let Ok(face) = Face::new(bytes) {
            face.as_donor();
            let font = Filled::new(face, Some(SHIPPED));
            font.file(&font.letters("Жść".chars()));
        }
    }
}
