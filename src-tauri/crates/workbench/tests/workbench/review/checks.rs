use proptest::prelude::*;
use sova_desk::bulk::{self, Action, Scope};
use sova_desk::checks::{self, Check, Issue};
use sova_desk::inspect;
use sova_project::ChangeKind;
use sova_project::text::Span;

use super::Desk;
use crate::desk::{MISSING, problems};

/// A source, a translation, the one check that it fails, and the fix.
const FAULTS: &[(&str, &str, Check, Option<&str>)] = &[
    ("Fine.", "Гаразд.\0", Check::Nul, Some("Гаразд.")),
    ("An owl.", "Сова 🦉", Check::Astral, None),
    ("{0} paid {1}.", "{0} платить.", Check::Placeholders, Some("{0} платить {1}.")),
    ("{0} left.", "пішла.", Check::Placeholders, Some("{0} пішла.")),
    ("Give {0} the key.", "Дай ключа.", Check::Placeholders, None),
    ("Go to [shop=\"mill\"/].", "Іди в [shop=\"млин\"/].", Check::Placeholders, Some("Іди в [shop=\"mill\"/].")),
    ("Run.", "[b]Біжи.", Check::Nesting, None),
    ("[i]Hush.[/i]", "Тихо.", Check::Styling, Some("[i]Тихо.[/i]")),
    ("It did not [i]walk[/i].", "Воно не пішло.", Check::Styling, None),
    ("[b]Red[/b] or [i]blue[/i]", "[i]Синє[/i] чи [b]червоне[/b]", Check::StylingOrder, None),
    ("[Job] Find it", "[Робота] Знайди", Check::Job, Some("[Job] Знайди")),
    ("[Job] Done", "Виконано", Check::Job, None),
    ("It has 212 steps.", "Там 221 сходинка.", Check::Numbers, None),
    ("Pay 250 coins.", "Заплати монетами.", Check::Numbers, None),
    ("Pay 1,000 coins.", "Заплати 100 монет.", Check::Numbers, None),
    ("Wait 3 days.", "Чекай 4 дні.", Check::Numbers, None),
    ("Good morning", "Good morning", Check::SameAsSource, None),
    ("Hello", "Привiт", Check::MixedScripts, Some("Привіт")),
    ("You and I", "Ти i я", Check::MixedScripts, Some("Ти і я")),
    ("Louis XIX", "Людовик XІX", Check::MixedScripts, Some("Людовик XIX")),
    ("Thanks", "Дяkую", Check::MixedScripts, None),
    ("Five mints", "П’ять м'ятних", Check::Apostrophes, Some("П’ять м’ятних")),
    ("Lamp", "\u{FEFF}Лам\u{AD}па", Check::Invisible, Some("Лампа")),
    ("Door", "\n", Check::Blank, None),
    ("Window", " \u{A0}\u{3000} ", Check::Blank, None),
    ("Key", " Ключ\n", Check::EdgeSpaces, Some("Ключ")),
    ("Coins: ", "Монети:", Check::EdgeSpaces, Some("Монети: ")),
    ("Old mill", "Старий   млин", Check::DoubledSpaces, Some("Старий млин")),
    ("Who is there?", "Хто там.", Check::Ending, Some("Хто там?")),
    ("[i]Be still.[/i]", "[i]Замри[/i]", Check::Ending, Some("[i]Замри.[/i]")),
    ("It is \"Owl\".", "Це «Сова»", Check::Ending, Some("Це «Сова».")),
    ("Settings", "Налаштування.", Check::Ending, Some("Налаштування")),
    ("Well, go!", "Ну , іди !", Check::SpaceBefore, Some("Ну, іди!")),
    ("The Owl bar", "[c=\"red\"]\"Бар \"Сова\"\"[/c]", Check::Quotes, Some("[c=\"red\"]«Бар „Сова“»[/c]")),
    ("An owl is a bird", "Сова - це птах", Check::Dashes, Some("Сова — це птах")),
    ("Yes", "Так, але тут лишилася ще й примітка перекладача", Check::Overlong, None),
    ("Salt & mint", "Сіль &amp; м&#8217;ята", Check::Entities, Some("Сіль & м’ята")),
    ("Wait", "Р—Р°С‡РµРєР°Р№", Check::Encoding, Some("Зачекай")),
    ("For now", "Ïîêè ùî", Check::Encoding, Some("Поки що")),
    ("Mint", "МвЂ™ята", Check::Encoding, Some("М’ята")),
    ("Lost", "Загу\u{FFFD}лено", Check::Encoding, None),
];

