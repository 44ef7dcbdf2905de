//! What the Lines screen offers beside the editor: memory, history, comments and changes to many lines.

use sova_project::Change;
use sova_project::bulk::{Action, Preview, Scope};
use sova_project::checks::Check;
use sova_project::comments::Remark;
use sova_project::history::History;
use sova_project::memory::{Concordance, Suggestion};
use sova_project::text::Search;

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn suggestions(session: Session<'_>, id: String) -> Result<Vec<Suggestion>> {
    session.read(move |project| project.suggestions(&id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn concordance(session: Session<'_>, search: Search) -> Result<Concordance> {
    session.read(move |project| project.concordance(&search)).await
}

#[tauri::command]
#[specta::specta]
pub async fn balanced(session: Session<'_>, id: String, text: String) -> Result<String> {
    session.read(move |project| project.balanced(&id, &text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn history(session: Session<'_>, id: String) -> Result<History> {
    session.read(move |project| project.history(&id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn revert_line(session: Session<'_>, id: String, version: u32) -> Result<Option<Change>> {
    session.write(move |project| project.revert_line(&id, version)).await
}

#[tauri::command]
#[specta::specta]
pub async fn comments(session: Session<'_>, id: String) -> Result<Vec<Remark>> {
    session.read(move |project| Ok(project.comments(&id))).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_comment(session: Session<'_>, id: String, text: String) -> Result<Option<Change>> {
    session.write(move |project| project.add_comment(&id, &text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn resolve_comment(
    session: Session<'_>,
    id: String,
    comment: String,
    resolved: bool,
) -> Result<Option<Change>> {
    session.write(move |project| project.resolve_comment(&id, &comment, resolved)).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_comment(session: Session<'_>, id: String, comment: String) -> Result<Option<Change>> {
    session.write(move |project| project.remove_comment(&id, &comment)).await
}

#[tauri::command]
#[specta::specta]
pub async fn send_back(session: Session<'_>, id: String, comment: String) -> Result<Option<Change>> {
    session.write(move |project| project.send_back(&id, &comment)).await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_bulk(session: Session<'_>, action: Action, scope: Scope) -> Result<Preview> {
    session.read(move |project| project.preview_bulk(&action, &scope)).await
}

#[tauri::command]
#[specta::specta]
pub async fn apply_bulk(
    session: Session<'_>,
    action: Action,
    scope: Scope,
    except: Vec<String>,
) -> Result<Option<Change>> {
    session.write(move |project| project.apply_bulk(&action, &scope, &except)).await
}

#[tauri::command]
#[specta::specta]
pub async fn reopen_problem(session: Session<'_>, id: String, check: Check) -> Result<Option<Change>> {
    session.write(move |project| project.reopen_problem(&id, check)).await
}
