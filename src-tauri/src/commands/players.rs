//! Installing a `.sova` patch, which needs no project.

use std::path::PathBuf;

use serde::Serialize;
use sova_install::installer::Outcome;
use sova_install::patch::{Installation, Patch, PatchFit, PatchInfo};
use sova_install::steam;
use sova_model::Progress;
use specta::Type;
use tauri::ipc::Channel;

use crate::error::Result;
use crate::session::{Session, background};

/// The patch that the window was started with, as by a double click on it.
#[tauri::command]
#[specta::specta]
pub fn first_patch() -> Option<PathBuf> {
    std::env::args_os().nth(1).map(PathBuf::from).filter(|path| Patch::is_named(path))
}

#[tauri::command]
#[specta::specta]
pub fn is_patch(path: PathBuf) -> bool {
    Patch::is_named(&path)
}

#[derive(Serialize, Type)]
pub struct PatchSummary {
    info: PatchInfo,
    /// The game's title, and its folder if Steam has it.
    title: String,
    game: Option<PathBuf>,
    lines: u32,
}

#[tauri::command]
#[specta::specta]
pub async fn read_patch(file: PathBuf) -> Result<PatchSummary> {
    background(move || {
        let patch = Patch::read(&sova_games::all(), &file)?;
        let (game, lines) = (patch.game(), patch.line_count());
        Ok(PatchSummary {
            info: patch.info.clone(),
            title: patch.game_title().to_owned(),
            game: steam::find(&sova_games::all(), game, patch.game_title()).map(|it| it.root),
            lines,
        })
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_patch(session: Session<'_>, file: PathBuf, game: PathBuf) -> Result<PatchFit> {
    let task = session.unwatched_task();
    background(move || Ok(Patch::read(&sova_games::all(), &file)?.preview(&sova_games::all().locate(&game)?, &task)?))
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn install_patch(
    session: Session<'_>,
    file: PathBuf,
    game: PathBuf,
    allowed: Vec<String>,
    progress: Channel<Progress>,
) -> Result<Installation> {
    let task = session.task(progress);
    background(move || {
        Ok(Patch::read(&sova_games::all(), &file)?.install(&sova_games::all().locate(&game)?, &allowed, &task)?)
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn uninstall(session: Session<'_>, game: PathBuf, progress: Channel<Progress>) -> Result<Outcome> {
    let task = session.task(progress);
    background(move || Ok(sova_install::uninstall(&sova_games::all().locate(&game)?, &task)?)).await
}
