//! Whether a file's name for a language, such as `uk_UA`, `ukr` or `Ukrainian (uk)`, means one of the project's.

use isolang::Language;
use sova_documents::names::is_one_of;
use sova_documents::split_language;
use sova_model::language::base_language;

/// Words that may stand beside a language in the name of a column of texts.
const TEXT_WORDS: &str = "text translation target source original string value переклад текст оригінал";

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Another language, or another script or region of it.
    Other,
    /// One of the two names a script or a region, and the other does not.
    Loose,
    Exact,
}

#[derive(PartialEq)]
struct Tag {
    language: String,
    script: Option<&'static str>,
    region: Option<String>,
}

impl Tag {
    fn parse(code: &str) -> Option<Self> {
        let code = code.trim().to_ascii_lowercase();
        let mut parts = code.trim_end_matches(".utf-8").split(['-', '_', '@']);
        let first = parts.next().filter(|it| (2..=3).contains(&it.len()))?;
        let language = match iso(first).and_then(|it| it.to_639_1()) {
            Some("no") => "nb",
            Some(code) => code,
            None => split_language(first).map_or(first, |(tag, _)| tag).split('-').next()?,
        };
        let mut tag = Self { language: language.to_owned(), script: None, region: None };
        for part in parts {
            match (language, part) {
                ("zh", "hans" | "cn" | "sg") => tag.script = tag.script.or(Some("hans")),
                ("zh", "hant" | "tw" | "hk" | "mo") => tag.script = tag.script.or(Some("hant")),
                (_, "latn" | "latin") => tag.script = Some("latn"),
                (_, "cyrl" | "cyrillic") => tag.script = Some("cyrl"),
                _ if part.len() == 2 || part == "419" => tag.region = Some(part.to_owned()),
                _ => return None,
            }
        }
        Some(tag)
    }

    fn named(name: &str, wanted: &str) -> Option<Self> {
        let name = name.trim();
        let is_called = |it: &str| it.to_lowercase() == name.to_lowercase();
        if iso(&base_language(wanted))
            .is_some_and(|it| is_called(it.to_name()) || it.to_autonym().is_some_and(is_called))
        {
            return Self::parse(&base_language(wanted));
        }
        let in_words = || {
            let (tag, _) = split_language(name).filter(|(_, rest)| rest.is_empty() || is_one_of(rest, TEXT_WORDS))?;
            Self::parse(tag)
        };
        let Some((outer, inner)) = name.strip_suffix([')', ']']).and_then(|it| it.rsplit_once(['(', '['])) else {
            return Self::parse(name).or_else(in_words);
        };
        if is_one_of(&outer.trim().to_lowercase(), TEXT_WORDS) {
            return Self::named(inner, wanted);
        }
        let mut tag = Self::named(outer.split(['(', '[']).next()?, wanted)?;
        tag.region = match inner.to_lowercase().as_str() {
            "portugal" => Some("pt".into()),
            "spain" => Some("es".into()),
            _ => tag.region,
        };
        // The UK of "English (UK)" is no language.
        let is_same = |it: &Self| it.language == tag.language && (it.script.is_some() || it.region.is_some());
        Some(Self::parse(inner).filter(is_same).or_else(|| in_words().filter(is_same)).unwrap_or(tag))
    }
}

fn iso(code: &str) -> Option<Language> {
    Language::from_639_1(code).or_else(|| Language::from_639_3(code))
}

pub fn fit(name: &str, wanted: &str) -> Fit {
    if name.trim().replace('_', "-").eq_ignore_ascii_case(wanted) {
        return Fit::Exact;
    }
    let own = Tag::parse(wanted).or_else(|| Tag::parse(&base_language(wanted)));
    let Some((given, own)) = Tag::named(name, wanted).zip(own) else { return Fit::Other };
    let scripts_differ = given.script.zip(own.script).is_some_and(|(one, other)| one != other);
    let regions_differ = match (given.region.as_deref(), own.region.as_deref()) {
        // Latin America holds every Spanish but Spain's.
        (Some("419"), Some(other)) | (Some(other), Some("419")) => other == "es",
        (Some(one), Some(other)) => one != other,
        _ => false,
    };
    match given == own {
        true => Fit::Exact,
        false if given.language != own.language || scripts_differ || regions_differ => Fit::Other,
        false => Fit::Loose,
    }
}

/// Whether the name means the language in any of its variants.
pub fn is_any(name: &str, wanted: &str) -> bool {
    fit(name, &base_language(wanted)) != Fit::Other
}

pub fn english_name(tag: &str) -> &str {
    iso(&base_language(tag)).map_or(tag, |it| it.to_name())
}
