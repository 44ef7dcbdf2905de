//! Following the game when it changes.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use clap::Args;
use sova_install::steam;
use sova_model::Result;
use sova_project::builds::{self, Updated};
use sova_project::undo;
use sova_workbench::{projects, update};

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
    #[arg(long, conflicts_with = "game")]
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
            let undone = undo::undo_update(&mut project)?.is_some();
            console.print(&serde_json::json!({ "undone": undone }), |_| match undone {
                true => "The project follows the build that it did before the update".into(),
                false => "There is no update to undo".into(),
            });
            return Ok(());
        }
        let task = self.answers.task(console);
        let install = (!self.team).then(|| {
            self.game.map_or_else(|| projects::install(&project), |game| steam::resolve(&sova_games::all(), &game))
        });
        let install = install.transpose()?;
        let build =
            install.as_ref().map_or("the team's build".into(), |it| format!("the build in {}", it.root.display()));
        let agrees = |it: &Updated| !it.sets_much_aside || warned(console, it, &build, !self.dry_run);
        let updated = match (&install, self.dry_run) {
            (Some(install), false) => update::update_if(&mut project, install, &task, agrees)?,
            (Some(install), true) => {
                update::preview_update(&mut project, install, &task).inspect(|it| _ = agrees(it))?
            }
            (None, false) => builds::update_from_team_if(&mut project, agrees)?,
            (None, true) => sova_project::builds::declined(|agrees| builds::update_from_team_if(&mut project, agrees))
                .inspect(|it| _ = agrees(it))?,
        };
        console.print(&updated, |it| match it.new_build {
            true => summary(it) + if self.dry_run { "\nNothing was changed" } else { "" },
            false => format!("The project already follows {build}"),
        });
        Ok(())
    }
}

/// Says that an update would set much work aside, and gives whether to go on. A script is never asked: nothing is lost.
fn warned(console: &Console, it: &Updated, build: &str, asks: bool) -> bool {
    console.warn(format!(
        "{build} lacks or has reworded much of what is translated: {} would be set aside. Is it the right one? Nothing \
         is deleted, and {} brings them back",
        count(it.vanished as usize + it.changed.len(), "translation"),
        if it.joined { "an update to the right one" } else { "`sova update PROJECT --undo`" },
    ));
    if !asks || !stdin().is_terminal() {
        return true;
    }
    eprint!("Update anyway? [y/N] ");
    stdin().lines().next().is_some_and(|answer| answer.is_ok_and(|it| it.trim().to_lowercase().starts_with('y')))
}

fn summary(it: &Updated) -> String {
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
