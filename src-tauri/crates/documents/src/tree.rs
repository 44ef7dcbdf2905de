//! What every format is parsed into.

use std::borrow::Cow;
use std::ops::Range;

use crate::{Error, MAX_VALUES, Result};

pub(crate) enum Node<'a> {
    Text(Leaf<'a>),
    /// A number, a truth value or null, as it is written. It may be a row's id.
    Scalar(&'a str),
    /// Items with their positions. Scalars are left out: a tile map has millions.
    List(Vec<(u32, Node<'a>)>),
    /// Members whose names may be fields, or the keys of a dictionary. A name may repeat.
    Object(Vec<Member<'a>>),
    /// Members whose names are known to be fields.
    Row(Vec<Member<'a>>),
}

pub(crate) type Member<'a> = (Cow<'a, str>, Node<'a>);

pub(crate) struct Leaf<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
    pub quoting: Quoting,
}

/// How text is written into a span.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quoting {
    /// Between these quotes, with JSON's escapes.
    Escaped(char),
    /// A whole cell, with its quotes if it has any.
    Cell,
    /// Up to the end of the line, with no escapes.
    Line,
    /// The same after `key: `, where a YAML reader gives some characters a meaning.
    Yaml,
    Element,
    CData,
    Attribute(char),
}

impl<'a> Node<'a> {
    pub fn members(&self) -> &[Member<'a>] {
        match self {
            Self::Object(members) | Self::Row(members) => members,
            _ => &[],
        }
    }

    pub fn member(&self, name: &str) -> Option<&Self> {
        self.members().iter().find(|member| member.0 == name).map(|member| &member.1)
    }

    /// A text or scalar that is not blank.
    pub fn word(&self) -> Option<&str> {
        let word: &str = match self {
            Self::Text(leaf) => &leaf.text,
            Self::Scalar(word) if *word != "null" => word,
            _ => return None,
        };
        Some(word.trim()).filter(|word| !word.is_empty())
    }
}

/// Stops a parser before a file of tiny nodes fills the memory.
#[derive(Default)]
pub(crate) struct Budget(usize);

impl Budget {
    pub fn spend(&mut self) -> Result<()> {
        self.0 += 1;
        if self.0 > 4 * MAX_VALUES { Err(Error::TooMany) } else { Ok(()) }
    }
}

/// Where `part`, a slice of `whole`, lies in it.
pub(crate) fn span_of(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

pub(crate) fn unix_breaks(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
