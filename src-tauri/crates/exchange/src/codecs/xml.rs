//! What XLIFF and TMX share: a walk over the elements, and text that survives XML.

use std::fmt;

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use sova_model::Flaw;
use sova_model::words::Worded;

use crate::error::Result;
use crate::{ExchangeError, Input, Syntax, count};

/// XML 1.0 cannot hold most control characters even as references, so each becomes an empty element of this type.
const CONTROL: &str = "x-char-";

pub enum Node<'a> {
    Open(BytesStart<'a>),
    Close(String),
}

pub struct Walker<'a> {
    input: &'a Input,
    text: &'a str,
    reader: quick_xml::Reader<&'a [u8]>,
    depth: usize,
    /// A byte offset and its line, so that numbering every unit reads the text once.
    counted: (usize, u32),
}

impl<'a> Walker<'a> {
    pub fn new(input: &'a Input, text: &'a str) -> Self {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { input, text, reader, depth: 0, counted: (0, 1) }
    }

    pub fn line(&mut self) -> u32 {
        let (from, line) = self.counted;
        let to = (self.reader.buffer_position() as usize).clamp(from, self.text.len());
        self.counted = (to, line + count(memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..to]).count()));
        self.counted.1
    }

    pub fn malformed(&mut self, reason: impl Worded) -> ExchangeError {
        self.input.malformed(self.line(), reason)
    }

    fn event(&mut self) -> Result<Event<'a>> {
        let event = self.reader.read_event().map_err(|error| self.malformed(Flaw::library(error)))?;
        match event {
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => return Err(self.malformed(Syntax::XmlCutShort)),
            _ => {}
        }
        Ok(event)
    }

    /// The root element, which must have this name.
    pub fn root(&mut self, name: &str) -> Result<BytesStart<'a>> {
        match self.node()? {
            Some(Node::Open(element)) if local(&element) == name => Ok(element),
            _ => Err(self.malformed(Syntax::XmlExpected { name: name.to_string() })),
        }
    }

    pub fn node(&mut self) -> Result<Option<Node<'a>>> {
        loop {
            match self.event()? {
                Event::Start(element) => return Ok(Some(Node::Open(element))),
                Event::End(element) => return Ok(Some(Node::Close(element.local_name().into_inner().to_owned()))),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    pub fn attribute(&mut self, element: &BytesStart, name: &str) -> Result<Option<String>> {
        let Some(attribute) = element.try_get_attribute(name).map_err(|error| self.malformed(Flaw::library(error)))?
        else {
            return Ok(None);
        };
        let value = attribute
            .normalized_value(XmlVersion::Implicit1_0)
            .map_err(|error| self.malformed(Flaw::library(error)))?;
        Ok(Some(value.into_owned()))
    }

    /// The text of the element that has just opened. Inline elements, in which other tools wrap the game's tags,
    /// give their content.
    pub fn content(&mut self) -> Result<String> {
        let (mut content, depth) = (String::new(), self.depth);
        while self.depth >= depth {
            match self.event()? {
                Event::Text(text) => content.push_str(&text.xml10_content()),
                Event::CData(text) => content.push_str(&text.xml10_content()),
                Event::GeneralRef(reference) => match (reference.resolve_char_ref(), resolve_xml_entity(&reference)) {
                    (Ok(Some(character)), _) => content.push(character),
                    (_, Some(text)) => content.push_str(text),
                    _ => return Err(self.malformed(Syntax::XmlEntity { name: reference.to_string() })),
                },
                Event::Start(element) => self.inline(&element, &mut content)?,
                _ => {}
            }
        }
        Ok(content)
    }

    fn inline(&mut self, element: &BytesStart, content: &mut String) -> Result<()> {
        let name = local(element);
        if !matches!(name, "x" | "bx" | "ex" | "g" | "mrk" | "ph" | "bpt" | "ept" | "it" | "sub" | "hi" | "ut") {
            return Err(self.malformed(Syntax::XmlTagInText { name: name.to_string() }));
        }
        let kind = self.attribute(element, "ctype")?.or(self.attribute(element, "type")?).unwrap_or_default();
        if let Some(code) = kind.strip_prefix(CONTROL) {
            content.extend(u32::from_str_radix(code, 16).ok().and_then(char::from_u32));
        } else if matches!(name, "x" | "bx" | "ex") {
            let line_break = (kind == "lb").then(|| "\n".to_owned());
            content.extend(self.attribute(element, "equiv-text")?.or(line_break));
        }
        Ok(())
    }
}

pub fn local<'a>(element: &'a BytesStart) -> &'a str {
    element.local_name().into_inner()
}

pub enum Escaped<'a> {
    Xliff(&'a str),
    Tmx(&'a str),
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Xliff(text) | Self::Tmx(text)) = *self;
        let special =
            |c: char| matches!(c, '&' | '<' | '>' | '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        let mut done = 0;
        for (index, (at, character)) in text.char_indices().filter(|(_, c)| special(*c)).enumerate() {
            out.write_str(&text[done..at])?;
            done = at + character.len_utf8();
            match (character, self) {
                ('&', _) => out.write_str("&amp;"),
                ('<', _) => out.write_str("&lt;"),
                ('>', _) => out.write_str("&gt;"),
                ('\r', _) => out.write_str("&#13;"),
                (_, Self::Xliff(_)) => write!(out, r#"<x id="{index}" ctype="{CONTROL}{:x}"/>"#, u32::from(character)),
                (_, Self::Tmx(_)) => write!(out, r#"<ph type="{CONTROL}{:x}"/>"#, u32::from(character)),
            }?;
        }
        out.write_str(&text[done..])
    }
}
