//! Trying, replacing and exporting a TTF or OTF font.

use std::path::Path;

use serde::Serialize;
use sova_engine::assets::Asset;
use sova_fonts::outline::{self, FontReplacement};
use sova_fonts::{FontKind, GameFont, Needs};
use sova_glyphs::{CharSet, Face, FaceError};
use sova_model::files::{Export, shown, write_bytes};
use sova_model::{Error, Record, Result};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use super::FaceSummary;
use super::overview::Shown;
use crate::assets::{AssetError, Edition, pick, put_asset, read_import};

/// What a font file would change, among the characters of the lines that the font draws.
#[derive(Clone, Debug, Serialize, Type)]
pub struct FontTrial {
    pub font: FaceSummary,
    pub gained: String,
    pub lost: String,
    /// Drawn with neither the present font nor this one.
    pub missing: String,
    /// Not in this one, and added to it by font fit.
    pub supplied: String,
}

/// Says what [`replace_font`] would change, and changes nothing.
pub fn try_font(project: &Project, name: &str, file: &Path) -> Result<FontTrial> {
    let font = outline_font(project, name)?;
    let (new, needs) =
        (open(&font.asset, file)?, Needs::new(super::profile(project), project.facts(), project.records()));
    let own = CharSet::from_iter(new.characters());
    let (had, has) = (font.covers(&needs).unwrap_or_default(), needs.reach(own.clone()));
    let (old, used) = (font.own(&needs).unwrap_or_default(), Shown::new(project).find(&font.asset.id, |_, _| true));
    let those = |are: &dyn Fn(char) -> bool| used.iter().map(|it| it.character).filter(|&it| are(it)).collect();
    Ok(FontTrial {
        font: FaceSummary::of(&new),
        gained: those(&|it| !old.has(it) && own.has(it)),
        lost: those(&|it| had.has(it) && !has.has(it)),
        missing: those(&|it| !had.has(it) && !has.has(it)),
        supplied: those(&|it| has.has(it) && !own.has(it)),
    })
}

pub fn replace_font(project: &mut Project, name: &str, file: &Path) -> Result<Option<Change>> {
    let font = outline_font(project, name)?.asset;
    let (key, value) =
        outline::replacement(&font, project.facts(), read_import(file)?).map_err(unusable(&font, file))?;
    put_asset(project, ChangeKind::Font, key, value)
}

pub fn revert_font(project: &mut Project, name: &str) -> Result<Option<Change>> {
    let key = FontReplacement::key(&outline_font(project, name)?.asset.id);
    put_asset(project, ChangeKind::Font, key, None)
}

pub fn export_font(project: &Project, name: &str, edition: Edition, file: &Path) -> Result<()> {
    Export::Font.guard(file)?;
    let id = outline_font(project, name)?.asset.id;
    let packed =
        (edition == Edition::Packed).then(|| super::with_needs(project, |needs| outline::packed_file(&id, needs)));
    match (packed.transpose()?.flatten(), outline::stock_file(&id, project.facts())) {
        (Some(packed), _) => write_bytes(file, &packed.map_err(|reason| Error::bad_file(name, reason))?),
        (None, Some(stock)) => write_bytes(file, stock),
        (None, None) => Err(AssetError::NoSuchFont { name: name.to_owned() }.into()),
    }
}

fn outline_font(project: &Project, name: &str) -> Result<GameFont> {
    let all = super::profile(project).all(project.facts());
    let (files, baked): (Vec<_>, Vec<_>) = all.into_iter().partition(|font| font.kind() == FontKind::Outline);
    let absent = || match baked.iter().any(|font| font.asset.answers_to(name)) {
        true => AssetError::NotAFontFile { name: name.to_owned() },
        false => AssetError::NoSuchFont { name: name.to_owned() },
    };
    Ok(pick(files, name, |font| &font.asset)?.ok_or_else(absent)?)
}

fn unusable(font: &Asset, file: &Path) -> impl FnOnce(FaceError) -> AssetError {
    |cause| AssetError::UnusableFont { file: shown(file), name: font.name.clone(), cause }
}

/// In the form in which it would be packed.
pub(super) fn open(font: &Asset, file: &Path) -> Result<Face> {
    Ok(Face::new(read_import(file)?).and_then(Face::plain).map_err(unusable(font, file))?)
}
