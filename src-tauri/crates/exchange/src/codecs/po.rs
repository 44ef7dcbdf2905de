//! gettext PO. The id is the `msgctxt`, a draft is fuzzy, and the base is a comment for the translator.
//!
//! polib is not used: it panics on a line that ends in a stray letter or has no quotes, skips lines that it does not
//! know, and names no line in its errors.

use std::collections::BTreeSet;
use std::io::{self, Write};

use encoding_rs::{Encoding, UTF_8};
use sova_model::{State, with_lf};

use crate::base::LABEL;
use crate::{Base, Document, Given, Input, Place, Reader, Reason, Result, Row, Syntax};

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
    references: Vec<String>,
    /// The id that a note gives.
    named: Option<String>,
    comments: Vec<String>,
    /// `msgctxt`, `msgid`, `msgstr`, and whatever plural forms hold.
    fields: [Option<Vec<u8>>; 4],
    open: Option<usize>,
}

/// The charset that the header declares.
fn charset(bytes: &[u8]) -> Option<&str> {
    let header = &bytes[memchr::memmem::find(bytes, b"Content-Type:")?..];
    let header = &header[..memchr::memmem::find(header, b"\\n").unwrap_or(header.len())];
    let label = &header[memchr::memmem::find(header, b"charset=")? + "charset=".len()..];
    let length = label.iter().take_while(|it| it.is_ascii_alphanumeric() || b"-_".contains(it)).count();
    // A template has the word itself there.
    str::from_utf8(&label[..length]).ok().filter(|label| !matches!(*label, "" | "CHARSET"))
}

