//! Following the game when it changes, and getting a damaged project back.

use std::path::PathBuf;

use sova_project::games::{Install, Progress};
use sova_project::{Project, Updated, backups};
use tauri::ipc::Channel;

use super::projects::{ProjectInfo, open_with};
use crate::error::Result;
use crate::session::{Session, background};

/// Where the project's game is, if it is on this machine.
#[tauri::command]
#[specta::specta]
pub async fn game_folder(session: Session<'_>) -> Result<Option<PathBuf>> {
    session.read(|project| Ok(project.install().ok().map(|install| install.root))).await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_update(session: Session<'_>, game: PathBuf) -> Result<Updated> {
    let task = session.unwatched_task();
    session.read(move |project| project.preview_update(&Install::locate(&game)?, &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn update(
    session: Session<'_>,
    game: PathBuf,
    progress: Channel<Progress>,
) -> Result<(Updated, ProjectInfo)> {
    let task = session.task(progress);
    session.write(move |project| Ok((project.update(&Install::locate(&game)?, &task)?, ProjectInfo::of(project)))).await
}

/// Puts the latest sound backup in place of a project's damaged file, and opens it. Also gives the backup's name.
#[tauri::command]
#[specta::specta]
pub async fn recover_project(session: Session<'_>, file: PathBuf) -> Result<(String, ProjectInfo)> {
    // Windows cannot rename a file that the open project still holds.
    session.hold(None).await?;
    let (machine, folder) = (session.machine.clone(), file.parent().map(PathBuf::from).unwrap_or_default());
    let backup = background(move || Ok(backups::recover(&machine, &folder, None)?)).await?;
    Ok((backup.name, open_with(session, move |machine| Project::open(machine, &file)).await?))
}
