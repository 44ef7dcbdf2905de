//! A game's fonts, and replacing those that are TTF or OTF files.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use sova_model::Result;
use sova_model::files::Export;
use sova_project::Project;
use sova_workbench::assets;
use sova_workbench::fonts::{self, FontEntry, FontKind, FontRole, FontTrial};

use crate::arguments::file_to_write;
use crate::asset::{Exported, Target};
use crate::output::{Console, count};

/// List the game's fonts, and export or replace a TTF or OTF one
#[derive(Args)]
pub struct Font {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Show the fonts, the letters that a pack adds to each, and what will still not draw
    List { project: PathBuf },
    /// Write a font to a file
    Export {
        #[command(flatten)]
        export: Exported,
        /// The TTF or OTF file to write
        #[arg(value_parser = file_to_write(Export::Font))]
        file: PathBuf,
    },
    /// Use a TTF or OTF file in place of a font, from the next pack
    Replace {
        #[command(flatten)]
        target: Target,
        /// The new font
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
            assets::scan_if_possible(&mut project, &console.task)?;
            Ok(project)
        };
        match self.action {
            Action::List { project } => {
                console
                    .print(&fonts::font_overview(&open(&project)?)?.fonts, |fonts| fonts.iter().map(entry).collect());
            }
            Action::Export { export, file } => {
                fonts::export_font(&open(&export.target.project)?, &export.target.name, export.edition(), &file)?;
                console.wrote(&export.target.name, &file);
            }
            Action::Replace { target, file, dry_run } => {
                let mut project = open(&target.project)?;
                let trial = fonts::try_font(&project, &target.name, &file)?;
                if !dry_run {
                    fonts::replace_font(&mut project, &target.name, &file)?;
                }
                console.print(&trial, |trial| outcome(&target.name, trial, dry_run));
                if !trial.lost.is_empty() && !dry_run {
                    console.warn("the new font lacks characters that the old one drew. `sova font revert` goes back");
                }
            }
            Action::Revert(target) => {
                target.report_revert(console, fonts::revert_font(&mut open(&target.project)?, &target.name)?.is_some());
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

fn entry(font: &FontEntry) -> String {
    let role = match font.role {
        Some(FontRole::Subtitles) => ", subtitles",
        Some(FontRole::Phone) => ", phone",
        None => "",
    };
    let face = match (&font.replacement, &font.stock) {
        (Some(face), _) => format!("replaced by {}, {}", face.name, count(face.characters, "character")),
        (None, Some(face)) => format!("{}, {}", face.name, count(face.characters, "character")),
        (None, None) => match font.kind {
            FontKind::Outline => "unreadable".into(),
            FontKind::Bitmap => "a bitmap font".into(),
            FontKind::Field => "a TextMeshPro font".into(),
        },
    };
    format!(
        "{} ({}{role}): {face}\n{}{}",
        font.name,
        font.address,
        spaced("a pack adds", &font.added),
        spaced("lacks", &font.missing)
    )
}

fn outcome(name: &str, trial: &FontTrial, dry_run: bool) -> String {
    let verb = if dry_run { "would replace" } else { "replaces" };
    let lists = [
        ("gains", &trial.gained),
        ("loses", &trial.lost),
        ("still lacks", &trial.missing),
        ("a pack adds", &trial.supplied),
    ];
    let mut lists: String = lists.map(|(label, characters)| spaced(label, characters)).concat();
    if lists.is_empty() {
        lists = "  it has every character of the translation, as the old font did".into();
    }
    format!("{} {verb} {name}\n{lists}", trial.font.name)
}
