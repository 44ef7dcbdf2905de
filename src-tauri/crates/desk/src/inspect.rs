//! What the editor and the grid show about a line, for text that need not be saved yet.

use rayon::prelude::*;
use serde::Serialize;
use sova_model::{Result, Role, with_lf};
use sova_project::comments::Comment;
use sova_project::text::{Marked, Span, balance};
use sova_project::{Project, Term};
use specta::Type;

use crate::checks::{self, Check, Problem, absent_pair, absent_tags};
use crate::glossary::{self, Use};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct TagSpan {
    pub span: Span,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TermUse {
    pub term: Term,
    pub in_source: Vec<Span>,
    /// Empty while the translation has no form of it.
    pub in_text: Vec<Span>,
}

/// Spans of the source count in its text with LF line breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub problems: Vec<Problem>,
    pub dismissed: Vec<Problem>,
    pub tags: Vec<TagSpan>,
    pub source_tags: Vec<TagSpan>,
    /// The source's tags that the text lacks, in order.
    pub absent_tags: Vec<String>,
    /// The first pair among them, to put around a selection.
    pub absent_pair: Option<[String; 2]>,
    pub terms: Vec<TermUse>,
    /// In characters, without tags.
    pub length: u32,
    pub source_length: u32,
}

/// What a row of the grid shows beside its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Mark {
    /// The gravest open problem.
    pub problem: Option<Check>,
    pub blocks: bool,
    /// Unresolved comments.
    pub comments: u32,
}

fn tag_spans(text: &Marked) -> Vec<TagSpan> {
    let spans = Span::all(text.text, text.tags.iter().map(|tag| tag.range.clone()));
    spans.into_iter().zip(&text.tags).map(|(span, tag)| TagSpan { span, role: tag.role }).collect()
}

/// `text` is `None` while the line is untranslated.
pub fn inspect(project: &Project, line: &str, text: Option<&str>) -> Result<Inspection> {
    let position = project.position(line)?;
    let (source, text) = (with_lf(&project.lines()[position].source), text.map(with_lf));
    let (problems, dismissed) =
        text.as_ref().map(|text| checks::checker(project).problems(position, text)).unwrap_or_default();
    let [source, text] = [&source, text.as_deref().unwrap_or_default()].map(|text| Marked::new(project.game(), text));
    let term_use = |found: Use| TermUse {
        term: found.term.clone(),
        in_source: Span::all(source.text, found.in_source),
        in_text: Span::all(text.text, found.in_translation),
    };
    let length = |text: &Marked| text.runs().map(|(_, run)| run.chars().count() as u32).sum();
    Ok(Inspection {
        length: length(&text),
        source_length: length(&source),
        problems,
        dismissed,
        tags: tag_spans(&text),
        source_tags: tag_spans(&source),
        absent_tags: absent_tags(&source, &text),
        absent_pair: absent_pair(&source, &text),
        terms: glossary::matcher(project).uses(&source, &text).into_iter().map(term_use).collect(),
    })
}

/// A mark for each of `positions`. Only those lines are checked.
pub fn marks(project: &Project, positions: &[u32]) -> Vec<Mark> {
    let checker = checks::checker(project);
    let mark = |&position: &u32| {
        let (line, work) = project.lines().get(position as usize).zip(project.work().get(position as usize))?;
        let problem = work.current().and_then(|text| Some(checker.problems(position as usize, text).0.first()?.check));
        let comments = project.records().of_line::<Comment>(&line.id).filter(|(_, comment)| !comment.resolved).count();
        Some(Mark { problem, blocks: problem.is_some_and(Check::blocks), comments: comments as u32 })
    };
    let none = Mark { problem: None, blocks: false, comments: 0 };
    positions.par_iter().with_min_len(64).map(|position| mark(position).unwrap_or(none)).collect()
}

/// `text` in even lines: as many as it has, or if it has one, as many as its source, and at least two.
pub fn balanced(project: &Project, line: &str, text: &str) -> Result<String> {
    let (source, text) = (&project.lines()[project.position(line)?].source, with_lf(text));
    let lines = [&*text, source].into_iter().map(|it| it.trim().lines().count()).find(|lines| *lines > 1);
    Ok(balance(&Marked::new(project.game(), &text), lines.unwrap_or(2), project.language()))
}
