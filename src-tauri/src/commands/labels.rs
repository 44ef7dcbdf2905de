//! The preview of a line in its label, and the label's sizes.

use sova_project::Change;
use sova_workbench::labels::{self, Dimension};

use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn is_in_label(session: Session<'_>, line: String) -> Result<bool> {
    session.read(move |project| labels::is_in_label(project, &line)).await
}

/// A picture after its `LabelPreview`, or no bytes for a line that is in no label.
#[tauri::command]
#[specta::specta]
pub async fn draw_label(
    session: Session<'_>,
    line: String,
    text: Option<String>,
    room: [u32; 2],
    em: u16,
) -> Result<Bytes> {
    let drawn =
        session.read(move |project| labels::draw_label(project, &line, text.as_deref(), room, em.into())).await?;
    Ok(drawn.map_or(Bytes(Vec::new()), |(head, picture)| {
        Bytes::picture(picture.width(), picture.height(), &picture).headed(&head)
    }))
}

#[tauri::command]
#[specta::specta]
pub async fn set_label(
    session: Session<'_>,
    line: String,
    typed: Vec<(Dimension, Option<String>)>,
) -> Result<Option<Change>> {
    session.write(move |project| labels::set_label(project, &line, &typed)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_label_fit(session: Session<'_>, on: bool) -> Result<Option<Change>> {
    session.write(move |project| labels::set_label_fit(project, on)).await
}
