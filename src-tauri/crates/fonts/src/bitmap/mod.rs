//! Fonts that are baked into an atlas. Such a font has no other to fall back on, so a build repairs it.

mod atlas;
mod baked;
mod bitmap_font;
mod fit;
mod place;
mod records;
mod salvage;

use std::collections::BTreeSet;

use sova_engine::assets::{self, Asset};
use sova_engine::{Build, PartReason, Stock};
use sova_glyphs::{CharSet, full_width_letters};
use sova_model::{Catalog, Facts, FileContext, Record, Records, Result, Skipped, Task};

pub use atlas::{Atlas, white};
pub use baked::{font_ids, font_names, stock_font};
pub use bitmap_font::{BitmapFont, Metrics, record};
pub use fit::{Fitted, fit, maker};
pub use records::{FitDonor, GlyphEdit, Respace};

use self::baked::{baked_fonts, baked_in};
use super::{Backend, FontKind, Fonts, Needs};

/// Whether a character takes a glyph. Those above U+FFFF cannot.
pub fn is_drawn(character: char) -> bool {
    character <= '\u{FFFF}' && !character.is_control()
}

/// What a font and its copies have to draw.
pub fn needed(name: &str, needs: &Needs) -> BTreeSet<char> {
    font_ids(needs.profile, needs.facts, name).iter().flat_map(|id| needs.letters(id)).copied().collect()
}

pub(super) fn is_edited(records: &Records) -> bool {
    records.of_kind(GlyphEdit::KIND).next().is_some()
}

fn by_id(profile: &Fonts, id: &str, facts: &Facts) -> Option<BitmapFont> {
    stock_font(facts, &baked::index(facts).into_iter().find(|kept| kept.id(profile) == id)?.name)
}

fn at_home(profile: &Fonts, stock: &Stock, catalog: &mut Catalog) -> Result<Vec<baked::Baked>> {
    profile.home.filter(|home| stock.exists(home)).map_or(Ok(Vec::new()), |it| baked_fonts(profile, stock, it, catalog))
}

pub struct Bitmaps;

impl Backend for Bitmaps {
    fn kind(&self) -> FontKind {
        FontKind::Bitmap
    }

    /// The text can be translated without the fonts, so one that cannot be read is named and left alone.
    fn read(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let mut index = Vec::new();
        // One atlas at a time, since each can be 64 MiB.
        for baked in at_home(profile, stock, catalog)? {
            match baked.keep(profile, false, &mut catalog.facts) {
                Ok(kept) => index.push(kept),
                Err(reason) => catalog.skipped.push(Skipped::new(&baked.font.name, reason)),
            }
        }
        if !index.is_empty() {
            catalog.facts.set_json(baked::AT_HOME, &index);
        }
        let (true, Some(home), Some(&main)) = (profile.baked, profile.home, profile.known.first()) else {
            return Ok(());
        };
        let is_named = catalog.skipped.iter().any(|it| it.name == main || it.name == home);
        if !stock.exists(home) {
            catalog.skipped.push(Skipped::new(home, PartReason::FontBundleGone));
        } else if !is_named && index.iter().all(|kept| kept.name != main) {
            catalog.skipped.push(Skipped::new(main, PartReason::BakedFontGone));
        }
        Ok(())
    }

    fn scan(&self, profile: &Fonts, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        let kept = at_home(profile, stock, &mut Catalog::default())?;
        let (mut names, mut index) = (BTreeSet::from_iter(kept.into_iter().map(|it| it.font.name)), Vec::new());
        assets::scan(stock, &[sova_unity::class::FONT], catalog, task, |file, catalog| {
            if profile.home != Some(&file.file) {
                for baked in baked_in(stock, file, catalog)? {
                    match baked.keep(profile, names.contains(&baked.font.name), &mut catalog.facts) {
                        Ok(kept) => {
                            names.insert(baked.font.name);
                            index.push(kept);
                        }
                        Err(reason) => catalog.skipped.push(Skipped::new(&baked.font.name, reason)),
                    }
                }
            }
            Ok(())
        })?;
        if !index.is_empty() {
            catalog.facts.set_json(baked::ELSEWHERE, &index);
        }
        Ok(())
    }

