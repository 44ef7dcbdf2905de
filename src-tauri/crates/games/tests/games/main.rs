//! Tests of sova-games.

mod assembly;
mod bitmap_font;
mod box_rules;
mod boxes;
mod missing_game;
