//! A game's pictures.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use sova_engine::pictures::Transparency;
use sova_model::Result;
use sova_model::files::Export;
use sova_project::Project;
use sova_workbench::assets::{self, Edition, PictureEntry};
use sova_workbench::projects;

use crate::arguments::file_to_write;
use crate::asset::{Exported, Target};
use crate::output::Console;

/// List, export or replace the game's pictures
#[derive(Args)]
pub struct Picture {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Show the pictures, those known to hold words first
    List { project: PathBuf },
    /// Write a picture to a PNG file
    Export {
        #[command(flatten)]
        export: Exported,
        /// The PNG file to write
        #[arg(value_parser = file_to_write(Export::Png))]
        file: PathBuf,
    },
    /// Use a PNG or JPEG file of the same size in place of a picture, from the next pack
    Replace {
        #[command(flatten)]
        target: Target,
        /// The new picture
        file: PathBuf,
    },
    /// Go back to the game's own picture
    Revert(Target),
}

impl Picture {
    pub fn run(self, console: &Console) -> Result<()> {
        // A project that was never scanned knows no pictures, so here a missing game is an error.
        let open = |path: &Path| -> Result<Project> {
            let mut project = console.open(path)?;
            projects::scan(&mut project, &console.task)?;
            Ok(project)
        };
        match self.action {
            Action::List { project } => console.print(&assets::list(&open(&project)?)?[..], table),
            Action::Export { export, file } => {
                assets::picture(&open(&export.target.project)?, &export.target.name, export.edition())?
                    .export(&file)?;
                console.wrote(&export.target.name, &file);
            }
            Action::Replace { target, file } => {
                let mut project = open(&target.project)?;
                let replacement = assets::picture(&project, &target.name, Edition::Stock)?.encode(&file)?;
                let is_stock = replacement.value.is_none();
                let replaced = assets::replace_picture(&mut project, replacement)?;
                console.print(&replaced, |_| match is_stock {
                    true => format!("{} is the game's own {}, so that stays", file.display(), target.name),
                    false => format!("{} replaces {} from the next pack", file.display(), target.name),
                });
                match replaced.transparency {
                    Some(Transparency::Dropped) => {
                        console.warn("the game stores this picture without transparency, so it will be opaque")
                    }
                    Some(Transparency::Lost) => {
                        console.warn("the game's own picture has transparent parts, and this file has none")
                    }
                    None => {}
                }
            }
            Action::Revert(target) => {
                target.report_revert(
                    console,
                    assets::revert_picture(&mut open(&target.project)?, &target.name)?.is_some(),
                );
            }
        }
        Ok(())
    }
}

fn table(pictures: &[PictureEntry]) -> String {
    let widest =
        |column: fn(&PictureEntry) -> &str| pictures.iter().map(|it| column(it).chars().count()).max().unwrap_or(0);
    let (names, addresses) = (widest(|it| &it.name), widest(|it| &it.address));
    let row = |it: &PictureEntry| {
        let notes =
            [(it.has_words, "words"), (it.replacement.is_some(), "replaced"), (!it.convertible, "unsupported format")];
        let notes: Vec<_> = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        let (name, size) = (&it.name, format!("{}×{}", it.width, it.height));
        format!("{name:names$}  {:addresses$}  {size:>11}  {:6}  {}", it.address, it.format, notes.join(", "))
            .trim_end()
            .to_owned()
    };
    if pictures.is_empty() {
        "The game has no pictures".into()
    } else {
        pictures.iter().map(row).collect::<Vec<_>>().join("\n")
    }
}
