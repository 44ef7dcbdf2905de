//! A TMP_FontAsset, read and changed through its layout. This is the only file that knows the names of its fields.
//!
//! An old font has one list of glyphs by code point, with rows counted from the top. A new one has characters that
//! point at glyphs, with rows from the bottom. A new class can still hold an old font, which it converts on loading.

use std::collections::BTreeMap;

use sova_glyphs::{FreeRects, Rect};
use sova_unity::{Layout, PPtr, Value};

use super::table::Spacing;

/// Bits of `m_AtlasRenderMode`.
const MONOCHROME: i64 = 0x2;
const HINTED: i64 = 0x8;
const BITMAP: i64 = 0x10;
const ONE_SAMPLE: i64 = 0x1000;
const COLOUR: i64 = 0x10000;

const FEATURES: [&str; 5] = [
    "GlyphPairAdjustment",
    "MultipleSubstitution",
    "LigatureSubstitution",
    "MarkToBaseAdjustment",
    "MarkToMarkAdjustment",
];
const RECT: [&str; 4] = ["m_X", "m_Y", "m_Width", "m_Height"];
const OLD_METRICS: [&str; 5] = ["width", "height", "xOffset", "yOffset", "xAdvance"];
const METRICS: [&str; 5] = [
    "m_Metrics.m_Width",
    "m_Metrics.m_Height",
    "m_Metrics.m_HorizontalBearingX",
    "m_Metrics.m_HorizontalBearingY",
    "m_Metrics.m_HorizontalAdvance",
];

/// A glyph's box and advance, in pixels at the font's size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Metrics {
    pub width: f32,
    pub height: f32,
    pub left: f32,
    pub top: f32,
    pub advance: f32,
}

impl Metrics {
    pub fn numbers(self) -> [f32; 5] {
        [self.width, self.height, self.left, self.top, self.advance]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// What kerning knows the glyph by. In an old font it is the code point.
    pub index: u32,
    pub metrics: Metrics,
    pub scale: f32,
    /// Without its padding, in rows from the bottom.
    pub rect: Rect,
    /// Which of the font's textures it is on.
    pub page: usize,
}

/// Where a font gets the glyphs that it does not hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Population {
    Static,
    Dynamic(PPtr),
    System,
}

pub(super) struct FontAsset {
    layout: Layout,
    value: Value,
    old: bool,
    pub glyphs: BTreeMap<u32, Entry>,
    pub letters: BTreeMap<char, Entry>,
}

fn number(value: &Value, path: &str) -> f32 {
    value.float(path).filter(|it| it.is_finite()).unwrap_or(0.0)
}

fn unsigned(value: &Value, path: &str) -> u32 {
    value.int(path).and_then(|it| it.try_into().ok()).unwrap_or(0)
}

/// A scale that was never set reads as zero.
fn scale(value: &Value, path: &str) -> f32 {
    Some(number(value, path)).filter(|&scale| scale > 0.0).unwrap_or(1.0)
}

/// The rectangle of a space may lie outside the atlas, and counts as empty.
fn rect_of(value: &Value) -> Rect {
    let [x, y, width, height] = RECT.map(|field| value.int(field).and_then(|it| u16::try_from(it).ok()));
    let whole = || Some(Rect { x: x?.into(), y: y?.into(), width: width?.into(), height: height?.into() });
    whole().unwrap_or_default()
}

fn set_rect(value: &mut Value, rect: Rect) {
    for (field, number) in RECT.into_iter().zip([rect.x, rect.y, rect.width, rect.height]) {
        value.set(field, i64::from(number));
    }
}

impl FontAsset {
    /// `None` if the object is not a font that this layout describes.
    pub fn read(layout: Layout, bytes: &[u8]) -> Option<Self> {
        let value = layout.read(bytes).ok()?;
        let old = value.text("m_Version").is_none_or(str::is_empty);
        let mut font = Self { layout, value, old, glyphs: BTreeMap::new(), letters: BTreeMap::new() };
        font.value.items(font.named("m_glyphInfoList", "m_CharacterTable"))?;
        // Of two entries for one glyph or letter, the game takes the first.
        let entries = font.list("m_glyphInfoList", "m_GlyphTable").iter().rev().map(|glyph| font.entry(glyph));
        font.glyphs = entries.map(|entry| (entry.index, entry)).collect();
        font.letters = if old {
            font.glyphs.iter().filter_map(|(&code, &entry)| Some((char::from_u32(code)?, entry))).collect()
        } else {
            let letter = |it: &Value| {
                let entry = *font.glyphs.get(&unsigned(it, "m_GlyphIndex"))?;
                let scale = entry.scale * scale(it, "m_Scale");
                Some((char::from_u32(unsigned(it, "m_Unicode"))?, Entry { scale, ..entry }))
            };
            font.list("", "m_CharacterTable").iter().rev().filter_map(letter).collect()
        };
        (font.size() >= 1.0).then_some(font)
    }

