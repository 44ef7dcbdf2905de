//! The Glossary screen: terms, the house style, the language and its spelling, and the projects that lend their memory.

use std::path::PathBuf;

use sova_desk::glossary::{self, Candidate, TermEntry};
use sova_desk::memory::{self, MemorySources};
use sova_desk::spelling::{self, Spelling};
use sova_desk::style::{self, Ban, HouseStyle, Marks, Typeset};
use sova_project::{Change, Term};

use crate::error::Result;
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn glossary(session: Session<'_>) -> Result<Vec<TermEntry>> {
    session.read(|project| Ok(glossary::terms(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn save_term(session: Session<'_>, term: Term, replacing: Option<String>) -> Result<Option<Change>> {
    session.write(move |project| glossary::save_term(project, term, replacing.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_term(session: Session<'_>, name: String) -> Result<Option<Change>> {
    session.write(move |project| glossary::remove_term(project, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn project_language(session: Session<'_>) -> Result<String> {
    session.read(|project| Ok(project.language().to_owned())).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_language(session: Session<'_>, code: String) -> Result<Option<Change>> {
    session.write(move |project| spelling::set_language(project, &code)).await
}

#[tauri::command]
#[specta::specta]
pub async fn spelling(session: Session<'_>) -> Result<Spelling> {
    session.read(|project| Ok(spelling::status(project))).await
}

/// The term for these words of the source, if there is one, and its name.
#[tauri::command]
#[specta::specta]
pub async fn term_for(session: Session<'_>, source: String) -> Result<Option<(String, Term)>> {
    session.read(move |project| Ok(glossary::term_for(project, &source).ok().map(|term| (term.name(), term)))).await
}

#[tauri::command]
#[specta::specta]
pub async fn term_candidates(session: Session<'_>) -> Result<Vec<Candidate>> {
    session.read(|project| Ok(glossary::candidates(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn turn_down_candidate(session: Session<'_>, words: String) -> Result<Option<Change>> {
    session.write(move |project| glossary::turn_down(project, &words)).await
}

#[tauri::command]
#[specta::specta]
pub async fn house_style(session: Session<'_>) -> Result<HouseStyle> {
    session.read(|project| Ok(style::status(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_marks(session: Session<'_>, marks: Marks) -> Result<Option<Change>> {
    session.write(move |project| style::set_marks(project, marks)).await
}

#[tauri::command]
#[specta::specta]
pub async fn ban_words(session: Session<'_>, ban: Ban) -> Result<Option<Change>> {
    session.write(move |project| style::ban(project, &ban)).await
}

#[tauri::command]
#[specta::specta]
pub async fn allow_words(session: Session<'_>, words: String) -> Result<Option<Change>> {
    session.write(move |project| style::allow(project, &words)).await
}

#[tauri::command]
#[specta::specta]
pub async fn typeset(session: Session<'_>, id: String, before: String, after: String) -> Result<Option<Typeset>> {
    session.read(move |project| style::typeset(project, &id, &before, &after)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_dictionary(session: Session<'_>, file: Option<PathBuf>) -> Result<Option<Change>> {
    session.write(move |project| spelling::set_dictionary(project, file.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_words(session: Session<'_>, text: String) -> Result<Option<Change>> {
    session.write(move |project| spelling::add_words(project, &text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_word(session: Session<'_>, word: String) -> Result<Option<Change>> {
    session.write(move |project| spelling::remove_word(project, &word)).await
}

/// Slow enough that it is asked for one word at a time.
#[tauri::command]
#[specta::specta]
pub async fn corrections(session: Session<'_>, word: String) -> Result<Vec<String>> {
    session.read(move |project| Ok(spelling::corrections(project, &word))).await
}

#[tauri::command]
#[specta::specta]
pub async fn memory_sources(session: Session<'_>) -> Result<MemorySources> {
    session.read(|project| Ok(memory::memory_sources(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_lender(session: Session<'_>, folder: PathBuf, enabled: bool) -> Result<()> {
    session.read(move |project| memory::set_lender(project, &folder, enabled)).await
}
