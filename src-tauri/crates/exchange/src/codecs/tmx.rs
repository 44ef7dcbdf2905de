//! TMX 1.4: pairs of an English text and its translation, for the memory.

use std::io::{self, Write};

use quick_xml::escape::escape;
use sova_model::language::same_language;

use super::xml::{Escaped, Node, Walker, local};
use crate::error::Result;
use crate::{ExchangeError, Input};

/// The units that have both English and `language`.
pub fn read(input: &Input, language: &str) -> Result<Vec<(String, String)>> {
    let text = input.text()?;
    let mut xml = Walker::new(input, &text);
    xml.root("tmx")?;
    let (mut pairs, mut tag, mut other) = (Vec::new(), String::new(), None);
    let (mut source, mut target) = (None, None);
    while let Some(node) = xml.node()? {
        match node {
            Node::Open(element) if local(&element) == "tuv" => {
                tag = xml.attribute(&element, "xml:lang")?.or(xml.attribute(&element, "lang")?).unwrap_or_default();
            }
            Node::Open(element) if local(&element) == "seg" => match xml.content()? {
                text if source.is_none() && same_language(&tag, "en") => source = Some(text),
                text if same_language(&tag, language) => target = Some(text),
                _ => other = Some(tag.clone()),
            },
            Node::Close(name) if name == "tu" => {
                if let (Some(source), Some(target)) = (source.take(), target.take()) {
                    input.push(&mut pairs, (source, target))?;
                }
            }
            _ => {}
        }
    }
    match other {
        Some(found) if pairs.is_empty() => {
            Err(ExchangeError::OtherLanguage { file: input.file.clone(), found, expected: language.to_owned() })
        }
        _ => Ok(pairs),
    }
}

pub fn write<'a>(
    out: &mut dyn Write,
    language: &str,
    pairs: impl Iterator<Item = (&'a str, &'a str)>,
) -> io::Result<()> {
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tmx version=\"1.4\">")?;
    writeln!(
        out,
        r#"  <header creationtool="Sova" creationtoolversion="{}" segtype="block" o-tmf="Sova" adminlang="en" srclang="en" datatype="plaintext"/>"#,
        env!("CARGO_PKG_VERSION")
    )?;
    writeln!(out, "  <body>")?;
    let language = escape(language);
    for (source, translation) in pairs {
        writeln!(out, "    <tu>\n      <tuv xml:lang=\"en\"><seg>{}</seg></tuv>", Escaped::Tmx(source))?;
        writeln!(out, "      <tuv xml:lang=\"{language}\"><seg>{}</seg></tuv>\n    </tu>", Escaped::Tmx(translation))?;
    }
    writeln!(out, "  </body>\n</tmx>")
}