    fn entry(&self, glyph: &Value) -> Entry {
        let [width, height, left, top, advance] =
            if self.old { OLD_METRICS } else { METRICS }.map(|it| number(glyph, it));
        let metrics = Metrics { width, height, left, top, advance };
        let rect = if self.old {
            let [x, y, width, height] = [number(glyph, "x"), number(glyph, "y"), width.ceil(), height.ceil()];
            let [x, y, width, height] = [x, y, width, height].map(|it| u32::from(it as u16));
            self.atlas_size().1.checked_sub(y + height).map(|y| Rect { x, y, width, height })
        } else {
            glyph.get("m_GlyphRect").map(rect_of)
        };
        Entry {
            index: unsigned(glyph, self.named("id", "m_Index")),
            metrics,
            scale: scale(glyph, self.named("scale", "m_Scale")),
            rect: rect.unwrap_or_default(),
            page: unsigned(glyph, "m_AtlasIndex") as usize,
        }
    }

    fn named<'a>(&self, old: &'a str, new: &'a str) -> &'a str {
        if self.old { old } else { new }
    }

    fn list(&self, old: &str, new: &str) -> &[Value] {
        self.value.items(self.named(old, new)).unwrap_or_default()
    }

    fn number(&self, old: &str, new: &str) -> f32 {
        number(&self.value, self.named(old, new))
    }

    fn mode(&self, bits: i64) -> bool {
        !self.old && self.value.int("m_AtlasRenderMode").is_some_and(|mode| mode & bits != 0)
    }

    pub fn is_old(&self) -> bool {
        self.old
    }

    pub fn name(&self) -> &str {
        self.value.text("m_Name").unwrap_or_default()
    }

    pub fn family(&self) -> &str {
        self.value.text(self.named("m_fontInfo.Name", "m_FaceInfo.m_FamilyName")).unwrap_or_default()
    }

    pub fn style(&self) -> &str {
        self.value.text("m_FaceInfo.m_StyleName").unwrap_or_default()
    }

    /// Pixels to the em in the atlas.
    pub fn size(&self) -> f32 {
        self.number("m_fontInfo.PointSize", "m_FaceInfo.m_PointSize")
    }

    pub fn spacing(&self) -> Spacing {
        Spacing {
            scale: scale(&self.value, self.named("m_fontInfo.Scale", "m_FaceInfo.m_Scale")),
            line_height: self.number("m_fontInfo.LineHeight", "m_FaceInfo.m_LineHeight"),
            ascent: self.number("m_fontInfo.Ascender", "m_FaceInfo.m_AscentLine"),
            descent: self.number("m_fontInfo.Descender", "m_FaceInfo.m_DescentLine"),
            tab: self.number("m_fontInfo.TabWidth", "m_FaceInfo.m_TabWidth") * number(&self.value, "tabSize"),
            normal: number(&self.value, "normalSpacingOffset"),
            bold: number(&self.value, "boldSpacing"),
            // The release that brought several textures to a font also changed the unit.
            in_ems: self.has_pages().is_some(),
        }
    }

    /// Each pair of glyph indices with what it adds to the line.
    pub fn kerning(&self) -> impl Iterator<Item = (u32, u32, f32)> {
        let old = ["m_kerningInfo.kerningPairs", "m_KerningTable.kerningPairs"].map(|list| self.list(list, ""));
        let old = old.into_iter().flatten().map(|pair| match pair.int("AscII_Left") {
            Some(_) => (unsigned(pair, "AscII_Left"), unsigned(pair, "AscII_Right"), number(pair, "XadvanceOffset")),
            None => {
                let amount = number(pair, "m_FirstGlyphAdjustments.xAdvance");
                (unsigned(pair, "m_FirstGlyph"), unsigned(pair, "m_SecondGlyph"), amount)
            }
        });
        old.chain(self.list("", "m_FontFeatureTable.m_GlyphPairAdjustmentRecords").iter().filter_map(|pair| {
            let (first, second) = (pair.get("m_FirstAdjustmentRecord")?, pair.get("m_SecondAdjustmentRecord")?);
            let amount = [first, second].map(|it| number(it, "m_GlyphValueRecord.m_XAdvance"));
            Some((unsigned(first, "m_GlyphIndex"), unsigned(second, "m_GlyphIndex"), amount[0] + amount[1]))
        }))
    }

