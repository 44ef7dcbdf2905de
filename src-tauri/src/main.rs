//! The window. Commands here are a few lines each: they move a call off the window's thread and hand it to
//! `sova_project`, where the rules are.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(test)]
mod bindings;
mod bytes;
mod commands;
mod error;
mod folder_assets;
mod session;
#[cfg(windows)]
mod webview2;

use std::env;

use sova_project::Machine;
use sova_project::patch::Patch;

use crate::commands::projects::FirstProject;
use crate::folder_assets::FolderAssets;
use crate::session::Workbench;

// Opening a project makes a few small strings for every line, which the system allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> tauri::Result<()> {
    #[cfg(windows)]
    webview2::require();

    let machine = Machine::current();
    let first = FirstProject::start_opening(&machine, env::args_os().nth(1).filter(|it| !Patch::is_named(it.as_ref())));

    let mut context = tauri::generate_context!();
    if let Some(folder) = env::var_os("SOVA_UI").filter(|_| cfg!(debug_assertions)) {
        context.set_assets(Box::new(FolderAssets(folder.into())));
    }
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(first)
        .manage(Workbench::new(machine))
        .invoke_handler(commands::all().invoke_handler())
        .run(context)
}
