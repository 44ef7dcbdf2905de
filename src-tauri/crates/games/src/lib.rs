//! The games that Sova translates.
//!
//! A [`Game`] is a list of [`Part`]s. Each part reads its share of the stock files into [`Line`]s and [`Facts`], and
//! builds replacement bytes from the stock files and an [`Intent`]. This crate knows nothing of projects, and never
//! writes to a game: the installer does that. A third game is one more folder here and one more [`GameKind`].

mod build;
mod catalog;
mod error;
mod game;
pub mod good_life;
mod line;
mod markup;
pub mod missing;
mod records;
mod stock;
mod task;

pub use build::{Build, Content, Intent};
pub use catalog::{Catalog, Facts, Skipped};
pub use error::{Error, FileContext, IoCause, Result};
pub use game::{Game, GameKind, Install, Lens, Overflow, Part};
pub use line::{Line, LineKind, MAX_LINES, MAX_TEXT_BYTES, Reference, Speech, with_lf};
pub use markup::{Role, Tag};
pub use records::{Blob, Key, Record, Records, Value};
pub use stock::{Stock, backup_of};
pub use task::{Answer, Progress, Stage, Task};
