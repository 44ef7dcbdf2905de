//! The words that every layer shares: lines, records, tags, tasks and errors.
//!
//! It knows no game, nothing of Unity, and no file's format.

mod catalog;
mod error;
mod lens;
mod line;
mod markup;
mod records;
mod task;
pub mod words;

pub use catalog::{Catalog, Facts, Skipped};
pub use error::{Cause, Error, Failure, FileContext, FileError, Flaw, IoCause, Limit, Result};
pub use lens::{Lens, Overflow};
pub use line::{Line, LineKind, MAX_LINES, MAX_TEXT_BYTES, Reference, Speech, with_lf};
pub use markup::{Role, Tag, replace_tags};
pub use records::{Blob, Key, Record, Records, Value};
pub use task::{Answer, Progress, Stage, Task};
pub use words::{Message, base_language};
