//! A translation project: its store, its history, and how other people's work comes into it.
//!
//! It knows nothing of Unity or of any game, and sees its own game only through [`sova_model::Rules`].

pub mod backups;
mod baseline;
pub mod builds;
mod cache;
mod change;
pub mod comments;
mod content;
mod edit;
mod error;
mod found;
pub mod history;
pub mod import;
pub mod language;
pub mod links;
pub mod machine;
mod project;
pub mod repeats;
mod store;
pub mod team;
mod term;
pub mod text;
pub mod undo;

pub use change::{Change, ChangeKind, Draft};
pub use comments::Dismissal;
pub use error::ProjectError;
pub use found::Founding;
pub use machine::{Machine, RecentProject, Settings};
pub use project::Project;
pub use store::file_in;
pub use term::Term;
