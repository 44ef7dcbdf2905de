//! The workshop of bitmap fonts. The project stores switches and glyphs; the game's font part turns them into a
//! font, for a preview as for a pack.

mod add;
mod donor;
mod edit;
mod error;
mod pictures;
mod sheet;

use std::collections::BTreeSet;
use std::sync::Arc;

use sova_engine::fonts::bitmap::{self as font, BitmapFont, Fitted};
use sova_engine::fonts::{FontChoice, Fonts};
use sova_model::{Line, Result, Task};
use sova_project::Project;

use crate::{assets, projects};

pub use add::{GlyphPlan, GlyphRecipe};
pub use add::{add_glyphs, needed_glyphs, plan_glyphs};
pub use donor::{DonorFile, donor_names};
pub use edit::{FontFitEdit, GlyphsRemoved, MetricsEdit};
pub use edit::{
    font_fit, glyph_metrics, remove_glyphs, reset_glyphs, set_fit_donor, set_font_fit, set_glyph_metrics, set_respacing,
};
pub use error::GlyphError;
pub use pictures::{AtlasTile, Specimen, SpecimenFont};
pub use pictures::{atlas_tile, draw_specimen, export_atlas, export_specimen, glyph_cells};
pub use sheet::{FontWorkshop, GlyphSheet};
pub use sheet::{font_workshop, glyph_sheet};
pub use sova_engine::fonts::bitmap::{Change as GlyphChange, FontFit, Metrics};
pub use sova_glyphs::{Bitmap, Drawing, Gap, Look};

fn bitmap_font_names(project: &Project) -> Result<Vec<String>> {
    let names = font::font_names(project.facts());
    if names.is_empty() {
        return Err(GlyphError::NoBitmapFonts { game: project.game().title().into() }.into());
    }
    Ok(names)
}

fn stock_font(project: &Project, name: &str) -> Result<BitmapFont> {
    let fonts = bitmap_font_names(project)?.join(", ");
    Ok(font::stock_font(project.facts(), name).ok_or(GlyphError::NoSuchBitmapFont { font: name.into(), fonts })?)
}

/// The font that a user means: the one `named`, or else the main one. The game is scanned if that could find it.
pub fn find_font(project: &mut Project, named: Option<&str>, task: &Task) -> Result<String> {
    if !font::font_names(project.facts()).iter().any(|name| named.is_none_or(|it| it == name)) {
        assets::scan_if_possible(project, task)?;
    }
    named.map_or_else(|| main_font(project), |name| Ok(name.to_owned()))
}

fn main_font(project: &Project) -> Result<String> {
    Ok(bitmap_font_names(project)?.remove(0))
}

fn profile(project: &Project) -> &'static Fonts {
    projects::game(project).part().unwrap_or(&Fonts::ANY)
}

/// The translations that a font draws, with their lines.
fn drawn_with<'a>(project: &'a Project, font: &BitmapFont) -> impl Iterator<Item = (&'a Line, &'a str)> + use<'a> {
    let (profile, facts) = (profile(project), project.facts());
    let (choice, ids) = (FontChoice::new(profile, facts), font::font_ids(profile, facts, font.name()));
    let own = project.rows().filter(move |(line, _)| choice.of(line).is_some_and(|id| ids.iter().any(|it| it == id)));
    own.filter_map(|(line, work)| Some((line, work.shipped(line, false)?)))
}

/// The characters of the translation that could call for a change to `font`.
fn used_characters(project: &Project, font: &BitmapFont) -> BTreeSet<char> {
    font::used_characters(profile(project), font, drawn_with(project, font).map(|(_, text)| text))
}

/// A font as a pack would leave it now.
fn packed_font(project: &Project, name: &str) -> Result<Arc<Fitted>> {
    let key = (name, project.work_edition(), project.edition(project.game().record_kinds()));
    let fit = || -> Result<Arc<Fitted>> {
        let stock = stock_font(project, name)?;
        let used = used_characters(project, &stock);
        Ok(Arc::new(font::fit(stock, project.records(), &used)?))
    };
    project.cached(key, fit).as_ref().clone()
}

/// The characters that a user named, each once and in the order given.
fn named(text: &str) -> Result<Vec<char>> {
    // Spaces between letters only separate them.
    let separator = |character: char| character.is_control() || (character == ' ' && !text.trim().is_empty());
    let mut seen = BTreeSet::new();
    let characters: Vec<char> = text.chars().filter(|&it| !separator(it) && seen.insert(it)).collect();
    let astral: String = characters.iter().filter(|&&it| !font::is_drawn(it)).collect();
    if astral.is_empty() { Ok(characters) } else { Err(GlyphError::GlyphAboveBmp { characters: astral }.into()) }
}
