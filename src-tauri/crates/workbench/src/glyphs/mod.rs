//! Bitmap fonts, glyph by glyph. The project stores what was set by hand; the game's font part turns that into a font,
//! for a preview as for a pack.

mod add;
mod donor;
mod edit;
mod error;
mod pictures;
mod sheet;

use std::collections::BTreeSet;
use std::sync::Arc;

use sova_fonts::bitmap::{self as font, BitmapFont, Fitted};
use sova_model::{Result, Task};
use sova_project::Project;

pub(crate) use add::rehearse;
pub use add::{GlyphPlan, GlyphRecipe, add_glyphs, needed_glyphs, plan_glyphs};
pub use donor::{DonorFile, donor_names};
pub(crate) use edit::store_glyphs;
pub use edit::{GlyphsRemoved, MetricsEdit};
pub use edit::{glyph_metrics, remove_glyphs, reset_glyphs, set_glyph_metrics, set_respacing};
pub use error::GlyphError;
pub(crate) use pictures::write_png;
pub use pictures::{AtlasTile, atlas_tile, export_atlas, glyph_cells};
pub use sheet::{GlyphSheet, glyph_sheet};
pub use sova_fonts::bitmap::Metrics;
pub use sova_glyphs::{Bitmap, Look, Origin as GlyphChange};

/// The main one first.
pub fn bitmap_font_names(project: &Project) -> Result<Vec<String>> {
    let names = font::font_names(project.facts());
    if names.is_empty() {
        return Err(GlyphError::NoBitmapFonts { game: project.title().into() }.into());
    }
    Ok(names)
}

/// The bitmap font that a user means: the one `named`, or else the main one. The game is scanned if that could find it.
pub fn find_font(project: &mut Project, named: Option<&str>, task: &Task) -> Result<String> {
    if !font::font_names(project.facts()).iter().any(|name| named.is_none_or(|it| it == name)) {
        crate::assets::scan_if_possible(project, task)?;
    }
    named.map_or_else(|| Ok(bitmap_font_names(project)?.remove(0)), |name| Ok(name.to_owned()))
}

fn stock_font(project: &Project, name: &str) -> Result<BitmapFont> {
    let fonts = bitmap_font_names(project)?.join(", ");
    Ok(font::stock_font(project.facts(), name).ok_or(GlyphError::NoSuchBitmapFont { font: name.into(), fonts })?)
}

/// A font as a pack would leave it now.
pub(crate) fn packed_font(project: &Project, name: &str) -> Result<Arc<Fitted>> {
    let key = (name, project.work_edition(), project.edition(project.game().record_kinds()));
    let fit = || -> Result<Arc<Fitted>> {
        let stock = stock_font(project, name)?;
        crate::fonts::with_needs(project, |needs| font::fit(stock, needs, &font::needed(name, needs)).map(Arc::new))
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
