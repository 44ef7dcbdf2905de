//! Outline fonts: TTF, OTF and the members of a TTC.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use serde::Serialize;
use skrifa::charmap::Charmap;
use skrifa::instance::{Location, LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::raw::{FileRef, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::plain::regular_weight;
use crate::raster::{self, Pen, WEIGHT_AXIS};
use crate::{Glyph, LineMetrics, Typeface};

/// No real collection comes near this, and every member is parsed on opening.
const MAX_MEMBERS: usize = 256;

/// Why some bytes cannot serve as a font. The caller names the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum FaceError {
    NotAFont,
    WebFont,
    #[serde(rename = "damagedFont")]
    Damaged,
    NoOutlines,
    NoCharacters,
}

sova_model::messages!(FaceError);

/// A parsed outline font. Clones share the bytes.
#[derive(Clone)]
pub struct Face {
    file: Arc<Cow<'static, [u8]>>,
    index: u32,
    /// The regular weight of a variable font, on its axis and as a place in its design space.
    weight: Option<f32>,
    regular: Location,
}

impl Face {
    /// The font in a TTF or OTF file, or the first font of a TTC.
    pub fn new(file: impl Into<Cow<'static, [u8]>>) -> Result<Self, FaceError> {
        Self::open(Arc::new(file.into()), 0)
    }

    /// Every font in the file: one, unless it is a TTC.
    pub fn members(file: impl Into<Cow<'static, [u8]>>) -> Result<Vec<Self>, FaceError> {
        let first = Self::new(file)?;
        let count = FileRef::new(first.bytes()).map_or(1, |file| file.fonts().take(MAX_MEMBERS).count());
        (0..count as u32).map(|index| Self::open(first.file.clone(), index)).collect()
    }

    /// Inter, under the SIL Open Font License: Latin, Cyrillic and Greek in every weight.
    pub fn shipped() -> &'static Self {
        static INTER: LazyLock<Face> =
            LazyLock::new(|| Face::new(include_bytes!("../fonts/Inter.ttf")).expect("a whole font"));
        &INTER
    }

    fn open(file: Arc<Cow<'static, [u8]>>, index: u32) -> Result<Self, FaceError> {
        let font = FontRef::from_index(&file, index).map_err(|_| match file.first_chunk() {
            Some(b"wOFF" | b"wOF2") => FaceError::WebFont,
            Some(b"\0\x01\0\0" | b"OTTO" | b"ttcf" | b"true") => FaceError::Damaged,
            _ => FaceError::NotAFont,
        })?;
        let tables = font.table_directory().table_records();
        let whole =
            tables.iter().all(|table| u64::from(table.offset()) + u64::from(table.length()) <= file.len() as u64);
        if !whole || !font.head().is_ok_and(|head| head.units_per_em() > 0) || font.hmtx().is_err() {
            return Err(FaceError::Damaged);
        }
        if font.outline_glyphs().format().is_none() {
            return Err(FaceError::NoOutlines);
        }
        if font.charmap().mappings().next().is_none() {
            return Err(FaceError::NoCharacters);
        }
        let weight = regular_weight(&font);
        let regular = font.axes().location(weight.map(|weight| (WEIGHT_AXIS, weight)));
        Ok(Self { file, index, weight, regular })
    }

    /// The whole file, as it was given.
    pub fn bytes(&self) -> &[u8] {
        &self.file
    }

    pub(crate) fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.index).expect("a face is parsed when it is made")
    }

    pub(crate) fn regular(&self) -> &Location {
        &self.regular
    }

    /// Such as "DejaVu Sans Bold". Empty if the font does not say.
    pub fn full_name(&self) -> String {
        let (font, ids) = (self.font(), [StringId::FULL_NAME, StringId::FAMILY_NAME]);
        let name = ids.into_iter().find_map(|id| font.localized_strings(id).english_or_first());
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    pub fn has(&self, character: char) -> bool {
        glyph_id(&self.font().charmap(), character).is_some()
    }

    /// Every character that the font has, in order.
    pub fn characters(&self) -> Vec<char> {
        let mappings = self.font().charmap().mappings().take(char::MAX as usize);
        let mut characters: Vec<char> =
            mappings.filter(|&(_, id)| id != GlyphId::NOTDEF).filter_map(|(code, _)| char::from_u32(code)).collect();
        characters.sort_unstable();
        characters.dedup();
        characters
    }

    /// The font at `size` pixels to the em, unhinted. A variable font is at its regular weight.
    pub fn at(&self, size: f32) -> SizedFace<'_> {
        let font = self.font();
        let metrics = font.glyph_metrics(Size::new(size), &self.regular);
        SizedFace { charmap: font.charmap(), metrics, font, size, weight: self.weight }
    }
}

impl std::fmt::Debug for Face {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Face({:?})", self.full_name())
    }
}

/// Some fonts map the characters they lack to the "missing glyph" box, which must never be drawn in their place.
pub(crate) fn glyph_id(charmap: &Charmap, character: char) -> Option<GlyphId> {
    charmap.map(character).filter(|&id| id != GlyphId::NOTDEF)
}

/// A [`Face`] at one size, ready to measure and draw through [`Typeface`].
pub struct SizedFace<'a> {
    font: FontRef<'a>,
    charmap: Charmap<'a>,
    metrics: GlyphMetrics<'a>,
    size: f32,
    weight: Option<f32>,
}

impl Typeface for SizedFace<'_> {
    fn line(&self) -> LineMetrics {
        let metrics = self.font.metrics(Size::new(self.size), LocationRef::default());
        let height = metrics.ascent - metrics.descent + metrics.leading;
        LineMetrics { size: self.size, ascent: metrics.ascent, descent: metrics.descent, height }
    }

    fn advance(&self, character: char) -> Option<f32> {
        self.metrics.advance_width(glyph_id(&self.charmap, character)?)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        raster::draw(
            &self.font,
            glyph_id(&self.charmap, character)?,
            &Pen { weight: self.weight, ..Pen::plain(self.size) },
        )
    }
}
