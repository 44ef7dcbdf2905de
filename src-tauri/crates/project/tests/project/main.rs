//! Tests of sova-project.

mod assembly;
mod boxes;
mod exchange;
mod text;
