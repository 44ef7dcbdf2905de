//! The game's fonts, of every kind.

use std::path::PathBuf;

use serde::Serialize;
use sova_model::{Progress, Task};
use sova_project::Change;
use sova_workbench::assets::Edition;
use sova_workbench::fonts::{self, Drawn, FontFitEdit, FontOverview, FontReport, FontTrial, Gap, Specimen};
use sova_workbench::glyphs::DonorFile;
use specta::Type;
use tauri::ipc::Channel;

use super::glyphs::picture;
use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::Session;

/// What [`draw_specimen`] sends before its picture.
#[derive(Serialize, Type)]
pub struct SpecimenMarks {
    /// The pen at the start of the first line, on its baseline.
    origin: (i32, i32),
    gaps: Vec<Gap>,
    zoom: f32,
}

#[tauri::command]
#[specta::specta]
pub async fn font_overview(session: Session<'_>) -> Result<FontOverview> {
    session.read(fonts::font_overview).await
}

#[tauri::command]
#[specta::specta]
pub async fn font_report(session: Session<'_>, font: String) -> Result<FontReport> {
    session.read(move |project| fonts::font_report(project, &font)).await
}

#[tauri::command]
#[specta::specta]
pub async fn draw_specimen(session: Session<'_>, specimen: Specimen) -> Result<Bytes> {
    let Drawn { drawing, zoom } = session.read(move |project| fonts::draw_specimen(project, &specimen)).await?;
    Ok(picture(&drawing.bitmap).headed(&SpecimenMarks { origin: drawing.origin, gaps: drawing.gaps, zoom }))
}

#[tauri::command]
#[specta::specta]
pub async fn set_font_fit(session: Session<'_>, edit: FontFitEdit) -> Result<Option<Change>> {
    session.write(move |project| fonts::set_font_fit(project, edit)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_fit_donor(
    session: Session<'_>,
    file: DonorFile,
    progress: Channel<Progress>,
) -> Result<Option<Change>> {
    let task = session.task(progress);
    session.write(move |project| fonts::set_fit_donor(project, Some(&file), &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn clear_fit_donor(session: Session<'_>) -> Result<Option<Change>> {
    session.write(|project| fonts::set_fit_donor(project, None, &Task::default())).await
}

#[tauri::command]
#[specta::specta]
pub async fn try_font(session: Session<'_>, name: String, path: PathBuf) -> Result<FontTrial> {
    session.read(move |project| fonts::try_font(project, &name, &path)).await
}

#[tauri::command]
#[specta::specta]
pub async fn replace_font(session: Session<'_>, name: String, path: PathBuf) -> Result<Option<Change>> {
    session.write(move |project| fonts::replace_font(project, &name, &path)).await
}

#[tauri::command]
#[specta::specta]
pub async fn revert_font(session: Session<'_>, name: String) -> Result<Option<Change>> {
    session.write(move |project| fonts::revert_font(project, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn export_font(session: Session<'_>, name: String, edition: Edition, path: PathBuf) -> Result<()> {
    session.read(move |project| fonts::export_font(project, &name, edition, &path)).await
}
