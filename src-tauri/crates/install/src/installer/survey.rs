//! Judging a game's files, each on its own, since Steam replaces only some.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sova_engine::{Install, Stock, backup_of};
use sova_model::files::shown;
use sova_model::{FileContext, Fingerprint, Result, Task};

use super::backups::Backups;
use super::ledger::{Entry, Ledger, staging};
use super::{InstallError, Installer, Translation, disk, stage};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Nothing shows that the live file is not stock.
    Stock(Fingerprint),
    /// As Sova wrote it, with the stock file in its `.bak`.
    Ours(Entry),
    /// As Sova wrote it, but its `.bak` is gone or is no longer the stock file.
    BackupLost,
    /// Sova wrote it, and then Steam or another tool replaced it.
    Changed,
    /// Sova wrote it, and then another tool edited it: some of Sova's changes are still there, so it is not stock.
    Reworked,
    /// It is not there: a new build does without it, or someone deleted it.
    Gone,
    /// It differs from a backup that Sova did not make.
    Foreign,
}

pub struct Survey {
    install: Install,
    pub(super) ledger: Ledger,
    /// The fingerprints that live files have had, so that none is read twice.
    seen: Mutex<BTreeMap<String, Vec<Fingerprint>>>,
    /// The backups in each folder that was looked into, which may have thousands of files.
    pub(super) listed: Mutex<BTreeMap<String, Backups>>,
}

impl Survey {
    /// Looks at a game. If a crash cut a job short and no Sova is at work on it, that job is settled first.
    pub fn of(install: &Install) -> Result<Self> {
        let survey = Self::as_found(install)?;
        if (survey.ledger.job.is_some() || staging(&install.data).exists())
            && let Ok(lock) = disk::try_lock(&install.data)
        {
            return Ok(Installer::holding(lock, install, &Task::default())?.survey);
        }
        Ok(survey)
    }

    /// Looks at a game and never writes to it.
    pub fn as_found(install: &Install) -> Result<Self> {
        Ok(Self {
            install: install.clone(),
            ledger: Ledger::load(&install.folders())?,
            seen: Mutex::default(),
            listed: Mutex::default(),
        })
    }

    pub fn install(&self) -> &Install {
        &self.install
    }

    /// What Sova last put in the game.
    pub fn translation(&self) -> Option<&Translation> {
        self.ledger.translation.as_ref()
    }

    /// The files that Sova has written and not restored.
    pub fn written(&self) -> Vec<String> {
        self.ledger.files.keys().cloned().collect()
    }

    pub fn judge(&self, file: &str) -> Result<Verdict> {
        let backup = self.backup(file);
        if !self.live(file).try_exists().in_file(self.live(file))? {
            return Ok(Verdict::Gone);
        }
        let live = self.live_fingerprint(file)?;
        // While another Sova is in the middle of a job, its new files are ours too.
        let steps = self.ledger.job.iter().flat_map(|job| &job.steps).filter(|step| step.file == file);
        let entries: Vec<&Entry> =
            self.ledger.files.get(file).into_iter().chain(steps.flat_map(|it| &it.after)).collect();
        Ok(match entries.iter().find(|entry| entry.written == live) {
            Some(entry) if entry.stock.matches(&backup)? => Verdict::Ours((*entry).clone()),
            Some(_) => Verdict::BackupLost,
            None if entries.iter().any(|entry| entry.stock != live) => {
                let (path, parts) = (self.live(file), self.install.game.parts);
                let reworked = entries.iter().any(|entry| stage::holds_any(&entry.objects, &path, &backup))
                    || parts.iter().any(|part| part.is_patched(file, &path) && !part.is_patched(file, &backup));
                if reworked { Verdict::Reworked } else { Verdict::Changed }
            }
            None => match self.backups_of(file)?.first() {
                // Another tool's files may share a size and a time, as those out of one archive do.
                Some(backup) if !live.has_size_of(&self.live(backup)) || self.live_fingerprint(backup)? != live => {
                    Verdict::Foreign
                }
                _ => Verdict::Stock(live),
            },
        })
    }

