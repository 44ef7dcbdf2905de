//! Finds the texts that resemble a given one.
//!
//! Each text is sketched as one byte a word. Comparing sketches takes a few machine words of bit-parallel arithmetic
//! for each, so all of them are compared, and only the best few are then compared letter by letter.

use rapidfuzz::distance::{indel, levenshtein};
use rayon::prelude::*;
use sova_project::text::{fold, words};

/// Below this a suggestion is more work to repair than to ignore.
const LEAST_SCORE: u8 = 60;

/// Looser than the final score, since a word that differs in one letter counts as wholly different here.
const LEAST_SKETCH_LIKENESS: f64 = 0.45;

const FINALISTS: usize = 60;

/// Only so many letters of a word go into its byte, so that `lantern` finds `lanterns`.
const STEM_LETTERS: usize = 4;

pub struct Index {
    sketches: Vec<Box<[u8]>>,
}

impl Index {
    pub fn new<'a>(texts: impl IndexedParallelIterator<Item = &'a str>) -> Self {
        Self { sketches: texts.map(sketch).collect() }
    }

    /// The positions of texts like `query`, best first, each with a score up to 100, which only an equal text gets.
    /// `text` gives the text at a position, or nothing for one that has no translation to offer.
    pub fn like<'a>(&self, query: &str, text: impl Fn(usize) -> Option<&'a str> + Sync) -> Vec<(usize, u8)> {
        let by_word = indel::BatchComparator::new(sketch(query).iter().copied());
        let cutoff = indel::Args::default().score_cutoff(LEAST_SKETCH_LIKENESS);
        let candidate = |(position, sketch): (usize, &[u8])| {
            let likeness = by_word.normalized_similarity_with_args(sketch.iter().copied(), &cutoff)?;
            Some((position, likeness, text(position)?))
        };
        let sketches = self.sketches.par_iter().map(AsRef::as_ref).enumerate().with_min_len(4096);
        let mut candidates: Vec<(usize, f64, &str)> = sketches.filter_map(candidate).collect();
        if candidates.len() > FINALISTS {
            let rank = |&(_, likeness, text): &(usize, f64, &str)| likeness + f64::from(text == query);
            candidates.select_nth_unstable_by(FINALISTS, |a, b| rank(b).total_cmp(&rank(a)).then(a.0.cmp(&b.0)));
            candidates.truncate(FINALISTS);
        }

        let by_letter = levenshtein::BatchComparator::new(fold(query).collect::<Vec<_>>());
        let score = |text: &str| {
            let likeness = by_letter.normalized_similarity(fold(text).collect::<Vec<_>>());
            if text == query { 100 } else { ((likeness * 100.0) as u8).min(99) }
        };
        let scored = candidates.into_iter().map(|(position, _, text)| (position, score(text)));
        let mut found: Vec<_> = scored.filter(|&(_, score)| score >= LEAST_SCORE).collect();
        found.sort_by_key(|&(position, score)| (std::cmp::Reverse(score), position));
        found
    }
}

fn sketch(text: &str) -> Box<[u8]> {
    let hash = |word| fold(word).take(STEM_LETTERS).fold(0u32, |hash, c| (hash ^ c as u32).wrapping_mul(0x9E37_79B1));
    words(text).map(|(_, word)| (hash(word) >> 24) as u8).collect()
}
