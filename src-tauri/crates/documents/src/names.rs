//! What the name of a field or column says about its values.

const IDS: &str = "id ids key keys term guid uid uuid identifier";
const SPEAKERS: &str = "speaker character chara char actor talker who npc";
const SPEECH: &str = "dialogue dialog dialogues line lines sentence sentences speech";
const COMMON: &str = "name text value title description desc type category comment comments note notes context \
    label message content string icon image sprite path file source translation tag tags question answer version";

/// `list` is words with spaces between them.
pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it.eq_ignore_ascii_case(word))
}

/// `m_textID` is `text` and `ID`.
pub fn words(name: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for run in name.strip_prefix("m_").unwrap_or(name).split(|letter: char| !letter.is_alphanumeric()) {
        let (mut start, mut after_small) = (0, false);
        for (at, letter) in run.char_indices() {
            if after_small && letter.is_uppercase() {
                words.push(&run[start..at]);
                start = at;
            }
            after_small = letter.is_lowercase();
        }
        words.extend(Some(&run[start..]).filter(|word| !word.is_empty()));
    }
    words
}

/// Whether the name is a single word of the list.
pub(crate) fn is_just(name: &str, list: &str) -> bool {
    matches!(words(name)[..], [word] if is_one_of(word, list))
}

pub fn is_own_id(name: &str) -> bool {
    is_just(name, IDS)
}

/// The row's own id, or another's, such as `nextId`.
pub fn is_id(name: &str) -> bool {
    words(name).last().is_some_and(|word| is_one_of(word, IDS))
}

pub fn is_speaker(name: &str) -> bool {
    match words(name)[..] {
        [who] => is_one_of(who, SPEAKERS),
        [who, what] => is_one_of(who, SPEAKERS) && is_one_of(what, "name id"),
        _ => false,
    }
}

pub fn is_speech(name: &str) -> bool {
    is_just(name, SPEECH)
}

pub(crate) fn is_language_field(name: &str) -> bool {
    words(name).iter().any(|word| is_one_of(word, "lang language locale culture"))
}

/// Whether programmers commonly give a field this name.
pub(crate) fn is_field(name: &str) -> bool {
    is_own_id(name) || is_speaker(name) || is_speech(name) || is_just(name, COMMON)
}

/// The `Anna` of `Anna: Hello`.
pub fn speaker_prefix(line: &str) -> Option<&str> {
    let (name, _) = line.split_once(": ")?;
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || " ._'-".contains(letter));
    (is_name && (1..=3).contains(&name.split_whitespace().count())).then_some(name)
}
