//! Outline fonts: TTF, OTF and the members of a TTC.

use std::sync::Arc;

use kurbo::{Affine, BezPath};
use serde::Serialize;
use skrifa::charmap::Charmap;
use skrifa::instance::{Location, LocationRef, Size};
use skrifa::outline::OutlineGlyphCollection;
use skrifa::raw::{FileRef, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use crate::plain::regular_weight;
use crate::{Glyph, LineMetrics, Typeface, fill, outline};

pub(crate) const WEIGHT_AXIS: Tag = Tag::new(b"wght");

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

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A parsed outline font. Clones share the bytes.
#[derive(Clone)]
pub struct Face {
    file: Bytes,
    index: u32,
    /// Where in a variable font's design space it is drawn.
    regular: Location,
}

impl Face {
    /// The font in a TTF or OTF file, or the first font of a TTC.
    pub fn new(file: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, FaceError> {
        Self::open(Arc::new(file), 0)
    }

    /// Every font in the file: one, unless it is a TTC.
    pub fn members(file: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Vec<Self>, FaceError> {
        let first = Self::new(file)?;
        let count = FileRef::new(first.bytes()).map_or(1, |file| file.fonts().take(MAX_MEMBERS).count());
        (0..count as u32).map(|index| Self::open(first.file.clone(), index)).collect()
    }

    /// The font as an engine draws it: a variable one at its default weight, however thin.
    pub fn unvaried(self) -> Self {
        Self { regular: Location::default(), ..self }
    }

    fn open(bytes: Bytes, index: u32) -> Result<Self, FaceError> {
        let file = (*bytes).as_ref();
        let font = FontRef::from_index(file, index).map_err(|_| match file.first_chunk() {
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
        let regular = font.axes().location(regular_weight(&font).map(|weight| (WEIGHT_AXIS, weight)));
        Ok(Self { file: bytes.clone(), index, regular })
    }

    /// The whole file, as it was given.
    pub fn bytes(&self) -> &[u8] {
        (*self.file).as_ref()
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
        self.at(1.0).advance(character).is_some()
    }

    /// Every character that the font has, in order.
    pub fn characters(&self) -> Vec<char> {
        let mappings = self.font().charmap().mappings().take(char::MAX as usize);
        let mut characters: Vec<char> =
            mappings.filter(|&(_, id)| id != GlyphId::NOTDEF).filter_map(|(code, _)| char::from_u32(code)).collect();
        characters.sort_unstable();
        characters.dedup();
        let sized = self.at(1.0);
        characters.retain(|&character| !may_be_empty(character) || sized.id(character).is_some());
        characters
    }

    /// The font at `size` pixels to the em, unhinted. A variable font is at its regular weight.
    pub fn at(&self, size: f32) -> SizedFace<'_> {
        let (font, location, scale) = (self.font(), &self.regular, size / f32::from(self.units_per_em()));
        SizedFace { charmap: font.charmap(), outlines: font.outline_glyphs(), font, location, size, scale }
    }

    /// The same font at another place on its weight axis.
    pub(crate) fn weighed(&self, weight: f32) -> Self {
        Self { regular: self.font().axes().location([(WEIGHT_AXIS, weight)]), ..self.clone() }
    }

    pub(crate) fn units_per_em(&self) -> u16 {
        self.font().head().map_or(1, |head| head.units_per_em())
    }
}

impl std::fmt::Debug for Face {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Face({:?})", self.full_name())
    }
}

/// Free fonts often list alphabets that they leave empty. Ideographs are too many to look into.
fn may_be_empty(character: char) -> bool {
    character < '\u{2000}' && character.is_alphanumeric()
}

/// A [`Face`] at one size, ready to measure and draw through [`Typeface`].
pub struct SizedFace<'a> {
    font: FontRef<'a>,
    charmap: Charmap<'a>,
    outlines: OutlineGlyphCollection<'a>,
    location: &'a Location,
    size: f32,
    /// Scaling here rather than in the scaler avoids its rounding to 1/64 of a pixel.
    scale: f32,
}

impl SizedFace<'_> {
    /// Some fonts map the characters they lack to the "missing glyph" box, to a copy of it, or to nothing.
    pub(crate) fn id(&self, character: char) -> Option<GlyphId> {
        let id = self.charmap.map(character).filter(|&id| id != GlyphId::NOTDEF)?;
        (!may_be_empty(character) || self.has_ink(id)).then_some(id)
    }

    fn has_ink(&self, id: GlyphId) -> bool {
        let Ok(loca) = self.font.loca(None) else { return self.unscaled(id).is_some_and(|path| !path.is_empty()) };
        let glyf = self.font.table_data(Tag::new(b"glyf")).unwrap_or_default();
        let stored = |id: usize| glyf.as_bytes().get(loca.get_raw(id)? as usize..loca.get_raw(id + 1)? as usize);
        stored(id.to_u32() as usize).is_none_or(|glyph| !glyph.is_empty() && Some(glyph) != stored(0))
    }

    /// In the font's units.
    pub(crate) fn unscaled(&self, id: GlyphId) -> Option<BezPath> {
        outline::read(&self.outlines.get(id)?, self.location)
    }
}

impl Typeface for SizedFace<'_> {
    fn line(&self) -> LineMetrics {
        let metrics = self.font.metrics(Size::new(self.size), LocationRef::default());
        let height = metrics.ascent - metrics.descent + metrics.leading;
        LineMetrics { size: self.size, ascent: metrics.ascent, descent: metrics.descent, height }
    }

    fn advance(&self, character: char) -> Option<f32> {
        let metrics = self.font.glyph_metrics(Size::unscaled(), self.location);
        Some(metrics.advance_width(self.id(character)?)? * self.scale)
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        Some(Glyph { advance: self.advance(character)?, ..fill(&self.outline(character)?)? })
    }

    fn outline(&self, character: char) -> Option<BezPath> {
        Some(Affine::scale(self.scale.into()) * self.unscaled(self.id(character)?)?)
    }
}
