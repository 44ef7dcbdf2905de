//! Working out what a build changes in the game, and staging it. The game's own files are not touched yet.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use sova_engine::addressables::{Catalog, Checksum};
use sova_engine::{Build, Content, Stock};
use sova_model::files::shown;
use sova_model::{FileContext, Result, Stage};

use super::ledger::{self, Entry, Step};
use super::{Installer, Outcome, TextMarks, Verdict, disk, stage};

#[derive(Default)]
struct Plan {
    steps: Vec<Step>,
    outcome: Outcome,
}

impl Installer<'_> {
    pub(super) fn plan(&mut self, build: &Build, stock: &Stock, marks: &TextMarks) -> Result<(Vec<Step>, Outcome)> {
        let catalogs = Catalog::outdated_by(build, stock)?;
        for file in build.files.keys().chain(catalogs.iter().map(|catalog| &catalog.file)) {
            // Another tool's backup is not Sova's to use or remove, even when it equals the stock file.
            if matches!(self.survey.judge(file)?, Verdict::Stock(_)) {
                self.adopt(file)?;
            }
        }
        let checked: BTreeSet<&str> = catalogs.iter().flat_map(Catalog::checked).collect();
        let (mut plan, mut built) = (Plan::default(), BTreeMap::new());
        for (done, (file, content)) in build.files.iter().enumerate() {
            self.task.step(Stage::Writing, file, done, build.files.len())?;
            let is_checked = checked.contains(file.as_str());
            built.insert(file.as_str(), self.stage(&mut plan, stock, file, content, marks, is_checked)?);
        }
        // A catalog holds what is known only once its bundles are staged.
        for catalog in &catalogs {
            if let Some(content) = catalog.updated(&built)? {
                built.insert(&catalog.file, self.stage(&mut plan, stock, &catalog.file, &content, marks, false)?);
            }
        }
        for (file, entry) in self.survey.ledger.files.iter().filter(|(file, _)| !built.contains_key(file.as_str())) {
            self.stage_stock(&mut plan, file, entry)?;
        }
        Ok((plan.steps, plan.outcome))
    }

    /// Gives the size of the file as it will be, and its CRC if a catalog checks that.
    fn stage(
        &self,
        plan: &mut Plan,
        stock: &Stock,
        file: &str,
        content: &Content,
        marks: &TextMarks,
        is_checked: bool,
    ) -> Result<Checksum> {
        let ((digest, objects), live) = (stage::digest(content), self.survey.live(file));
        let (before, original) = match self.survey.judge(file)? {
            Verdict::Ours(entry) if entry.content == digest => {
                plan.outcome.unchanged.push(file.to_owned());
                let crc = entry.crc.map(Ok).or_else(|| is_checked.then(|| stage::crc(&live))).transpose()?;
                return Ok(Checksum { crc: crc.unwrap_or(0), size: entry.written.size() });
            }
            Verdict::Ours(entry) => (Some(entry.clone()), entry.stock),
            Verdict::Stock(fingerprint) => (None, fingerprint),
            other => return Err(self.survey.refusal(file, &other).into()),
        };
        let (written, crc) = stage::write(stock, file, content, is_checked, &self.staged(plan)?, &live)?;
        let (size, texts) = (written.size(), marks.get(file).cloned().unwrap_or_default());
        let after = Some(Entry { stock: original.clone(), written, content: digest, objects, texts, crc });
        plan.steps.push(Step { file: file.to_owned(), stock: original, before, after });
        plan.outcome.written.push(file.to_owned());
        Ok(Checksum { crc: crc.unwrap_or(0), size })
    }

    /// For a file that Sova has written and that the build leaves alone.
    fn stage_stock(&self, plan: &mut Plan, file: &str, entry: &Entry) -> Result<()> {
        match self.survey.judge(file)? {
            // A file that is already stock again still has a backup and an entry to clear.
            Verdict::Stock(_) => {}
            Verdict::Ours(_) => disk::duplicate(&self.survey.backup(file), &self.staged(plan)?)?,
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

    /// Where the next step's new file waits, in a folder that is made when it is first needed.
    fn staged(&self, plan: &Plan) -> Result<PathBuf> {
        let folder = ledger::staging(&self.survey.install().data);
        fs::create_dir_all(&folder).in_file(shown(&self.survey.install().data))?;
        Ok(folder.join(format!("{}.new", plan.steps.len())))
    }
}
