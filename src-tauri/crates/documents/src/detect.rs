//! Which format a file has. An asset has lost its extension, so the content decides and the name only helps.

use std::collections::HashSet;

use crate::names::{is_one_of, words};
use crate::table::{self, Dialect};
use crate::{Error, Format, Result, Value, ink, json, plain, walk, xml};

const DOCUMENTS: &str = "csv tsv tab psv json jsonc json5 xml resx xliff xlf tmx txt text ini lang loc locale \
    properties strings yaml yml bytes";
const CODE: &str = "cs js ts lua py rb sh bat ps1 sql css uss uxml shader cginc hlsl glsl compute svg dll log";
const LEGAL: &str = "license licence licenses licences ofl copying eula thirdpartynotices readme changelog";
const LEGAL_PHRASES: [&str; 6] = [
    "Permission is hereby granted",
    "SIL OPEN FONT LICENSE",
    "GENERAL PUBLIC LICENSE",
    "Redistribution and use in source and binary forms",
    "Licensed under the Apache License",
    "This software is provided 'as-is'",
];
/// The roots of XML files that tools write for other tools.
const TOOL_ROOTS: &str = "svg linker configuration schema xs:schema xsd:schema plist textureatlas ui:uxml";

pub(crate) struct Parsed {
    pub format: Format,
    pub values: Vec<Value>,
    pub dialect: Dialect,
}

/// Whether a loose file is worth reading, by its name alone.
pub fn may_be_document(file_name: &str) -> bool {
    is_one_of(extension(file_name), DOCUMENTS) && !is_named_as_other(file_name)
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

pub(crate) fn is_named_as_other(name: &str) -> bool {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    // Unity imports a script as text only under a name such as `main.lua.txt`.
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".bytes")).unwrap_or(name);
    is_one_of(extension(stem), CODE) || words(stem).last().is_some_and(|word| is_one_of(word, LEGAL))
}

pub(crate) fn parse(text: &str, name: &str) -> Result<Option<Parsed>> {
    let body = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let (start, extension) = (body.trim_start(), extension(name));
    let found = |format, values| Ok(Some(Parsed { format, values, dialect: Dialect::default() }));
    if start.is_empty() {
        return Ok(None);
    }

    // A script may open with `[Intro]` or `<b>`. What is surely JSON or XML is never read as lines, which would
    // offer its syntax for translation.
    let opening: String = start.chars().filter(|letter| !letter.is_whitespace()).take(3).collect();
    if start.starts_with(['{', '[', '/']) {
        let is_json = extension.starts_with("json") || ["{\"", "[{\""].iter().any(|it| opening.starts_with(it));
        match json::parse(text, body) {
            Ok(root) if root.member("inkVersion").is_some() => return found(Format::Ink, ink::values(text, &root)?),
            Ok(root) => return found(Format::Json, walk::values(&root, ".")?),
            Err(Error::Malformed { .. }) if !is_json => {}
            Err(error) => return Err(error),
        }
    }
    if start.starts_with('<') {
        let is_xml = extension == "xml" || start.starts_with("<?xml");
        match xml::parse(text, body) {
            Ok(root) if root.members().iter().any(|it| is_one_of(&it.0, TOOL_ROOTS)) => return Ok(None),
            Ok(root) => return found(Format::Xml, walk::values(&root, "/")?),
            Err(Error::Malformed { .. }) if !is_xml => {}
            Err(error) => return Err(error),
        }
    }

    let sample = &body[..body.floor_char_boundary(16 << 10)];
    let is_table = is_one_of(extension, "csv tsv tab psv");
    if !is_table && (is_code(sample) || is_character_set(sample)) {
        return Ok(None);
    }
    let separator = plain::separator(sample);
    if (is_table || separator != Some('='))
        && let Some(parsed) = table::parse(text, body, sample, is_table)?
    {
        return Ok(Some(parsed));
    }
    match separator {
        Some(separator) => found(Format::Pairs, plain::pairs(text, body, separator)?),
        None if LEGAL_PHRASES.iter().any(|phrase| sample.contains(phrase)) => Ok(None),
        None => found(Format::Lines, plain::lines(text, body)?),
    }
}

fn is_code(sample: &str) -> bool {
    const OPENINGS: [&str; 9] =
        ["local ", "function ", "def ", "import ", "return ", "#include", "#pragma", "#define", "Shader \""];
    let is_statement = |line: &&str| {
        let is_call = line.ends_with(");") || line.ends_with("()");
        let is_declaration = line.ends_with(';') && line.contains(' ') && line.matches(';').count() == 1;
        is_call
            || (is_declaration && !line.ends_with("\";") && line.starts_with(|it: char| it.is_ascii_lowercase()))
            || line.ends_with('{')
            || matches!(*line, "}" | "}," | "};" | "end" | "else")
            || OPENINGS.iter().any(|opening| line.starts_with(opening))
    };
    let lines = || sample.lines().map(str::trim).filter(|line| !line.is_empty());
    let statements = lines().filter(is_statement).count();
    statements >= 2 && 4 * statements >= lines().count()
}

/// The characters to put in a font, or to keep off the start of a line. Any language repeats its letters.
fn is_character_set(sample: &str) -> bool {
    let count = sample.chars().count();
    // Chinese takes longer to.
    let fewest = if sample.chars().filter(char::is_ascii_punctuation).count() < 3 { 150 } else { 30 };
    count >= fewest && 100 * sample.chars().collect::<HashSet<_>>().len() >= 95 * count
}
