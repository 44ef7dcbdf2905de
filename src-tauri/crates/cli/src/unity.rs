//! Raw access to Unity files, with no project.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use sova_engine::layouts::listing::{self, ScriptObject};
use sova_model::Result;
use sova_workbench::assets::objects::{self, ListedObject};

use crate::output::Console;

/// List or replace the objects of a Unity asset file or bundle
#[derive(Args)]
pub struct Unity {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Show each object's path id, class, size and name
    List {
        /// An asset file, a level or a bundle
        file: PathBuf,
    },
    /// Show the strings of each script object, with the field that holds each
    Fields {
        /// An asset file, a level or a bundle
        file: PathBuf,
        /// Show numbers, pointers and the lengths of arrays too
        #[arg(long)]
        all: bool,
        /// The game's assemblies, if they are not in Managed beside the file
        #[arg(long, value_name = "DIR")]
        managed: Option<PathBuf>,
    },
    /// Write a copy of the file in which one object has other bytes
    Replace {
        /// An asset file, a level or a bundle
        file: PathBuf,
        /// The object's id, as `list` shows it
        #[arg(long, value_name = "ID", allow_negative_numbers = true)]
        path_id: i64,
        /// The asset file inside a bundle, if several have an object with this id
        #[arg(long, value_name = "NAME")]
        entry: Option<String>,
        /// A file with the whole new object
        #[arg(long, value_name = "DATA")]
        with: PathBuf,
        /// Where to write the copy; it may be the file itself
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

impl Unity {
    pub fn run(self, console: &Console) -> Result<()> {
        match self.action {
            Action::List { file } => console.print(&objects::list(&file)?[..], table),
            Action::Fields { file, all, managed } => {
                console.print(&listing::list(&file, managed.as_deref(), all)?[..], fields);
            }
            Action::Replace { file, path_id, entry, with, out } => {
                let entry = objects::replace(&file, entry.as_deref(), path_id, &with, &out)?;
                let (path_id, out) = (path_id.to_string(), out.display().to_string());
                let result = serde_json::json!({ "entry": entry, "pathId": path_id, "out": out });
                console.print(&result, |_| format!("Wrote {out} with object {path_id} replaced"));
            }
        }
        Ok(())
    }
}

fn fields(objects: &[ScriptObject]) -> String {
    let mut lines = Vec::new();
    for objects in objects.chunk_by(|a, b| a.entry == b.entry) {
        lines.extend(Some(&objects[0].entry).filter(|entry| !entry.is_empty()).map(|entry| format!("{entry}:")));
        for object in objects {
            let origin = format!("{:?}", object.layout).to_lowercase();
            lines.push(format!("{} {} ({origin})", object.path_id, object.class.as_deref().unwrap_or("?")));
            let filled = object.fields.iter().filter(|field| field.value != "");
            lines.extend(filled.map(|field| format!("    {} = {}", field.path, field.value)));
        }
    }
    lines.join("\n")
}

fn table(objects: &[ListedObject]) -> String {
    let width = objects.iter().map(|object| object.path_id.len()).fold("Path id".len(), usize::max);
    let mut lines = Vec::new();
    for objects in objects.chunk_by(|a, b| a.entry == b.entry) {
        lines.extend(Some(&objects[0].entry).filter(|entry| !entry.is_empty()).map(|entry| format!("{entry}:")));
        lines.push(format!("{:>width$}  {:<18}  {:>10}  Name", "Path id", "Class", "Bytes"));
        for object in objects {
            let class = object.class.map_or_else(|| object.class_id.to_string(), str::to_owned);
            let name = object.name.as_deref().unwrap_or_default();
            lines.push(
                format!("{:>width$}  {class:<18}  {:>10}  {name}", object.path_id, object.size).trim_end().into(),
            );
        }
        lines.push(String::new());
    }
    lines.join("\n")
}
