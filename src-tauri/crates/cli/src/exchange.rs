//! Exporting and importing.

use std::path::PathBuf;

use clap::Args;
use sova_exchange::Rejected;
use sova_exchange::codecs::columns::{Column, Pick};
use sova_model::Result;
use sova_project::import::{self, Difference, Preview, Side};
use sova_workbench::exchange::ImportOptions;
use sova_workbench::exchange::{self, Format};

use crate::conflicts::{Prefer, describe, quoted, start, subject};
use crate::output::{Console, count};

/// The most conflicts, and the most rejected rows, that are spelled out. `--json` has them all.
const LISTED: usize = 100;

/// Write the lines to .csv, .xlsx, .po, .xliff or .txt, the memory to .tmx, or raw dumps to a folder
#[derive(Args)]
pub struct Export {
    project: PathBuf,
    /// Its ending picks the format; with no ending it is a folder of dumps
    #[arg(value_name = "FILE|FOLDER")]
    file: PathBuf,
    /// Write the glossary, as CSV
    #[arg(long)]
    glossary: bool,
}

impl Export {
    pub fn run(self, console: &Console) -> Result<()> {
        let format = self.glossary.then_some(Format::Glossary);
        let mut project = console.open(&self.project)?;
        let exported = exchange::export(&mut project, &self.file, format, None, &console.task)?;
        if !exported.left_out.is_empty() {
            console.warn(format!("this format cannot hold the translations of {}", exported.left_out.join(", ")));
        }
        let noun = if self.glossary { "term" } else { "line" };
        console.print(&exported, |it| format!("Wrote {} to {}", count(it.rows, noun), self.file.display()));
        Ok(())
    }
}

/// Merge in a file, a teammate's project, or the older toolkit's folder
#[derive(Args)]
pub struct Import {
    project: PathBuf,
    #[arg(value_name = "FILE|FOLDER")]
    file: PathBuf,
    /// Show what would happen, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Settle every conflict this way; otherwise they are listed, and wait in the project while it shows your side
    #[arg(long)]
    prefer: Option<Prefer>,
    /// Also list each row that changes nothing because it is blank, yields to a person's text, has been changed since, or waits for its line
    #[arg(long)]
    list: bool,
    /// Which columns of a table to read, each by its name, letter or number: `id=A,translation=Ukrainian`. The others are
    /// source, state, comment and term
    #[arg(long, value_name = "WHAT=COLUMN", value_delimiter = ',', value_parser = column)]
    columns: Vec<(Column, String)>,
    /// The sheet that --columns is about, which is read even if it is hidden. May be given again
    #[arg(long, value_name = "NAME")]
    sheet: Vec<String>,
    /// Mark what the file adds as a machine's text, which never replaces a person's
    #[arg(long)]
    machine: bool,
}

fn column(pair: &str) -> std::result::Result<(Column, String), &'static str> {
    let (what, column) = pair.split_once('=').ok_or("expected a pair such as translation=C")?;
    Ok((
        Column::named(what).ok_or("expected id, source, translation, state, comment or term before the =")?,
        column.into(),
    ))
}

impl Import {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        let plan = exchange::plan_import(&mut project, &self.file, &self.options(), &console.task)?;
        let preview = plan.preview(&project, if self.dry_run || self.list { usize::MAX } else { 0 });
        let side = self.prefer.map(|prefer| match prefer {
            Prefer::Mine => Side::Mine,
            Prefer::Theirs => Side::Theirs,
        });
        if !self.dry_run {
            import::carry_out(&mut project, &plan, |_| side)?;
        }

        list(console, &preview.notices, "notices", |it| format!("{}: {it}", self.file.display()));
        list(console, &preview.rejected, "rejected", |it| self.rejection(it));
        if side.is_none() && !preview.conflicts.is_empty() {
            list(console, &preview.conflicts, "conflicts", conflict);
            console.warn("your side stays until you settle them: with `sova conflicts`, --prefer, or in the window");
        }
        let summary = self.summary(&preview, side);
        if !preview.rejected.is_empty() && preview.applied == 0 && preview.conflicts.is_empty() {
            console.fail(format!("{}: {summary}", self.file.display()));
        }
        console.print(&preview, |it| {
            let changes = it.changes.iter().take(if self.dry_run { LISTED } else { 0 });
            let changes = changes.map(|it| format!("{}: {}\n", subject(&it.subject), quoted(&it.theirs)));
            let left_out = it.left_out.iter().filter(|_| self.list).map(|it| self.rejection(it) + "\n");
            changes.chain(left_out).collect::<String>() + &summary
        });
        Ok(())
    }

    fn options(&self) -> ImportOptions {
        let every = (self.sheet.is_empty() && !self.columns.is_empty()).then_some(None);
        let pick = |sheet| Pick { sheet, columns: self.columns.iter().cloned().collect() };
        ImportOptions {
            picks: self.sheet.iter().cloned().map(Some).chain(every).map(pick).collect(),
            machine: self.machine,
        }
    }

    fn summary(&self, preview: &Preview, side: Option<Side>) -> String {
        let conflicts = preview.conflicts.len() as u32;
        let (taken, settled) = match side {
            None => (0, "in conflict"),
            Some(Side::Mine) => (0, "in conflict, kept as yours"),
            Some(Side::Theirs) => (conflicts, "in conflict, taken from theirs"),
        };
        let verb = if self.dry_run { "would be imported" } else { "imported" };
        let parts = [
            (preview.replaced, "in place of earlier work"),
            (preview.machine, "marked as a machine's"),
            (preview.kept, "already translated by a person"),
            (preview.unchanged, "unchanged"),
            (preview.older, "changed here since"),
            (preview.waiting, "kept for lines that this build lacks"),
            (preview.blank, "not translated"),
            (conflicts, settled),
            (preview.rejected.len() as u32, "rejected"),
        ];
        let details: String =
            parts.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!("; {number} {what}")).collect();
        format!("{} of {} {verb}{details}", preview.applied + taken, preview.total())
    }

    fn rejection(&self, Rejected { place, id, text, reason }: &Rejected) -> String {
        let parts =
            [Some(self.file.display().to_string()), place.part.clone(), place.row.map(|row| format!("row {row}"))];
        let name = id.clone().or_else(|| (!text.is_empty()).then(|| format!("{:?}", start(text))));
        format!("{}: {reason}", parts.into_iter().chain([name]).flatten().collect::<Vec<_>>().join(", "))
    }
}

fn list<T>(console: &Console, items: &[T], what: &str, word: impl Fn(&T) -> String) {
    items.iter().take(LISTED).for_each(|item| console.warn(word(item)));
    if items.len() > LISTED {
        console.warn(format!("{} more {what}; --json lists them all", items.len() - LISTED));
    }
}

fn conflict(it: &Difference) -> String {
    describe(&it.subject, &it.sides)
}
