//! Recovers the glyphs that another tool added to a game's fonts, or changed in them.

use sova_engine::Stock;
use sova_glyphs::{Glyph, MAX_GLYPH_SIDE, Typeface, twins};
use sova_model::{Catalog, Records, Result, Value};

use super::baked::baked_fonts;
use super::{BitmapFont, GlyphEdit, Metrics, is_drawn};
use crate::Fonts;

/// Other tools encode the whole atlas again, which moves a stock glyph's pixels by up to this much.
const ENCODING_NOISE: u8 = 64;

/// A font that cannot be read has nothing to give, and reading the game names it.
pub(super) fn salvage(profile: &Fonts, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
    let Some(home) = profile.home.filter(|home| patched.exists(home)) else { return Ok(()) };
    let has_backup = patched.path(home) != stock.path(home);
    let originals = baked_fonts(profile, stock, home, &mut Catalog::default())?;
    let fonts = baked_fonts(profile, patched, home, &mut Catalog::default())?;
    for baked in fonts.iter().filter(|it| has_backup || profile.known.first() == Some(&it.font.name.as_str())) {
        let Some(original) = originals.iter().find(|original| original.font.name == baked.font.name) else { continue };
        let (Ok(theirs), Ok(mut original)) = (baked.load(), original.load()) else { continue };
        if !has_backup {
            original.table.retain(|&code, _| !profile.never_stock.chars().any(|added| u32::from(added) == code));
        }
        let removed =
            original.characters().filter(|&it| !theirs.has(it)).map(|it| (it, Value::of(&GlyphEdit::Removed)));
        let suspects = theirs.characters().filter(|&it| has_backup || !original.has(it));
        let changed = suspects.filter_map(|character| Some((character, difference(&theirs, &original, character)?)));
        for (character, value) in removed.chain(changed).filter(|(character, _)| is_drawn(*character)) {
            records.put(GlyphEdit::key_of(theirs.name(), character), Some(value));
        }
    }
    Ok(())
}

/// `None` if the glyph is as the game has it.
fn difference(theirs: &BitmapFont, stock: &BitmapFont, character: char) -> Option<Value> {
    let (glyph, metrics) = (theirs.glyph(character)?, theirs.metrics(character).filter(Metrics::is_within_limits)?);
    let rect = theirs.rect(character);
    let at_same_place = stock.characters().filter(|&other| stock.rect(other) == rect);
    let mut owners = [character].into_iter().chain(twins(character)).chain(at_same_place);
    match owners.find(|&owner| stock.glyph(owner).is_some_and(|own| same_pixels(&own, &glyph))) {
        Some(of) if of == character && stock.metrics(of) == Some(metrics) => None,
        Some(of) => Some(Value::of(&GlyphEdit::Shared { of, metrics: Some(metrics) })),
        None => {
            let ink = glyph.trimmed();
            let fits = ink.bitmap.width().max(ink.bitmap.height()) <= MAX_GLYPH_SIDE;
            (fits && Metrics::of(&ink).is_within_limits()).then(|| GlyphEdit::drawn(&ink, ""))
        }
    }
}

fn same_pixels(one: &Glyph, other: &Glyph) -> bool {
    let (one, other) = (&one.bitmap, &other.bitmap);
    (one.width(), one.height()) == (other.width(), other.height())
        && one.alpha().iter().zip(other.alpha()).all(|(a, b)| a.abs_diff(*b) <= ENCODING_NOISE)
}
