//! What a format's reader knows of the project: enough to tell its ids, its languages and its tags from others.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use sova_model::{Line, Role, Rules, Snapshot, replace_tags};

use crate::language::{Fit, fit, is_any};
use crate::{ExchangeError, Result};

pub struct Reader<'a> {
    pub project: Snapshot<'a>,
    pub rules: &'a dyn Rules,
    pub source_language: &'a str,
    pub language: &'a str,
    /// Sources by their words, each as the position of a line that has it.
    by_words: OnceCell<HashMap<String, Vec<usize>>>,
    tag_names: OnceCell<HashSet<String>>,
}

impl<'a> Reader<'a> {
    pub fn new(project: Snapshot<'a>, rules: &'a dyn Rules, source_language: &'a str, language: &'a str) -> Self {
        Self { project, rules, source_language, language, by_words: OnceCell::new(), tag_names: OnceCell::new() }
    }

    pub fn line(&self, id: &str) -> Option<&'a Line> {
        self.project.position(id.trim()).map(|at| &self.project.lines[at])
    }

    /// Tools renumber what they read and keep the first id elsewhere, so the one that names a line is taken.
    pub(crate) fn best_id<'b>(&self, ids: impl Iterator<Item = &'b str> + Clone) -> Option<String> {
        ids.clone().find(|id| self.line(id).is_some()).or(ids.clone().next()).map(|id| id.trim().to_owned())
    }

    /// The sources that differ from `text` only in their tags and spaces.
    pub(crate) fn sources_like(&self, text: &str) -> Vec<&'a str> {
        let words = |text: &str| replace_tags(text, &self.rules.tags(text), |_| "").replace(char::is_whitespace, "");
        let lines = self.project.lines;
        let index = self.by_words.get_or_init(|| {
            let mut index: HashMap<String, Vec<usize>> = HashMap::new();
            let sources: HashMap<&str, usize> = lines.iter().map(|line| line.source.as_str()).zip(0..).collect();
            sources.into_iter().for_each(|(source, at)| index.entry(words(source)).or_default().push(at));
            index.values_mut().for_each(|positions| positions.sort_unstable());
            index
        });
        index.get(&words(text)).into_iter().flatten().map(|&at| lines[at].source.as_str()).collect()
    }

    /// Whether a text is only breaks, placeholders, and tags of a kind that the game's own text has.
    pub(crate) fn is_markup(&self, text: &str) -> bool {
        let in_use =
            || self.project.lines.iter().flat_map(|line| self.rules.tags(&line.source)).map(|tag| tag.name.to_owned());
        let tags = self.rules.tags(text);
        !text.is_empty()
            && replace_tags(text, &tags, |_| "").trim().is_empty()
            && tags.iter().all(|tag| {
                tag.role == Role::Placeholder || self.tag_names.get_or_init(|| in_use().collect()).contains(tag.name)
            })
    }

    /// Refuses a file that says it is a translation into another language, or into another variant of this one.
    pub fn check_language(&self, file: &str, found: &str) -> Result<()> {
        // Tools that are given no language leave the source's there.
        let unset = found.trim().is_empty() || is_any(found, self.source_language);
        if unset || fit(found, self.language) != Fit::Other {
            return Ok(());
        }
        let (found, expected) = (found.to_owned(), self.language.to_owned());
        Err(ExchangeError::OtherLanguage { file: file.to_owned(), found, expected })
    }
}
