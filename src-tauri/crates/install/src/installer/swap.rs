//! Moving staged files into the game, and settling the job afterwards.
//!
//! Success, failure and recovery after a crash all end in [`Installer::settle`], which goes only by the ledger and
//! by what is on disk, and can itself be cut short and run again.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use sova_model::{FileContext, Result, Stage, Task};

use super::ledger::{Job, Step, staging};
use super::{Installer, Translation, disk};

impl Installer<'_> {
    pub(super) fn swap(&mut self, steps: Vec<Step>, translation: Option<Translation>) -> Result<()> {
        let data = self.survey.install().data.clone();
        if steps.is_empty() {
            if self.survey.ledger.translation != translation && !self.survey.ledger.files.is_empty() {
                self.survey.ledger.translation = translation;
                self.survey.ledger.save(&data)?;
            }
            return Ok(());
        }
        let staged = |index: usize| staging(&data).join(format!("{index}.new"));
        let moving: Vec<(usize, &Step)> =
            steps.iter().enumerate().filter(|(index, _)| staged(*index).exists()).collect();
        moving.iter().try_for_each(|(_, step)| disk::check_replaceable(&self.survey.live(&step.file)))?;

        // The last moment to cancel, unless a file turns out to be locked.
        self.task.step(Stage::Writing, "", steps.len(), steps.len())?;
        self.survey.ledger.job = Some(Job { steps: steps.clone(), translation });
        self.survey.ledger.save(&data)?;

        for (index, step) in &moving {
            let (old, backup) = (self.old(*index), self.survey.backup(&step.file));
            if step.before.is_some() || !backup.exists() {
                disk::duplicate(&self.survey.live(&step.file), &old)?;
            }
            if !backup.exists() {
                disk::rename(&old, &backup, self.task)?;
            }
        }
        self.sync_folders(&steps)?;
        moving
            .iter()
            .try_for_each(|(index, step)| disk::rename(&staged(*index), &self.survey.live(&step.file), self.task))
    }

    /// Finishes a job whose files are all in place, and undoes any other.
    pub(super) fn settle(&mut self) -> Result<()> {
        let data = self.survey.install().data.clone();
        if let Some(job) = self.survey.ledger.job.clone() {
            let done = job.steps.iter().map(|step| step.goal().matches(&self.survey.live(&step.file)));
            let mut done = done.collect::<Result<Vec<bool>>>()?;
            let complete = done.iter().all(|done| *done);
            for (index, step) in job.steps.iter().enumerate() {
                let old = if step.before.is_some() { self.old(index) } else { self.survey.backup(&step.file) };
                if !complete && done[index] && old.exists() {
                    // Undoing is not cancelled by the cancellation that caused it.
                    disk::rename(&old, &self.survey.live(&step.file), &Task::default())?;
                    done[index] = false;
                }
            }
            self.sync_folders(&job.steps)?;

            for (step, done) in job.steps.iter().zip(done) {
                let (live, backup) = (self.survey.live(&step.file), self.survey.backup(&step.file));
                if step.stock.matches(&live)? {
                    if step.stock.matches(&backup)? {
                        disk::remove(&backup)?;
                    }
                    self.survey.ledger.files.remove(&step.file);
                } else if let Some(entry) = step.before.as_ref().filter(|_| !done).or(step.after.as_ref()) {
                    self.survey.ledger.files.insert(step.file.clone(), entry.clone());
                }
            }
            if complete {
                self.survey.ledger.translation = job.translation;
            }
            self.survey.ledger.job = None;
            self.survey.ledger.save(&data)?;
        }
        Ok(())
    }

    /// Removes the staging folder. A leftover there may be a hard link to a game file, so it is never written over.
    pub(super) fn clear_staging(&self) -> Result<()> {
        let folder = staging(&self.survey.install().data);
        if folder.exists() {
            fs::remove_dir_all(&folder).in_file(&folder)?;
        }
        Ok(())
    }

    /// Where the file that a step replaces is kept until the job is settled.
    fn old(&self, step: usize) -> PathBuf {
        staging(&self.survey.install().data).join(format!("{step}.old"))
    }

    fn sync_folders(&self, steps: &[Step]) -> Result<()> {
        let parents = steps.iter().filter_map(|step| Some(self.survey.live(&step.file).parent()?.to_owned()));
        parents.collect::<BTreeSet<_>>().iter().try_for_each(|folder| disk::sync_folder(folder))
    }
}
