//! Tests of sova-games.

mod assembly;
mod bitmap_font;
mod box_rules;
mod boxes;
mod loc;
mod messages;
mod missing_game;
