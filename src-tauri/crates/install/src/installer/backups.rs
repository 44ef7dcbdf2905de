//! The backups beside a game's files, Sova's and other tools', and putting them out of the way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use sova_model::{FileContext, Result};

use super::{Installer, Survey, Verdict, disk};

pub(super) type Backups = BTreeMap<String, Vec<String>>;

/// The backups in one folder under the data folder, by the file that they are of, oldest first.
///
/// The older toolkit copies a file once per kind of edit, as `NAME.bak`, `NAME.fonts.bak` and the like. Each copy
/// holds the edits that came before it, so the oldest is the nearest to stock.
fn backups_in(data: &Path, folder: &str) -> Result<Backups> {
    let path = data.join(folder);
    let (mut found, prefix) = (BTreeMap::<_, Vec<_>>::new(), if folder.is_empty() { "" } else { "/" });
    for entry in fs::read_dir(&path).in_file(&path)?.flatten() {
        let name = entry.file_name();
        let Some(stem) = name.to_str().and_then(|name| name.strip_suffix(".bak")) else { continue };
        let mut stems = [stem].into_iter().chain(stem.rsplit_once('.').map(|(stem, _kind)| stem));
        if let Some(file) = stems.find(|file| path.join(file).is_file()).filter(|_| entry.path().is_file()) {
            found.entry([folder, prefix, file].concat()).or_default().push([folder, prefix, stem, ".bak"].concat());
        }
    }
    let modified = |name: &String| fs::metadata(data.join(name)).and_then(|it| it.modified()).ok();
    found.values_mut().for_each(|names| names.sort_by_cached_key(|name| (modified(name), name.clone())));
    Ok(found)
}

impl Survey {
    /// A file's backups, with the one that stands for its stock version first.
    pub(super) fn backups_of(&self, file: &str) -> Result<Vec<String>> {
        let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
        let mut listed = self.listed.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if !listed.contains_key(folder) {
            listed.insert(folder.to_owned(), backups_in(&self.install().data, folder)?);
        }
        let mut names = listed[folder].get(file).cloned().unwrap_or_default();
        if self.ledger.files.contains_key(file) {
            names.sort_by_key(|name| *name != format!("{file}.bak"));
        }
        Ok(names)
    }

    /// The files that differ from their backup and are not as Sova wrote them, each with that backup's name.
    pub fn differing_backups(&self) -> Result<BTreeMap<String, String>> {
        let (data, mut found) = (&self.install().data, BTreeMap::new());
        for folder in self.install().patched_folders().iter().filter(|it| data.join(it).is_dir()) {
            for file in backups_in(data, folder)?.into_keys() {
                if matches!(self.judge(&file)?, Verdict::Foreign | Verdict::Reworked | Verdict::Changed) {
                    found.extend(self.backups_of(&file)?.into_iter().next().map(|backup| (file, backup)));
                }
            }
        }
        Ok(found)
    }
}

impl Installer<'_> {
    /// Accepts a live file as the new stock. Its backups cannot be made again, so they are renamed aside.
    pub fn adopt(&mut self, file: &str) -> Result<()> {
        match self.survey.judge(file)? {
            Verdict::Changed | Verdict::Foreign | Verdict::Reworked => {}
            // The backup stays: it may be the only copy of a file that was deleted by mistake.
            Verdict::Gone => return self.strike_off(file),
            Verdict::Stock(_) if !self.survey.ledger.files.contains_key(file) => {}
            Verdict::Stock(_) | Verdict::Ours(_) | Verdict::BackupLost => return Ok(()),
        }
        for name in self.survey.backups_of(file)? {
            let (backup, entry) = (self.survey.live(&name), self.survey.ledger.files.get(file));
            let is_ours =
                backup == self.survey.backup(file) && entry.map_or(Ok(false), |it| it.stock.matches(&backup))?;
            let whose = if is_ours { "earlier" } else { "other-tool" };
            let mut names = (1..).map(|number| backup.with_added_extension(format!("{whose}-{number}")));
            let aside = names.find(|name| !name.exists()).expect("the numbers do not run out");
            self.survey.listed = Default::default();
            disk::rename(&backup, &aside, self.task)?;
        }
        self.strike_off(file)
    }

    /// Adopts `files`, and every other file that differs from its backup or that Sova has written.
    pub fn adopt_all<'f>(&mut self, files: impl Iterator<Item = &'f String>) -> Result<()> {
        let mut all: BTreeSet<String> = self.survey.differing_backups()?.into_keys().collect();
        all.extend(files.cloned().chain(self.survey.written()));
        all.iter().try_for_each(|file| self.adopt(file))
    }

    /// Takes a file out of the ledger.
    fn strike_off(&mut self, file: &str) -> Result<()> {
        if self.survey.ledger.files.remove(file).is_some() {
            self.survey.ledger.save(&self.survey.install().data)?;
            self.clear_staging()?;
        }
        Ok(())
    }
}
