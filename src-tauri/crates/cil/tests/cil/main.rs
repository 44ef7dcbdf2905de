//! Tests of sova-cil.
