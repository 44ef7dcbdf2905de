//! The glossary: terms that cope with inflection.

mod matcher;
mod term;

pub use matcher::{Matcher, Use};
pub use term::Term;
