//! The text inside a game's data files: tables, JSON, XML, compiled ink, and plain lines. This crate knows no engine.
//!
//! Each format is parsed into one kind of tree whose leaves remember where they were. One walk over that tree gives
//! every [`Value`] its path, key and language. Writing replaces the edited spans and copies the rest, so a
//! [`Document`] with no edits comes out identical.

mod detect;
mod document;
mod encoding;
mod error;
mod ink;
mod json;
mod language;
pub mod names;
mod plain;
mod table;
mod tree;
mod walk;
mod xml;

pub use detect::may_be_document;
pub use document::{Document, Format, Role, Value};
pub use error::{Error, Result};
pub use language::{language_tag, split_language};

pub const MAX_SIZE: usize = 256 << 20;
pub const MAX_VALUES: usize = 1_000_000;
pub const MAX_DEPTH: usize = 128;
