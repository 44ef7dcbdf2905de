//! A dictionary as Hunspell reads it, written again in the strict form that spellbook needs.
//!
//! Hunspell takes flags from the raw bytes whatever the encoding, reads numbers as far as they go, and passes over
//! what it cannot use. Published dictionaries depend on all three.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;

use encoding_rs::Encoding;

use super::Unusable;

const FLAG_OPTIONS: &str = "FORBIDDENWORD CIRCUMFIX KEEPCASE NEEDAFFIX NOSUGGEST SUBSTANDARD WARN COMPOUNDFLAG \
    COMPOUNDBEGIN COMPOUNDMIDDLE COMPOUNDEND ONLYINCOMPOUND COMPOUNDPERMITFLAG COMPOUNDFORBIDFLAG COMPOUNDROOT FORCEUCASE";
const NUMBER_OPTIONS: &str = "COMPOUNDMIN COMPOUNDWORDMAX MAXCPDSUGS MAXNGRAMSUGS MAXDIFF";
const TABLES: &str = "AF REP ICONV OCONV BREAK MAP COMPOUNDRULE CHECKCOMPOUNDPATTERN";

/// Flags become letters from here on, where none is a digit, a space or a sign of the syntax.
const FIRST_FLAG: u32 = 0x3400;

#[derive(Clone, Copy, PartialEq)]
enum Flags {
    Bytes,
    Pairs,
    Numbers,
    Letters,
}

struct Rewriter {
    encoding: &'static Encoding,
    flags: Flags,
    /// The letter given to each flag so far.
    letters: Vec<Option<char>>,
    given: u32,
    aliases: usize,
}

/// The rules and the words, in UTF-8.
pub fn strict(rules: &[u8], words: &[u8]) -> io::Result<(String, String)> {
    let rules: Vec<Vec<&[u8]>> = lines(rules).map(|line| fields(line).collect()).collect();
    let setting = |key: &[u8]| rules.iter().find_map(|line| line.get(1).filter(|_| line[0] == key)).copied();
    let label = String::from_utf8_lossy(setting(b"SET").unwrap_or(b"ISO8859-1"));
    let encoding = Encoding::for_label(
        label.trim_start_matches("microsoft-").trim_end_matches("-2533").replace("TIS620", "TIS-620").as_bytes(),
    );
    let encoding =
        encoding.ok_or_else(|| io::Error::other(Unusable::DictionaryEncoding { label: label.to_string() }))?;
    let flags = match setting(b"FLAG") {
        Some(b"long") => Flags::Pairs,
        Some(b"num") => Flags::Numbers,
        Some(b"UTF-8") => Flags::Letters,
        _ => Flags::Bytes,
    };
    let aliases = rules.iter().filter(|line| line.len() > 1 && line[0] == b"AF").count().saturating_sub(1);
    let mut rewriter = Rewriter { encoding, flags, letters: vec![None; 1 << 16], given: 0, aliases };
    Ok((rewriter.rules(&rules), rewriter.words(words)))
}

fn lines(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file).split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty())
}

/// The digits that a field starts with, or 0.
fn number(field: &[u8]) -> usize {
    let digits = field.iter().take_while(|it| it.is_ascii_digit()).take(9);
    digits.fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'))
}

fn is_in(key: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == key)
}

fn split_flags(field: &[u8]) -> (&[u8], &[u8]) {
    field.iter().position(|byte| *byte == b'/').map_or((field, &[]), |at| (&field[..at], &field[at + 1..]))
}

