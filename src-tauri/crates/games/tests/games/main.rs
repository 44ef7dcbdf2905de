//! Tests of sova-games.

mod assembly;
mod bitmap_font;
mod missing_game;
