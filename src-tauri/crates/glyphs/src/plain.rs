//! Writes a font anew as plain TrueType: whole, for engines that draw a variable font only at its default weight and
//! a CFF2 font not at all, or cut down to a few characters.

use std::collections::BTreeMap;

use kurbo::{BezPath, CubicBez, PathEl};
use skrifa::instance::Size;
use skrifa::outline::OutlineGlyphFormat;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::glyf::Glyph;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use write_fonts::FontBuilder;
use write_fonts::from_obj::ToOwnedTable;
use write_fonts::tables::glyf::{GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};

use crate::extend::cmap;
use crate::face::WEIGHT_AXIS;
use crate::{Face, FaceError};

const REGULAR: &str = "Regular";
const REGULAR_WEIGHT: f32 = 400.0;
/// How far a quadratic curve may stray from the cubic one that it stands for, in ems.
const TOLERANCE: f64 = 0.001;
/// TrueType stores the steps between points in 16 bits.
const FURTHEST: f64 = 16_383.0;
/// Several times what the largest CJK fonts have. Components can make a small file unfold without end.
const MAX_POINTS: usize = 50_000_000;
/// The tables that hold for any weight. Hints, variations and the layout rules that refer to them are left out.
const KEPT: [&[u8; 4]; 3] = [b"cmap", b"OS/2", b"post"];

/// Where regular lies on a variable font's weight axis.
pub(crate) fn regular_weight(font: &FontRef) -> Option<f32> {
    let axis = font.axes().get_by_tag(WEIGHT_AXIS)?;
    let is_regular = |id| font.localized_strings(id).english_or_first().is_some_and(|name| name.to_string() == REGULAR);
    // Some fonts count weight on a scale of their own.
    let named = font.named_instances().iter().find(|instance| is_regular(instance.subfamily_name_id()));
    Some(named.and_then(|instance| instance.user_coords().nth(axis.index())).unwrap_or(REGULAR_WEIGHT))
}

impl Face {
    /// A font that looks as [`Self::at`] draws this one, in any engine. That is this one unless it is CFF2, or
    /// variable with another default weight than regular.
    pub fn plain(self) -> Result<Self, FaceError> {
        let (font, location) = (self.font(), self.regular());
        let reweighed = location.coords().iter().any(|coord| coord.to_bits() != 0);
        if !reweighed && font.outline_glyphs().format() != Some(OutlineGlyphFormat::Cff2) {
            return Ok(self);
        }
        let all: Vec<_> = (0..font.maxp().map_or(0, |maxp| maxp.num_glyphs())).map(GlyphId::from).collect();
        let mut file = instance(&self, &all, reweighed).ok_or(FaceError::Damaged)?;
        for tag in KEPT.map(Tag::new) {
            if let Some(table) = font.table_data(tag) {
                file.add_raw(tag, table.as_bytes());
            }
        }
        Self::new(file.build())
    }

    /// A font of those of `characters` that this one has, with its name and licence. `None` if it has none.
    pub(crate) fn cut(&self, characters: impl IntoIterator<Item = char>) -> Option<Self> {
        let sized = self.at(1.0);
        let kept: BTreeMap<char, GlyphId> = characters.into_iter().filter_map(|it| Some((it, sized.id(it)?))).collect();
        let ids: Vec<GlyphId> = [GlyphId::NOTDEF].into_iter().chain(kept.values().copied()).collect();
        let mut file = instance(self, &ids, false)?;
        file.add_raw(
            Tag::new(b"cmap"),
            cmap::write(&kept.keys().map(|&it| it.into()).zip(1..=u16::MAX).collect(), None),
        );
        Self::new(file.build()).ok()
    }
}