    /// The fingerprint of the file that [`Self::stock`] reads.
    pub fn stock_fingerprint(&self, file: &str) -> Result<Fingerprint> {
        match self.judge(file)? {
            Verdict::Ours(entry) => Ok(entry.stock),
            Verdict::BackupLost => Err(self.refusal(file, &Verdict::BackupLost).into()),
            Verdict::Stock(_) | Verdict::Changed | Verdict::Reworked | Verdict::Gone | Verdict::Foreign => {
                self.live_fingerprint(file)
            }
        }
    }

    /// The game without Sova's changes.
    pub fn stock(&self) -> Result<Stock> {
        let mut backed_up = BTreeSet::new();
        let steps = self.ledger.job.iter().flat_map(|job| &job.steps);
        for file in self.ledger.files.keys().chain(steps.map(|step| &step.file)) {
            if matches!(self.judge(file)?, Verdict::Ours(_)) {
                backed_up.insert(file.clone());
            }
        }
        Ok(Stock::of(&self.install, backed_up))
    }

    /// As [`Self::stock`], reading some more files from the backups named beside them.
    pub fn stock_with(&self, backups: &BTreeMap<String, String>) -> Result<Stock> {
        Ok(self.stock()?.with_backups(backups.clone()))
    }

    /// Whether the file that [`Self::stock`] reads is one that an earlier pack or install has built on.
    pub fn has_recorded_as_stock(&self, file: &str) -> Result<bool> {
        self.ledger.files.get(file).map_or(Ok(false), |entry| Ok(entry.stock == self.stock_fingerprint(file)?))
    }

    /// See [`Entry::texts`].
    pub fn text_marks(&self, file: &str) -> HashSet<&str> {
        self.ledger.files.get(file).into_iter().flat_map(|entry| &entry.texts).map(String::as_str).collect()
    }

    /// Refuses to take a game for stock while another tool's edit of Sova's work is in it.
    pub(super) fn refuse_reworked(&self) -> Result<()> {
        for file in self.ledger.files.keys() {
            if self.judge(file)? == Verdict::Reworked {
                return Err(self.refusal(file, &Verdict::Reworked).into());
            }
        }
        Ok(())
    }

    /// Tells the survey what a file was last seen to be, which saves reading it if it has not been touched.
    pub fn expect(&self, file: &str, fingerprint: &Fingerprint) {
        self.seen().entry(file.to_owned()).or_default().push(fingerprint.clone());
    }

    /// Why a file cannot be written.
    pub fn refusal(&self, file: &str, verdict: &Verdict) -> InstallError {
        match verdict {
            Verdict::BackupLost => InstallError::BackupLost { file: shown(&self.backup(file)) },
            Verdict::Reworked => InstallError::Reworked { file: file.to_owned() },
            Verdict::Foreign => InstallError::PatchedByOtherTool { file: file.to_owned() },
            _ => InstallError::GameChanged { files: vec![file.to_owned()] },
        }
    }

    pub(super) fn live(&self, file: &str) -> PathBuf {
        self.install.data.join(Path::new(file))
    }

    pub(super) fn backup(&self, file: &str) -> PathBuf {
        backup_of(&self.live(file))
    }

    fn live_fingerprint(&self, file: &str) -> Result<Fingerprint> {
        let path = self.live(file);
        let mut known = self.seen().get(file).cloned().unwrap_or_default();
        known.extend(self.ledger.files.get(file).into_iter().flat_map(|it| [it.written.clone(), it.stock.clone()]));
        if let Some(same) = known.into_iter().find(|fingerprint| fingerprint.is_untouched(&path)) {
            return Ok(same);
        }
        let fingerprint = Fingerprint::of(&path)?;
        self.expect(file, &fingerprint);
        Ok(fingerprint)
    }

    fn seen(&self) -> MutexGuard<'_, BTreeMap<String, Vec<Fingerprint>>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