    fn list(&self, profile: &Fonts, facts: &Facts) -> Vec<Asset> {
        baked::index(facts).iter().map(|kept| kept.asset(profile)).collect()
    }

    fn own(&self, profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet> {
        let font = by_id(profile, font, facts)?;
        fit::edited(font.characters().collect(), &font, records)
    }

    fn covers(&self, font: &str, needs: &Needs) -> Option<CharSet> {
        fit::covered(&by_id(needs.profile, font, needs.facts)?, needs)
    }

    /// Unity draws a baked font at the size that it was baked at, whatever is asked for.
    fn typeface(&self, font: &str, _size: f32, needs: &Needs) -> Option<super::Fitted> {
        let stock = by_id(needs.profile, font, needs.facts)?;
        let used = needed(stock.name(), needs);
        let Fitted { font, changes, .. } = fit(stock, needs, &used).ok()?;
        Some(super::Fitted { font: Box::new(font), added: changes })
    }

    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()> {
        let (profile, records, index) = (needs.profile, needs.records, baked::index(needs.facts));
        let mut wanted: BTreeSet<&str> = records::edits(records)?.into_keys().collect();
        wanted.extend(records.of_kind(Respace::KIND).map(|(key, _)| key.name.as_str()));
        let main = profile.known.first().filter(|_| profile.baked).map(|&name| (name, profile.id_of(name)));
        let all = index.iter().map(|kept| (kept.name.as_str(), kept.id(profile))).chain(main);
        wanted.extend(all.filter(|(_, id)| !needs.letters(id).is_empty()).map(|(name, _)| name));
        for name in wanted.extract_if(.., |name| index.iter().all(|kept| kept.name != *name)) {
            build.skipped.push(Skipped::new(name, PartReason::FontNotEditable));
        }

        let mut atlases = BTreeSet::new();
        for kept in index.iter().filter(|kept| wanted.contains(kept.name.as_str())) {
            let (name, file) = (&kept.name, kept.file(profile));
            let fonts = baked_fonts(profile, stock, file, &mut Catalog::default())?;
            let Some(baked) = fonts.iter().find(|it| kept.is(it)) else { continue };
            if !atlases.insert(baked.atlas_target()) {
                build.skipped.push(Skipped::new(name, PartReason::FontsClash));
                continue;
            }
            let mut font = baked.load().in_file(stock.path(file))?;
            font.main = *name == index[0].name;
            let Fitted { font, changes, skipped, .. } = fit(font, needs, &needed(name, needs))?;
            build.skipped.extend(skipped);
            let (font, pixels) = font.into_parts().in_file(stock.path(file))?;
            if !changes.is_empty() && font != baked.font {
                build.replace(name, baked.file.target(baked.asset.path_id), font.to_bytes());
            }
            if let Some(pixels) = pixels {
                build.replace(name, baked.atlas_target(), baked.texture.with_pixels(pixels));
            }
        }
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[FitDonor::KIND, Respace::KIND, GlyphEdit::KIND]
    }

    fn salvage(&self, profile: &Fonts, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
        salvage::salvage(profile, patched, stock, records)
    }

    fn describe(&self, profile: &Fonts, stock: &Stock) -> Result<Vec<(String, String)>> {
        if profile.baked && !profile.home.is_some_and(|home| stock.exists(home)) {
            return Ok(vec![("Font bundle".into(), "missing".into())]);
        }
        let (mut catalog, mut rows) = (Catalog::default(), Vec::new());
        for baked in at_home(profile, stock, &mut catalog)? {
            let (font, name) = (baked.load().in_file(stock.path(&baked.file.file))?, &baked.font.name);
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
            catalog.skipped.into_iter().map(|it| (format!("Font {}", it.name), format!("not editable: {}", it.reason))),
        );
        Ok(rows)
    }
}
