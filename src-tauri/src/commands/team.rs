//! Syncing, conflicts and assignments.

use std::path::PathBuf;

use sova_desk::assign::{self, Assignment, Share};
use sova_model::Progress;
use sova_project::history::{self, Conflict, Settlement};
use sova_project::team::{self, Synced, TeamFolder};
use sova_project::{Change, Project};
use sova_workbench::projects;
use tauri::ipc::Channel;

use super::projects::{ProjectInfo, open_with};
use crate::error::{Result, WindowError};
use crate::session::{Session, background};

#[tauri::command]
#[specta::specta]
pub async fn team_folder(session: Session<'_>) -> Result<Option<TeamFolder>> {
    session.read(|project| Ok(team::team_folder(project))).await
}

/// Syncs through `folder`, which is then remembered, or else through the one that is. Typing is saved meanwhile.
#[tauri::command]
#[specta::specta]
pub async fn sync(session: Session<'_>, folder: Option<PathBuf>) -> Result<Synced> {
    let ask =
        move |project: &Project| Ok((project.folder().to_owned(), team::team_mailbox(project, folder.as_deref())?));
    let (asker, mailbox) = session.read(ask).await?;
    let mail = background(move || Ok(mailbox.read()?)).await?;
    // A slow folder can answer after another project has been opened.
    let take =
        move |project: &mut Project| (project.folder() == asker).then(|| team::sync_with(project, &mail)).transpose();
    Ok(session.write(take).await?.ok_or(WindowError::NoProject)?)
}

#[tauri::command]
#[specta::specta]
pub async fn leave_team(session: Session<'_>) -> Result<()> {
    session.read(team::leave_team).await
}

/// Makes a copy of the team's project and opens it. With no `folder` it goes among the user's projects.
#[tauri::command]
#[specta::specta]
pub async fn join_team(
    session: Session<'_>,
    team: PathBuf,
    folder: Option<PathBuf>,
    game: Option<PathBuf>,
    progress: Channel<Progress>,
) -> Result<ProjectInfo> {
    let task = session.task(progress);
    open_with(session, move |machine| {
        let folder =
            folder.unwrap_or_else(|| machine.unused_folder(&team.file_name().unwrap_or_default().to_string_lossy()));
        let game = game.map(|game| sova_games::all().locate(&game)).transpose()?;
        Ok(projects::join(machine, &team, &machine.project_folder(&folder), game.as_ref(), &task)?.0)
    })
    .await
}

/// How many conflicts there are, and up to `count` of them from the `first`.
#[tauri::command]
#[specta::specta]
pub async fn conflicts(session: Session<'_>, first: u32, count: u32) -> Result<(u32, Vec<Conflict>)> {
    let page = move |project: &Project| history::conflicts(project).skip(first as usize).take(count as usize).collect();
    session.read(move |project| Ok((history::conflict_count(project), page(project)))).await
}

#[tauri::command]
#[specta::specta]
pub async fn conflict_at(session: Session<'_>, id: String) -> Result<Option<Conflict>> {
    session.read(move |project| Ok(history::conflict_at(project, project.position(&id)?))).await
}

#[tauri::command]
#[specta::specta]
pub async fn settle(session: Session<'_>, settlements: Vec<Settlement>) -> Result<Option<Change>> {
    session.write(move |project| history::settle(project, &settlements)).await
}

/// A blank `person` is nobody.
#[tauri::command]
#[specta::specta]
pub async fn assign(session: Session<'_>, share: Share, person: String) -> Result<Option<Change>> {
    session.write(move |project| assign::assign(project, &share, &person)).await
}

#[tauri::command]
#[specta::specta]
pub async fn assignments(session: Session<'_>) -> Result<Vec<Assignment>> {
    session.read(|project| Ok(assign::assignments(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn people(session: Session<'_>) -> Result<Vec<String>> {
    session.read(|project| Ok(assign::people(project))).await
}
