//! Fonts that are baked into an atlas. Such a font has no other to fall back on, so a build repairs it.

mod atlas;
mod baked;
mod bitmap_font;
mod fit;
mod place;
mod records;
mod salvage;

use std::collections::BTreeSet;

use sova_glyphs::{CharSet, Typeface, full_width_letters};
use sova_model::{Catalog, Facts, FileContext, Record, Records, Result, Skipped, Task};

pub use atlas::{Atlas, white};
pub use baked::{font_ids, font_names, stock_font};
pub use bitmap_font::{BitmapFont, Metrics, record};
pub use fit::{Change, Fitted, fit, twin};
pub use records::{FitDonor, FontFit, GlyphEdit, Respace};

use self::baked::{baked_fonts, baked_in};
use super::coverage::others;
use super::{Backend, Fonts, Needs, Ruler, Sample, width_in};
use crate::{Build, PartReason, Stock, assets};

/// Whether a character takes a glyph. Those above U+FFFF cannot.
pub fn is_drawn(character: char) -> bool {
    character <= '\u{FFFF}' && !character.is_control()
}

/// The characters that `texts` draw, less the ASCII that `font` has, which never calls for a change.
pub fn used_characters<'a>(
    profile: &Fonts,
    font: &BitmapFont,
    texts: impl IntoIterator<Item = &'a str>,
) -> BTreeSet<char> {
    let mut known: CharSet = (' '..='~').filter(|&character| font.has(character)).collect();
    let mut used = BTreeSet::new();
    for text in texts {
        for character in others(text, &known, profile.drawn) {
            known.insert(character);
            used.extend(is_drawn(character).then_some(character));
        }
    }
    used
}

fn by_id(profile: &Fonts, id: &str, facts: &Facts) -> Option<BitmapFont> {
    stock_font(facts, &baked::index(facts).into_iter().find(|kept| kept.id(profile) == id)?.name)
}

fn at_home(profile: &Fonts, stock: &Stock, catalog: &mut Catalog) -> Result<Vec<baked::Baked>> {
    profile.home.filter(|home| stock.exists(home)).map_or(Ok(Vec::new()), |it| baked_fonts(profile, stock, it, catalog))
}

pub struct Bitmaps;

impl Backend for Bitmaps {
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
        assets::scan(stock, catalog, task, |file, catalog| {
            if profile.home != Some(&file.file) {
                for baked in baked_in(file, catalog)? {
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

    fn ids(&self, profile: &Fonts, facts: &Facts) -> Vec<String> {
        baked::index(facts).iter().map(|kept| kept.id(profile)).collect()
    }

    fn covers(&self, profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet> {
        fit::covered(&by_id(profile, font, facts)?, records).ok()
    }

    /// Unity draws a baked font at the size that it was baked at, whatever is asked for.
    fn ruler(&self, profile: &Fonts, sample: Sample, facts: &Facts, records: &Records) -> Option<Ruler> {
        let font = fit(by_id(profile, sample.font, facts)?, records, sample.letters).ok()?.font;
        Some(Ruler { line: font.line(), width: Box::new(move |text| width_in(&font, text)) })
    }

    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()> {
        let (profile, facts, records) = (needs.profile, needs.intent.facts, needs.intent.records);
        let index = baked::index(facts);
        let mut wanted: BTreeSet<&str> = records::edits(records)?.into_keys().collect();
        wanted.extend(records.of_kind(Respace::KIND).map(|(key, _)| key.name.as_str()));
        if records.single::<FontFit>().on {
            let main = profile.known.first().filter(|_| profile.baked).map(|&name| (name, profile.id_of(name)));
            let all = index.iter().map(|kept| (kept.name.as_str(), kept.id(profile))).chain(main);
            wanted.extend(all.filter(|(_, id)| needs.texts(id).next().is_some()).map(|(name, _)| name));
        }
        for name in wanted.extract_if(.., |name| index.iter().all(|kept| kept.name != *name)) {
            build.skipped.push(Skipped::new(name, PartReason::FontNotEditable));
        }

        for kept in index.iter().filter(|kept| wanted.contains(kept.name.as_str())) {
            let (name, file) = (&kept.name, kept.file(profile));
            let fonts = baked_fonts(profile, stock, file, &mut Catalog::default())?;
            let Some(baked) = fonts.iter().find(|it| kept.is(it)) else { continue };
            let mut font = baked.load().in_file(stock.path(file))?;
            font.main = *name == index[0].name;
            let ids = font_ids(profile, facts, name);
            let used = used_characters(profile, &font, ids.iter().flat_map(|id| needs.texts(id)));
            let Fitted { font, changes, skipped, .. } = fit(font, records, &used)?;
            build.skipped.extend(skipped);
            let (font, atlas) = font.into_parts();
            if !changes.is_empty() && font != baked.font {
                build.replace(name, baked.file.target(baked.asset.path_id), font.to_bytes());
            }
            if let Some(pixels) = atlas.into_pixels().in_file(stock.path(file))? {
                build.replace(name, baked.file.target(font.texture.path_id), baked.texture.with_pixels(pixels));
            }
        }
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[FontFit::KIND, FitDonor::KIND, Respace::KIND, GlyphEdit::KIND]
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
