//! Pure functions of text: words, differences, search patterns and line breaking. Nothing here knows a project.

mod balance;
mod diff;
mod pattern;
mod words;

pub use balance::balance;
pub use diff::{Piece, PieceKind, diff};
pub use pattern::{Pattern, PatternError, Replaced, Search};
pub use words::{Marked, Span, fold, is_apostrophe, is_cyrillic, is_letter, is_unspaced, words};
