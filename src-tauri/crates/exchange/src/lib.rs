//! Other tools' files as rows: spreadsheets, PO, XLIFF and TMX, and which line each row is about.
//!
//! It knows no game, and sees a project only as a [`sova_model::Snapshot`].

mod base;
pub mod codecs;
mod error;
pub mod fragments;
mod given;
mod input;
mod language;
pub mod matching;
mod misread;
mod output;
mod reader;
mod row;

pub use base::{Base, Named, Print};
pub use error::{ExchangeError, Result, Syntax, count};
pub use given::{Given, Note, Notice, Rejected};
pub use input::{Input, MAX_BYTES};
pub use misread::is_misread;
pub use output::{Exported, write};
pub use reader::Reader;
pub use row::{Document, Entry, Place, Reason, Row, has_foreign_letters, parse_state, state_word};
