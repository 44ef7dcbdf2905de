//! Why a glyph could not be added or changed.

use serde::Serialize;
use sova_glyphs::FaceError;
use specta::Type;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum GlyphError {
    NoBitmapFonts { game: String },
    NoSuchBitmapFont { font: String, fonts: String },
    BadDonor { file: String, cause: FaceError },
    NoSuchDonorMember { file: String, member: u32, fonts: String },
    DonorLacks { donor: String, characters: String },
    NoSuchGlyph { font: String, characters: String },
    GlyphAboveBmp { characters: String },
    GlyphMetricsOutOfRange { character: char },
}

sova_model::failures!(GlyphError);
