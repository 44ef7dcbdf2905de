//! Labels: UI.Text, TextMeshPro's two, and NGUI's.

use std::sync::LazyLock;

use sova_unity::{Layout, Value};

use super::Tmp::{self, *};
use super::ui::Ui;
use super::{Known, parse, when};

const TEXT: &str = "m_FontData: { m_Font: ptr, m_FontSize m_FontStyle: i32, m_BestFit: bool,
    m_MinSize m_MaxSize m_Alignment: i32, m_AlignByGeometry m_RichText: bool,
    m_HorizontalOverflow m_VerticalOverflow: i32, m_LineSpacing: f32 }, m_Text: string";
const MESH_TEXT: &str = "m_text: string, m_isRightToLeft: bool, m_fontAsset m_sharedMaterial: ptr";

pub(super) fn text() -> Known {
    Known::new(Ui::ALL.map(text_fields), Ui::ALL.map(text_fields))
}

fn text_fields(ui: Ui) -> String {
    format!("{} {TEXT}", ui.graphic())
}

/// TMP_Text as far as its margins, which is all that decides how text is laid out.
fn mesh_head((tmp, ui): (Tmp, Ui)) -> String {
    let since = |first: Tmp, fields| when(tmp >= first, fields);
    let before = |first: Tmp, fields| when(tmp < first, fields);
    let fields: &[&str] = &[
        &ui.graphic(),
        MESH_TEXT,
        "m_fontSharedMaterials: [ptr], m_fontMaterial: ptr, m_fontMaterials: [ptr],
        m_fontColor32: { rgba: u32 }, m_fontColor: color, m_enableVertexGradient: bool",
        since(V1_3, "m_colorMode: i32"),
        "m_fontColorGradient: { topLeft topRight bottomLeft bottomRight: color },
        m_fontColorGradientPreset m_spriteAsset: ptr, m_tintAllSprites: bool",
        since(V2_1Preview, "m_StyleSheet: ptr, m_TextStyleHashCode: i32"),
        "m_overrideHtmlColors: bool, m_faceColor: { rgba: u32 }",
        before(V3_0, "m_outlineColor: { rgba: u32 }"),
        "m_fontSize m_fontSizeBase: f32, m_fontWeight: i32, m_enableAutoSizing: bool, m_fontSizeMin m_fontSizeMax: f32,
        m_fontStyle: i32",
        since(V2_1Preview, "m_HorizontalAlignment m_VerticalAlignment: i32"),
        "m_textAlignment: i32",
        when(tmp < V3_0 && !matches!(tmp, V1_4 | V2_0), "m_isAlignmentEnumConverted: bool"),
        "m_characterSpacing: f32",
        since(V6000, "m_characterHorizontalScale: f32"),
        "m_wordSpacing m_lineSpacing m_lineSpacingMax m_paragraphSpacing m_charWidthMaxAdj: f32",
        if tmp >= V3_2Pre3 { "m_TextWrappingMode: i32" } else { "m_enableWordWrapping: bool" },
        "m_wordWrappingRatios: f32, m_overflowMode: i32",
        before(V3_0, "m_firstOverflowCharacterIndex: i32"),
        "m_linkedTextComponent: ptr",
        if tmp >= V2_1Preview { "parentLinkedComponent: ptr" } else { "m_isLinkedTextComponent: bool" },
        when(tmp >= V1_2 && tmp < V3_0, "m_isTextTruncated: bool"),
        "m_enableKerning: bool",
        since(V3_2Pre4, "m_ActiveFontFeatures: [u32]"),
        "m_enableExtraPadding checkPaddingRequired m_isRichText: bool",
        since(V3_2Pre3, "m_EmojiFallbackSupport: bool"),
        "m_parseCtrlCharacters m_isOrthographic m_isCullingEnabled: bool",
        before(V3_0Preview, "m_ignoreRectMaskCulling: bool"),
        before(V3_0, "m_ignoreCulling: bool"),
        "m_horizontalMapping m_verticalMapping: i32, m_uvLineOffset: f32, m_geometrySortingOrder: i32",
        since(V3_0Preview, "m_IsTextObjectScaleStatic: bool"),
        since(V1_4, "m_VertexBufferAutoSizeReduction: bool"),
        before(V3_0, "m_firstVisibleCharacter: i32"),
        "m_useMaxVisibleDescender: bool, m_pageToDisplay: i32, m_margin: vec4",
    ];
    fields.join(" ")
}

/// `own` gives the fields of the subclass, in each order that they have had.
fn mesh(own: fn(Tmp) -> Vec<String>) -> Known {
    let whole = Tmp::with_ui().flat_map(|(tmp, ui)| {
        let before = |first: Tmp, fields| when(tmp < first, fields);
        let base = [
            &*mesh_head((tmp, ui)),
            before(
                V3_0,
                "m_textInfo: { textComponent: ptr,
                characterCount spriteCount spaceCount wordCount linkCount lineCount pageCount materialCount: i32 }",
            ),
            before(V1_4, "m_havePropertiesChanged: bool"),
            "m_isUsingLegacyAnimationComponent m_isVolumetricText: bool",
            before(V3_0, "m_spriteAnimator: ptr"),
            before(V1_4, "m_isInputParsingRequired: bool, m_inputSource: i32"),
        ]
        .join(" ");
        own(tmp).into_iter().map(move |own| format!("{base} {own}"))
    });
    let shortest = Ui::ALL.map(|ui| format!("{} {MESH_TEXT}", ui.graphic()));
    Known::new(whole, Tmp::with_ui().map(mesh_head).chain(shortest))
}

