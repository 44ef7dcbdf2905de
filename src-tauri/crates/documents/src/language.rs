//! The languages that games are sold in, by the names that their files give them.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::names::{is_one_of, words};

/// A tag, its other codes, and its names. All of ISO 639 would make a language of nearly every short word. For the
/// same reason `id` and `no` are not here: they head columns of numbers.
const LANGUAGES: [(&str, &str, &str); 44] = [
    ("en", "en eng", "english inglés ingles anglais englisch 英語 英语 英文 영어 английский англійська"),
    ("uk", "uk ua ukr", "ukrainian українська"),
    ("ja", "ja jp jpn jap", "japanese 日本語 японська"),
    ("fr", "fr fra fre", "french français francais"),
    ("de", "de ge deu ger", "german deutsch"),
    ("es", "es sp esp spa", "spanish español espanol castellano"),
    ("es-419", "", "latam"),
    ("it", "it ita", "italian italiano"),
    ("pt", "pt por", "portuguese português portugues"),
    ("pt-BR", "br ptbr", "brazilian"),
    ("ru", "ru rus", "russian русский"),
    ("pl", "pl pol", "polish polski"),
    ("zh", "zh cn chn zho", "chinese 中文"),
    ("zh-Hans", "sc chs zhs zhcn", "schinese 简体中文"),
    ("zh-Hant", "tc cht zht zhtw tw", "tchinese 繁體中文 繁体中文"),
    ("ko", "ko kr kor", "korean koreana 한국어"),
    ("nl", "nl nld", "dutch nederlands"),
    ("tr", "tr tur", "turkish türkçe"),
    ("cs", "cs cz cze", "czech čeština"),
    ("sk", "sk", "slovak slovenčina"),
    ("hu", "hu hun", "hungarian magyar"),
    ("ro", "ro", "romanian română"),
    ("bg", "", "bulgarian български"),
    ("el", "el", "greek ελληνικά"),
    ("sv", "sv swe", "swedish svenska"),
    ("da", "da", "danish dansk"),
    ("nb", "nb", "norwegian norsk"),
    ("fi", "fi", "finnish suomi"),
    ("ar", "ar ara", "arabic العربية"),
    ("he", "he heb", "hebrew עברית"),
    ("fa", "fa", "persian farsi فارسی"),
    ("hi", "hi", "hindi हिन्दी"),
    ("th", "th tha", "thai ไทย"),
    ("vi", "vi vie", "vietnamese"),
    ("id", "", "indonesian"),
    ("ms", "", "malay"),
    ("ca", "ca", "catalan català"),
    ("eu", "", "basque euskara"),
    ("gl", "", "galician galego"),
    ("be", "", "belarusian беларуская"),
    ("sr", "sr", "serbian српски"),
    ("hr", "hr", "croatian hrvatski"),
    ("lt", "lt", "lithuanian lietuvių"),
    ("lv", "", "latvian latviešu"),
];
const VARIANTS: [(&str, &str, &str); 4] = [
    ("zh", "hans cn sg simplified", "zh-Hans"),
    ("zh", "hant tw hk traditional", "zh-Hant"),
    ("pt", "br brazil brasil brazilian", "pt-BR"),
    ("es", "419 mx la latam latin", "es-419"),
];
const REGIONS: &str = "us gb uk au ca ch at be se dk no gr il ir in sa vn";

#[derive(Clone, Copy)]
pub(crate) struct Named {
    pub tag: &'static str,
    /// A code such as `it` may as well be a word.
    pub is_sure: bool,
}

/// The language that a name begins or ends with: `English`, `en-US`, `Text_FR`, `Chinese (Traditional)`.
pub fn language_tag(name: &str) -> Option<&'static str> {
    split_language(name).map(|(tag, _)| tag)
}

/// The language in a name, and the other words of the name in small letters, which its translations share.
pub fn split_language(name: &str) -> Option<(&'static str, String)> {
    let stem = name.rsplit_once('.').filter(|_| crate::may_be_document(name)).map_or(name, |(stem, _)| stem);
    split(stem).map(|(named, rest)| (named.tag, rest))
}

pub(crate) fn split(name: &str) -> Option<(Named, String)> {
    let words = words(name);
    let count = words.len();
    let ends = (1..=count.min(4)).rev().flat_map(|length| [count - length..count, 0..length]);
    ends.into_iter().find_map(|range| {
        let named = phrase(&words[range.clone()])?;
        Some((named, [&words[..range.start], &words[range.end..]].concat().concat().to_lowercase()))
    })
}

/// A language that is the whole of a value. Here `id` and `no` can only be languages.
pub(crate) fn whole(value: &str) -> Option<&'static str> {
    phrase(&words(value)).map(|named| named.tag).or_else(|| bare_tag(value))
}

/// A tag that is too common a word to count unless other languages stand beside it.
pub(crate) fn bare_tag(name: &str) -> Option<&'static str> {
    let name = if name.eq_ignore_ascii_case("no") { "nb" } else { name };
    LANGUAGES.iter().map(|language| language.0).find(|tag| tag.eq_ignore_ascii_case(name))
}

fn word(word: &str) -> Option<Named> {
    static WORDS: LazyLock<HashMap<&str, Named>> = LazyLock::new(|| {
        let lists = LANGUAGES.iter().flat_map(|&(tag, codes, names)| [(tag, codes, tag == "en"), (tag, names, true)]);
        lists
            .flat_map(|(tag, list, is_sure)| list.split_whitespace().map(move |word| (word, Named { tag, is_sure })))
            .collect()
    });
    WORDS.get(word.to_lowercase().as_str()).copied()
}

/// Words that all belong to one language's name.
fn phrase(words: &[&str]) -> Option<Named> {
    let (first, rest) = match words {
        [only] => return word(only),
        [variant, language] if is_one_of(variant, "simplified traditional brazilian") => (language, &words[..1]),
        [first, rest @ ..] => (first, rest),
        [] => return None,
    };
    let language = word(first)?.tag;
    let mut tag = language;
    for next in rest {
        match VARIANTS.iter().find(|variant| variant.0 == language && is_one_of(next, variant.1)) {
            Some(variant) => tag = variant.2,
            None if is_one_of(next, REGIONS) || word(next).is_some_and(|it| it.tag == language) => {}
            None => return None,
        }
    }
    Some(Named { tag, is_sure: true })
}
