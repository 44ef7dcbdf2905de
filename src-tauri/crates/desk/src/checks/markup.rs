//! Tags and placeholders. Some sources are unbalanced, so a translation is judged against its source.

use std::collections::HashMap;
use std::hash::Hash;

use sova_model::{Role, Tag};
use sova_project::text::Marked;

use super::punctuation::end_of_words;
use super::{Finding, Issue, Subject, rewrite};

/// The tags in `these` that `those` lacks, counting repeats.
pub fn beyond<'a, K: Hash + Eq>(
    these: &[&'a Tag<'a>],
    those: &[&'a Tag<'a>],
    key: fn(&Tag<'a>) -> K,
) -> Vec<&'a Tag<'a>> {
    if these.iter().map(|tag| key(tag)).eq(those.iter().map(|tag| key(tag))) {
        return Vec::new();
    }
    let mut spare: HashMap<K, isize> = HashMap::new();
    those.iter().for_each(|tag| *spare.entry(key(tag)).or_default() += 1);
    let unmatched = |tag: &&Tag<'a>| {
        let left = spare.entry(key(tag)).or_default();
        *left -= 1;
        *left < 0
    };
    these.iter().copied().filter(unmatched).collect()
}

pub fn placeholders(it: &Subject) -> Vec<Finding> {
    let [source, text] = [&it.source.tags, &it.text.tags]
        .map(|tags| tags.iter().filter(|tag| tag.role == Role::Placeholder).collect::<Vec<_>>());
    let (lost, added) = (beyond(&source, &text, |tag| tag.text), beyond(&text, &source, |tag| tag.text));
    // One lost and one new of the same sort is one that was translated or mistyped: `[shop="млин"/]`.
    let fix = match (&lost[..], &added[..]) {
        ([lost], [added]) if lost.text[..1] == added.text[..1] && !source.iter().any(|tag| tag.text == added.text) => {
            Some(rewrite(it.text.text, std::slice::from_ref(&added.range), |_| lost.text.into()))
        }
        ([lost], []) => put_back(it, lost),
        _ => None,
    };
    let lost = lost.iter().map(|tag| Finding::new(Issue::PlaceholderLost { tag: tag.text.into() }, []));
    let added =
        added.iter().map(|tag| Finding::new(Issue::PlaceholderAdded { tag: tag.text.into() }, [tag.range.clone()]));
    lost.chain(added).map(|finding| finding.fix(fix.clone())).collect()
}

/// Only a placeholder that starts or ends the source has a certain place in the translation.
fn put_back(it: &Subject, lost: &Tag) -> Option<String> {
    let (source, text) = (it.source.text, it.text.text);
    let (before, after) = (&source[..lost.range.start], &source[lost.range.end..]);
    let space = |spaced: bool| if spaced { " " } else { "" };
    if before.is_empty() {
        return Some([lost.text, space(after.starts_with(' ') && !text.starts_with(' ')), text].concat());
    }
    let (head, tail) = text.split_at(end_of_words(&it.text));
    (end_of_words(&it.source) == lost.range.end)
        .then(|| [head, space(before.ends_with(' ') && !head.ends_with(' ')), lost.text, tail].concat())
}

/// Closing tags that close nothing or cross another pair, and opening tags that stay open.
fn unpaired<'a>(tags: &'a [Tag<'a>]) -> Vec<&'a Tag<'a>> {
    let (mut open, mut stray): (Vec<&Tag>, Vec<&Tag>) = (Vec::new(), Vec::new());
    for tag in tags {
        match tag.role {
            Role::Open => open.push(tag),
            Role::Close if open.last().is_some_and(|last| last.name == tag.name) => drop(open.pop()),
            Role::Close => stray.push(tag),
            _ => {}
        }
    }
    stray.extend(open);
    stray
}

pub fn nesting(it: &Subject) -> Option<Finding> {
    let new = beyond(&unpaired(&it.text.tags), &unpaired(&it.source.tags), |tag| (tag.name, tag.role == Role::Open));
    let issue = Issue::BrokenNesting { tag: new.first()?.text.into() };
    Some(Finding::new(issue, new.iter().map(|tag| tag.range.clone())))
}

/// The source's tags that `text` lacks, in order.
pub fn absent_tags(source: &Marked, text: &Marked) -> Vec<String> {
    let (wanted, found): (Vec<_>, Vec<_>) = (source.tags.iter().collect(), text.tags.iter().collect());
    beyond(&wanted, &found, |tag| tag.text).into_iter().map(|tag| tag.text.into()).collect()
}

/// The first of the source's pairs of tags that `text` lacks both halves of.
pub fn absent_pair(source: &Marked, text: &Marked) -> Option<[String; 2]> {
    let (wanted, found): (Vec<_>, Vec<_>) = (source.tags.iter().collect(), text.tags.iter().collect());
    let absent = beyond(&wanted, &found, |tag| tag.text);
    absent.iter().filter(|tag| tag.role == Role::Open).find_map(|open| {
        let close = absent.iter().find(|tag| tag.role == Role::Close && tag.name == open.name)?;
        Some([open.text.into(), close.text.into()])
    })
}
