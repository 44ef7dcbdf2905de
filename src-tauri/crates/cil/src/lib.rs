//! Types, string literals and in-place IL edits in .NET assemblies (ECMA-335, partition II).
//!
//! [`Assembly`] reads the PE image and as much of the metadata as it takes to name every method and walk its body.
//! [`Editor`] repoints single `ldstr` instructions and overwrites code without moving any of it, so tokens, branches
//! and exception handlers stay valid. [`Libraries`] finds the fields of types across assemblies.
//! The crate knows no game and does no I/O.

mod assembly;
mod body;
mod cursor;
mod definitions;
mod edit;
mod error;
mod image;
mod library;
mod metadata;
mod tables;
mod types;

pub use assembly::{Assembly, Literal, Method};
pub use edit::Editor;
pub use error::{Error, Obstacle, Region, Result};
pub use library::Libraries;
pub use types::{Definition, Field, Primitive, Type, TypeName};
