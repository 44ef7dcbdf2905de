//! Tests of sova-games.

mod assembly;
mod bitmap_font;
mod box_rules;
mod boxes;
mod edits;
mod loc;
mod messages;
mod missing_game;
mod shared_parts;
