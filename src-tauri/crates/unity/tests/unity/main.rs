//! Tests of sova-unity.

mod bundle;
mod layout;
mod objects;
mod scratch;
mod serialized;
mod texture;
