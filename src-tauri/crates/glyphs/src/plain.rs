//! Turns a variable or a CFF2 font into a plain TrueType one, for engines that draw a variable font only at its
//! default weight, and a CFF2 font not at all.

use kurbo::{BezPath, CubicBez, PathEl, Point};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlineGlyph, OutlineGlyphFormat};
use skrifa::raw::TableProvider;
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

use crate::raster::{Path, WEIGHT_AXIS};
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
        Self::new(instance(&font, location, reweighed).ok_or(FaceError::Damaged)?)
    }
}

fn instance(font: &FontRef, location: &Location, reweighed: bool) -> Option<Vec<u8>> {
    let mut head: Head = font.head().ok()?.to_owned_table();
    let mut hhea: Hhea = font.hhea().ok()?.to_owned_table();
    let (count, outlines) = (font.maxp().ok()?.num_glyphs(), font.outline_glyphs());
    let advances = font.glyph_metrics(Size::unscaled(), location);

    let (mut glyphs, mut metrics) = (GlyfLocaBuilder::new(), Vec::new());
    let (mut most_points, mut most_contours, mut all_points, mut bounds) = (0, 0, 0, None);
    for id in (0..count).map(GlyphId::from) {
        let glyph = simple_glyph(&outlines.get(id)?, location, TOLERANCE * f64::from(head.units_per_em))?;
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
    for tag in KEPT.map(Tag::new) {
        if let Some(table) = font.table_data(tag) {
            file.add_raw(tag, table.as_bytes());
        }
    }
    Some(file.build())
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

/// An outline at one place in the design space, with its components merged and in quadratic curves.
fn simple_glyph(outline: &OutlineGlyph, location: &Location, tolerance: f64) -> Option<SimpleGlyph> {
    let mut drawn = Path::default();
    outline.draw(DrawSettings::unhinted(Size::unscaled(), location), &mut drawn).ok()?;
    let point = |point: zeno::Point| Point::new(point.x.into(), point.y.into());
    let mut path = BezPath::new();
    for command in drawn.0 {
        match command {
            zeno::Command::MoveTo(to) => path.move_to(point(to)),
            zeno::Command::LineTo(to) => path.line_to(point(to)),
            zeno::Command::QuadTo(control, to) => path.quad_to(point(control), point(to)),
            zeno::Command::CurveTo(first, second, to) => {
                let from = path.elements().last().and_then(PathEl::end_point)?;
                let spline = CubicBez::new(from, point(first), point(second), point(to)).approx_spline(tolerance)?;
                spline.to_quads().for_each(|quad| path.quad_to(quad.p1, quad.p2));
            }
            zeno::Command::Close => path.close_path(),
        }
    }
    if path.elements().is_empty() {
        return Some(SimpleGlyph::default());
    }
    let reach = path.control_box();
    if ![reach.x0, reach.y0, reach.x1, reach.y1].iter().all(|edge| edge.abs() <= FURTHEST) {
        return None;
    }
    // PostScript contours run the other way round.
    let path = if outline.format() == OutlineGlyphFormat::Glyf { path } else { path.reverse_subpaths() };
    // A variable font's contours are not merged, and would be smoothed twice where they cross.
    Some(SimpleGlyph { overlaps: true, ..SimpleGlyph::from_bezpath(&path).ok()? })
}