pub fn read(input: &Input, reader: &Reader) -> Result<Given> {
    let encoding = input.encoding(charset(&input.bytes))?;
    let text = input.text_in(encoding)?;
    let (mut given, mut message) = (Given::default(), Message::default());
    let mut finish = |mut message: Message| {
        let fields = std::mem::take(&mut message.fields).map(|it| it.map(String::from_utf8).transpose());
        if fields.iter().any(|it| it.is_err()) {
            return Err(input.malformed(message.line, Syntax::PoBackslash));
        }
        match fields {
            [Ok(None), Ok(None), Ok(None), Ok(None)] => Ok(()),
            [Ok(None), Ok(Some(id)), Ok(Some(header)), _] if id.is_empty() => {
                let language = header.lines().find_map(|line| line.strip_prefix("Language:"));
                reader.check_language(&input.file, language.unwrap_or_default().trim())
            }
            [Ok(context), Ok(Some(source)), Ok(Some(translation)), _] => {
                input.push(&mut given.rows, row(reader, message, context, source, translation))
            }
            _ => Err(input.malformed(message.line, Syntax::PoIncomplete)),
        }
    };
    for (number, line) in (1..).zip(with_lf(&text).lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let keyword = keyword.trim_end();
        if message.fields[2].is_some() && (line.starts_with('#') || matches!(keyword, "msgctxt" | "msgid")) {
            finish(std::mem::take(&mut message))?;
        }
        if let Some(comment) = line.strip_prefix('#') {
            if comment.starts_with('~') {
                // What stands above an obsolete entry is not the next entry's.
                message =
                    Message { line: message.line, fields: message.fields, open: message.open, ..Message::default() };
            } else if let Some(flags) = comment.strip_prefix(',') {
                message.fuzzy |= flags.split(',').any(|flag| flag.trim() == "fuzzy");
            } else if let Some(base) = Base::among(comment) {
                message.base = Some(base);
            } else if let Some(references) = comment.strip_prefix(':') {
                message.references.extend(references.split_whitespace().map(str::to_owned));
            } else if let Some(note) = comment.strip_prefix('.') {
                let is_id = |(name, _): &(&str, &str)| matches!(name.trim(), "id" | "ID" | "key" | "Key");
                message.named =
                    message.named.or(note.split_once(':').filter(is_id).map(|(_, id)| id.trim().to_owned()));
            } else if let Some(remark) = comment.strip_prefix(' ') {
                // `msgcat --strict` writes references as remarks.
                let is_reference = remark.starts_with("File: ") && remark.contains(", line: ");
                message.comments.extend((!is_reference).then(|| remark.to_owned()));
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
        unquote(quoted, encoding, message.fields[field].get_or_insert_default())
            .map_err(|reason| input.malformed(number, reason))?;
    }
    finish(message)?;
    Ok(given)
}

fn row(reader: &Reader, message: Message, context: Option<String>, source: String, translation: String) -> Row {
    let referred = message.references.iter().chain(&message.named).filter(|it| reader.line(it).is_some());
    // A reference may end in the number of a line.
    let without_line =
        |it: &String| it.rsplit_once(':').filter(|it| it.1.parse::<u32>().is_ok()).map_or(&**it, |it| it.0).to_owned();
    Row {
        place: Place::row(message.line),
        id: reader.best_id(context.iter().chain(referred).map(String::as_str)),
        state: Some(state(message.base.as_ref(), message.fuzzy, &source, &translation)),
        source: Some(source),
        translation,
        base: message.base,
        file: message.references.first().map(without_line),
        comment: message.comments.join("\n"),
        fault: message.plural.then_some(Reason::Plural),
        ..Row::default()
    }
}

/// Fuzzy or not is all that a PO editor can say, so the exported state stands until that changes.
pub(super) fn state(base: Option<&Base>, fuzzy: bool, source: &str, translation: &str) -> State {
    match base {
        Some(base) if base.had(translation) && fuzzy == is_fuzzy(base.state, source, translation) => base.state,
        _ if fuzzy => State::Draft,
        _ => State::Review,
    }
}

/// Besides drafts, gettext accepts a translation whose first or last line break differs from its source only as fuzzy.
fn is_fuzzy(state: State, source: &str, translation: &str) -> bool {
    let breaks = |text: &str| (text.starts_with('\n'), text.ends_with('\n'));
    matches!(state, State::Machine | State::Draft) || (!translation.is_empty() && breaks(source) != breaks(translation))
}

/// Adds a line of a field to its UTF-8, which is whole only at the field's end: a line may stop inside an escaped letter.
fn unquote(quoted: &str, encoding: &'static Encoding, out: &mut Vec<u8>) -> std::result::Result<(), Syntax> {
    let mut rest = quoted.strip_prefix('"').ok_or(Syntax::PoUnquoted)?;
    loop {
        let at = rest.find(['"', '\\']).ok_or(Syntax::PoUnclosed)?;
        out.extend(&rest.as_bytes()[..at]);
        rest = &rest[at..];
        if rest.starts_with('"') {
            return if rest.len() == 1 { Ok(()) } else { Err(Syntax::PoQuote) };
        }
        let mut bytes = Vec::new();
        while let Some(escape) = rest.strip_prefix('\\') {
            let (digits, radix, most) = escape.strip_prefix('x').map_or((escape, 8, 3), |digits| (digits, 16, 2));
            let length = digits.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
            let numeric = u8::from_str_radix(&digits[..length], radix).ok().map(|byte| (byte, &digits[length..]));
            let named =
                || ESCAPES.iter().find_map(|(letter, meant)| Some((*meant as u8, escape.strip_prefix(*letter)?)));
            let (byte, after) = numeric.or_else(named).ok_or(Syntax::PoBackslash)?;
            bytes.push(byte);
            rest = after;
        }
        if encoding == UTF_8 {
            out.extend(bytes);
        } else {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
            out.extend(text.ok_or(Syntax::PoBackslash)?.as_bytes());
        }
    }
}

pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    let header = format!(
        "Project-Id-Version: {}\nPO-Revision-Date: {}\nLast-Translator: \nLanguage-Team: \nLanguage: {}\nMIME-Version: 1.0\n\
         Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nX-Source-Language: {}\nX-Generator: Sova\n",
        document.title,
        jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M+0000"),
        document.language.replace('-', "_"),
        document.source_language.replace('-', "_"),
    );
    write_field(out, "msgid", "")?;
    write_field(out, "msgstr", &header)?;
    for entry in &document.entries {
        let translation = entry.translation.unwrap_or_default();
        writeln!(out)?;
        for (name, text) in document.context_of(entry) {
            writeln!(out, "#. {name}: {}", with_lf(text).replace('\n', "\n#. ").replace(|c: char| c < '\t', ""))?;
        }
        if entry.base.state == State::Machine {
            writeln!(out, "#. machine translation")?;
        }
        // Converters drop the `msgctxt` and keep the references, so the id is one of those too.
        let [file, id] = [entry.file, entry.id].map(|it| it.replace(char::is_whitespace, "_"));
        writeln!(out, "#. {LABEL} {}\n#: {file} {id}", entry.base)?;
        // Weblate protects the texts that this flag lists.
        let tags = document.rules.tags(entry.source).into_iter().map(|tag| tag.text);
        let tags =
            BTreeSet::from_iter(tags.filter(|tag| !tag.contains(|c: char| c.is_control() || "\"\\,".contains(c))));
        let protected = (!tags.is_empty()).then(|| format!("placeholders:\"{}\"", Vec::from_iter(tags).join("\":\"")));
        let fuzzy = is_fuzzy(entry.base.state, entry.source, translation).then_some("fuzzy");
        let flags = Vec::from_iter(fuzzy.into_iter().chain(protected.as_deref()));
        if !flags.is_empty() {
            writeln!(out, "#, {}", flags.join(", "))?;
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
