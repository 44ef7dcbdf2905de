//! Pure functions of text: words, differences, search patterns and line breaking. Nothing here knows a project.

mod balance;
mod diff;
mod pattern;
mod words;

pub use balance::balance;
pub use diff::{Piece, PieceKind, diff};
pub use pattern::{Pattern, PatternError, Replaced, Search};
pub use words::{Marked, Span, fold, is_apostrophe, is_cyrillic, is_letter, words};

/// The language part of a tag such as `uk`, `pt-BR` or `uk_UA`.
pub fn base_language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase()
}
