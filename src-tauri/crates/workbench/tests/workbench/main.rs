//! Tests of projects, through the jobs that the window and the command line call.

mod addressables;
mod assembly;
mod assets;
mod backups;
mod boxes;
mod desk;
mod drafts;
mod exchange;
mod glyphs;
mod installer;
mod links;
mod mishaps;
mod patch;
mod questions;
mod released;
mod releases;
mod review;
mod store;
mod text;
mod third_game;
mod update;
