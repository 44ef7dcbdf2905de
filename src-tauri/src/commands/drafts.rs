//! Machine drafts.

use sova_desk::bulk::Scope;
use sova_drafts::{Drafted, Outlook, Server, keys};
use sova_model::Progress;
use tauri::ipc::Channel;

use crate::error::Result;
use crate::session::{Session, background};

/// The server that was last used, or a blank one.
#[tauri::command]
#[specta::specta]
pub async fn draft_server(session: Session<'_>) -> Result<Server> {
    let blank = || Server { url: String::new(), model: String::new(), patience: Server::PATIENCE };
    Ok(Server::remembered(&session.machine).unwrap_or_else(blank))
}

#[tauri::command]
#[specta::specta]
pub async fn keep_server_key(server: Server, key: String) -> Result<()> {
    background(move || Ok(keys::keep(&server, &key)?)).await
}

#[tauri::command]
#[specta::specta]
pub async fn draft_outlook(session: Session<'_>, server: Server, scope: Scope, again: bool) -> Result<Outlook> {
    session
        .read(move |project| {
            sova_drafts::outlook(project, &server, &sova_drafts::wanted(project, scope.positions(project)?, again))
        })
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn draft(
    session: Session<'_>,
    server: Server,
    scope: Scope,
    again: bool,
    progress: Channel<Progress>,
) -> Result<Drafted> {
    let positions =
        session.read(move |project| Ok(sova_drafts::wanted(project, scope.positions(project)?, again))).await?;
    let (mut holder, task) = (session.holder(), session.task(progress));
    background(move || Ok(sova_drafts::run(&mut holder, &server, &positions, &task)?)).await
}
