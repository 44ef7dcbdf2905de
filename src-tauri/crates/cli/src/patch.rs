//! Installing patches, and the check of an install.

use std::collections::BTreeMap;
use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use clap::Args;
use sova_install::patch::{ExtraLiteral, Patch};
use sova_install::{doctor, steam, uninstall};
use sova_model::Result;

use crate::answers::Answers;
use crate::output::{Console, agrees, count};
use crate::pack::{listed, restored};
use crate::project::warn_of_skipped;

/// Install a .sova patch
#[derive(Args)]
pub struct Install {
    #[arg(value_name = "FILE.sova")]
    file: PathBuf,
    /// The game's install folder [default: found through Steam]
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Also change keys, script files and the strings in the game's code that are not known labels, without asking
    #[arg(long)]
    allow_literals: bool,
    #[command(flatten)]
    answers: Answers,
}

fn literal_list(literals: &[ExtraLiteral]) -> String {
    const SHOWN: usize = 30;
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    literals.iter().for_each(|it| groups.entry(&it.group).or_default().push(it));
    let mut list = String::new();
    for (group, changes) in groups {
        list += &format!("\n  {}", group.escape_debug());
        list.extend(
            changes.iter().take(SHOWN).map(|it| format!("\n    {}: {:?} to {:?}", it.line, it.source, it.text)),
        );
        if changes.len() > SHOWN {
            list += &format!("\n    and {} more", changes.len() - SHOWN);
        }
    }
    list
}

fn confirmed(console: &Console, literals: &[ExtraLiteral]) -> bool {
    let list = literal_list(literals);
    console.warn(format!("this patch also changes keys, scripts or strings in the game's code, which can break the game or its saves:{list}"));
    agrees("Change them?")
}

impl Install {
    pub fn run(self, console: &Console) -> Result<()> {
        let patch = Patch::read(&sova_games::all(), &self.file)?;
        let install = self.game.map_or_else(
            || steam::require(&sova_games::all(), patch.game(), patch.game_title()),
            |game| steam::resolve(&sova_games::all(), &game),
        )?;
        let (task, mut allowed) = (self.answers.task(console), Vec::new());
        if patch.changes_code() && (self.allow_literals || stdin().is_terminal()) {
            let literals = patch.preview(&install, &task)?.literals;
            if self.allow_literals || (!literals.is_empty() && confirmed(console, &literals)) {
                allowed = literals.into_iter().map(|it| it.line).collect();
            }
        }

        let done = patch.install(&install, &allowed, &task)?;
        warn_of_skipped(console, &done.skipped);
        if !done.fit.literals.is_empty() {
            let list = literal_list(&done.fit.literals);
            console.warn(format!(
                "these keys, scripts or strings in the game's code were not changed; --allow-literals does it:{list}"
            ));
        }
        if done.fit.unmatched > 0 {
            console
                .warn(format!("made for another build: {} no longer match", count(done.fit.unmatched, "translation")));
        }
        console.print(&done, |it| {
            const SHOWN: usize = 10;
            let mut text =
                format!("Installed \"{}\": {}", patch.info.title(), count(it.fit.applied, "translated line"));
            text += &listed(&it.files);
            if !it.fit.english.is_empty() {
                text += &format!("\n{} stayed untranslated", count(it.fit.english.len(), "line"));
                text.extend(it.fit.english.iter().take(SHOWN).map(|it| format!("\n  {}: {:?}", it.line, it.source)));
                text += if it.fit.english.len() > SHOWN { "\n  … --json lists them all" } else { "" };
            }
            format!("{text}\n{}", patch.info.credits)
        });
        Ok(())
    }
}

/// Remove whatever Sova has put in a game
#[derive(Args)]
pub struct Uninstall {
    /// The game's install folder, or any with its files. A known game's name, as `sova sample --help` lists it, asks Steam
    #[arg(long, value_name = "DIR")]
    game: PathBuf,
}

impl Uninstall {
    pub fn run(self, console: &Console) -> Result<()> {
        let outcome = uninstall(&steam::resolve(&sova_games::all(), &self.game)?, &console.task)?;
        for file in &outcome.left {
            console.warn(format!(
                "{file} is left as it is: Steam or another tool has replaced it since. Its stock copy is kept beside it"
            ));
        }
        console.print(&outcome, restored);
        Ok(())
    }
}

/// Test Sova's assumptions on an install, changing nothing and printing none of its text
#[derive(Args)]
pub struct Doctor {
    /// The game's install folder, or any with its files. A known game's name, as `sova sample --help` lists it, asks Steam
    #[arg(long, value_name = "DIR")]
    game: PathBuf,
}

impl Doctor {
    pub fn run(self, console: &Console) -> Result<()> {
        let report = doctor::diagnose(&steam::resolve(&sova_games::all(), &self.game)?, &console.task)?;
        console.print(&report, |it| it.findings.iter().map(|it| format!("{}: {}\n", it.label, it.value)).collect());
        report.faults.iter().for_each(|fault| console.fail(fault));
        Ok(())
    }
}
