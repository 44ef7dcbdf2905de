//! Telling English from a translation, by the text alone.

/// Words that most English sentences have one of, and other languages do not use.
const COMMON_WORDS: [&str; 12] =
    ["the", "you", "your", "and", "that", "this", "what", "with", "have", "they", "she", "not"];
/// How many sentences show a language. With fewer, the words say nothing.
const SENTENCES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Doubtful,
    /// Most lines have words that English cannot spell.
    Other,
}

impl Language {
    /// English has the odd accent, emoticon or Japanese leftover. So doubt takes ten lines (or one in 200) that are
    /// clearly not English, or one line in five with a letter past ASCII, or sentences without English words.
    pub fn of(texts: &[&str]) -> Self {
        let foreign: Vec<_> = texts.iter().filter(|text| has_foreign_word(text)).collect();
        let clear = foreign.iter().filter(|text| has_other_alphabet(text) || is_accented_sentence(text)).count();
        if texts.is_empty() {
            Self::English
        } else if foreign.len() * 2 > texts.len() {
            Self::Other
        } else if clear >= texts.len().div_ceil(200).min(10) || foreign.len() * 5 >= texts.len() || lacks_english(texts)
        {
            Self::Doubtful
        } else {
            Self::English
        }
    }
}

/// The letters of a face such as (ΦωΦ) or (°Д°) read the same backwards, or have a capital after a small letter.
fn is_face(letters: &str) -> bool {
    let mut pairs = letters.chars().zip(letters.chars().skip(1));
    letters.chars().eq(letters.chars().rev()) || pairs.any(|(one, next)| one.is_lowercase() && next.is_uppercase())
}

/// The words that have a letter past ASCII.
pub(crate) fn foreign_words(text: &str) -> impl Iterator<Item = &str> {
    let runs = if text.is_ascii() { "" } else { text }.split(|c: char| !c.is_alphabetic());
    runs.filter(|run| !run.is_ascii() && !is_face(run))
}

pub(crate) fn has_foreign_word(text: &str) -> bool {
    foreign_words(text).next().is_some()
}

/// Whether a text has a word in Cyrillic, Greek or another alphabet. A word keeps to one, as ಠ益ಠლ does not.
pub(crate) fn has_other_alphabet(text: &str) -> bool {
    foreign_words(text).any(|word| {
        let pages: Vec<u32> = word.chars().filter(|c| *c >= '\u{370}').map(|c| u32::from(c) >> 8).collect();
        pages.len() > 1 && pages[0] < 0x1E && pages.iter().all(|page| *page == pages[0])
    })
}

fn is_sentence(text: &str) -> bool {
    text.split(' ').nth(5).is_some()
}

fn has_common_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| COMMON_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it)))
}

fn is_accented_sentence(text: &str) -> bool {
    let mut accented = foreign_words(text).filter(|word| word.contains(|c: char| c.is_ascii()));
    is_sentence(text) && accented.nth(2).is_some() && !has_common_word(text)
}

/// A language written without accents shows in its words: fewer than one sentence in ten has a common English one.
fn lacks_english(texts: &[&str]) -> bool {
    let sample = texts.iter().step_by(texts.len().div_ceil(20 * SENTENCES));
    let sentences: Vec<_> = sample.filter(|text| is_sentence(text)).collect();
    sentences.len() >= SENTENCES && sentences.iter().filter(|text| has_common_word(text)).count() * 10 < sentences.len()
}

/// The texts that best show why [`Language::of`] has doubts.
pub(crate) fn least_english<'a>(texts: &[&'a str]) -> Vec<&'a str> {
    let tests: [fn(&str) -> bool; 4] = [
        has_other_alphabet,
        is_accented_sentence,
        |text| is_sentence(text) && !has_common_word(text),
        has_foreign_word,
    ];
    let found = tests.into_iter().map(|test| texts.iter().copied().filter(|text| test(text)).collect::<Vec<_>>());
    let (few, many) = (texts.len().div_ceil(200).min(10), texts.len().div_ceil(5));
    let mut found = found.zip([few, few, many, 0]);
    found.find(|(texts, enough)| texts.len() >= *enough).map(|(texts, _)| texts).unwrap_or_default()
}
