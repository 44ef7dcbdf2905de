//! The games that Sova knows in depth: which shared parts each has, and the formats that are its own.
//!
//! This crate knows nothing of projects, and never writes to a game.

pub mod any;
pub mod good_life;
pub mod missing;
pub mod older;

pub use missing::{boxes, dialog_fix};
use sova_engine::Games;

pub fn all() -> Games {
    Games(vec![&missing::GAME, &good_life::GAME, &any::GAME])
}
