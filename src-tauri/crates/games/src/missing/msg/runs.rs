//! A message's runs as one text, and a text as runs.
//!
//! The game's reader turns flags and commands into tags, and writes the result into a buffer of twice the runs' lengths
//! without checking. Tags inside a string reach the game just the same and cannot overrun it, so a translation keeps its
//! tags in its text, and has runs of their own only for wildcards and asides.

use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;
use sova_model::MAX_TEXT_BYTES;

pub mod flag {
    pub const BREAK: u8 = 1;
    pub const BOLD: u8 = 2;
    pub const ITALIC: u8 = 4;
    pub const STRIKE: u8 = 8;
    /// Holds the string back. The next run without the flag has its reading.
    pub const RUBY: u8 = 16;
    pub(super) const KNOWN: u8 = 31;
}

pub mod command {
    pub const NAMED_COLOR: u8 = 1;
    pub const COLOR: u8 = 2;
    pub const END_COLOR: u8 = 3;
    pub const TRANS: u8 = 7;
    pub const END_TRANS: u8 = 8;
    pub const NAMED_SCALE: u8 = 10;
    pub const SCALE: u8 = 11;
    pub const END_SCALE: u8 = 12;
    /// A value that the game fills in.
    pub const WILDCARD: u8 = 15;
    /// A run that the game may skip.
    pub const ASIDE: u8 = 16;
}

const STYLES: [(u8, &str); 3] = [(flag::BOLD, "b"), (flag::ITALIC, "i"), (flag::STRIKE, "strike")];

/// 16 bytes: an `i32` string index, a `u16` length, the flags, a spare byte, the command, its three arguments and four
/// more spare bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'a> {
    pub string: &'a str,
    /// How much of the string is shown. It is 0 where the string is a command's argument.
    length: usize,
    flags: u8,
    command: u8,
    arguments: [u8; 3],
    spare: [u8; 5],
}

impl<'a> Run<'a> {
    pub const fn new(string: &'a str, flags: u8, command: u8, arguments: [u8; 3]) -> Self {
        let is_argument = matches!(command, command::NAMED_COLOR | command::NAMED_SCALE);
        Self { string, length: if is_argument { 0 } else { string.len() }, flags, command, arguments, spare: [0; 5] }
    }

    pub const fn plain(string: &'a str) -> Self {
        Self::new(string, 0, 0, [0; 3])
    }

    pub(super) fn read(stored: &[u8; 16], strings: &[&'a str]) -> Option<(usize, Self)> {
        let &[i0, i1, i2, i3, l0, l1, flags, s0, command, a0, a1, a2, s1, s2, s3, s4] = stored;
        let (index, length) = (u32::from_le_bytes([i0, i1, i2, i3]) as usize, u16::from_le_bytes([l0, l1]).into());
        let (arguments, spare) = ([a0, a1, a2], [s0, s1, s2, s3, s4]);
        Some((index, Self { string: strings.get(index)?, length, flags, command, arguments, spare }))
    }

    pub(super) fn stored(&self, index: usize) -> [u8; 16] {
        let ([i0, i1, i2, i3], [l0, l1]) = ((index as u32).to_le_bytes(), (self.length as u16).to_le_bytes());
        let ([a0, a1, a2], [s0, s1, s2, s3, s4]) = (self.arguments, self.spare);
        [i0, i1, i2, i3, l0, l1, self.flags, s0, self.command, a0, a1, a2, s1, s2, s3, s4]
    }

    /// The run as a tool leaves it that replaces its string and its length.
    pub(super) fn holding(self, string: &'a str) -> Self {
        if string == self.string { self } else { Self { string, length: string.len(), ..self } }
    }

    /// Whether a player reads words in it.
    pub fn has_words(&self) -> bool {
        self.length > 0 && self.string.contains(char::is_alphanumeric)
    }

    pub(super) fn is_understood(&self) -> bool {
        matches!(self.command, 0..=3 | 7 | 8 | 10..=12 | command::WILDCARD | command::ASIDE)
    }

    fn write_command(&self, out: &mut String) -> std::fmt::Result {
        let [first, second, third] = self.arguments;
        match self.command {
            command::NAMED_COLOR => write!(out, "<color={}>", self.string),
            command::COLOR => write!(out, "<color=#{first:02x}{second:02x}{third:02x}>"),
            command::END_COLOR => write!(out, "</color>"),
            command::TRANS => write!(out, "<trans=#{first:02x}>"),
            command::END_TRANS => write!(out, "</trans>"),
            command::NAMED_SCALE => write!(out, "<scale={}>", self.string),
            command::SCALE => write!(out, "<scale=#{:.6}>", f64::from(u16::from_le_bytes([first, second])) / 8192.0),
            command::END_SCALE => write!(out, "</scale>"),
            command::WILDCARD => write!(out, "{{{first}}}"),
            _ => Ok(()),
        }
    }
}

/// What the game's reader makes of runs, with `{n}` for a wildcard and `<aside>` around what it may skip.
pub fn spoken<'a>(runs: impl IntoIterator<Item = Run<'a>>) -> String {
    let (mut out, mut before, mut held) = (String::new(), 0, "");
    for run in runs {
        run.write_command(&mut out).expect("a string takes any text");
        let (ended, begun) = (before & !run.flags, run.flags & !before);
        for (flags, bracket) in [(ended, "</"), (begun, "<")] {
            STYLES.iter().filter(|(bit, _)| flags & bit != 0).for_each(|(_, name)| out.extend([bracket, name, ">"]));
        }
        let aside = if run.command == command::ASIDE { ["<aside>", "</aside>"] } else { [""; 2] };
        out.push_str(aside[0]);
        if ended & flag::RUBY != 0 {
            out.extend(["<ruby=", run.string, ">", held, "</ruby>"]);
        } else if begun & flag::RUBY != 0 {
            held = run.string;
        } else {
            out.push_str(&run.string[..run.string.floor_char_boundary(run.length)]);
        }
        out.extend([if begun & flag::BREAK != 0 { "\n" } else { "" }, aside[1]]);
        before = run.flags & !flag::BREAK;
    }
    out
}

