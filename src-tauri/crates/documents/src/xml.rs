//! XML. An element's members are its attributes, named `@name`, its children, and its text, which has no name.
//! Text with elements inside it is one value that shows their tags.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::tree::{Budget, Leaf, Member, Node, Quoting, span_of, unix_breaks};
use crate::{Error, MAX_DEPTH, Result};

const CDATA: (&str, &str) = ("<![CDATA[", "]]>");
const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];

pub(crate) fn declared_encoding(text: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = Reader::from_str(text).read_event() else { return None };
    Some(declaration.encoding()?.ok()?.into_owned())
}

#[derive(Default)]
struct Element<'a> {
    name: &'a str,
    attributes: Vec<Member<'a>>,
    children: Vec<Member<'a>>,
    content_start: usize,
    has_text: bool,
}

/// `body` is the part of `text` to read.
pub(crate) fn parse<'a>(text: &'a str, body: &'a str) -> Result<Node<'a>> {
    let body = body.trim_start_matches(|letter: char| letter != '<');
    let base = span_of(text, body).start;
    let mut reader = Reader::from_str(body);
    reader.config_mut().allow_dangling_amp = true;
    let (mut outer, mut element, mut budget) = (Vec::new(), Element::default(), Budget::default());
    loop {
        let start = base + reader.buffer_position() as usize;
        let malformed = || Error::malformed(text, start);
        let event = reader.read_event().map_err(|_| malformed())?;
        let end = base + reader.buffer_position() as usize;
        match event {
            Event::Start(_) | Event::Empty(_) if outer.len() == MAX_DEPTH => return Err(Error::TooDeep),
            Event::Start(tag) => {
                let inner = open(text, start..end, &tag, &mut budget)?;
                outer.push(std::mem::replace(&mut element, inner));
            }
            Event::Empty(tag) => element.children.push(open(text, start..end, &tag, &mut budget)?.close(text, end)),
            Event::End(_) => {
                let inner = std::mem::replace(&mut element, outer.pop().ok_or_else(malformed)?);
                element.children.push(inner.close(text, start));
            }
            Event::Text(words) => element.has_text |= !words.trim_matches(SPACES).is_empty(),
            Event::CData(_) | Event::GeneralRef(_) => element.has_text = true,
            Event::Eof if outer.is_empty() && !element.has_text && element.children.len() == 1 => {
                return Ok(Node::Row(element.children));
            }
            Event::Eof => return Err(malformed()),
            _ => {}
        }
    }
}

fn open<'a>(text: &'a str, span: Range<usize>, tag: &BytesStart, budget: &mut Budget) -> Result<Element<'a>> {
    let malformed = || Error::malformed(text, span.start);
    // The reader lends its slices only for as long as the event lives.
    let kept = |part: &str| {
        let within = span_of(tag, part);
        text.get(span.start + 1 + within.start..span.start + 1 + within.end).ok_or_else(malformed)
    };
    let name = kept(tag.name().into_inner())?;
    // Rich text, such as `<color=red>`, is not XML.
    if name.is_empty() || name.contains(['=', '"', '\'', '<']) {
        return Err(malformed());
    }
    budget.spend()?;
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|_| malformed())?;
        let (key, written) = (attribute.key.into_inner(), kept(&attribute.value)?);
        if !key.starts_with("xmlns") && !key.starts_with("xsi:") && key != "xml:space" {
            let span = span_of(text, written);
            let quoting = Quoting::Attribute(char::from(text.as_bytes()[span.start - 1]));
            budget.spend()?;
            attributes.push((format!("@{key}").into(), Node::Text(Leaf { text: decode(written), span, quoting })));
        }
    }
    Ok(Element { name, attributes, content_start: span.end, ..Element::default() })
}

