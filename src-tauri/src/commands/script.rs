//! What is known of a line besides its text: its scene, its speaker and its screenshots.

use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use sova_desk::assign::Share;
use sova_desk::scenes::{self, SceneFigures};
use sova_desk::speakers::{self, CastEntry, Portrait, Voice};
use sova_project::Change;
use sova_workbench::screenshots::{self, Screenshot};
use specta::Type;

use crate::bytes::Bytes;
use crate::error::{Result, WindowError};
use crate::session::{Session, background};

#[tauri::command]
#[specta::specta]
pub async fn scenes(session: Session<'_>) -> Result<Vec<SceneFigures>> {
    session.read(|project| Ok(scenes::progress(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn name_scene(session: Session<'_>, share: Share, name: String) -> Result<Option<Change>> {
    session.write(move |project| scenes::name_scene(project, &share, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn rename_scene(session: Session<'_>, scene: String, name: String) -> Result<Option<Change>> {
    session.write(move |project| scenes::rename_scene(project, &scene, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn speakers(session: Session<'_>) -> Result<Vec<CastEntry>> {
    session.read(|project| Ok(speakers::entries(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn describe_speaker(session: Session<'_>, id: String, portrait: Portrait) -> Result<Option<Change>> {
    session.write(move |project| speakers::describe(project, &id, portrait)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_speaker(session: Session<'_>, share: Share, voice: Voice) -> Result<Option<Change>> {
    session.write(move |project| speakers::set_speaker(project, &share, &voice)).await
}

#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ScreenshotSource {
    File(PathBuf),
    /// A file's bytes in base64.
    Pasted(String),
}

#[tauri::command]
#[specta::specta]
pub async fn attach_screenshot(
    session: Session<'_>,
    lines: Vec<String>,
    source: ScreenshotSource,
) -> Result<Option<Change>> {
    let read = move || match source {
        ScreenshotSource::File(file) => Ok(Screenshot::read(&file)?),
        ScreenshotSource::Pasted(text) => {
            let bytes = BASE64_STANDARD.decode(text).map_err(|it| WindowError::Internal { detail: it.to_string() })?;
            Ok(Screenshot::pasted(&bytes)?)
        }
    };
    let screenshot = background(read).await?;
    session.write(move |project| screenshots::attach(project, &lines, &screenshot)).await
}

#[tauri::command]
#[specta::specta]
pub async fn detach_screenshot(session: Session<'_>, lines: Vec<String>, name: String) -> Result<Option<Change>> {
    session.write(move |project| screenshots::detach(project, &lines, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn screenshot(session: Session<'_>, line: String, name: String) -> Result<Bytes> {
    session.read(move |project| Ok(Bytes(screenshots::file(project, &line, &name)?.to_vec()))).await
}
