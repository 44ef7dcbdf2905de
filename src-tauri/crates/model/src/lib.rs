//! The words that every layer shares: lines, records, tags, tasks and errors.
//!
//! It knows no game, nothing of Unity, and no file's format.

mod catalog;
mod context;
mod error;
pub mod files;
mod fingerprint;
mod fragments;
pub mod language;
mod length;
mod lens;
mod line;
mod markup;
pub mod matching;
mod origin;
mod records;
mod rules;
mod task;
pub mod words;
mod work;

pub use catalog::{Catalog, Facts, Positions, Skipped};
pub use context::{Address, Context, Holder, LITERALS, Spot, Switch};
pub use error::{Cause, Error, Failure, FileContext, FileError, Flaw, IoCause, Limit, Result};
pub use fingerprint::{Fingerprint, MAX_FILE_SIZE};
pub use fragments::{Fragments, Whole};
pub use length::parse_length;
pub use lens::{Lens, Misfit, Overflow};
pub use line::{
    Identity, Line, LineKind, MAX_LINES, MAX_TEXT_BYTES, Nature, Reference, Speech, Unstorable, is_storable, with_lf,
};
pub use markup::{Role, Tag, replace_tags};
pub use origin::{Installed, Origin, Standing};
pub use records::{Blob, Digest, Key, Record, Records, Value};
pub use rules::Rules;
pub use task::{Answer, Progress, Stage, Task};
pub use words::Message;
pub use work::{Bookmark, Remembered, Snapshot, State, Work};
