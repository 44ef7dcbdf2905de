//! Moving work in and out of a project: spreadsheets, PO, XLIFF, TMX, a teammate's copy, and the older toolkit.
//!
//! `codecs` turn bytes into rows and back. Whatever an import comes from, it becomes a [`Plan`] of revisions to add, which
//! can be previewed and is then stored as one step of undo.

mod base;
mod codecs;
mod error;
mod export;
mod formats;
mod fragments;
mod give;
mod import;
mod input;
mod judge;
mod lines;
mod matching;
mod older;
mod plan;
mod preview;
mod row;
mod teammate;
mod terms;

pub use error::ExchangeError;
pub use export::Exported;
pub use formats::Format;
pub use plan::{Plan, Rejected, Side};
pub use preview::{Difference, Preview};
pub use row::{Place, Reason, state_word};
