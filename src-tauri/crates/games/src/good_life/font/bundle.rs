//! Finds the baked fonts in the game's bundle, and keeps them as facts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_engine::Stock;
use sova_model::{Facts, FileContext, Result, Skipped};
use sova_unity::{Font, Pixels, SerializedFile, Texture2D, Version, class};

use super::atlas::{self, Atlas, KeptAtlas};
use super::{BUNDLE, BitmapFont, MAIN_FONT};

const INDEX: &str = "bitmap-fonts";

/// A font that can be edited. Its pixels are still on disk.
pub(super) struct Baked {
    pub entry: String,
    pub font_id: i64,
    pub font: Font,
    pub texture: Texture2D,
    assets: Arc<SerializedFile>,
}

impl Baked {
    pub fn pixels(&self, stock: &Stock) -> Result<Pixels> {
        self.texture.pixels(&self.assets).in_file(stock.path(BUNDLE))
    }

    pub fn load(&self, stock: &Stock) -> Result<BitmapFont> {
        Ok(BitmapFont::new(self.font.clone(), Atlas::new(self.pixels(stock)?)))
    }
}

/// The fonts that can be edited, the main one first, and those that cannot with their reasons.
pub(super) fn baked_fonts(stock: &Stock) -> Result<(Vec<Baked>, Vec<Skipped>)> {
    let (mut fonts, mut skipped) = (Vec::<Baked>::new(), Vec::new());
    let container = stock.container(BUNDLE)?;
    for entry in container.entries() {
        let assets = container.assets(entry).in_file(stock.path(BUNDLE))?;
        for object in assets.of_class(class::FONT) {
            let bytes = assets.read(object).in_file(stock.path(BUNDLE))?;
            match open(&assets, &bytes) {
                Ok(Some((font, texture))) => {
                    let (entry, assets) = (entry.to_owned(), assets.clone());
                    fonts.push(Baked { entry, font_id: object.path_id, font, texture, assets });
                }
                Ok(None) => {}
                Err(reason) => {
                    let name = assets.name(object).ok().flatten().unwrap_or_else(|| object.path_id.to_string());
                    skipped.push(Skipped::new(&name, reason));
                }
            }
        }
    }

    // Two fonts on one atlas would draw over each other's glyphs, and two of one name would share their records.
    let clash =
        |a: &Baked, b: &Baked| a.font.name == b.font.name || (&a.entry, a.font.texture) == (&b.entry, b.font.texture);
    let mut alone =
        fonts.iter().map(|a| fonts.iter().filter(|b| clash(a, b)).count() == 1).collect::<Vec<_>>().into_iter();
    let (mut fonts, clashing): (Vec<_>, Vec<_>) = fonts.into_iter().partition(|_| alone.next() == Some(true));
    skipped.extend(clashing.iter().map(|it| Skipped::new(&it.font.name, "another font has its name or its atlas")));
    fonts.sort_by_cached_key(|baked| (baked.font.name != MAIN_FONT, baked.font.name.clone()));
    Ok((fonts, skipped))
}

/// `None` for a font that is drawn from outlines at run time.
fn open(assets: &SerializedFile, bytes: &[u8]) -> Result<Option<(Font, Texture2D)>, String> {
    let font = Font::parse(bytes, assets.version()).map_err(|error| error.to_string())?;
    if font.characters.is_empty() {
        return Ok(None);
    }
    if font.to_bytes() != bytes {
        return Err("writing it back would change it".into());
    }
    // Every atlas has the same name, so only the pointer tells them apart.
    let object =
        assets.object(font.texture.path_id).filter(|it| font.texture.file == 0 && it.class_id == class::TEXTURE_2D);
    let texture = Texture2D::read(assets, object.ok_or("its atlas is not in the same file")?);
    let texture = texture.map_err(|error| error.to_string())?;
    match texture.format().map_err(|error| error.to_string())? {
        format if format.has_alpha() => Ok(Some((font, texture))),
        format => Err(format!("its atlas is {}, which has no transparency", format.name())),
    }
}

#[derive(Serialize, Deserialize)]
struct Kept {
    name: String,
    version: (u16, u16, u16),
    atlas: KeptAtlas,
}

fn table_fact(font: &str) -> String {
    format!("{INDEX}/{font}/table")
}

fn atlas_fact(font: &str) -> String {
    format!("{INDEX}/{font}/atlas")
}

/// One atlas at a time, since each can be 64 MiB.
pub(super) fn keep(fonts: &[Baked], stock: &Stock, facts: &mut Facts) -> Result<()> {
    let mut index = Vec::new();
    for baked in fonts {
        let (atlas, packed) = atlas::keep(&baked.pixels(stock)?);
        let (name, Version(year, minor, patch)) = (baked.font.name.clone(), baked.assets.version());
        facts.set(&table_fact(&name), baked.font.to_bytes());
        facts.set(&atlas_fact(&name), packed);
        index.push(Kept { name, version: (year, minor, patch), atlas });
    }
    facts.set_json(INDEX, &index);
    Ok(())
}

fn index(facts: &Facts) -> Vec<Kept> {
    facts.json(INDEX).unwrap_or_default()
}

/// The names of the fonts that a project keeps, the main one first.
pub fn font_names(facts: &Facts) -> Vec<String> {
    index(facts).into_iter().map(|kept| kept.name).collect()
}

/// A font as the stock game has it, from what a project keeps.
pub fn stock_font(facts: &Facts, name: &str) -> Option<BitmapFont> {
    let Kept { version: (year, minor, patch), atlas, .. } = index(facts).into_iter().find(|kept| kept.name == name)?;
    let font = Font::parse(facts.get(&table_fact(name))?, Version(year, minor, patch)).ok()?;
    Some(BitmapFont::new(font, Atlas::kept(atlas, facts.get(&atlas_fact(name))?.clone())?))
}
