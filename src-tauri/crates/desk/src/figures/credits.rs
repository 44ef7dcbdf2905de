//! Who translated, edited and approved each line, and on which day.
//!
//! Only work that still stands is credited, so the figures by day and by author add up to the project's progress, and
//! each is the length of a list of lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::State;
use sova_project::Project;
use sova_project::history::{Credit, Stamp};
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Deed {
    /// Gave the line its first translation.
    Translated,
    /// Wrote the present text of a line that someone else translated.
    Edited,
    Approved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreditFilter {
    pub deed: Deed,
    pub author: Option<String>,
    /// On this day, written `2027-01-31`, or before it.
    pub until: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Amount {
    pub lines: u32,
    pub words: u32,
}

impl Amount {
    fn add(&mut self, other: Self) {
        (self.lines, self.words) = (self.lines + other.lines, self.words + other.words);
    }
}

/// Progress at the end of a day on which something was done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct DayFigures {
    pub day: String,
    pub translated: Amount,
    pub approved: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct AuthorFigures {
    /// Empty for text that was found in the game.
    pub author: String,
    pub translated: Amount,
    pub edited: Amount,
    pub approved: Amount,
}

/// An author's index and a day, for each [`Deed`].
type LineCredits = [Option<(u32, Date)>; 3];

#[derive(Clone)]
struct Credits {
    authors: Vec<String>,
    lines: Vec<LineCredits>,
}

/// Who did each [`Deed`] on a line that counts and has a translation.
fn deeds(project: &Project, position: usize) -> [Option<Stamp>; 3] {
    let work = &project.work()[position];
    let shown = project.shown(position).filter(|_| project.lines()[position].counted && work.state >= State::Draft);
    let Some(Credit { translated, written, approved, .. }) = shown.map(|revision| revision.credit()) else {
        return Default::default();
    };
    let edited = written.filter(|it| translated.as_ref().is_some_and(|first| first.author != it.author));
    [translated, edited, approved.filter(|_| work.state == State::Approved)]
}

pub(crate) fn day_of(time: i64, zone: &TimeZone) -> Date {
    zone.to_datetime(jiff::Timestamp::from_millisecond(time).unwrap_or_default()).date()
}

impl Credits {
    fn learn(&mut self, project: &Project, positions: &[usize]) {
        let zone = TimeZone::system();
        let dated =
            |&at: &usize| deeds(project, at).map(|it| it.map(|Stamp { author, time }| (author, day_of(time, &zone))));
        let found: Vec<_> = positions.par_iter().with_min_len(1024).map(dated).collect();
        for (&position, deeds) in positions.iter().zip(found) {
            self.lines[position] = deeds.map(|deed| {
                let (author, day) = deed?;
                let index = self.authors.iter().position(|it| *it == *author).unwrap_or_else(|| {
                    self.authors.push(author.to_string());
                    self.authors.len() - 1
                });
                Some((index as u32, day))
            });
        }
    }
}

pub(super) fn days_and_authors(project: &Project) -> (Vec<DayFigures>, Vec<AuthorFigures>) {
    let (credits, words) = (credits(project), super::progress::word_counts(project));
    let mut by_author = vec![[Amount::default(); 3]; credits.authors.len()];
    let mut by_day: BTreeMap<Date, [Amount; 3]> = BTreeMap::new();
    for (line, &words) in credits.lines.iter().zip(&words.0) {
        for (deed, (author, day)) in line.iter().enumerate().filter_map(|(deed, it)| Some((deed, (*it)?))) {
            by_author[author as usize][deed].add(Amount { lines: 1, words });
            by_day.entry(day).or_default()[deed].add(Amount { lines: 1, words });
        }
    }

    let (mut translated, mut approved) = (Amount::default(), Amount::default());
    let days = by_day.into_iter().map(|(day, done)| {
        translated.add(done[Deed::Translated as usize]);
        approved.add(done[Deed::Approved as usize]);
        DayFigures { day: day.to_string(), translated, approved }
    });
    let active = credits.authors.iter().zip(by_author).filter(|(_, done)| done.iter().any(|it| it.lines > 0));
    let mut authors: Vec<_> = active
        .map(|(author, [translated, edited, approved])| AuthorFigures {
            author: author.clone(),
            translated,
            edited,
            approved,
        })
        .collect();
    authors.sort_by_key(|it| {
        (std::cmp::Reverse(it.translated.lines + it.edited.lines + it.approved.lines), it.author.clone())
    });
    (days.collect(), authors)
}

/// Which lines meet `filter`.
pub(crate) fn credited(project: &Project, filter: &CreditFilter) -> Vec<bool> {
    let credits = credits(project);
    let until = filter.until.as_ref().map(|day| day.parse().unwrap_or(Date::MIN));
    let meets = |(author, day): (u32, Date)| {
        filter.author.as_ref().is_none_or(|it| *it == credits.authors[author as usize])
            && until.is_none_or(|until| day <= until)
    };
    credits.lines.iter().map(|line| line[filter.deed as usize].is_some_and(meets)).collect()
}

fn credits(project: &Project) -> Arc<Credits> {
    let blank = || Credits { authors: Vec::new(), lines: vec![[None; 3]; project.lines().len()] };
    project.following((), blank, |credits, positions| credits.learn(project, positions))
}
