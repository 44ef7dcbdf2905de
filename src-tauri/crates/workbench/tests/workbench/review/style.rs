use sova_desk::checks::Check;
use sova_desk::style::{self, Ban, Dash, Marks, Quotes};
use sova_project::undo;

use super::Desk;
use crate::desk::{code, problems};

/// Types `keys` as the editor does, before `after`.
fn typed(desk: &Desk, keys: &str, after: &str) -> String {
    let mut text = String::new();
    for key in keys.chars() {
        text.push(key);
        if let Some(found) = style::typeset(desk, &desk.id(0), &text, after).unwrap() {
            let mut units: Vec<u16> = text.encode_utf16().collect();
            units.splice(found.span.start as usize..found.span.end as usize, found.text.encode_utf16());
            text = String::from_utf16(&units).unwrap();
        }
    }
    text + after
}

fn fix(desk: &Desk, text: &str, check: Check) -> Option<String> {
    problems(desk, 0, text).into_iter().find(|it| it.check == check).expect("the check should fail").fix
}

#[test]
fn typing_gives_the_languages_marks_and_leaves_tags_alone() {
    let desk = Desk::new(&["Owl"]);
    let cases = [
        (r#"- "Так", - каже."#, "— «Так», — каже."),
        (r#""Бар "Сова"""#, "«Бар „Сова“»"),
        (r#"[c="red"]"{0}"[/c] [shop="a - b"/]"#, r#"[c="red"]«{0}»[/c] [shop="a - b"/]"#),
        (r#"Будь-хто: 5 - 3, екран 24""#, r#"Будь-хто: 5 - 3, екран 24""#),
        (r#""Я ж -- ні-""#, "«Я ж — ні-»"),
    ];
    for (keys, text) in cases {
        assert_eq!(typed(&desk, keys, ""), text);
    }
    assert_eq!(typed(&desk, "[c=\"", "red\"]Так[/c]"), "[c=\"red\"]Так[/c]");
    for (language, text) in
        [("de", "„Ja“ – so"), ("pl", "„Ja” – so"), ("fr", "«\u{A0}Ja\u{A0}» – so"), ("vi", "\"Ja\" - so")]
    {
        let desk = Desk::in_language(language, &["Owl"]);
        assert_eq!(typed(&desk, "\"Ja\" - so", ""), text);
        assert_eq!(desk.fails(0, text), []);
    }
}

#[test]
fn a_project_can_choose_other_marks_or_none() {
    let mut desk = Desk::translated(&[("Yes, she said", "«Так» — каже вона")]);
    assert!(desk.failing(Check::Quotes).is_empty());
    style::set_marks(&mut desk, Marks { quotes: Some(Quotes::LowHigh), dash: Some(Dash::En) }).unwrap();
    assert_eq!([desk.failing(Check::Quotes), desk.failing(Check::Dashes)], [[0], [0]]);
    assert_eq!(fix(&desk, "« Так » каже", Check::Quotes).unwrap(), "„Так“ каже");
    style::set_marks(&mut desk, Marks { quotes: Some(Quotes::Any), dash: Some(Dash::Any) }).unwrap();
    assert_eq!(desk.fails(0, &typed(&desk, "\"Так\" - каже вона", "")), []);
}

#[test]
fn french_keeps_its_spaces() {
    let desk = Desk::in_language("fr", &["Really?"]);
    assert_eq!(desk.fails(0, "Ah : vraiment ?"), []);
    assert_eq!(fix(&desk, "Vraiment.", Check::Ending).unwrap(), "Vraiment\u{A0}?");
    assert_eq!(fix(&desk, "Ah , vraiment ?", Check::SpaceBefore).unwrap(), "Ah, vraiment ?");
}

#[test]
fn a_banned_word_is_flagged_in_any_line_until_it_is_allowed() {
    let mut desk = Desk::translated(&[("All day", "На протязі дня"), ("Next", "Слідуюча"), ("Draught", "На, протязі")]);
    let ban = |words: &str, instead: &str| Ban { words: words.into(), instead: instead.into() };
    style::ban(&mut desk, &ban(" на  протязі", "протягом")).unwrap();
    style::ban(&mut desk, &ban("слідуюч*", "наступний")).unwrap();
    assert_eq!(desk.failing(Check::BannedWord), [0, 1]);
    assert_eq!(
        fix(&desk, "На протязі дня й на протязі ночі", Check::BannedWord).unwrap(),
        "Протягом дня й протягом ночі"
    );
    assert_eq!(fix(&desk, "Слідуюча", Check::BannedWord), None);
    assert_eq!(fix(&desk, "На [b]протязі дня[/b]", Check::BannedWord), None);

    style::allow(&mut desk, "На протязі").unwrap();
    assert_eq!(desk.failing(Check::BannedWord), [1]);
    undo::undo(&mut desk).unwrap();
    assert_eq!(desk.failing(Check::BannedWord), [0, 1]);
    assert_eq!(
        [code(style::ban(&mut desk, &ban("*", ""))), code(style::allow(&mut desk, "сова"))],
        ["emptyBan", "notBanned"]
    );
}
