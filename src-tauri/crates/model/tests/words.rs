use serde_json::json;
use sova_model::language::base_language;
use sova_model::words::Language::{En, Uk};
use sova_model::{Error, Flaw, Message, Skipped};

fn message(value: serde_json::Value) -> Message {
    serde_json::from_value(value).unwrap()
}

#[test]
fn a_reason_is_worded_in_place_in_either_language() {
    let error = Error::bad_file("a.assets", message(json!({ "code": "objectTwice", "id": "-9007199254740993" })));
    assert_eq!(
        error.to_string(),
        "a.assets cannot be read: it is damaged: two objects have the path id -9007199254740993. If it belongs to a \
         game, verify the game's files in Steam"
    );
    assert!(Uk.say(&error).contains("a.assets: файл пошкоджено: два об’єкти мають номер -9007199254740993. Якщо"));
}

#[test]
fn a_library_speaks_only_english() {
    let flaw = Flaw::json(serde_json::from_str::<u8>("\n  ?").unwrap_err());
    assert_eq!(En.say(&flaw), "expected value at line 2 column 3");
    assert_eq!(Uk.say(&flaw), "помилка в JSON (рядок 2, позиція 3)");
}

#[test]
fn a_reason_stored_by_format_1_is_read() {
    let skipped: Skipped = serde_json::from_str(r#"{"name": "msg0101en", "reason": "its tables overlap"}"#).unwrap();
    assert_eq!(skipped.reason.to_string(), "its tables overlap");
    assert!(!Uk.say(&skipped.reason).contains("tables"));
    assert_eq!(serde_json::from_value::<Skipped>(json!(skipped)).unwrap(), skipped);
}

#[test]
fn a_question_lists_its_files_samples_and_answers() {
    let asked = message(json!({ "code": "question", "question": {
        "topic": { "about": "translated", "files": [{ "file": "a", "sign": "language" }] },
        "samples": [{ "text": "It’s", "before": null }, { "text": "Так", "before": "0" }],
        "choices": ["original"],
    }}));
    assert_eq!(
        asked.to_string(),
        "does this game already hold a translation?
  a has text that does not look English
For example:
  It’s
  Так
    was: 0
Nothing was changed. To go on, run the command again with
  --answer original     if these are the game's own files
If it is a translation, first verify the game's files in Steam, which removes it"
    );
}

#[test]
fn a_tag_is_cut_to_its_language() {
    assert_eq!(["pt-BR", " UK ", "sr@latin", "uk_UA"].map(base_language), ["pt", "uk", "sr", "uk"]);
}
