//! What each format keeps, and what it does with a damaged file.

use std::fs;

use proptest::prelude::*;
use sova_desk::query::Query;
use sova_exchange::Reason;
use sova_model::{Remembered, State, Task};
use sova_project::{ChangeKind, Term};
use sova_workbench::exchange::{self, Format};

use super::{Desk, FORMATS, assert_no_change, reasons, replace};
use crate::desk::{GOOD_LIFE, MISSING};

const STATES: [State; 3] = [State::Draft, State::Review, State::Approved];

/// Through every format: into a fresh project, out of that one again, and back into the first.
fn assert_round_trips(texts: &[&str]) {
    let sources: Vec<String> = (0..texts.len()).map(|n| format!("Line {n}")).collect();
    let sources: Vec<&str> = sources.iter().map(String::as_str).collect();
    let mut first = Desk::scene(&sources);
    texts.iter().enumerate().for_each(|(at, text)| first.set(at, text, STATES[at % 3]));
    for format in FORMATS {
        let mut second = Desk::scene(&sources);
        second.import(&first.export(&format!("once.{format}")));
        assert_eq!(second.project.work(), first.project.work(), "{format}");
        let preview = first.import(&second.export(&format!("twice.{format}")));
        assert_no_change(&preview);
        assert_eq!(preview.unchanged as usize, texts.len(), "{format}");
    }
}

#[test]
fn a_break_a_written_break_and_a_final_backslash_stay_distinct() {
    assert_round_trips(&["один\nдва", r"один\nдва", "один\\", "\nзгори", "знизу\n\n", "\"лапки\"\tі табуляція"]);
}

#[test]
fn text_that_looks_like_a_formula_or_a_number_comes_back_exactly() {
    assert_round_trips(&[
        "- Ходімо.",
        "+2 сили",
        "=)",
        "'Tis late",
        "'=x",
        "007",
        "3/4",
        "@всі",
        "'",
        "_x000D_",
        "????",
    ]);
}

#[test]
fn spaces_markup_and_control_characters_come_back_exactly() {
    assert_round_trips(&["  два пробіли\nі <b>&amp;</b> & ]]> ", " ", "a\u{1}b\u{1b}", "🦉\u{2028}\u{85}\u{feff}"]);
}

