//! What the XML formats share: a walk that takes one unit at a time as a tree, and text that survives XML.

use std::borrow::Cow;
use std::fmt;

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use sova_model::Flaw;
use sova_model::words::Worded;

use crate::{ExchangeError, Input, Result, Syntax, count};

/// XML 1.0 cannot hold most control characters even as references, so each becomes an empty element of this type.
pub const CONTROL: &str = "x-char-";

/// Far more than a unit of any format nests or holds.
const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 1 << 19;

pub enum Child<'a> {
    Text(Cow<'a, str>),
    Element(Element<'a>),
}

pub struct Element<'a> {
    start: BytesStart<'a>,
    attributes: Vec<(String, String)>,
    /// Whether `xml:space` is `preserve` here.
    pub keeps_space: bool,
    /// Empty until [`Walker::fill`].
    pub children: Vec<Child<'a>>,
}

impl<'a> Element<'a> {
    /// Without its prefix.
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    /// The attribute of this name, or else of this name after any prefix.
    pub fn get(&self, name: &str) -> Option<&str> {
        let prefixed = || self.attributes.iter().find(|(key, _)| key.split_once(':').is_some_and(|it| it.1 == name));
        self.attributes.iter().find(|(key, _)| key == name).or_else(prefixed).map(|(_, value)| value.as_str())
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> + Clone {
        self.children.iter().filter_map(|child| if let Child::Element(it) = child { Some(it) } else { None })
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> + Clone {
        self.elements().filter(move |it| it.name() == name)
    }

    pub fn first(&self, name: &'static str) -> Option<&Self> {
        self.all(name).next()
    }

    /// The outermost elements of this name, at any depth.
    pub fn within(&self, name: &str) -> Vec<&Self> {
        self.elements().flat_map(|it| if it.name() == name { vec![it] } else { it.within(name) }).collect()
    }

    pub fn text(&self) -> String {
        let text = |child: &Child| match child {
            Child::Text(text) => text.to_string(),
            Child::Element(element) => element.text(),
        };
        self.children.iter().map(text).collect()
    }
}

pub struct Walker<'a> {
    input: &'a Input,
    text: &'a str,
    reader: quick_xml::Reader<&'a [u8]>,
    /// For each open element, whether it keeps space.
    open: Vec<bool>,
    /// A byte offset and its line, so that numbering every unit reads the text once.
    counted: (usize, u32),
}

impl<'a> Walker<'a> {
    pub fn new(input: &'a Input, text: &'a str) -> Self {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { input, text, reader, open: Vec::new(), counted: (0, 1) }
    }

    pub fn line(&mut self) -> u32 {
        let (from, line) = self.counted;
        let to = (self.reader.buffer_position() as usize).clamp(from, self.text.len());
        self.counted = (to, line + count(memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..to]).count()));
        self.counted.1
    }

    fn malformed(&mut self, reason: impl Worded) -> ExchangeError {
        self.input.malformed(self.line(), reason)
    }

    fn event(&mut self) -> Result<Event<'a>> {
        let event = self.reader.read_event().map_err(|error| self.malformed(Flaw::library(error)))?;
        match event {
            Event::End(_) => _ = self.open.pop(),
            Event::Eof if !self.open.is_empty() => return Err(self.malformed(Syntax::XmlCutShort)),
            _ => {}
        }
        Ok(event)
    }

    fn enter(&mut self, start: BytesStart<'a>) -> Result<Element<'a>> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.malformed(Flaw::library(error)))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.map_err(|error| self.malformed(Flaw::library(error)))?;
            attributes.push((attribute.key.into_inner().to_owned(), value.into_owned()));
        }
        if self.open.len() >= MAX_DEPTH {
            return Err(self.malformed(Syntax::XmlTooComplex));
        }
        let own = attributes.iter().find(|(key, _)| key == "xml:space").map(|(_, value)| value == "preserve");
        let keeps_space = own.or(self.open.last().copied()).unwrap_or(false);
        self.open.push(keeps_space);
        Ok(Element { start, attributes, keeps_space, children: Vec::new() })
    }

    /// The root element, which must have this name.
    pub fn root(&mut self, name: &str) -> Result<Element<'a>> {
        let root = self.advance()?.filter(|it| it.name() == name);
        root.ok_or_else(|| self.malformed(Syntax::XmlExpected { name: name.to_owned() }))
    }

    /// The next element to open, at any depth.
    pub fn advance(&mut self) -> Result<Option<Element<'a>>> {
        loop {
            match self.event()? {
                Event::Start(start) => return self.enter(start).map(Some),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads all that is inside the element that has just opened.
    pub fn fill(&mut self, element: Element<'a>) -> Result<Element<'a>> {
        let (mut element, mut parents) = (element, Vec::<Element>::new());
        for _ in 0..MAX_NODES {
            let text = match self.event()? {
                Event::Text(text) => text.xml10_content(),
                Event::CData(text) => text.xml10_content(),
                Event::GeneralRef(reference) => match (reference.resolve_char_ref(), resolve_xml_entity(&reference)) {
                    (Ok(Some(character)), _) => character.to_string().into(),
                    (_, Some(text)) => text.into(),
                    _ => return Err(self.malformed(Syntax::XmlEntity { name: reference.to_string() })),
                },
                Event::Start(start) => {
                    parents.push(std::mem::replace(&mut element, self.enter(start)?));
                    continue;
                }
                Event::End(_) => {
                    let Some(parent) = parents.pop() else { return Ok(element) };
                    let child = std::mem::replace(&mut element, parent);
                    element.children.push(Child::Element(child));
                    continue;
                }
                _ => continue,
            };
            match element.children.last_mut() {
                Some(Child::Text(before)) => before.to_mut().push_str(&text),
                _ => element.children.push(Child::Text(text)),
            }
        }
        Err(self.malformed(Syntax::XmlTooComplex))
    }
}

/// A document's text, in the encoding that its declaration names.
pub fn decode(input: &Input) -> Result<Cow<'_, str>> {
    let mut reader = quick_xml::Reader::from_reader(&input.bytes[..]);
    let label = match reader.read_event() {
        Ok(Event::Decl(declaration)) => declaration.encoding().and_then(|it| Some(it.ok()?.to_string())),
        _ => None,
    };
    input.text_in(input.encoding(label.as_deref())?)
}

pub fn is_control(c: char) -> bool {
    matches!(c, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}')
}

pub enum Escaped<'a> {
    /// With the text's offset in its unit, which keeps the ids of its control characters apart.
    Xliff(&'a str, usize),
    Tmx(&'a str),
    /// Where no element may stand, control characters are left out.
    Plain(&'a str),
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Xliff(text, _) | Self::Tmx(text) | Self::Plain(text)) = *self;
        let mut done = 0;
        for (at, character) in
            text.char_indices().filter(|(_, c)| matches!(c, '&' | '<' | '>' | '\r') || is_control(*c))
        {
            out.write_str(&text[done..at])?;
            done = at + character.len_utf8();
            let code = u32::from(character);
            match (character, self) {
                ('&', _) => out.write_str("&amp;"),
                ('<', _) => out.write_str("&lt;"),
                ('>', _) => out.write_str("&gt;"),
                ('\r', _) => out.write_str("&#13;"),
                (_, Self::Xliff(_, offset)) => write!(out, r#"<x id="c{}" ctype="{CONTROL}{code:x}"/>"#, offset + at),
                (_, Self::Tmx(_)) => write!(out, r#"<ph type="{CONTROL}{code:x}"/>"#),
                (_, Self::Plain(_)) => Ok(()),
            }?;
        }
        out.write_str(&text[done..])
    }
}