/// The tables of the given glyphs, in that order, but for the one that maps characters to them.
fn instance<'a>(face: &Face, ids: &[GlyphId], reweighed: bool) -> Option<FontBuilder<'a>> {
    let (font, sized) = (&face.font(), face.at(1.0));
    let mut head: Head = font.head().ok()?.to_owned_table();
    let mut hhea: Hhea = font.hhea().ok()?.to_owned_table();
    let count = u16::try_from(ids.len()).ok()?;
    let advances = font.glyph_metrics(Size::unscaled(), face.regular());

    let (mut glyphs, mut metrics) = (GlyfLocaBuilder::new(), Vec::new());
    let (mut most_points, mut most_contours, mut all_points, mut bounds) = (0, 0, 0, None);
    for &id in ids {
        let glyph = stored(face, id).or_else(|| simple_glyph(&sized.unscaled(id)?, head.units_per_em))?;
        let points: usize = glyph.contours.iter().map(|contour| contour.len()).sum();
        all_points += points;
        if points >= i16::MAX as usize || all_points > MAX_POINTS {
            return None;
        }
        most_points = most_points.max(points as u16);
        most_contours = most_contours.max(glyph.contours.len() as u16);
        bounds = Some(glyph.bbox.union(bounds.unwrap_or(glyph.bbox)));
        metrics.push(LongMetric::new(advances.advance_width(id)?.round() as u16, glyph.bbox.x_min));
        glyphs.add_glyph(&glyph).ok()?;
    }
    let ((glyf, loca, loca_format), bounds) = (glyphs.build(), bounds?);
    (head.x_min, head.y_min, head.x_max, head.y_max) = (bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max);
    head.index_to_loc_format = loca_format as i16;
    hhea.number_of_h_metrics = count;
    hhea.advance_width_max = metrics.iter().map(|metric| metric.advance).max()?.into();
    let maxp = Maxp {
        num_glyphs: count,
        max_points: Some(most_points),
        max_contours: Some(most_contours),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(0),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    };

    let mut file = FontBuilder::new();
    file.add_table(&head).ok()?.add_table(&hhea).ok()?.add_table(&maxp).ok()?;
    file.add_table(&Hmtx::new(metrics, Vec::new())).ok()?.add_table(&glyf).ok()?.add_table(&loca).ok()?;
    file.add_table(&names(font, reweighed)).ok()?;
    Some(file)
}

/// A glyph that is plain already keeps its very points, so that cutting a font twice changes nothing.
fn stored(face: &Face, id: GlyphId) -> Option<SimpleGlyph> {
    let font = Some(face.font()).filter(|font| font.axes().is_empty())?;
    let Glyph::Simple(glyph) = font.loca(None).ok()?.get_glyf(id, &font.glyf().ok()?).ok()?? else { return None };
    let is_sound = glyph.end_pts_of_contours().is_sorted_by(|a, b| a.get() < b.get())
        && glyph.points().count() == glyph.num_points();
    let is_near = glyph.points().all(|point| f64::from(point.x.unsigned_abs().max(point.y.unsigned_abs())) <= FURTHEST);
    (is_sound && is_near).then(|| SimpleGlyph { instructions: Vec::new(), ..glyph.to_owned_table() })
}

/// The font's credits and licence, and its name without the weight that it no longer has.
fn names(font: &FontRef, reweighed: bool) -> Name {
    /// Windows, Unicode, American English.
    const PLACE: (u16, u16, u16) = (3, 1, 0x409);
    /// All of a table's strings must fit in 64 KiB.
    const LONGEST: usize = 6000;

    let text = |id| Some(font.localized_strings(id).english_or_first()?.chars().take(LONGEST).collect::<String>());
    let family = text(StringId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| text(StringId::FAMILY_NAME));
    let short = |name: Option<String>| name.map(|name| name.chars().take(100).collect::<String>());
    let name = |id, renamed: Option<String>| (id, short(if reweighed { renamed } else { text(id) }));
    let records = [
        (StringId::COPYRIGHT_NOTICE, text(StringId::COPYRIGHT_NOTICE)),
        name(StringId::FAMILY_NAME, family.clone()),
        name(StringId::SUBFAMILY_NAME, Some(REGULAR.into())),
        name(StringId::FULL_NAME, family.map(|family| format!("{family} {REGULAR}"))),
        (StringId::LICENSE_DESCRIPTION, text(StringId::LICENSE_DESCRIPTION)),
        (StringId::LICENSE_URL, short(text(StringId::LICENSE_URL))),
    ];
    let record = |(id, text): (_, Option<String>)| Some(NameRecord::new(PLACE.0, PLACE.1, PLACE.2, id, text?.into()));
    Name::new(records.into_iter().filter_map(record).collect())
}

/// An outline in font units, in quadratic curves.
pub(crate) fn simple_glyph(outline: &BezPath, units_per_em: u16) -> Option<SimpleGlyph> {
    let mut path = BezPath::new();
    for element in outline.iter() {
        match element {
            PathEl::CurveTo(first, second, to) => {
                let from = path.elements().last().and_then(PathEl::end_point)?;
                let spline =
                    CubicBez::new(from, first, second, to).approx_spline(TOLERANCE * f64::from(units_per_em))?;
                spline.to_quads().for_each(|quad| path.quad_to(quad.p1, quad.p2));
            }
            other => path.push(other),
        }
    }
    if path.elements().is_empty() {
        return Some(SimpleGlyph::default());
    }
    let reach = path.control_box();
    if ![reach.x0, reach.y0, reach.x1, reach.y1].iter().all(|edge| edge.abs() <= FURTHEST) {
        return None;
    }
    // Contours that are not merged would be smoothed twice where they cross.
    Some(SimpleGlyph { overlaps: true, ..SimpleGlyph::from_bezpath(&path).ok()? })
}
