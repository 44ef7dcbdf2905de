//! Tests of sova-unity.
