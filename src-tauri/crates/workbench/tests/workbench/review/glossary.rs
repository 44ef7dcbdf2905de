use sova_desk::checks::Check;
use sova_desk::glossary::{self, GlossaryError};
use sova_desk::inspect;
use sova_desk::query::{self, ProblemFilter, Query};
use sova_project::Term;
use sova_project::text::Span;

use super::Desk;

fn term(source: &str, target: &str, forms: &[&str], forbidden: &[&str]) -> Term {
    let list = |words: &[&str]| words.iter().map(|word| word.to_string()).collect();
    Term {
        source: source.into(),
        target: target.into(),
        forms: list(forms),
        forbidden: list(forbidden),
        ..Term::default()
    }
}

#[test]
fn forms_and_stems_count_and_bans_beat_stems() {
    let mut desk = Desk::new(&["Her [i]hands[/i] shook.", "A handle."]);
    glossary::save_term(&mut desk.project, term("hand", "рука", &["рук*", "руці"], &["рукав*", "длань"]), None)
        .unwrap();
    for text in ["[i]Руки[/i] тремтіли.", "У [i]руці[/i].", "[i]РУКАМИ[/i]."] {
        assert_eq!(desk.fails(0, text), [], "{text}");
    }
    assert_eq!(desk.fails(0, "[i]Долоні[/i] тремтіли."), [Check::AbsentTerm]);
    assert_eq!(desk.fails(0, "[i]Рукави[/i] тремтіли."), [Check::ForbiddenTerm]);
    assert_eq!(desk.fails(1, "Длань."), []);

    let used = &inspect::inspect(&desk.project, &desk.id(0), Some("У руці")).unwrap().terms[0];
    assert_eq!(
        (&used.in_source[..], &used.in_text[..]),
        (&[Span { start: 7, end: 12 }][..], &[Span { start: 2, end: 6 }][..])
    );
}

#[test]
fn a_term_with_no_forms_takes_the_languages_endings() {
    let mut desk = Desk::new(&["Emily's brass key"]);
    glossary::save_term(&mut desk.project, term("brass key", "латунний ключ", &[], &[]), None).unwrap();
    glossary::save_term(&mut desk.project, term("Emily", "Емілі", &[], &[]), None).unwrap();
    assert_eq!(desk.fails(0, "Латунним ключем Емілі"), []);
    assert_eq!(desk.fails(0, "Мідним ключем Амелії"), [Check::AbsentTerm, Check::AbsentTerm]);
}

#[test]
fn the_longest_term_wins_and_a_name_can_need_its_capital() {
    let mut desk = Desk::new(&["Memory Island", "a rose", "Rose"]);
    glossary::save_term(&mut desk.project, term("island", "острів", &[], &[]), None).unwrap();
    glossary::save_term(&mut desk.project, term("Memory Island", "Меморія", &[], &[]), None).unwrap();
    glossary::save_term(&mut desk.project, Term { match_case: true, ..term("Rose", "Роуз", &[], &[]) }, None).unwrap();
    assert_eq!([desk.fails(0, "Меморія"), desk.fails(1, "троянда")], [[], []]);
    assert_eq!(desk.fails(2, "Троянда"), [Check::AbsentTerm]);
}

#[test]
fn an_entry_counts_the_lines_that_its_filters_list() {
    let mut desk = Desk::translated(&[("An owl", "Сова"), ("Owls, owls", "Пугачі"), ("A cat", "Пес")]);
    assert_eq!(desk.failing(Check::AbsentTerm), [0; 0]);
    glossary::save_term(&mut desk.project, term("Owl", "сова", &[], &[]), None).unwrap();
    glossary::save_term(&mut desk.project, term("cat", "кіт", &[], &[]), None).unwrap();
    let owl = &glossary::terms(&desk.project)[1];
    let query = Query { term: Some(owl.name.clone()), ..Query::default() };
    assert_eq!((owl.lines, query::find(&desk.project, &query).unwrap()), (2, vec![0, 1]));
    assert_eq!(
        (owl.problems, query::find(&desk.project, &Query { problem: Some(ProblemFilter::Any), ..query }).unwrap()),
        (1, vec![1])
    );
}

