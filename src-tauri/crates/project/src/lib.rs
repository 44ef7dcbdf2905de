//! Translation projects: store, checks, exchange and installer.

pub mod comments;
pub mod glossary;
pub mod text;
