//! What a translator works with: checks, search, the memory, the glossary, spelling and figures.
//!
//! Each is a module of functions over a project. None knows a game, or how a project is stored.

pub mod assign;
pub mod bulk;
pub mod checks;
pub mod figures;
pub mod glossary;
pub mod inspect;
pub mod memory;
pub mod query;
pub mod report;
pub mod scenes;
mod sight;
pub mod speakers;
pub mod spelling;
pub mod style;

/// A name without stray spaces.
fn tidied(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
