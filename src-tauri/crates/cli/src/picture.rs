//! A game's pictures.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use sova_model::Result;
use sova_model::files::Export;
use sova_project::Project;
use sova_workbench::assets::{self, Edition, FolderOutcome, PictureEntry};
use sova_workbench::projects;

use crate::arguments::file_to_write;
use crate::asset::{Exported, Target};
use crate::output::{Console, count};

/// List, mark, export or replace the game's pictures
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
    /// Say that pictures have words, and so need replacing
    Mark {
        project: PathBuf,
        /// The names that `list` shows, or FILE:PATHID where names repeat
        #[arg(required = true)]
        names: Vec<String>,
        /// Say that they have none
        #[arg(long)]
        off: bool,
    },
    /// Write the pictures with words to a folder, as PNG files. No file is overwritten
    ExportFolder {
        project: PathBuf,
        folder: PathBuf,
        /// Write every picture
        #[arg(long)]
        all: bool,
        /// Write the game's own, even where the project replaces them
        #[arg(long)]
        stock: bool,
    },
    /// Use each changed file of a folder in place of the picture that it is named after
    ImportFolder { project: PathBuf, folder: PathBuf },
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
                replaced.warning.into_iter().for_each(|warning| console.warn(warning));
            }
            Action::Revert(target) => {
                target.report_revert(
                    console,
                    assets::revert_picture(&mut open(&target.project)?, &target.name)?.is_some(),
                );
            }
            Action::Mark { project, names, off } => {
                let change = assets::mark_pictures(&mut open(&project)?, &names, !off)?;
                console.print(&serde_json::json!({ "changed": change.is_some() }), |_| {
                    format!(
                        "Marked {} as having {}",
                        count(names.len(), "picture"),
                        if off { "no words" } else { "words" }
                    )
                });
            }
            Action::ExportFolder { project, folder, all, stock } => {
                let edition = if stock { Edition::Stock } else { Edition::Packed };
                report(
                    console,
                    "Wrote",
                    &assets::export_folder(&open(&project)?, &folder, all, edition, &console.task)?,
                );
            }
            Action::ImportFolder { project, folder } => {
                report(console, "Replaced", &assets::import_folder(&mut open(&project)?, &folder, &console.task)?);
            }
        }
        Ok(())
    }
}

fn report(console: &Console, verb: &str, outcome: &FolderOutcome) {
    console.print(outcome, |it| {
        let names: String = it.done.iter().map(|name| format!("\n  {name}")).collect();
        format!("{verb} {}; {} the same already{names}", count(it.done.len(), "picture"), count(it.unchanged, "file"))
    });
    outcome.notes.iter().for_each(|note| console.warn(note));
    outcome.failed.iter().for_each(|failure| console.fail(failure));
}

fn table(pictures: &[PictureEntry]) -> String {
    let widest =
        |column: fn(&PictureEntry) -> &str| pictures.iter().map(|it| column(it).chars().count()).max().unwrap_or(0);
    let (names, addresses, formats) = (widest(|it| &it.name), widest(|it| &it.address), widest(|it| &it.format));
    let row = |it: &PictureEntry| {
        let notes = [
            (it.has_words, "words"),
            (it.suggested, "words?"),
            (it.replacement.is_some(), "replaced"),
            (!it.convertible, "unsupported format"),
        ];
        let notes: Vec<_> = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        let (name, size) = (&it.name, format!("{}×{}", it.width, it.height));
        format!("{name:names$}  {:addresses$}  {size:>11}  {:formats$}  {}", it.address, it.format, notes.join(", "))
            .trim_end()
            .to_owned()
    };
    if pictures.is_empty() {
        "The game has no pictures".into()
    } else {
        let marked = pictures.iter().filter(|it| it.has_words);
        let (marked, replaced) = (marked.clone().count(), marked.filter(|it| it.replacement.is_some()).count());
        let total = format!("{}; {marked} with words, of which {replaced} replaced", count(pictures.len(), "picture"));
        pictures.iter().map(row).chain([total]).collect::<Vec<_>>().join("\n")
    }
}
