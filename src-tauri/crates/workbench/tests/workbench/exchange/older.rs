//! The older toolkit's files and folders.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use sova_desk::checks::Check;
use sova_exchange::Reason;
use sova_games::missing::msg::{self, Script};
use sova_model::{LineKind, Standing, State, Task};
use sova_project::Term;
use sova_project::comments::Comment;
use sova_unity::build;
use sova_workbench::projects;

use super::{Desk, assert_no_change, reasons, replace};
use crate::desk::{GOOD_LIFE, MISSING, problems};

fn script(base: u32, rows: &[&str], unlisted: &[&str]) -> Vec<u8> {
    msg::compose(base, rows, unlisted, &["V_JM_001"], false)
}

fn two_scenes() -> Desk {
    Desk::assets(&[
        ("msg0101en", script(101, &["One", "OK", "Three"], &["Spare"])),
        ("msg0102en", script(102, &["Four"], &[])),
    ])
}

#[test]
fn the_toolkits_folder_gives_texts_statuses_and_terms_and_names_a_damaged_dump() {
    let mut desk = two_scenes();
    let done = script(101, &["Один\r\nраз", "OK", "Three"], &["Запас"]);
    desk.file("kit/MISSING/Text/Done/msg0101en-800.dat", build::text_asset("msg0101en", &done));
    desk.file("kit/MISSING/Text/Done/msg0102en.dat", script(102, &["Чотири"], &[]));
    desk.file("kit/MISSING/Text/Done/msg0103en.dat", &done[..70]);
    let statuses = r#"{"version":1,"rows":{"1010000":{"status":"approved"},"1010001":{"markedTranslated":true},
        "1010002":{"status":"approved","bookmark":true},"msg0101en::3":{"status":"review"}}}"#;
    desk.file("kit/MISSING/Text/Meta/row-meta.json", statuses);
    desk.file("kit/.dp2-glossary.json", r#"[{"src":"Emily","tgt":"Емілі","note":"a friend"}]"#);

    let preview = desk.import(&desk.path("kit"));
    assert_eq!(desk.translations(), ["Один\nраз", "OK", "·", "Запас", "·", "Чотири", "·"]);
    assert_eq!(desk.states()[..4], [State::Approved, State::Draft, State::Untranslated, State::Review]);
    assert!(desk.project.is_bookmarked(2));
    assert_eq!(desk.project.records().all::<Term>().map(|(_, term, _)| term.note).collect::<Vec<_>>(), ["a friend"]);
    let [damaged] = &preview.rejected[..] else { panic!("{preview:?}") };
    assert!(damaged.place.part.as_ref().unwrap().ends_with("msg0103en.dat"));

    for inside in ["kit/MISSING", "kit/MISSING/Text", "kit/MISSING/Text/Done"] {
        let mut other = two_scenes();
        other.import(&desk.path(inside));
        assert_eq!(other.project.work(), desk.project.work(), "{inside}");
    }
    let mut single = two_scenes();
    assert_eq!(single.import(&desk.path("kit/MISSING/Text/Done/msg0102en.dat")).applied, 1);
    assert!(single.try_import(&desk.path("home"), None).unwrap_err().to_string().contains("neither"));
}

