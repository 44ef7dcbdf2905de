//! The one place that writes to a game.
//!
//! A [`Survey`] judges each file without changing anything: stock, ours, or changed by someone else. An
//! [`Installer`] holds the game's lock and replaces files all or none. It stages them, reads them back, notes its
//! plan in the ledger, and only then renames them into place, so that the next run can settle a job that a crash
//! cut short.

mod backups;
mod disk;
mod error;
mod ledger;
mod plan;
mod stage;
mod survey;
mod swap;

use std::collections::BTreeMap;
use std::fs::File;

use serde::Serialize;
use sova_engine::{Build, Install, Stock};
use sova_model::{Fingerprint, Result, Task};
use specta::Type;

pub use error::InstallError;
pub(crate) use ledger::text_mark;
pub use ledger::{Translation, is_touched};
pub use survey::{Survey, Verdict};

/// What the installer did to each file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Outcome {
    pub written: Vec<String>,
    /// Already as they should be.
    pub unchanged: Vec<String>,
    /// Put back to stock.
    pub restored: Vec<String>,
    /// Changed by Steam or another tool since Sova wrote them, and so left alone.
    pub left: Vec<String>,
}

/// By file: see [`ledger::Entry::texts`].
type TextMarks<'a> = BTreeMap<&'a str, Vec<String>>;

pub struct Installer<'a> {
    survey: Survey,
    task: &'a Task,
    _lock: File,
}

impl<'a> Installer<'a> {
    /// Waits for any other Sova to finish with the game, and settles a job that a crash cut short.
    pub fn open(install: &Install, task: &'a Task) -> Result<Self> {
        Self::holding(disk::lock(&install.data, task)?, install, task)
    }

    fn holding(lock: File, install: &Install, task: &'a Task) -> Result<Self> {
        let mut installer = Self { survey: Survey::as_found(install)?, task, _lock: lock };
        installer.settle()?;
        installer.survey.listed = Default::default();
        installer.clear_staging()?;
        Ok(installer)
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// Refuses a game whose files are not those in `expected`, or Sova's own work on them. The `vouched` files are
    /// stock too wherever the game still has them.
    pub fn guard<'f>(
        &mut self,
        expected: &BTreeMap<String, Fingerprint>,
        vouched: impl Iterator<Item = (&'f String, &'f Fingerprint)>,
    ) -> Result<()> {
        for (file, fingerprint) in vouched {
            if fingerprint.matches(&self.survey.live(file))? {
                self.adopt(file)?;
            }
        }
        let mut changed = Vec::new();
        for (file, fingerprint) in expected {
            self.survey.expect(file, fingerprint);
            let verdict = self.survey.judge(file)?;
            let is_expected = verdict != Verdict::Gone && self.survey.stock_fingerprint(file)? == *fingerprint;
            match verdict {
                Verdict::Stock(_) | Verdict::Ours(_) if is_expected => {}
                // Whatever its backups are of, this is the file that the project has for its stock.
                _ if is_expected => self.adopt(file)?,
                Verdict::Stock(_) | Verdict::Ours(_) | Verdict::Changed | Verdict::Gone => changed.push(file.clone()),
                other => return Err(self.survey.refusal(file, &other).into()),
            }
        }
        self.survey.refuse_reworked()?;
        if changed.is_empty() { Ok(()) } else { Err(InstallError::GameChanged { files: changed }.into()) }
    }

    /// Makes the game what `build` describes: its files are written, and Sova's other files are restored.
    pub(crate) fn apply(
        &mut self,
        build: &Build,
        stock: Stock,
        marks: &TextMarks,
        translation: Option<Translation>,
    ) -> Result<Outcome> {
        let planned = self.plan(build, &stock, marks);
        // Windows does not replace a file that is open, even in this process.
        drop(stock);
        let swapped = planned.and_then(|(steps, outcome)| self.swap(steps, translation).map(|()| outcome));
        // Finishes the job, or undoes as much of it as was done.
        let settled = self.settle();
        self.survey.listed = Default::default();
        if settled.is_ok() {
            // The game is whole either way, and the next run clears what a virus scanner is holding now.
            let _ = self.clear_staging();
        }
        swapped.and_then(|outcome| settled.map(|()| outcome))
    }

    /// Puts back the stock version of every file that is still as Sova wrote it.
    pub fn restore(&mut self) -> Result<Outcome> {
        self.apply(&Build::default(), self.survey.stock()?, &TextMarks::new(), None)
    }
}
