//! Tables as people really save them.

use std::fs::{self, File};
use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};
use sova_desk::{figures, glossary};
use sova_exchange::Reason;
use sova_model::State;

use super::{Desk, reasons};
use crate::desk::MISSING;

const TEXT: &str = "Стій; хто там, га?";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn separators_and_encodings_give_the_same_result() {
    let tabbed = utf16(&format!("\u{feff}id\ttranslation\r\nmsg:1010000\t{TEXT}\r\n"));
    for (name, bytes) in [
        ("comma.csv", format!("id,translation\nmsg:1010000,\"{TEXT}\"").into_bytes()),
        ("semicolon.CSV", format!("\u{feff}sep=;\r\nid;translation\r\nmsg:1010000;\"{TEXT}\"\r\n").into_bytes()),
        ("mac.csv", format!("id,translation\rmsg:1010000,\"{TEXT}\"\r").into_bytes()),
        ("typed.csv", format!("id, translation\nmsg:1010000, \"{TEXT}\"\n").into_bytes()),
        ("decomposed.csv", format!("id,translation\nmsg:1010000,\"{}\"", TEXT.replace('й', "и\u{306}")).into_bytes()),
        ("tab.csv", tabbed.clone()),
        ("unicode text.txt", tabbed),
    ] {
        let mut desk = Desk::scene(&["Halt"]);
        desk.import_text(name, bytes);
        assert_eq!((desk.translations(), desk.states()), (vec![TEXT], vec![State::Draft]), "{name}");
    }
}

#[test]
fn a_legacy_encoding_is_named_and_overwrites_nothing() {
    let mut desk = Desk::scene(&["Halt", "I"]);
    desk.set(0, "Стій", State::Draft);
    let table = format!("id,translation\nmsg:1010001,Я\nmsg:1010000,\"{TEXT}\"\n");
    let message = desk.refusal("1251.csv", encoding_rs::WINDOWS_1251.encode(&table).0);
    assert!(message.contains("Windows-1251") && message.contains("CSV UTF-8"), "{message}");
    assert!(desk.refusal("unmarked.csv", utf16("id,translation\n")).contains("UTF-8"));

    let message = desk.refusal("lost.csv", table.replace(|c: char| !c.is_ascii(), "?"));
    assert!(
        message.contains("row 3") && message.contains("question marks") && message.contains("CSV UTF-8"),
        "{message}"
    );
    let preview = desk.import_text("mixed.csv", "id,translation\nmsg:1010000,????\nmsg:1010001,Що???\n");
    assert_eq!((reasons(&preview), desk.translations()), (vec![(Some(2), Reason::LettersLost)], vec!["Стій", "Що???"]));
}

#[test]
fn rows_match_by_id_however_the_table_is_arranged() {
    let mut desk = Desk::scene(&["One", "Two", "Three"]);
    desk.set(1, "Два", State::Review);
    let table = "Chapter 1, second pass\n\n,,\nNotes, Translation ,ID\nask Mara,Три, msg:1010002\n\n,,\nNotes,Translation,ID\n,Один,msg:1010000\n";
    let preview = desk.import_text("a.csv", table);
    assert_eq!((desk.translations(), preview.total()), (vec!["Один", "Два", "Три"], 3));
}

#[test]
fn a_source_that_an_editor_has_restyled_still_names_its_line() {
    let mut desk = Desk::scene(&["I'm ready... - now", "One\ntwo"]);
    let table =
        "id,source,translation\nmsg:1010000,I’m\u{a0}ready… – now,Готова\nmsg:1010001,\"One \ntwo \",\"One \ntwo \"\n";
    assert_eq!(reasons(&desk.import_text("a.csv", table)), []);
    assert_eq!(desk.translations(), ["Готова", "·"]);
}

#[test]
fn cells_that_a_spreadsheet_would_run_are_guarded() {
    let texts = ["- Ходімо.", "+2 сили", "=)", "'Tis late", "@всі"];
    let mut desk = Desk::scene(&["A", "B", "C", "D", "E"]);
    texts.iter().enumerate().for_each(|(at, text)| desk.set(at, text, State::Draft));
    let csv = fs::read_to_string(desk.export("a.csv")).unwrap();
    assert!(texts.iter().all(|text| csv.contains(&format!(",'{text},"))), "{csv}");

    let mut typed = Desk::scene(&["A", "B"]);
    typed.import_text("typed.csv", "id,translation\nmsg:1010000,'Tis late\nmsg:1010001,- Так\n");
    assert_eq!(typed.translations(), ["'Tis late", "- Так"]);
}

