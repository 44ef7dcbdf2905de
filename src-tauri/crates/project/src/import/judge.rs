//! What a row of a file says, and what its author had seen. The history then decides what comes of it.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;
use sova_exchange::{Base, Named, Print, Reason, Row};
use sova_model::{Line, Result, State, Work, with_lf};

use super::base::shown;
use crate::Project;
use crate::history::{self, Revision, Slot};
use crate::store::revisions::{self, Acquaintance};

pub enum Verdict {
    /// The row has no translation, or only echoes its source.
    Blank,
    /// It says what the project does.
    Unchanged,
    /// Nobody has touched it since the export, so it is the revision that it came from.
    Relay(Work, Named),
    /// Someone decided this, having seen these revisions.
    Decide(Work, Vec<Named>),
    Reject(Reason),
}

pub fn judge(project: &Project, at: usize, row: &Row) -> Result<Verdict> {
    let (line, mine) = (&project.lines()[at], &project.work()[at]);
    let (given, base) =
        (with_lf(&row.translation), row.base.as_ref().filter(|base| !is_another_lines(project, at, base)));
    let known = mine.text.as_deref() == Some(&given) || base.is_some_and(|base| base.had(&given));
    let text = if known { Cow::from(&*given) } else { composed(&given) };
    let same = mine.text.as_deref().is_some_and(|mine| row.shows(&text, mine));
    let text = mine.text.as_deref().filter(|_| same).map_or(text, Into::into);
    let as_exported = base.is_some_and(|base| base.had(&text));
    let had = base.map_or(mine.state, |base| base.state);
    let said = said(row, base, as_exported || (same && base.is_none()), had);

    // Tools fill untranslated rows with their source or with nothing, so neither counts unless it is marked as meant.
    let newly_approved = said == Some(State::Approved) && had != State::Approved;
    let filler = text.trim().is_empty() || (!newly_approved && is_echo(row, &text, line));
    if filler && !(as_exported || row.on_purpose || (same && !text.is_empty())) {
        return Ok(Verdict::Blank);
    }
    let state = match said {
        _ if as_exported || (same && base.is_none()) => said.unwrap_or(had),
        // An approval that was there before the text changed was given to the old text.
        Some(State::Approved) if !newly_approved => State::Draft,
        _ => said.unwrap_or(State::Draft),
    };
    if same && state == mine.state {
        return Ok(Verdict::Unchanged);
    }
    let state = if state == State::Untranslated { State::Draft } else { state };
    let theirs = Work { text: Some(text.into()), state, outdated: None };
    if state == State::Machine && mine.state > State::Machine {
        return Ok(if same { Verdict::Unchanged } else { Verdict::Reject(Reason::PersonsText) });
    }
    let Some(base) = base else { return Ok(without_base(project, at, theirs, same)) };

    let heads = base.heads.clone().map_or_else(|| named_by_texts(project, at, base), |heads| Ok(Some(heads)))?;
    let untouched = as_exported && state == base.state;
    if untouched && base.source != Print::of(&line.source) && !line.source_pending() {
        let id = heads.iter().flatten().next().map(|head| head.id);
        let known = id.map(|id| project.store.sql(|db| revisions::acquaintance(db, id))).transpose()?;
        if !matches!(known, Some(Acquaintance::Known | Acquaintance::Secondhand)) {
            return Ok(Verdict::Reject(Reason::Outdated));
        }
    }
    Ok(match heads {
        Some(mut heads) if untouched && !heads.is_empty() => Verdict::Relay(theirs, heads.swap_remove(0)),
        // What was exported may be a person's text that this copy has yet to get, which a machine must not replace.
        _ if state == State::Machine => Verdict::Decide(theirs, shown(project, at)),
        Some(heads) => Verdict::Decide(theirs, heads),
        // The file comes from a copy that is ahead of this one, and has had this one's text.
        None if mine.text.as_deref().is_none_or(|text| base.texts.contains(&Print::of(text))) => {
            Verdict::Decide(theirs, shown(project, at))
        }
        None => Verdict::Decide(theirs, Vec::new()),
    })
}

/// The state that a row asks for. `kept` is whether its text is still the one that `had` that state.
fn said(row: &Row, base: Option<&Base>, kept: bool, had: State) -> Option<State> {
    match row.state {
        _ if row.by_machine => Some(if kept { had } else { State::Machine }),
        // The mark was there before someone edited the text.
        Some(State::Machine) if !kept && base.is_some() && had == State::Machine => Some(State::Draft),
        // To a tool with no word for a machine's text it is a draft, which confirms nothing.
        Some(State::Draft) if kept && had == State::Machine && !row.in_table => None,
        state => state.filter(|state| *state != State::Untranslated),
    }
}

/// A row that was copied, or a column that was sorted on its own, must not replace the work on another line.
fn is_another_lines(project: &Project, at: usize, base: &Base) -> bool {
    let named = base.heads.iter().flatten().flat_map(|head| [&head.id].into_iter().chain(&head.seen));
    let mut heads = named.filter_map(|id| project.content.heads.0.get(id));
    heads.any(|head| project.content.view().slot(&head.revision) != Some(Slot::Work(at)))
}

/// Its author has seen only what the row shows. So it fills a line with no person's text, and moves a text that it repeats on to
/// review or approval, unless that text has been sent back.
fn without_base(project: &Project, at: usize, theirs: Work, same: bool) -> Verdict {
    let mine = &project.work()[at];
    let returned = || project.content.shown(&Slot::Work(at)).is_some_and(|head| head.revision.credit().returned);
    // "Translated" is the most that many tools can say of an approved line.
    if same && (mine.state, theirs.state) == (State::Approved, State::Review) {
        Verdict::Unchanged
    } else if mine.state < State::Draft || (same && theirs.state > mine.state && !returned()) {
        Verdict::Decide(theirs, shown(project, at))
    } else {
        Verdict::Decide(theirs, Vec::new())
    }
}

/// The revision that a base of Sova 0.1.0 means: the latest with its text and state, or else with its text.
fn named_by_texts(project: &Project, at: usize, base: &Base) -> Result<Option<Vec<Named>>> {
    let has_text = |work: &Work| work.text.as_deref().map(Print::of).as_ref() == base.texts.first();
    let exact = |it: &Revision| Some(it.work()).is_some_and(|work| has_text(&work) && work.state == base.state);
    let found = match history::last_where(project, at, exact)? {
        None => history::last_where(project, at, |it| has_text(&it.work()))?,
        found => found,
    };
    Ok(match found {
        Some(it) if project.content.heads.0.contains_key(&it.id) => Some(shown(project, at)),
        Some(it) => Some(vec![super::base::named(&it)]),
        None => base.texts.is_empty().then(Vec::new),
    })
}

/// Some programs save `й` as `и` and a combining mark, which the games' fonts would draw as two letters.
fn composed(text: &str) -> Cow<'_, str> {
    if text.contains(|c| ('\u{300}'..='\u{36f}').contains(&c)) {
        ComposingNormalizerBorrowed::new_nfc().normalize(text)
    } else {
        text.into()
    }
}

fn is_echo(row: &Row, text: &str, line: &Line) -> bool {
    let (text, source) = (text.trim(), line.source.trim());
    // A spreadsheet that rewrote the echo has done the same to the row's source.
    (row.shows(text, source) && row.source.as_deref().is_none_or(|cell| cell.trim() == text))
        || text.lines().map(str::trim_end).eq(source.lines().map(str::trim_end))
}
