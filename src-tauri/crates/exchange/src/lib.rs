//! Other tools' files as rows: spreadsheets, PO, XLIFF and TMX, and which line each row is about.
//!
//! It knows no game, and sees a project only as a [`sova_model::Snapshot`].

mod base;
pub mod codecs;
mod error;
pub mod fragments;
mod given;
mod input;
pub mod matching;
mod output;
mod row;

pub use base::{Base, Named, Print};
pub use error::{ExchangeError, Result, Syntax, count};
pub use given::{Given, Note, Rejected};
pub use input::{Input, MAX_BYTES};
pub use output::{Exported, write};
pub use row::{Document, Entry, Place, Reason, Row, has_foreign_letters, parse_state, state_word};
