//! XLIFF 1.2. The base travels in `extradata`, which the standard keeps for the tool that wrote the file.

use std::io::{self, Write};

use quick_xml::escape::escape;
use sova_model::State;

use super::xml::{Escaped, Node, Walker, local};
use crate::error::Result;
use crate::{Base, Document, ExchangeError, Input, Place, Row};

/// The rows, and the target language of each of the file's parts.
pub fn read(input: &Input) -> Result<(Vec<Row>, Vec<String>)> {
    let text = input.text()?;
    let mut xml = Walker::new(input, &text);
    let root = xml.root("xliff")?;
    if let Some(version) = xml.attribute(&root, "version")?.filter(|version| !version.starts_with('1')) {
        return Err(ExchangeError::XliffVersion { file: input.file.clone(), version });
    }
    let (mut rows, mut languages, mut row, mut approved) = (Vec::new(), Vec::new(), Row::default(), None);
    // Suggestions have a source and a target too.
    let mut in_suggestion = false;
    while let Some(node) = xml.node()? {
        match node {
            Node::Open(element) => match local(&element) {
                "file" => languages.extend(xml.attribute(&element, "target-language")?),
                "trans-unit" => {
                    // Crowdin renumbers `id` and keeps `resname`.
                    let id = xml.attribute(&element, "resname")?.or(xml.attribute(&element, "id")?);
                    let base = xml.attribute(&element, "extradata")?.and_then(|word| Base::parse(&word));
                    approved = xml.attribute(&element, "approved")?.map(|answer| answer == "yes");
                    row = Row { place: Place::row(xml.line()), id, base, ..Row::default() };
                }
                "alt-trans" => in_suggestion = true,
                "source" if !in_suggestion => row.source = Some(xml.content()?),
                "target" if !in_suggestion => {
                    row.state = state(xml.attribute(&element, "state")?.as_deref(), approved);
                    row.translation = xml.content()?;
                }
                _ => {}
            },
            Node::Close(name) if name == "alt-trans" => in_suggestion = false,
            Node::Close(name) if name == "trans-unit" => input.push(&mut rows, std::mem::take(&mut row))?,
            Node::Close(_) => {}
        }
    }
    Ok((rows, languages))
}

/// Tools change one of the two marks and leave the other, so approval stands only when neither denies it.
fn state(word: Option<&str>, approved: Option<bool>) -> Option<State> {
    match (word, approved) {
        (Some("new" | "needs-translation" | "needs-l10n" | "needs-adaptation"), _) => Some(State::Draft),
        (Some(word), _) if word.starts_with("needs-review") => Some(State::Review),
        (_, Some(true)) | (Some("final" | "signed-off"), None) => Some(State::Approved),
        (Some("translated" | "final" | "signed-off"), _) => Some(State::Review),
        _ => None,
    }
}

pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">"#)?;
    let (title, language) = (escape(document.title), escape(document.language));
    writeln!(
        out,
        r#"  <file original="{title}" source-language="en" target-language="{language}" datatype="plaintext">"#
    )?;
    writeln!(out, "    <body>")?;
    for entry in &document.entries {
        let (state, approved) = match entry.base.state {
            State::Untranslated => ("needs-translation", ""),
            State::Machine | State::Draft => ("needs-l10n", ""),
            State::Review => ("translated", ""),
            State::Approved => ("final", r#" approved="yes""#),
        };
        let (id, base) = (escape(entry.id), &entry.base);
        writeln!(
            out,
            r#"      <trans-unit id="{id}" resname="{id}" extradata="{base}"{approved} xml:space="preserve">"#
        )?;
        writeln!(out, "        <source>{}</source>", Escaped::Xliff(entry.source))?;
        writeln!(
            out,
            r#"        <target state="{state}">{}</target>"#,
            Escaped::Xliff(entry.translation.unwrap_or_default())
        )?;
        writeln!(out, r#"        <note from="developer">{}</note>"#, escape(entry.file))?;
        writeln!(out, "      </trans-unit>")?;
    }
    writeln!(out, "    </body>\n  </file>\n</xliff>")
}
