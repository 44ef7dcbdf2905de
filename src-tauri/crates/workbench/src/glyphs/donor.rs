//! The font files that new glyphs are drawn from.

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

impl DonorFile {
    pub(crate) fn open(&self) -> Result<Face> {
        let members = members(&self.path)?;
        members.get(self.member as usize).cloned().ok_or_else(|| {
            let fonts = members.iter().map(Face::full_name).collect::<Vec<_>>().join(", ");
            GlyphError::NoSuchDonorMember { file: shown(&self.path), member: self.member, fonts }.into()
        })
    }
}
