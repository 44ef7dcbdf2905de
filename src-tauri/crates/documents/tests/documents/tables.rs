use sova_documents::{Error, Format, Role, language_tag};

use crate::{edited, index, listed, read, translations, value};

const SHEET: &str =
    "\u{feff}Key,Speaker,English(en),French(fr),id\r\nhi,Anna,\"Hello,\nyou\",Salut,Halo\r\n\r\nbye,Tom,Bye,,Dah";

#[test]
fn a_cell_has_its_column_key_speaker_and_other_languages() {
    let table = read(SHEET, "asset");
    let hello = value(&table, "Hello,\nyou");
    assert_eq!((&*hello.path, hello.key.as_deref(), hello.language), ("English(en)", Some("hi"), Some("en")));
    assert_eq!(value(&table, "Bye").indices, [1]);
    assert_eq!(table.speaker(index(&table, "Bye")), Some("Tom"));
    assert_eq!(translations(&table, "Hello,\nyou"), [("fr", "Salut"), ("id", "Halo")]);
    assert_eq!(table.siblings(index(&table, "Bye")).map(|it| it.0).collect::<Vec<_>>(), ["Key", "Speaker", "id"]);
    assert_eq!(value(&table, "hi").role, Role::Key);
}

#[test]
fn an_edit_is_quoted_only_if_it_was_or_must_be() {
    assert_eq!(
        edited(SHEET, &[("Hello,\nyou", "Привіт"), ("Bye", "Ну, \"па\"\nпа"), ("Dah", "Так")]),
        "\u{feff}Key,Speaker,English(en),French(fr),id\r\nhi,Anna,\"Привіт\",Salut,Halo\r\n\r\nbye,Tom,\"Ну, \"\"па\"\"\nпа\",,Так"
    );
}

#[test]
fn the_delimiter_and_the_header_are_found() {
    for (text, expected) in [
        ("sep=;\nid;text\n1;One, two, three\n", &["id=1", "text=One, two, three"][..]),
        (
            "menu_start\tStart, now\nmenu_quit\tQuit, now",
            &["key=menu_start", "2=Start, now", "key=menu_quit", "2=Quit, now"],
        ),
        ("# A note\nItem|Cost\nAxe|3\nBow|4\n", &["Item=Axe", "Cost=3", "Item=Bow", "Cost=4"]),
        ("title,Title\rquit,Quit\r", &["key=title", "2=Title", "key=quit", "2=Quit"]),
        ("key,text\na,Well, then\nb,No\n", &["key=a", "text=Well, then", "key=b", "text=No"]),
        ("Act one,,\n,,\nkey,en,fr\ngo,Go,Va\n", &["key=go", "en=Go", "fr=Va"]),
        ("Scene,English\nBar,Go on\n", &["Scene=Bar", "English=Go on"]),
        ("Well, hello.\nYes, you.\n", &["lines=Well, hello.", "lines=Yes, you."]),
    ] {
        assert_eq!(listed(&read(text, "asset")), expected);
    }
}

#[test]
fn a_table_that_takes_quotes_literally_goes_on_doing_so() {
    let sheet = "key\ten\na\t\"Run,\" she said.\\nHe ran.\nb\tNo\n";
    assert_eq!(
        edited(sheet, &[("\"Run,\" she said.\\nHe ran.", "\"Біжи\".\nВін побіг.")]),
        "key\ten\na\t\"Біжи\".\\nВін побіг.\nb\tNo\n"
    );
    let table = read(sheet, "asset");
    assert_eq!(table.write([(index(&table, "No"), "a\tb")]), Err(Error::Unwritable { letter: '\t' }));
}

#[test]
fn yarn_offers_its_text_alone() {
    let table = read("id,text,file,node,lineNumber\nline:1,Mae: Hi there,Intro,Start,3\n", "Intro (en)");
    assert_eq!(table.format, Format::Yarn);
    let texts: Vec<_> = table.values.iter().filter(|it| it.role != Role::Key).map(|it| &it.text).collect();
    assert_eq!(texts, ["Mae: Hi there"]);
    assert_eq!(table.speaker(1), Some("Mae"));
}

#[test]
fn names_tell_their_language() {
    for (name, tag) in [
        ("English", Some("en")),
        ("en-US", Some("en")),
        ("en_UK", Some("en")),
        ("Text_FR", Some("fr")),
        ("nameJp", Some("ja")),
        ("strings.pt-BR.json", Some("pt-BR")),
        ("ChineseTraditional", Some("zh-Hant")),
        ("Simplified Chinese", Some("zh-Hans")),
        ("Українська", Some("uk")),
        ("text_id", None),
        ("No", None),
        ("Item", None),
    ] {
        assert_eq!(language_tag(name), tag, "{name}");
    }
}
