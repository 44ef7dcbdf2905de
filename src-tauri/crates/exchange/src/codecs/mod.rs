//! Readers and writers of file formats. They know rows and nothing of a project.

pub mod csv;
pub mod po;
pub mod sheets;
pub mod table;
pub mod tmx;
pub mod xliff;
pub mod xlsx;
mod xml;
