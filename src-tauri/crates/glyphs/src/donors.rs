//! The fonts that Sova ships, under the SIL Open Font License. Each has Latin, Greek and Cyrillic in every weight.

use std::sync::LazyLock;

use crate::Face;
use crate::style::Style;

/// It has to travel with any program that holds them.
pub const FONT_LICENCE: &str = include_str!("../fonts/Fonts-LICENSE.txt");

static DONORS: LazyLock<[Face; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../fonts/Inter.ttf"),
        include_bytes!("../fonts/SovaSerif.ttf"),
        include_bytes!("../fonts/SovaMono.ttf"),
    ];
    files.map(|file| Face::new(file).expect("a whole font"))
});

impl Face {
    /// Inter, the shipped font with the most characters.
    pub fn shipped() -> &'static Self {
        &DONORS[0]
    }

    /// Sova Sans, which has the widths of Arial. It is no donor.
    pub fn like_arial() -> &'static Self {
        static FACE: LazyLock<Face> =
            LazyLock::new(|| Face::new(&include_bytes!("../fonts/SovaSans.ttf")[..]).expect("a whole font"));
        &FACE
    }
}

pub(crate) fn all() -> &'static [Face; 3] {
    &DONORS
}

/// The most alike first.
pub(crate) fn by_likeness(style: &Style) -> [&'static Face; 3] {
    let [sans, serif, mono] = all();
    match style {
        Style { cell: Some(_), .. } => [mono, sans, serif],
        Style { has_serifs: true, .. } => [serif, sans, mono],
        _ => [sans, serif, mono],
    }
}
