//! THE MISSING's `Text` tree: dumps in `Original` and `Done`, and statuses and stock box sizes in `Meta`.

use std::fs;
use std::path::{Path, PathBuf};

use sova_exchange::codecs::{csv, table};
use sova_exchange::{Document, ExchangeError, Exported, Given, count, write};
use sova_model::files::shown;
use sova_model::{FileContext, Result, Stage, is_storable};

use super::codecs::json::Statuses;
use super::dumps::dumps_in;
use super::{Sitting, boxes, scripts, statuses};
use crate::missing::boxes::Fitter;
use crate::missing::messages;

const STATUSES: [&str; 2] = ["Meta/status.json", "Meta/row-meta.json"];
/// Sova's own addition to the tree: the translations that no dump can hold, such as literals and labels.
const OTHER_LINES: &str = "Meta/other-lines.csv";

pub fn add_tree(given: &mut Given, at: &Sitting, folder: &Path) -> Result<()> {
    let project = at.project;
    let loose = dumps_in(folder);
    let (text, done) = if loose.is_empty() {
        let text = ["MISSING/Text", "Text"].map(|inside| folder.join(inside)).into_iter().find(|text| text.is_dir());
        let text = text.unwrap_or_else(|| folder.to_owned());
        let done = dumps_in(&text.join("Done"));
        (text, done)
    } else {
        (folder.parent().unwrap_or(folder).to_owned(), loose)
    };
    super::replacements::add_replacements(given, at, folder)?;

    let others = text.join(OTHER_LINES);
    let others = others
        .is_file()
        .then(|| given.add_part(&others, |_, input| Ok(csv::read(&input, at.reader, &[])?.given()?.rows)));
    let others = others.flatten().unwrap_or_default();
    let mut keyed = super::dumps::read_dumps(given, project, done, &text.join("Original"))?;
    keyed.rows.extend(others);
    let statuses = STATUSES.map(|name| text.join(name)).into_iter().find(|path| path.is_file());
    super::statuses::add_keyed(given, project, keyed, &statuses.unwrap_or_default());
    super::boxes::add_boxes(given, project, &text);
    Ok(())
}

/// The folder must be new or empty, so that the toolkit's own work is never written over.
pub fn export_tree<'a>(
    sitting: &Sitting,
    folder: &Path,
    document: &dyn Fn(&[usize]) -> Document<'a>,
) -> Result<Exported> {
    let Sitting { project, task, .. } = *sitting;
    let scripts = scripts(project);
    if scripts.is_empty() {
        return Err(ExchangeError::NoDumps { file: shown(folder) }.into());
    }
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(ExchangeError::FolderInUse { file: shown(folder) }.into());
    }
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    let (texts, mut dumped) = (project.shipped(false), vec![false; project.lines.len()]);
    let mut assets = messages::english(&(sitting.stock)()?)?;
    assets.dedup_by(|twin, first| twin.name == first.name);
    for asset in assets {
        task.step(Stage::Building, &asset.name, 0, 0)?;
        let (Some(positions), Ok(script)) = (scripts.get(asset.name.as_str()), asset.script()) else { continue };
        // In a build that the project has not followed yet, the messages are no longer its lines.
        let sources = script.items().into_iter().map(|item| script.text(item));
        if !sources.eq(positions.iter().map(|&at| project.lines[at].source.as_str())) {
            continue;
        }
        let row = |&at: &usize| {
            let text = texts[at].filter(|text| is_storable(text, true));
            dumped[at] = text == texts[at] && project.work[at].outdated.is_none();
            (&project.lines[at], text)
        };
        let (rows, mut skipped) = (positions.iter().map(row).collect::<Vec<_>>(), Vec::new());
        let changes = messages::changes(&script, &rows, &mut skipped).unwrap_or_default();
        skipped.iter().filter_map(|it| project.position(&it.name)).for_each(|at| dumped[at] = false);
        let name = format!("{}-{}.dat", asset.name, asset.path_id);
        if !changes.is_empty() {
            files.push((Path::new("Done").join(&name), asset.with_texts(&changes)?));
        }
        files.push((Path::new("Original").join(name), asset.bytes.clone()));
    }
    if let Ok(fitter) = Fitter::new(project.lines, project.facts, project.records) {
        files.push((boxes::ORIGINAL.into(), fitter.table().bytes().to_vec()));
        files.push((
            boxes::EDITED.into(),
            fitter.fitted(project.lines.iter().zip(texts.iter().copied())).bytes().to_vec(),
        ));
    }
    let rows = statuses::written(project, |at| dumped[at]);
    files.push((
        STATUSES[0].into(),
        serde_json::to_vec(&Statuses { version: 1, rows }).expect("statuses are plain data"),
    ));
    let others: Vec<usize> = (0..dumped.len()).filter(|&at| !dumped[at] && project.work[at].text.is_some()).collect();

    // The tree gets its name only once it is whole.
    fs::create_dir_all(folder).in_file(folder)?;
    let staging = tempfile::Builder::new().prefix(".sova-").tempdir_in(folder).in_file(folder)?;
    let text = staging.path().join("Text");
    ["Original", "Done", "Meta"].iter().try_for_each(|name| fs::create_dir_all(text.join(name))).in_file(folder)?;
    files.iter().try_for_each(|(name, bytes)| fs::write(text.join(name), bytes)).in_file(folder)?;
    if !others.is_empty() {
        let document = document(&others);
        write(&text.join(OTHER_LINES), |out| {
            csv::write(out, &table::header(&document), document.entries.iter().map(table::cells))
        })?;
    }
    fs::rename(text, folder.join("Text")).in_file(folder)?;
    Ok(Exported { rows: count(dumped.iter().filter(|dumped| **dumped).count() + others.len()), left_out: Vec::new() })
}