pub(super) fn mesh_in_canvas() -> Known {
    mesh(|tmp| {
        let parts = when(tmp < V2_1Preview, "m_subTextObjects: [ptr]");
        vec![format!("m_hasFontAssetChanged: bool, {parts} m_baseMaterial: ptr, m_maskOffset: vec4")]
    })
}

pub(super) fn mesh_in_world() -> Known {
    mesh(|tmp| {
        let parts = when(tmp < V2_1Preview, "m_subTextObjects: [ptr]");
        let own = format!("m_hasFontAssetChanged: bool, m_renderer: ptr, {parts} m_maskType: i32");
        if tmp < V3_0 {
            return vec![own];
        }
        // The class is in two source files, and compilers have taken them in either order.
        let sorting = format!("{} _SortingLayerID _SortingOrder: i32", when(tmp >= V3_0_3, "_SortingLayer"));
        vec![format!("{sorting} {own}"), format!("{own} {sorting}")]
    })
}

pub(super) fn ngui() -> Known {
    // The material moved from the label to its base class, which later gained a flag.
    let versions = [("mMat: ptr, boundless: bool", ""), ("mMat: ptr", ""), ("", "mMaterial: ptr")];
    let head = |widget: &str| {
        format!(
            "leftAnchor rightAnchor bottomAnchor topAnchor: {{ target: ptr, relative: f32, absolute: i32 }},
            updateAnchors: i32, mColor: color, mPivot mWidth mHeight mDepth: i32, {widget}
            autoResizeBoxCollider hideIfOffScreen: bool, keepAspectRatio: i32, aspectRatio: f32,
            keepCrispWhenShrunk: i32, mTrueTypeFont mFont: ptr, mText: string, mFontSize mFontStyle: i32"
        )
    };
    let overflows =
        ["mOverflowWidth mOverflowHeight mModifier: i32", "mOverflowWidth mModifier: i32", "mOverflowWidth: i32"];
    let whole = super::pairs(versions, overflows).map(|((widget, material), overflow)| {
        format!(
            "{}, mAlignment: i32, mEncoding: bool, mMaxLineCount mEffectStyle: i32, mEffectColor: color, mSymbols: i32,
            mEffectDistance: vec2, mOverflow: i32, {material} mApplyGradient: bool, mGradientTop mGradientBottom: color,
            mSpacingX mSpacingY: i32, mUseFloatSpacing: bool, mFloatSpacingX mFloatSpacingY: f32, mOverflowEllipsis: bool,
            {overflow} mShrinkToFit: bool, mMaxLineWidth mMaxLineHeight: i32, mLineWidth: f32, mMultiline: bool",
            head(widget)
        )
    });
    Known::new(whole, versions.map(|(widget, _)| head(widget)))
}

/// A game's own class that is derived from UI.Text or TMP_Text starts with their fields. Nothing but its bytes says
/// so, and they must therefore read as a label's would.
pub(super) fn of_subclass(bytes: &[u8]) -> Option<&'static Layout> {
    fn heads(texts: impl IntoIterator<Item = String>) -> Vec<Layout> {
        parse(texts.into_iter().map(|text| text + " .."))
    }
    static GRAPHICS: LazyLock<Vec<Layout>> = LazyLock::new(|| heads(Ui::ALL.map(Ui::graphic)));
    static TEXTS: LazyLock<Vec<Layout>> = LazyLock::new(|| heads(Ui::ALL.map(text_fields)));
    static MESHES: LazyLock<Vec<Layout>> = LazyLock::new(|| heads(Tmp::with_ui().map(mesh_head)));

    let find = |layouts: &'static [Layout], is_label: fn(&Value) -> bool| {
        layouts.iter().find(|layout| layout.fits_closely(bytes) && layout.read(bytes).is_ok_and(|it| is_label(&it)))
    };
    GRAPHICS.iter().find(|layout| layout.fits_closely(bytes))?;
    find(&TEXTS, |label| {
        let at_most = |name, most| label.int(&format!("m_FontData.{name}")).is_some_and(|it| (0..=most).contains(&it));
        let limits = [
            ("m_FontSize", 1000),
            ("m_FontStyle", 3),
            ("m_Alignment", 8),
            ("m_HorizontalOverflow", 1),
            ("m_VerticalOverflow", 1),
        ];
        // Zeros pass those, but a label has a size or a largest size.
        let is_sized = !(at_most("m_FontSize", 0) && at_most("m_MaxSize", 0));
        is_sized
            && limits.into_iter().all(|(name, most)| at_most(name, most))
            && label.float("m_FontData.m_LineSpacing") != Some(0.0)
    })
    .or_else(|| {
        find(&MESHES, |label| {
            label.int("m_fontWeight").is_some_and(|weight| (100..=900).contains(&weight) && weight % 100 == 0)
        })
    })
}
