//! Which line each row is about. An id counts only while its line still has the row's source, because a game update
//! shifts ids.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use sova_model::matching::{Mark, Matching, fingerprint};
use sova_model::{Line, LineKind, Snapshot};

use crate::{Print, Reason, Row, count};

/// How many candidates the message about an ambiguous row names.
const NAMED: usize = 4;

pub type Match = Result<usize, Reason>;

/// The position of each row's line.
pub fn locate(project: Snapshot, rows: &[Row]) -> Vec<Match> {
    locate_among(project.lines, |id| project.position(id), |_| false, rows)
}

/// `are_linked` tells whether some lines are edited as one, so that it does not matter which of them is meant.
pub fn locate_among(
    lines: &[Line],
    position: impl Fn(&str) -> Option<usize>,
    are_linked: impl Fn(&[usize]) -> bool,
    rows: &[Row],
) -> Vec<Match> {
    let named: Vec<Option<usize>> = rows.iter().map(|row| position(row.id.as_deref()?)).collect();
    let mut found: Vec<Match> = rows.iter().zip(&named).map(|(row, at)| by_id(lines, row, *at)).collect();
    if found.iter().all(Result::is_ok) {
        return found;
    }

    let by_print: HashMap<Print, &str> =
        lines.iter().map(|line| (Print::of(&line.source), line.source.as_str())).collect();
    let mut order = Vec::from_iter(0..rows.len());
    order.sort_by_key(|&row| named[row]);
    let mut met = HashSet::new();
    let mark = |&number: &usize| {
        let row = &rows[number];
        let source = row.source.as_deref().or_else(|| by_print.get(&row.base.as_ref()?.source).copied());
        let source = source.map(|source| fingerprint(&plain(source)));
        match named[number].map(|at| Mark::of(&lines[at], source)) {
            // A second row about a line is not one more repeat of its source.
            Some(mark) => Mark { id: if met.insert(mark.id) { mark.id } else { "" }, ..mark },
            None => Mark { id: "", file: "", kind: LineKind::Message, counted: true, source },
        }
    };
    let old: Vec<Mark> = order.iter().map(mark).collect();
    // Only its id reaches a string that the game may depend on.
    let reach = |line: &Line| (!line.is_delicate()).then(|| fingerprint(&plain(&line.source)));
    let new: Vec<Mark> = lines.iter().map(|line| Mark::of(line, reach(line))).collect();
    let fitting: Vec<_> = order.iter().map(|&row| found[row].as_ref().ok().copied()).collect();
    let mut repeats: HashMap<_, (Rc<[usize]>, Vec<usize>)> = HashMap::new();
    for (row, meant) in order.into_iter().zip(Matching::of_rows(&old, &new, &fitting)) {
        match meant[..] {
            [] => {}
            [only] => found[row] = Ok(only),
            _ => repeats.entry((meant.as_ptr(), rows[row].file.as_deref())).or_insert((meant, Vec::new())).1.push(row),
        }
    }
    // A sorted file says nothing by its order. One whose parts have only changed places still does.
    let placed = Vec::from_iter(found.iter().flatten());
    let keeps_order = placed.windows(2).filter(|pair| pair[0] > pair[1]).count() <= placed.len() / 8;
    for ((_, file), (meant, mut repeats)) in repeats {
        // A PO reference has no spaces.
        let spaceless = |name: &str| name.replace(char::is_whitespace, "_");
        let is_there = |at: &usize| file.is_some_and(|file| spaceless(&lines[*at].file) == spaceless(file));
        let there: Vec<usize> = meant.iter().copied().filter(is_there).collect();
        let meant = if there.is_empty() { &meant[..] } else { &there[..] };
        let pairs = keeps_order && meant.len() == repeats.len() && repeats.iter().all(|&row| rows[row].in_order);
        let as_one = !pairs && are_linked(meant);
        repeats.sort_unstable();
        for (index, row) in repeats.into_iter().enumerate() {
            found[row] = match meant {
                [only] => Ok(*only),
                _ if pairs => Ok(meant[index]),
                _ if as_one => Ok(meant[0]),
                _ => Err(ambiguous(lines, meant)),
            };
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
