//! Bitmap fonts, glyph by glyph.

use std::path::PathBuf;

use sova_project::Change;
use sova_workbench::glyphs::{self, AtlasTile, Bitmap, GlyphPlan, GlyphRecipe, GlyphSheet, MetricsEdit};

use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::{Session, background};

/// White ink, as the game has it.
pub(super) fn picture(coverage: &Bitmap) -> Bytes {
    let rgba: Vec<[u8; 4]> = coverage.alpha().iter().map(|&alpha| [255, 255, 255, alpha]).collect();
    Bytes::picture(coverage.width(), coverage.height(), rgba.as_flattened())
}

#[tauri::command]
#[specta::specta]
pub async fn glyph_sheet(session: Session<'_>, font: String) -> Result<GlyphSheet> {
    session.read(move |project| glyphs::glyph_sheet(project, &font)).await
}

#[tauri::command]
#[specta::specta]
pub async fn glyph_cells(session: Session<'_>, font: String, characters: String, side: u32) -> Result<Bytes> {
    session.read(move |project| Ok(picture(&glyphs::glyph_cells(project, &font, &characters, side)?))).await
}

#[tauri::command]
#[specta::specta]
pub async fn atlas_tile(session: Session<'_>, font: String, tile: AtlasTile) -> Result<Bytes> {
    session.read(move |project| Ok(picture(&glyphs::atlas_tile(project, &font, tile)?))).await
}

#[tauri::command]
#[specta::specta]
pub async fn export_atlas(session: Session<'_>, font: String, path: PathBuf) -> Result<()> {
    session.read(move |project| glyphs::export_atlas(project, &font, &path)).await
}

#[tauri::command]
#[specta::specta]
pub async fn donor_names(path: PathBuf) -> Result<Vec<String>> {
    background(move || Ok(glyphs::donor_names(&path)?)).await
}

#[tauri::command]
#[specta::specta]
pub async fn needed_glyphs(session: Session<'_>, font: String) -> Result<String> {
    session.read(move |project| glyphs::needed_glyphs(project, &font)).await
}

#[tauri::command]
#[specta::specta]
pub async fn plan_glyphs(session: Session<'_>, font: String, recipe: GlyphRecipe) -> Result<GlyphPlan> {
    session.read(move |project| glyphs::plan_glyphs(project, &font, &recipe)).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_glyphs(
    session: Session<'_>,
    font: String,
    recipe: GlyphRecipe,
) -> Result<(GlyphPlan, Option<Change>)> {
    session.write(move |project| glyphs::add_glyphs(project, &font, &recipe)).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_glyphs(session: Session<'_>, font: String, characters: String) -> Result<Option<Change>> {
    session.write(move |project| Ok(glyphs::remove_glyphs(project, &font, &characters)?.1)).await
}

#[tauri::command]
#[specta::specta]
pub async fn reset_glyphs(session: Session<'_>, font: String, characters: String) -> Result<Option<Change>> {
    session.write(move |project| glyphs::reset_glyphs(project, &font, &characters)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_glyph_metrics(
    session: Session<'_>,
    font: String,
    character: char,
    edit: MetricsEdit,
) -> Result<Option<Change>> {
    session.write(move |project| glyphs::set_glyph_metrics(project, &font, character, edit)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_respacing(session: Session<'_>, font: String, on: bool) -> Result<Option<Change>> {
    session.write(move |project| glyphs::set_respacing(project, &font, on)).await
}
