//! TextMeshPro's fonts and settings.

use super::Tmp::{self, *};
use super::{Known, pairs, when};

const RECT: &str = "{ m_X m_Y m_Width m_Height: i32 }";
const WEIGHTS: &str = "[{ regularTypeface italicTypeface: ptr }]";
const STYLES: &str = "normalStyle normalSpacingOffset boldStyle boldSpacing: f32, italicStyle tabSize: u8";
const OLD_ASSET: &str = "hashCode: i32, material: ptr, materialHashCode: i32";
const OLD_FACE: &str = "m_fontInfo: { Name: string, PointSize Scale: f32, CharacterCount: i32,
    LineHeight Baseline Ascender CapHeight Descender CenterLine SuperscriptOffset SubscriptOffset SubSize Underline
    UnderlineThickness strikethrough strikethroughThickness TabWidth Padding AtlasWidth AtlasHeight: f32 }";
const OLD_GLYPHS: &str = "m_glyphInfoList: [{ id: i32, x y width height xOffset yOffset xAdvance scale: f32 }]";

/// Faces and glyphs are the engine's classes, so they change with Unity and not with the package.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Core {
    First,
    FaceIndex,
    /// Glyphs gain a class. A font with no glyphs yet fits with or without it, and the face is then the better guide.
    GlyphClassAlone,
    UnitsPerEmAlone,
    UnitsPerEmAndGlyphClass,
    FloatPointSize,
}

pub(super) fn font_asset() -> Known {
    use Core::*;
    let cores = [FloatPointSize, UnitsPerEmAndGlyphClass, UnitsPerEmAlone, FaceIndex, GlyphClassAlone, First];
    let new: Vec<_> =
        pairs(Tmp::ALL, cores).filter(|(tmp, _)| *tmp >= V1_4).map(|(tmp, core)| new_font(tmp, core)).collect();
    let all = || new.iter().cloned().chain(old_fonts());
    Known::new(all().map(|(head, rest)| format!("{head} {rest}")), all().map(|(head, _)| head))
}

/// The fields up to the last that adding letters needs, and the rest.
fn new_font(tmp: Tmp, core: Core) -> (String, String) {
    let since = |first: Tmp, fields| when(tmp >= first, fields);
    let face = format!(
        "m_FaceInfo: {{ {} m_FamilyName m_StyleName: string, m_PointSize: {}, m_Scale: f32, {}
        m_LineHeight m_AscentLine m_CapLine m_MeanLine m_Baseline m_DescentLine m_SuperscriptOffset m_SuperscriptSize
        m_SubscriptOffset m_SubscriptSize m_UnderlineOffset m_UnderlineThickness m_StrikethroughOffset
        m_StrikethroughThickness m_TabWidth: f32 }}",
        when(core >= Core::FaceIndex, "m_FaceIndex: i32"),
        if core == Core::FloatPointSize { "f32" } else { "i32" },
        when(core >= Core::UnitsPerEmAlone, "m_UnitsPerEM: i32"),
    );
    let tables = format!(
        "m_GlyphTable: [{{ m_Index: u32,
            m_Metrics: {{ m_Width m_Height m_HorizontalBearingX m_HorizontalBearingY m_HorizontalAdvance: f32 }},
            m_GlyphRect: {RECT}, m_Scale: f32, m_AtlasIndex {}: i32 }}],
        m_CharacterTable: [{{ m_ElementType: i32, m_Unicode m_GlyphIndex: u32, m_Scale: f32 }}],
        m_AtlasTextures: [ptr], m_AtlasTextureIndex: i32, {} {} {}",
        when(core >= Core::UnitsPerEmAndGlyphClass || core == Core::GlyphClassAlone, "m_ClassDefinitionType"),
        since(V2_1Preview, "m_IsMultiAtlasTexturesEnabled: bool"),
        since(V3_2Pre4, "m_GetFontFeatures: bool"),
        since(V3_0_3, "m_ClearDynamicDataOnBuild: bool"),
    );
    let rects = format!("m_UsedGlyphRects m_FreeGlyphRects: [{RECT}]");
    let atlas = "m_AtlasWidth m_AtlasHeight m_AtlasPadding m_AtlasRenderMode: i32";
    let kerning = format!("m_KerningTable: {{ kerningPairs: [{}] }}", kerning_pair(true));
    let (features, creation) = (features(tmp), creation(tmp));
    let weights = format!("m_FontWeightTable fontWeights: {WEIGHTS}, {STYLES}");

    if tmp < V3_2Pre2 {
        let head = format!(
            "{OLD_ASSET}, m_Version m_SourceFontFileGUID: string, m_SourceFontFile: ptr, m_AtlasPopulationMode: i32,
            {face} {tables} {rects} {OLD_FACE}, atlas: ptr, {atlas} {OLD_GLYPHS} {kerning} {features}
            {} m_FallbackFontAssetTable: [ptr]",
            since(V2_0, "fallbackFontAssets")
        );
        return (head, format!("{creation} {weights}"));
    }
    let (early, late) = if tmp >= V3_2 { (&*creation, "") } else { ("", &*creation) };
    let head = format!(
        "m_Version: string, {face} m_Material: ptr, m_SourceFontFileGUID: string, {early} m_SourceFontFile: ptr, {}
        m_AtlasPopulationMode: i32, InternalDynamicOS: bool, {tables} {atlas} {rects} {features} {}
        m_FallbackFontAssetTable: [ptr]",
        since(V3_2Pre3, "m_SourceFontFilePath: string"),
        since(V3_2Pre3, "m_ShouldReimportFontFeatures: bool"),
    );
    (head, format!("{late} {weights} {OLD_FACE} {OLD_GLYPHS} {kerning} fallbackFontAssets: [ptr], atlas: ptr"))
}

