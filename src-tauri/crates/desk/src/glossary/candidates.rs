//! Names and repeated phrases of the source that the glossary does not have yet.

use std::cmp::Reverse;
use std::ops::Range;

use hashbrown::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use sova_model::{Record, Result, with_lf};
use sova_project::text::{Marked, Span, fold, is_letter};
use sova_project::{Change, ChangeKind, Project, Term};
use specta::Type;

use super::{Matcher, lines_by_term};

/// Of each kind. Nobody reads further, and each slows the count.
const MOST: usize = 600;
/// A text with fewer lines than this has little room to repeat itself, so less will do.
const SHORT_TEXT: usize = 300;
const EXAMPLES: usize = 3;
const LONGEST_NAME: usize = 5;

/// The words before a thing.
const DETERMINERS: &str = "a an the my your his her its our their this that these those";

/// Words that start or end no term.
const COMMON: &str = "about above after again against ago ah all almost already also always am and another any anyone \
    anything are around as at away back be because been before behind being below best better between both but by came \
    can cannot come could did do does doing don done down each eh either else enough even ever every everyone everything \
    few first for from get gets go goes going gone got ha had has have having he hello here hey hi him hm hmm how huh i if \
    in into is it just know last let like made make many may maybe me might more most much must near need never next no nor \
    not nothing now of off oh ok okay on once one only onto or other out over own please quite really right said same say \
    says see shall she should since so some someone something sorry still such sure take than thank thanks them then there \
    they thing things think though through till to too two uh um under until up upon us very want was way we well went \
    were what when where whether which while who whole whom whose why will with without would wow yeah yes yet you";

/// A title is no name without what follows it.
const TITLES: &str = "mr mrs ms miss dr st sir";

/// A candidate that somebody has turned down.
#[derive(Serialize, Deserialize)]
struct NotATerm {
    words: String,
}

impl Record for NotATerm {
    const KIND: &'static str = "not-a-term";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename = "CandidateKind", rename_all = "camelCase")]
pub enum Kind {
    Name,
    Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "TermExample")]
pub struct Example {
    pub line: String,
    pub source: String,
    /// Where the candidate stands in it.
    pub spans: Vec<Span>,
    pub translation: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "TermCandidate")]
pub struct Candidate {
    /// As it would be added. It has a translation if a translated line says nothing else.
    pub term: Term,
    pub kind: Kind,
    /// How many lines have it in their source.
    pub lines: u32,
    pub examples: Vec<Example>,
}

/// What the sources alone suggest.
struct Suggested(Vec<(Kind, Term)>);

/// Commonest first, names before phrases.
pub fn candidates(project: &Project) -> Vec<Candidate> {
    let short = project.lines().iter().filter(|line| line.counted).nth(SHORT_TEXT).is_none();
    let suggested = project.cached((), || Suggested(suggest(project, if short { 2 } else { 3 })));
    let terms: Vec<Term> = project.records().all::<Term>().map(|(_, term, _)| term).collect();
    let known = Matcher::new(terms.clone(), "");
    let is_new = |term: &Term| {
        let whole = |(_, range): &(usize, Range<usize>)| range.len() == term.source.len();
        project.records().value(&turned_down(&term.source)).is_none()
            && !known.in_source(&Marked { text: &term.source, tags: Vec::new() }).iter().any(whole)
    };
    let new: Vec<_> = suggested.0.iter().filter(|(_, term)| is_new(term)).collect();
    // Counted as the glossary counts, so a part of a longer name has only the lines in which it stands alone.
    let matcher = Matcher::new(new.iter().map(|(_, term)| term.clone()).chain(terms), "");
    let candidate = |(index, (&(kind, term), lines)): (usize, (&&(Kind, Term), Vec<usize>))| {
        let source = |at: usize| project.lines()[at].source.as_str();
        let text = |at: usize| project.work()[at].current();
        let alone = lines.iter().filter(|&&at| source(at).trim().eq_ignore_ascii_case(&term.source));
        let target = alone.filter_map(|&at| text(at)).next().unwrap_or_default().trim().to_owned();
        let mut seen = HashSet::new();
        let telling = lines.iter().copied().filter(|&at| source(at).len() > term.source.len() + 8);
        let shown = telling.chain(lines.iter().copied()).filter(|&at| seen.insert(source(at))).take(EXAMPLES);
        let example = |at: usize| {
            let source = with_lf(source(at)).into_owned();
            let found = matcher.in_source(&Marked::new(project.game(), &source));
            let spans = Span::all(&source, found.into_iter().filter(|it| it.0 == index).map(|it| it.1));
            Example { line: project.lines()[at].id.clone(), source, spans, translation: text(at).map(String::from) }
        };
        let is_long_name = *kind == Kind::Name && term.source.contains(' ');
        (lines.len() >= if short && is_long_name { 1 } else { 2 }).then(|| Candidate {
            term: Term { target, ..term.clone() },
            kind: *kind,
            lines: lines.len() as u32,
            examples: shown.map(example).collect(),
        })
    };
    let counted = new.iter().zip(lines_by_term(project, &matcher)).enumerate();
    let mut found: Vec<_> = counted.filter_map(candidate).collect();
    found.sort_by_key(|it| (it.kind, Reverse(it.lines)));
    found
}

