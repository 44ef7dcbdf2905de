//! What every Unity game has, as parts that a game's profile lists.
//!
//! Each [`Part`] reads its share of the [`Stock`] files into lines and facts, and adds to a [`Build`] what an
//! [`Intent`] changes in them. This crate knows no one game and nothing of projects, and never writes to a game.

mod build;
mod game;
mod stock;

pub use build::{Build, Content, Intent};
pub use game::{Game, Part};
pub use stock::{Stock, backup_of};
