//! Words a message from the Fluent catalogue in `locales`, which the window reads too.
//!
//! A message is anything that serialises as `{code, ...fields}`. The code names its entry, and the fields are the
//! entry's arguments.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use specta::Type;

/// Makes types [`Worded`]: they display in English, and can be the reason inside another message. Codes that other
/// types use as well take a prefix in the catalogue: `messages!(Reason in "row-")`.
#[macro_export]
macro_rules! messages {
    ($type:ident in $prefix:literal) => {
        impl $crate::words::Worded for $type {}
        impl ::std::error::Error for $type {}
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                f.write_str(&$crate::words::Language::En.say_in($prefix, self))
            }
        }
    };
    ($($type:ident),+ $(,)?) => {
        $($crate::messages!($type in "");)+
    };
}

/// As [`messages!`], for errors that say all there is to say, so that `?` makes an [`Error`](crate::Error) of them.
#[macro_export]
macro_rules! failures {
    ($($type:ident),+) => {
        $($crate::messages!($type); impl $crate::Failure for $type {})+
    };
}

/// A type whose values have words in the catalogue.
pub trait Worded: Serialize {}

impl<T: Worded> Worded for &T {}

/// Any message, as data that can be stored, compared, and worded later in either language.
#[derive(Clone, PartialEq, Eq, Serialize, Type)]
pub struct Message(#[specta(type = Coded)] Value);

/// What the page is told of a message's type.
#[derive(Serialize, Type)]
pub struct Coded {
    code: String,
}

messages!(Message);

impl Message {
    pub fn new(message: impl Worded) -> Self {
        Self(data(&message))
    }

    /// For a struct that has no code of its own.
    pub fn of(code: &str, fields: &impl Serialize) -> Self {
        Self(json!({ "code": code, "fields": fields }))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Value::deserialize(deserializer)? {
            Value::String(detail) => Self::new(crate::Flaw::StoredReason { detail }),
            message => Self(message),
        })
    }
}

/// A language that Sova itself speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "SpokenLanguage", rename_all = "lowercase")]
pub enum Language {
    En,
    Uk,
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static UKRAINIAN: LazyLock<Bundle> = LazyLock::new(|| load("uk", include_str!(concat!(env!("OUT_DIR"), "/uk.ftl"))));

fn load(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    if tag == "en" {
        // English goes to terminals and scripts, which expect plain quotation marks.
        bundle.set_transform(Some(|text| Cow::Owned(text.replace('’', "'").replace(['“', '”'], "\""))));
    }
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).expect("the catalogue is valid Fluent"));
    // Only the window groups digits and names languages.
    for name in ["NUMBER", "LANGUAGE"] {
        bundle.add_function(name, |values, _| values.first().cloned().into()).expect("a new name");
    }
    bundle.add_function("SPELLED", spelled).expect("a new name");
    bundle
}

/// Such as "Ґ (U+0490)": a font can lack a character that is hard to tell by sight.
fn spelled<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else { return FluentValue::Error };
    text.chars().map(|it| format!("{it} (U+{:04X})", u32::from(it))).collect::<Vec<_>>().join(", ").into()
}

fn data(message: &impl Serialize) -> Value {
    serde_json::to_value(message).expect("a message is plain data")
}

/// Text quotes game files and other people's patches and tables, whose control codes must not reach a terminal.
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{FFFD}")
}

impl Language {
    /// The one in which to address readers of the language with this tag.
    pub fn nearest(tag: &str) -> Self {
        if crate::language::same_language(tag, "uk") { Self::Uk } else { Self::En }
    }

    /// Without the remedies that take a project.
    pub fn say_to_player(self, message: &impl Worded) -> String {
        let message = data(message);
        self.entry(message["code"].as_str().unwrap_or_default(), "player", &message)
    }

    pub fn say(self, message: &impl Worded) -> String {
        self.say_in("", message)
    }

    pub fn say_in(self, prefix: &str, message: &impl Worded) -> String {
        self.coded(prefix, &data(message))
    }

    /// An entry that takes no arguments.
    pub fn label(self, id: &str) -> String {
        self.entry(id, "command", &Value::Null)
    }

    fn coded(self, prefix: &str, message: &Value) -> String {
        self.entry(&format!("{prefix}{}", message["code"].as_str().unwrap_or_default()), "command", message)
    }

    /// The entry's attribute or, if it has none of that name, its value.
    fn entry(self, id: &str, attribute: &str, fields: &Value) -> String {
        let bundle: &Bundle = if self == Self::Uk { &UKRAINIAN } else { &ENGLISH };
        // A teammate's newer Sova may have stored a code that this one lacks.
        let Some(entry) = bundle.get_message(id) else { return id.to_owned() };
        let mut arguments = FluentArgs::new();
        self.gather(id, &entry, fields, &mut arguments);
        let pattern = entry.get_attribute(attribute).map(|it| it.value()).or(entry.value());
        pattern.map_or_else(String::new, |it| bundle.format_pattern(it, Some(&arguments), &mut Vec::new()).into_owned())
    }

    fn gather<'a>(self, id: &str, entry: &FluentMessage, fields: &'a Value, arguments: &mut FluentArgs<'a>) {
        for (name, value) in fields.as_object().into_iter().flatten() {
            match value {
                Value::Object(inner) if !inner.contains_key("code") => self.gather(id, entry, value, arguments),
                Value::Array(items) => {
                    let whole = match entry.get_attribute(name) {
                        Some(_) => items.iter().map(|item| format!("\n  {}", self.entry(id, name, item))).collect(),
                        None => items.iter().map(|item| self.text(item)).collect::<Vec<_>>().join(", "),
                    };
                    arguments.set(name.as_str(), whole);
                    arguments.set(format!("{name}-count"), items.len());
                    arguments.set(format!("{name}-first"), items.first().map(|item| self.text(item)));
                    arguments.set(format!("{name}-last"), items.last().map(|item| self.text(item)));
                }
                Value::Number(number) => arguments.set(name.as_str(), number.as_f64()),
                Value::Null => arguments.set(name.as_str(), 0),
                _ => arguments.set(name.as_str(), self.text(value)),
            }
        }
    }

    fn text(self, value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Object(_) => self.coded("", value),
            other => other.to_string(),
        }
    }
}
