//! Recovers the glyphs that another tool added to the bundle, or changed in it.

use sova_engine::Stock;
use sova_glyphs::{Glyph, MAX_GLYPH_SIDE, Typeface, twins};
use sova_model::{Records, Result, Value};

use super::bundle::baked_fonts;
use super::{BUNDLE, BitmapFont, GlyphEdit, MAIN_FONT, Metrics, is_drawn};

/// What the retail font is known to lack. With no backup to compare, only these can be told from the game's own.
const NEVER_STOCK: &str = "ЄєІіЇїҐґ’";

/// Other tools encode the whole atlas again, which moves a stock glyph's pixels by up to this much.
const ENCODING_NOISE: u8 = 64;

pub(super) fn salvage(patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
    let has_backup = patched.path(BUNDLE) != stock.path(BUNDLE);
    let originals = baked_fonts(stock)?.0;
    for baked in baked_fonts(patched)?.0.iter().filter(|baked| has_backup || baked.font.name == MAIN_FONT) {
        let Some(original) = originals.iter().find(|original| original.font.name == baked.font.name) else { continue };
        let (theirs, mut original) = (baked.load(patched)?, original.load(stock)?);
        if !has_backup {
            original.table.retain(|&code, _| !NEVER_STOCK.chars().any(|added| u32::from(added) == code));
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
