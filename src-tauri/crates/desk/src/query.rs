//! Choosing lines for the grid. Every figure of the dashboard is the length of one such list.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::{Bookmark, Record, Result, State};
use sova_project::Project;
use sova_project::comments::{self, Comment};
use sova_project::text::{Pattern, Search};
use specta::Type;

use crate::assign::{self, Personal, same_person};
use crate::checks::{self, Check, Checks};
use crate::figures::{self, CreditFilter, day_of};
use crate::sight::{Recollection, sights};
use crate::{glossary, scenes, speakers};

/// Where to look for the text of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    /// The source, the translation and the id.
    #[default]
    All,
    Source,
    Translation,
    Id,
    /// The game's other languages.
    Reference,
    Comments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ProblemFilter {
    Any,
    Blocking,
    Check(Check),
}

/// Every condition that is set must hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct Query {
    pub file: Option<String>,
    pub scene: Option<String>,
    /// A speaker's id.
    pub speaker: Option<String>,
    pub search: Search,
    pub field: Field,
    /// Any of these; none means all.
    pub states: Vec<State>,
    pub bookmarked: bool,
    /// Also lists the lines that are not for translation. A problem, a comment or a missing glyph lists them anyway.
    pub uncounted: bool,
    /// Translations whose source has changed.
    pub outdated: bool,
    /// Lines with an unresolved comment.
    pub commented: bool,
    /// Lines with an open problem.
    pub problem: Option<ProblemFilter>,
    pub credit: Option<CreditFilter>,
    /// Lines whose source has the glossary term of this name. With `problem`, those that have a problem with that term.
    pub term: Option<String>,
    /// Lines that will not draw one of these characters.
    pub missing: Option<String>,
    /// Lines whose translation is in conflict.
    pub conflicted: bool,
    /// Lines that are assigned to this person.
    pub assignee: Option<String>,
    pub personal: Option<Personal>,
    /// Lines whose text this person wrote, or that they were the last to change.
    pub author: Option<String>,
    /// Lines that were last changed on this day, written `2027-01-31`, or later; and on this one or earlier.
    pub since: Option<String>,
    pub until: Option<String>,
}

/// The positions of the lines that match, in order.
pub fn find(project: &Project, query: &Query) -> Result<Vec<u32>> {
    let Search { text, regex, match_case, whole_word } = &query.search;
    let pattern = (!text.is_empty()).then(|| Pattern::new(&query.search)).transpose()?;
    let numbered = numbered(text).filter(|_| !regex && matches!(query.field, Field::All | Field::Id));
    // Each switch asks for the text exactly as it is typed.
    let is_loose = !(*regex || *match_case || *whole_word)
        && matches!(query.field, Field::All | Field::Source | Field::Translation);
    let recalled = Recollection::of(text).filter(|_| is_loose).map(|words| (words, sights(project)));
    let sets = sets(project, query, pattern.as_ref())?;
    let uncounted =
        query.uncounted || query.conflicted || query.commented || query.problem.is_some() || query.missing.is_some();

    let matches = |pattern: &mut Option<Pattern>, position: usize| {
        let (line, work) = (&project.lines()[position], &project.work()[position]);
        let has_text = |pattern: &Pattern| {
            let was_seen =
                |side: usize| recalled.as_ref().is_some_and(|(words, sights)| words.fits(&sights.0[position][side]));
            let source = || was_seen(0) || pattern.is_match(&line.source);
            let translation = || work.text.as_ref().is_some_and(|text| was_seen(1) || pattern.is_match(text));
            let id = || numbered == Some(position) || pattern.is_match(&line.id);
            match query.field {
                Field::All => source() || translation() || id(),
                Field::Source => source(),
                Field::Translation => translation(),
                Field::Id => id(),
                Field::Reference => line.references.iter().any(|it| pattern.is_match(&it.text)),
                Field::Comments => true,
            }
        };
        let found = (line.counted || uncounted)
            && sets.iter().all(|set| set[position])
            && query.file.as_ref().is_none_or(|file| *file == line.file)
            && (query.states.is_empty() || query.states.contains(&work.state))
            && (!query.outdated || work.outdated.is_some())
            && pattern.as_ref().is_none_or(has_text);
        found.then_some(position as u32)
    };
    // Threads that share one compiled pattern queue for its scratch space.
    let positions = (0..project.lines().len()).into_par_iter().with_min_len(2048);
    Ok(positions.map_with(pattern, matches).flatten_iter().collect())
}

/// The position of the line whose number starts a search: `12`, or `#12` and any words, as a play-test pack shows it.
fn numbered(text: &str) -> Option<usize> {
    let text = text.trim();
    let digits = text.strip_prefix(['#', '№']).and_then(|rest| rest.split(' ').next()).unwrap_or(text);
    digits.parse::<usize>().ok()?.checked_sub(1)
}

