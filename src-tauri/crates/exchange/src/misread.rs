//! Text that some program read in the wrong encoding, and then saved.

use encoding_rs::{Encoding, IBM866, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use sova_documents::names::is_one_of;
use sova_model::language::base_language;

const NOT_LATIN: &str = "uk ru be bg mk sr kk ky mn tg el he ar fa ur th ja zh ko";

pub fn is_misread(text: &str, source: &str, language: &str) -> bool {
    let mut foreign = text.chars().skip_while(char::is_ascii);
    let Some(first) = foreign.next() else { return false };
    // The second byte of a character in UTF-8 is none of these in any of the code pages but the console's.
    let may_be_utf8 = foreign.next().is_some_and(|second| !second.is_ascii() && !('А'..='я').contains(&second));
    let utf8 = || [WINDOWS_1252, WINDOWS_1251, WINDOWS_1250, MACINTOSH].into_iter().any(|page| was_utf8(text, page));
    let from_console = matches!(first, '╨' | '╤') && was_utf8(text, IBM866);
    ((may_be_utf8 && utf8()) || from_console || (first <= 'ÿ' && was_another_page(text, source, language)))
        && text != source
}

/// `Р—Р°С‡` or `Ã©`. A short text can be valid UTF-8 by chance, as `Ні` and `IRMÃ…` are, so it must also become
/// something that people write.
fn was_utf8(text: &str, page: &'static Encoding) -> bool {
    let byte = |c: char| match c {
        // Latin-1 has controls where the code pages have signs.
        '\0'..='\u{9f}' => Some(c as u8),
        // A byte that the code page lacks, which is always one that continues a character.
        '\u{fffd}' => Some(0x90),
        _ => match page.encode(c.encode_utf8(&mut [0; 4])) {
            (bytes, _, false) => Some(bytes[0]),
            _ => None,
        },
    };
    let bytes: Option<Vec<u8>> = text.chars().map(byte).collect();
    let Some(meant) = bytes.and_then(|it| String::from_utf8(it).ok()) else { return false };
    let letters: Vec<char> = [' '].into_iter().chain(meant.chars()).chain([' ']).collect();
    let weight = |it: &[char]| match it[1] {
        '\u{a0}'..='\u{17f}' | '\u{1ea0}'..='\u{1ef9}' if page == WINDOWS_1251 || it[0].is_uppercase() => Some(1),
        '\u{a0}'..='\u{17f}' | '\u{1ea0}'..='\u{1ef9}' | '\u{2010}'..='\u{2122}' => Some(2),
        _ if it[0].is_ascii_alphabetic() || it[2].is_ascii_alphabetic() => Some(0),
        'Ά'..='ώ' | 'Ѐ'..='џ' | 'Ґ' | 'ґ' | 'א'..='ת' | '\u{621}'..='\u{64a}' | '\u{800}'.. => Some(1),
        _ => None,
    };
    let weights: Vec<Option<usize>> = letters.windows(3).filter(|it| !it[1].is_ascii()).map(weight).collect();
    let odd = weights.iter().filter(|it| it.is_none()).count();
    weights.iter().flatten().sum::<usize>() >= 2 + 2 * odd
}

/// `Ïîêè`, but not `Größe`, where the language has no Latin letters. Elsewhere, `by³o`.
fn was_another_page(text: &str, source: &str, language: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    let is_high = |c: &char| (('À'..='ÿ').contains(c) || "³²¿¯ºª".contains(*c)) && !source.contains(*c);
    if is_one_of(&base_language(language), NOT_LATIN) {
        let has_own_letters = letters.iter().any(|c| *c > 'ÿ' && c.is_alphabetic());
        let is_garbled = |word: &[char]| {
            word.windows(2).any(|pair| pair.iter().all(is_high))
                && word.iter().filter(|c| is_high(c)).count() > 2 * word.iter().filter(|c| c.is_ascii()).count()
        };
        return !has_own_letters && letters.split(|c| c.is_ascii() && !c.is_alphabetic()).any(is_garbled);
    }
    letters.windows(3).any(|it| it[0].is_alphabetic() && "³¹¿".contains(it[1]) && it[2].is_lowercase())
}
