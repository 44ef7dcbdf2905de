//! Tests of sova-cli.
