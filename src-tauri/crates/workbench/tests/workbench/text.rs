use proptest::prelude::*;
use sova_project::text::{Marked, Pattern, PatternError, PieceKind, Search, Span, balance, diff, words};

fn marked(text: &str) -> Marked<'_> {
    Marked::new(&sova_games::good_life::GAME, text)
}

fn plain(text: &str) -> Search {
    Search { text: text.into(), ..Search::default() }
}

fn regex(text: &str) -> Search {
    Search { regex: true, ..plain(text) }
}

fn finds(search: &Search, text: &str) -> bool {
    Pattern::new(search).unwrap().is_match(text)
}

fn replace(search: &Search, with: &str, text: &str) -> (String, u32, u32) {
    let pattern = Pattern::new(search).unwrap();
    let done = pattern.replace(&marked(text), &pattern.template(with).unwrap());
    (done.text, done.replaced, done.protected)
}

#[test]
fn words_keep_their_apostrophes_and_stress_marks() {
    let found: Vec<_> = words("'З’їла пʼять за́мків', синьо-жовтих 鍵だ").map(|(_, word)| word).collect();
    assert_eq!(found, ["З’їла", "пʼять", "за́мків", "синьо", "жовтих", "鍵", "だ"]);
}

#[test]
fn word_counts_leave_out_markup_and_punctuation() {
    assert_eq!(marked("[c=\"red\"]A well-known[/c] pie - isn't it, {0}?").word_count(), 5);
    assert_eq!(marked("--- =)").word_count(), 0);
}

#[test]
fn spans_count_utf16_units() {
    assert_eq!(Span::all("я🦉ти", [6..10, 0..2]), [Span { start: 3, end: 5 }, Span { start: 0, end: 1 }]);
}

#[test]
fn a_difference_shows_whole_phrases() {
    let pieces: Vec<_> =
        diff("I found the old key.", "I found a new key!").into_iter().map(|p| (p.kind, p.text)).collect();
    let expected = [
        (PieceKind::Same, "I found "),
        (PieceKind::Removed, "the old"),
        (PieceKind::Added, "a new"),
        (PieceKind::Same, " key"),
        (PieceKind::Removed, "."),
        (PieceKind::Added, "!"),
    ];
    assert_eq!(pieces, expected.map(|(kind, text)| (kind, text.to_owned())));
}

#[test]
fn search_folds_case_in_any_script() {
    assert!(finds(&plain("ҐАВА З'ЇЛА"), "ґава з’їла"));
    assert!(finds(&plain("ΟΔΟΣ"), "οδος"));
    assert!(finds(&plain("STRASSE"), "Straße"));
    assert!(finds(&regex("^їж(а|у)$"), "ЇЖУ"));
    assert!(!finds(&Search { match_case: true, ..plain("ґава") }, "Ґава"));
    assert!(!finds(&plain("a.c"), "abc"));
}

#[test]
fn a_whole_word_does_not_end_at_a_ukrainian_apostrophe() {
    let whole = |text| Search { whole_word: true, ..plain(text) };
    assert!(finds(&whole("кіт"), "кітель і кіт."));
    assert!(!finds(&whole("кіт"), "кітель"));
    assert!(!finds(&whole("їла"), "з’їла"));
    assert!(finds(&whole("Emily"), "Emily's"));
    let either = Search { regex: true, ..whole("кіт|кітка") };
    assert_eq!(["Кітка спить", "кіт.", "кітками"].map(|text| finds(&either, text)), [true, true, false]);
}

#[test]
fn bad_patterns_are_refused_with_the_reason() {
    let refusal = |text| Pattern::new(&regex(text)).unwrap_err();
    assert_eq!(refusal("ні (так"), PatternError::BadPattern { at: 4, detail: "unclosed group".into() });
    assert_eq!(refusal(r"\w{1000}{1000}"), PatternError::HugePattern);
    let unknown = Pattern::new(&regex("(a)")).unwrap().template("$2");
    assert_eq!(unknown, Err(PatternError::UnknownGroup { group: "2".into() }));
}

#[test]
fn replacing_leaves_tags_alone() {
    assert_eq!(replace(&plain("red"), "rot", "[c=\"red\"]red[/c]"), ("[c=\"red\"]rot[/c]".into(), 1, 1));
    assert_eq!(replace(&regex(r"\d"), "N", "{0} має 5"), ("{0} має N".into(), 1, 1));
    assert_eq!(replace(&regex("а.*б"), "в", "а [i]б[/i]"), ("а [i]б[/i]".into(), 0, 1));
    assert_eq!(replace(&regex(r"\b"), "|", "[i]так[/i]").0, "[i]|так|[/i]");
    assert_eq!(replace(&regex("^(.*)$"), "«$1»", "[i]так[/i]"), ("«[i]так[/i]»".into(), 1, 0));
}

#[test]
fn a_replacement_means_what_it_looks_like() {
    assert_eq!(replace(&plain("долар"), r"$1\n", "долар").0, r"$1\n");
    assert_eq!(replace(&regex(r"(\d) (?<unit>кг)"), r"$1st\n${unit} $", "1 кг").0, "1st\nкг $");
}

#[test]
fn balancing_evens_lines_and_strands_no_preposition() {
    let two = |text, language| balance(&marked(text), 2, language);
    assert_eq!(
        two("Я загубила свій старий ліхтар біля озера\nвчора", "uk"),
        "Я загубила свій старий\nліхтар біля озера вчора"
    );
    assert_eq!(two("Ми сховалися під старими сходами", "uk"), "Ми сховалися\nпід старими сходами");
    assert_eq!(two("Ти сказала б мені про це", "uk"), "Ти сказала б\nмені про це");
    assert_eq!(two("Наша сова — нічна пташка", "uk"), "Наша сова —\nнічна пташка");
    assert_eq!(two("We waited in the cold church", "en-GB"), "We waited\nin the cold church");
    assert_eq!(two("[c=\"light red\"]Раз два[/c] три два", "uk"), "[c=\"light red\"]Раз два[/c]\nтри два");
    assert_eq!(two("У лісі", "uk"), "У лісі");
}

#[test]
fn balancing_keeps_speakers_and_paragraphs_apart() {
    for text in ["— Ти готова йти до старого млина?\n— Так.", "Люба сестро!\n\nЯ пишу тобі з далекого острова."]
    {
        assert_eq!(balance(&marked(text), 2, "uk"), text);
    }
}

proptest! {
    #[test]
    fn balancing_changes_only_white_space(text in r"(у|не|сова|ліс\.|—|\[i\]| | |\n){0,30}", lines in 0..6usize) {
        let balanced = balance(&marked(&text), lines, "uk");
        prop_assert!(balanced.split_whitespace().eq(text.split_whitespace()));
    }

    #[test]
    fn a_difference_spells_both_texts(old in "[аб' .鍵]{0,20}", new in "[аб' .鍵]{0,20}") {
        let without = |kind| diff(&old, &new).into_iter().filter(|p| p.kind != kind).map(|p| p.text).collect::<String>();
        prop_assert_eq!((&without(PieceKind::Added), &without(PieceKind::Removed)), (&old, &new));
    }
}
