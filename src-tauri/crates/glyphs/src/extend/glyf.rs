//! TrueType outlines.

use std::collections::BTreeMap;

use skrifa::raw::TableProvider;
use skrifa::raw::tables::glyf::CompositeGlyph;
use skrifa::raw::{FontData, FontRead};
use skrifa::{FontRef, Tag};

use super::{NewGlyph, Tables, table, update};
use crate::plain::simple_glyph;

/// A component's place is two words, in units, and is rounded to the pixel grid.
const PLACED: u16 = 0x0007;
const MORE_COMPONENTS: u16 = 0x0020;

fn stored<'a>(font: &FontRef<'a>) -> Option<impl Iterator<Item = &'a [u8]>> {
    let (glyf, loca) = (table(font, b"glyf")?, font.loca(None).ok()?);
    let bytes = move |id| glyf.get(loca.get_raw(id)? as usize..(loca.get_raw(id + 1)? as usize).min(glyf.len()));
    Some((0..font.maxp().ok()?.num_glyphs().into()).map(move |id| bytes(id).unwrap_or_default()))
}

/// The glyphs that others are made of.
pub(super) fn components(font: &FontRef) -> Vec<u16> {
    let composites = stored(font).into_iter().flatten().filter(|bytes| bytes.first().is_some_and(|&high| high > 127));
    let composites = composites.filter_map(|bytes| CompositeGlyph::read(FontData::new(bytes)).ok());
    composites.flat_map(|glyph| Vec::from_iter(glyph.components().map(|it| it.glyph.to_u32() as u16))).collect()
}

pub(super) fn extend(font: &FontRef, glyphs: &BTreeMap<u16, NewGlyph>, count: u16, tables: &mut Tables) -> Option<()> {
    let (mut old, units_per_em) = (stored(font)?, font.head().ok()?.units_per_em());
    let (mut glyf, mut loca, mut points, mut contours) = (Vec::new(), vec![0; 4], 0, 0);
    for id in 0..count {
        let kept = old.next();
        match glyphs.get(&id) {
            None => glyf.extend_from_slice(kept?),
            Some(glyph) => {
                let simple = simple_glyph(&glyph.outline, units_per_em)?;
                points = u16::try_from(glyph.outline.elements().len() * 4).ok()?.max(points);
                contours = u16::try_from(simple.contours.len()).ok()?.max(contours);
                match glyph.components.is_empty() {
                    true => glyf.extend(write_fonts::dump_table(&simple).ok()?),
                    false => glyf.extend(composite(glyph)),
                }
            }
        }
        // Glyphs that share their bytes would each get a copy.
        if glyf.len() > table(font, b"glyf")?.len() + glyphs.len() * 0x10000 {
            return None;
        }
        loca.extend(u32::try_from(glyf.len()).ok()?.to_be_bytes());
    }

    // Offsets are now four bytes each.
    update(tables.get_mut(&Tag::new(b"head"))?, 50, |_| 1)?;
    let maxp = tables.get_mut(&Tag::new(b"maxp"))?;
    for (at, least) in [(6, points), (8, contours), (10, points), (12, contours), (28, 2)] {
        update(maxp, at, |most| most.max(least))?;
    }
    update(maxp, 30, |depth| depth.saturating_add(1))?;
    tables.extend([(Tag::new(b"glyf"), glyf), (Tag::new(b"loca"), loca)]);
    Some(())
}

fn composite(glyph: &NewGlyph) -> Vec<u8> {
    let mut words = vec![u16::MAX];
    words.extend(glyph.edges().map(|edge| edge as u16));
    for (index, &(id, shift)) in glyph.components.iter().enumerate() {
        let more = if index + 1 < glyph.components.len() { MORE_COMPONENTS } else { 0 };
        words.extend([PLACED | more, id, shift as u16, 0]);
    }
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}
