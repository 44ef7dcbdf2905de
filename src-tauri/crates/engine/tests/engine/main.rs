//! Tests of sova-engine.

mod layouts;
