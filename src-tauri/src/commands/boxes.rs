//! The Boxes screen and the bubble preview.

use sova_project::Change;
use sova_workbench::boxes::{self, BoxCell, BoxFilter, BoxPage, Bubble, FitPlan, FitRequest, FitSummary, Side};

use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn fit_summary(session: Session<'_>) -> Result<FitSummary> {
    session.read(boxes::fit_summary).await
}

#[tauri::command]
#[specta::specta]
pub async fn box_page(session: Session<'_>, filter: BoxFilter, first: u32, count: u32) -> Result<BoxPage> {
    session.read(move |project| boxes::box_page(project, &filter, first, count)).await
}

#[tauri::command]
#[specta::specta]
pub async fn plan_autofit(session: Session<'_>, request: FitRequest) -> Result<FitPlan> {
    session.read(move |project| boxes::plan_autofit(project, request)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_autofit(session: Session<'_>, request: FitRequest) -> Result<Option<Change>> {
    session.write(move |project| boxes::set_autofit(project, request)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_box_side(session: Session<'_>, cell: BoxCell, side: Side, typed: String) -> Result<Option<Change>> {
    session.write(move |project| boxes::set_box_side(project, &cell, side, &typed)).await
}

#[tauri::command]
#[specta::specta]
pub async fn release_box(session: Session<'_>, cell: BoxCell) -> Result<Option<Change>> {
    session.write(move |project| boxes::release_box(project, &cell)).await
}

#[tauri::command]
#[specta::specta]
pub async fn fit_line(session: Session<'_>, line: String) -> Result<Option<Change>> {
    session.write(move |project| boxes::fit_line(project, &line)).await
}

#[tauri::command]
#[specta::specta]
pub async fn bubble(
    session: Session<'_>,
    line: String,
    msg_enum: Option<u32>,
    text: Option<String>,
) -> Result<Option<Bubble>> {
    session.read(move |project| boxes::bubble(project, &line, msg_enum, text.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub async fn bubble_picture(
    session: Session<'_>,
    line: String,
    msg_enum: Option<u32>,
    text: Option<String>,
) -> Result<Bytes> {
    let picture = session.read(move |project| boxes::bubble_picture(project, &line, msg_enum, text.as_deref())).await?;
    Ok(Bytes::picture(picture.width(), picture.height(), &picture))
}