    pub fn population(&self) -> Population {
        let source = self.value.pointer("m_SourceFontFile").filter(|source| source.path_id != 0);
        match (self.value.int("m_AtlasPopulationMode").filter(|_| !self.old), source) {
            (Some(1), Some(source)) => Population::Dynamic(source),
            (Some(2), _) => Population::System,
            _ => Population::Static,
        }
    }

    pub fn fallbacks(&self) -> Vec<PPtr> {
        self.list("fallbackFontAssets", "m_FallbackFontAssetTable").iter().filter_map(|it| it.pointer("")).collect()
    }

    /// The fonts that stand in for this one, each with its weight in hundreds and whether it is italic.
    pub fn variants(&self) -> impl Iterator<Item = (usize, bool, PPtr)> {
        self.list("fontWeights", "m_FontWeightTable").iter().enumerate().flat_map(|(weight, pair)| {
            let both = [(false, "regularTypeface"), (true, "italicTypeface")].into_iter();
            both.filter_map(move |(italic, field)| Some((weight, italic, pair.pointer(field)?)))
        })
    }

    pub fn material(&self) -> Option<PPtr> {
        self.value.pointer("material").or_else(|| self.value.pointer("m_Material"))
    }

    pub fn pages(&self) -> Vec<PPtr> {
        let listed = self.list("", "m_AtlasTextures").iter().filter_map(|it| it.pointer(""));
        listed.chain(self.value.pointer("atlas").filter(|_| self.old)).take_while(|it| it.path_id != 0).collect()
    }

    /// The page that the used and free rectangles describe.
    pub fn open_page(&self) -> usize {
        if self.old { 0 } else { unsigned(&self.value, "m_AtlasTextureIndex") as usize }
    }

    /// Whether the game starts another page when one is full, if this release of TextMeshPro can.
    pub fn has_pages(&self) -> Option<bool> {
        self.value.int("m_IsMultiAtlasTexturesEnabled").map(|on| on != 0)
    }

    pub fn atlas_size(&self) -> (u32, u32) {
        let (width, height) = self.size_fields();
        (number(&self.value, width) as u32, number(&self.value, height) as u32)
    }

    fn size_fields(&self) -> (&'static str, &'static str) {
        (self.named("m_fontInfo.AtlasWidth", "m_AtlasWidth"), self.named("m_fontInfo.AtlasHeight", "m_AtlasHeight"))
    }

    pub fn padding(&self) -> u32 {
        self.number("m_fontInfo.Padding", "m_AtlasPadding") as u32
    }

    /// Whether the atlas holds plain pixels, and no distances.
    pub fn is_bitmap(&self) -> bool {
        self.mode(BITMAP) || self.old && self.value.int("fontAssetType") == Some(2)
    }

    pub fn is_monochrome(&self) -> bool {
        self.is_bitmap() && self.mode(MONOCHROME)
    }

    pub fn is_coloured(&self) -> bool {
        self.mode(COLOUR)
    }

    pub fn is_hinted(&self) -> bool {
        self.mode(HINTED) && self.mode(ONE_SAMPLE)
    }

    /// Whether glyphs were drawn on the pixel grid of the line. Otherwise each starts at its own top left corner.
    pub fn is_on_pixels(&self) -> bool {
        self.mode(ONE_SAMPLE) || self.is_bitmap()
    }

    pub fn used(&self) -> impl Iterator<Item = Rect> {
        self.list("", "m_UsedGlyphRects").iter().map(rect_of)
    }

    fn push(&mut self, list: &str, fill: impl FnOnce(&mut Value)) {
        if let (Some(mut item), Some(items)) = (self.layout.blank(&format!("{list}[]")), self.value.items_mut(list)) {
            fill(&mut item);
            items.push(item);
        }
    }