impl Rewriter {
    fn text<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.encoding.decode_without_bom_handling(bytes).0
    }

    /// A field that spellbook will not take for two, or for none.
    fn word(&self, bytes: &[u8]) -> Option<String> {
        Some(self.text(bytes).into_owned()).filter(|text| !text.contains(char::is_whitespace))
    }

    fn letter(&mut self, flag: u16) -> Option<char> {
        // The rules of Hungarian know some flags by their letters.
        let own = u8::try_from(flag).ok().filter(|it| self.flags == Flags::Bytes && it.is_ascii_alphabetic());
        let letter = &mut self.letters[usize::from(flag)];
        if letter.is_none() {
            *letter = own.map(char::from).or(char::from_u32(FIRST_FLAG + self.given).filter(|it| *it < '\u{d7ff}'));
            self.given += 1;
        }
        *letter
    }

    fn flags(&mut self, field: &[u8]) -> String {
        let flags: Vec<u16> = match self.flags {
            _ if field.is_empty() => Vec::new(),
            Flags::Bytes => field.iter().map(|byte| u16::from(*byte)).collect(),
            Flags::Pairs => field.chunks_exact(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect(),
            Flags::Numbers => field.split(|byte| *byte == b',').map(|it| number(it) as u16).collect(),
            Flags::Letters => String::from_utf8_lossy(field).encode_utf16().collect(),
        };
        flags.into_iter().filter_map(|flag| self.letter(flag)).collect()
    }

    fn flag(&mut self, field: &[u8]) -> Option<char> {
        self.flags(field).chars().next()
    }

    /// What follows a word or an affix: nothing, or a slash and its flags, which may be the number of an alias.
    fn tail(&mut self, field: &[u8]) -> String {
        match (self.aliases, number(field)) {
            _ if field.is_empty() => String::new(),
            (0, _) => format!("/{}", self.flags(field)),
            (aliases, alias) if (1..=aliases).contains(&alias) => format!("/{alias}"),
            _ => String::new(),
        }
    }

    fn rules(&mut self, lines: &[Vec<&[u8]>]) -> String {
        let (mut options, mut affixes) = (String::from("FLAG UTF-8\n"), String::new());
        let mut tables: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        // Whether the affixes being read combine with others, and how many are still to come.
        let (mut combines, mut left) = ('N', 0);
        for line in lines {
            let Some((Ok(key), fields)) = line.split_first().map(|(key, rest)| (str::from_utf8(key), rest)) else {
                continue;
            };
            let key = if key == "PSEUDOROOT" { "NEEDAFFIX" } else { key };
            let option = match (key, fields) {
                ("PFX" | "SFX", [_, answer @ (b"Y" | b"N"), rows, rest @ ..])
                    if left == 0 || rest.is_empty() && number(rows) > 0 =>
                {
                    (combines, left) = (char::from(answer[0]), number(rows));
                    None
                }
                ("PFX" | "SFX", _) => {
                    left = left.saturating_sub(1);
                    affixes.extend(self.affix(key, combines, fields));
                    None
                }
                (_, [_, ..]) if is_in(key, TABLES) => {
                    // A table's first line is its count.
                    let row = tables.contains_key(key).then(|| self.row(key, fields)).flatten();
                    tables.entry(key).or_default().extend(row);
                    None
                }
                (_, [flag, ..]) if is_in(key, FLAG_OPTIONS) => self.flag(flag).map(String::from),
                (_, [value, ..]) if is_in(key, NUMBER_OPTIONS) => Some(number(value).min(0xffff).to_string()),
                ("COMPOUNDSYLLABLE", [most, vowels, ..]) => {
                    self.word(vowels).map(|it| format!("{} {it}", number(most).min(0xffff)))
                }
                ("IGNORE" | "KEY" | "TRY" | "LANG", [value, ..]) => {
                    Some(self.text(value).replace(char::is_whitespace, "")).filter(|it| !it.is_empty())
                }
                _ if [TABLES, FLAG_OPTIONS, NUMBER_OPTIONS, "FLAG COMPOUNDSYLLABLE IGNORE KEY TRY LANG"]
                    .iter()
                    .any(|list| is_in(key, list)) =>
                {
                    None
                }
                // A switch, or something that spellbook passes over.
                _ => key.bytes().all(|it| it.is_ascii_uppercase()).then(String::new),
            };
            options.extend(option.map(|value| format!("{key} {value}\n")));
        }
        for (key, rows) in tables {
            let _ = writeln!(options, "{key} {}", rows.len());
            options.extend(rows.iter().map(|row| format!("{key} {row}\n")));
        }
        options + &affixes
    }

    /// One rule as a table of its own, so that no count can be wrong.
    fn affix(&mut self, key: &str, combines: char, fields: &[&[u8]]) -> Option<String> {
        let [flag, strip, add, rest @ ..] = fields else { return None };
        let (flag, strip, (add, flags)) = (self.flag(flag)?, self.word(strip)?, split_flags(add));
        let add = Some(self.word(add)?).filter(|it| !it.is_empty()).unwrap_or_else(|| "0".into());
        let (flags, condition) = (self.tail(flags), closed(&self.word(rest.first().copied().unwrap_or(b"."))?)?);
        Some(format!("{key} {flag} {combines} 1\n{key} {flag} {strip} {add}{flags} {condition}\n"))
    }

    fn row(&mut self, key: &str, fields: &[&[u8]]) -> Option<String> {
        match (key, fields) {
            // An alias is known by its place, so one with no flags gets a flag that nothing has.
            ("AF", [flags, ..]) => Some(self.flags(flags)).filter(|it| !it.is_empty()).or(Some("_".into())),
            ("BREAK" | "MAP", [text, ..]) => self.word(text),
            ("COMPOUNDRULE", [rule, ..]) => Some(self.compound_rule(rule)).filter(|it| !it.is_empty()),
            ("CHECKCOMPOUNDPATTERN", [end, start, rest @ ..]) => {
                let [end, start] = [end, start].map(|field| {
                    let (text, flag) = split_flags(field);
                    Some(format!("{}/{}", self.word(text)?, String::from_iter(self.flag(flag))))
                });
                let replacement = rest.first().filter(|it| !it.starts_with(b"#")).and_then(|it| self.word(it));
                Some(format!("{} {} {}", end?, start?, replacement.unwrap_or_default()))
            }
            ("REP" | "ICONV" | "OCONV", [from, to, ..]) => Some(format!("{} {}", self.word(from)?, self.word(to)?)),
            _ => None,
        }
    }

    fn compound_rule(&mut self, rule: &[u8]) -> String {
        let mut out = String::new();
        for part in rule.split_inclusive(|byte| b"()*?".contains(byte)) {
            let (flags, sign) =
                part.split_at(part.len() - usize::from(part.last().is_some_and(|it| b"()*?".contains(it))));
            out += &self.flags(flags);
            if matches!(sign, b"*" | b"?") && !out.is_empty() && !out.ends_with(['*', '?']) {
                out.push(char::from(sign[0]));
            }
        }
        out
    }

    /// With no count on its first line the file is no dictionary, which spellbook will say.
    fn words(&mut self, file: &[u8]) -> String {
        let (mut lines, mut out) = (lines(file), String::with_capacity(file.len()));
        let count = lines.next().map(<[u8]>::trim_ascii_start).filter(|it| it.first().is_some_and(u8::is_ascii_digit));
        let _ = writeln!(out, "{}", count.map(|it| number(it).to_string()).unwrap_or_default());
        for line in lines {
            // A tab, or a field such as ` po:noun`, starts the word's description.
            let describes = |at: &usize| line[*at] == b'\t' || (line[*at] == b' ' && line.get(at + 3) == Some(&b':'));
            let line = line[..(0..line.len()).find(describes).unwrap_or(line.len())].trim_ascii();
            let slash = (1..line.len()).find(|&at| line[at] == b'/' && line[at - 1] != b'\\');
            let (word, flags) = slash.map_or((line, None), |at| (&line[..at], fields(&line[at + 1..]).next()));
            if (1..=1000).contains(&word.len()) && line.len() < 20_000 {
                out.extend([&*self.text(word), &self.tail(flags.unwrap_or_default()), "\n"]);
            }
        }
        out
    }
}

/// A condition with its last bracket closed, or `None` if it can match nothing.
fn closed(condition: &str) -> Option<String> {
    let (mut out, mut open) = (String::new(), false);
    for c in condition.chars() {
        if c != if open { '[' } else { ']' } {
            open ^= matches!(c, '[' | ']');
            out.push(c);
        }
    }
    out.extend(open.then_some(']'));
    Some(out.replace("[^]", ".")).filter(|it| !it.is_empty() && !it.contains("[]"))
}
