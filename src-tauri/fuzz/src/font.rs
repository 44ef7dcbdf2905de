//! Font files: a game's, which is given letters, and a donor's.

use sova_glyphs::{Face, Filled, Offer, Typeface, in_suitcase};

use crate::Seeds;

const LETTERS: &str = "АЖжїŁśệΆ’";

/// The last is a few of Inter's letters as PostScript outlines, which Sova can extend but not make.
pub fn seeds() -> Seeds {
    let cut = |letters: &str| Face::shipped().excerpt(&letters.chars().collect()).unwrap().bytes().to_vec();
    vec![cut("HSROXIhpxneoaslié"), cut("HxnЖж"), include_bytes!("../seeds/postscript.otf").to_vec()]
}

pub fn check(data: &[u8]) {
    let Ok(face) = Face::new(in_suitcase(data).unwrap_or(data).to_vec()) else { return };
    if let Some(donor) = face.as_donor() {
        Filled::new(Face::shipped().clone(), Some(Offer { twins: true, brought: Some(&donor) })).letters("猫Ж".chars());
    }
    let font = Filled::new(face.unvaried(), Some(Offer { twins: true, brought: None }));
    let letters = font.letters(LETTERS.chars());
    if let Some(extended) = font.file(&letters).and_then(|file| Face::new(file).ok()) {
        extended.at(20.0).draw(LETTERS, None);
    }
}
