//! Following the game when it changes, and getting a damaged project back.

use std::path::PathBuf;

use sova_model::Progress;
use sova_project::backups::{self, Backup, Lost, Recovered};
use sova_project::builds::{self, Updated};
use sova_project::{Change, Machine, undo};
use sova_workbench::{projects, update};
use tauri::ipc::Channel;

use super::projects::{ProjectInfo, open_with};
use crate::error::Result;
use crate::session::{Session, background};

/// Where the project's game is, if it is on this machine.
#[tauri::command]
#[specta::specta]
pub async fn game_folder(session: Session<'_>) -> Result<Option<PathBuf>> {
    session.read(|project| Ok(projects::install(project).ok().map(|install| install.root))).await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_update(session: Session<'_>, game: PathBuf) -> Result<Updated> {
    let task = session.unwatched_task();
    session.write(move |project| update::preview_update(project, &sova_games::all().locate(&game)?, &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn update(
    session: Session<'_>,
    game: PathBuf,
    progress: Channel<Progress>,
) -> Result<(Updated, ProjectInfo)> {
    let task = session.task(progress);
    session
        .write(move |project| {
            Ok((update::update(project, &sova_games::all().locate(&game)?, &task)?, ProjectInfo::of(project)))
        })
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_update_from_team(session: Session<'_>) -> Result<Updated> {
    session.write(|project| builds::declined(|agrees| builds::update_from_team_if(project, agrees))).await
}

/// Follows the build that a teammate has sent, with no game.
#[tauri::command]
#[specta::specta]
pub async fn update_from_team(session: Session<'_>) -> Result<(Updated, ProjectInfo)> {
    session.write(|project| Ok((builds::update_from_team_if(project, |_| true)?, ProjectInfo::of(project)))).await
}

/// Goes back to the build before the latest update, keeping the work done since.
#[tauri::command]
#[specta::specta]
pub async fn undo_update(session: Session<'_>) -> Result<Option<Change>> {
    session.write(undo::undo_update).await
}

/// Latest first.
#[tauri::command]
#[specta::specta]
pub async fn list_backups(session: Session<'_>) -> Result<Vec<Backup>> {
    session.read(|project| Ok(backups::list(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn go_back(session: Session<'_>, backup: String) -> Result<Option<Change>> {
    session.write(move |project| backups::go_back(project, &backup)).await
}

/// Makes a project whose file is damaged again from its backups, and opens it. `from` is where it used to be, for
/// when that cannot be told.
#[tauri::command]
#[specta::specta]
pub async fn recover_project(
    session: Session<'_>,
    file: PathBuf,
    from: Option<PathBuf>,
) -> Result<(Recovered, ProjectInfo)> {
    let folder = file.parent().map(PathBuf::from).unwrap_or_default();
    open_recovered(session, move |machine| projects::recover(machine, &folder, from.as_deref())).await
}

/// The projects that have backups here and are no longer where they were.
#[tauri::command]
#[specta::specta]
pub async fn lost_projects(session: Session<'_>) -> Result<Vec<Lost>> {
    let machine = session.machine.clone();
    background(move || Ok(backups::lost(&machine))).await
}

#[tauri::command]
#[specta::specta]
pub async fn recover_lost(session: Session<'_>, backups: PathBuf) -> Result<(Recovered, ProjectInfo)> {
    open_recovered(session, move |machine| projects::recover_lost(machine, &backups)).await
}

#[tauri::command]
#[specta::specta]
pub async fn dismiss_lost(session: Session<'_>, backups: PathBuf) -> Result<()> {
    let machine = session.machine.clone();
    background(move || Ok(backups::dismiss_lost(&machine, &backups)?)).await
}

async fn open_recovered(
    session: Session<'_>,
    recover: impl FnOnce(&Machine) -> sova_model::Result<Recovered> + Send + 'static,
) -> Result<(Recovered, ProjectInfo)> {
    // Windows cannot rename a file that the open project still holds.
    session.hold(None).await?;
    let machine = session.machine.clone();
    let recovered = background(move || Ok(recover(&machine)?)).await?;
    let folder = recovered.folder.clone();
    Ok((recovered, open_with(session, move |machine| projects::open(machine, &folder)).await?))
}
