//! The dialogue fix.

use sova_project::Change;
use sova_workbench::assembly::{self, DialogFixStatus};

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn dialog_fix(session: Session<'_>) -> Result<DialogFixStatus> {
    session.read(|project| Ok(assembly::dialog_fix(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_dialog_fix(session: Session<'_>, on: bool) -> Result<Option<Change>> {
    session.write(move |project| assembly::set_dialog_fix(project, on)).await
}
