//! The switch of THE MISSING's dialogue fix.

use std::path::PathBuf;

use clap::Args;
use sova_project::Result;
use sova_project::assembly::DialogFixStatus;

use crate::output::Console;

/// Make THE MISSING's bubbles take their text's width and wrap between words, from the next pack
#[derive(Args)]
pub struct DialogFix {
    project: PathBuf,
    #[arg(value_parser = ["on", "off"])]
    switch: String,
}

impl DialogFix {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        project.set_dialog_fix(self.switch == "on")?;
        console.print(&project.dialog_fix(), |DialogFixStatus { patches, awaits_pack, .. }| {
            let next = if *awaits_pack { "; `sova pack` changes the game" } else { "" };
            let states = patches.iter().map(|it| format!("\n  {}: {}", it.method, it.state.name()));
            format!("The dialogue fix is {}{next}{}", self.switch, states.collect::<String>())
        });
        Ok(())
    }
}
