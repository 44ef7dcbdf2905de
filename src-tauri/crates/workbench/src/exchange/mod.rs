//! Moving work in and out of a project: spreadsheets, PO, XLIFF, TMX, a teammate's copy, and the older toolkit.

mod context;
mod export;
mod formats;
mod import;

pub use export::{export, exported_lines};
pub use formats::Format;
pub use import::{ImportOptions, plan_import, sheets};
