//! Listing, trying, replacing and exporting embedded fonts. All of it works without the game.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{Rgba, RgbaImage};
use serde::{Deserialize, Serialize};
use sova_engine::assets::Asset;
use sova_engine::fonts::outline::FontReplacement;
use sova_engine::fonts::{FontChoice, Fonts, outline as fonts};
use sova_glyphs::{CharSet, Drawing, Face, FaceError, Typeface};
use sova_model::files::{Export, shown, write_bytes};
use sova_model::{Record, Result};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use super::{AssetError, Edition, pick, read_import};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum FontRole {
    Subtitles,
    Phone,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct FaceSummary {
    /// What the font file calls itself.
    pub name: String,
    pub characters: u32,
    pub bytes: u32,
    /// `ttf`, `otf` or `ttc`.
    pub extension: String,
}

impl FaceSummary {
    fn of(face: &Face) -> Self {
        let extension = match face.bytes().first_chunk() {
            Some(b"OTTO") => "otf",
            Some(b"ttcf") => "ttc",
            _ => "ttf",
        };
        let (characters, bytes) = (face.characters().len() as u32, face.bytes().len() as u32);
        Self { name: face.full_name(), characters, bytes, extension: extension.into() }
    }
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct EmbeddedFont {
    pub name: String,
    /// `file:pathId`. It names the font wherever a name is asked for.
    pub address: String,
    pub role: Option<FontRole>,
    /// `None` if the game's own file is one that Sova cannot draw with.
    pub stock: Option<FaceSummary>,
    pub replacement: Option<FaceSummary>,
    /// How many lines for translation it draws.
    pub lines: u32,
    /// The characters of those lines that the font to be packed lacks.
    pub missing: String,
}

/// What a font file would change, among the characters of the lines that the font draws.
#[derive(Clone, Debug, Serialize, Type)]
pub struct FontTrial {
    pub font: FaceSummary,
    pub gained: String,
    pub lost: String,
    /// In neither the present font nor this one.
    pub missing: String,
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FontSource {
    Game { edition: Edition },
    File { path: PathBuf },
}

/// The two known fonts, and the others once the game is scanned.
pub fn embedded_fonts(project: &Project) -> Result<Vec<EmbeddedFont>> {
    let profile = super::part::<Fonts>(project)?;
    let choice = FontChoice::new(profile, project.facts());
    let describe = |font: Asset| {
        let [stock, replacement] =
            [fonts::stock_file(&font.id, project.facts()), fonts::replacement_file(&font.id, project.records())]
                .map(|file| Face::new(file?.to_vec()).ok());
        let (lines, used) = drawn_with(project, &font, &choice);
        let packed = replacement.as_ref().or(stock.as_ref());
        EmbeddedFont {
            address: font.address(),
            role: profile
                .known
                .iter()
                .zip([FontRole::Subtitles, FontRole::Phone])
                .find(|it| *it.0 == font.name)
                .map(|it| it.1),
            missing: used.into_iter().filter(|&c| packed.is_some_and(|face| !face.has(c))).collect(),
            stock: stock.as_ref().map(FaceSummary::of),
            replacement: replacement.as_ref().map(FaceSummary::of),
            name: font.name,
            lines,
        }
    };
    Ok(fonts::list(project.facts()).into_iter().map(describe).collect())
}

/// Says what [`replace_font`] would change, and changes nothing.
pub fn try_font(project: &Project, name: &str, file: &Path) -> Result<FontTrial> {
    let font = embedded_font(project, name)?;
    let new = open(&font, file)?.plain().map_err(unusable(&font, file))?;
    let old = Face::new(font_file(project, &font, Edition::Packed)?.to_vec()).ok();
    let (_, used) = drawn_with(project, &font, &FontChoice::new(super::part(project)?, project.facts()));
    let those = |had: bool, has: bool| {
        used.iter().filter(|&&c| old.as_ref().is_some_and(|old| old.has(c)) == had && new.has(c) == has).collect()
    };
    Ok(FontTrial {
        font: FaceSummary::of(&new),
        gained: those(false, true),
        lost: those(true, false),
        missing: those(false, false),
    })
}

pub fn replace_font(project: &mut Project, name: &str, file: &Path) -> Result<Option<Change>> {
    let font = embedded_font(project, name)?;
    let (key, value) = fonts::replacement(&font, project.facts(), read_import(file)?).map_err(unusable(&font, file))?;
    super::put_asset(project, ChangeKind::Font, key, value)
}

pub fn revert_font(project: &mut Project, name: &str) -> Result<Option<Change>> {
    let key = FontReplacement::key(&embedded_font(project, name)?.id);
    super::put_asset(project, ChangeKind::Font, key, None)
}

pub fn export_font(project: &Project, name: &str, edition: Edition, file: &Path) -> Result<()> {
    Export::Font.guard(file)?;
    let font = embedded_font(project, name)?;
    let key = FontReplacement::key(&font.id);
    match project.records().value(&key).filter(|_| edition == Edition::Packed) {
        Some(value) => write_bytes(file, fonts::unpack(&key, value)?.bytes()),
        None => write_bytes(file, font_file(project, &font, Edition::Stock)?),
    }
}

/// Draws a text at `size` pixels to the em, in white, with a red box for each character that the font lacks.
pub fn draw_embedded_font(
    project: &Project,
    name: &str,
    source: &FontSource,
    text: &str,
    size: u32,
    wrap: u32,
) -> Result<RgbaImage> {
    let font = embedded_font(project, name)?;
    let face = match source {
        FontSource::File { path } => open(&font, path)?,
        FontSource::Game { edition } => Face::new(font_file(project, &font, *edition)?.to_vec())
            .map_err(|cause| sova_model::Error::bad_file(&font.name, cause))?,
    };
    Ok(paint(&face.at(size.clamp(4, 256) as f32).draw(text, Some(wrap as f32))))
}

fn embedded_font(project: &Project, name: &str) -> Result<Asset> {
    super::part::<Fonts>(project)?;
    let font = pick(fonts::list(project.facts()), name, |font| font)?;
    Ok(font.ok_or_else(|| AssetError::NoSuchFont { name: name.to_owned() })?)
}

fn font_file<'a>(project: &'a Project, font: &Asset, edition: Edition) -> Result<&'a Arc<[u8]>> {
    let file = match edition {
        Edition::Stock => fonts::stock_file(&font.id, project.facts()),
        Edition::Packed => fonts::packed_file(&font.id, project.facts(), project.records()),
    };
    Ok(file.ok_or_else(|| AssetError::NoSuchFont { name: font.name.clone() })?)
}

/// How many lines for translation a font draws, and their characters. An untranslated line ships its source.
fn drawn_with(project: &Project, font: &Asset, choice: &FontChoice) -> (u32, BTreeSet<char>) {
    let (mut lines, mut seen) = (0, CharSet::default());
    let mut characters = BTreeSet::new();
    for (line, work) in project.rows().filter(|(line, _)| choice.of(line) == Some(&font.id)) {
        let Some(text) = work.shipped(line, false).or(line.counted.then_some(&line.source)) else { continue };
        lines += 1;
        for character in text.chars() {
            if !seen.has(character) && !character.is_control() {
                seen.insert(character);
                characters.insert(character);
            }
        }
    }
    (lines, characters)
}

fn unusable(font: &Asset, file: &Path) -> impl FnOnce(FaceError) -> AssetError {
    |cause| AssetError::UnusableFont { file: shown(file), name: font.name.clone(), cause }
}

fn open(font: &Asset, file: &Path) -> Result<Face> {
    Ok(Face::new(read_import(file)?).map_err(unusable(font, file))?)
}

fn paint(Drawing { bitmap, gaps, .. }: &Drawing) -> RgbaImage {
    let mut picture =
        RgbaImage::from_fn(bitmap.width(), bitmap.height(), |x, y| Rgba([255, 255, 255, bitmap.at(x, y)]));
    for gap in gaps {
        let (width, height) = (gap.width.saturating_sub(2), gap.height);
        let on_edge = |x: u32, y: u32| x.min(y).min(width - 1 - x).min(height - 1 - y) <= height / 24;
        let mark =
            RgbaImage::from_fn(width, height, |x, y| Rgba([255, 107, 107, if on_edge(x, y) { 255 } else { 48 }]));
        image::imageops::overlay(&mut picture, &mark, i64::from(gap.x) + 1, gap.y.into());
    }
    picture
}
