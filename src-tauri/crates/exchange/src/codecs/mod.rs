//! Readers and writers of file formats.

mod cell_notes;
pub mod columns;
pub mod csv;
mod inline;
pub mod ods;
pub mod po;
pub mod sheets;
pub mod table;
pub mod tmx;
pub mod xliff;
pub mod xlsx;
mod xml;
