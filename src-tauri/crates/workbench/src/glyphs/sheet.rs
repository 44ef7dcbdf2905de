//! The fonts and their glyphs, as a pack would leave them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use sova_engine::fonts::bitmap::{BitmapFont, FitDonor, Respace};
use sova_glyphs::{Face, Rect, full_width_letters};
use sova_model::{Record, Result};
use sova_project::Project;
use specta::Type;

use super::{FontFit, GlyphChange, Metrics};

/// A longer line is cut to this many characters for the before and after.
const EXAMPLE_LENGTH: usize = 48;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FontWorkshop {
    /// The main font first.
    pub fonts: Vec<String>,
    pub fit: FontFit,
    /// The font that font fit tries before the shipped one.
    pub donor: Option<String>,
    pub shipped_donor: String,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GlyphSheet {
    pub width: u32,
    pub height: u32,
    pub format: &'static str,
    /// Whether it is the first of the game's fonts.
    pub main: bool,
    /// In code point order, removed ones included.
    pub glyphs: Vec<GlyphEntry>,
    /// How many of the stock font's letters are full-width.
    pub full_width: u32,
    /// Whether they are all respaced, whatever the translation uses.
    pub respacing: bool,
    pub lacking: Vec<LackingGlyph>,
    /// A piece of the translation that shows what was changed, if any does.
    pub example: Option<String>,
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

/// A character that the translation uses and the packed font will not have.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LackingGlyph {
    pub character: char,
    pub lines: u32,
    pub first_line: String,
}

pub fn font_workshop(project: &Project) -> Result<FontWorkshop> {
    Ok(FontWorkshop {
        fonts: super::bitmap_font_names(project)?,
        fit: super::font_fit(project),
        donor: project.records().get(&FitDonor::key("")).map(|FitDonor { name }| name),
        shipped_donor: Face::shipped().full_name(),
    })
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
    Ok(GlyphSheet {
        width: font.atlas.width,
        height: font.atlas.height,
        format: font.atlas.format.name(),
        main: stock.main,
        glyphs: characters.into_iter().map(entry).collect(),
        full_width: full_width_letters(&stock).len() as u32,
        respacing: project.records().value(&Respace::key(name)).is_some(),
        lacking: lacking_glyphs(project, font),
        example: example(project, &stock),
    })
}

/// The most used first.
fn lacking_glyphs(project: &Project, font: &BitmapFont) -> Vec<LackingGlyph> {
    let absent: BTreeSet<char> =
        super::used_characters(project, font).into_iter().filter(|&it| !font.has(it)).collect();
    let mut lacking = BTreeMap::new();
    for (line, text) in super::drawn_with(project, font)
        .filter(|(_, text)| !absent.is_empty() && text.chars().any(|it| absent.contains(&it)))
    {
        let drawn: BTreeSet<char> = (super::profile(project).drawn)(text).chars().collect();
        for &character in drawn.intersection(&absent) {
            let first = || LackingGlyph { character, lines: 0, first_line: line.id.clone() };
            lacking.entry(character).or_insert_with(first).lines += 1;
        }
    }
    let mut lacking: Vec<_> = lacking.into_values().collect();
    lacking.sort_by_key(|glyph| std::cmp::Reverse(glyph.lines));
    lacking
}

/// Of the first translations, the one with the most characters that the stock font lacks.
fn example(project: &Project, stock: &BitmapFont) -> Option<String> {
    let texts = super::drawn_with(project, stock).take(200);
    let starts = texts.map(|(_, text)| {
        let shown = (super::profile(project).drawn)(text);
        let line = shown.lines().next().unwrap_or_default().trim();
        let Some((limit, _)) = line.char_indices().nth(EXAMPLE_LENGTH) else { return line.to_owned() };
        line[..line[..limit].rfind(' ').unwrap_or(limit)].to_owned()
    });
    let lacking = |text: &str| text.chars().filter(|&it| !stock.has(it)).collect::<BTreeSet<_>>().len();
    starts.filter(|text| !text.is_empty()).max_by_key(|text| (lacking(text), text.len()))
}
