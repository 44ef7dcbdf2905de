//! What the `font` and `picture` commands share.

use std::path::PathBuf;

use clap::Args;
use sova_workbench::assets::Edition;

use crate::output::Console;

#[derive(Args)]
pub struct Target {
    pub project: PathBuf,
    /// The name that `list` shows, or its FILE:PATHID where names repeat
    pub name: String,
}

impl Target {
    pub fn report_revert(&self, console: &Console, changed: bool) {
        console.print(&serde_json::json!({ "changed": changed }), |_| match changed {
            true => format!("{} is the game's own again from the next pack", self.name),
            false => format!("{} was not replaced", self.name),
        });
    }
}

#[derive(Args)]
pub struct Exported {
    #[command(flatten)]
    pub target: Target,
    /// Write the game's own, even if the project replaces it
    #[arg(long)]
    stock: bool,
}

impl Exported {
    pub fn edition(&self) -> Edition {
        if self.stock { Edition::Stock } else { Edition::Packed }
    }
}
