//! An outline font as FreeType loads it for an engine: at its default instance, hinted or not, with its kerning.

use kurbo::BezPath;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, HintingInstance, OutlineGlyphCollection, Target};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::gpos::{PairPos, PositionSubtables};
use skrifa::raw::tables::kern::SubtableKind;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, GlyphId16, MetadataProvider};

use crate::outline::Pen;
use crate::{Face, SizedFace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Hinting {
    None,
    /// Stems and heights snap to pixels, as in FreeType before 2.7.
    Full,
    /// Only heights do.
    Vertical,
}

impl Hinting {
    pub const ALL: [Self; 3] = [Self::None, Self::Full, Self::Vertical];
}

pub struct Native<'a> {
    font: FontRef<'a>,
    letters: SizedFace<'a>,
    outlines: OutlineGlyphCollection<'a>,
    metrics: GlyphMetrics<'a>,
    size: f32,
    hinter: Option<HintingInstance>,
}

impl<'a> Native<'a> {
    /// At `size` pixels to the em. A font whose hinting program fails is left unhinted.
    pub fn new(face: &'a Face, size: f32, hinting: Hinting) -> Self {
        let (font, default) = (face.font(), LocationRef::default());
        let outlines = font.outline_glyphs();
        let target = match hinting {
            Hinting::None => None,
            Hinting::Full => Some(Target::Mono),
            Hinting::Vertical => Some(Target::default()),
        };
        let hinter = target.and_then(|target| HintingInstance::new(&outlines, Size::new(size), default, target).ok());
        let metrics = font.glyph_metrics(Size::new(size), default);
        Self { letters: face.at(size), font, outlines, metrics, size, hinter }
    }

    /// Whether FreeType could call the font's family by this name.
    pub fn is_family(&self, name: &str) -> bool {
        let ids = [StringId::FAMILY_NAME, StringId::TYPOGRAPHIC_FAMILY_NAME, StringId::WWS_FAMILY_NAME];
        ids.into_iter().flat_map(|id| self.font.localized_strings(id)).any(|it| it.chars().eq(name.chars()))
    }

    pub fn is_hinted(&self) -> bool {
        self.hinter.is_some()
    }

    pub fn index(&self, character: char) -> Option<u32> {
        self.letters.id(character).map(GlyphId::to_u32)
    }

    /// A glyph's hints may move its advance by a pixel or two.
    pub fn advance(&self, character: char) -> Option<f32> {
        let advance = self.metrics.advance_width(self.letters.id(character)?)?;
        Some(match self.hinter {
            Some(_) => self.draw(character).and_then(|(_, hinted)| hinted).unwrap_or(advance).round(),
            None => (advance * 64.0).round() / 64.0,
        })
    }

    /// In pixels from the pen on the baseline, with y up.
    pub fn outline(&self, character: char) -> Option<BezPath> {
        Some(self.draw(character)?.0)
    }

    fn draw(&self, character: char) -> Option<(BezPath, Option<f32>)> {
        let settings = match &self.hinter {
            Some(hinter) => DrawSettings::hinted(hinter, false),
            None => DrawSettings::unhinted(Size::new(self.size), LocationRef::default()),
        };
        let mut pen = Pen::default();
        let adjusted = self.outlines.get(self.letters.id(character)?)?.draw(settings, &mut pen).ok()?;
        Some((pen.0, adjusted.advance_width))
    }

    /// What a pair of glyphs adds to the first one's advance.
    pub fn kerning(&self, first: u32, second: u32) -> Option<f32> {
        let pair = [GlyphId16::new(first.try_into().ok()?), GlyphId16::new(second.try_into().ok()?)];
        let units = self.in_kern(pair).or_else(|| self.in_gpos(pair))?;
        Some(units as f32 * self.size / f32::from(self.font.head().ok()?.units_per_em()))
    }

    fn in_kern(&self, [first, second]: [GlyphId16; 2]) -> Option<i32> {
        let mut tables = self.font.kern().ok()?.subtables().flatten().filter(|table| table.is_horizontal());
        tables.find_map(|table| match table.kind().ok()? {
            SubtableKind::Format0(pairs) => pairs.kerning(first.into(), second.into()),
            _ => None,
        })
    }

    fn in_gpos(&self, [first, second]: [GlyphId16; 2]) -> Option<i32> {
        let of_pair = |table: PairPos| match table {
            PairPos::Format1(table) => {
                let seconds = table.pair_sets().get(table.coverage().ok()?.get(first)? as usize).ok()?;
                seconds.find_pair_value_record(second)?.value_record1().x_advance()
            }
            PairPos::Format2(table) => {
                table.coverage().ok()?.get(first)?;
                let classes = (table.class_def1().ok()?.get(first), table.class_def2().ok()?.get(second));
                table.value_record_refs(classes.0.try_into().ok()?, classes.1.try_into().ok()?)?[0].x_advance()
            }
            _ => None,
        };
        let lookups = self.font.gpos().ok()?.lookup_list().ok()?.lookups();
        let units = lookups.iter().flatten().find_map(|lookup| match lookup.subtables().ok()? {
            PositionSubtables::Pair(tables) => tables.iter().flatten().find_map(of_pair),
            _ => None,
        });
        units.map(i32::from)
    }
}
