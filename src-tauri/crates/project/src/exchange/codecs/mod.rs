//! Readers and writers of file formats. They know rows and nothing of a project.

pub mod combined;
pub mod csv;
pub mod english;
pub mod json;
pub mod po;
pub mod sheets;
pub mod table;
pub mod tmx;
pub mod xliff;
pub mod xlsx;
mod xml;
