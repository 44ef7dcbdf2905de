//! Syncing through a shared folder, joining from it, and assigning work.

use std::path::PathBuf;

use clap::Args;
use sova_desk::assign::{self, Assignment, Share};
use sova_install::steam;
use sova_model::Result;
use sova_project::Settings;
use sova_project::team::{self, Arrived, PassedFile};
use sova_workbench::projects;

use crate::output::{Console, count};

#[derive(Args)]
struct Name {
    /// The name that signs your work from now on, in place of your account's
    #[arg(long)]
    name: Option<String>,
}

impl Name {
    fn save(self, console: &Console) -> Result<()> {
        self.name.map_or(Ok(()), |name| console.machine.save_settings(&Settings { author: Some(name.trim().into()) }))
    }
}

/// Send your work to the team's shared folder, and take in theirs
#[derive(Args)]
pub struct Sync {
    project: PathBuf,
    /// A folder that Drive, Dropbox, OneDrive or Syncthing shares. It is remembered
    folder: Option<PathBuf>,
    #[command(flatten)]
    name: Name,
}

impl Sync {
    pub fn run(self, console: &Console) -> Result<()> {
        self.name.save(console)?;
        let synced = team::sync(&mut console.open(&self.project)?, self.folder.as_deref())?;
        warn_of_passed(console, &synced.passed);
        crate::conflicts::warn_of(console, synced.conflicts);
        if synced.other_build {
            console.warn(
                "a teammate follows another build of the game. `sova update` follows yours, or with --team theirs",
            );
        }
        console.print(&synced, |it| {
            let from = |Arrived { author, lines, others }: &Arrived| {
                let author = if author.is_empty() { "the game" } else { author };
                format!("\nFrom {author}: {}, {}", count(*lines, "line"), count(*others, "other record"))
            };
            let arrived: String = it.arrived.iter().map(from).collect();
            format!(
                "Sent {}{}",
                count(it.sent, "change"),
                if arrived.is_empty() { "; nothing new arrived" } else { &arrived }
            )
        });
        Ok(())
    }
}

/// Make your own copy of a team's project from its shared folder
#[derive(Args)]
pub struct Join {
    /// The folder that the team syncs through
    folder: PathBuf,
    /// The folder to keep your copy in
    project: PathBuf,
    /// The game's install folder. Without one you can do everything but pack
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    #[command(flatten)]
    name: Name,
}

impl Join {
    pub fn run(self, console: &Console) -> Result<()> {
        self.name.save(console)?;
        let game = self.game.as_deref().map(|game| steam::resolve(&sova_games::all(), game)).transpose()?;
        let (project, passed) =
            projects::join(&console.machine, &self.folder, &self.project, game.as_ref(), &console.task)?;
        warn_of_passed(console, &passed);
        crate::project::show(console, &project)
    }
}

pub fn warn_of_passed(console: &Console, passed: &[PassedFile]) {
    passed.iter().for_each(|it| console.warn(format!("{} is passed over: {}", it.name, it.reason())));
}

/// Give files or lines to a person, or show who has what
#[derive(Args)]
pub struct Assign {
    project: PathBuf,
    /// Their name, or "" for nobody
    #[arg(requires = "what")]
    person: Option<String>,
    /// Files, such as msg0101en, or lines' ids
    #[arg(value_name = "FILE|ID")]
    what: Vec<String>,
}

impl Assign {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        if let Some(person) = &self.person {
            let (lines, files) = self.what.into_iter().partition(|it| project.find_position(it).is_some());
            assign::assign(&mut project, &Share::Files(files), person)?;
            assign::assign(&mut project, &Share::Lines(lines), person)?;
        }
        console.print(&assign::assignments(&project), |all| match &all[..] {
            [] => "Nothing is assigned".into(),
            all => all.iter().map(|it| progress(it) + "\n").collect(),
        });
        Ok(())
    }
}

pub fn progress(Assignment { person, lines, files }: &Assignment) -> String {
    let (total, files) = (count(lines.total, "line"), count(files.len(), "file"));
    format!("{person}: {total} in {files}, {} translated, {} approved", lines.translated, lines.approved)
}
