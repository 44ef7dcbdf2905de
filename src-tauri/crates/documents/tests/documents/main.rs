//! Each format is read from text written out here, and an edit is compared with the whole file that it should give.

mod encodings;
mod json;
mod plain;
mod properties;
mod tables;
mod xml;

use sova_documents::{Document, Value};

fn read(text: &str, name: &str) -> Document {
    Document::read(text.as_bytes(), name).unwrap().expect("a document")
}

fn index(document: &Document, text: &str) -> usize {
    let found = document.values.iter().position(|value| value.text == text);
    found.unwrap_or_else(|| panic!("no {text:?} in {:?}", listed(document)))
}

fn value<'a>(document: &'a Document, text: &str) -> &'a Value {
    &document.values[index(document, text)]
}

/// Every value as `path=text`.
fn listed(document: &Document) -> Vec<String> {
    document.values.iter().map(|value| format!("{}={}", value.path, value.text)).collect()
}

fn translations<'a>(document: &'a Document, text: &str) -> Vec<(&'a str, &'a str)> {
    document.translations(index(document, text)).map(|it| (it.language.unwrap(), it.text.as_str())).collect()
}

fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    let document = read(text, "asset");
    String::from_utf8(document.write(edits.iter().map(|(old, new)| (index(&document, old), *new))).unwrap()).unwrap()
}
