//! Reading an answer, and refusing whatever in it cannot be trusted.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::Value;
use sova_desk::checks::{Check, Checker, Checks};
use sova_model::with_lf;
use sova_project::Project;
use specta::Type;

/// Why a line got no draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "DraftFault", tag = "code", rename_all = "camelCase")]
pub enum Fault {
    AnswerCutOff,
    AnswerDeclined,
    /// It is not one text for each line.
    AnswerMisshapen,
    AnswerChangesTags,
    AnswerOutOfProportion,
    AnswerUntranslated,
    /// It would block a pack.
    AnswerBlocks,
}

sova_model::messages!(Fault);

/// An object's entries, repeated keys included.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, String)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("texts by number")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// A text for each of `count` lines. They are told by their numbers, never by their order; and where one is missing or
/// one too many, the others' numbers may have slipped.
pub(crate) fn texts(answer: &Value, count: usize) -> Result<Vec<String>, Fault> {
    let choice = &answer["choices"][0];
    let content = match (choice["finish_reason"].as_str(), choice["message"]["content"].as_str()) {
        (Some("length"), _) => return Err(Fault::AnswerCutOff),
        (Some("content_filter"), _) | (_, None) => return Err(Fault::AnswerDeclined),
        (_, Some(content)) => content,
    };
    // Models think aloud before the object, or put it in a code block.
    let said = content.split_once("</think>").map_or(content, |(_, after)| after);
    let object = &said[said.find('{').ok_or(Fault::AnswerDeclined)?..];
    let entries = serde_json::Deserializer::from_str(object).deserialize_map(Entries);
    let entries = entries.map_err(|error| if error.is_eof() { Fault::AnswerCutOff } else { Fault::AnswerMisshapen })?;
    let text = |number: usize| Some(entries.iter().find(|(key, _)| key.trim().parse() == Ok(number))?.1.clone());
    (1..=count).map(text).collect::<Option<_>>().filter(|_| entries.len() == count).ok_or(Fault::AnswerMisshapen)
}

pub(crate) fn checker(project: &Project) -> Checker<'_> {
    Checker::new(project, Checks::such_that(|check| check.blocks() || check == Check::SameAsSource))
}

/// The text to store for the line at a position: the answer's, with the source's own white space around it. `sent` are the
/// sources of its request.
pub(crate) fn vetted(checker: &Checker, at: usize, text: &str, sent: &[String]) -> Result<String, Fault> {
    let (game, source, text) = (checker.project.game(), with_lf(&checker.project.lines()[at].source), with_lf(text));
    let (inner, text) = (source.trim(), text.trim());
    // A weak model loses count, and copies a neighbour.
    let is_copy_of = |source: &str| source.trim().eq_ignore_ascii_case(text);
    if !is_copy_of(inner) && sent.iter().any(|other| is_copy_of(other)) {
        return Err(Fault::AnswerMisshapen);
    }
    let tags = |text| {
        let mut tags = Vec::from_iter(game.tags(text).into_iter().map(|tag| tag.text));
        tags.sort_unstable();
        tags
    };
    if tags(text) != tags(inner) {
        return Err(Fault::AnswerChangesTags);
    }
    // In bytes, no language takes less than a quarter of another's room or more than six times it.
    if text.is_empty() || text.len() < inner.len() / 4 || text.len() > inner.len() * 6 + 60 {
        return Err(Fault::AnswerOutOfProportion);
    }
    let text = source.replacen(inner, text, 1);
    match checker.problems(at, &text).0.first() {
        Some(problem) if problem.blocks => Err(Fault::AnswerBlocks),
        Some(_) => Err(Fault::AnswerUntranslated),
        None => Ok(text),
    }
}
