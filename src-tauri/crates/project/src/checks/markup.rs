//! Tags and placeholders. Some sources are unbalanced, so a translation is judged against its source.

use sova_games::{Role, Tag};

use super::{Issue, Subject};

/// The tags in `these` that `those` lacks, counting repeats.
fn beyond<'a>(these: &[&'a Tag<'a>], those: &[&Tag], same: fn(&Tag, &Tag) -> bool) -> Vec<&'a Tag<'a>> {
    let mut spare = those.to_vec();
    let unmatched = |tag: &&Tag| spare.iter().position(|it| same(it, tag)).map(|at| spare.swap_remove(at)).is_none();
    these.iter().copied().filter(unmatched).collect()
}

pub fn placeholders(it: &Subject) -> Vec<Issue> {
    if it.line.source_pending() {
        return Vec::new();
    }
    let [source, text] = [&it.source_tags, &it.tags]
        .map(|tags| tags.iter().filter(|tag| tag.role == Role::Placeholder).collect::<Vec<_>>());
    let same = |a: &Tag, b: &Tag| a.text == b.text;
    let lost = beyond(&source, &text, same).into_iter().map(|tag| Issue::PlaceholderLost { tag: tag.text.into() });
    let added = beyond(&text, &source, same).into_iter().map(|tag| Issue::PlaceholderAdded { tag: tag.text.into() });
    lost.chain(added).collect()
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

pub fn nesting(it: &Subject) -> Vec<Issue> {
    if it.line.source_pending() {
        return Vec::new();
    }
    let new = beyond(&unpaired(&it.tags), &unpaired(&it.source_tags), |a, b| (a.name, a.role) == (b.name, b.role));
    new.first().map(|tag| Issue::BrokenNesting { tag: tag.text.into() }).into_iter().collect()
}
