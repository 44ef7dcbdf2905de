//! What the search box holds, compiled; and replacement that leaves markup alone.

use std::ops::Range;

use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};
use sova_model::Tag;

use super::{Marked, is_letter};

/// Keeps a pasted page, or `\w{1000}`, from taking seconds to compile.
const MOST_COMPILED_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase", default)]
pub struct Search {
    pub text: String,
    pub regex: bool,
    pub match_case: bool,
    pub whole_word: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, specta::Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PatternError {
    BadPattern { at: u32, detail: String },
    HugePattern,
    UnknownGroup { group: String },
}

sova_model::failures!(PatternError);

#[derive(Debug, Clone)]
pub struct Pattern {
    /// Matches wherever `regex` does, and rules out most texts sooner.
    quick: Regex,
    regex: Regex,
    expands: bool,
    whole_word: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Replaced {
    pub text: String,
    pub replaced: u32,
    /// Matches left as they were because replacing them would have changed a tag.
    pub protected: u32,
}

impl Pattern {
    pub fn new(search: &Search) -> Result<Self, PatternError> {
        let source = if search.regex { search.text.clone() } else { literal(&search.text, search.match_case) };
        let quick = compile(&source, search)?;
        // Only the engine can go on to a longer alternative, as in `кіт|кітка`, when the shorter ends inside a word.
        let regex = match search.regex && search.whole_word {
            true => compile(&format!(r"(?:{source})\b{{end-half}}"), search)?,
            false => quick.clone(),
        };
        Ok(Self { quick, regex, expands: search.regex, whole_word: search.whole_word })
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.quick.is_match(text) && (!self.whole_word || self.find(text).next().is_some())
    }

    pub fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> {
        self.regex.find_iter(text).map(|found| found.range()).filter(|range| self.accepts(text, range))
    }

    /// Unicode `\b` would put the regex engine on its slow path, and would end a word at its apostrophe.
    fn accepts(&self, text: &str, range: &Range<usize>) -> bool {
        fn goes_on(mut side: impl Iterator<Item = char>) -> bool {
            match side.next() {
                Some(c) if super::is_apostrophe(c) => side.next().is_some_and(super::is_cyrillic),
                next => next.is_some_and(|c| is_letter(c) || c.is_numeric()),
            }
        }
        !self.whole_word || !(goes_on(text[..range.start].chars().rev()) || goes_on(text[range.end..].chars()))
    }

    /// Prepares a replacement for [`Self::replace`]. In a regular expression's, `$1` and `${name}` are groups and `\n`
    /// is a line break; otherwise every character stands for itself.
    pub fn template(&self, replacement: &str) -> Result<String, PatternError> {
        if !self.expands {
            return Ok(replacement.replace('$', "$$"));
        }
        let mut template = String::new();
        let mut rest = replacement;
        while let Some(at) = rest.find(['$', '\\']) {
            template += &rest[..at];
            rest = &rest[at..];
            let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
            let (piece, taken) = match (rest.as_bytes(), rest.find('}')) {
                ([b'\\', b'n', ..], _) => ("\n".to_owned(), 2),
                ([b'\\', b'\\', ..], _) => ("\\".to_owned(), 2),
                ([b'\\', ..], _) => ("\\".to_owned(), 1),
                ([_, b'$', ..], _) => ("$$".to_owned(), 2),
                ([_, b'{', ..], Some(close)) => (self.group(&rest[2..close])?, close + 1),
                // The library would read `$1st` as a group called `1st`, and put nothing in its place.
                _ if digits > 0 => (self.group(&rest[1..=digits])?, digits + 1),
                _ => ("$$".to_owned(), 1),
            };
            template += &piece;
            rest = &rest[taken..];
        }
        Ok(template + rest)
    }

    fn group(&self, name: &str) -> Result<String, PatternError> {
        let numbered = name.parse().is_ok_and(|index: usize| index < self.regex.captures_len());
        if numbered || self.regex.capture_names().any(|known| known == Some(name)) {
            Ok(format!("${{{name}}}"))
        } else {
            Err(PatternError::UnknownGroup { group: name.to_owned() })
        }
    }

    /// Replaces every match, except one that cuts into a tag or that holds a tag which its replacement lacks.
    /// To reach into markup on purpose, pass a text with no tags marked.
    pub fn replace(&self, text: &Marked, template: &str) -> Replaced {
        let mut out = Replaced { text: String::new(), replaced: 0, protected: 0 };
        let mut written = 0;
        for groups in self.regex.captures_iter(text.text) {
            let range = groups.get_match().range();
            if !self.accepts(text.text, &range) {
                continue;
            }
            let mut replacement = String::new();
            groups.expand(template, &mut replacement);
            let mut rest = replacement.as_str();
            let survives = |tag: &Tag| {
                let inside = range.start <= tag.range.start && tag.range.end <= range.end;
                let after = rest.split_once(tag.text).filter(|_| inside);
                after.map(|(_, after)| rest = after).is_some()
            };
            let from = text.tags.partition_point(|tag| tag.range.end <= range.start);
            if text.tags[from..].iter().take_while(|tag| tag.range.start < range.end).all(survives) {
                out.text += &text.text[written..range.start];
                out.text += &replacement;
                out.replaced += 1;
                written = range.end;
            } else {
                out.protected += 1;
            }
        }
        out.text += &text.text[written..];
        out
    }
}

fn compile(source: &str, search: &Search) -> Result<Regex, PatternError> {
    let built = RegexBuilder::new(source).case_insensitive(!search.match_case).size_limit(MOST_COMPILED_BYTES).build();
    built.map_err(|error| match error {
        // The library draws the pattern, carets under the fault, and then its reason.
        regex::Error::Syntax(drawing) => {
            let mut lines = drawing.lines().rev();
            let detail = lines.next().unwrap_or_default().trim_start_matches("error: ").to_owned();
            let at = lines.next().and_then(|carets| carets.strip_prefix("    ")?.find('^')).unwrap_or_default();
            PatternError::BadPattern { at: at as u32 + 1, detail }
        }
        _ => PatternError::HugePattern,
    })
}

/// Plain text as a regular expression. Any apostrophe finds the others, unless case matters too: then the search is
/// exact. The library folds case one character at a time, which leaves out `ß` and `ss`.
fn literal(text: &str, exact: bool) -> String {
    let escaped = regex::escape(text);
    if exact {
        return escaped;
    }
    let spelled_out = escaped.replace(['ß', 'ẞ'], "ss").replace("SS", "ss");
    spelled_out.replace("ss", "(?:ss|ß)").replace(['\'', '’', 'ʼ'], "['’ʼ]")
}
