//! The game's baked fonts. The main one lacks some letters and sets others in squares, so a build repairs it.

mod atlas;
mod bitmap_font;
mod bundle;
mod fit;
mod place;
mod records;
mod salvage;
pub mod sample;
mod usage;

use std::collections::BTreeSet;

use sova_engine::{Build, Intent, Part, Stock};
use sova_glyphs::full_width_letters;
use sova_model::{Catalog, Facts, FileContext, Lens, Line, LineKind, Record, Records, Result, Skipped};

pub use atlas::Atlas;
pub use bitmap_font::{BitmapFont, Metrics};
pub use bundle::{font_names, stock_font};
pub use fit::{Change, Fitted, fit, twin};
pub use records::{FitDonor, FontFit, GlyphEdit, Respace};
pub use usage::{is_drawn, used_characters, visible};

pub const BUNDLE: &str = "c0718fc478f6943d";

/// The font that draws the English text, and so the translation.
pub const MAIN_FONT: &str = "ChiaroStd-B";

pub struct BitmapFonts;

impl Part for BitmapFonts {
    /// The text can be translated without the fonts, so a bundle that cannot be read is named and left alone.
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        if !stock.exists(BUNDLE) {
            catalog
                .skipped
                .push(Skipped::new(BUNDLE, "the font bundle is missing, so no glyph can be checked or added"));
            return Ok(());
        }
        let kept = bundle::baked_fonts(stock).and_then(|(fonts, mut skipped)| {
            bundle::keep(&fonts, stock, &mut catalog.facts)?;
            if !fonts.iter().any(|it| it.font.name == MAIN_FONT) && !skipped.iter().any(|it| it.name == MAIN_FONT) {
                skipped.push(Skipped::new(MAIN_FONT, "the bundle has no baked font of this name"));
            }
            Ok(skipped)
        });
        match kept {
            Ok(skipped) => catalog.skipped.extend(skipped),
            Err(ref error) if let Some(reason) = error.damage() => catalog.skipped.push(Skipped::new(BUNDLE, reason)),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let records = intent.records;
        let mut wanted: BTreeSet<&str> = records::edits(records)?.into_keys().collect();
        wanted.extend(records.of_kind(Respace::KIND).map(|(key, _)| key.name.as_str()));
        if records.single::<FontFit>().on && intent.translated(LineKind::Record).next().is_some() {
            wanted.insert(MAIN_FONT);
        }
        let editable = font_names(intent.facts);
        for name in wanted.extract_if(.., |name| !editable.iter().any(|it| it == name)) {
            build.skipped.push(Skipped::new(name, "this font cannot be edited, so its glyphs stay as they are"));
        }
        if wanted.is_empty() {
            return Ok(());
        }

        for baked in bundle::baked_fonts(stock)?.0.iter().filter(|baked| wanted.contains(baked.font.name.as_str())) {
            let font = baked.load(stock)?;
            let used = used_characters(&font, intent.translated(LineKind::Record).map(|(_, text)| text));
            let Fitted { font, changes, skipped, .. } = fit(font, records, &used)?;
            build.skipped.extend(skipped);
            let (font, atlas) = font.into_parts();
            if !changes.is_empty() && font != baked.font {
                build.replace_object(BUNDLE, &baked.entry, baked.font_id, font.to_bytes());
            }
            if let Some(pixels) = atlas.into_pixels().in_file(stock.path(BUNDLE))? {
                build.replace_object(BUNDLE, &baked.entry, font.texture.path_id, baked.texture.with_pixels(pixels));
            }
        }
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[FontFit::KIND, FitDonor::KIND, Respace::KIND, GlyphEdit::KIND]
    }

    /// A bundle that cannot be read has nothing to give, and [`Self::read`] names it.
    fn salvage(&self, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
        match patched.exists(BUNDLE).then(|| salvage::salvage(patched, stock, records)) {
            None => Ok(()),
            Some(Err(error)) if error.damage().is_some() => Ok(()),
            Some(result) => result,
        }
    }

    fn lens(&self, _lines: &[Line], facts: &Facts, records: &Records) -> Option<Box<dyn Lens>> {
        Some(Box::new(usage::Coverage::new(&stock_font(facts, MAIN_FONT)?, records).ok()?))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        if !stock.exists(BUNDLE) {
            return Ok(vec![("Font bundle".into(), "missing".into())]);
        }
        let (fonts, skipped) = bundle::baked_fonts(stock)?;
        let mut rows = Vec::new();
        for baked in &fonts {
            let (font, name) = (baked.load(stock)?, &baked.font.name);
            let Atlas { format, width, height, mip_count, .. } = font.atlas;
            let records = &baked.font.characters;
            let flipped = records.iter().filter(|info| info.flipped).count();
            let downward = records.iter().filter(|info| info.uv.height < 0.0).count();
            let square = full_width_letters(&font).len();
            let stored = if baked.texture.is_streamed() { "streamed" } else { "inline" };
            rows.push((
                format!("Font {name}"),
                format!(
                    "size {}, padding {}, {} glyphs ({flipped} transposed, {downward} with a negative height, \
                     {square} full-width letters)",
                    baked.font.size,
                    baked.font.padding,
                    records.len()
                ),
            ));
            let atlas = format!("{width}×{height} {}, mip levels: {mip_count}, {stored}", format.name());
            rows.push((format!("Atlas of {name}"), atlas));
        }
        rows.extend(
            skipped.into_iter().map(|it| (format!("Font {}", it.name), format!("not editable: {}", it.reason))),
        );
        Ok(rows)
    }
}
