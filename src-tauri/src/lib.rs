//! What the window's page can ask for. Commands here are a few lines each: they move a call off the window's thread
//! and hand it to `sova_project`, where the rules are.

mod bytes;
mod commands;
pub mod error;
mod session;

use std::env;

use sova_project::Machine;
use sova_project::patch::Patch;
use tauri::{Builder, Runtime};

pub use crate::commands::all as commands;
use crate::commands::projects::FirstProject;
use crate::session::Workbench;

/// Gives an app its commands, and starts opening the project that the command line names.
pub fn with_commands<R: Runtime>(app: Builder<R>) -> Builder<R> {
    let machine = Machine::current();
    let first = FirstProject::start_opening(&machine, env::args_os().nth(1).filter(|it| !Patch::is_named(it.as_ref())));
    app.manage(first).manage(Workbench::new(machine)).invoke_handler(commands().invoke_handler())
}
