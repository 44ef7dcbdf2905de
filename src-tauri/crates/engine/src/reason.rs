use serde::Serialize;

/// Why a part leaves something as it is, or refuses a record.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PartReason {
    AssetGone { name: String },
    EditPastEnd { edit: String },
    NoPixels,
    PixelsDamaged,
    PictureGone,
    PictureChanged { width: u32, height: u32 },
    OutsideSprites { x: u32, y: u32 },
    NoFontFile,
    FontGone,
    FontFileGone,
    FontTakesNoLetters,
    LiteralGone,
    NotInManaged,
    FixUnknown,
    FontBundleGone,
    BakedFontGone,
    FontNotEditable,
    FontsClash,
    AtlasGone,
    GlyphsScaled,
    AtlasOpaque { format: String },
    AtlasFull,
    TwinGone { of: String },
    GlyphUnnamed,
    NotAGlyph,
    GlyphTooLarge,
    GlyphPixels,
    DonorDamaged,
}

sova_model::messages!(PartReason);
