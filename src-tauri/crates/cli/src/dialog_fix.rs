//! The switch of the dialogue fix.

use std::path::PathBuf;

use clap::Args;
use sova_model::Result;
use sova_workbench::assembly::{self, DialogFixStatus};

use crate::arguments::Switch;
use crate::output::Console;

/// In a game with chat bubbles, make them take their text's width and wrap between words, from the next pack
#[derive(Args)]
pub struct DialogFix {
    project: PathBuf,
    #[arg(value_name = "on|off", hide_possible_values = true)]
    switch: Switch,
}

impl DialogFix {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        assembly::set_dialog_fix(&mut project, self.switch == Switch::On)?;
        console.print(&assembly::dialog_fix(&project), |DialogFixStatus { on, patches, awaits_pack, .. }| {
            let next = if *awaits_pack { "; `sova pack` changes the game" } else { "" };
            let states = patches.iter().map(|it| format!("\n  {}: {}", it.method, it.state.name()));
            format!("The dialogue fix is {}{next}{}", if *on { "on" } else { "off" }, states.collect::<String>())
        });
        Ok(())
    }
}
