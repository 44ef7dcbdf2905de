//! Files as other tools and other teams write them.

use std::fs;
use std::io::{Cursor, Write};

use rust_xlsxwriter::{Note, Workbook};
use sova_exchange::codecs::columns::{Column, Pick};
use sova_exchange::{Notice, Reason, is_misread};
use sova_model::{Remembered, State, Task};
use sova_project::comments;
use sova_project::import::{self, Preview};
use sova_workbench::exchange::{self, ImportOptions};

use super::{Desk, assert_no_change, reasons, replace};

fn xliff(units: &str) -> String {
    format!(r#"<xliff version="1.2"><file target-language="uk"><body>{units}</body></file></xliff>"#)
}

fn unit(id: &str, source: &str, target: &str) -> String {
    format!("<trans-unit id=\"{id}\"><source>{source}</source><target>{target}</target></trans-unit>\n")
}

impl Desk {
    fn import_picked(&mut self, name: &str, sheet: Option<&str>, columns: &[(Column, &str)]) -> Preview {
        let columns = columns.iter().map(|(column, choice)| (*column, choice.to_string())).collect();
        let options = ImportOptions { picks: vec![Pick { sheet: sheet.map(Into::into), columns }], machine: false };
        let path = self.path(name);
        let plan = exchange::plan_import(&mut self.project, &path, &options, &Task::default()).unwrap();
        let preview = plan.preview(&self.project, usize::MAX);
        import::carry_out(&mut self.project, &plan, |_| None).unwrap();
        preview
    }

    fn remarks(&self, at: usize) -> Vec<String> {
        comments::of_line(&self.project, &self.project.lines()[at].id).into_iter().map(|it| it.text).collect()
    }
}

#[test]
fn hidden_tags_come_back_from_the_lines_source_in_the_translations_order() {
    let mut desk =
        Desk::scene(&["{0} gave <b><i>{1}</i></b>", "Go\nnow", "Plain", "Take {0}", "Drop {0}", "Up <b>x</b>"]);
    let units = [
        unit(
            "7",
            r#"<x id="1"/> gave <g id="2"><g id="3"><x id="4"/></g></g>"#,
            r#"<g id="2"><g id="3"><x id="4"/></g></g> від <x id="1"/>"#,
        ),
        unit(
            "8",
            r#"Go<ph id="1">&lt;mq:ch val="&#10;" /&gt;</ph>now"#,
            r#"Іди<ph id="1">&lt;mq:ch val="&#10;" /&gt;</ph>вже"#,
        ),
        unit(
            "9",
            r#"<bpt id="1">{}</bpt>Plain<ept id="1">{}</ept>"#,
            r#"<bpt id="1">{}</bpt>Просто<ept id="1">{}</ept>"#,
        ),
        unit("msg:1010003", r#"Take <x id="1"/>"#, r#"Бери <x id="5"/>"#),
        unit("msg:1010004", r#"Throw <x id="1"/>"#, r#"Кидай <x id="1"/>"#),
        unit("msg:1010005", "Up &lt;b>x&lt;/b>", "Вгору <b>х</b>"),
    ];
    let preview = desk.import_text("a.sdlxliff", xliff(&units.concat()));
    assert_eq!(desk.translations(), ["<b><i>{1}</i></b> від {0}", "Іди\nвже", "Просто", "·", "·", "·"]);
    let expected =
        [Reason::UnknownPlaceholder { id: "5".into() }, Reason::Placeholders, Reason::RawTag { name: "b".into() }];
    assert_eq!(Vec::from_iter(reasons(&preview).into_iter().map(|it| it.1)), expected);
}

#[test]
fn xliff_2_joins_its_segments_and_takes_the_least_of_their_states() {
    let mut desk = Desk::scene(&["Hi, {0}. <b>Go</b>", "One. Two.", "Left"]);
    let file = r#"<xliff version="2.1" srcLang="en" trgLang="uk-UA"><file id="f"><group id="g">
        <unit id="u1" name="msg:1010000"><originalData><data id="d">{0}</data></originalData>
          <notes><note category="translator">Хто це?</note></notes>
          <mtc:matches><mtc:match><source>Hi</source><target>Агов</target></mtc:match></mtc:matches>
          <segment state="final"><source>Hi, <ph id="1" dataRef="d"/>.</source><target order="3">Вітаю, <ph id="1" dataRef="d"/>.</target></segment>
          <ignorable><source> </source></ignorable>
          <segment state="translated"><source><pc id="2">Go</pc></source><target order="1"><sc id="2"/>Іди<ec startRef="2"/></target></segment></unit>
        <unit id="u2"><segment><source>One. </source><target>Раз. </target></segment><segment><source>Two.</source></segment></unit>
        <unit id="u3"><segment state="reviewed"><source>Left</source><target>Ліво<cp hex="1B"/></target></segment></unit>
        </group></file></xliff>"#;
    assert_eq!(reasons(&desk.import_text("a.xlf", file)), [(Some(8), Reason::Unfinished)]);
    assert_eq!(desk.translations(), ["<b>Іди</b> Вітаю, {0}.", "·", "Ліво\u{1b}"]);
    assert_eq!(desk.states(), [State::Review, State::Untranslated, State::Approved]);
    assert_eq!(desk.remarks(0), ["Хто це?"]);
    assert!(desk.refusal("pl.xlf", file.replace("uk-UA", "pl")).contains("\"pl\""));
}

#[test]
fn memoq_and_trados_give_their_states_their_accepted_changes_and_their_repeats_in_order() {
    let mut desk = Desk::scene(&["Yes", "Yes", "No", "Two\nlines"]);
    let units = r#"
        <trans-unit id="a"><source>Yes</source><target>Так</target><sdl:seg-defs><sdl:seg conf="ApprovedSignOff"/></sdl:seg-defs></trans-unit>
        <trans-unit id="b" mq:status="ManuallyConfirmed"><source>Yes</source><target>Авжеж</target></trans-unit>
        <trans-unit id="c" mq:status="PreTranslated"><source>No</source>
          <target><mrk mtype="x-mq-tc" mq:tctype="del">Нє</mrk><mrk mtype="x-mq-tc" mq:tctype="ins">Ні</mrk></target></trans-unit>
        <trans-unit id="d"><source>
            Two
            lines
          </source><target>
            Два
            рядки
          </target></trans-unit>"#;
    desk.import_text("a.mqxliff", xliff(units));
    assert_eq!(desk.translations(), ["Так", "Авжеж", "Ні", "Два\nрядки"]);
    assert_eq!(desk.states(), [State::Approved, State::Review, State::Draft, State::Draft]);
}

fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn comments_come_from_memoq_and_trados_and_a_unit_of_only_tags_is_untranslated() {
    let mut desk = Desk::scene(&["A", "B", "{0}C"]);
    let units = r#"<cmt-def id="c"><Comments><Comment user="x">Who?</Comment></Comments></cmt-def>
        <trans-unit id="1"><source>A</source><target><mrk mtype="seg"><mrk mtype="x-sdl-comment" sdl:cid="c">А</mrk></mrk></target></trans-unit>
        <trans-unit id="2"><source>B</source><target>Б</target><note>file</note><mq:comments><mq:comment>file</mq:comment>
          <mq:comment deleted="true">Gone</mq:comment><mq:comment deleted="false">Why?</mq:comment></mq:comments></trans-unit>
        <trans-unit id="3"><source><x id="1"/>C</source><seg-source><x id="1"/><mrk mtype="seg">C</mrk></seg-source>
          <target><x id="1"/><mrk mtype="seg"/></target></trans-unit>"#;
    let preview = desk.import_text("a.mqxlz", zipped("document.mqxliff", &xliff(units)));
    assert_eq!((reasons(&preview), desk.translations()), (vec![], vec!["А", "Б", "·"]));
    assert_eq!([desk.remarks(0), desk.remarks(1)], [["Who?"], ["Why?"]]);
}

#[test]
fn po_and_xml_are_read_in_the_charset_that_they_declare() {
    let po = |charset: &str, text: &str| {
        format!(
            "msgid \"\"\nmsgstr \"Language: ukr\\nContent-Type: text/plain; charset={charset}\\n\"\n\nmsgid \"A\"\nmsgstr \"{text}\"\n"
        )
    };
    let declared = format!("<?xml version='1.0' encoding='KOI8-U'?>{}", xliff(&unit("1", "A", "Їж")));
    for (name, bytes) in [
        ("a.po", encoding_rs::KOI8_U.encode(&po("KOI8-U", "Їж")).0.into_owned()),
        ("b.po", po("CP1251", r"\257\xe6").into_bytes()),
        ("c.po", po("UTF-8", "\\320\\207\\320\"\n\"\\266").into_bytes()),
        ("d.po", po("CHARSET", "Їж").into_bytes()),
        ("a.xlf", encoding_rs::KOI8_U.encode(&declared).0.into_owned()),
        ("b.xlf", declared.replace("KOI8-U", "utf-16").into_bytes()),
    ] {
        let mut desk = Desk::scene(&["A"]);
        desk.import_text(name, bytes);
        assert_eq!(desk.translations(), ["Їж"], "{name}");
    }
    assert!(Desk::scene(&["A"]).refusal("e.po", po("EBCDIC", "x")).contains("ebcdic"));
}

#[test]
fn a_column_is_known_by_its_language_or_by_the_ids_in_it() {
    for (language, header) in [
        ("uk", "Key,English (UK),Polish,Українська"),
        ("uk", "line,Text_EN,Ukrainian(uk) Comments,Ukrainian(uk)"),
        ("pt-BR", "id,en-US,Portuguese (Portugal),Portuguese (Brazil)"),
        ("zh-Hans", "id,eng,zh_TW,zh_CN"),
        ("kk", "id,English,Russian,Kazakh"),
        ("id", "id,source,ms,Translation (Indonesian)"),
    ] {
        let mut desk = Desk::scene(&["A", "A"]);
        sova_desk::spelling::set_language(&mut desk.project, language).unwrap();
        let preview = desk.import_text("a.csv", format!("{header}\nmsg:1010001,A,other,ours\n"));
        assert_eq!(desk.translations()[1], "ours", "{header}");
        let columns = vec![header.split(',').nth(2).unwrap().to_owned()];
        assert!(preview.notices.contains(&Notice::ColumnsUnread { sheet: None, columns }), "{preview:?}");
    }
}

#[test]
fn unclear_columns_are_refused_until_they_are_picked() {
    let mut desk = Desk::scene(&["One", "Two", "Three"]);
    assert!(desk.refusal("bare.csv", "msg:1010000;стара;нова\n").contains("--columns"));
    desk.import_picked("bare.csv", None, &[(Column::Translation, "C")]);
    assert!(desk.refusal("two.csv", "id,uk,Ukrainian\nmsg:1010001,раз,два\n").contains("more than one"));
    desk.import_picked("two.csv", None, &[(Column::Translation, "ukrainian")]);
    desk.refusal("own.csv", "Було,Стало\nThree,три\n");
    assert_eq!(desk.import_picked("own.csv", None, &[(Column::Source, "1"), (Column::Translation, "2")]).total(), 1);
    assert_eq!(desk.translations(), ["нова", "два", "три"]);
}

#[test]
fn sheets_that_are_not_read_are_named() {
    let mut workbook = Workbook::new();
    let mut add = |name: &str, rows: &[[&str; 2]], hidden| {
        workbook
            .add_worksheet()
            .set_name(name)
            .unwrap()
            .set_hidden(hidden)
            .write_row_matrix(0, 0, rows.to_vec())
            .unwrap();
    };
    add("now", &[["id", "translation"], ["msg:1010000", "Раз"]], false);
    add("old", &[["id", "translation"], ["msg:1010001", "Два"]], true);
    add("bare", &[["msg:1010001", "Двійко"]], false);
    add("about", &[["Ask", "Mara"]], false);
    let mut desk = Desk::scene(&["A", "B"]);
    let preview = desk.import_text("a.xlsx", workbook.save_to_buffer().unwrap());
    let expected = [
        Notice::SheetHidden { sheet: "old".into() },
        Notice::SheetOfLinesUnread { sheet: "bare".into() },
        Notice::SheetUnread { sheet: "about".into() },
    ];
    assert_eq!((preview.notices, desk.translations()), (expected.to_vec(), vec!["Раз", "·"]));
    desk.import_picked("a.xlsx", Some("old"), &[]);
    assert_eq!(desk.translations(), ["Раз", "Два"]);
}

#[test]
fn an_ods_gives_its_spaces_breaks_repeats_and_comments() {
    let cell = |text: &str| format!("<t:table-cell o:value-type='string'>{text}</t:table-cell>");
    let row = |id: &str, rest: &str| format!("<t:table-row>{}{rest}</t:table-row>", cell(&format!("<x:p>{id}</x:p>")));
    let ods = |rows: &str| {
        let header = row("id", &cell("<x:p>translation</x:p>"));
        zipped("content.xml", &format!("<o:document><t:table t:name='S'>{header}{rows}</t:table></o:document>"))
    };
    let rows = [
        row(
            "msg:1010000",
            &cell(
                "<o:annotation><x:p>Так?</x:p></o:annotation><x:p>а<x:s x:c='2'/><x:span>б</x:span></x:p><x:p>в</x:p>",
            ),
        ),
        "<t:table-row t:number-rows-repeated='1000000'><t:table-cell t:number-columns-repeated='16384'/></t:table-row>"
            .into(),
        row("msg:1010001", "<t:table-cell o:value-type='date'><x:p>04.03</x:p></t:table-cell>"),
    ];
    let mut desk = Desk::scene(&["A", "B"]);
    assert_eq!(reasons(&desk.import_text("a.ods", ods(&rows.concat()))), [(Some(1_000_003), Reason::Converted)]);
    assert_eq!((desk.translations(), desk.remarks(0)), (vec!["а  б\nв", "·"], vec!["Так?".to_owned()]));
    let flood = row("msg:1010000", &cell(&format!("<x:p>{}</x:p>", "я".repeat(9000))));
    let flood = flood.replace("<t:table-row", "<t:table-row t:number-rows-repeated='4000000000'");
    assert!(desk.refusal("flood.ods", ods(&flood)).contains("256 MiB"));
}

#[test]
fn quotation_marks_are_never_dropped_and_join_no_rows() {
    let rows = "id|translation\nmsg:1010000|\"Стій\" — і стала\nmsg:1010001|\"Раз\nmsg:1010002|два\"\n";
    let mut desk = Desk::scene(&["A", "B", "C"]);
    let preview = desk.import_text("a.csv", rows.replace('|', ","));
    assert_eq!(reasons(&preview), [(Some(2), Reason::StrayQuote), (Some(3), Reason::JoinedRows)]);
    desk.import_text("a.tsv", rows.replace('|', "\t"));
    assert_eq!(desk.translations(), ["\"Стій\" — і стала", "\"Раз", "два\""]);
    for (cell, meant) in [("\"Так\"", "\"Так\""), ("\"\"\"Так\"\"\"", "\"Так\""), ("\"а\nб\"", "а\nб")]
    {
        let mut desk = Desk::scene(&["A"]);
        desk.import_text("b.tsv", format!("id\ttranslation\nmsg:1010000\t{cell}\n"));
        assert_eq!(desk.translations(), [meant]);
    }
    assert!(desk.refusal("wide.csv", ",".repeat(1 << 20)).contains("far more cells"));
}

#[test]
fn a_spreadsheets_own_spelling_of_a_value_changes_nothing_and_a_persons_does() {
    let pairs = [("(12)", "-12"), ("€7", "€7.00"), ("5%", "5,00%"), ("2,50", "2,5"), ("1.5", "1,5"), ("$5", "5 $")];
    let mut desk = Desk::scene(&["A", "B", "C", "D", "E", "F", "G", "#tag"]);
    pairs.iter().enumerate().for_each(|(at, pair)| desk.set(at, pair.0, State::Draft));
    let cells = pairs.iter().map(|pair| pair.1).chain(["#NÁZEV?", "#СОВА!"]);
    let rows: String = cells.enumerate().map(|(at, cell)| format!("msg:101000{at};{cell}\n")).collect();
    let preview = desk.import_text("a.csv", format!("id;translation\n{rows}"));
    assert_eq!((preview.unchanged, preview.conflicts.len(), preview.applied), (4, 2, 1));
    assert_eq!(reasons(&preview), [(Some(8), Reason::Formula { value: "#NÁZEV?".into() })]);
}

#[test]
fn text_that_was_read_in_a_wrong_encoding_is_told_from_short_words() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let texts = [("uk", "Ні!"), ("uk", "Ті… Ці?"), ("fr", "Déjà vu"), ("de", "Über"), ("pl", "Było"), ("ja", "待って")];
    for (language, text) in texts {
        assert!(!is_misread(text, "No", language), "{text}");
        for page in [WINDOWS_1252, WINDOWS_1250] {
            assert!(is_misread(&page.decode(text.as_bytes()).0, "No", language), "{text} in {}", page.name());
        }
    }
    let latin_1 = String::from_iter("Зачекай".bytes().map(char::from));
    for text in [&latin_1, "–°–æ–≤–∞", "╨б╨╛╨▓╨░", "Ð¡Ð¾Ð²Ð°Ñ\u{fffd}"] {
        assert!(is_misread(text, "Owl", "uk"), "{text}");
    }
    assert!(is_misread(&WINDOWS_1251.decode("Ні".as_bytes()).0, "No", "uk"));
    assert!(is_misread(&WINDOWS_1252.decode(&WINDOWS_1251.encode("Так").0).0, "Yes", "uk"));
    assert!(is_misread(&WINDOWS_1252.decode(&WINDOWS_1250.encode("Było").0).0, "Was", "pl"));
    for (language, text) in
        [("pt", "IRMÃ…"), ("uk", "Ні, Ні, Ні"), ("uk", "Größe, Café"), ("fi", "Ääää!"), ("es", "¿Qué?"), ("uk", "В…")]
    {
        assert!(!is_misread(text, "", language), "{text}");
    }
}

#[test]
fn a_memory_gives_the_projects_variant_with_the_games_tags_and_no_others() {
    let mut desk = Desk::scene(&["<b>A</b>"]);
    sova_desk::spelling::set_language(&mut desk.project, "zh-Hans").unwrap();
    let text = |language: &str, word: &str| {
        let codes =
            format!("<bpt>&lt;cf x></bpt><bpt>&lt;b></bpt>{word}<ept>&lt;/b></ept><ph>{{0}}</ph><ut>{{\\b </ut>");
        format!("<tuv xml:lang='{language}'><seg>{codes}</seg></tuv>")
    };
    let [english, simple, traditional] = [text("EN-GB", "Door"), text("zh-CN", "门"), text("zh-TW", "門")];
    let memory = |units: String| format!("<tmx><body>{units}</body></tmx>");
    let preview =
        desk.import_text("a.tmx", memory(format!("<tu>{simple}{english}{traditional}</tu><tu>{english}</tu>")));
    let kept: Vec<_> = desk.project.records().all::<Remembered>().map(|(_, it, _)| it).collect();
    assert_eq!(kept, [Remembered { source: "<b>Door</b>{0}".into(), text: "<b>门</b>{0}".into() }]);
    assert_eq!(preview.notices, [Notice::UnitsUnread { count: 1 }]);
    assert!(desk.refusal("b.tmx", memory(format!("<tu>{english}{traditional}</tu>"))).contains("zh-TW"));
    assert!(desk.refusal("c.tmx", memory(format!("<tu>{simple}{traditional}</tu>"))).contains("no English"));
}

#[test]
fn only_what_is_written_beside_the_exported_comments_comes_back() {
    let mut desk = Desk::scene(&["A", "B"]);
    desk.sign("Olena");
    comments::add_comment(&mut desk.project, "msg:1010000", "Who?\nAnd why?").unwrap();
    comments::add_comment(&mut desk.project, "msg:1010001", "Gone").unwrap();
    let files = ["a.csv", "a.po", "a.xliff", "a.xlsx"].map(|name| desk.export(name));
    let gone = comments::of_line(&desk.project, "msg:1010001").remove(0).id;
    comments::remove_comment(&mut desk.project, "msg:1010001", &gone).unwrap();
    for file in &files {
        assert_no_change(&desk.import(file));
    }
    assert!(files[..3].iter().all(|file| fs::read_to_string(file).unwrap().contains("» Olena: Who? / And why?")));

    replace(&files[0], "And why?", "And why? Mara");
    replace(&files[1], "#. sova-base", "# Check this\n#. sova-base");
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().write_row_matrix(0, 0, [["id", "translation"], ["msg:1010000", ""]]).unwrap();
    sheet.insert_note(1, 1, &Note::new("Pinned").add_author_prefix(false)).unwrap();
    workbook.save(&files[3]).unwrap();
    for file in files.iter().chain(&files) {
        desk.import(file);
    }
    let mut remarks = desk.remarks(0);
    remarks.sort();
    assert_eq!(remarks, ["Check this", "Mara", "Pinned", "Who?\nAnd why?"]);
}

#[test]
fn a_line_is_found_by_a_noted_id_or_by_a_column_of_its_sources() {
    let mut desk = Desk::scene(&["A", "B"]);
    let preview = desk.import_text("a.po", "#. id: msg:1010000\nmsgctxt \"\"\nmsgid \"Was A\"\nmsgstr \"Раз\"\n");
    assert_eq!(reasons(&preview), [(Some(2), Reason::SourceChanged)]);
    desk.import_text("a.csv", "Хто,Було,Переклад\nОля,B,Два\n");
    assert_eq!(desk.translations(), ["·", "Два"]);
}
