//! The inline elements of XLIFF and TMX, in which tools hide the game's tags, and getting the tags back.

use std::sync::LazyLock;

use quick_xml::escape::unescape;
use regex::Regex;

use super::xml::{CONTROL, Child, Element};
use crate::{Reader, Reason};

/// The type of a placeholder in a memory that Sova wrote, which is a tag whichever game it came from.
pub const OWN_TAG: &str = "x-sova";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Open,
    Close,
    Alone,
}

#[derive(Clone)]
pub struct Code {
    side: Side,
    id: String,
    /// What the file says that it stands for.
    data: Option<String>,
}

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Code(Code),
}

/// A source or a target, with its tracked changes accepted.
#[derive(Default)]
pub struct Content {
    pieces: Vec<Piece>,
    pub fault: Option<Reason>,
}

impl Content {
    /// `data` is the `originalData` of an XLIFF 2 unit.
    pub fn add(&mut self, parent: &Element, data: Option<&Element>) {
        for child in &parent.children {
            match child {
                Child::Text(text) => self.add_text(text),
                Child::Element(element) => self.add_element(element, data),
            }
        }
    }

    pub fn of(element: &Element) -> Self {
        let mut content = Self::default();
        content.add(element, None);
        content
    }

    fn add_text(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Text(before)) => before.push_str(text),
            _ => self.pieces.push(Piece::Text(text.to_owned())),
        }
    }

    fn add_element(&mut self, it: &Element, data: Option<&Element>) {
        let kind = it.get("ctype").or(it.get("type")).unwrap_or_default();
        if let Some(hex) = kind.strip_prefix(CONTROL).or(it.get("hex")) {
            return self.add_text(&String::from_iter(u32::from_str_radix(hex, 16).ok().and_then(char::from_u32)));
        }
        let code = |side: Side, reference: &str, equivalent: &str| {
            let kept = it.get(reference).and_then(|id| data?.elements().find(|it| it.get("id") == Some(id)));
            let inside = (!matches!(it.name(), "g" | "pc")).then(|| it.text()).filter(|text| !text.is_empty());
            let data = kept.map(|it| Self::of(it).literal()).or(inside).map(unwrapped);
            let is_break = kind == "lb" || it.get("subType") == Some("xlf:lb");
            let data = data.or(it.get(equivalent).map(str::to_owned)).or(is_break.then(|| "\n".into()));
            let id = ["copyOf", "startRef", "id", "rid"].into_iter().find_map(|name| it.get(name));
            Piece::Code(Code { side, id: id.unwrap_or_default().to_owned(), data })
        };
        match it.name() {
            "ph" if kind == OWN_TAG => self.add_text(&it.text()),
            "ph" if it.get("equiv").is_some() => self.pieces.push(code(Side::Alone, "dataRef", "equiv")),
            "x" | "ph" | "ut" | "it" => self.pieces.push(code(Side::Alone, "dataRef", "equiv-text")),
            "bx" | "bpt" | "sc" => self.pieces.push(code(Side::Open, "dataRef", "equiv-text")),
            "ex" | "ept" | "ec" => self.pieces.push(code(Side::Close, "dataRef", "equiv-text")),
            "g" | "pc" => {
                self.pieces.push(code(Side::Open, "dataRefStart", "equivStart"));
                self.add(it, data);
                self.pieces.push(code(Side::Close, "dataRefEnd", "equivEnd"));
            }
            "mrk" if it.get("mtype").is_some_and(|it| it.ends_with("-deleted")) || it.get("tctype") == Some("del") => {}
            "mrk" | "hi" | "sm" | "em" => self.add(it, data),
            name => {
                self.fault = Some(Reason::RawTag { name: name.to_owned() });
                self.add(it, data);
            }
        }
    }

    fn codes(&self) -> impl Iterator<Item = &Code> {
        self.pieces.iter().filter_map(|piece| if let Piece::Code(code) = piece { Some(code) } else { None })
    }

    pub fn has_codes(&self) -> bool {
        self.codes().next().is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.pieces.iter().all(|piece| matches!(piece, Piece::Text(text) if text.trim().is_empty()))
    }

    pub fn has_words(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Text(text) if !text.trim().is_empty()))
    }

    fn joined<'a>(&'a self, mut value: impl FnMut(&'a Code) -> &'a str) -> String {
        let text = |piece: &'a Piece| match piece {
            Piece::Text(text) => text.as_str(),
            Piece::Code(code) => value(code),
        };
        self.pieces.iter().map(text).collect()
    }

    /// With each code as the file gives it.
    pub fn literal(&self) -> String {
        self.joined(|code| code.data.as_deref().unwrap_or_default())
    }

    /// With the game's tags, and without another tool's formatting.
    pub fn with_markup(&self, reader: &Reader) -> String {
        self.joined(|code| code.data.as_deref().filter(|data| reader.is_markup(data)).unwrap_or_default())
    }

    /// Drops what a tool added to lay the file out. An indented break inside the text stays a break only if `source` has one.
    pub fn unindent(&mut self, source: &str) {
        static BREAK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[ \t]*\n[ \t\n]*").expect("a valid pattern"));
        let last = self.pieces.len().saturating_sub(1);
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            let Piece::Text(text) = piece else { continue };
            let laid_out = |found: &regex::Captures| {
                let space = found.get_match();
                let (first, final_) = (index == 0 && space.start() == 0, index == last && space.end() == text.len());
                let indented = space.as_str().ends_with("  ") || space.as_str().ends_with('\t');
                let as_source = (first && source.starts_with(['\r', '\n'])) || (final_ && source.ends_with('\n'));
                match indented {
                    _ if (first || final_) && (indented || !as_source) => String::new(),
                    true if source.trim().contains('\n') => "\n".repeat(space.as_str().matches('\n').count()),
                    true => " ".to_owned(),
                    false => space.as_str().to_owned(),
                }
            };
            *text = BREAK.replace_all(text, laid_out).into_owned();
        }
    }

    /// What each code stands for, if this is `source` with some of its tags and breaks hidden.
    fn align<'a>(&self, reader: &Reader, source: &'a str) -> Option<Vec<&'a str>> {
        let tags = reader.rules.tags(source);
        let token_end = |at: usize| {
            let tag = tags.binary_search_by_key(&at, |tag| tag.range.start).ok().map(|found| tags[found].range.end);
            tag.or(["\r\n", "\n", "\t"].iter().find(|it| source[at..].starts_with(**it)).map(|it| at + it.len()))
        };
        let (mut values, mut at) = (Vec::new(), 0);
        for (index, piece) in self.pieces.iter().enumerate() {
            let code = match piece {
                Piece::Text(text) => {
                    at = passed(source, at, text)?;
                    continue;
                }
                Piece::Code(code) => code,
            };
            let start = at;
            match code.data.as_deref().filter(|data| !data.is_empty()) {
                Some(data) if source[at..].starts_with(data) => at += data.len(),
                Some(data) if !data.trim().is_empty() && reader.is_markup(data) => return None,
                // It takes one tag, or more if the text goes on only after them. With none, it is the tool's own.
                _ => {
                    let fits = |at: usize| match self.pieces.get(index + 1) {
                        Some(Piece::Text(text)) => passed(source, at, text).is_some(),
                        Some(Piece::Code(_)) => true,
                        None => source[at..].trim().is_empty(),
                    };
                    at = token_end(at).unwrap_or(at);
                    while !fits(at) {
                        at = token_end(at)?;
                    }
                }
            }
            values.push(&source[start..at]);
        }
        source[at..].trim().is_empty().then_some(values)
    }
}