/// The position of the line with this number or id. An id may lack its kind, as `1010000` does.
pub fn locate(project: &Project, text: &str) -> Option<usize> {
    let (text, lines) = (text.trim(), project.lines());
    let is_id = |id: &str| id.eq_ignore_ascii_case(text);
    let by_id = || lines.iter().position(|it| is_id(&it.id) || it.id.split_once(':').is_some_and(|(_, it)| is_id(it)));
    // A key of sixteen digits that starts with zeros is not a line's number.
    let by_number = || numbered(text).filter(|at| *at < lines.len() && !text.starts_with('0'));
    project.find_position(text).or_else(by_number).or_else(by_id)
}

/// How many lines have the text that is searched for, and are not listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Elsewhere {
    pub other_files: u32,
    /// Lines that are not for translation.
    pub hidden: u32,
    /// Those that another condition leaves out.
    pub filtered: u32,
}

pub fn elsewhere(project: &Project, query: &Query) -> Result<Elsewhere> {
    let (mut counts, Query { search, field, .. }) = (Elsewhere::default(), query.clone());
    if search.text.is_empty() {
        return Ok(counts);
    }
    let (listed, all) =
        (find(project, query)?, find(project, &Query { search, field, uncounted: true, ..Query::default() })?);
    for line in all.iter().filter(|at| listed.binary_search(at).is_err()).map(|&at| &project.lines()[at as usize]) {
        *match &query.file {
            _ if !line.counted && !query.uncounted => &mut counts.hidden,
            Some(file) if *file != line.file => &mut counts.other_files,
            _ => &mut counts.filtered,
        } += 1;
    }
    Ok(counts)
}

/// For each condition that cannot be told from a line and its work alone, which lines meet it.
fn sets(project: &Project, query: &Query, pattern: Option<&Pattern>) -> Result<Vec<Vec<bool>>> {
    let set = |positions: Vec<usize>| {
        let mut set = vec![false; project.lines().len()];
        positions.into_iter().for_each(|position| set[position] = true);
        set
    };
    let mut sets = Vec::new();
    if let Some(pattern) = pattern.filter(|_| query.field == Field::Comments) {
        let found = project.records().all::<Comment>().filter(|(_, comment, _)| pattern.is_match(&comment.text));
        sets.push(set(found.filter_map(|(key, ..)| project.find_position(&key.line)).collect()));
    }
    if query.bookmarked {
        sets.push(set(project
            .records()
            .of_kind(Bookmark::KIND)
            .filter_map(|(key, _)| project.find_position(&key.line))
            .collect()));
    }
    sets.extend(query.scene.as_deref().map(|scene| set(scenes::scenes(project).lines(scene))));
    sets.extend(query.speaker.as_deref().map(|speaker| speakers::cast(project).says(speaker)));
    if query.conflicted {
        sets.push(set(project.lines_in_conflict().collect()));
    }
    sets.extend(query.assignee.as_deref().map(|person| assign::assigned_to(project, person)));
    sets.extend(query.personal.map(|list| assign::personal(project, list)));
    if query.author.is_some() || query.since.is_some() || query.until.is_some() {
        sets.push(changed(project, query));
    }
    if query.commented {
        sets.push(set(comments::commented(project)));
    }
    if let Some(filter) = query.problem {
        let wanted = Checks::such_that(|check| match filter {
            ProblemFilter::Any => true,
            ProblemFilter::Blocking => check.blocks(),
            ProblemFilter::Check(only) => check == only,
        });
        sets.push(checks::open_checks(project).into_iter().map(|open| open.meets(wanted)).collect());
    }
    if let Some(filter) = &query.credit {
        sets.push(figures::credited(project, filter));
    }
    if let Some(name) = &query.term {
        sets.push(set(glossary::lines_with_term(project, name, query.problem.is_some())));
    }
    if let Some(characters) = &query.missing {
        let missing = checks::missing_glyphs(project).into_iter().filter(|(_, it)| characters.contains(*it));
        sets.push(set(missing.map(|(position, _)| position).collect()));
    }
    Ok(sets)
}

/// Which lines were last changed by the query's author and between its days.
fn changed(project: &Project, Query { author, since, until, .. }: &Query) -> Vec<bool> {
    let day = |given: &Option<String>, otherwise| given.as_ref().and_then(|it| it.parse().ok()).unwrap_or(otherwise);
    let (days, zone) = (day(since, Date::MIN)..=day(until, Date::MAX), TimeZone::system());
    let meets = |at| {
        let Some(revision) = project.shown(at) else { return false };
        let wrote = |person: &str| revision.credit().written.is_some_and(|it| same_person(&it.author, person));
        author.as_deref().is_none_or(|person| same_person(&revision.by.author, person) || wrote(person))
            && days.contains(&day_of(revision.by.time, &zone))
    };
    (0..project.lines().len()).into_par_iter().with_min_len(2048).map(meets).collect()
}
