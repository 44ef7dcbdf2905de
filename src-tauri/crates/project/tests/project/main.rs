//! Tests of sova-project.

mod assembly;
mod boxes;
mod exchange;
mod glyphs;
mod text;