fn old_fonts() -> impl Iterator<Item = (String, String)> {
    let first_creation = "fontCreationSettings: { fontSourcePath: string, fontSizingMode fontSize fontPadding
        fontPackingMode fontAtlasWidth fontAtlasHeight fontCharacterSet fontStyle: i32, fontStlyeModifier: f32,
        fontRenderMode: i32, fontKerning: bool }";
    let first_pair = "{ AscII_Left AscII_Right: i32, XadvanceOffset: f32 }";
    let (creation, pair) = (creation(V1_3), kerning_pair(false));
    let font = |(pair, creation): (&str, &str)| {
        let head = format!(
            "{OLD_ASSET}, fontAssetType: i32, {OLD_FACE}, atlas: ptr, {OLD_GLYPHS},
            m_kerningInfo: {{ kerningPairs: [{pair}] }}, m_kerningPair: {pair}, fallbackFontAssets: [ptr]"
        );
        (head, format!("{creation} fontWeights: {WEIGHTS}, {STYLES}"))
    };
    Vec::from_iter(pairs([&*pair, first_pair], [&*creation, "", first_creation]).map(font)).into_iter()
}

fn kerning_pair(has_flag: bool) -> String {
    let shift = "{ xPlacement yPlacement xAdvance yAdvance: f32 }";
    format!(
        "{{ m_FirstGlyph: u32, m_FirstGlyphAdjustments: {shift}, m_SecondGlyph: u32, m_SecondGlyphAdjustments: {shift},
        xOffset: f32, {} }}",
        when(has_flag, "m_IgnoreSpacingAdjustments: bool")
    )
}

