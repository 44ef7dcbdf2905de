//! What the window's page can ask for. Commands here are a few lines each: they move a call off the window's thread
//! and hand it to `sova_project`, where the rules are.

mod bytes;
mod commands;
pub mod error;
mod session;

use std::env;

use sova_install::patch::Patch;
use sova_workbench::projects;
use tauri::{Builder, Runtime};

use crate::commands::projects::FirstProject;
use crate::session::Workbench;

pub use crate::commands::all as commands;

/// Gives an app its commands, and starts opening the project that the command line names.
pub fn with_commands<R: Runtime>(app: Builder<R>) -> Builder<R> {
    let machine = projects::this_machine();
    let first = FirstProject::start_opening(&machine, env::args_os().nth(1).filter(|it| !Patch::is_named(it.as_ref())));
    app.manage(first).manage(Workbench::new(machine)).invoke_handler(commands().invoke_handler())
}
