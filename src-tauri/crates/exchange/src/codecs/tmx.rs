//! TMX 1.4: pairs of a source and its translation, for the memory.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};

use quick_xml::escape::escape;

use super::inline::{Content, OWN_TAG};
use super::xml::{self, Element, Escaped, Walker, is_control};
use crate::language::{Fit, english_name, fit, is_any};
use crate::{ExchangeError, Given, Input, Notice, Place, Reader, Reason, Rejected, Result, is_misread};

pub fn read(input: &Input, reader: &Reader) -> Result<Given> {
    let text = xml::decode(input)?;
    let mut xml = Walker::new(input, &text);
    xml.root("tmx")?;
    let (mut given, mut lacking, mut other, mut has_target) = (Given::default(), 0, None, false);
    let mut machines = 0;
    let mut fits: HashMap<String, (bool, Fit)> = HashMap::new();
    while let Some(element) = xml.advance()? {
        if element.name() != "tu" {
            continue;
        }
        let place = Place::row(xml.line());
        let unit = xml.fill(element)?;
        let is_machines = |it: &Element| it.get("changeid").or(it.get("creationid")) == Some("MT!");
        if is_machines(&unit) {
            machines += 1;
            continue;
        }
        let mut texts = Vec::new();
        for (tag, text) in unit.all("tuv").filter_map(|it| Some((it.get("lang")?, it.first("seg")?))) {
            let judged = || (is_any(tag, reader.source_language), fit(tag, reader.language));
            let (is_source, fit) = *fits.entry(tag.to_owned()).or_insert_with(judged);
            other = other.or_else(|| (!is_source && fit == Fit::Other).then(|| tag.to_owned()));
            texts.push((is_source, fit, text));
        }
        // The two languages may be variants of one, and then the source is the worse fit.
        let source =
            (0..texts.len()).filter(|&at| texts[at].0).min_by_key(|&at| texts[at].1).map(|at| texts.remove(at));
        let target = texts.into_iter().filter(|it| it.1 != Fit::Other).min_by_key(|it| Reverse(it.1));
        has_target |= target.is_some();
        let Some(((.., source), (.., target))) = source.zip(target) else {
            lacking += 1;
            continue;
        };
        let [mut source, mut target] = [source, target].map(Content::of);
        // A memory's spaces always count, so a tool that indents the text gives itself away by doing it to the source.
        if source.literal().starts_with("\n  ") && target.literal().starts_with("\n  ") {
            [&mut source, &mut target].into_iter().for_each(|it| it.unindent(""));
        }
        let fault = source.fault.take().or(target.fault.take());
        let [source, text] = [source, target].map(|it| it.with_markup(reader));
        match fault.or(is_misread(&text, &source, reader.language).then_some(Reason::LettersLost)) {
            Some(reason) => input.push(&mut given.rejected, Rejected { place, id: None, text, reason })?,
            None => input.push(&mut given.pairs, (source, text))?,
        }
    }
    if lacking > 0 && given.pairs.is_empty() && given.rejected.is_empty() {
        let (file, expected) = (input.file.clone(), reader.language.to_owned());
        let absent = if has_target { reader.source_language } else { reader.language };
        return Err(match other.filter(|_| !has_target) {
            Some(found) => ExchangeError::OtherLanguage { file, found, expected },
            None => ExchangeError::MemoryLacks { file, language: absent.into(), name: english_name(absent).into() },
        });
    }
    given.notices.extend((lacking > 0).then_some(Notice::UnitsUnread { count: lacking }));
    given.notices.extend((machines > 0).then_some(Notice::MachineUnitsUnread { count: machines }));
    Ok(given)
}

pub fn write(out: &mut dyn Write, reader: &Reader, pairs: &[(String, String)]) -> io::Result<()> {
    let languages = [reader.source_language, reader.language].map(escape);
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tmx version=\"1.4\">")?;
    writeln!(
        out,
        r#"  <header creationtool="Sova" creationtoolversion="{}" segtype="block" o-tmf="Sova" adminlang="en" srclang="{}" datatype="plaintext"/>"#,
        env!("CARGO_PKG_VERSION"),
        languages[0]
    )?;
    writeln!(out, "  <body>")?;
    for (source, translation) in pairs {
        writeln!(out, "    <tu>")?;
        for (language, text) in languages.iter().zip([source, translation]) {
            write!(out, "      <tuv xml:lang=\"{language}\"><seg>")?;
            let mut done = 0;
            for tag in reader.rules.tags(text).into_iter().filter(|tag| !tag.text.contains(is_control)) {
                let before = Escaped::Tmx(&text[done..tag.range.start]);
                write!(out, r#"{before}<ph type="{OWN_TAG}">{}</ph>"#, Escaped::Plain(tag.text))?;
                done = tag.range.end;
            }
            writeln!(out, "{}</seg></tuv>", Escaped::Tmx(&text[done..]))?;
        }
        writeln!(out, "    </tu>")?;
    }
    writeln!(out, "  </body>\n</tmx>")
}
