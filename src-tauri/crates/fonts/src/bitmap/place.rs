//! Carries a plan out on a font's table and atlas. No block that holds a surviving glyph is ever rewritten.

use std::collections::BTreeMap;

use sova_engine::PartReason;
use sova_glyphs::{Bitmap, Glyph, Rect, Room};
use sova_model::{Error, Result};
use sova_unity::MAX_TEXTURE_SIDE;

use super::BitmapFont;
use super::bitmap_font::record;
use super::fit::Outcome;
use super::records::GlyphEdit;

/// New glyphs lie on this grid even in an uncompressed atlas, which keeps the search for room short.
const CELL: u32 = 4;

/// Gives back the glyphs that it put in the atlas.
pub(super) fn apply(font: &mut BitmapFont, outcomes: BTreeMap<char, Outcome>) -> Result<BTreeMap<char, Glyph>> {
    let mut room = Room::new(font.atlas.width, font.atlas.height, font.atlas.unit().max(CELL), MAX_TEXTURE_SIDE);
    if outcomes.values().any(|outcome| matches!(outcome, Outcome::Drawn(_))) {
        font.table.values().for_each(|info| room.take(font.rect_of(info)));
    }

    let (mut vacated, mut drawn) = (Vec::new(), BTreeMap::new());
    for (character, outcome) in outcomes {
        let old = font.table.remove(&character.into());
        let kept = matches!((&outcome, &old), (Outcome::Shared(new), Some(old)) if new.uv == old.uv);
        vacated.extend(old.filter(|_| !kept).map(|old| font.rect_of(&old)));
        match outcome {
            Outcome::Removed => {}
            Outcome::Shared(info) => drop(font.table.insert(info.code, info)),
            Outcome::Drawn(glyph) => drop(drawn.insert(character, glyph)),
        }
    }
    clear(font, &vacated);
    add(font, room, &drawn)?;
    Ok(drawn)
}

/// Blanks what no record points at any more.
fn clear(font: &mut BitmapFont, vacated: &[Rect]) {
    if vacated.is_empty() {
        return;
    }
    let unit = font.atlas.unit();
    let living: Vec<Rect> = font.table.values().map(|info| font.rect_of(info)).collect();
    for area in vacated.iter().filter(|rect| !rect.is_empty()).map(|rect| rect.aligned(unit)) {
        let shared: Vec<Rect> = living.iter().filter_map(|rect| rect.overlap(&area)).collect();
        let mut blank = |rect: Rect| font.atlas.patch(rect, Bitmap::blank(rect.width, rect.height));
        if shared.is_empty() {
            blank(area);
            continue;
        }
        for y in (area.y..area.bottom()).step_by(unit as usize) {
            let squares =
                (area.x..area.right()).step_by(unit as usize).map(|x| Rect { x, y, width: unit, height: unit });
            let free: Vec<Rect> = squares.filter(|it| shared.iter().all(|rect| rect.overlap(it).is_none())).collect();
            for run in free.chunk_by(|left, right| left.right() == right.x) {
                blank(Rect { width: unit * run.len() as u32, ..run[0] });
            }
        }
    }
}

fn add(font: &mut BitmapFont, mut room: Room, drawn: &BTreeMap<char, Glyph>) -> Result<()> {
    let border = font.border();
    // With no border of its own, a glyph still needs a clear pixel around it, or filtering picks up its neighbours.
    let gutter = u32::from(border == 0);
    let mut placed = Vec::new();
    for (&character, glyph) in drawn {
        let glyph = Glyph { top: glyph.top + font.baseline, ..glyph.clone() }.padded(border);
        let (width, height) = (glyph.bitmap.width(), glyph.bitmap.height());
        let cells =
            room.place(width + 2 * gutter, height + 2 * gutter, |rect| font.atlas.read(rect)).ok_or_else(|| {
                let reason = PartReason::AtlasFull;
                Error::bad_record(&GlyphEdit::key_of(font.name(), character), reason)
            })?;
        placed.push((character, glyph, cells, Rect { x: cells.x + gutter, y: cells.y + gutter, width, height }));
    }

    // The sides only ever double, so the rescaled fractions are exact.
    let size = room.size();
    let (across, up) = (font.atlas.width as f32 / size.0 as f32, font.atlas.height as f32 / size.1 as f32);
    for uv in font.table.values_mut().map(|info| &mut info.uv) {
        (uv.x, uv.width, uv.y, uv.height) = (uv.x * across, uv.width * across, uv.y * up, uv.height * up);
    }
    (font.atlas.width, font.atlas.height) = size;

    for (character, glyph, cells, rect) in placed {
        let inset = -(gutter as i32);
        font.atlas.patch(cells, glyph.bitmap.window(inset, inset, cells.width, cells.height));
        font.table.insert(character.into(), record(character.into(), &glyph, rect, size));
    }
    Ok(())
}
