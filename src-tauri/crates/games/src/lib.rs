//! The games that Sova knows in depth: which shared parts each has, and the formats that are its own.
//!
//! This crate knows nothing of projects, and never writes to a game.

pub mod good_life;
mod known;
pub mod missing;

pub use known::{GameKind, Install};
pub use missing::{boxes, dialog_fix};
