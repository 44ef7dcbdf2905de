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
pub(crate) fn twinned() -> impl Iterator<Item = char> {
    TWINS.iter().flat_map(|group| group.chars())
}

/// The capital of a small letter, or else the character itself.
pub(crate) fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(character)
}

/// Whether a character is of a script that is wrong when its letters are set one after another from the left: they
/// join, run from the right, change places or stack.
pub fn needs_shaping(character: char) -> bool {
    matches!(character,
        // Hebrew to Arabic Extended. Their presentation forms are what a translator gets by shaping a text beforehand.
        '\u{590}'..='\u{8FF}'
        // The scripts of India and Sri Lanka.
        | '\u{900}'..='\u{DFF}'
        // The marks of Thai and Lao.
        | '\u{E31}' | '\u{E34}'..='\u{E3A}' | '\u{E47}'..='\u{E4E}' | '\u{EB1}' | '\u{EB4}'..='\u{EBC}' | '\u{EC8}'..='\u{ECE}'
        // Tibetan, Myanmar, Khmer and Mongolian.
        | '\u{F00}'..='\u{109F}' | '\u{1780}'..='\u{18AF}')
}
