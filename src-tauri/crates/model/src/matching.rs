//! Finding lines in another list of them: those of one build in the next, of a patch in a game, of a file in a project.
//!
//! Ids can shift and texts can repeat, so neither is trusted alone. The surest pairs are made first, and each pair
//! then vouches for its neighbours.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;
use std::rc::Rc;

use crate::{Identity, Line, LineKind};

/// What identifies a line without its text, so that a patch can carry it.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub id: &'a str,
    pub file: &'a str,
    pub kind: LineKind,
    pub counted: bool,
    /// The source's fingerprint, or `None` when the source is unknown.
    pub source: Option<u64>,
}

pub fn fingerprint(source: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(source.as_bytes())
}

impl<'a> Mark<'a> {
    pub fn of(line: &'a Line, source: Option<u64>) -> Self {
        Self { id: &line.id, file: &line.file, kind: line.kind, counted: line.counts_by_default(), source }
    }

    pub fn all(lines: &'a [Line]) -> Vec<Self> {
        lines.iter().map(|line| Self::of(line, (!line.source_pending()).then(|| fingerprint(&line.source)))).collect()
    }

    /// What a line is expected to stay inside.
    fn scope(&self) -> (LineKind, Identity<'a>) {
        (self.kind, self.kind.identity(self.id, self.file))
    }
}

/// Which of the lines that share a key on both sides are paired, in order.
#[derive(Clone, Copy)]
enum Pairing {
    Unique,
    /// Where the two sides have as many.
    Even,
    Any,
}

