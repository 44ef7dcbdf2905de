//! The jobs that the window and the command line call where a project meets its game: open, pack, update, release,
//! exchange, and the work on fonts, pictures and boxes.
//!
//! It knows nothing of Tauri. A job asks which parts a game has, and never which game it is.

pub mod assembly;
pub mod assets;
pub mod boxes;
pub mod exchange;
pub mod features;
pub mod fonts;
pub mod glyphs;
pub mod labels;
pub mod pack;
pub mod progress;
pub mod projects;
pub mod release;
pub mod sample;
pub mod screenshots;
pub mod seen;
pub mod sources;
pub mod update;
