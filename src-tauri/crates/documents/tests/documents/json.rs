use sova_documents::{Document, Error, Format, Role};

use crate::{edited, index, listed, read, translations, value};

#[test]
fn keys_and_fields_are_told_apart() {
    for (text, expected) in [
        (r#"{"start": "Start", "quit": "Quit"}"#, &["*=Start", "*=Quit"][..]),
        (r#"{"name": "Axe", "icon": "ui/axe"}"#, &["name=Axe", "icon=ui/axe"]),
        (r#"{"axe": {"name": "Axe", "cost": 1}, "bow": {"name": "Bow", "cost": 2}}"#, &["*.name=Axe", "*.name=Bow"]),
        (r#"{"items": [{"hint": "Chop"}, 4, {"hint": " "}], "n": 2}"#, &["items[].hint=Chop"]),
        ("{\"text\": \"One\"}\n{\"text\": \"Two\"}", &["[].text=One", "[].text=Two"]),
    ] {
        assert_eq!(listed(&read(text, "asset")), expected);
    }
}

#[test]
fn languages_are_matched_wherever_they_are_named() {
    for (text, path) in [
        (r#"{"en": {"go": "Go", "up": "Up"}, "de": {"up": "Hoch", "go": "Los"}}"#, "en.*"),
        (r#"{"go": {"en": "Go", "de": "Los"}, "up": {"en": "Up", "de": "Hoch"}}"#, "*.en"),
        (r#"[{"id": "go", "textEn": "Go", "textDe": "Los", "tipDe": "Nein", "tipEn": "No"}]"#, "[].textEn"),
        (
            r#"[{"lang": "en", "all": [{"key": "go", "value": "Go"}]},
                {"lang": "de", "all": [{"key": "up", "value": "Hoch"}, {"key": "go", "value": "Los"}]}]"#,
            "[en].all[].value",
        ),
    ] {
        let document = read(text, "asset");
        let go = value(&document, "Go");
        assert_eq!((&*go.path, go.key.as_deref(), go.language), (path, Some("go"), Some("en")));
        assert_eq!(translations(&document, "Go"), [("de", "Los")]);
    }
}

#[test]
fn a_menu_of_languages_is_not_a_table_of_them() {
    let menu = read(r#"{"yes": "Yes", "no": "No", "go": "Go", "english": "English", "french": "French"}"#, "asset");
    assert!(menu.values.iter().all(|it| it.language.is_none() && &*it.path == "*"));
}

#[test]
fn a_speaker_and_an_id_reach_the_lines_beneath_them() {
    let talk = read(r#"[{"id": 7, "speaker": "Ann", "lines": ["Hi", "Bye"]}]"#, "asset");
    assert_eq!(talk.speaker(index(&talk, "Bye")), Some("Ann"));
    assert_eq!((value(&talk, "Bye").key.as_deref(), &value(&talk, "Bye").indices[..]), (Some("7"), &[0, 1][..]));
}

#[test]
fn loose_json_is_edited_in_its_own_style() {
    assert_eq!(
        edited(
            "// Menu\r\n{ a: 'One', /* b */ \"b\": \"Two\n\tlines\", }",
            &[("One", "П'ять"), ("Two\n\tlines", "\"\\\n")]
        ),
        "// Menu\r\n{ a: 'П\\'ять', /* b */ \"b\": \"\\\"\\\\\\n\", }"
    );
    assert_eq!(edited(r#"["Caf\u00E9", "a\/b"]"#, &[("Café", "ї/🦉")]), r#"["\u0457\/\uD83E\uDD89", "a\/b"]"#);
}

#[test]
fn broken_or_bottomless_json_is_refused() {
    assert_eq!(Document::read(b"{\"a\": \"b\",\n\"c\" \"d\"}", "asset").unwrap_err(), Error::Malformed { line: 2 });
    assert_eq!(Document::read("[".repeat(100_000).as_bytes(), "asset").unwrap_err(), Error::TooDeep);
    assert!(Document::read(("[".repeat(128) + "\"a\"" + &"]".repeat(128)).as_bytes(), "asset").is_ok());
}

const STORY: &str = r##"{"inkVersion":21,"root":[["done",null],{"cellar":[["^Ann: It is locked. ","#","^mood: sad","/#","\n",
"ev","str","^Pay ","ev",{"VAR?":"cost"},"out","/ev","/str",{"VAR?":"job"},"str","^thief","/str","==","/ev",{"*":".^.c-0","flg":21},
["ev",{"^->":"cellar.0.$r1"},{"temp=":"$r"},"str",{"->":".^.s"},[{"#n":"$r1"}],"/str","/ev",{"*":".^.^.c-1","flg":18},
{"s":["^Leave",{"->":"$r","var":true},null]}],{"c-0":["^ ","\n","^It opens.",{"#":"old tag"},"end",{"#f":5}]}],null]}],"listDefs":{}}"##;

#[test]
fn ink_offers_speech_and_choices_but_not_tags_or_compared_strings() {
    let story = read(STORY, "asset");
    assert_eq!(story.format, Format::Ink);
    assert_eq!(
        listed(&story),
        [
            "text=Ann: It is locked.",
            "tag=mood: sad",
            "choice=Pay",
            "expression=thief",
            "choice=Leave",
            "text=It opens."
        ]
    );
    assert_eq!(story.values.iter().filter(|it| it.role == Role::Text).count(), 4);
    assert_eq!((story.speaker(0), value(&story, "It opens.").key.as_deref()), (Some("Ann"), Some("cellar")));
    assert_eq!(edited(STORY, &[("Pay", "Дати")]), STORY.replace("\"^Pay \"", "\"^Дати \""));
}
