//! The dashboard and its report.

use std::path::PathBuf;

use sova_project::figures::Figures;
use sova_project::report::ReportLanguage;

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn figures(session: Session<'_>) -> Result<Figures> {
    session.read(|project| project.figures()).await
}

#[tauri::command]
#[specta::specta]
pub async fn write_report(session: Session<'_>, file: PathBuf, language: ReportLanguage) -> Result<()> {
    session.read(move |project| project.write_report(&file, language).map(drop)).await
}
