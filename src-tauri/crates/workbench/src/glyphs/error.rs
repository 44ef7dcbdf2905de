//! Why a glyph could not be added or changed.

use serde::Serialize;
use sova_glyphs::FaceError;
use specta::Type;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum GlyphError {
    #[error(
        "this project of {game} has no bitmap font that Sova can edit. `sova status` names what could not be read, and `sova font` replaces embedded fonts"
    )]
    NoBitmapFonts { game: String },
    #[error("the game has no bitmap font named {font}. It has {fonts}")]
    NoSuchBitmapFont { font: String, fonts: String },
    #[error("{file} cannot be a donor font: {cause}")]
    BadDonor { file: String, cause: FaceError },
    #[error("{file} has no font number {member}. Its fonts, counted from 0, are {fonts}")]
    NoSuchDonorMember { file: String, member: u32, fonts: String },
    #[error(
        "{donor} has no {}, so nothing was added. Choose another donor font, or other characters",
        spelled(characters)
    )]
    DonorLacks { donor: String, characters: String },
    #[error("{font} has no {}, so nothing was changed", spelled(characters))]
    NoSuchGlyph { font: String, characters: String },
    #[error("the game's fonts cannot hold {}, which is above U+FFFF", spelled(characters))]
    GlyphAboveBmp { characters: String },
    #[error("the advance of {character} must be from 0 to 512 pixels, and its bearings from -512 to 512")]
    GlyphMetricsOutOfRange { character: char },
}

impl sova_model::Failure for GlyphError {}

/// With code points, since a terminal may be unable to show the very characters that a font lacks.
fn spelled(characters: &str) -> String {
    characters.chars().map(|it| format!("{it} (U+{:04X})", u32::from(it))).collect::<Vec<_>>().join(", ")
}
