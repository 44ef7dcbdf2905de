//! The older toolkit's one text file for THE MISSING. It has no escapes and no sources.

use std::fmt;

use sova_exchange::Result;
use sova_exchange::{Input, Syntax};
use sova_model::with_lf;

pub const INTERFACE: &str = "__Interface__";

/// How a header names its string.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Enum(u32),
    /// Within the script that the text was exported from, which may already have been translated.
    Offset(u32),
    Label(String),
}

pub struct Block {
    pub line: u32,
    pub section: String,
    pub address: Address,
    pub text: String,
}

impl Address {
    fn parse(line: &str) -> Option<Self> {
        match line.strip_prefix('#')?.split_whitespace().collect::<Vec<_>>()[..] {
            ["enum", number] => number.parse().ok().map(Self::Enum),
            ["ui", label] if label.contains(':') => Some(Self::Label(label.to_owned())),
            [offset] => u32::from_str_radix(offset.strip_prefix("0x")?, 16).ok().map(Self::Offset),
            _ => None,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Enum(number) => write!(out, "# enum {number}"),
            Self::Offset(offset) => write!(out, "# 0x{offset:06x}"),
            Self::Label(label) => write!(out, "# ui {label}"),
        }
    }
}

/// Any message asset's name counts, so that a retail file read into the demo does not glue whole scenes to a line.
fn section(line: &str) -> Option<&str> {
    let name = line.trim_end().strip_prefix('[')?.strip_suffix(']')?;
    (name == INTERFACE || is_asset(name)).then_some(name)
}

pub fn is_asset(name: &str) -> bool {
    let number = name.strip_prefix("msg").and_then(|rest| rest.strip_suffix("en"));
    number.is_some_and(|number| number.len() >= 4 && number.bytes().all(|digit| digit.is_ascii_digit()))
}

pub fn read(input: &Input) -> Result<Vec<Block>> {
    let text = input.text()?;
    let (mut blocks, mut current, mut open) = (Vec::<Block>::new(), None, false);
    for (number, line) in (1..).zip(with_lf(&text).split('\n')) {
        if let Some(name) = section(line) {
            (current, open) = (Some(name.to_owned()), false);
        } else if let (Some(section), Some(address)) = (&current, Address::parse(line)) {
            input.push(&mut blocks, Block { line: number, section: section.clone(), address, text: String::new() })?;
            open = true;
        } else if let Some(block) = blocks.last_mut().filter(|_| open) {
            block.text.extend([line, "\n"]);
        }
    }
    if blocks.is_empty() {
        return Err(input.malformed(1, Syntax::NoSection));
    }
    for block in &mut blocks {
        block.text.truncate(without_blank_end(&block.text).len());
    }
    Ok(blocks)
}

/// What the format keeps of a text: all but the blank lines at its end.
pub fn without_blank_end(text: &str) -> &str {
    let end = text.trim_end().len();
    if end == 0 { "" } else { &text[..text[end..].find('\n').map_or(text.len(), |more| end + more)] }
}

/// Whether a text would be read back as one text.
pub fn can_hold(text: &str) -> bool {
    text.lines().all(|line| section(line).is_none() && Address::parse(line).is_none())
}

pub fn write<'a>(blocks: impl Iterator<Item = (&'a str, Address, &'a str)>) -> String {
    let (mut out, mut current) =
        ("# THE MISSING. Edit the text under each header, and leave the headers as they are.\n".to_owned(), "");
    for (section, address, text) in blocks {
        if section != current {
            out.push_str(&format!("\n[{section}]\n"));
            current = section;
        }
        out.push_str(&format!("\n{address}\n{}\n", with_lf(text)));
    }
    out
}
