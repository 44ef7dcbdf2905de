//! Lines as a player sees them, and searching them for the words that the player remembers.

use std::sync::Arc;

use rayon::prelude::*;
use sova_model::{Role, Rules, replace_tags};
use sova_project::Project;
use sova_project::text::{fold, is_apostrophe, is_letter, is_unspaced};

/// Stands for a placeholder.
const GAP: &str = "\u{1}";
/// The most words that the game is taken to put in one placeholder.
const FILLING: usize = 4;

/// For each line, its source and its translation as [`seen`] gives them.
#[derive(Clone)]
pub(crate) struct Sights(pub Vec<[Box<str>; 2]>);

pub(crate) fn sights(project: &Project) -> Arc<Sights> {
    let game = project.game();
    let blank = || Sights(project.lines().par_iter().map(|line| [seen(game, &line.source), Box::default()]).collect());
    project.following((), blank, |sights, positions| {
        let of = |&at: &usize| project.work()[at].text.as_deref().map(|text| seen(game, text)).unwrap_or_default();
        let texts: Vec<_> = positions.par_iter().with_min_len(512).map(of).collect();
        positions.iter().zip(texts).for_each(|(&at, text)| sights.0[at][1] = text);
    })
}

/// A text's words with no styling, case or punctuation, each after one space.
fn seen(game: &dyn Rules, text: &str) -> Box<str> {
    let shown = replace_tags(text, &game.tags(text), |tag| match tag.role {
        Role::Placeholder | Role::Job => " \u{1} ",
        Role::Single => " ",
        Role::Open | Role::Close => "",
    });
    spaced(&shown).into()
}

fn spaced(text: &str) -> String {
    let (mut out, mut starts) = (String::with_capacity(text.len() + 1), true);
    // People leave apostrophes out as often as they type another kind.
    for c in fold(text).filter(|c| !is_apostrophe(*c)) {
        let is_kept = is_letter(c) || c.is_numeric() || c == '\u{1}';
        if is_kept {
            out.extend((starts || is_unspaced(c)).then_some(' ').into_iter().chain([c]));
        }
        starts = !is_kept || is_unspaced(c);
    }
    out
}

/// What someone remembers of a line.
#[derive(Clone)]
pub(crate) struct Recollection(Vec<String>);

impl Recollection {
    pub fn of(text: &str) -> Option<Self> {
        let words = text.split(|c: char| !(is_letter(c) || c.is_numeric() || is_apostrophe(c) || c == '\u{301}'));
        let words: Vec<String> = words.map(spaced).filter(|word| !word.is_empty()).collect();
        // One word in brackets or with a sign is a search for just that.
        let is_plain = |word: &String| {
            word.chars().filter(|c| *c != ' ').count() == fold(text.trim()).filter(|c| !is_apostrophe(*c)).count()
        };
        (words.len() > 1 || words.first().is_some_and(is_plain)).then_some(Self(words))
    }

    /// Whether each word starts one of the line's, in any order, or else may be what fills a placeholder.
    pub fn fits(&self, seen: &str) -> bool {
        match &self.0[..] {
            [only] => seen.contains(&only[1..]),
            words => words.iter().all(|word| seen.contains(word)) || seen.contains(GAP) && self.fills(seen),
        }
    }

    /// The words that the line lacks must be numbers, or stand between the words that a placeholder stands between.
    fn fills(&self, seen: &str) -> bool {
        let (words, has) = (&self.0, |word: &String| seen.contains(word));
        let own: Vec<&str> = seen.split(' ').skip(1).collect();
        let mut gaps: Vec<usize> = (0..own.len()).filter(|&at| own[at] == GAP).collect();
        // "The ferry" is not a sight of every line with "the {0}" in it.
        if words.iter().filter(|word| has(word)).count() < (own.len() - gaps.len()).clamp(1, 2) {
            return false;
        }
        let mut start: usize = 0;
        words.chunk_by(|a, b| has(a) == has(b)).all(|run| {
            let (before, after) = (start.checked_sub(1).map(|at| &words[at]), words.get(start + run.len()));
            start += run.len();
            let beside = |word: Option<&String>, own: Option<&&str>| {
                word.is_none_or(|word| own.is_some_and(|own| own.starts_with(&word[1..])))
            };
            let is_number = run.iter().all(|word| word[1..].chars().all(char::is_numeric));
            let is_its = |&gap: &usize| {
                let (left, right) =
                    (own[..gap].iter().rfind(|it| **it != GAP), own[gap..].iter().find(|it| **it != GAP));
                is_number || run.len() <= FILLING && beside(before, left) && beside(after, right)
            };
            has(&run[0]) || gaps.iter().position(is_its).map(|at| gaps.remove(at)).is_some()
        })
    }
}