#[test]
fn saving_never_overwrites_another_term() {
    let mut desk = Desk::new(&["An owl"]);
    glossary::save_term(&mut desk.project, term("owl", "сова", &[], &[]), None).unwrap();
    let again = glossary::save_term(&mut desk.project, term(" OWL ", "пугач", &[], &[]), None);
    assert!(matches!(again.err().unwrap().of(), Some(GlossaryError::DuplicateTerm { .. })));
    assert!(matches!(
        glossary::save_term(&mut desk.project, term(" *", "", &[], &[]), None).err().unwrap().of(),
        Some(GlossaryError::EmptyTerm)
    ));
    glossary::save_term(&mut desk.project, term("barn owl", "сипуха", &[], &[]), Some("owl")).unwrap();
    assert_eq!(glossary::terms(&desk.project).iter().map(|it| &it.term.target).collect::<Vec<_>>(), ["сипуха"]);
}

#[test]
fn a_word_that_only_starts_like_a_term_is_not_that_term() {
    let mut desk = Desk::new(&["An old mill"]);
    glossary::save_term(&mut desk.project, term("old", "старий", &[], &[]), None).unwrap();
    assert_eq!([desk.fails(0, "Старого млина"), desk.fails(0, "Стара хата")], [[], []]);
    assert_eq!(desk.fails(0, "Млин стартував"), [Check::AbsentTerm]);

    std::fs::write(desk.path("uk.aff"), "SET UTF-8\n").unwrap();
    std::fs::write(desk.path("uk.dic"), "1\nмлин\n").unwrap();
    let file = desk.path("uk.dic");
    sova_desk::spelling::set_dictionary(&mut desk.project, Some(&file)).unwrap();
    assert_eq!(desk.fails(0, "Старий млин, старими"), []);
    assert_eq!(desk.fails(0, "Старий млин стартувавв"), [Check::Spelling]);
}

#[test]
fn a_proposed_term_is_shown_and_checked_only_once_agreed() {
    let mut desk = Desk::translated(&[("An owl", "Пугач")]);
    let owl = Term { proposed: true, ..term("owl", "сова", &[], &["пугач"]) };
    glossary::save_term(&mut desk.project, owl.clone(), None).unwrap();
    assert_eq!(inspect::inspect(&desk, &desk.id(0), None).unwrap().terms.len(), 1);
    assert_eq!(desk.fails(0, "Пугач"), []);
    glossary::save_term(&mut desk.project, Term { proposed: false, ..owl }, Some("owl")).unwrap();
    assert_eq!(desk.failing(Check::ForbiddenTerm), [0]);
}

#[test]
fn candidates_are_the_names_and_repeated_things_that_the_glossary_lacks() {
    let mut desk = Desk::translated(&[
        ("Puddle End", "Падленд"),
        ("Welcome to [b]Puddle End[/b]. Look around.", ""),
        ("Look, is that Rose's brass key?", ""),
        ("Rose left Puddle End with the brass key.", ""),
        ("Ask Mr. Finch about the brass key, and a rose.", ""),
        ("I think Mr. Finch is in the Hall of Owls. WAIT!", ""),
        ("The Hall of Owls is shut. I think so. WAIT!", ""),
        ("I think we met Ann once.", ""),
    ]);
    let listed = |desk: &Desk| {
        Vec::from_iter(glossary::candidates(desk).iter().map(|it| format!("{} {}", it.term.source, it.lines)))
    };
    assert_eq!(listed(&desk), ["Puddle End 3", "Hall of Owls 2", "Mr. Finch 2", "Rose 2", "brass key 3"]);
    let found = glossary::candidates(&desk);
    assert_eq!((found[0].term.target.as_str(), found[3].term.match_case), ("Падленд", true));
    assert_eq!(found[0].examples[0].spans, [Span { start: 14, end: 24 }]);

    glossary::save_term(&mut desk.project, found[0].term.clone(), None).unwrap();
    glossary::turn_down(&mut desk.project, "rose").unwrap();
    assert_eq!(listed(&desk), ["Hall of Owls 2", "Mr. Finch 2", "brass key 3"]);
    assert_eq!(glossary::terms(&desk)[0].lines, 3);
}
