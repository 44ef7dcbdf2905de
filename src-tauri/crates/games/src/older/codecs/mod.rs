//! The toolkit's own file formats.

pub mod combined;
pub mod english;
pub mod interface;
pub mod json;
