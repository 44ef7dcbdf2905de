//! Writing to the game and putting it back.

use std::path::PathBuf;

use clap::Args;
use sova_install::installer::{InstallError, Installer, Outcome};
use sova_model::Result;
use sova_project::history;
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::projects;

use crate::answers::Answers;
use crate::conflicts;
use crate::output::{Console, count};
use crate::project::warn_of_skipped;

/// A line for each file that the installer looked at.
pub fn listed(files: &Outcome) -> String {
    let groups = [("wrote", &files.written), ("unchanged", &files.unchanged), ("restored", &files.restored)];
    groups.iter().flat_map(|(verb, files)| files.iter().map(move |file| format!("\n  {verb} {file}"))).collect()
}

/// What `restore` and `uninstall` say.
pub fn restored(files: &Outcome) -> String {
    if *files == Outcome::default() {
        return "Sova has put nothing in the game, so there is nothing to restore".into();
    }
    format!("Restored {}{}", count(files.restored.len(), "file"), listed(files))
}

/// Write the translation into the game, keeping each stock file as NAME.bak
#[derive(Args)]
pub struct Pack {
    project: PathBuf,
    /// Ship only approved lines
    #[arg(long)]
    approved_only: bool,
    /// Put each line's number before its text, for play-testing
    #[arg(long)]
    numbered: bool,
    #[command(flatten)]
    answers: Answers,
}

impl Pack {
    pub fn run(self, console: &Console) -> Result<()> {
        let project = console.open(&self.project)?;
        let packed = pack::pack(
            &project,
            PackOptions { approved_only: self.approved_only, numbered: self.numbered },
            &self.answers.task(console),
        )?;
        packed.warnings.iter().for_each(|warning| console.warn(warning));
        warn_of_skipped(console, &packed.skipped);
        packed.fix_left_out.iter().for_each(|it| console.warn(it));
        conflicts::warn_of(console, history::conflict_count(&project));
        console.print(&packed, |it| match it.files == Outcome::default() {
            true => "There is nothing to pack yet, so the game is unchanged".into(),
            false => format!("Packed {}{}", count(it.lines, "translated line"), listed(&it.files)),
        });
        Ok(())
    }
}

/// Put the game's stock files back
#[derive(Args)]
pub struct Restore {
    project: PathBuf,
}

impl Restore {
    pub fn run(self, console: &Console) -> Result<()> {
        let install = projects::install_of(&console.machine, &self.project)?;
        let outcome = Installer::open(&install, &console.task)?.restore()?;
        console.print(&outcome, restored);
        if !outcome.left.is_empty() {
            console.fail(InstallError::GameChanged { files: outcome.left });
        }
        Ok(())
    }
}
