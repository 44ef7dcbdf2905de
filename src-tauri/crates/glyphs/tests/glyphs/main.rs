//! Tests of sova-glyphs.

mod face;
mod matching;
mod room;
mod spacing;
mod supply;
mod text;
