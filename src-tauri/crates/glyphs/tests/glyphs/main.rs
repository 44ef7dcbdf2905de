//! Tests of sova-glyphs.
