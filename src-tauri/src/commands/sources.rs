//! The Sources screen.

use sova_project::Change;
use sova_workbench::seen::{self, Sightings};
use sova_workbench::sources::{self, Sources};

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn sources(session: Session<'_>) -> Result<Sources> {
    session.read(|project| Ok(sources::sources(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_sources(session: Session<'_>, names: Vec<String>, on: bool) -> Result<Option<Change>> {
    session.write(move |project| sources::set_sources(project, &names, on)).await
}

#[tauri::command]
#[specta::specta]
pub async fn strings_of(session: Session<'_>, source: String) -> Result<Sightings> {
    session.read(move |project| Ok(seen::strings_of(project, &source))).await
}

#[tauri::command]
#[specta::specta]
pub async fn seen(session: Session<'_>, words: String) -> Result<Sightings> {
    session.read(move |project| seen::seen(project, &words)).await
}
