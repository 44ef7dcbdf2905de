//! Tests of sova-games.
