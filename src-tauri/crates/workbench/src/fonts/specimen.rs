//! Text drawn in one of the game's fonts, before a pack or after.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use sova_fonts::Needs;
use sova_fonts::outline::FontReplacement;
use sova_glyphs::{Bitmap, Drawing, Typeface};
use sova_model::{Record, Result, Role, Value, replace_tags};
use sova_project::Project;
use specta::Type;

use crate::assets::AssetError;
use crate::glyphs::{self, GlyphRecipe};

/// For a font that has no size of its own.
const USUAL_SIZE: u32 = 30;

/// Which state of a font to draw with.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SpecimenFont {
    Stock,
    /// A bitmap font as a pack would leave it now.
    Packed,
    /// As it would be packed if the text were a translation, and after this recipe if there is one.
    Translated {
        recipe: Option<GlyphRecipe>,
    },
    /// The same if this file replaced it.
    File {
        path: PathBuf,
    },
}

#[derive(Clone, Debug, Deserialize, Type)]
pub struct Specimen {
    /// With none, the font of `line`, or else the one that draws most.
    #[serde(default)]
    pub font: Option<String>,
    #[serde(default)]
    pub line: Option<String>,
    pub state: SpecimenFont,
    /// Markup is taken out, as the game does.
    pub text: String,
    /// Pixels to the em.
    #[serde(default)]
    pub size: Option<u32>,
    /// The width in pixels to wrap at.
    pub wrap: Option<u32>,
}

pub struct Drawn {
    /// Empty for a line that is drawn in none of the game's own fonts.
    pub drawing: Drawing,
    /// What brings it to the size that was asked for. A bitmap font is drawn at its own.
    pub zoom: f32,
}

impl Specimen {
    fn draw(&self, font: &(impl Typeface + ?Sized), text: &str) -> Drawn {
        let zoom = self.size.map_or(1.0, |size| size as f32 / font.line().size.max(1.0));
        // Pixels are only ever enlarged whole.
        let zoom = if zoom > 1.0 { (zoom + 0.25).floor() } else { zoom.max(0.01) };
        Drawn { drawing: font.draw(text, self.wrap.map(|width| width as f32 / zoom)), zoom }
    }
}

pub fn draw_specimen(project: &Project, specimen: &Specimen) -> Result<Drawn> {
    let (profile, facts, choice) = (super::profile(project), project.facts(), super::choice(project));
    let line = specimen.line.as_ref().and_then(|line| project.snapshot().position(line)).map(|at| &project.lines()[at]);
    let font = match line.map(|line| choice.fonts_of(line).first().and_then(|id| super::find(project, Some(id)).ok())) {
        Some(Some(font)) => font,
        Some(None) => {
            let drawing = Drawing { bitmap: Bitmap::default(), origin: (0, 0), gaps: Vec::new() };
            return Ok(Drawn { drawing, zoom: 1.0 });
        }
        None => super::find(project, specimen.font.as_deref())?,
    };
    // What the game puts in a placeholder is unknown, so a short one stands for itself.
    let text = replace_tags(&specimen.text, &project.game().tags(&specimen.text), |tag| match tag.role {
        Role::Placeholder | Role::Job if tag.text.len() <= 5 => tag.text,
        Role::Placeholder | Role::Job => "[...]",
        _ => "",
    });

    let mut tried = None;
    match &specimen.state {
        SpecimenFont::Packed => return Ok(specimen.draw(&glyphs::packed_font(project, &font.asset.name)?.font, &text)),
        SpecimenFont::Translated { recipe: Some(recipe) } => {
            glyphs::rehearse(project, &font.asset.name, recipe, tried.insert(project.records().clone()))?;
        }
        SpecimenFont::File { path } => {
            let value = Value::of(&FontReplacement {}).with_blob(super::replace::open(&font.asset, path)?.bytes());
            tried.insert(project.records().clone()).put(FontReplacement::key(&font.asset.id), Some(value));
        }
        _ => {}
    }
    let needs = match specimen.state {
        SpecimenFont::Stock => Needs::none(profile, facts),
        _ => Needs::new(profile, facts, tried.as_ref().unwrap_or(project.records())).with(&font.asset.id, text.chars()),
    };
    let fitted = font.typeface(specimen.size.unwrap_or(USUAL_SIZE).clamp(4, 256) as f32, &needs);
    Ok(specimen.draw(&*fitted.ok_or_else(|| AssetError::UnreadableFont { name: font.asset.title() })?.font, &text))
}

/// Writes a specimen, and returns the characters that it leaves gaps for.
pub fn export_specimen(project: &Project, specimen: &Specimen, path: &Path) -> Result<BTreeSet<char>> {
    let drawing = draw_specimen(project, specimen)?.drawing;
    glyphs::write_png(&drawing.bitmap, path)?;
    Ok(drawing.gaps.iter().map(|gap| gap.character).collect())
}
