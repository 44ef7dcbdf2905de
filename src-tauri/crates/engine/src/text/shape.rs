//! What a string looks like, by itself.

use std::sync::LazyLock;

use regex::Regex;

use super::markup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Shape {
    Sentence,
    /// Two or three words.
    Phrase,
    /// One word with a capital, or in a script that has none.
    Word,
    /// `idle`, `GameOver`, `x10`, `on/off`: a key in most places, and text in a label.
    Token,
    /// `menu_start`, `ui.title`, a GUID.
    Id,
    Path,
    TypeName,
    Code,
    /// JSON, base64 and their like.
    Data,
    NoWords,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        static TYPE: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r"^[\w.+`\[\]]+, (Assembly-|Unity|mscorlib|System)|^\w+\.\w[\w.+`]*, [\w.-]+$|, Version=\d";
            Regex::new(&format!("(?-u){pattern}")).expect("a valid pattern")
        });
        // What the engine calls the keys, buttons and axes whose names have a space.
        static CONTROL: LazyLock<Regex> = LazyLock::new(|| {
            let keys = r"(left|right) (shift|ctrl|alt|cmd)|page (up|down)|caps lock|Mouse (X|Y|ScrollWheel)";
            Regex::new(&format!(r"(?-u)^({keys}|joystick( \d+)? button \d+|mouse \d)$")).expect("a valid pattern")
        });
        let start = text.trim_start().as_bytes();
        let opening = Vec::from_iter(start.iter().copied().filter(|it| !it.is_ascii_whitespace()).take(3));
        if [&b"{\""[..], b"[{\"", b"<?x"].iter().any(|it| opening.starts_with(it)) {
            return Self::Data;
        }
        let plain = markup::without_tags(text);
        let text = plain.trim();
        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        if letters == 0 || (letters == 1 && !text.contains(is_unspaced)) {
            Self::NoWords
        } else if text.contains(", ") && TYPE.is_match(text) {
            Self::TypeName
        } else if text.len() < 24 && CONTROL.is_match(text) {
            Self::Id
        } else if is_code(text) {
            Self::Code
        } else if !text.contains(char::is_whitespace) {
            Self::of_one_word(text, letters)
        } else if is_path_with_spaces(text) {
            Self::Path
        } else if ends_a_sentence(text) || text.split_whitespace().nth(3).is_some() {
            Self::Sentence
        } else {
            Self::Phrase
        }
    }

    fn of_one_word(text: &str, letters: usize) -> Self {
        let core = text.trim_matches(|c: char| !c.is_alphanumeric() && !"_/\\".contains(c));
        let is_joined_by = |mark: u8| {
            core.as_bytes()
                .windows(3)
                .any(|it| it[1] == mark && it[0].is_ascii_alphanumeric() && it[2].is_ascii_alphanumeric())
        };
        let is_hex = |it: u8| it.is_ascii_hexdigit() || it == b'-';
        let has_hump = core.chars().zip(core.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
        let is_counter = core.split_once(':').is_some_and(|(_, value)| !value.contains(char::is_alphabetic));
        if text.is_ascii() && text.len() > 64 && !is_joined_by(b'.') {
            Self::Data
        } else if text.contains("://") || core.ends_with('/') || (letters > 8 && core.matches(['/', '\\']).count() > 1)
        {
            Self::Path
        } else if core.contains('_') || (core.len() >= 16 && core.bytes().all(is_hex)) {
            Self::Id
        } else if core.contains(is_unspaced) {
            if letters >= 8 || ends_a_sentence(text) { Self::Sentence } else { Self::Phrase }
        } else if letters > 4 && b".:@".iter().any(|mark| is_joined_by(*mark)) && !ends_a_sentence(text) && !is_counter
        {
            Self::Id
        } else if ends_a_sentence(text) {
            Self::Sentence
        } else if has_hump
            || core.contains(|c: char| c.is_numeric() || c == '/')
            || core.starts_with(char::is_lowercase)
        {
            Self::Token
        } else {
            Self::Word
        }
    }

    pub fn is_prose(self) -> bool {
        self <= Self::Phrase
    }

    pub fn is_id_or_path(self) -> bool {
        self >= Self::Token && self != Self::NoWords
    }

    /// Whether it is meant for a program wherever it stands.
    pub fn is_technical(self) -> bool {
        self > Self::Token
    }
}

/// Whether a letter is of a script that puts no spaces between words: Thai, kana or Chinese characters.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{E00}'..='\u{E7F}' | '\u{3041}'..='\u{30FA}' | '\u{3400}'..='\u{9FFF}')
}

/// Whether a string with the shape of a sentence is written as one too, which no key is.
pub(super) fn is_whole_sentence(text: &str) -> bool {
    let text = markup::without_tags(text);
    let is_long = text.split_whitespace().nth(2).is_some() || text.contains(is_unspaced);
    is_long && ends_a_sentence(text.trim_end()) && !text.contains('_')
}

fn ends_a_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '\'', '”', '’', '»', '」', ')']).ends_with(['.', '!', '?', '…', '。', '！', '？'])
}

/// `Sprites/Mega Man/idle` and `Fonts & Materials/`, but not `Press W/A/S/D`.
fn is_path_with_spaces(text: &str) -> bool {
    let parts = Vec::from_iter(text.split('/'));
    let is_part = |part: &&str| part.trim() == *part && part.len() != 1 && part.split(' ').count() <= 4;
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=6).contains(&end.len()) && end.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    });
    let is_deep = parts.len() > 2 && !parts[0].contains(' ');
    parts.len() > 1
        && !text.contains('\n')
        && parts.iter().all(is_part)
        && (is_deep || has_extension || text.ends_with('/'))
}

/// A condition, a call or a command of a scripting language.
fn is_code(text: &str) -> bool {
    let after_mark = ["@", "#", "$", "//", "<<"].iter().find_map(|mark| text.strip_prefix(mark));
    let is_call =
        text.trim_end_matches(';').strip_suffix(')').and_then(|it| it.split_once('(')).is_some_and(|(name, inner)| {
            !name.is_empty() && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"_.".contains(&it)) && inner != "s"
        });
    after_mark.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        || is_call
        || [" == ", " != ", " && ", "();", "[\""].iter().any(|mark| text.contains(mark))
}
