//! A game's embedded fonts and pictures, and the scan that finds them and the labels.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use sova_model::Progress;
use sova_project::Change;
use sova_workbench::assets::{self, Edition, FolderOutcome, PictureEntry, PictureReplaced};
use sova_workbench::projects;
use specta::Type;
use tauri::ipc::Channel;

use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::{Session, background};

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ScanState {
    Done,
    Due,
    /// The game is not on this machine.
    Unavailable,
}

#[tauri::command]
#[specta::specta]
pub async fn scan_state(session: Session<'_>) -> Result<ScanState> {
    session
        .read(|project| match assets::can_scan(project) {
            true => Ok(ScanState::Due),
            false => Ok(if project.origin().scanned { ScanState::Done } else { ScanState::Unavailable }),
        })
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn scan(session: Session<'_>, progress: Channel<Progress>) -> Result<()> {
    let task = session.task(progress);
    session.write(move |project| projects::scan(project, &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn pictures(session: Session<'_>) -> Result<Vec<PictureEntry>> {
    session.read(assets::list).await
}

/// The picture, made to fit in a square of `side` pixels.
#[tauri::command]
#[specta::specta]
pub async fn draw_picture(session: Session<'_>, name: String, edition: Edition, side: u32) -> Result<Bytes> {
    /// A gallery asks for dozens at once. Each is decoded whole and on all cores, so they take turns.
    static TURN: Mutex<()> = Mutex::new(());

    let reader = session.read(move |project| assets::picture(project, &name, edition)).await?;
    background(move || {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let picture = reader.fitted(side)?;
        Ok(Bytes::picture(picture.width(), picture.height(), &picture))
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn export_picture(session: Session<'_>, name: String, edition: Edition, path: PathBuf) -> Result<()> {
    let reader = session.read(move |project| assets::picture(project, &name, edition)).await?;
    background(move || Ok(reader.export(&path)?)).await
}

#[tauri::command]
#[specta::specta]
pub async fn replace_picture(session: Session<'_>, name: String, path: PathBuf) -> Result<PictureReplaced> {
    let reader = session.read(move |project| assets::picture(project, &name, Edition::Stock)).await?;
    let replacement = background(move || Ok(reader.encode(&path)?)).await?;
    session.write(move |project| assets::replace_picture(project, replacement)).await
}

#[tauri::command]
#[specta::specta]
pub async fn revert_picture(session: Session<'_>, name: String) -> Result<Option<Change>> {
    session.write(move |project| assets::revert_picture(project, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn mark_pictures(session: Session<'_>, names: Vec<String>, on: bool) -> Result<Option<Change>> {
    session.write(move |project| assets::mark_pictures(project, &names, on)).await
}

#[tauri::command]
#[specta::specta]
pub async fn export_pictures(
    session: Session<'_>,
    folder: PathBuf,
    progress: Channel<Progress>,
) -> Result<FolderOutcome> {
    let task = session.task(progress);
    session.read(move |project| assets::export_folder(project, &folder, false, Edition::Packed, &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn import_pictures(
    session: Session<'_>,
    folder: PathBuf,
    progress: Channel<Progress>,
) -> Result<FolderOutcome> {
    let task = session.task(progress);
    session.write(move |project| assets::import_folder(project, &folder, &task)).await
}
