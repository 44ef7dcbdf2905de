//! A bitmap font's glyphs, as a pack would leave them.

use std::collections::BTreeSet;

use serde::Serialize;
use sova_fonts::bitmap::{self, Respace};
use sova_glyphs::{Offer, Rect, Supplier};
use sova_model::{Record, Result};
use sova_project::Project;
use specta::Type;

use super::{GlyphChange, Metrics};
use crate::fonts::{self, FontReport, LackingGlyph};

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GlyphSheet {
    pub width: u32,
    pub height: u32,
    pub format: &'static str,
    /// The shipped font that is most like it.
    pub donor: String,
    /// In code point order, removed ones included.
    pub glyphs: Vec<GlyphEntry>,
    /// How many of the stock font's letters are full-width.
    pub full_width: u32,
    /// Whether they are all respaced, whatever the translation uses.
    pub respacing: bool,
    pub lacking: Vec<LackingGlyph>,
    /// A piece of the translation that shows what was changed.
    pub example: String,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GlyphEntry {
    pub character: char,
    /// In columns and raw rows, border included. Empty for a removed glyph.
    pub rect: Rect,
    pub metrics: Metrics,
    pub change: Option<GlyphChange>,
    pub by_hand: bool,
}

pub fn glyph_sheet(project: &Project, name: &str) -> Result<GlyphSheet> {
    let (stock, packed) = (super::stock_font(project, name)?, super::packed_font(project, name)?);
    let font = &packed.font;
    let characters: BTreeSet<char> = font.characters().chain(packed.changes.keys().copied()).collect();
    let entry = |character| GlyphEntry {
        character,
        rect: font.rect(character).unwrap_or_default(),
        metrics: font.metrics(character).unwrap_or_default(),
        change: packed.changes.get(&character).cloned(),
        by_hand: packed.by_hand.contains(&character),
    };
    let supplier = Supplier::new(&stock, Offer { twins: false, brought: None });
    let id = bitmap::font_ids(fonts::profile(project), project.facts(), name).into_iter().next().unwrap_or_default();
    let FontReport { lacking, example, .. } = fonts::font_report(project, &id)?;
    Ok(GlyphSheet {
        width: font.atlas.width,
        height: font.atlas.height,
        format: font.atlas.format.name(),
        donor: supplier.likest().full_name(),
        glyphs: characters.into_iter().map(entry).collect(),
        full_width: supplier.full_width().len() as u32,
        respacing: project.records().value(&Respace::key(name)).is_some(),
        lacking,
        example,
    })
}