#[test]
fn same_on_purpose_and_empty_on_purpose_come_back() {
    assert_round_trips(&["Line 0", "Line 1", "Line 2", "", "", ""]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn any_text_comes_back(texts in prop::collection::vec(r#"[\\nx_0\n\t "',;=\-<>&#ї\PC]{0,12}"#, 12)) {
        assert_round_trips(&texts.iter().map(String::as_str).collect::<Vec<_>>());
    }

    #[test]
    fn text_that_resembles_a_workbooks_escapes_comes_back(
        texts in prop::collection::vec(r"(_x(000D|005[Ff]|D|[0-9A-F]{4})|[_x0D \n\x00\x01\x1f\x{ffff}]){1,8}", 60),
    ) {
        assert_round_trips(&texts.iter().map(String::as_str).chain(["_x000D\u{1}"]).collect::<Vec<_>>());
    }

    #[test]
    fn any_text_comes_back_through_the_memory(text in r#"[\n\t "'<>&\PC]{0,40}ї"#) {
        let (mut first, mut second) = (Desk::scene(&["One"]), Desk::scene(&["Two"]));
        first.set(0, &text, State::Approved);
        second.import(&first.export("memory.tmx"));
        let memory: Vec<_> = second.project.records().all::<Remembered>().map(|(_, it, _)| it).collect();
        prop_assert_eq!(memory, [Remembered { source: "One".into(), text }]);
    }
}

#[test]
fn one_source_keeps_two_translations_in_every_format_and_in_the_memory() {
    let mut first = Desk::sample(MISSING);
    let twins: Vec<usize> =
        (0..first.project.lines().len()).filter(|&at| first.project.lines()[at].source == "I'm ready.").collect();
    first.set(twins[0], "Я готова.", State::Draft);
    first.set(twins[1], "Я готовий.", State::Draft);
    for format in FORMATS.into_iter().chain(["txt"]) {
        let mut second = Desk::sample(MISSING);
        second.import(&first.export(&format!("lines.{format}")));
        assert_eq!(
            [second.translations()[twins[0]], second.translations()[twins[1]]],
            ["Я готова.", "Я готовий."],
            "{format}"
        );
    }

    let (memory, mut second) = (first.export("memory.tmx"), Desk::sample(GOOD_LIFE));
    assert_eq!(second.import(&memory).applied, 2);
    let mut remembered: Vec<String> =
        second.project.records().all::<Remembered>().map(|(_, pair, _)| pair.text).collect();
    remembered.sort();
    assert_eq!(remembered, ["Я готова.", "Я готовий."]);
    assert_no_change(&first.import(&second.export("again.tmx")));
}

#[test]
fn an_export_holds_the_lines_that_count_and_any_other_with_a_translation() {
    let mut desk = Desk::scene(&["Yes", "NO_TEXT_en", "V_EM_001", "No"]);
    desk.set(2, "V_EM_002", State::Draft);
    let csv = fs::read_to_string(desk.export("all.csv")).unwrap();
    assert_eq!(
        csv.lines().skip(1).map(|row| &row[..11]).collect::<Vec<_>>(),
        ["msg:1010000", "msg:1010002", "msg:1010003"]
    );

    let filter =
        Query { search: sova_project::text::Search { text: "yes".into(), ..Default::default() }, ..Query::default() };
    assert_eq!(
        exchange::export(&mut desk.project, &desk.root.path().join("some.po"), None, Some(&filter), &Task::default())
            .unwrap()
            .rows,
        1
    );
}

#[test]
fn a_whole_export_has_the_labels_that_only_a_scan_finds() {
    assert!(fs::read_to_string(Desk::sample(MISSING).export("a.csv")).unwrap().contains(",YES,"));
}

#[test]
fn xliff_preserves_spaces_and_marks_states_for_both_platforms() {
    let mut desk = Desk::scene(&["A", "B", "C", "D"]);
    STATES.into_iter().enumerate().for_each(|(at, state)| desk.set(at, " так", state));
    let xliff = fs::read_to_string(desk.export("a.xliff")).unwrap();
    let units: Vec<&str> = xliff.split("<trans-unit").skip(1).collect();
    assert!(units.len() == 4 && units.iter().all(|unit| unit.contains(r#"xml:space="preserve""#)));
    assert!(units[0].contains(r#"state="needs-l10n""#) && units[1].contains(r#"state="translated""#));
    assert!(units[2].contains(r#"state="final""#) && units[2].contains(r#"approved="yes""#));
}

#[test]
fn xliff_from_another_tool_gives_its_targets_and_not_its_suggestions() {
    let mut desk = Desk::scene(&["<b>A</b>", "B", "C"]);
    let xliff = r#"<xliff version="1.2"><file target-language="uk-UA"><body><group>
        <trans-unit id="1" resname="msg:1010000"><source><bpt id="1">&lt;b&gt;</bpt>A<x id="2" equiv-text="&lt;/b&gt;"/></source>
          <target state="final"><mrk mtype="seg"><![CDATA[<b>]]>&#x410;&lt;/b></mrk></target></trans-unit>
        <trans-unit id="msg:1010001" approved="yes"><source>B</source><target state="translated">Б</target>
          <alt-trans><source>Bee</source><target>Бджола</target></alt-trans></trans-unit>
        <trans-unit id="msg:1010002"><source>C</source><target state="needs-translation">C</target></trans-unit>
        </group></body></file></xliff>"#;
    assert!(desk.refusal("pl.xlf", xliff.replace("uk-UA", "pl")).contains("\"pl\""));
    let both = xliff.replace("uk-UA", "pl").replace("</xliff>", r#"<file target-language="uk"/></xliff>"#);
    assert!(desk.refusal("both.xlf", both).contains("\"pl\""));
    assert!(desk.refusal("cut.xlf", &xliff[..xliff.find("</group>").unwrap()]).contains("cut short"));
    desk.import_text("uk.xlf", xliff);
    assert_eq!(desk.translations(), ["<b>А</b>", "Б", "·"]);
    assert_eq!(desk.states(), [State::Approved, State::Approved, State::Untranslated]);
}

#[test]
fn in_po_fuzzy_is_draft_and_an_unchanged_row_keeps_its_state() {
    let mut desk = Desk::scene(&["A", "B", "C", "D"]);
    [State::Draft, State::Approved, State::Approved]
        .into_iter()
        .enumerate()
        .for_each(|(at, state)| desk.set(at, &format!("т{at}"), state));
    let po = desk.export("a.po");
    replace(&po, "#, fuzzy\n", "");
    replace(&po, "т2", "інший");
    desk.import(&po);
    assert_eq!(desk.states(), [State::Review, State::Approved, State::Review, State::Untranslated]);

    let bare = "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Старе\"\n\nmsgctxt \"msg:1010001\"\nmsgid \"B\"\nmsgstr \"\"\n\"т\"\n\"1\"\n";
    assert_no_change(&desk.import_text("bare.po", bare));
}

#[test]
fn text_typed_into_msgid_is_named_as_the_likely_cause() {
    let mut desk = Desk::scene(&["One", "Two", "Three"]);
    let po = desk.export("a.po");
    [("One", "Один"), ("Two", "Два"), ("Three", "Три")].into_iter().for_each(|(from, to)| replace(&po, from, to));
    let preview = desk.import(&po);
    assert_eq!((preview.applied, preview.total()), (0, 3));
    assert!(
        reasons(&preview).len() == 3 && reasons(&preview).iter().all(|(_, reason)| *reason == Reason::TypedIntoSource)
    );
}

#[test]
fn a_damaged_po_is_refused_with_its_line() {
    let mut desk = Desk::scene(&["One"]);
    let entry = "msgctxt \"msg:1010000\"\nmsgid \"One\"\n";
    let conflict = format!("{entry}<<<<<<< HEAD\nmsgstr \"Один\"\n=======\nmsgstr \"Раз\"\n>>>>>>> main\n");
    assert!(desk.refusal("git.po", conflict).contains("line 3: a Git conflict marker"));
    for last in ["msgstr \"Один", "msgstr Один", "msgstr \"О\"дин\"", "msgstr \"О\\дин\"", "Один"] {
        assert!(desk.refusal("bad.po", format!("{entry}{last}")).contains("line 3"), "{last}");
    }
}

#[test]
fn no_cut_of_a_file_panics_or_imports_half_a_text() {
    let mut first = Desk::scene(&["One", "Two"]);
    first.set(0, "Один, два\nтри", State::Review);
    let mut second = Desk::scene(&["One", "Two"]);
    for format in ["csv", "xliff", "tmx", "xlsx"] {
        let whole = fs::read(first.export(&format!("whole.{format}"))).unwrap();
        for length in (0..whole.len()).step_by(if format == "xlsx" { 97 } else { 3 }) {
            let cut = second.file(&format!("cut.{format}"), &whole[..length]);
            let Ok(plan) = exchange::plan_import(&mut second.project, &cut, &Default::default(), &Task::default())
            else {
                continue;
            };
            let changes = plan.preview(&second.project, usize::MAX).changes;
            assert!(
                changes.iter().all(|it| it.theirs.as_ref().unwrap().text == "Один, два\nтри"),
                "{format} cut at {length}"
            );
        }
    }
}

#[test]
fn the_glossary_goes_through_csv_and_a_changed_term_is_a_conflict() {
    let term = Term {
        source: "Rose".into(),
        target: "Роуз".into(),
        forms: vec!["Роуз*".into(), "Розі".into()],
        forbidden: vec!["троянд*".into()],
        note: "- a name,\nnot the flower".into(),
        match_case: true,
        proposed: true,
    };
    let (mut first, mut second) = (Desk::scene(&["A"]), Desk::scene(&["A"]));
    let add = |draft: &mut sova_project::Draft| {
        draft.set(term.own_key(), &term);
        Ok(())
    };
    first.project.change(ChangeKind::Glossary, add).unwrap();
    let file = first.path("terms.csv");
    exchange::export(&mut first.project, &file, Some(Format::Glossary), None, &Task::default()).unwrap();
    second.import(&file);
    assert_eq!(second.project.records().get(&term.own_key()), Some(term.clone()));
    assert_no_change(&first.import(&file));
    replace(&file, "Роуз,", "Роза,");
    assert_eq!(first.import(&file).conflicts.len(), 1);
    assert_no_change(&first.import_text("short.csv", "term,translation\nRose,Роуз\n"));
}

#[test]
fn a_failed_export_leaves_the_earlier_file() {
    let mut desk = Desk::scene(&["A"]);
    let earlier = fs::read(desk.export("a.xlsx")).unwrap();
    desk.set(0, &"я".repeat(32_768), State::Draft);
    assert!(desk.try_export("a.xlsx").unwrap_err().to_string().contains("msg:1010000"));
    assert_eq!(fs::read(desk.path("a.xlsx")).unwrap(), earlier);
    assert!(
        exchange::export(
            &mut desk.project,
            &desk.root.path().join("a.xlsx"),
            Some(Format::Glossary),
            None,
            &Task::default()
        )
        .is_err()
    );
    assert!(desk.try_export("a.docx").unwrap_err().to_string().contains("xliff"));
}
