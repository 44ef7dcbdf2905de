//! What is known about letters apart from any font: their alphabets, and which of them look the same.

use std::ops::RangeInclusive;

/// The alphabets whose letters stand apart on a baseline, and so can be spaced by their ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alphabet {
    Latin,
    Greek,
    Cyrillic,
}

impl Alphabet {
    pub(crate) const ALL: [Self; 3] = [Self::Latin, Self::Greek, Self::Cyrillic];

    /// `None` for digits, punctuation and the letters of other scripts.
    pub fn of(character: char) -> Option<Self> {
        let holds = |alphabet: &Self| alphabet.blocks().iter().any(|block| block.contains(&character));
        Self::ALL.into_iter().find(holds).filter(|_| character.is_alphabetic())
    }

    /// Split where fonts tend to change source: a Japanese font has basic Cyrillic from JIS, and the rest from elsewhere.
    pub(crate) fn blocks(self) -> &'static [RangeInclusive<char>] {
        match self {
            Self::Latin => {
                &['A'..='z', 'À'..='ÿ', '\u{100}'..='\u{17F}', '\u{180}'..='\u{2AF}', '\u{1E00}'..='\u{1EFF}']
            }
            Self::Greek => &['\u{370}'..='\u{3FF}', '\u{1F00}'..='\u{1FFF}'],
            Self::Cyrillic => &['\u{400}'..='\u{45F}', '\u{460}'..='\u{52F}'],
        }
    }
}

/// Characters that an upright font draws alike, the one most likely to be proportional first. Near misses, such as К
/// and K or У and Y, are left out.
#[rustfmt::skip]
const TWINS: &[&str] = &[
    "AАΑ", "BВΒ", "CС", "EЕΕ", "HНΗ", "IІΙӀ", "JЈ", "KΚ", "MМΜ", "NΝ", "OОΟ", "PРΡ", "QԚ", "SЅ", "TТΤ", "WԜ", "XХΧ", "YҮΥ",
    "ZΖ", "ÄӒ", "ÆӔ", "ÈЀ", "ËЁ", "ÏЇΪ", "ÖӦ", "ŸΫ", "ÐĐ", "ĂӐ", "ƏӘ", "ГΓ", "ПΠ",
    "aа", "cс", "eе", "hһ", "iі", "jј", "oоο", "pр", "qԛ", "sѕ", "wԝ", "xх", "yу", "äӓ", "æӕ", "èѐ", "ëё", "ïї", "óό", "öӧ",
    "ăӑ", "əә",
    " \u{A0}", "-\u{2010}\u{2011}", "’ʼ", "‘ʻ", ";\u{37E}", "·\u{387}",
];

/// The characters whose pixels could stand for this one, best first.
pub fn twins(character: char) -> impl Iterator<Item = char> {
    let group = TWINS.iter().find(|group| group.contains(character));
    group.into_iter().flat_map(|group| group.chars()).filter(move |&twin| twin != character)
}

/// Every character that has a twin.
pub fn twinned() -> impl Iterator<Item = char> {
    TWINS.iter().flat_map(|group| group.chars())
}
