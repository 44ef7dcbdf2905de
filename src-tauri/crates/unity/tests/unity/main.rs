//! Tests of sova-unity.

mod bundle;
mod objects;
mod scratch;
mod serialized;
mod texture;