    /// Adds a letter, and its glyph unless the font has that already. The atlas must have its final size.
    pub fn add(&mut self, letter: char, entry: Entry) {
        let (code, Entry { index, rect, scale, .. }) = (i64::from(u32::from(letter)), entry);
        let names = if self.old { OLD_METRICS } else { METRICS };
        let measure = |glyph: &mut Value| {
            for (field, number) in names.into_iter().zip(entry.metrics.numbers()) {
                glyph.set(field, number);
            }
        };
        if self.old {
            let top = self.atlas_size().1.saturating_sub(rect.bottom());
            self.push("m_glyphInfoList", |glyph| {
                measure(glyph);
                glyph.set("id", code);
                for (field, number) in [("x", rect.x as f32), ("y", top as f32), ("scale", scale)] {
                    glyph.set(field, number);
                }
            });
            self.value.set("m_fontInfo.CharacterCount", self.list("m_glyphInfoList", "").len() as i64);
            return;
        }
        if !self.glyphs.contains_key(&index) {
            self.push("m_GlyphTable", |glyph| {
                measure(glyph);
                glyph.set("m_Index", i64::from(index));
                glyph.set("m_Scale", scale);
                glyph.set("m_AtlasIndex", entry.page as i64);
                glyph.get_mut("m_GlyphRect").into_iter().for_each(|it| set_rect(it, rect));
            });
        }
        let own_scale = scale / self.glyphs.entry(index).or_insert(entry).scale;
        self.push("m_CharacterTable", |character| {
            for (field, number) in [("m_ElementType", 1), ("m_Unicode", code), ("m_GlyphIndex", index.into())] {
                character.set(field, number);
            }
            character.set("m_Scale", own_scale);
        });
    }

    /// Forgets every glyph that a dynamic font has drawn, and all that refers to them by index.
    pub fn empty(&mut self) {
        let features = FEATURES.map(|records| format!("m_FontFeatureTable.m_{records}Records"));
        let tables = ["m_GlyphTable", "m_CharacterTable", "m_UsedGlyphRects", "m_FreeGlyphRects"];
        for list in features.iter().map(String::as_str).chain(tables) {
            self.value.items_mut(list).into_iter().for_each(Vec::clear);
        }
        let (width, height) = self.packing_limit(self.atlas_size());
        self.push("m_FreeGlyphRects", |it| set_rect(it, Rect { x: 0, y: 0, width, height }));
        (self.glyphs, self.letters) = Default::default();
    }

    /// Unity keeps the last row and column of a distance field blank.
    fn packing_limit(&self, (width, height): (u32, u32)) -> (u32, u32) {
        let edge = u32::from(!self.is_bitmap());
        (width.saturating_sub(edge), height.saturating_sub(edge))
    }

    /// Takes letters out, so that they can be added anew. Their glyphs stay.
    pub fn remove(&mut self, unwanted: impl Fn(char) -> bool) {
        let (list, code) = (self.named("m_glyphInfoList", "m_CharacterTable"), self.named("id", "m_Unicode"));
        if let Some(letters) = self.value.items_mut(list) {
            letters.retain(|it| !char::from_u32(unsigned(it, code)).is_some_and(&unwanted));
        }
    }

    /// Gives the atlas this size, with its old rows at the bottom, and marks rectangles of the open page as used.
    /// Each comes with the larger one around it that is no longer free.
    pub fn occupy(&mut self, (width, height): (u32, u32), taken: &[(Rect, Rect)]) {
        let (before, fields) = (self.atlas_size(), self.size_fields());
        self.value.set(fields.0, i64::from(width));
        self.value.set(fields.1, i64::from(height));
        if self.old {
            for glyph in self.value.items_mut("m_glyphInfoList").into_iter().flatten() {
                glyph.set("y", number(glyph, "y") + height.saturating_sub(before.1) as f32);
            }
            return;
        }
        let mut free = FreeRects(self.list("", "m_FreeGlyphRects").iter().map(rect_of).collect());
        // A font that was converted from an old one keeps neither list.
        if free.0.is_empty() && self.used().next().is_none() {
            return;
        }
        if before != (width, height) {
            free.grow(self.packing_limit(before), self.packing_limit((width, height)));
        }
        for &(used, around) in taken {
            free.take(around);
            self.push("m_UsedGlyphRects", |it| set_rect(it, used));
        }
        self.value.items_mut("m_FreeGlyphRects").into_iter().for_each(Vec::clear);
        for rect in free.0 {
            self.push("m_FreeGlyphRects", |it| set_rect(it, rect));
        }
    }

    pub fn to_bytes(&self) -> sova_unity::Result<Vec<u8>> {
        self.layout.write(&self.value)
    }
}
