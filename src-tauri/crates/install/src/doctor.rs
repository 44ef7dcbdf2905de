//! Testing Sova's assumptions on an install. It changes nothing, and reports none of the game's text, so that the
//! owner of a retail game can pass the result on.

use serde::Serialize;
use sova_engine::{Install, Stock};
use sova_model::{FileContext, Fingerprint, Result, Stage, Task};

use crate::evidence::english::Language;
use crate::installer::{Survey, Verdict};

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    /// Where the game is not what Sova expects.
    pub faults: Vec<String>,
}

impl Diagnosis {
    fn found(&mut self, label: &str, value: impl ToString) {
        self.findings.push(Finding { label: label.to_owned(), value: value.to_string() });
    }
}

pub fn diagnose(install: &Install, task: &Task) -> Result<Diagnosis> {
    let (game, survey, mut report) = (install.game, Survey::as_found(install)?, Diagnosis::default());
    let stock = survey.stock()?;
    report.found("Sova", env!("CARGO_PKG_VERSION"));
    report.found("Game", &install.title);
    report.found("Data folder", install.data.strip_prefix(&install.root).unwrap_or(&install.data).display());

    for part in game.parts {
        match part.describe(&stock) {
            Ok(found) => found.iter().for_each(|(label, value)| report.found(label, value)),
            Err(error) => report.faults.push(error.to_string()),
        }
    }
    match crate::reading::read_all(game, &stock, task) {
        Ok(catalog) => {
            let counted: Vec<&str> =
                catalog.lines.iter().filter(|it| it.counted).map(|it| it.source.as_str()).collect();
            report.found("Lines", format!("{} for translation, {} in all", counted.len(), catalog.lines.len()));
            let language = match Language::of(&counted) {
                Language::English => "is English",
                Language::Doubtful => "may hold a translation",
                Language::Other => "holds a translation",
            };
            match sova_engine::text::Sources::of(&catalog.facts).language {
                Some(found) => report.found("Source language", found),
                None => report.found("The English text", language),
            }
            report.faults.extend(catalog.skipped.iter().map(|it| format!("{}: {}", it.name, it.reason)));
        }
        Err(error) if error.is_cancelled() => return Err(error),
        Err(error) => report.faults.push(error.to_string()),
    }

    let files: Vec<String> = stock.used().into_iter().filter(|file| stock.exists(file)).collect();
    for (done, file) in files.iter().enumerate() {
        task.step(Stage::Checking, file, done, files.len())?;
        let state = match survey.judge(file)? {
            Verdict::Stock(_) => "not written by Sova",
            Verdict::Ours(_) => "packed by Sova",
            Verdict::BackupLost => "packed by Sova, and its backup is lost",
            Verdict::Changed => "replaced since Sova packed it",
            Verdict::Reworked => "edited by another tool since Sova packed it",
            Verdict::Gone => "missing",
            Verdict::Foreign => "differs from another tool's backup",
        };
        let rebuilt = rebuilds(&stock, file)?;
        report.found(file, format!("{state}{}", if rebuilt == Some(true) { "; rebuilds unchanged" } else { "" }));
        report
            .faults
            .extend((rebuilt == Some(false)).then(|| format!("{file} changes when it is rebuilt with no edits")));
    }
    report.faults.dedup();
    Ok(report)
}

/// Whether a Unity file is the same once written with its objects replaced by their own bytes. `None` for other
/// files, which their own part rebuilds.
fn rebuilds(stock: &Stock, file: &str) -> Result<Option<bool>> {
    let (Ok(container), path) = (stock.container(file), stock.path(file)) else { return Ok(None) };
    let mut edits = std::collections::BTreeMap::new();
    for entry in container.entries() {
        let Ok(assets) = container.assets(entry) else { continue };
        // Small objects are enough to exercise the layout, and keep memory low.
        let small = assets.objects().iter().filter(|object| object.size < 1 << 16).take(1000);
        let own = small.map(|object| Ok((object.path_id, assets.read(object).in_file(&path)?)));
        edits.insert(entry.to_owned(), own.collect::<Result<_>>()?);
    }
    let mut copy = tempfile::NamedTempFile::new().in_file(std::env::temp_dir())?;
    container.write(&edits, copy.as_file_mut()).in_file(copy.path())?;
    Ok(Some(Fingerprint::of(copy.path())? == Fingerprint::of(&path)?))
}
