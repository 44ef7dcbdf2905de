//! Following the game when it changes.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use clap::Args;
use sova_project::{Result, Updated, steam};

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
    /// Follow the build that a teammate has synced, which needs no game
    #[arg(long, conflicts_with_all = ["game", "dry_run"])]
    team: bool,
    /// Go back to the build before the latest update. Work done since is kept
    #[arg(long, conflicts_with_all = ["game", "dry_run", "team"])]
    undo: bool,
    #[command(flatten)]
    answers: Answers,
}

impl Update {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        if self.undo {
            let undone = project.undo_update()?.is_some();
            console.print(&serde_json::json!({ "undone": undone }), |_| match undone {
                true => "The project follows the build that it did before the update".into(),
                false => "There is no update to undo".into(),
            });
            return Ok(());
        }
        if self.team {
            console.print(&project.update_from_team()?, |it| summary(it, "No teammate has synced another build"));
            return Ok(());
        }
        let install = self.game.map_or_else(|| project.install(), |game| steam::resolve(&game))?;
        let (task, root) = (self.answers.task(console), install.root.display());
        let warn = |it: &Updated| {
            console.warn(format!(
                "the game in {root} lacks or has reworded much of what is translated: {} would be set aside. Is it the \
                 right folder? Nothing is deleted, and `sova update PROJECT --undo` goes back",
                count(it.vanished as usize + it.changed.len(), "translation"),
            ));
        };
        let updated = if self.dry_run {
            let preview = project.preview_update(&install, &task)?;
            if preview.sets_much_aside {
                warn(&preview);
            }
            preview
        } else {
            let agrees = |it: &Updated| {
                warn(it);
                goes_on()
            };
            project.update_if(&install, &task, |it| !it.sets_much_aside || agrees(it))?
        };
        console.print(&updated, |it| {
            let tail = if self.dry_run && it.new_build { "\nNothing was changed" } else { "" };
            summary(it, &format!("The project already follows the build in {root}")) + tail
        });
        Ok(())
    }
}

/// A script is never asked: the update can be undone.
fn goes_on() -> bool {
    if !stdin().is_terminal() {
        return true;
    }
    eprint!("Update anyway? [y/N] ");
    stdin().lines().next().is_some_and(|answer| answer.is_ok_and(|it| it.trim().to_lowercase().starts_with('y')))
}

fn summary(it: &Updated, otherwise: &str) -> String {
    if !it.new_build {
        return otherwise.to_owned();
    }
    format!(
        "{}{} kept ({} under a new id), {} back to draft, {} waiting for their lines, {} returned; {} to translate{}",
        if it.joined { "The fragments are joined into whole messages. " } else { "" },
        count(it.kept, "translation"),
        it.moved,
        it.changed.len(),
        it.vanished,
        it.returned,
        count(it.added, "new line"),
        it.changed.iter().map(|line| format!("\n  source changed: {line}")).collect::<String>(),
    )
}
