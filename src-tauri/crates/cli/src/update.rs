//! Following the game when it changes, and getting a damaged project back.

use std::path::PathBuf;

use clap::Args;
use sova_project::backups::{backups, recover};
use sova_project::{Error, ProjectError, Result, steam};

use crate::answers::Answers;
use crate::output::{Console, count};

/// Follow a new build of the game, or the game in another folder
#[derive(Args)]
pub struct Update {
    project: PathBuf,
    /// The game's install folder, if it is not where it was
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    answers: Answers,
}

impl Update {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        let install = self.game.map_or_else(|| project.install(), |game| steam::resolve(&game))?;
        let task = self.answers.task(console);
        let updated = match self.dry_run {
            true => project.preview_update(&install, &task)?,
            false => project.update(&install, &task)?,
        };
        console.print(&updated, |it| {
            if !it.new_build {
                return format!("The project already follows the build in {}", install.root.display());
            }
            format!(
                "{} kept ({} under a new id), {} back to draft, {} moved to the memory; {} to translate{}{}",
                count(it.kept, "translation"),
                it.moved,
                it.changed.len(),
                it.vanished,
                count(it.added, "new line"),
                it.changed.iter().map(|line| format!("\n  source changed: {line}")).collect::<String>(),
                if self.dry_run { "\nNothing was changed" } else { "" },
            )
        });
        Ok(())
    }
}

/// Bring a damaged project back from its automatic backups, or list them
#[derive(Args)]
pub struct Recover {
    project: PathBuf,
    /// Go back to this backup, even if the project is not damaged
    #[arg(long, value_name = "NAME")]
    backup: Option<String>,
}

impl Recover {
    pub fn run(self, console: &Console) -> Result<()> {
        let damaged = match console.open(&self.project) {
            Ok(project) => !project.is_sound(),
            Err(Error::Project(ProjectError::DamagedProject { .. } | ProjectError::NotAProject { .. })) => true,
            Err(other) => return Err(other),
        };
        if damaged || self.backup.is_some() {
            let backup = recover(&console.machine, &self.project, self.backup.as_deref())?;
            console
                .print(&backup, |it| format!("The project is as it was at {} UTC; its old file is beside it", it.name));
        } else {
            console.print(&backups(&console.machine, &self.project), |all| {
                let names: String = all.iter().map(|it| format!("\n  {}", it.name)).collect();
                format!(
                    "The project is sound. It has {} (UTC) that --backup can name{names}",
                    count(all.len(), "backup")
                )
            });
        }
        Ok(())
    }
}
