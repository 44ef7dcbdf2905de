//! The dashboard and its report.

use std::path::PathBuf;

use sova_desk::figures::Figures;
use sova_model::words::Language;
use sova_workbench::progress;

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn figures(session: Session<'_>) -> Result<Figures> {
    session.read(progress::figures).await
}

#[tauri::command]
#[specta::specta]
pub async fn write_report(session: Session<'_>, file: PathBuf, language: Language) -> Result<()> {
    session.read(move |project| progress::write_report(project, &file, language).map(drop)).await
}