#[test]
fn guards_and_values_survive_a_change_of_format_in_a_spreadsheet() {
    let mut desk = Desk::scene(&["- Go.", "B", "C", "50%"]);
    desk.set(1, "3/4", State::Approved);
    desk.set(2, "10:30", State::Draft);
    let mut workbook = Workbook::new();
    let csv = fs::read_to_string(desk.export("a.csv")).unwrap().replace("'- Go.,", "'- Go.,'- Іди.");
    let csv = csv.replace("3/4", "04.бер").replace("10:30", "10:45").replace("50%,", "50.00%,50.00%");
    workbook.add_worksheet().write_row_matrix(0, 0, csv.lines().map(|row| row.split(','))).unwrap();
    assert_eq!(reasons(&desk.import_text("a.xlsx", workbook.save_to_buffer().unwrap())), []);
    assert_eq!((desk.translations(), desk.states()[1]), (vec!["- Іди.", "3/4", "10:45", "·"], State::Approved));
}

#[test]
fn damaged_rows_are_rejected_by_number_and_the_rest_import() {
    let mut desk = Desk::scene(&["A", "B", "C", "D", "E"]);
    let table = "id,state,translation\r\nmsg:1010000,,#NAME?\r\n\r\nmsg:1010001,dunno,Б\r\nmsg:1010002,,Стій, хто там\r\n\
        msg:9,,Ніде\r\nmsg:1010003,,Раз\r\nmsg:1010003,,Два\r\nmsg:1010004,Review,Добре\r\nmsg:1010004,Review,Добре\r\n";
    let expected = [
        (2, Reason::Formula { value: "#NAME?".into() }),
        (5, Reason::ExtraCells),
        (6, Reason::NoSuchLine),
        (7, Reason::Repeated),
        (8, Reason::Repeated),
    ];
    assert_eq!(reasons(&desk.import_text("a.csv", table)), expected.map(|(row, reason)| (Some(row), reason)));
    assert_eq!(desk.translations(), ["·", "Б", "·", "·", "Добре"]);
}

#[test]
fn a_table_that_cannot_be_read_names_the_cause() {
    let mut desk = Desk::scene(&["A", "B"]);
    assert!(desk.refusal("empty.csv", "").contains("empty"));
    assert!(desk.refusal("bare.csv", "msg:1010000,А\n").contains("no header"));
    assert!(desk.refusal("twice.csv", "id,translation,Translation\n").contains("more than one \"translation\""));
    assert!(desk.refusal("open.csv", "id,translation\nmsg:1010000,\"А\nmsg:1010001,Б\n").contains("row 2"));
    assert!(desk.refusal("renamed.xlsx", "id,translation\n").contains("workbook"));
}

#[test]
fn every_style_of_break_becomes_one_lf() {
    let mut desk = Desk::scene(&["A", "B"]);
    desk.import_text("a.csv", "id,translation\r\nmsg:1010000,\"раз\r\nдва\"\r\n");
    // The writer stores CR as `_x000D_`, as Excel does.
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, [["id", "translation"], ["msg:1010001", "раз\r\nдва"]]).unwrap();
    desk.import_text("a.xlsx", workbook.save_to_buffer().unwrap());
    assert_eq!(desk.translations(), ["раз\nдва", "раз\nдва"]);
}

