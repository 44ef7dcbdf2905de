//! Releasing a translation to players.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use clap::Args;
use sova_model::{FileError, Message, Result};
use sova_project::history;
use sova_workbench::release::{self, ReleaseOptions, Review};

use crate::conflicts;
use crate::output::{Console, agrees, count};
use crate::project::warn_of_skipped;

/// Write what players download: a .zip with installers, or the .sova patch alone
#[derive(Args)]
pub struct Release {
    project: PathBuf,
    #[arg(value_name = "FILE.zip|FILE.sova", required_unless_present = "dry_run")]
    file: Option<PathBuf>,
    /// The translation's name [default: the last release's, or the project's]
    #[arg(long)]
    name: Option<String>,
    /// [default: 1.0, then the next one if anything has changed]
    #[arg(long)]
    version: Option<String>,
    /// [default: the last release's]
    #[arg(long)]
    credits: Option<String>,
    /// What is new in this version, for the announcement
    #[arg(long)]
    notes: Option<String>,
    /// Ship each line's last approved text
    #[arg(long)]
    approved_only: bool,
    /// Also ship the machine drafts that nobody has confirmed
    #[arg(long)]
    machine: bool,
    /// Show what would change for players, and write nothing
    #[arg(long)]
    dry_run: bool,
}

fn warn(console: &Console, review: &Review) {
    const SHOWN: usize = 10;

    review.warnings.iter().for_each(|warning| console.warn(warning));
    warn_of_skipped(console, &review.skipped);
    review.fix_left_out.iter().for_each(|it| console.warn(it));
    if review.machine_left_out > 0 {
        console.warn(format!("left out {}; --machine ships them", count(review.machine_left_out, "machine draft")));
    }
    let lost = &review.changes.lost;
    if !lost.is_empty() {
        let listed = lost.iter().take(SHOWN).filter_map(|it| Some(format!("\n  {}: {}", it.line, it.loss?)));
        let more = if lost.len() > SHOWN { "\n  … --json lists them all" } else { "" };
        let lines = count(lost.len(), "translated line");
        console.warn(format!("{lines} of the last release would be lost:{}{more}", String::from_iter(listed)));
    }
}

fn summary(Review { since, changes, announcement, .. }: &Review) -> String {
    let tally = &changes.tally;
    let mut text = since.as_ref().map_or("This is the first release".into(), |since| {
        format!("Since \"{since}\": {} added, {} changed, {} lost", tally.added, tally.changed, tally.lost)
    });
    text.extend((tally.gone > 0).then(|| format!(", {} no longer in the game", tally.gone)));
    text.extend(since.iter().flat_map(|_| &tally.extras).map(|it| format!("\n  {}", Message::of("extraChange", it))));
    format!("{text}\n\nFor the announcement:\n\n{announcement}")
}

impl Release {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        let credits = self.credits.unwrap_or_else(|| release::release_log(&project).next.credits);
        let [name, version, notes] = [self.name, self.version, self.notes].map(Option::unwrap_or_default);
        let (approved_only, machine) = (self.approved_only, self.machine);
        let plan = release::plan(&project, &ReleaseOptions { name, version, credits, notes, approved_only, machine })?;
        conflicts::warn_of(console, history::conflict_count(&project));
        let Some(file) = self.file.filter(|_| !self.dry_run) else {
            warn(console, &plan.review);
            console.print(&plan.review, summary);
            return plan.refusal.map_or(Ok(()), Err);
        };

        plan.check(&file)?;
        warn(console, &plan.review);
        let questions = [
            (!plan.review.changes.lost.is_empty()).then(|| "Release without them?".to_owned()),
            file.exists().then(|| format!("Replace {}?", file.display())),
        ];
        if stdin().is_terminal() && !questions.iter().flatten().all(|question| agrees(question)) {
            return Err(FileError::Cancelled.into());
        }
        let released = plan.publish(&mut project, &file)?;
        for system in &released.left_out {
            console.warn(Message::of("noInstaller", &serde_json::json!({ "system": system })));
        }
        console.print(&released, |it| {
            let (lines, size) = (count(it.review.lines, "translated line"), it.bytes.div_ceil(1024));
            let title = it.review.info.title();
            format!("Wrote \"{title}\" to {}: {lines}, {size} KiB\n{}", file.display(), summary(&it.review))
        });
        Ok(())
    }
}
