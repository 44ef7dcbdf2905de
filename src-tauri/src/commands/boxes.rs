//! The Boxes screen and the bubble preview.

use sova_project::boxes::{BoxCell, BoxFilter, BoxPage, Bubble, FitPlan, FitRequest, FitSummary, Side};
use sova_project::{Change, Project};

use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn fit_summary(session: Session<'_>) -> Result<FitSummary> {
    session.read(Project::fit_summary).await
}

#[tauri::command]
#[specta::specta]
pub async fn box_page(session: Session<'_>, filter: BoxFilter, first: u32, count: u32) -> Result<BoxPage> {
    session.read(move |project| project.box_page(&filter, first, count)).await
}

#[tauri::command]
#[specta::specta]
pub async fn plan_autofit(session: Session<'_>, request: FitRequest) -> Result<FitPlan> {
    session.read(move |project| project.plan_autofit(request)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_autofit(session: Session<'_>, request: FitRequest) -> Result<Option<Change>> {
    session.write(move |project| project.set_autofit(request)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_box_side(session: Session<'_>, cell: BoxCell, side: Side, typed: String) -> Result<Option<Change>> {
    session.write(move |project| project.set_box_side(&cell, side, &typed)).await
}

#[tauri::command]
#[specta::specta]
pub async fn release_box(session: Session<'_>, cell: BoxCell) -> Result<Option<Change>> {
    session.write(move |project| project.release_box(&cell)).await
}

#[tauri::command]
#[specta::specta]
pub async fn fit_line(session: Session<'_>, line: String) -> Result<Option<Change>> {
    session.write(move |project| project.fit_line(&line)).await
}

#[tauri::command]
#[specta::specta]
pub async fn bubble(
    session: Session<'_>,
    line: String,
    msg_enum: Option<u32>,
    text: Option<String>,
) -> Result<Option<Bubble>> {
    session.read(move |project| project.bubble(&line, msg_enum, text.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub async fn bubble_picture(
    session: Session<'_>,
    line: String,
    msg_enum: Option<u32>,
    text: Option<String>,
) -> Result<Bytes> {
    let picture = session.read(move |project| project.bubble_picture(&line, msg_enum, text.as_deref())).await?;
    Ok(Bytes::picture(picture.width(), picture.height(), &picture))
}
