use sova_documents::{Document, Error, Role};

use crate::{edited, index, listed, read, translations, value};

#[test]
fn languages_are_elements_or_attributes() {
    for (text, path) in [
        (
            r#"<all><English><string name="go">Go</string><string name="up">Up</string></English>
               <Spanish><string name="up">Sube</string><string name="go">Ve</string></Spanish></all>"#,
            "all/English/string",
        ),
        (r#"<all><t id="go"><v xml:lang="en">Go</v><v xml:lang="es">Ve</v></t></all>"#, "all/t/v[en]"),
        (
            r#"<all><language name="English"><go>Go</go><up>Up</up></language>
               <language name="Spanish"><up>Sube</up><go>Ve</go></language></all>"#,
            "all/language[en]/*",
        ),
    ] {
        let document = read(text, "asset");
        let go = value(&document, "Go");
        assert_eq!((&*go.path, go.key.as_deref(), go.role), (path, Some("go"), Role::Unknown));
        assert_eq!(translations(&document, "Go"), [("es", "Ve")]);
    }
}

const TALK: &str = "<?xml version=\"1.0\"?>\r\n<!-- note -->\r\n<talk>\r\n  <line who='Ann' tip='A &amp; B'>\r\n    One&#33;\r\n  </line>\r\n  \
    <line><![CDATA[<i>Two</i>]]></line>\r\n  <line>Three <b>big</b>&nbsp;ones</line>\r\n</talk>";

#[test]
fn text_is_decoded_and_inner_tags_are_shown() {
    let talk = read(TALK, "asset");
    assert_eq!(
        listed(&talk),
        [
            "talk/line/@who=Ann",
            "talk/line/@tip=A & B",
            "talk/line=One!",
            "talk/line=<i>Two</i>",
            "talk/line=Three <b>big</b>&nbsp;ones"
        ]
    );
    assert_eq!(talk.speaker(index(&talk, "One!")), Some("Ann"));
}

#[test]
fn an_edit_stays_text() {
    let mixed = "Three <b>big</b>&nbsp;ones";
    for (old, new, before, after) in [
        ("A & B", "'а'\n\"<", "A &amp; B", "&apos;а&apos;&#10;\"&lt;"),
        ("One!", "</line>\n&", "One&#33;", "&lt;/line&gt;\r\n&amp;"),
        ("<i>Two</i>", "<i>]]></i>", "<i>Two</i>", "<i>]]]]>&#62;<![CDATA[</i>"),
        (mixed, "<b>Три</b>&nbsp;<u>&", mixed, "<b>Три</b>&nbsp;&lt;u&gt;&amp;"),
        (mixed, "<b>Три", mixed, "&lt;b&gt;Три"),
    ] {
        assert_eq!(edited(TALK, &[(old, new)]), TALK.replace(before, after));
    }
    assert_eq!(read(TALK, "asset").write([(2, "\u{1}")]), Err(Error::Unwritable { letter: '\u{1}' }));
}

#[test]
fn broken_xml_is_refused_but_rich_text_is_lines() {
    assert_eq!(Document::read(b"<a>\n<b></a>", "a.xml").unwrap_err(), Error::Malformed { line: 2 });
    assert_eq!(Document::read("<a>".repeat(200).as_bytes(), "a.xml").unwrap_err(), Error::TooDeep);
    assert_eq!(
        listed(&read("<color=red>Run</color>\n<b>Now</b>", "asset")),
        ["lines=<color=red>Run</color>", "lines=<b>Now</b>"]
    );
}
