//! Tests of sova-glyphs.

mod face;
mod text;
