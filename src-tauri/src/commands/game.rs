//! Packing, restoring and starting the game.

use std::path::PathBuf;
use std::process::Command;

use sova_engine::Install;
use sova_install::installer::Outcome;
use sova_install::steam;
use sova_model::{Answer, FileContext, Installed, Progress};
use sova_workbench::pack::{self, PackOptions, Packed};
use sova_workbench::{assembly, projects};
use tauri::ipc::Channel;

use crate::error::{Result, WindowError};
use crate::session::{Session, background};

#[tauri::command]
#[specta::specta]
pub async fn pack(session: Session<'_>, options: PackOptions, progress: Channel<Progress>) -> Result<Packed> {
    let task = session.task(progress);
    let job = move |project: &mut sova_project::Project| {
        project.refresh()?;
        assembly::offer_fix(project)?;
        pack::pack(project, options, &task)
    };
    session.write(job).await
}

#[tauri::command]
#[specta::specta]
pub async fn restore(session: Session<'_>, progress: Channel<Progress>) -> Result<Outcome> {
    let task = session.task(progress);
    session.read(move |project| pack::restore(project, &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn installed(session: Session<'_>) -> Result<Installed> {
    session.read(|project| Ok(pack::installed(project))).await
}

#[tauri::command]
#[specta::specta]
pub fn cancel_task(session: Session<'_>) {
    session.cancel_task();
}

#[tauri::command]
#[specta::specta]
pub fn answer(session: Session<'_>, question: String, answer: Answer) {
    session.answer(question, answer);
}

/// Unity names the data folder after the program: `X_Data` stands beside `X.exe`.
fn program(install: &Install) -> Option<PathBuf> {
    let data = install.data.strip_prefix(&install.root).ok()?.iter().next()?.to_str()?;
    Some(install.root.join(format!("{}.exe", data.strip_suffix("_Data")?))).filter(|program| program.is_file())
}

#[tauri::command]
#[specta::specta]
pub async fn launch(session: Session<'_>) -> Result<()> {
    let install = session.read(projects::install).await?;
    background(move || {
        // The program is the very copy that was packed. Elsewhere than on Windows only Steam can run it.
        if let Some(program) = program(&install).filter(|_| cfg!(windows)) {
            return Ok(Command::new(&program).current_dir(&install.root).spawn().map(drop).in_file(&program)?);
        }
        let in_steam = steam::installs(&sova_games::all()).into_iter().find(|it| it.data == install.data);
        if in_steam.is_some_and(|it| opener::open(format!("steam://rungameid/{}", it.steam_app)).is_ok()) {
            return Ok(());
        }
        Err(WindowError::NothingToLaunch { folder: install.root.display().to_string() }.into())
    })
    .await
}