fn features(tmp: Tmp) -> String {
    let substitutions = "m_MultipleSubstitutionRecords: [{ m_TargetGlyphID: u32, m_SubstituteGlyphIDs: [u32] }],
        m_LigatureSubstitutionRecords: [{ m_ComponentGlyphIDs: [u32], m_LigatureGlyphID: u32 }]";
    let (anchor, shift) =
        ("{ m_XCoordinate m_YCoordinate: f32 }", "{ m_XPositionAdjustment m_YPositionAdjustment: f32 }");
    let marks = format!(
        "m_MarkToBaseAdjustmentRecords: [{{ m_BaseGlyphID: u32, m_BaseGlyphAnchorPoint: {anchor},
            m_MarkGlyphID: u32, m_MarkPositionAdjustment: {shift} }}],
        m_MarkToMarkAdjustmentRecords: [{{ m_BaseMarkGlyphID: u32, m_BaseMarkGlyphAnchorPoint: {anchor},
            m_CombiningMarkGlyphID: u32, m_CombiningMarkPositionAdjustment: {shift} }}]"
    );
    let [substitutions, marks] = [substitutions, &marks].map(|it| when(tmp >= V3_2Pre2, it));
    format!(
        "m_FontFeatureTable: {{ {substitutions} m_GlyphPairAdjustmentRecords: [{{
            m_FirstAdjustmentRecord m_SecondAdjustmentRecord:
                {{ m_GlyphIndex: u32, m_GlyphValueRecord: {{ m_XPlacement m_YPlacement m_XAdvance m_YAdvance: f32 }} }},
            m_FeatureLookupFlags: i32 }}], {marks} }}"
    )
}

fn creation(tmp: Tmp) -> String {
    let [face, mode] = ["faceIndex", "paddingMode"].map(|it| when(tmp >= V3_2Pre2, it));
    format!(
        "m_CreationSettings: {{ sourceFontFileName sourceFontFileGUID: string,
        {face} pointSizeSamplingMode pointSize padding {mode} packingMode atlasWidth atlasHeight characterSetSelectionMode: i32,
        characterSequence referencedFontAssetGUID referencedTextAssetGUID: string,
        fontStyle: i32, fontStyleModifier: f32, renderMode: i32, includeFontFeatures: bool }}"
    )
}

pub(super) fn settings() -> Known {
    let head = |tmp: Tmp| {
        let since = |first: Tmp, fields| when(tmp >= first, fields);
        let fields: &[&str] = &[
            when(tmp == V1_0, "m_version: string"),
            since(V3_2, "assetVersion: string"),
            if tmp >= V3_2Pre2 { "m_TextWrappingMode: i32" } else { "m_enableWordWrapping: bool" },
            "m_enableKerning: bool",
            since(V3_2Pre4, "m_ActiveFontFeatures: [u32]"),
            "m_enableExtraPadding m_enableTintAllSprites m_enableParseEscapeCharacters: bool",
            since(V1_4, "m_EnableRaycastTarget m_GetFontFeaturesAtRuntime: bool"),
            "m_missingGlyphCharacter: i32",
            since(V3_2Pre2, "m_ClearDynamicDataOnBuild: bool"),
            "m_warningsDisabled: bool, m_defaultFontAsset: ptr, m_defaultFontAssetPath: string,
            m_defaultFontSize m_defaultAutoSizeMinRatio m_defaultAutoSizeMaxRatio: f32,
            m_defaultTextMeshProTextContainerSize m_defaultTextMeshProUITextContainerSize: vec2,
            m_autoSizeTextContainer: bool",
            since(V3_0, "m_IsTextObjectScaleStatic: bool"),
            "m_fallbackFontAssets: [ptr], m_matchMaterialPreset: bool",
            since(V3_2Pre2, "m_HideSubTextObjects: bool"),
            "m_defaultSpriteAsset: ptr, m_defaultSpriteAssetPath: string",
        ];
        fields.join(" ")
    };
    let whole = |tmp: Tmp| {
        let since = |first: Tmp, fields| when(tmp >= first, fields);
        let fields: &[&str] = &[
            &head(tmp),
            since(V2_1Preview, "m_enableEmojiSupport: bool"),
            since(V3_0, "m_MissingCharacterSpriteUnicode: u32"),
            since(V3_2Pre3, "m_EmojiFallbackTextAssets: [ptr]"),
            "m_defaultColorGradientPresetsPath: string",
            when(tmp < V2_1Preview, "m_enableEmojiSupport: bool"),
            "m_defaultStyleSheet: ptr",
            since(V2_1Preview, "m_StyleSheetsResourcePath: string"),
            "m_leadingCharacters m_followingCharacters: ptr",
            since(V2_1Preview, "m_UseModernHangulLineBreakingRules: bool"),
        ];
        fields.join(" ")
    };
    Known::new(Tmp::ALL.map(whole), Tmp::ALL.map(head))
}