const GOOD_UKRAINIAN: &[(&str, &str)] = &[
    ("\"Wait...\" she said - and left.", "«Зачекай…» — мовила вона й пішла."),
    ("I waited 3 days and 100 nights.", "Я чекала три дні й сто ночей."),
    ("It costs 1,250.50 pounds.", "Це коштує 1\u{A0}250,50 фунта."),
    ("Come at 5 PM, not at 9:00.", "Приходь о 17:00, а не о дев’ятій."),
    ("On 3/14, the 2nd day", "14.03, другого дня"),
    ("41 kilos, 212 steps", "Сорок один кілограм, двісті дванадцять сходинок"),
    ("Three of them", "Їх 3"),
    ("My iPhone has no Wi-Fi.", "З iPhone’ом біда: Wi-Fi-мережі немає."),
    ("Henry VIII's castle", "За́мок Генріха VIII"),
    ("Memory ate the 'mint'.", "Пам’ять з’їла 'м’яту'."),
    ("{0} paid {1}.", "{1} сплачує {0}."),
    ("It was [i]you[/i].", "[b]Саме[/b] [i]ти[/i]."),
    ("[c=\"red\"]Unclosed", "[c=\"red\"]Незакрите"),
    ("One\r\nTwo\r\n", "Раз\nДва\n"),
    ("HP  10", "ОЗ  10"),
    ("OK", "OK"),
    ("The door will not open", "Двері не відчиняються."),
    ("What?!", "Що?"),
    ("I was going to.", "Я хотіла…"),
    ("But I...", "Але я —"),
    ("Price, UAH", "Ціна, грн."),
    ("Tea, cake etc.", "Чай, пиріг тощо"),
    ("He said \"go.\"", "Він сказав: «Іди»."),
    ("No :)", "Ні :)"),
    ("A 24 inch screen, 5 - 3", "Екран 24\", 5 - 3"),
    ("R&D; no", "R&D; ні"),
    ("007", "007"),
    ("=)", "=)"),
    ("Um...", ""),
    (" ", "\u{A0}"),
];

#[test]
fn each_fault_fails_its_check_and_its_fix_passes() {
    let desk = Desk::new(&FAULTS.iter().map(|fault| fault.0).collect::<Vec<_>>());
    for (at, &(_, text, check, fix)) in FAULTS.iter().enumerate() {
        let mut failed = desk.fails(at, text);
        failed.dedup();
        assert_eq!(failed, [check], "{text}");
        let problem = problems(&desk, at, text).into_iter().find(|it| it.check == check).unwrap();
        assert_eq!(problem.fix.as_deref(), fix, "{text}");
        assert_eq!(fix.map(|fix| desk.fails(at, fix)).unwrap_or_default(), [], "{text}");
    }
}

#[test]
fn literary_ukrainian_raises_nothing() {
    let desk = Desk::translated(GOOD_UKRAINIAN);
    for (at, (_, text)) in GOOD_UKRAINIAN.iter().enumerate() {
        assert_eq!(desk.fails(at, text), [], "{text}");
    }
}

#[test]
fn other_languages_raise_nothing() {
    let cases = [
        ("fr", "It's 2.5 km!", "C’est à 2,5\u{A0}km\u{202F}!"),
        ("de", "1,000 steps", "1.000 Stufen"),
        ("pl", "Emily!", "Emily!"),
        ("pl", "You and I", "Ty i ja"),
        ("ja", "It has 212 steps.", "２１２段ある。"),
    ];
    for (language, source, text) in cases {
        assert_eq!(Desk::in_language(language, &[source]).fails(0, text), [], "{text}");
    }
    let persian = Desk::in_language("fa", &["I want 212."]).fails(0, "من ۲۱۲ تا می\u{200C}خواهم.");
    assert_eq!(persian, [Check::Shaping]);
}

#[test]
fn problems_are_underlined_in_utf16_units() {
    let problems = problems(&Desk::new(&["A b"]), 0, "🦉 та  й");
    let doubled = problems.iter().find(|it| it.check == Check::DoubledSpaces).unwrap();
    assert_eq!(doubled.spans, [Span { start: 5, end: 7 }]);
}

