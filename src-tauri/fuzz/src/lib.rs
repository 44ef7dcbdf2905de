//! What each fuzz target starts from, and what it checks. Any input may be refused, and none may panic.

pub mod any_game;
pub mod assembly;
pub mod catalog;
mod desk;
pub mod document;
pub mod font;
pub mod game_data;
pub mod imports;
pub mod layouts;
pub mod parcel;
mod parts;
pub mod patch;
pub mod unity_files;
pub mod unity_objects;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

pub type Seeds = Vec<Vec<u8>>;

/// Writes a target's seeds into the corpus that `SOVA_FUZZ_CORPUS` names, before libFuzzer reads it.
pub fn plant(seeds: fn() -> Seeds) {
    let Some(corpus) = env::var_os("SOVA_FUZZ_CORPUS") else { return };
    for (number, seed) in seeds().into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).unwrap();
    }
}

/// A path in this process's temporary folder.
fn scratch(name: &str) -> PathBuf {
    static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
    FOLDER.path().join(name)
}

fn scratch_file(name: &str, bytes: &[u8]) -> PathBuf {
    let path = scratch(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

/// A translation for two items in three. Which ones, and how long, varies with the input and repeats with it.
fn translation(data: &[u8], index: usize) -> Option<String> {
    let turn = data.iter().rev().take(16).fold(data.len() + 7 * index, |sum, byte| sum + usize::from(*byte));
    (!turn.is_multiple_of(3)).then(|| "Ґ".repeat(turn % 5) + &"a".repeat(turn % 131))
}
