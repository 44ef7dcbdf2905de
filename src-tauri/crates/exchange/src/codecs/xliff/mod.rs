//! XLIFF. Versions 1 and 2 are read, and 1.2, which every tool knows, is written.

mod origin;
mod read;

use std::io::{self, Write};

use quick_xml::escape::escape;
pub use read::{read, read_zipped};
use sova_model::{State, Tag};

use super::xml::{Escaped, is_control};
use crate::Document;

/// The base travels in `extradata`, which the standard keeps for the tool that wrote the file.
pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">"#)?;
    let [title, from, to] = [document.title, document.source_language, document.language].map(escape);
    writeln!(
        out,
        r#"  <file original="{title}" source-language="{from}" target-language="{to}" datatype="plaintext">"#
    )?;
    writeln!(out, "    <body>")?;
    for entry in &document.entries {
        let (state, approved) = match entry.base.state {
            State::Untranslated => ("needs-translation", ""),
            State::Machine | State::Draft => ("needs-l10n", ""),
            State::Review => ("translated", ""),
            State::Approved => ("final", r#" approved="yes""#),
        };
        let origin = if entry.base.state == State::Machine { r#" state-qualifier="mt-suggestion""# } else { "" };
        let (id, base) = (escape(entry.id), &entry.base);
        writeln!(
            out,
            r#"      <trans-unit id="{id}" resname="{id}" extradata="{base}"{approved} xml:space="preserve">"#
        )?;
        let tags = document.rules.tags(entry.source);
        write!(out, "        <source>")?;
        write_text(out, entry.source, &tags, &tags)?;
        write!(out, "</source>\n        <target state=\"{state}\"{origin}>")?;
        let translation = entry.translation.unwrap_or_default();
        write_text(out, translation, &document.rules.tags(translation), &tags)?;
        write!(out, "</target>\n        <note from=\"developer\">{}\nid: {id}", Escaped::Plain(entry.file))?;
        for (name, text) in document.context_of(entry) {
            write!(out, "\n{}: {}", Escaped::Plain(name), Escaped::Plain(text))?;
        }
        writeln!(out, "</note>\n      </trans-unit>")?;
    }
    writeln!(out, "    </body>\n  </file>\n</xliff>")
}

/// Each tag that the source has too becomes a placeholder, with the source's number for it. Any other stays text, since
/// tools refuse a target with placeholders of its own.
fn write_text(out: &mut dyn Write, text: &str, tags: &[Tag], of_source: &[Tag]) -> io::Result<()> {
    let (mut done, mut free) = (0, Vec::from_iter((1..).zip(of_source)));
    for tag in tags.iter().filter(|tag| !tag.text.contains(is_control)) {
        let Some(at) = free.iter().position(|(_, it)| it.text == tag.text) else { continue };
        let (before, id) = (Escaped::Xliff(&text[done..tag.range.start], done), free.remove(at).0);
        write!(out, r#"{before}<ph id="{id}">{}</ph>"#, Escaped::Plain(tag.text))?;
        done = tag.range.end;
    }
    write!(out, "{}", Escaped::Xliff(&text[done..], done))
}
