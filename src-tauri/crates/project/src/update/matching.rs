//! Finding the lines of one build of a game in another.
//!
//! Ids can shift and texts can repeat, so neither is trusted alone. The surest pairs are made first, and each pair
//! then vouches for its neighbours.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use sova_model::{Line, LineKind};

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
    pub fn all(lines: &'a [Line]) -> Vec<Self> {
        let mark = |line: &'a Line| {
            let source = (!line.source_pending()).then(|| fingerprint(&line.source));
            Self { id: &line.id, file: &line.file, kind: line.kind, counted: line.counted, source }
        };
        lines.iter().map(mark).collect()
    }

    /// What a line is expected to stay inside. A literal stays in its method: elsewhere the same text may be a key.
    fn scope(&self) -> (LineKind, &'a str) {
        match self.kind {
            LineKind::Record => (self.kind, ""),
            LineKind::Literal => (self.kind, self.id.rsplit_once('+').map_or(self.id, |(method, _)| method)),
            LineKind::Message | LineKind::Voice | LineKind::Label => (self.kind, self.file),
        }
    }
}

pub struct Matching<'a> {
    old: &'a [Mark<'a>],
    new: &'a [Mark<'a>],
    /// For each old line, the new line that it became.
    pub target: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    /// Pairs the lines whose source is unchanged. `ids_hold` when both are known to come from one build.
    pub fn by_source(old: &'a [Mark<'a>], new: &'a [Mark<'a>], ids_hold: bool) -> Self {
        let mut it = Self { old, new, target: vec![None; old.len()], taken: vec![false; new.len()] };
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
        it.pair_by(text, true);
        it.spread();
        in_place.iter().enumerate().for_each(|(at, found)| it.pair(at, *found));
        it.pair_by(text, false);
        it.pair_by(|mark| mark.source.filter(|_| mark.kind == LineKind::Message && mark.counted), true);
        it
    }

    /// Pairs what is left by place, for lines that were reworded. `likeness` of an old and a new line is 0 to 1.
    pub fn add_reworded(&mut self, likeness: impl Fn(usize, usize) -> f64) {
        // A record's key is its identity; other ids are only positions.
        self.pair_by(|mark| (mark.kind == LineKind::Record).then_some(mark.id), true);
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
        self.pair_by(|mark| Some((mark.id, mark.counted)), true);
        // Whether a label counts depends on its text.
        self.pair_by(|mark| (mark.kind == LineKind::Label).then_some(mark.id), true);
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

    /// Pairs unpaired lines that share a key: in order, or only where the key is `unique` on both sides.
    fn pair_by<K: Eq + Hash>(&mut self, key: impl Fn(&Mark<'a>) -> Option<K>, unique: bool) {
        let old = (0..self.old.len()).filter(|at| self.target[*at].is_none());
        let new = (0..self.new.len()).filter(|at| !self.taken[*at]);
        let groups = groups(
            old.filter_map(|at| Some((at, key(&self.old[at])?))),
            new.filter_map(|at| Some((at, key(&self.new[at])?))),
        );
        for (old, new) in groups.into_iter().filter(|(old, new)| !unique || (old.len(), new.len()) == (1, 1)) {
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
pub(crate) fn groups<K: Eq + Hash>(
    sought: impl Iterator<Item = (usize, K)>,
    known: impl Iterator<Item = (usize, K)>,
) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut groups: HashMap<K, (Vec<usize>, Vec<usize>)> = HashMap::new();
    sought.for_each(|(at, key)| groups.entry(key).or_default().0.push(at));
    known.for_each(|(at, key)| groups.get_mut(&key).into_iter().for_each(|group| group.1.push(at)));
    groups.into_values().collect()
}
