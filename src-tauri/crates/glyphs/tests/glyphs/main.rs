//! Tests of sova-glyphs.

mod face;
mod field;
mod matching;
mod room;
mod spacing;
mod supply;
mod text;
