//! What the Lines screen offers beside the editor: memory, history, comments and changes to many lines.

use sova_desk::bulk::{self, Action, Preview, Scope};
use sova_desk::checks::Check;
use sova_desk::inspect;
use sova_desk::memory::{self, Concordance, Suggestion};
use sova_project::Change;
use sova_project::comments::{self, Remark};
use sova_project::history::{self, History};
use sova_project::text::Search;

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn suggestions(session: Session<'_>, id: String) -> Result<Vec<Suggestion>> {
    session.read(move |project| memory::suggestions(project, &id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn concordance(session: Session<'_>, search: Search) -> Result<Concordance> {
    session.read(move |project| memory::concordance(project, &search)).await
}

#[tauri::command]
#[specta::specta]
pub async fn balanced(session: Session<'_>, id: String, text: String) -> Result<String> {
    session.read(move |project| inspect::balanced(project, &id, &text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn history(session: Session<'_>, id: String) -> Result<History> {
    session.read(move |project| history::history(project, &id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn revert_line(session: Session<'_>, id: String, version: u32) -> Result<Option<Change>> {
    session.write(move |project| history::revert_line(project, &id, version)).await
}

#[tauri::command]
#[specta::specta]
pub async fn comments(session: Session<'_>, id: String) -> Result<Vec<Remark>> {
    session.read(move |project| Ok(comments::of_line(project, &id))).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_comment(session: Session<'_>, id: String, text: String) -> Result<Option<Change>> {
    session.write(move |project| comments::add_comment(project, &id, &text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn resolve_comment(
    session: Session<'_>,
    id: String,
    comment: String,
    resolved: bool,
) -> Result<Option<Change>> {
    session.write(move |project| comments::resolve_comment(project, &id, &comment, resolved)).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_comment(session: Session<'_>, id: String, comment: String) -> Result<Option<Change>> {
    session.write(move |project| comments::remove_comment(project, &id, &comment)).await
}

#[tauri::command]
#[specta::specta]
pub async fn send_back(session: Session<'_>, id: String, comment: String) -> Result<Option<Change>> {
    session.write(move |project| comments::send_back(project, &id, &comment)).await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_bulk(session: Session<'_>, action: Action, scope: Scope) -> Result<Preview> {
    session.read(move |project| bulk::preview_bulk(project, &action, &scope)).await
}

#[tauri::command]
#[specta::specta]
pub async fn apply_bulk(
    session: Session<'_>,
    action: Action,
    scope: Scope,
    except: Vec<String>,
) -> Result<Option<Change>> {
    session.write(move |project| bulk::apply_bulk(project, &action, &scope, &except)).await
}

#[tauri::command]
#[specta::specta]
pub async fn reopen_problem(session: Session<'_>, id: String, check: Check) -> Result<Option<Change>> {
    session.write(move |project| bulk::reopen_problem(project, &id, check)).await
}
