//! Who translated, edited and approved each line, and on which day.
//!
//! Only work that still stands is credited, so the figures by day and by author add up to the project's progress, and
//! each is the length of a list of lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rayon::prelude::*;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sova_games::Record;
use specta::Type;

use crate::store::Sql;
use crate::store::ancestry::{self, Ancestry, Revision, chronological};
use crate::{Project, Result, State, Work};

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

/// Fewer lines than this are looked up one by one, so that an edit does not pay for the whole history.
const ONE_BY_ONE: usize = 1000;

/// An author's index and a day, for each [`Deed`].
type LineCredits = [Option<(u32, Date)>; 3];

#[derive(Clone)]
struct Credits {
    authors: Vec<String>,
    lines: Vec<LineCredits>,
}

/// The revision behind each [`Deed`] on a line whose work is `now`. `past` is newest first.
fn deeds<'a>(now: &Work, past: Vec<&'a Revision>) -> Sql<[Option<&'a Revision>; 3]> {
    let past = chronological(past);
    let Some((&present, earlier)) = past.split_last() else { return Ok([None; 3]) };
    let standing = earlier.iter().filter(|it| it.stands).map(|&it| Ok((it, it.work()?))).collect::<Sql<Vec<_>>>()?;
    let first = |did: &dyn Fn(&Work) -> bool| standing.iter().find(|(_, work)| did(work)).map_or(present, |it| it.0);
    let translator = first(&|work| work.text.is_some());
    let writer = first(&|work| work.text == now.text);
    let approver = first(&|work| work.text == now.text && work.state == State::Approved);
    let editor = (translator.author != writer.author).then_some(writer);
    Ok([Some(translator), editor, (now.state == State::Approved).then_some(approver)])
}

impl Credits {
    fn note(&mut self, position: usize, deeds: [Option<&Revision>; 3], zone: &TimeZone) {
        self.lines[position] = deeds.map(|revision| {
            let Revision { author, time, .. } = revision?;
            let index = self.authors.iter().position(|it| it == author).unwrap_or_else(|| {
                self.authors.push(author.clone());
                self.authors.len() - 1
            });
            Some((index as u32, zone.to_datetime(jiff::Timestamp::from_millisecond(*time).unwrap_or_default()).date()))
        });
    }

    fn learn(&mut self, project: &Project, db: &Connection, positions: &[usize]) -> Sql<()> {
        let (lines, work, zone) = (project.lines(), project.work(), TimeZone::system());
        positions.iter().for_each(|&position| self.lines[position] = [None; 3]);
        let credited: Vec<usize> =
            positions.iter().copied().filter(|&at| lines[at].counted && work[at].text.is_some()).collect();
        if credited.len() < ONE_BY_ONE {
            for position in credited {
                let past = ancestry::of_line(db, &lines[position].id)?;
                self.note(position, deeds(&work[position], past.iter().collect())?, &zone);
            }
        } else {
            let all = Ancestry::load(db, Some(Work::KIND))?;
            let of_line = |&at: &usize| Ok((at, deeds(&work[at], all.of(&Work::line_key(&lines[at].id, "")))?));
            let found: Vec<_> = credited.par_iter().map(of_line).collect::<Sql<_>>()?;
            found.into_iter().for_each(|(position, deeds)| self.note(position, deeds, &zone));
        }
        Ok(())
    }
}

impl Project {
    pub(super) fn days_and_authors(&self) -> Result<(Vec<DayFigures>, Vec<AuthorFigures>)> {
        let (credits, words) = (self.credits()?, self.word_counts());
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
        Ok((days.collect(), authors))
    }

    /// Which lines meet `filter`.
    pub(crate) fn credited(&self, filter: &CreditFilter) -> Result<Vec<bool>> {
        let credits = self.credits()?;
        let until = filter.until.as_ref().map(|day| day.parse().unwrap_or(Date::MIN));
        let meets = |(author, day): (u32, Date)| {
            filter.author.as_ref().is_none_or(|it| *it == credits.authors[author as usize])
                && until.is_none_or(|until| day <= until)
        };
        Ok(credits.lines.iter().map(|line| line[filter.deed as usize].is_some_and(meets)).collect())
    }

    fn credits(&self) -> Result<Arc<Credits>> {
        let blank = || Credits { authors: Vec::new(), lines: vec![[None; 3]; self.lines().len()] };
        let mut outcome = Ok(());
        let credits = self.following(0, blank, |credits, positions| {
            outcome = self.store.at_one_moment(|db| credits.learn(self, db, positions));
        });
        if outcome.is_err() {
            // A value under another key takes the place of what was half read, so the next call starts again.
            self.keyed(1, blank);
        }
        outcome.map(|()| credits)
    }
}
