//! THE MISSING's embedded fonts.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use sova_project::assets::{Edition, EmbeddedFont, FontRole, FontTrial};
use sova_project::{Project, Result};

use crate::output::{Console, count};
use crate::unity::printable;

/// List, export or replace the TTF and OTF fonts of THE MISSING
#[derive(Args)]
pub struct Font {
    #[command(subcommand)]
    action: Action,
}

#[derive(Args)]
pub struct Target {
    pub project: PathBuf,
    /// The object's name, or FILE:PATHID where names repeat
    pub name: String,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub target: Target,
    pub file: PathBuf,
    /// Write the game's own, even if the project replaces it
    #[arg(long)]
    stock: bool,
}

impl Export {
    pub fn edition(&self) -> Edition {
        if self.stock { Edition::Stock } else { Edition::Packed }
    }

    pub fn report(&self, console: &Console) {
        let file = self.file.display().to_string();
        console.print(&serde_json::json!({ "file": file }), |_| format!("Wrote {} to {file}", self.target.name));
    }
}

impl Target {
    pub fn report_revert(&self, console: &Console, changed: bool) {
        console.print(&serde_json::json!({ "changed": changed }), |_| match changed {
            true => format!("{} is the game's own again from the next pack", self.name),
            false => format!("{} was not replaced", self.name),
        });
    }
}

#[derive(Subcommand)]
enum Action {
    /// Show the fonts, and the characters of the translation that each lacks
    List { project: PathBuf },
    /// Write a font to a file
    Export(Export),
    /// Use a TTF or OTF file in place of a font, from the next pack
    Replace {
        #[command(flatten)]
        target: Target,
        file: PathBuf,
        /// Only show which characters would be gained and lost
        #[arg(long)]
        dry_run: bool,
    },
    /// Go back to the game's own font
    Revert(Target),
}

impl Font {
    pub fn run(self, console: &Console) -> Result<()> {
        let open = |path: &Path| -> Result<Project> {
            let mut project = console.open(path)?;
            project.scan_if_possible(&console.task)?;
            Ok(project)
        };
        match self.action {
            Action::List { project } => {
                console.print(&open(&project)?.embedded_fonts()?, |fonts| fonts.iter().map(entry).collect());
            }
            Action::Export(export) => {
                open(&export.target.project)?.export_font(&export.target.name, export.edition(), &export.file)?;
                export.report(console);
            }
            Action::Replace { target, file, dry_run } => {
                let mut project = open(&target.project)?;
                let trial = project.try_font(&target.name, &file)?;
                if !dry_run {
                    project.replace_font(&target.name, &file)?;
                }
                console.print(&trial, |trial| outcome(&target.name, trial, dry_run));
                if !trial.lost.is_empty() && !dry_run {
                    console.warn("the new font lacks characters that the old one drew. `sova font revert` goes back");
                }
            }
            Action::Revert(target) => {
                target.report_revert(console, open(&target.project)?.revert_font(&target.name)?.is_some());
            }
        }
        Ok(())
    }
}

fn spaced(label: &str, characters: &str) -> String {
    let shown = |c: char| if c.is_whitespace() { format!(" U+{:04X}", u32::from(c)) } else { format!(" {c}") };
    if characters.is_empty() {
        String::new()
    } else {
        format!("  {label}:{}\n", characters.chars().map(shown).collect::<String>())
    }
}

fn entry(font: &EmbeddedFont) -> String {
    let role = match font.role {
        Some(FontRole::Subtitles) => ", subtitles",
        Some(FontRole::Phone) => ", phone",
        None => "",
    };
    let face = match (&font.replacement, &font.stock) {
        (Some(face), _) => format!("replaced by {}, {}", printable(&face.name), count(face.characters, "character")),
        (None, Some(face)) => format!("{}, {}", printable(&face.name), count(face.characters, "character")),
        (None, None) => "unreadable".into(),
    };
    format!("{} ({}{role}): {face}\n{}", printable(&font.name), font.address, spaced("lacks", &font.missing))
}

fn outcome(name: &str, trial: &FontTrial, dry_run: bool) -> String {
    let verb = if dry_run { "would replace" } else { "replaces" };
    let lists = [("gains", &trial.gained), ("loses", &trial.lost), ("still lacks", &trial.missing)];
    let mut lists: String = lists.map(|(label, characters)| spaced(label, characters)).concat();
    if lists.is_empty() {
        lists = "  it has every character of the translation, as the old font did".into();
    }
    format!("{} {verb} {name}\n{lists}", printable(&trial.font.name))
}
