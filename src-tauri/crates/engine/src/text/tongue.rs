//! Telling a text's language.

use std::sync::LazyLock;

use whatlang::{Detector, Lang, Script};

/// The languages that games are written in. Fewer candidates make a short text easier to place.
const LANGUAGES: [(Lang, &str); 27] = [
    (Lang::Eng, "en"),
    (Lang::Spa, "es"),
    (Lang::Fra, "fr"),
    (Lang::Deu, "de"),
    (Lang::Ita, "it"),
    (Lang::Por, "pt"),
    (Lang::Pol, "pl"),
    (Lang::Nld, "nl"),
    (Lang::Tur, "tr"),
    (Lang::Ces, "cs"),
    (Lang::Swe, "sv"),
    (Lang::Fin, "fi"),
    (Lang::Hun, "hu"),
    (Lang::Ron, "ro"),
    (Lang::Ind, "id"),
    (Lang::Vie, "vi"),
    (Lang::Rus, "ru"),
    (Lang::Ukr, "uk"),
    (Lang::Ell, "el"),
    (Lang::Jpn, "ja"),
    (Lang::Cmn, "zh"),
    (Lang::Kor, "ko"),
    (Lang::Tha, "th"),
    (Lang::Ara, "ar"),
    (Lang::Pes, "fa"),
    (Lang::Heb, "he"),
    (Lang::Hin, "hi"),
];

/// Words of English prose and menus that its neighbours do not share. A menu is too short for statistics.
const ENGLISH: &str = "the you your and that this what with have they she not of to is it are for be we my can from \
    how where who there yes new game play quit exit back settings load loading save score sound music press next \
    resume retry restart again select choose player health shop buy sell help close open now key move jump attack \
    please hello thanks welcome time win lose over";

/// How much of a text is weighed.
const SAMPLE: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub language: &'static str,
    /// From 0 to 1.
    pub confidence: f64,
    /// Whatever its language is, its letters rule out English.
    pub is_unlike_english: bool,
}

impl Guess {
    pub fn is_sure(&self) -> bool {
        self.confidence >= 0.8
    }
}

/// The language of some texts taken together.
pub fn guess(texts: &[&str]) -> Option<Guess> {
    static DETECTOR: LazyLock<Detector> = LazyLock::new(|| Detector::with_allowlist(LANGUAGES.map(|it| it.0).into()));
    static WORDS: LazyLock<hashbrown::HashSet<&str>> = LazyLock::new(|| ENGLISH.split_whitespace().collect());

    let size: usize = texts.iter().map(|text| text.len().min(SAMPLE)).sum();
    let mut sample = String::new();
    for text in texts.iter().step_by(size.div_ceil(SAMPLE).max(1)) {
        match super::markup::without_tags(text) {
            whole if whole.len() <= SAMPLE => sample.push_str(&whole),
            long => sample.extend(long.chars().take(SAMPLE)),
        }
        sample.push(' ');
    }
    let sample = sample.to_lowercase();
    let words = Vec::from_iter(sample.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()));
    // Games in other scripts are full of English words, and a few of their own letters say more than those do.
    let own: String = sample
        .chars()
        .filter(|c| *c >= '\u{370}' && !('\u{1E00}'..'\u{2C00}').contains(c) && c.is_alphabetic())
        .collect();
    let is_other_script = own.len() * 4 > sample.len();
    let english = words.iter().filter(|word| WORDS.contains(**word)).count() as f64 / words.len().max(1) as f64;
    let is_accented = texts
        .iter()
        .filter(|text| !text.is_ascii() && text.contains(|c: char| !c.is_ascii() && c.is_alphabetic()))
        .count()
        * 5
        >= texts.len();
    let (language, confidence) = if is_other_script {
        // The letters tell more than statistics do, though a few Chinese characters may be Japanese as well.
        let is_long = own.chars().count() >= 20;
        match whatlang::detect_script(&own)? {
            _ if own.contains(|c| ('ぁ'..='ヺ').contains(&c)) => ("ja", 1.0),
            Script::Cyrillic if own.contains(['і', 'ї', 'є', 'ґ']) => ("uk", 1.0),
            Script::Cyrillic => ("ru", if is_long { 1.0 } else { 0.5 }),
            Script::Mandarin => ("zh", if is_long { 1.0 } else { 0.5 }),
            _ => (tag(DETECTOR.detect_lang(&own)?)?, 1.0),
        }
    } else if english >= 0.2 {
        ("en", if words.len() > 3 { 0.8 + english / 5.0 } else { 0.5 })
    } else {
        let info = DETECTOR.detect(&sample)?;
        match info.confidence() {
            ..0.8 if english >= 0.1 => ("en", english),
            confidence => (tag(info.lang())?, confidence),
        }
    };
    Some(Guess { language, confidence, is_unlike_english: language != "en" && is_accented })
}

/// As [`guess`], but where a few words in plain letters leave it in doubt, the commonest languages of games come first.
pub fn likeliest(texts: &[&str]) -> Option<Guess> {
    let guess = guess(texts)?;
    if guess.is_sure() || guess.is_unlike_english || guess.language == "en" {
        return Some(guess);
    }
    let text = Vec::from_iter(texts.iter().take(SAMPLE).map(|text| super::markup::without_tags(text)))
        .join(" ")
        .to_lowercase();
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2));
    let open = words.iter().filter(|word| word.trim_end_matches('s').ends_with(['a', 'o', 'i'])).count();
    let romance = || Detector::with_allowlist(vec![Lang::Spa, Lang::Por, Lang::Ita]).detect(&text);
    let language = match () {
        () if guess.confidence >= 0.4 => guess.language,
        () if open * 2 > words.len() => {
            romance().filter(|it| it.confidence() >= 0.4).and_then(|it| tag(it.lang())).unwrap_or("es")
        }
        () => "en",
    };
    Some(Guess { language, ..guess })
}

fn tag(language: Lang) -> Option<&'static str> {
    LANGUAGES.iter().find(|it| it.0 == language).map(|it| it.1)
}
