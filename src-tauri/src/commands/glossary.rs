//! The Glossary screen: terms, the language and its spelling, and the projects that lend their memory.

use std::path::PathBuf;

use sova_project::Change;
use sova_project::glossary::{Term, TermEntry};
use sova_project::memory::MemorySources;
use sova_project::spelling::Spelling;

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn glossary(session: Session<'_>) -> Result<Vec<TermEntry>> {
    session.read(|project| Ok(project.glossary())).await
}

#[tauri::command]
#[specta::specta]
pub async fn save_term(session: Session<'_>, term: Term, replacing: Option<String>) -> Result<Option<Change>> {
    session.write(move |project| project.save_term(term, replacing.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_term(session: Session<'_>, name: String) -> Result<Option<Change>> {
    session.write(move |project| project.remove_term(&name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn project_language(session: Session<'_>) -> Result<String> {
    session.read(|project| Ok(project.language().to_owned())).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_language(session: Session<'_>, code: String) -> Result<Option<Change>> {
    session.write(move |project| project.set_language(&code)).await
}

#[tauri::command]
#[specta::specta]
pub async fn spelling(session: Session<'_>) -> Result<Spelling> {
    session.read(|project| Ok(project.spelling())).await
}

#[tauri::command]
#[specta::specta]
pub async fn installed_dictionaries(session: Session<'_>) -> Result<Vec<PathBuf>> {
    session.read(|project| Ok(sova_project::spelling::installed_dictionaries(project.language()))).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_dictionary(session: Session<'_>, file: Option<PathBuf>) -> Result<Option<Change>> {
    session.write(move |project| project.set_dictionary(file.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_words(session: Session<'_>, text: String) -> Result<Option<Change>> {
    session.write(move |project| project.add_words(&text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_word(session: Session<'_>, word: String) -> Result<Option<Change>> {
    session.write(move |project| project.remove_word(&word)).await
}

/// Slow enough that it is asked for one word at a time.
#[tauri::command]
#[specta::specta]
pub async fn corrections(session: Session<'_>, word: String) -> Result<Vec<String>> {
    session.read(move |project| Ok(project.corrections(&word))).await
}

#[tauri::command]
#[specta::specta]
pub async fn memory_sources(session: Session<'_>) -> Result<MemorySources> {
    session.read(|project| Ok(project.memory_sources())).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_lender(session: Session<'_>, folder: PathBuf, enabled: bool) -> Result<()> {
    session.read(move |project| project.set_lender(&folder, enabled)).await
}
