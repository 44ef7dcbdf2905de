use sova_documents::{Document, Role, may_be_document};

use crate::{edited, index, listed, read, translations, value};

#[test]
fn pairs_have_keys_sections_and_quotes() {
    let file = "; note\r\n[English]\r\ngo = Go, go\r\nup=\"Up \\\"there\\\"\"\r\n[German]\r\ngo = Los, los\r\n";
    let pairs = read(file, "asset");
    assert_eq!(listed(&pairs), ["English.*=Go, go", "English.*=Up \"there\"", "German.*=Los, los"]);
    assert_eq!(translations(&pairs, "Go, go"), [("de", "Los, los")]);
    assert_eq!(
        edited(file, &[("Go, go", "a=b\nc=d"), ("Up \"there\"", "\"\n")]),
        "; note\r\n[English]\r\ngo = a=b c=d\r\nup=\"\\\"\\n\"\r\n[German]\r\ngo = Los, los\r\n"
    );
}

#[test]
fn a_colon_follows_a_speaker_or_a_key() {
    let script = read("title: Start\n---\nAnn: Hi\nTom: Hello\nAnn: Bye\n", "asset");
    assert_eq!((script.speaker(index(&script, "Hello")), value(&script, "Tom").role), (Some("Tom"), Role::Key));
    assert_eq!(value(&script, "title: Start").role, Role::Key);
    assert_eq!(
        edited("go: Go\nup: Up\n", &[("Go", "Увага: біжи"), ("Up", "Вгору")]),
        "go: \"Увага: біжи\"\nup: Вгору\n"
    );
}

#[test]
fn lines_keep_their_number_and_their_margins() {
    let file = "[Intro]\n  It was night.\\nDark.  \n\n@bg forest\nThe end";
    assert_eq!(
        listed(&read(file, "asset")),
        ["commands=[Intro]", "lines=It was night.\\nDark.", "commands=@bg forest", "lines=The end"]
    );
    assert!(read(file, "asset").is_script() && !read("[Intro]\n---\nIt was night.", "asset").is_script());
    assert_eq!(
        edited(file, &[("It was night.\\nDark.", "Ніч.\nТемно.")]),
        "[Intro]\n  Ніч.\\nТемно.  \n\n@bg forest\nThe end"
    );
}

#[test]
fn code_licences_and_data_are_not_documents() {
    for (name, bytes) in [
        ("main", &b"local a = 1\nfunction go()\n  print('Hello there')\nend\n"[..]),
        ("main.lua.txt", b"print 'Hello'"),
        ("Water", b"Shader \"Water\" {\n  Properties {\n  }\n}\n"),
        ("Roboto", b"Copyright 2020\n\nPermission is hereby granted, free of charge, to any person"),
        ("LiberationSans - OFL", b"Digitized data"),
        ("map", b"<svg><text>North</text></svg>"),
        ("save", b"\x02\x00\x00\x00Hello there"),
        ("letters", b"abcdefghijklmnopqrstuvwxyz0123456789([{"),
        ("empty", b" \n"),
    ] {
        assert!(Document::read(bytes, name).unwrap().is_none(), "{name}");
    }
    assert!(may_be_document("Text/EN.Json") && !may_be_document("LICENSE.txt") && !may_be_document("a.png"));
}