/// The runs that give `text` in place of a message's `stock` runs. Braces are a wildcard only where the game fills one
/// of that number into this message. Commands, flags and bytes of unknown meaning are kept.
pub(super) fn translated<'a>(text: &'a str, stock: &[Run<'a>]) -> Vec<Run<'a>> {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"</?aside>|\{(0|[1-9][0-9]{0,2})\}").expect("a valid pattern"));
    let emptied = |run: &Run<'a>| Run { string: "", length: 0, flags: run.flags & !flag::KNOWN, ..*run };
    let first = emptied(stock.first().unwrap_or(&Run::plain("")));
    let plain = if first.command == 0 { first } else { Run { command: 0, arguments: [0; 3], ..first } };
    let (mut runs, mut aside, mut end) = (Vec::from_iter((!first.is_understood()).then_some(first)), false, 0);
    let add = |runs: &mut Vec<Run<'a>>, text: &'a str, aside: bool| match runs.last_mut() {
        _ if text.is_empty() => {}
        Some(last) if last.string.is_empty() && !aside => *last = last.holding(text),
        _ => runs.push(Run { command: if aside { command::ASIDE } else { 0 }, ..plain }.holding(text)),
    };
    for mark in MARK.find_iter(text) {
        let number = mark.as_str().trim_matches(['{', '}']).parse::<u8>().ok();
        let wildcard = stock.iter().find(|run| run.command == command::WILDCARD && Some(run.arguments[0]) == number);
        if wildcard.is_some() || mark.as_str().starts_with('<') {
            add(&mut runs, &text[end..mark.start()], aside);
            end = mark.end();
            match wildcard {
                Some(run) => runs.push(emptied(run)),
                None => aside = mark.as_str() == "<aside>",
            }
        }
    }
    add(&mut runs, &text[end..], aside);
    runs.extend(stock.iter().skip(1).filter(|run| !run.is_understood()).map(emptied));
    if runs.is_empty() {
        runs.push(plain);
    }
    runs.extend(room_for_wildcards(&runs, stock).map(|blanks| Run { flags: flag::RUBY, ..plain }.holding(blanks)));
    runs
}

/// The string of a last run that prints nothing and leaves each wildcard as much of the buffer as it had.
fn room_for_wildcards(runs: &[Run], stock: &[Run]) -> Option<&'static str> {
    static BLANKS: LazyLock<String> = LazyLock::new(|| " ".repeat(MAX_TEXT_BYTES));
    /// A wildcard's own name must fit as well.
    const LEAST: usize = 8;

    let wildcards = |runs: &[Run]| -> Vec<u8> {
        runs.iter().filter(|run| run.command == command::WILDCARD).map(|run| run.arguments[0]).collect()
    };
    let spare = |runs: &[Run]| -> usize {
        runs.iter().map(|run| if run.flags & flag::RUBY != 0 { 2 * run.length } else { run.length }).sum()
    };
    let (now, before) = (wildcards(runs), wildcards(stock));
    let times = |among: &[u8], number: &u8| among.iter().filter(|it| *it == number).count();
    let repeated = before.iter().map(|number| times(&now, number).div_ceil(times(&before, number))).max()?;
    let lacking = (spare(stock) * repeated).max(LEAST * now.len()).checked_sub(spare(runs))?;
    (lacking > 0).then(|| &BLANKS[..lacking.div_ceil(2).min(MAX_TEXT_BYTES)])
}
