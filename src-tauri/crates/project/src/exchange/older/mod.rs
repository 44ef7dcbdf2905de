//! Work made with the older toolkit, SWERY Localization Tool. Its files are read and never written to.
//!
//! None of its formats says what a line was at export, so their rows merge as a table without a base does.

mod boxes;
mod combined;
mod dumps;
mod good_life;
mod replacements;
mod statuses;
mod tree;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sova_games::GameKind;
use sova_model::{LineKind, Result, Task};

use super::codecs::json::{self, Json};
use super::error::ExchangeError;
use super::export::Exported;
use super::input::Input;
use super::plan::Plan;
use super::row::{Place, Reason};
use crate::Project;

const GLOSSARY: &str = ".dp2-glossary.json";

impl Plan {
    /// Takes the toolkit's root, or any folder on the way down to a game's text.
    pub(super) fn add_older_folder(&mut self, project: &mut Project, folder: &Path, task: &Task) -> Result<()> {
        match project.kind() {
            GameKind::Missing => self.add_tree(project, folder, task)?,
            GameKind::GoodLife => self.add_english_folder(project, folder)?,
        }
        if folder.join(GLOSSARY).is_file() {
            self.add_part(&folder.join(GLOSSARY), |plan, input| plan.add_json(project, &input));
        }
        if self.files.is_empty() {
            return Err(ExchangeError::NothingToImport { file: self.file.clone() }.into());
        }
        Ok(())
    }

    pub(super) fn add_older_text(
        &mut self,
        project: &mut Project,
        path: &Path,
        input: &Input,
        task: &Task,
    ) -> Result<()> {
        match project.kind() {
            GameKind::Missing => self.add_combined(project, input, task),
            GameKind::GoodLife => self.add_english(project, input, &path.with_extension("status.json")),
        }
    }

    pub(super) fn add_json(&mut self, project: &Project, input: &Input) -> Result<()> {
        match json::read(input)? {
            Json::Glossary(terms) => {
                self.add_terms(project, terms);
                Ok(())
            }
            Json::Statuses(statuses) => self.add_lone_statuses(project, statuses),
        }
    }

    /// Reads one file of a folder. If it is damaged it is named among the rejected, and the rest still import.
    fn add_part<T>(&mut self, path: &Path, add: impl FnOnce(&mut Self, Input) -> Result<T>) -> Option<T> {
        self.files.push(self.part_name(path));
        let result = Input::open(path).and_then(|input| add(self, input));
        result.map_err(|error| self.reject_part(path, Reason::unreadable(error))).ok()
    }

    fn reject_part(&mut self, path: &Path, reason: Reason) {
        self.reject(Place { part: Some(self.part_name(path)), row: None }, None, String::new(), reason);
    }

    fn part_name(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.file).ok().filter(|rest| rest.file_name().is_some());
        inside.unwrap_or(path).display().to_string()
    }
}

impl Project {
    pub(super) fn export_older_text(&self, path: &Path, positions: &[usize]) -> Result<Exported> {
        match self.kind() {
            GameKind::Missing => self.export_combined(path, positions),
            GameKind::GoodLife => self.export_english(path),
        }
    }
}

/// The positions of each message asset's lines. They are the script's items, in order.
fn scripts(project: &Project) -> BTreeMap<&str, Vec<usize>> {
    let mut scripts: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (at, line) in project.lines().iter().enumerate() {
        if matches!(line.kind, LineKind::Message | LineKind::Voice) {
            scripts.entry(&line.file).or_default().push(at);
        }
    }
    scripts
}

/// The files in a folder that may not exist, sorted.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

/// When a file was last written, in milliseconds since 1970.
fn modified(path: &Path) -> i64 {
    let time = fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    time.and_then(|time| jiff::Timestamp::try_from(time).ok()).map_or(0, |time| time.as_millisecond())
}
