//! The sample of THE MISSING on disk, read and built without a project.

use std::collections::BTreeSet;
use std::fs;

use sova_engine::{Build, Intent, Stock};
use sova_model::{Catalog, Line, Records, Result};
use tempfile::TempDir;

pub struct MissingGame {
    pub folder: TempDir,
    pub catalog: Catalog,
    pub records: Records,
}

impl MissingGame {
    pub fn sample() -> Self {
        Self::with(&[])
    }

    /// The sample with some of its files replaced.
    pub fn with(files: &[(&'static str, Vec<u8>)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in (sova_games::missing::GAME.sample)().unwrap().iter().chain(files) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let catalog = sova_games::missing::GAME.read(&Stock::new(folder.path(), BTreeSet::new())).unwrap();
        Self { folder, catalog, records: Records::default() }
    }

    pub fn stock(&self) -> Stock {
        Stock::new(self.folder.path(), BTreeSet::new())
    }

    pub fn line(&self, id: &str) -> &Line {
        self.catalog.lines.iter().find(|line| line.id == id).unwrap_or_else(|| panic!("no line {id}"))
    }

    /// Builds with translations given as id and text.
    pub fn build(&self, translations: &[(&str, &str)]) -> Result<Build> {
        let Catalog { lines, facts, .. } = &self.catalog;
        let text_of = |line: &Line| translations.iter().find(|(id, _)| *id == line.id).map(|(_, text)| *text);
        let texts: Vec<_> = lines.iter().map(text_of).collect();
        sova_games::missing::GAME.build(&Intent { lines, texts: &texts, records: &self.records, facts }, &self.stock())
    }
}
