//! gettext PO. The id is the `msgctxt`, a draft is fuzzy, and the base is a comment for the translator.
//!
//! polib is not used: it panics on a line that ends in a stray letter or has no quotes, skips lines that it does not
//! know, and names no line in its errors.

use std::io::{self, Write};

use sova_model::{State, with_lf};

use crate::error::Result;
use crate::{Base, Document, Input, Place, Reason, Row, Syntax};

const BASE: &str = "sova-base:";
const ESCAPES: [(char, char); 9] = [
    ('\\', '\\'),
    ('"', '"'),
    ('n', '\n'),
    ('r', '\r'),
    ('t', '\t'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('f', '\x0c'),
    ('v', '\x0b'),
];

#[derive(Default)]
struct Message {
    line: u32,
    base: Option<Base>,
    fuzzy: bool,
    plural: bool,
    /// `msgctxt`, `msgid`, `msgstr`, and whatever plural forms hold.
    fields: [Option<String>; 4],
    open: Option<usize>,
}

/// The rows, and the language that each header names.
pub fn read(input: &Input) -> Result<(Vec<Row>, Vec<String>)> {
    let text = input.text()?;
    let (mut rows, mut languages, mut message) = (Vec::new(), Vec::new(), Message::default());
    let mut finish = |message: Message| match message.fields {
        [None, None, None, None] => Ok(()),
        [None, Some(ref id), Some(ref header), _] if id.is_empty() => {
            languages.extend(header.lines().find_map(|line| Some(line.strip_prefix("Language:")?.trim().to_owned())));
            Ok(())
        }
        [_, Some(_), Some(_), _] => input.push(&mut rows, row(message)),
        _ => Err(input.malformed(message.line, Syntax::PoIncomplete)),
    };
    for (number, line) in (1..).zip(with_lf(&text).lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let keyword = keyword.trim_end();
        if message.fields[2].is_some() && (line.starts_with('#') || matches!(keyword, "msgctxt" | "msgid")) {
            finish(std::mem::take(&mut message))?;
        }
        if let Some(comment) = line.strip_prefix('#') {
            if comment.starts_with('~') {
                // The flags above an obsolete entry are not the next entry's.
                (message.fuzzy, message.base) = (false, None);
            } else if let Some(flags) = comment.strip_prefix(',') {
                message.fuzzy |= flags.split(',').any(|flag| flag.trim() == "fuzzy");
            } else if let Some(word) = comment.trim_start_matches(['.', ' ']).strip_prefix(BASE) {
                message.base = Base::parse(word);
            }
            continue;
        }
        let field = match keyword {
            "" => message.open,
            "msgctxt" => Some(0),
            "msgid" => Some(1),
            "msgstr" | "msgstr[0]" => Some(2),
            plural if plural == "msgid_plural" || plural.starts_with("msgstr[") => Some(3),
            _ => None,
        };
        let field = field.ok_or_else(|| input.malformed(number, Syntax::PoKeyword))?;
        if !keyword.is_empty() && field < 3 && message.fields[field].is_some() {
            return Err(input.malformed(number, Syntax::PoRepeated { keyword: keyword.into() }));
        }
        if message.open.is_none() {
            message.line = number;
        }
        message.open = Some(field);
        message.plural |= field == 3;
        unquote(quoted, message.fields[field].get_or_insert_default())
            .map_err(|reason| input.malformed(number, reason))?;
    }
    finish(message)?;
    Ok((rows, languages))
}

fn row(message: Message) -> Row {
    let [id, source, translation, _] = message.fields;
    let translation = translation.unwrap_or_default();
    // Fuzzy or not is all that a PO editor can say, so the exported state stands until that changes.
    let state = match &message.base {
        Some(base)
            if base.had(&translation)
                && message.fuzzy == is_fuzzy(base.state, source.as_deref().unwrap_or_default(), &translation) =>
        {
            base.state
        }
        _ if message.fuzzy => State::Draft,
        _ => State::Review,
    };
    let fault = message.plural.then_some(Reason::Plural);
    Row {
        place: Place::row(message.line),
        id,
        source,
        translation,
        state: Some(state),
        base: message.base,
        fault,
        ..Row::default()
    }
}

/// Besides drafts, gettext accepts a translation whose first or last line break differs from its source only as fuzzy.
fn is_fuzzy(state: State, source: &str, translation: &str) -> bool {
    let breaks = |text: &str| (text.starts_with('\n'), text.ends_with('\n'));
    state == State::Draft || (!translation.is_empty() && breaks(source) != breaks(translation))
}

fn unquote(quoted: &str, out: &mut String) -> std::result::Result<(), Syntax> {
    let mut rest = quoted.strip_prefix('"').ok_or(Syntax::PoUnquoted)?;
    loop {
        let at = rest.find(['"', '\\']).ok_or(Syntax::PoUnclosed)?;
        out.push_str(&rest[..at]);
        let after = &rest[at + 1..];
        if rest[at..].starts_with('"') {
            return if after.is_empty() { Ok(()) } else { Err(Syntax::PoQuote) };
        }
        let octal = after.bytes().take(3).take_while(|digit| (b'0'..=b'7').contains(digit)).count();
        let (character, length) = match u8::from_str_radix(&after[..octal], 8) {
            Ok(code) if code.is_ascii() => (char::from(code), octal),
            _ => match ESCAPES.iter().find(|(letter, _)| after.starts_with(*letter)) {
                Some((_, character)) => (*character, 1),
                None => return Err(Syntax::PoBackslash),
            },
        };
        out.push(character);
        rest = &after[length..];
    }
}

pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    let header = format!(
        "Project-Id-Version: {}\nPO-Revision-Date: {}\nLast-Translator: \nLanguage-Team: \nLanguage: {}\nMIME-Version: 1.0\n\
         Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nX-Source-Language: en\nX-Generator: Sova\n",
        document.title,
        jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M+0000"),
        document.language.replace('-', "_"),
    );
    write_field(out, "msgid", "")?;
    write_field(out, "msgstr", &header)?;
    for entry in &document.entries {
        let translation = entry.translation.unwrap_or_default();
        writeln!(out, "\n#. {BASE} {}\n#: {}", entry.base, entry.file.replace(char::is_whitespace, "_"))?;
        if is_fuzzy(entry.base.state, entry.source, translation) {
            writeln!(out, "#, fuzzy")?;
        }
        write_field(out, "msgctxt", entry.id)?;
        write_field(out, "msgid", entry.source)?;
        write_field(out, "msgstr", translation)?;
    }
    Ok(())
}

fn write_field(out: &mut dyn Write, keyword: &str, text: &str) -> io::Result<()> {
    let mut field = format!("{keyword} \"");
    if text.trim_end_matches('\n').contains('\n') {
        field.push_str("\"\n\"");
    }
    for (at, character) in text.char_indices() {
        match ESCAPES.iter().find(|(_, escaped)| *escaped == character) {
            Some((letter, _)) => field.extend(['\\', *letter]),
            None if character.is_ascii_control() => field.push_str(&format!("\\{:03o}", u32::from(character))),
            None => field.push(character),
        }
        if character == '\n' && at + 1 < text.len() {
            field.push_str("\"\n\"");
        }
    }
    writeln!(out, "{field}\"")
}