fn turned_down(words: &str) -> sova_model::Key {
    NotATerm::key(&fold(words.trim()).collect::<String>())
}

/// Takes a candidate off the list, for the whole team.
pub fn turn_down(project: &mut Project, words: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Glossary, |draft| {
        draft.set(turned_down(words), &NotATerm { words: words.trim().into() });
        Ok(())
    })
}

struct Word<'a> {
    /// Without a possessive's ending.
    text: &'a str,
    at: usize,
    /// Its number in the [`Lexicon`].
    id: u32,
    /// Whether only a space or a hyphen parts it from the word before.
    joined: bool,
    starts_sentence: bool,
}

impl Word<'_> {
    /// Shouting makes no name.
    fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase) && self.text.contains(char::is_lowercase)
    }
}

#[derive(Clone, Default)]
struct Facts {
    common: bool,
    determiner: bool,
    title: bool,
    in_lower_case: u32,
}

/// Every word of the sources, in whatever case.
#[derive(Default)]
struct Lexicon<'a> {
    written: HashMap<&'a str, u32>,
    folded: HashMap<String, u32>,
    facts: Vec<Facts>,
}

impl<'a> Lexicon<'a> {
    fn id(&mut self, word: &'a str) -> u32 {
        *self.written.entry(word).or_insert_with(|| {
            *self.folded.entry(fold(word).collect()).or_insert_with_key(|word| {
                let is_in = |list: &str| list.split(' ').any(|it| it == word);
                let contraction = ["n't", "'m", "'re", "'ve", "'ll", "'d"].iter().any(|it| word.ends_with(it));
                let (determiner, no_word) = (is_in(DETERMINERS), word.len() < 2 || !word.starts_with(is_letter));
                let common = determiner || contraction || no_word || is_in(COMMON);
                self.facts.push(Facts { common, determiner, title: is_in(TITLES), in_lower_case: 0 });
                self.facts.len() as u32 - 1
            })
        })
    }

    fn of(&self, word: &Word) -> &Facts {
        &self.facts[word.id as usize]
    }

    fn read(&mut self, source: &Marked<'a>) -> Vec<Word<'a>> {
        let (mut words, mut end) = (Vec::<Word>::new(), 0);
        for (at, whole) in source.words() {
            let text = whole.strip_suffix("'s").or(whole.strip_suffix("’s")).unwrap_or(whole);
            let (gap, id) = (&source.text[end..at], self.id(text));
            let after_title = gap == ". " && words.last().is_some_and(|last| self.of(last).title);
            let joined = !words.is_empty() && (matches!(gap, " " | "-" | "'s " | "’s ") || after_title);
            let is_break = |(offset, c): (usize, char)| ".!?…:\n\"“(*".contains(c) && !source.in_tag(end + offset);
            let starts_sentence = words.is_empty() || (!joined && gap.char_indices().any(is_break));
            self.facts[id as usize].in_lower_case += u32::from(text.starts_with(char::is_lowercase));
            words.push(Word { text, at, id, joined, starts_sentence });
            end = at + text.len();
        }
        words
    }
}

#[derive(Default)]
struct Tally<'a> {
    /// As it was first seen.
    written: &'a str,
    /// How often it was seen, and how often with a sign that it is a term.
    seen: u32,
    signs: u32,
}

type Tallies<'a> = HashMap<[u32; LONGEST_NAME], Tally<'a>>;

