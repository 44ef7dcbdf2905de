//! Tests of sova-project.

mod text;
