//! The text files of any game.

use std::collections::HashSet;

use sova_documents::{Document, Format};

use crate::{Seeds, translation};

const FILES: [&str; 9] = [
    "\u{feff}Key,Speaker,English(en),French\r\nhi,Ann,\"Hello,\n\"\"you\"\"\",Salut\r\n",
    "id\ttext\tfile\tnode\tlineNumber\nline:1\t\"Run,\" she said\tIntro\tStart\t3\n",
    "// Menu\n{en: {'go': \"Go\\u00e9\", \"up\": [\"Up\", 1,]}, \"de\": {\"go\": \"Los\"}}",
    r#"[{"lang": "en", "all": [{"id": 1, "speaker": "Ann", "text": "Go"}]}, {"lang": "de", "all": []}]"#,
    r##"{"inkVersion":21,"root":[["^Hi ","#","^tag","/#","ev","str","^Go","/str","/ev",{"*":"c-0","flg":4},{"s":["^Up"]}]]}"##,
    "<?xml version=\"1.0\" encoding=\"latin1\"?><a><b name='x' lang='en'>A &amp; <i>B</i></b><c><![CDATA[C]]></c></a>",
    "; note\n[English]\ngo = Go\nup=\"Up\"\n",
    "Ann: Hi\nTom: Hello\nAnn: Bye\n",
    "[Intro]\nIt was night.\n@bg forest\n",
];

pub fn seeds() -> Seeds {
    let utf16 = FILES[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    FILES.iter().map(|file| file.as_bytes().to_vec()).chain([utf16, b"a=Caf\xe9\n".to_vec()]).collect()
}

pub fn check(data: &[u8]) {
    let Ok(Some(document)) = Document::read(data, "asset") else { return };
    let values = &document.values;
    assert_eq!(document.write([]).unwrap(), data);
    assert!(values.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
    assert_eq!(values.iter().map(|value| value.place()).collect::<HashSet<_>>().len(), values.len());
    for index in 0..values.len().min(8) {
        assert!(document.siblings(index).count().max(document.translations(index).count()) < values.len());
    }

    let edits: Vec<_> = (0..values.len()).map(|it| translation(data, it).map(|text| text + "\",<&\\]]>'")).collect();
    let written = document.write(edits.iter().enumerate().filter_map(|(index, text)| Some((index, text.as_deref()?))));
    // A table or a list of lines is recognised by its text, so once that changes it may be read another way.
    if let (Ok(written), Format::Json | Format::Xml) = (written, document.format)
        && data.is_ascii()
        && !data.contains(&0)
    {
        let again = Document::read(&written, "asset").unwrap().unwrap();
        let expected = values.iter().zip(&edits).map(|(value, edit)| edit.as_ref().unwrap_or(&value.text));
        assert!(again.values.iter().map(|value| &value.text).eq(expected));
    }
}
