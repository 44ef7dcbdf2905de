//! Translation projects: the store, the checks, search, exchange, progress and the installer.
//!
//! The window and the command line both call this crate and nothing below it. It knows nothing of Tauri, and sees a
//! game only through [`games::Game`]. Each feature adds its own `impl Project` in its own module.

pub mod assembly;
pub mod assets;
pub mod backups;
mod baseline;
pub mod boxes;
pub mod bulk;
mod change;
pub mod checks;
pub mod comments;
mod content;
mod create;
mod derived;
pub mod doctor;
mod edit;
mod error;
mod evidence;
pub mod exchange;
pub mod figures;
mod files;
mod found;
pub mod glossary;
pub mod glyphs;
pub mod history;
pub mod inspect;
pub mod installer;
mod language;
mod links;
mod machine;
pub mod memory;
mod origin;
mod pack;
pub mod patch;
mod project;
pub mod query;
pub mod question;
pub mod report;
mod reread;
mod sample;
mod shipment;
pub mod spelling;
pub mod steam;
mod store;
pub mod team;
pub mod text;
mod undo;
mod update;
mod work;

pub use change::{Change, ChangeKind, Draft};
pub use content::Depends;
pub use error::ProjectError;
pub use files::write_whole;
pub use machine::{Machine, RecentProject, Settings};
pub use origin::Standing;
pub use pack::{Installed, PackOptions, Packed};
pub use project::Project;
pub use sample::write_sample;
pub use update::Updated;
pub use work::{Remembered, State, Work};
