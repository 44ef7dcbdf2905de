//! Tests of sova-project.