/// The offset in `source` after `text`, if that is what stands at `at`, whatever the spaces in either.
fn passed(source: &str, at: usize, text: &str) -> Option<usize> {
    let mut rest = &source[at..];
    for c in text.chars() {
        rest = match c.is_whitespace() {
            true => rest.strip_prefix(c).or(rest.strip_prefix("\r\n").filter(|_| c == '\n')).unwrap_or(rest),
            false => rest.trim_start().strip_prefix(c)?,
        };
    }
    Some(source.len() - rest.len())
}

/// memoQ keeps what it protects in an attribute of an element of its own, which is itself written as text.
fn unwrapped(data: String) -> String {
    let value = || data.split_once(" val=\"")?.1.split_once('"').map(|(value, _)| value);
    let is_wrapped = data.starts_with("<mq:") || data.starts_with("</mq:");
    let value = value().filter(|_| is_wrapped).map(|it| unescape(it).map_or_else(|_| it.to_owned(), Into::into));
    value.unwrap_or(data)
}

/// A unit's source and translation with the game's tags in them. `named` is the source of the line that its id names.
pub fn restore(
    reader: &Reader,
    named: Option<&str>,
    source: &Content,
    target: &Content,
) -> Result<[String; 2], Reason> {
    if !source.has_codes() && !target.has_codes() {
        return Ok([source.literal(), target.literal()]);
    }
    let literal = source.literal();
    let is_whole = source.codes().all(|code| code.data.is_some());
    let fitting = |text| Some((text, source.align(reader, text)?));
    let found = named.and_then(fitting).or_else(|| {
        let alike = reader.sources_like(&source.joined(|_| ""));
        let mut fits: Vec<_> = alike.into_iter().filter_map(fitting).collect();
        // A source that has a tag for every code is meant before one that has none.
        let unused = |(_, values): &(&str, Vec<&str>)| values.iter().filter(|value| value.is_empty()).count();
        let least = fits.iter().map(unused).min();
        fits.retain(|it| Some(unused(it)) == least);
        fits.pop().filter(|_| fits.is_empty())
    });
    let Some((text, values)) = found else {
        let is_readable = target.is_blank() || (is_whole && target.codes().all(|code| code.data.is_some()));
        return if is_readable { Ok([literal, target.literal()]) } else { Err(Reason::Placeholders) };
    };
    let known: Vec<(&Code, &str)> = source.codes().zip(values).collect();
    let mut fault = None;
    let translation = target.joined(|code| {
        let agrees = |it: &Code| it.data == code.data || it.data.is_none() || code.data.is_none();
        let by_id = known.iter().find(|(it, _)| it.side == code.side && it.id == code.id && agrees(it));
        let by_data = || known.iter().find(|(it, _)| it.data.is_some() && it.data == code.data);
        match (by_id.or_else(by_data), code.data.as_deref()) {
            (Some((_, value)), _) => value,
            (None, Some(data)) if reader.is_markup(data) => data,
            (None, Some(_)) if code.side != Side::Alone => "",
            _ => {
                fault = Some(Reason::UnknownPlaceholder { id: code.id.clone() });
                ""
            }
        }
    });
    fault.map_or(Ok([text.to_owned(), translation]), Err)
}