#[test]
fn an_edited_placeholder_or_voice_key_warns() {
    let desk = Desk::sample(MISSING);
    for key in ["NO_TEXT_en", "V_EM_001", "V_JM_001"] {
        let at = desk.lines().iter().position(|line| line.source == key).unwrap();
        assert_eq!((desk.fails(at, "текст"), desk.fails(at, key)), (vec![Check::Key], vec![]));
    }
}

#[test]
fn the_odd_one_out_among_repeats_is_flagged_as_they_change() {
    let mut desk = Desk::translated(&[("Wait!", "Стій!"), ("Wait!", "Чекай!"), ("Wait!", "Стій!"), ("Go", "Іди")]);
    assert_eq!(desk.failing(Check::Inconsistent), [1]);
    assert_eq!(problems(&desk, 1, "Чекай!")[0].issue, Issue::Inconsistent { other: "Стій!".into(), lines: 2 });
    assert_eq!(desk.fails(1, "Стій!"), []);
    desk.write(2, "Зажди!");
    assert_eq!(desk.failing(Check::Inconsistent), [0, 1, 2]);
    desk.write(0, "Чекай!");
    assert_eq!(desk.failing(Check::Inconsistent), [2]);
}

#[test]
fn the_usual_apostrophe_is_that_of_most_lines() {
    let mut desk = Desk::translated(&[("Five", "П'ять"), ("Mint", "М'ята"), ("Meat", "М’ясо")]);
    assert_eq!(desk.failing(Check::Apostrophes), [2]);
    desk.write(0, "П’ять");
    assert_eq!(desk.failing(Check::Apostrophes), [1]);
}

#[test]
fn a_dismissal_lasts_until_the_text_changes() {
    let mut desk = Desk::translated(&[("{0} won", "Перемога")]);
    let line = Scope::Lines(vec![desk.id(0)]);
    assert_eq!(
        bulk::apply_bulk(&mut desk.project, &Action::Dismiss { check: None }, &line, &[]).unwrap(),
        None,
        "it has to be named"
    );
    assert!(desk.pack().is_err());

    bulk::apply_bulk(&mut desk.project, &Action::Dismiss { check: Some(Check::Placeholders) }, &line, &[]).unwrap();
    assert!(desk.failing(Check::Placeholders).is_empty() && checks::check_all(&desk.project).is_empty());
    assert_eq!(inspect::inspect(&desk.project, &desk.id(0), Some("Перемога")).unwrap().dismissed.len(), 1);
    assert_eq!(desk.pack().unwrap().lines, 1);

    desk.write(0, "Перемога!");
    assert_eq!(desk.failing(Check::Placeholders), [0]);
}

#[test]
fn a_format_limit_cannot_be_dismissed() {
    let mut desk = Desk::translated(&[("Long", &"я".repeat(16_384))]);
    let line = Scope::Lines(vec![desk.id(0)]);
    assert_eq!(
        bulk::apply_bulk(&mut desk.project, &Action::Dismiss { check: Some(Check::Length) }, &line, &[]).unwrap(),
        None
    );
    assert!(inspect::marks(&desk.project, &[0])[0].blocks);
}

#[test]
fn a_translation_that_does_not_ship_blocks_nothing() {
    let mut desk = Desk::translated(&[("{0} won", "Перемога")]);
    let id = desk.id(0);
    desk.edit_line(ChangeKind::Edit, &id, |work| work.outdated = Some("Victory".into())).unwrap();
    assert_eq!(checks::check_all(&desk.project), []);
}

#[test]
fn no_text_upsets_the_checks() {
    let desk = Desk::new(&["[Job] [i]5 pm[/i], 1,000 {0}", "[b] It’s [/b]", " 7"]);
    let text = r"(\[Job\]|\[/?i\]|\[|\]|\{0\}|[0-9٣]|[.,:-]| |\n|\t|[iяï’'ʼ]|\u{200C}|\u{301}|🦉|鍵){0,14}";
    proptest!(|(at in 0..3usize, text in text)| {
        let units = text.encode_utf16().count() as u32;
        for problem in problems(&desk, at, &text) {
            prop_assert!(problem.spans.iter().all(|span| span.start <= span.end && span.end <= units));
            prop_assert_ne!(problem.fix.as_ref(), Some(&text));
        }
    });
}
