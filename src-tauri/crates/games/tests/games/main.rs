//! Tests of sova-games.

mod assembly;
mod missing_game;
