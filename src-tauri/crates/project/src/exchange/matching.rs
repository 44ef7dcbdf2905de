//! Which line each row is about. An id counts only while its line still has the row's source, because a game update
//! shifts ids.

use std::collections::HashMap;

use sova_model::{Line, LineKind};

use super::base::Print;
use super::error::count;
use super::row::{Reason, Row};
use crate::Project;
use crate::update::matching::groups;

/// How many candidates the message about an ambiguous row names.
const NAMED: usize = 4;

pub type Match = Result<usize, Reason>;

/// The position of each row's line.
pub fn locate(project: &Project, rows: &[Row]) -> Vec<Match> {
    locate_among(project.lines(), |id| project.find_position(id), rows)
}

pub fn locate_among(lines: &[Line], position: impl Fn(&str) -> Option<usize>, rows: &[Row]) -> Vec<Match> {
    let named: Vec<Option<usize>> = rows.iter().map(|row| position(row.id.as_deref()?)).collect();
    let mut found: Vec<Match> = rows.iter().zip(&named).map(|(row, at)| by_id(lines, row, *at)).collect();
    if found.iter().all(Result::is_ok) {
        return found;
    }

    let by_print: HashMap<Print, &str> =
        lines.iter().map(|line| (Print::of(&line.source), line.source.as_str())).collect();
    let sources = rows.iter().enumerate().filter_map(|(number, row)| {
        let source = row.source.as_deref().or_else(|| by_print.get(&row.base.as_ref()?.source).copied())?;
        Some((number, plain(source)))
    });
    // A literal that is not for translation may be a path or a save key, so only its id reaches it.
    let reachable = lines.iter().enumerate().filter(|(_, line)| line.counted || line.kind != LineKind::Literal);
    let mut claimed = vec![false; lines.len()];
    found.iter().flatten().for_each(|&at| claimed[at] = true);

    let file = |at: usize| lines[at].file.as_str();
    for (alike, anywhere) in groups(sources, reachable.map(|(at, line)| (at, plain(&line.source)))) {
        let files = alike.into_iter().map(|row| (row, named[row].map(file)));
        for (mut group, nearby) in groups(files, anywhere.iter().map(|&at| (at, Some(file(at))))) {
            if group.iter().all(|&row| found[row].is_ok()) {
                continue;
            }
            if nearby.len() == group.len() {
                // An insertion shifts repeats together, so an id that still fits may be its neighbour's.
                group.sort_by_key(|&row| named[row]);
                group.into_iter().zip(nearby).for_each(|(row, at)| found[row] = Ok(at));
                continue;
            }
            let candidates = if nearby.is_empty() { &anywhere } else { &nearby };
            let free: Vec<usize> = candidates.iter().copied().filter(|&at| !claimed[at] && lines[at].counted).collect();
            group.retain(|&row| found[row].is_err());
            for row in group {
                match free[..] {
                    [] => {}
                    [only] => found[row] = Ok(only),
                    _ => found[row] = Err(ambiguous(lines, &free)),
                }
            }
        }
    }
    found
}

fn by_id(lines: &[Line], row: &Row, at: Option<usize>) -> Match {
    let at = at.ok_or(Reason::NoSuchLine)?;
    let source = &lines[at].source;
    let same = match (&row.source, &row.base) {
        (Some(given), _) => row.shows(given, source) || plain(given) == plain(source),
        (None, Some(base)) => base.source == Print::of(source),
        (None, None) => true,
    };
    if same || lines[at].source_pending() { Ok(at) } else { Err(Reason::SourceChanged) }
}

/// A source without what editors change unasked: its spaces, and the shape of its quotation marks, dashes and dots.
fn plain(source: &str) -> String {
    let straight = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        c => c,
    };
    source.replace('…', "...").split_whitespace().collect::<Vec<_>>().join(" ").chars().map(straight).collect()
}

fn ambiguous(lines: &[Line], candidates: &[usize]) -> Reason {
    let mut ids: Vec<&str> = candidates.iter().take(NAMED).map(|&at| lines[at].id.as_str()).collect();
    if candidates.len() > NAMED {
        ids.push("…");
    }
    Reason::Ambiguous { count: count(candidates.len()), lines: ids.join(", ") }
}
