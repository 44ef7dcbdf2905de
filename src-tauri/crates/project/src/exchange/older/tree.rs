//! THE MISSING's `Text` tree: dumps in `Original` and `Done`, and statuses and stock box sizes in `Meta`.

use std::fs;
use std::path::{Path, PathBuf};

use sova_games::missing::messages;
use sova_model::{FileContext, MAX_TEXT_BYTES, Result, Stage, Task};

use super::dumps::dumps_in;
use super::{boxes, scripts, statuses};
use crate::Project;
use crate::exchange::codecs::json::Statuses;
use crate::exchange::codecs::{csv, table};
use crate::exchange::error::{ExchangeError, count};
use crate::exchange::export::{Exported, write};
use crate::exchange::plan::Plan;
use crate::files::shown;

const STATUSES: [&str; 2] = ["Meta/status.json", "Meta/row-meta.json"];
/// Sova's own addition to the tree: the translations that no dump can hold, such as literals and labels.
const OTHER_LINES: &str = "Meta/other-lines.csv";

impl Plan {
    pub(super) fn add_tree(&mut self, project: &mut Project, folder: &Path, task: &Task) -> Result<()> {
        let loose = dumps_in(folder);
        let (text, done) = if loose.is_empty() {
            let text =
                ["MISSING/Text", "Text"].map(|inside| folder.join(inside)).into_iter().find(|text| text.is_dir());
            let text = text.unwrap_or_else(|| folder.to_owned());
            let done = dumps_in(&text.join("Done"));
            (text, done)
        } else {
            (folder.parent().unwrap_or(folder).to_owned(), loose)
        };
        let root = if folder.join("MISSING").is_dir() { folder.join("MISSING") } else { folder.to_owned() };
        self.add_replacements(project, &root, task)?;

        let others = text.join(OTHER_LINES);
        let others = others.is_file().then(|| self.add_part(&others, |_, input| Ok(csv::read(&input)?.rows)));
        let others = others.flatten().unwrap_or_default();
        project.find_labels(others.iter().filter_map(|row| row.id.as_deref()), task)?;
        let mut keyed = self.read_dumps(project, done, &text.join("Original"))?;
        keyed.rows.extend(others);
        let statuses = STATUSES.map(|name| text.join(name)).into_iter().find(|path| path.is_file());
        self.add_keyed(project, keyed, &statuses.unwrap_or_default())?;
        self.add_boxes(project, &text);
        Ok(())
    }
}

impl Project {
    /// The folder must be new or empty, so that the toolkit's own work is never written over.
    pub(in crate::exchange) fn export_tree(&self, folder: &Path, task: &Task) -> Result<Exported> {
        let scripts = scripts(self);
        if scripts.is_empty() {
            return Err(ExchangeError::NoDumps { file: shown(folder) }.into());
        }
        if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(ExchangeError::FolderInUse { file: shown(folder) }.into());
        }
        let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
        let (texts, mut dumped) = (self.shipped(false), vec![false; self.lines().len()]);
        let mut assets = messages::english(&self.stock()?)?;
        assets.dedup_by(|twin, first| twin.name == first.name);
        for asset in assets {
            task.step(Stage::Building, &asset.name, 0, 0)?;
            let (Some(positions), Ok(script)) = (scripts.get(asset.name.as_str()), asset.script()) else { continue };
            // In a build that the project has not followed yet, the messages are no longer its lines.
            let sources = script.items().into_iter().map(|item| script.text(item));
            if !sources.eq(positions.iter().map(|&at| self.lines()[at].source.as_str())) {
                continue;
            }
            let row = |&at: &usize| {
                let text = texts[at].filter(|text| text.len() <= MAX_TEXT_BYTES && !text.contains('\0'));
                dumped[at] = text == texts[at] && self.work()[at].outdated.is_none();
                (&self.lines()[at], text)
            };
            let (rows, mut skipped) = (positions.iter().map(row).collect::<Vec<_>>(), Vec::new());
            let changes = messages::changes(&script, &rows, &mut skipped).unwrap_or_default();
            skipped.iter().filter_map(|it| self.find_position(&it.name)).for_each(|at| dumped[at] = false);
            let name = format!("{}-{}.dat", asset.name, asset.path_id);
            if !changes.is_empty() {
                files.push((Path::new("Done").join(&name), asset.with_texts(&changes)?));
            }
            files.push((Path::new("Original").join(name), asset.bytes.clone()));
        }
        if let Ok(fitter) = self.fitter() {
            files.push((boxes::ORIGINAL.into(), fitter.table().bytes().to_vec()));
            files.push((boxes::EDITED.into(), fitter.fitted(self.intent(&texts).rows()).bytes().to_vec()));
        }
        let rows = statuses::written(self, |at| dumped[at])?;
        files.push((STATUSES[0].into(), crate::store::to_json(&Statuses { version: 1, rows }).into_bytes()));
        let others: Vec<usize> =
            (0..dumped.len()).filter(|&at| !dumped[at] && self.work()[at].text.is_some()).collect();

        // The tree gets its name only once it is whole.
        fs::create_dir_all(folder).in_file(folder)?;
        let staging = tempfile::Builder::new().prefix(".sova-").tempdir_in(folder).in_file(folder)?;
        let text = staging.path().join("Text");
        ["Original", "Done", "Meta"].iter().try_for_each(|name| fs::create_dir_all(text.join(name))).in_file(folder)?;
        files.iter().try_for_each(|(name, bytes)| fs::write(text.join(name), bytes)).in_file(folder)?;
        if !others.is_empty() {
            let entries = self.document(&others).entries;
            write(&text.join(OTHER_LINES), |out| csv::write(out, table::HEADER, entries.iter().map(table::cells)))?;
        }
        fs::rename(text, folder.join("Text")).in_file(folder)?;
        Ok(Exported {
            rows: count(dumped.iter().filter(|dumped| **dumped).count() + others.len()),
            left_out: Vec::new(),
        })
    }
}
