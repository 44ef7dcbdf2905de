use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::detect::{self, Parsed};
use crate::encoding::Encoding;
use crate::tree::Quoting;
use crate::{Error, Result, json, plain, table, xml};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// CSV, TSV and their like.
    Table,
    /// A string table of Yarn Spinner.
    Yarn,
    Json,
    /// A compiled ink story.
    Ink,
    Xml,
    /// Lines of `key=value` or `key: value`.
    Pairs,
    Lines,
}

/// What the file itself says about a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Players read it.
    Text,
    /// The game looks it up or obeys it: an id, a tag, a command.
    Key,
    Unknown,
}

/// One string of a document that is not blank.
#[derive(Debug, Clone)]
pub struct Value {
    pub text: String,
    /// The same for all rows of a column: `English`, `items[].name`, `en.*`, `dialogue/line/@text`.
    pub path: Arc<str>,
    /// Its position in each list or dictionary on the path.
    pub indices: Vec<u32>,
    /// The ids of the rows and dictionary entries that it lies in, joined by dots. Values may share one.
    pub key: Option<Arc<str>>,
    /// The language that a header, key or attribute names.
    pub language: Option<&'static str>,
    pub role: Role,
    /// Where it is written in [`Document::text`].
    pub span: Range<usize>,
    pub(crate) quoting: Quoting,
    pub(crate) speaker: Option<Arc<str>>,
    /// The record that it is a field of, and the field's name.
    pub(crate) field: Option<(u32, Arc<str>)>,
    /// A hash of the way to it with the languages left out.
    pub meaning: u64,
    /// How many values of its path come before it.
    pub ordinal: u32,
}

impl Value {
    pub(crate) fn new(text: &str, path: Arc<str>, role: Role, span: Range<usize>, quoting: Quoting) -> Self {
        let (text, indices) = (text.to_owned(), Vec::new());
        let (key, language, speaker, field) = (None, None, None, None);
        Self { text, path, indices, key, language, role, span, quoting, speaker, field, meaning: 0, ordinal: 0 }
    }

    /// A name that no other value of the document has.
    pub fn place(&self) -> String {
        format!("{}#{}", self.path, self.ordinal)
    }
}

#[derive(Debug)]
pub struct Document {
    pub format: Format,
    /// In the order of the file.
    pub values: Vec<Value>,
    text: String,
    encoding: Encoding,
    dialect: table::Dialect,
    by_record: OnceLock<Groups>,
    by_meaning: OnceLock<Groups>,
}

type Groups = HashMap<u64, Vec<usize>>;

impl Document {
    /// `None` for what holds no text for players: code, licences, drawings and binary data. `name` is the file's or
    /// the asset's, and need have no extension.
    pub fn read(bytes: &[u8], name: &str) -> Result<Option<Self>> {
        if detect::is_named_as_other(name) {
            return Ok(None);
        }
        let Some((text, encoding)) = Encoding::decode(bytes)? else { return Ok(None) };
        let Some(Parsed { format, mut values, dialect }) = detect::parse(&text, name)? else { return Ok(None) };
        values.sort_unstable_by_key(|value| value.span.start);
        let mut counts = HashMap::<Arc<str>, u32>::new();
        for value in &mut values {
            let count = counts.entry(value.path.clone()).or_default();
            value.ordinal = *count;
            *count += 1;
        }
        let (by_record, by_meaning) = Default::default();
        Ok(Some(Self { format, values, text, encoding, dialect, by_record, by_meaning }))
    }

    /// The whole file, decoded.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the game obeys some of its lines, with nothing but their wording to tell them from the others.
    pub fn is_script(&self) -> bool {
        matches!(self.format, Format::Lines | Format::Pairs)
            && self.values.iter().any(|value| value.role == Role::Key && plain::is_instruction(&value.text))
    }

    /// Who says a value, where a field beside it or the script's own convention tells.
    pub fn speaker(&self, index: usize) -> Option<&str> {
        self.values.get(index)?.speaker.as_deref()
    }

    /// The other fields of a value's row, object or element, with their names.
    pub fn siblings(&self, index: usize) -> impl Iterator<Item = (&str, &Value)> {
        self.group(&self.by_record, index, |value| value.field.as_ref().map(|field| field.0.into()))
            .filter_map(|value| Some((&*value.field.as_ref()?.1, value)))
    }

    /// The values that say the same in the document's other languages.
    pub fn translations(&self, index: usize) -> impl Iterator<Item = &Value> {
        self.group(&self.by_meaning, index, |value| value.language.map(|_| value.meaning))
            .filter(move |other| other.language != self.values[index].language)
    }

    fn group<'a>(
        &'a self,
        groups: &'a OnceLock<Groups>,
        index: usize,
        group_of: fn(&Value) -> Option<u64>,
    ) -> impl Iterator<Item = &'a Value> {
        let gather = || {
            let mut groups = Groups::new();
            for (index, value) in self.values.iter().enumerate() {
                if let Some(group) = group_of(value) {
                    groups.entry(group).or_default().push(index);
                }
            }
            groups
        };
        let members = self.values.get(index).and_then(group_of).and_then(|it| groups.get_or_init(gather).get(&it));
        members.into_iter().flatten().filter(move |&&other| other != index).map(|&other| &self.values[other])
    }

    /// The file with new texts for some values, each named by its index. Where a file has one value to a line, a
    /// line break is written as `\n` if the file has that habit, and else as a space.
    pub fn write<'a>(&self, edits: impl IntoIterator<Item = (usize, &'a str)>) -> Result<Vec<u8>> {
        let only_ascii = self.encoding.is_legacy();
        let json = json::Style::of(&self.text, only_ascii);
        let xml = xml::Style::of(&self.text, only_ascii);
        let line_break = if self.text.contains("\\n") { "\\n" } else { " " };

        let (mut out, mut copied) = (String::with_capacity(self.text.len()), 0);
        for (index, text) in edits.into_iter().collect::<BTreeMap<_, _>>() {
            let value = self.values.get(index).ok_or(Error::NoValue { index })?;
            if text == value.text {
                continue;
            }
            let is_control = |letter: &char| *letter < ' ' && !matches!(letter, '\t' | '\n' | '\r');
            if let Some(letter) = text.chars().find(is_control).filter(|_| !matches!(self.format, Format::Json)) {
                return Err(Error::Unwritable { letter });
            }
            out += &self.text[copied..value.span.start];
            copied = value.span.end;
            let old = &self.text[value.span.clone()];
            match value.quoting {
                Quoting::Escaped(quote) => json.write(&mut out, text, quote),
                Quoting::Cell => self.dialect.write(&mut out, text, old, line_break)?,
                Quoting::Yaml if plain::needs_quotes(text) => {
                    out.push('"');
                    json.write(&mut out, text, '"');
                    out.push('"');
                }
                Quoting::Line | Quoting::Yaml => out += &plain::one_line(text, line_break),
                Quoting::Element => xml.write_content(&mut out, text, old)?,
                Quoting::CData => xml.write_cdata(&mut out, text)?,
                Quoting::Attribute(quote) => xml.write_attribute(&mut out, text, quote)?,
            }
        }
        out += &self.text[copied..];
        self.encoding.encode(out)
    }
}