#[test]
fn dumps_of_another_build_follow_their_originals_or_are_rejected() {
    let mut desk = two_scenes();
    desk.file("Text/Done/msg0101en.dat", script(101, &["Гаразд", "Три"], &["Spare"]));
    desk.file("Text/Meta/status.json", r#"{"version":1,"rows":{"1010000":{"status":"approved"}}}"#);
    assert_eq!(reasons(&desk.import(&desk.path("Text"))), [(None, Reason::StringCount { found: 4, expected: 5 })]);

    desk.file("Text/Original/msg0101en.dat", script(101, &["OK", "Three"], &["Spare"]));
    desk.import(&desk.path("Text"));
    assert_eq!(desk.translations()[..4], ["·", "Гаразд", "Три", "·"]);
    assert_eq!(desk.states()[1], State::Approved);
}

#[test]
fn our_tree_imports_whole_and_never_overwrites_a_folder() {
    let mut first = Desk::sample(MISSING);
    projects::scan(&mut first.project, &Task::default()).unwrap();
    let of_kind = |kind| first.project.lines().iter().position(|line| line.kind == kind).unwrap();
    let (voice, label, source) =
        (of_kind(LineKind::Voice), of_kind(LineKind::Label), first.project.lines()[1].source.clone());
    first.set(0, "Останній\nпором", State::Approved);
    first.set(1, &source, State::Review);
    first.set(2, "", State::Draft);
    first.set(4, &"я".repeat(20_000), State::Draft);
    first.set(voice, "V_JM_009", State::Draft);
    first.set(label, "ТАК", State::Review);
    first.project.set_bookmark("msg:1020000", true).unwrap();

    let (tree, mut second) = (first.export("дампи"), Desk::sample(MISSING));
    assert!(second.import(&tree).rejected.is_empty());
    assert_eq!(second.project.work(), first.project.work());
    assert_eq!(second.project.records(), first.project.records());
    assert_no_change(&first.import(&tree));
    assert!(first.try_export("дампи").unwrap_err().to_string().contains("already holds"));
}

#[test]
fn dumps_have_safe_and_distinct_names_whatever_the_assets_are_called() {
    let scene = script(101, &["One"], &[]);
    let mut desk =
        Desk::assets(&["notes ", "a:b", "msg0101en", "msg0102en ", "msg0103en:b"].map(|name| (name, scene.clone())));
    let names =
        fs::read_dir(desk.export("Переклад").join("Text/Original")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.collect::<Vec<_>>(), ["msg0101en-802.dat"]);
}

#[test]
fn the_combined_file_ends_a_text_only_at_a_real_header() {
    let mut desk = two_scenes();
    let text = "# comments\r\n\r\n[msg0101en]\r\n\r\n# enum 1010000\r\n[Photo]\r\n\r\n# 1 \\n\r\n\r\n\r\n# enum 1010001\r\nOK\r\n\
        # enum 1019999\r\nНіде\r\n[msg0102en]\r\n# enum 1020000\r\nЧотири";
    assert_eq!(reasons(&desk.import_text("all.txt", text)), [(Some(13), Reason::NoSuchLine)]);
    assert_eq!(desk.translations(), ["[Photo]\n\n# 1 \\n", "·", "·", "·", "·", "Чотири", "·"]);
}

#[test]
fn an_offset_finds_its_string_in_the_stock_script_or_in_a_translated_one() {
    let stock = script(101, &["One"], &["Spare", "Other", "Third"]);
    let translated = script(101, &["Один довгий рядок"], &["Spare", "Інший", "Third"]);
    for exported_from in [&stock, &translated] {
        let mut desk = Desk::assets(&[("msg0101en", stock.clone())]);
        let offset = Script::parse(exported_from).unwrap().offset_of(2);
        desk.import_text(
            "a.txt",
            format!("[msg0101en]\n# enum 1010000\nОдин довгий рядок\n\n# 0x{offset:06x}\nІнший\n"),
        );
        assert_eq!(desk.translations(), ["Один довгий рядок", "·", "Інший", "·", "·"]);
    }
}

#[test]
fn our_combined_file_names_the_texts_that_it_cannot_hold() {
    let mut first = two_scenes();
    first.set(0, "раз\nдва \\n\\", State::Draft);
    first.set(1, "так\n# enum 1010002", State::Draft);
    first.set(3, "Запас", State::Draft);
    assert_eq!(first.try_export("a.txt").unwrap().left_out, ["msg:1010001"]);
    let mut second = two_scenes();
    second.import(&first.path("a.txt"));
    assert_eq!(second.translations()[..4], ["раз\nдва \\n\\", "·", "·", "Запас"]);
    assert_no_change(&first.import(&first.path("a.txt")));
    assert!(Desk::sample(GOOD_LIFE).refusal("b.txt", fs::read(first.path("a.txt")).unwrap()).contains("other game"));
}

#[test]
fn english_txt_keeps_escapes_apart_and_pairs_only_by_the_right_count() {
    let mut first = Desk::sample(GOOD_LIFE);
    ["раз\nдва", r"раз\nдва", "раз\\", ""]
        .into_iter()
        .enumerate()
        .for_each(|(at, text)| first.set(at, text, State::Draft));
    let file = first.export("English.txt");
    let whole = fs::read_to_string(&file).unwrap();
    // The sample's last record is empty.
    for text in
        [whole.clone(), whole.replace('\n', "\r\n"), whole[..whole.len() - 1].to_owned(), format!("{whole}\n\n")]
    {
        let mut second = Desk::sample(GOOD_LIFE);
        second.import_text("English.txt", text);
        assert_eq!(second.project.work(), first.project.work());
    }
    assert_no_change(&first.import(&file));
    for rest in [&whole, &whole[..whole.len() - 1]] {
        assert!(first.refusal("split.txt", format!("зайвий\n{rest}")).contains("cannot be paired"));
    }
    assert!(first.refusal("short.txt", whole.split_once('\n').unwrap().1).contains("cannot be paired"));

    replace(&file, r"Press \\control{08}", r"Натисніть \control{08}");
    first.import(&file);
    assert!(first.translations()[10].starts_with(r"Натисніть \control{08}"));
}

#[test]
fn english_txt_is_read_while_the_sources_are_pending() {
    let mut first = Desk::sample(GOOD_LIFE);
    for line in first.project.lines().iter().filter(|line| line.counted).cloned().collect::<Vec<_>>() {
        first.translate(&line.id, &format!("Так: {}", line.source));
    }
    first.pack().unwrap();
    let patched = fs::read(first.game.data.join("loc/English")).unwrap();
    let mut second = Desk::with(GOOD_LIFE, &[("loc/English", patched)]);
    assert_eq!(second.project.standing(), Standing::SourcesPending);

    second.project.set_text(&first.project.lines()[0].id, None).unwrap();
    second.import(&first.export("English.txt"));
    assert_eq!(second.translations(), first.translations());
}

#[test]
fn the_newer_english_txt_is_read_with_the_statuses_in_the_game() {
    let mut desk = Desk::sample(GOOD_LIFE);
    let stock = fs::read_to_string(desk.export("stock.txt")).unwrap();
    let loc = desk.game.data.join("loc").display().to_string();
    let older = desk.file(&format!("{loc}/English.txt"), stock.replacen("Yes", "Старе", 1));
    File::options().write(true).open(older).unwrap().set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    desk.file("kit/TGL/Text/TRANSLATION/English.txt", stock.replacen("Yes", "Так", 1));
    let statuses = r#"{"version":1,"entries":{"idx:6":{"status":"approved","bookmark":true,"note":"коротко"}}}"#;
    desk.file(&format!("{loc}/English.status.json"), statuses);

    assert_eq!(desk.import(&desk.path("kit")).applied, 3);
    let (line, work) = desk.project.rows().nth(6).unwrap();
    assert_eq!((work.text.as_deref(), work.state, desk.project.is_bookmarked(6)), (Some("Так"), State::Approved, true));
    assert_eq!(
        desk.project.records().of_line::<Comment>(&line.id).map(|(_, it)| it.text).collect::<Vec<_>>(),
        ["коротко"]
    );
    assert_no_change(&desk.import(&desk.path("kit")));
}

#[test]
fn the_toolkits_undecoded_escapes_are_flagged_with_their_fix() {
    let desk = Desk::sample(GOOD_LIFE);
    let fix = |at, text| problems(&desk.project, at, text).into_iter().find(|it| it.check == Check::Escapes)?.fix;
    assert_eq!(fix(12, r"До пекарні.\nАвжеж.").as_deref(), Some("До пекарні.\nАвжеж."));
    assert_eq!(fix(16, r"Їх шістдесят.\r\nНе питай.").as_deref(), Some("Їх шістдесят.\nНе питай."));
    assert_eq!(fix(10, r"Тисни \\control{08}.").as_deref(), Some(r"Тисни \control{08}."));
    assert_eq!((fix(10, r"Тисни \control{08}."), fix(6, r"Так\ні \\ ні")), (None, None));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn any_text_comes_back_through_the_older_formats(texts in prop::collection::vec(r"[\\nr\n\t #\[\]ї\PC]{0,12}[\\ї]", 4)) {
        let good_life = || Desk::sample(GOOD_LIFE);
        for (desk, name) in [(two_scenes as fn() -> Desk, "all.txt"), (two_scenes, "dumps"), (good_life, "English.txt")] {
            let (mut first, mut second) = (desk(), desk());
            texts.iter().enumerate().for_each(|(at, text)| first.set(at, text, State::Draft));
            second.import(&first.export(name));
            prop_assert_eq!(second.project.work(), first.project.work(), "{}", name);
        }
    }
}

#[test]
fn interface_txt_gives_labels_alone_or_in_the_toolkits_folder() {
    for path in ["kit/MISSING/Text/interface.txt", "kit"] {
        let mut desk = Desk::sample(MISSING);
        let text = "# labels\r\n\r\n[level3:411]\r\nТАК\r\n[Photo]\r\n\r\n[level3:412]\r\nНІ\r\n[level9:1]\r\nЩось\r\n";
        desk.file("kit/MISSING/Text/interface.txt", text);
        desk.file("kit/DP2/Text/interface.txt", "[level3:412]\nЧуже\n");
        let preview = desk.import(&desk.path(path));
        assert_eq!(
            ["ui:level3:411", "ui:level3:412"].map(|id| desk.work(id).current()),
            [Some("ТАК\n[Photo]"), Some("НІ")]
        );
        assert_eq!(Vec::from_iter(preview.rejected.iter().map(|it| it.id.as_deref())), [Some("ui:level9:1")]);
    }
}