fn note<'a>(tallies: &mut Tallies<'a>, source: &'a str, words: &[Word], sign: bool) {
    let (Some(first), Some(last), true) = (words.first(), words.last(), words.len() <= LONGEST_NAME) else { return };
    let key = std::array::from_fn(|at| words.get(at).map_or(u32::MAX, |word| word.id));
    let tally = tallies.entry(key).or_default();
    if tally.seen == 0 || (sign && tally.signs == 0) {
        tally.written = &source[first.at..last.at + last.text.len()];
    }
    tally.seen += 1;
    tally.signs += u32::from(sign);
}

/// A name has capitals where a sentence would not. A phrase is two or three uncommon words, seen after a determiner
/// and in at least `repeats` different sources.
fn suggest(project: &Project, repeats: u32) -> Vec<(Kind, Term)> {
    let (mut lexicon, mut distinct) = (Lexicon::default(), HashSet::new());
    let sources = project.lines().iter().filter(|line| line.counted).map(|line| line.source.as_str());
    let read = |source| (source, lexicon.read(&Marked::new(project.game(), source)));
    let sources: Vec<(&str, Vec<Word>)> = sources.filter(|source| distinct.insert(*source)).map(read).collect();
    let has_determiners = lexicon.facts.iter().filter(|it| it.determiner).count() > 2;

    let (mut names, mut phrases) = (Tallies::new(), Tallies::new());
    for (source, words) in &sources {
        // In a heading every word has a capital.
        let is_prose =
            words.iter().any(|word| word.text.starts_with(char::is_lowercase) && !matches!(word.text, "of" | "the"));
        let is_named = |word: &Word| {
            let facts = lexicon.of(word);
            word.is_capitalised() && !facts.common && !(word.starts_sentence && is_prose && facts.in_lower_case > 0)
        };
        let mut start = 0;
        while let Some(skipped) = words[start..].iter().position(is_named) {
            start += skipped;
            let mut end = start + 1;
            loop {
                let links = words[end..].iter().take(2).take_while(|it| it.joined && matches!(it.text, "of" | "the"));
                let links = if words.get(end).is_some_and(|it| it.text == "of") { links.count() } else { 0 };
                match words.get(end + links) {
                    Some(next) if next.joined && is_named(next) => end += links + 1,
                    _ => break,
                }
            }
            let name = &words[start..end];
            if !lexicon.of(&name[name.len() - 1]).title {
                note(&mut names, source, name, is_prose && !name[0].starts_sentence);
                // The first word may owe its capital to the sentence.
                if name[0].starts_sentence && !lexicon.of(&name[0]).title && name.get(1).is_some_and(is_named) {
                    note(&mut names, source, &name[1..], is_prose);
                }
            }
            start = end;
        }
        for length in 2..=3 {
            for (start, phrase) in words.windows(length).enumerate() {
                let plain = |word: &Word| !lexicon.of(word).common && (word.starts_sentence || !word.is_capitalised());
                if phrase.iter().all(plain) && phrase[1..].iter().all(|word| word.joined) {
                    let determined = phrase[0].joined && lexicon.of(&words[start - 1]).determiner;
                    // `the old mill stood` is not a thing; `the old mill was` shows where the thing ends.
                    let ends = words.get(start + length).is_none_or(|next| !next.joined || lexicon.of(next).common);
                    note(&mut phrases, source, phrase, ends && (determined || !has_determiners));
                }
            }
        }
    }

    let lower = |key: &[u32; LONGEST_NAME]| lexicon.facts[key[0] as usize].in_lower_case;
    names.retain(
        |key, it| if key[1] == u32::MAX { it.signs * 2 > lower(key) } else { it.seen + 1 >= repeats && it.signs > 0 },
    );
    phrases.retain(|key, it| {
        it.seen >= repeats && it.signs + 1 >= repeats && it.signs * 4 >= it.seen && !names.contains_key(key)
    });
    let best = |kind, tallies: Tallies| {
        let mut all: Vec<_> = tallies.into_iter().collect();
        all.sort_unstable_by_key(|(_, it)| (Reverse(it.seen), it.written));
        let term = |(key, tally): ([u32; LONGEST_NAME], Tally)| {
            let match_case = kind == Kind::Name && key[1] == u32::MAX && lower(&key) > 0;
            (kind, Term { source: tally.written.into(), match_case, ..Term::default() })
        };
        all.into_iter().take(MOST).map(term).collect::<Vec<_>>()
    };
    [best(Kind::Name, names), best(Kind::Phrase, phrases)].concat()
}
