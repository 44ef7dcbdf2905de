//! The difference between two texts, word by word.

use std::time::{Duration, Instant};

use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::words;

/// Two long, unrelated texts get a coarser difference rather than a stalled window.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum PieceKind {
    Same,
    Removed,
    Added,
}

/// Without the added pieces a difference spells the old text; without the removed ones, the new.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, specta::Type)]
pub struct Piece {
    pub kind: PieceKind,
    pub text: String,
}

pub fn diff(old: &str, new: &str) -> Vec<Piece> {
    let (old, new) = (tokens(old), tokens(new));
    let steps = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(Instant::now() + PATIENCE));
    let mut pieces = Vec::new();
    let mut push = |kind, text: String| {
        if !text.is_empty() {
            pieces.push(Piece { kind, text });
        }
    };
    let (mut removed, mut added) = (String::new(), String::new());
    for (index, step) in steps.iter().enumerate() {
        let (before, after) = (old[step.old_range()].concat(), new[step.new_range()].concat());
        // A space that two rewritten phrases happen to share would chop them into confetti.
        let bridge = before == " " && index > 0 && index + 1 < steps.len();
        if step.tag() == DiffTag::Equal && !bridge {
            push(PieceKind::Removed, std::mem::take(&mut removed));
            push(PieceKind::Added, std::mem::take(&mut added));
            push(PieceKind::Same, before);
        } else {
            removed += &before;
            added += &after;
        }
    }
    push(PieceKind::Removed, removed);
    push(PieceKind::Added, added);
    pieces
}

/// Whole words, and every other character on its own.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut end = 0;
    for (at, word) in words(text) {
        tokens.extend(text[end..at].split_inclusive(|_| true));
        tokens.push(word);
        end = at + word.len();
    }
    tokens.extend(text[end..].split_inclusive(|_| true));
    tokens
}
