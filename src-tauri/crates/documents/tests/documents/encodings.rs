use sova_documents::{Document, Error};

use crate::index;

fn edit(bytes: &[u8], old: &str, new: &str) -> Result<Vec<u8>, Error> {
    let document = Document::read(bytes, "asset").unwrap().unwrap();
    assert_eq!(document.write([]).unwrap(), bytes);
    document.write([(index(&document, old), new)])
}

#[test]
fn utf16_keeps_its_order_and_its_mark() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for mark in ["\u{feff}", ""] {
            let file =
                |text| format!("{mark}key\ten\r\ngo\t{text}\r\n").encode_utf16().flat_map(unit).collect::<Vec<_>>();
            assert_eq!(edit(&file("Go"), "Go", "Йди 🦉"), Ok(file("Йди 🦉")));
        }
    }
}

#[test]
fn a_legacy_encoding_takes_only_its_own_letters() {
    let file = b"a=Le caf\xe9 est ferm\xe9\nb=D\xe9j\xe0 vu\n";
    assert_eq!(edit(file, "Déjà vu", "Été").unwrap(), b"a=Le caf\xe9 est ferm\xe9\nb=\xc9t\xe9\n");
    assert_eq!(edit(file, "Déjà vu", "Літо"), Err(Error::Unencodable { letter: 'Л', encoding: "windows-1252" }));
}

#[test]
fn shift_jis_is_read_although_its_second_bytes_look_like_syntax() {
    let file = b"[\"\x83\x5c\x83\x74\x83\x67\x82\xf0\x95\x5c\x8e\xa6\x82\xb5\x82\xdc\x82\xb7\", \"Go\"]";
    assert!(edit(file, "ソフトを表示します", "ї").unwrap().starts_with(b"[\"\\u0457\", "));
}

#[test]
fn xml_that_declares_a_legacy_encoding_gets_references() {
    let file = |text| format!("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a>{text}</a>").into_bytes();
    assert_eq!(edit(&file("Go"), "Go", "ї"), Ok(file("&#1111;")));
}
