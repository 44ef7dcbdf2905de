//! Markup that a translation may lose without harm to the game, though seldom on purpose.

use sova_model::{Role, Tag};
use sova_project::text::{Marked, is_letter};

use super::markup::beyond;
use super::{Finding, Issue, Subject, rewrite};

fn styling<'a>(text: &'a Marked) -> Vec<&'a Tag<'a>> {
    text.tags.iter().filter(|tag| matches!(tag.role, Role::Open | Role::Close | Role::Single)).collect()
}

/// Added styling is the translator's emphasis, and is not flagged.
pub fn dropped(it: &Subject) -> Option<Finding> {
    let (wanted, found) = (styling(&it.source), styling(&it.text));
    let dropped = beyond(&wanted, &found, |tag| tag.text);
    if dropped.is_empty() {
        return None;
    }
    let finding = Finding::new(Issue::DroppedStyling { tags: dropped.iter().map(|tag| tag.text).collect() }, []);
    // Only styling around the whole line has a certain place in the translation.
    let source = it.source.text;
    let mut runs = it.source.runs();
    match (runs.next(), runs.next()) {
        (Some((at, run)), None) if it.text.tags.is_empty() && wanted.len() == it.source.tags.len() => {
            Some(finding.fix([&source[..at], it.text.text, &source[at + run.len()..]].concat()))
        }
        _ => Some(finding),
    }
}

pub fn reordered(it: &Subject) -> Option<Finding> {
    let (wanted, found) = (styling(&it.source), styling(&it.text));
    let mut rest = found.iter();
    if wanted.iter().all(|tag| rest.any(|other| other.text == tag.text))
        || !beyond(&wanted, &found, |tag| tag.text).is_empty()
    {
        return None;
    }
    Some(Finding::new(Issue::ReorderedStyling, found.iter().map(|tag| tag.range.clone())))
}

pub fn translated_job(it: &Subject) -> Option<Finding> {
    let jobs = |text: &Marked| text.tags.iter().filter(|tag| tag.role == Role::Job).count();
    let job = it.source.tags.iter().find(|tag| tag.role == Role::Job)?;
    let lost = jobs(&it.source).checked_sub(jobs(&it.text)).filter(|lost| *lost > 0)?;
    let bracketed = |(offset, run): (usize, &str)| {
        let words = run.match_indices('[').filter_map(|(at, _)| {
            let inner = run[at + 1..].split_once(']')?.0;
            inner.trim().chars().all(is_letter).then(|| offset + at..offset + at + inner.len() + 2)
        });
        words.collect::<Vec<_>>()
    };
    let ranges: Vec<_> = it.text.runs().flat_map(bracketed).collect();
    let fix = rewrite(it.text.text, &ranges, |_| job.text.into());
    Some(Finding::new(Issue::TranslatedJob, ranges.clone()).fix((ranges.len() == lost).then_some(fix)))
}
