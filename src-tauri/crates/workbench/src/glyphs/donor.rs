//! The font files that new glyphs are drawn from. A project keeps the glyphs, never the file.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use sova_glyphs::Face;
use sova_model::Result;
use sova_model::files::shown;
use specta::Type;

use super::GlyphError;
use crate::assets::read_import;

#[derive(Clone, Debug, Deserialize, Type)]
pub struct DonorFile {
    pub path: PathBuf,
    /// Which font of a TTC, from 0.
    pub member: u32,
}

fn members(path: &Path) -> Result<Vec<Face>> {
    Ok(Face::members(read_import(path)?).map_err(|cause| GlyphError::BadDonor { file: shown(path), cause })?)
}

/// The name of each font in a file: one, unless it is a TTC.
pub fn donor_names(path: &Path) -> Result<Vec<String>> {
    Ok(members(path)?.iter().map(Face::full_name).collect())
}

/// With no file, the shipped font.
pub(super) fn open(file: Option<&DonorFile>) -> Result<Face> {
    let Some(DonorFile { path, member }) = file else { return Ok(Face::shipped().clone()) };
    let members = members(path)?;
    members.get(*member as usize).cloned().ok_or_else(|| {
        let fonts = members.iter().map(Face::full_name).collect::<Vec<_>>().join(", ");
        GlyphError::NoSuchDonorMember { file: shown(path), member: *member, fonts }.into()
    })
}