#[test]
fn a_workbook_is_read_on_every_sheet_and_converted_cells_are_rejected() {
    let mut desk = Desk::scene(&["A", "B", "C", "D", "E", "007"]);
    desk.set(5, "007", State::Draft);
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me first").unwrap();
    let sheet = workbook.add_worksheet().set_name("Act 1").unwrap();
    sheet.write_row(2, 1, ["ID", "Translation"]).unwrap();
    sheet.write_column(3, 1, ["msg:1010000", "msg:1010001", "msg:1010002", "msg:1010005"]).unwrap();
    let date = ExcelDateTime::from_ymd(2026, 3, 4).unwrap();
    sheet.write(3, 2, 12).unwrap().write_with_format(4, 2, &date, &Format::new().set_num_format("d/m")).unwrap();
    sheet.write(5, 2, Formula::new("=-Так").set_result("#NAME?")).unwrap().write(6, 2, 7).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, [["translation", "id"], ["Д", "msg:1010004"]]).unwrap();

    let preview = desk.import_text("a.xlsx", workbook.save_to_buffer().unwrap());
    assert_eq!(
        reasons(&preview),
        [(Some(5), Reason::Converted), (Some(6), Reason::Formula { value: "#NAME?".into() })]
    );
    assert_eq!(preview.rejected[0].place.part.as_deref(), Some("Act 1"));
    assert_eq!(desk.translations(), ["12", "·", "·", "·", "Д", "007"]);
}

#[test]
fn a_glossary_takes_a_truth_value_for_match_case_and_no_other_converted_cell() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_matrix(0, 0, [["term", "translation", "match case"], ["Rose", "Роуз", ""], ["", "пів", ""]])
        .unwrap();
    sheet.write(1, 2, true).unwrap().write(2, 0, 0.5).unwrap();
    let mut desk = Desk::scene(&["A"]);
    let preview = desk.import_text("a.xlsx", workbook.save_to_buffer().unwrap());
    assert_eq!(reasons(&preview), [(Some(3), Reason::Converted)]);
    assert!(glossary::terms(&desk.project)[0].term.match_case);
}

#[test]
fn echoed_and_blank_rows_change_nothing() {
    let sources = ["S0", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9"];
    let mut desk = Desk::scene(&sources);
    desk.set(3, "моє", State::Draft);
    desk.set(8, "теж моє", State::Approved);
    let given = ["а", "б", "в", "S3", "S4", "S5", "S6", "S7", "", " "];
    let rows: String = given.iter().enumerate().map(|(n, text)| format!("msg:101000{n},{text},draft\n")).collect();
    let preview = desk.import_text("a.csv", format!("id,translation,state\n{rows}"));
    assert_eq!((preview.applied, preview.blank), (3, 7));
    assert_eq!(desk.translations(), ["а", "б", "в", "моє", "·", "·", "·", "·", "теж моє", "·"]);
    assert_eq!(figures::completion(&desk.project).lines.translated, 5);
}

#[test]
fn an_echo_that_is_approved_is_the_same_on_purpose() {
    let mut desk = Desk::scene(&["OK", "Yes"]);
    desk.import_text("a.csv", "id,translation,state\nmsg:1010000,OK,approved\nmsg:1010001,,approved\n");
    assert_eq!(desk.translations(), ["OK", "·"]);
}

#[test]
fn a_sheet_without_ids_matches_by_source_and_lists_the_ambiguous() {
    let mut desk = Desk::sample(MISSING);
    let preview =
        desk.import_text("a.csv", "source,translation\nNew game ,Нова гра\nI'm ready.,Я готова.\nV_EM_001,Ні\n");
    let lines = "msg:1010013, msg:1020009".to_owned();
    assert_eq!(reasons(&preview), [(Some(3), Reason::Ambiguous { count: 2, lines }), (Some(4), Reason::NoSuchLine)]);
    assert_eq!((preview.applied, desk.work("msg:10010000").text.as_deref()), (1, Some("Нова гра")));
}

#[test]
fn files_past_the_limits_are_refused() {
    let mut desk = Desk::scene(&["A"]);
    let huge = desk.path("huge.csv");
    File::create(&huge).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(desk.try_import(&huge, None).unwrap_err().to_string().contains("256 MiB"));

    let packed = desk.path("packed.xlsx");
    let mut zip = zip::ZipWriter::new(File::create(&packed).unwrap());
    zip.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    (0..257).for_each(|_| zip.write_all(&vec![b' '; 1 << 20]).unwrap());
    zip.finish().unwrap();
    assert!(desk.try_import(&packed, None).unwrap_err().to_string().contains("256 MiB"));

    assert!(desk.refusal("long.csv", format!("id,translation\n{}", "a\n".repeat(1_000_001))).contains("1000000 rows"));
}
