//! Working out what a build changes in the game, and staging it. The game's own files are not touched yet.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use sova_engine::addressables::{Catalog, Checksum};
use sova_engine::{Build, Content, Stock};
use sova_model::files::shown;
use sova_model::{FileContext, Result, Stage};

use super::ledger::{self, Entry, Step};
use super::{Installer, Outcome, TextMarks, Verdict, disk, stage};

/// How many files are staged at a time. An LZMA bundle is held in memory whole.
const AT_ONCE: usize = 4;

/// Does jobs that wait for the disk, on threads of their own. None starts once one has failed.
fn few_at_once<J: Send, T: Send>(jobs: Vec<J>, work: impl Fn(J) -> Result<T> + Sync) -> Result<Vec<T>> {
    let mut results = Vec::from_iter(jobs.iter().map(|_| None));
    let (threads, queue) = (jobs.len().min(AT_ONCE), Mutex::new(jobs.into_iter().zip(&mut results)));
    let waiting = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || waiting().next();
    let run = || {
        while let Some((job, result)) = next() {
            if result.insert(work(job)).is_err() {
                waiting().by_ref().for_each(drop);
            }
        }
    };
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(run))));
    drop(queue);
    results.into_iter().flatten().collect()
}

#[derive(Default)]
struct Plan {
    steps: Vec<Step>,
    outcome: Outcome,
}

impl Installer<'_> {
    pub(super) fn plan(&mut self, build: &Build, stock: &Stock, marks: &TextMarks) -> Result<(Vec<Step>, Outcome)> {
        let catalogs = Catalog::outdated_by(build, stock)?;
        let checked: BTreeSet<&str> = catalogs.iter().flat_map(Catalog::checked).collect();
        let (mut plan, files) = (Plan::default(), build.files.iter().map(|(file, content)| (file.as_str(), content)));
        let mut built = self.stage(&mut plan, stock, files, marks, &checked)?;
        // A catalog holds what is known only once its bundles are staged.
        for catalog in &catalogs {
            if let Some(content) = catalog.updated(&built)? {
                let file = [(catalog.file.as_str(), &content)].into_iter();
                built.extend(self.stage(&mut plan, stock, file, marks, &BTreeSet::new())?);
            }
        }
        for file in build.files.keys().chain(catalogs.iter().map(|catalog| &catalog.file)) {
            // Another tool's backup is not Sova's to use or remove, even when it equals the stock file.
            if matches!(self.survey.judge(file)?, Verdict::Stock(_)) {
                self.adopt(file)?;
            }
        }
        for (file, entry) in self.survey.ledger.files.iter().filter(|(file, _)| !built.contains_key(file.as_str())) {
            self.stage_stock(&mut plan, file, entry)?;
        }
        Ok((plan.steps, plan.outcome))
    }

    /// Gives the size of each file as it will be, and its CRC if a catalog has it `checked`.
    fn stage<'f, 'c>(
        &self,
        plan: &mut Plan,
        stock: &Stock,
        files: impl Iterator<Item = (&'f str, &'c Content)>,
        marks: &TextMarks,
        checked: &BTreeSet<&str>,
    ) -> Result<BTreeMap<&'f str, Checksum>> {
        let (mut built, mut due) = (BTreeMap::new(), Vec::new());
        for (file, content) in files {
            let (digest, objects) = stage::digest(content);
            let is_known = self.survey.ledger.files.contains_key(file);
            match is_known.then(|| self.survey.judge(file)).transpose()? {
                Some(Verdict::Ours(entry)) if entry.content == digest => {
                    plan.outcome.unchanged.push(file.to_owned());
                    let read = || checked.contains(file).then(|| stage::crc(&self.survey.live(file)));
                    let crc = entry.crc.map(Ok).or_else(read).transpose()?;
                    built.insert(file, Checksum { crc: crc.unwrap_or(0), size: entry.written.size() });
                }
                _ => due.push((file, content, digest, objects, self.staged(plan.steps.len() + due.len())?)),
            }
        }

        let (total, done) = (due.len(), AtomicUsize::new(0));
        let staged = few_at_once(due, |(file, content, digest, objects, path)| {
            self.task.step(Stage::Writing, file, done.fetch_add(1, Ordering::Relaxed), total)?;
            // Judging a file reads it whole the first time, which is done while the disk is waited for.
            let (live, judge) = (self.survey.live(file), || drop(self.survey.judge(file)));
            let written = stage::write(stock, file, content, checked.contains(file), (&path, &live), judge);
            let (before, stock) = match self.survey.judge(file)? {
                Verdict::Ours(entry) => (Some(entry.clone()), entry.stock),
                Verdict::Stock(fingerprint) => (None, fingerprint),
                other => return Err(self.survey.refusal(file, &other).into()),
            };
            let (written, crc) = written?;
            let checksum = Checksum { crc: crc.unwrap_or(0), size: written.size() };
            let texts = marks.get(file).cloned().unwrap_or_default();
            let after = Some(Entry { stock: stock.clone(), written, content: digest, objects, texts, crc });
            Ok((file, checksum, Step { file: file.to_owned(), stock, before, after }))
        });
        for (file, checksum, step) in staged? {
            built.insert(file, checksum);
            plan.steps.push(step);
            plan.outcome.written.push(file.to_owned());
        }
        Ok(built)
    }

    /// For a file that Sova has written and that the build leaves alone.
    fn stage_stock(&self, plan: &mut Plan, file: &str, entry: &Entry) -> Result<()> {
        match self.survey.judge(file)? {
            // A file that is already stock again still has a backup and an entry to clear.
            Verdict::Stock(_) => {}
            Verdict::Ours(_) => disk::duplicate(&self.survey.backup(file), &self.staged(plan.steps.len())?)?,
            Verdict::BackupLost => return Err(self.survey.refusal(file, &Verdict::BackupLost).into()),
            Verdict::Changed | Verdict::Reworked | Verdict::Gone | Verdict::Foreign => {
                plan.outcome.left.push(file.to_owned());
                return Ok(());
            }
        }
        let (stock, before) = (entry.stock.clone(), Some(entry.clone()));
        plan.steps.push(Step { file: file.to_owned(), stock, before, after: None });
        plan.outcome.restored.push(file.to_owned());
        Ok(())
    }

    /// Where a step's new file waits, in a folder that is made when it is first needed.
    fn staged(&self, step: usize) -> Result<PathBuf> {
        let folder = ledger::staging(&self.survey.install().data);
        fs::create_dir_all(&folder).in_file(shown(&self.survey.install().data))?;
        Ok(folder.join(format!("{step}.new")))
    }
}
