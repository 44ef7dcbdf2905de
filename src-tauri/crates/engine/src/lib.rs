//! What every Unity game has, as parts that a game's profile lists.
//!
//! Each [`Part`] reads its share of the [`Stock`] files into lines and facts, and adds to a [`Build`] what an
//! [`Intent`] changes in them. This crate knows no one game and nothing of projects, and never writes to a game.

pub mod addressables;
pub mod assets;
mod build;
mod game;
pub mod index;
mod install;
pub mod layouts;
pub mod literals;
pub mod pictures;
mod reason;
mod stock;
pub mod text;

pub use build::{Build, Content, Intent, Target};
pub use game::{Game, Part, Sample};
pub use install::{Games, Install};
pub use reason::PartReason;
pub use stock::{Stock, backup_of};