pub struct Matching<'a> {
    old: &'a [Mark<'a>],
    new: &'a [Mark<'a>],
    /// For each old line, the new line that it became.
    pub target: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    fn new(old: &'a [Mark<'a>], new: &'a [Mark<'a>]) -> Self {
        Self { old, new, target: vec![None; old.len()], taken: vec![false; new.len()] }
    }

    /// For a file's rows, which may be any of the lines, so that neighbours vouch for nothing and nothing is guessed.
    /// `old` are in the order of their ids, and `fitting` has the line of each whose id still fits its source. A row that is
    /// left unpaired gets the lines that it may mean.
    pub fn of_rows(old: &'a [Mark<'a>], new: &'a [Mark<'a>], fitting: &[Option<usize>]) -> Vec<Rc<[usize]>> {
        let mut it = Self::new(old, new);
        // An insertion shifts repeats together, so an id that still fits may be its neighbour's.
        it.pair_by(|mark| Some((mark.scope(), mark.source?)).filter(|_| !mark.id.is_empty()), Pairing::Even);
        fitting.iter().flatten().for_each(|&at| it.taken[at] = true);
        let mut meant: Vec<_> =
            it.target.iter().zip(fitting).map(|(at, fit)| Rc::<[usize]>::from_iter(at.or(*fit))).collect();
        let sourced = |marks: &'a [Mark<'a>]| (0..marks.len()).filter_map(move |at| Some((at, marks[at].source?)));
        for (rows, alike) in groups(sourced(old).filter(|(row, _)| meant[*row].is_empty()), sourced(new)) {
            let scopes =
                |marks: &'a [Mark<'a>], all: Vec<usize>| all.into_iter().map(move |at| (at, marks[at].scope()));
            for (rows, nearby) in groups(scopes(old, rows), scopes(new, alike.clone())) {
                let candidates = if nearby.is_empty() { &alike } else { &nearby };
                let free: Rc<[_]> = candidates.iter().copied().filter(|&at| !it.taken[at] && new[at].counted).collect();
                rows.into_iter().for_each(|row| meant[row].clone_from(&free));
            }
        }
        meant
    }

    /// Pairs the lines whose source is unchanged. `ids_hold` when both are known to come from one build.
    pub fn by_source(old: &'a [Mark<'a>], new: &'a [Mark<'a>], ids_hold: bool) -> Self {
        let mut it = Self::new(old, new);
        let by_id: HashMap<&str, usize> = new.iter().map(|mark| mark.id).zip(0..).collect();
        let in_place: Vec<Option<usize>> =
            old.iter().map(|mark| by_id.get(mark.id).copied().filter(|at| same(mark, &new[*at]))).collect();
        // After a shift, a "Yes" can land on the id of another "Yes". Two different lines in a row do not.
        for (at, found) in in_place.iter().enumerate() {
            let mut neighbours = [at.checked_sub(1), Some(at + 1)].into_iter().flatten();
            let differs = |other: &Mark| other.scope() == old[at].scope() && other.source != old[at].source;
            if ids_hold
                || neighbours.any(|other| in_place.get(other).is_some_and(Option::is_some) && differs(&old[other]))
            {
                it.pair(at, *found);
            }
        }
        let text = |mark: &Mark<'a>| Some((mark.scope(), mark.counted, mark.source?));
        it.pair_by(text, Pairing::Unique);
        it.spread();
        in_place.iter().enumerate().for_each(|(at, found)| it.pair(at, *found));
        it.pair_by(text, Pairing::Any);
        let may_move = |mark: &Mark| matches!(mark.kind, LineKind::Message | LineKind::Text | LineKind::Label);
        it.pair_by(|mark| mark.source.filter(|_| may_move(mark) && mark.counted), Pairing::Unique);
        it
    }

    /// Pairs what is left by place, for lines that were reworded. `likeness` of an old and a new line is 0 to 1.
    pub fn add_reworded(&mut self, likeness: impl Fn(usize, usize) -> f64) {
        self.pair_by(|mark| (mark.scope().1 == Identity::Key).then_some(mark.id), Pairing::Unique);
        let mut start = 0;
        while start < self.old.len() {
            let scope = self.old[start].scope();
            let free = |at: &usize| self.target[*at].is_none() && self.old[*at].scope() == scope;
            let old = start..start + (start..self.old.len()).take_while(free).count();
            start = old.end.max(start + 1);
            let Some(new) = self.gap_facing(&old) else { continue };
            if old.len() == new.len() {
                old.zip(new).for_each(|(from, to)| self.pair_alike(from, to));
            } else if old.len() * new.len() <= 10_000 {
                for from in old {
                    let scored = new.clone().filter(|to| !self.taken[*to]).map(|to| (likeness(from, to), to));
                    if let Some((0.5.., to)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
                        self.pair_alike(from, to);
                    }
                }
            }
        }
        self.pair_by(|mark| Some((mark.id, mark.counted)), Pairing::Unique);
        // Whether a label counts depends on its text.
        self.pair_by(|mark| (mark.kind == LineKind::Label).then_some(mark.id), Pairing::Unique);
    }

    /// The run of unpaired new lines that stands where a run of unpaired old lines stood.
    fn gap_facing(&self, old: &Range<usize>) -> Option<Range<usize>> {
        let scope = self.old.get(old.start).filter(|_| !old.is_empty())?.scope();
        let free = |at: &usize| !self.taken[*at] && self.new[*at].scope() == scope;
        let beside = |at: usize| self.target.get(at).copied().flatten().filter(|_| self.old[at].scope() == scope);
        match old.start.checked_sub(1).and_then(beside) {
            Some(before) => Some(before + 1..before + 1 + (before + 1..self.new.len()).take_while(free).count()),
            None => beside(old.end).map(|after| after - (0..after).rev().take_while(free).count()..after),
        }
    }

    fn pair(&mut self, from: usize, to: Option<usize>) {
        if let Some(to) = to.filter(|to| self.target[from].is_none() && !self.taken[*to]) {
            (self.target[from], self.taken[to]) = (Some(to), true);
        }
    }

    fn pair_alike(&mut self, from: usize, to: usize) {
        self.pair(from, (self.old[from].counted == self.new[to].counted).then_some(to));
    }

    fn pair_by<K: Eq + Hash>(&mut self, key: impl Fn(&Mark<'a>) -> Option<K>, pairing: Pairing) {
        let old = (0..self.old.len()).filter(|at| self.target[*at].is_none());
        let new = (0..self.new.len()).filter(|at| !self.taken[*at]);
        let groups = groups(
            old.filter_map(|at| Some((at, key(&self.old[at])?))),
            new.filter_map(|at| Some((at, key(&self.new[at])?))),
        );
        let allowed = |(old, new): &(Vec<usize>, Vec<usize>)| match pairing {
            Pairing::Unique => (old.len(), new.len()) == (1, 1),
            Pairing::Even => old.len() == new.len(),
            Pairing::Any => true,
        };
        for (old, new) in groups.into_iter().filter(allowed) {
            old.into_iter().zip(new).for_each(|(from, to)| self.pair(from, Some(to)));
        }
    }

    /// Pairs the equal neighbours of lines that are paired, forwards and then backwards.
    fn spread(&mut self) {
        let forwards = (1..self.old.len()).map(|at| (at, at - 1, 1));
        for (at, paired, step) in forwards.chain((1..self.old.len()).rev().map(|at| (at - 1, at, -1))) {
            let next = self.target[paired].and_then(|to| to.checked_add_signed(step));
            self.pair(at, next.filter(|to| self.new.get(*to).is_some_and(|mark| same(&self.old[at], mark))));
        }
    }
}

fn same(old: &Mark, new: &Mark) -> bool {
    old.source.is_some() && (old.source, old.counted, old.scope()) == (new.source, new.counted, new.scope())
}

/// For each key among the `sought`, its positions there and among the `known`, both in the order given.
fn groups<K: Eq + Hash>(
    sought: impl Iterator<Item = (usize, K)>,
    known: impl Iterator<Item = (usize, K)>,
) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut groups: HashMap<K, (Vec<usize>, Vec<usize>)> = HashMap::new();
    sought.for_each(|(at, key)| groups.entry(key).or_default().0.push(at));
    known.for_each(|(at, key)| groups.get_mut(&key).into_iter().for_each(|group| group.1.push(at)));
    groups.into_values().collect()
}