impl<'a> Element<'a> {
    fn close(mut self, text: &'a str, content_end: usize) -> Member<'a> {
        if self.has_text {
            let content = text[self.content_start..content_end].trim_matches(SPACES);
            let section = content.strip_prefix(CDATA.0).and_then(|rest| rest.strip_suffix(CDATA.1));
            let leaf = match section.filter(|it| !it.contains(CDATA.1)).map(|it| it.trim_matches(SPACES)) {
                Some(it) => Leaf { text: unix_breaks(it.into()), span: span_of(text, it), quoting: Quoting::CData },
                None => Leaf { text: decode(content), span: span_of(text, content), quoting: Quoting::Element },
            };
            if self.attributes.is_empty() {
                return (self.name.into(), Node::Text(leaf));
            }
            self.attributes.push(("".into(), Node::Text(leaf)));
            return (self.name.into(), Node::Row(self.attributes));
        }
        let has_fields = self.children.is_empty() || self.attributes.len() > 1;
        self.attributes.append(&mut self.children);
        (self.name.into(), if has_fields { Node::Row(self.attributes) } else { Node::Object(self.attributes) })
    }
}

/// Splits off the first CDATA section, tag, reference, or run of other text.
fn piece(text: &str) -> (&str, &str) {
    let closed = |end: &str, within: usize| text[..text.floor_char_boundary(within)].find(end).map(|at| at + end.len());
    let length = match text.as_bytes().first() {
        Some(b'<') if text.starts_with(CDATA.0) => closed(CDATA.1, text.len()).or(Some(text.len())),
        Some(b'<') => closed(">", 1024).filter(|&end| !text[1..end].contains('<')),
        Some(b'&') => closed(";", 32).filter(|&end| !text[1..end].contains([' ', '&', '<'])),
        _ => text.find(['<', '&']).or(Some(text.len())),
    };
    text.split_at(length.unwrap_or(1))
}

fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first;
        (first, text) = piece(text);
        Some(first).filter(|it| !it.is_empty())
    })
}

/// Tags and the file's own entities stay as they are written.
fn decode(written: &str) -> Cow<'_, str> {
    if !written.contains(['<', '&']) {
        return unix_breaks(written.into());
    }
    let decoded = pieces(written).map(|piece| match piece.strip_prefix(CDATA.0) {
        Some(section) => unix_breaks(section.strip_suffix(CDATA.1).unwrap_or(section).into()),
        None if piece.starts_with('&') => unescape(piece).unwrap_or(piece.into()),
        None => unix_breaks(piece.into()),
    });
    decoded.collect::<String>().into()
}

pub(crate) struct Style {
    only_ascii: bool,
    line_end: &'static str,
}

impl Style {
    pub fn of(text: &str, only_ascii: bool) -> Self {
        // A reference is right whether the game goes by the declaration or reads UTF-8 regardless.
        let is_declared_legacy = declared_encoding(text).is_some_and(|it| !it.to_lowercase().starts_with("utf"));
        Self {
            only_ascii: only_ascii || is_declared_legacy,
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
        }
    }

    /// The old content's own tags and entities are markup again, as long as they nest. All else is text.
    pub fn write_content(&self, out: &mut String, text: &str, old: &str) -> Result<()> {
        let is_markup = |piece: &&str| match piece.as_bytes() {
            [b'<', .., b'>'] => !piece.starts_with(CDATA.0),
            [b'&', .., b';'] => unescape(piece).is_err(),
            _ => false,
        };
        let markup: HashSet<_> = pieces(old).filter(is_markup).collect();
        let kept: String = pieces(text).filter(|piece| markup.contains(piece)).collect();
        let whole = format!("<a>{kept}</a>");
        let nests = markup.is_empty() || parse(&whole, &whole).is_ok();
        let line_end = ["&#10;", "&#xA;"].into_iter().find(|it| old.contains(it)).unwrap_or(self.line_end);
        for piece in pieces(text) {
            if nests && markup.contains(piece) {
                *out += piece;
            } else {
                self.escape(out, piece, line_end, None)?;
            }
        }
        Ok(())
    }

    pub fn write_attribute(&self, out: &mut String, text: &str, quote: char) -> Result<()> {
        self.escape(out, text, "&#10;", Some(quote))
    }

    pub fn write_cdata(&self, out: &mut String, text: &str) -> Result<()> {
        for letter in text.chars() {
            if letter == '\n' {
                *out += self.line_end;
            } else if (letter == '>' && out.ends_with("]]")) || self.needs_reference(letter)? {
                *out += &format!("{}&#{};{}", CDATA.1, u32::from(letter), CDATA.0);
            } else {
                out.push(letter);
            }
        }
        Ok(())
    }

    fn needs_reference(&self, letter: char) -> Result<bool> {
        match letter {
            '\u{fffe}' | '\u{ffff}' => Err(Error::Unwritable { letter }),
            _ => Ok(letter == '\r' || (self.only_ascii && !letter.is_ascii())),
        }
    }

    fn escape(&self, out: &mut String, text: &str, line_end: &str, quote: Option<char>) -> Result<()> {
        for letter in text.chars() {
            match letter {
                '&' => *out += "&amp;",
                '<' => *out += "&lt;",
                '>' => *out += "&gt;",
                '\n' => *out += line_end,
                '"' if quote == Some(letter) => *out += "&quot;",
                '\'' if quote == Some(letter) => *out += "&apos;",
                _ if (letter == '\t' && quote.is_some()) || self.needs_reference(letter)? => {
                    *out += &format!("&#{};", u32::from(letter));
                }
                _ => out.push(letter),
            }
        }
        Ok(())
    }
}
