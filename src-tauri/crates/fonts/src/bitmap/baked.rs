//! Finds the baked fonts in a game's files, and keeps them as facts.

use serde::{Deserialize, Serialize};
use sova_engine::assets::{self, Asset, AssetFile};
use sova_engine::{PartReason, Stock, Target};
use sova_model::{Catalog, Facts, Flaw, Message, Result, Skipped};
use sova_unity::{CharacterInfo, Font, Object, PPtr, Pixels, Texture2D, Version, class};

use super::BitmapFont;
use super::atlas::{self, Atlas, KeptAtlas};
use crate::Fonts;
use crate::material::Material;

/// The fonts of the profile's home, and those that a scan finds elsewhere.
pub(super) const AT_HOME: &str = "bitmap-fonts";
pub(super) const ELSEWHERE: &str = "bitmap-fonts-scanned";

/// A font that can be edited. Its pixels are still on disk.
pub(super) struct Baked {
    pub asset: Asset,
    pub file: AssetFile,
    pub font: Font,
    pub texture: Texture2D,
    /// The texture's file and path id.
    atlas: (AssetFile, i64),
}

impl Baked {
    fn pixels(&self) -> sova_unity::Result<Pixels> {
        self.texture.pixels(&self.atlas.0.assets)
    }

    pub fn atlas_target(&self) -> Target {
        self.atlas.0.target(self.atlas.1)
    }

    pub fn load(&self) -> sova_unity::Result<BitmapFont> {
        Ok(BitmapFont::new(self.font.clone(), Atlas::new(self.pixels()?)))
    }

    /// Keeps the font as facts, unless it is a copy of one that is kept, and gives its row of the index.
    pub fn keep(&self, profile: &Fonts, is_copy: bool, facts: &mut Facts) -> sova_unity::Result<Kept> {
        let (atlas, packed) = atlas::keep(&self.pixels()?);
        let (name, Version(year, minor, patch)) = (self.font.name.clone(), self.file.assets.version());
        if !is_copy {
            facts.set(&table_fact(&name), self.font.to_bytes());
            facts.set(&atlas_fact(&name), packed);
        }
        let away = (profile.home != Some(&self.file.file)).then(|| (self.asset.id.clone(), self.file.file.clone()));
        Ok(Kept { name, path_id: self.asset.path_id, version: (year, minor, patch), atlas, away })
    }
}

/// The fonts of one asset file that can be edited. The others are named in `catalog`, with their reasons.
pub(super) fn baked_in(stock: &Stock, file: &AssetFile, catalog: &mut Catalog) -> sova_unity::Result<Vec<Baked>> {
    let mut fonts = Vec::new();
    for (asset, object) in file.named(class::FONT)? {
        match open(stock, file, &asset, &file.assets.read(&object)?) {
            Ok(baked) => fonts.extend(baked),
            Err(reason) => assets::skip(catalog, Skipped::new(&asset.title(), reason)),
        }
    }
    // Two fonts on one atlas would draw over each other's glyphs, and two of one name would share their records.
    let marks: Vec<_> = fonts.iter().map(|it| (it.font.name.clone(), it.atlas_target())).collect();
    let clashes =
        |it: &mut Baked| marks.iter().filter(|mark| mark.0 == it.font.name || mark.1 == it.atlas_target()).count() > 1;
    for clashing in fonts.extract_if(.., clashes) {
        catalog.skipped.push(Skipped::new(&clashing.font.name, PartReason::FontsClash));
    }
    Ok(fonts)
}

/// The same for a file on disk, with the profile's main font first.
pub(super) fn baked_fonts(profile: &Fonts, stock: &Stock, file: &str, catalog: &mut Catalog) -> Result<Vec<Baked>> {
    let mut fonts = Vec::new();
    assets::visit(stock, file, catalog, |file, catalog| {
        baked_in(stock, file, catalog).map(|found| fonts.extend(found))
    })?;
    fonts.sort_by_cached_key(|it| (profile.known.first() != Some(&it.font.name.as_str()), it.font.name.clone()));
    Ok(fonts)
}

/// `None` for a font that is drawn from outlines at run time.
fn open(stock: &Stock, file: &AssetFile, asset: &Asset, bytes: &[u8]) -> Result<Option<Baked>, Message> {
    let font = Font::parse(bytes, file.assets.version()).map_err(Message::new)?;
    if font.characters.is_empty() {
        return Ok(None);
    }
    if font.to_bytes() != bytes {
        return Err(Message::new(Flaw::RebuildDiffers));
    }
    let (atlas, object) = atlas_of(stock, file, &font).ok_or_else(|| Message::new(PartReason::AtlasGone))?;
    let texture = Texture2D::read(&atlas.assets, &object).map_err(Message::new)?;
    let format = texture.format().map_err(Message::new)?;
    if !format.has_alpha() {
        return Err(Message::new(PartReason::AtlasOpaque { format: format.name().to_string() }));
    }
    let is_scaled = |info: &&CharacterInfo| {
        let stored = [info.uv.width * texture.width as f32, info.uv.height * texture.height as f32].map(f32::abs);
        (stored[0] + stored[1] - info.vert.width.abs() - info.vert.height.abs()).abs() > 2.0
    };
    if font.characters.iter().filter(is_scaled).count() * 2 > font.characters.len() {
        return Err(Message::new(PartReason::GlyphsScaled));
    }
    Ok(Some(Baked { asset: asset.clone(), file: file.clone(), font, texture, atlas: (atlas, object.path_id) }))
}

/// A font that Unity baked points at its atlas. One that was put together in the editor has it in its material alone.
fn atlas_of(stock: &Stock, file: &AssetFile, font: &Font) -> Option<(AssetFile, Object)> {
    let follow = |from: &AssetFile, pointer: PPtr, class_id: i32| {
        let file = from.follow(stock, pointer)?;
        let object = *file.assets.object(pointer.path_id).filter(|object| object.class_id == class_id)?;
        Some((file, object))
    };
    follow(file, font.texture, class::TEXTURE_2D).or_else(|| {
        let (file, material) = follow(file, font.material, class::MATERIAL)?;
        follow(&file, Material(&file.assets.read(&material).ok()?).main_texture()?, class::TEXTURE_2D)
    })
}

/// Records name a font by its name alone, so fonts of one name in several files are copies that change together.
#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    pub name: String,
    #[serde(default)]
    path_id: i64,
    version: (u16, u16, u16),
    atlas: KeptAtlas,
    /// The id and the file of a font that is not in the profile's home.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    away: Option<(String, String)>,
}

impl Kept {
    pub fn id(&self, profile: &Fonts) -> String {
        self.away.as_ref().map_or_else(|| profile.id_of(&self.name), |(id, _)| id.clone())
    }

    pub fn asset(&self, profile: &Fonts) -> Asset {
        Asset {
            id: self.id(profile),
            file: self.file(profile).to_owned(),
            name: self.name.clone(),
            path_id: self.path_id,
        }
    }

    pub fn is(&self, baked: &Baked) -> bool {
        self.name == baked.font.name && self.away.as_ref().is_none_or(|(id, _)| *id == baked.asset.id)
    }

    pub fn file<'a>(&'a self, profile: &Fonts) -> &'a str {
        self.away.as_ref().map_or(profile.home.unwrap_or_default(), |(_, file)| file)
    }
}

fn table_fact(font: &str) -> String {
    format!("{AT_HOME}/{font}/table")
}

fn atlas_fact(font: &str) -> String {
    format!("{AT_HOME}/{font}/atlas")
}

pub(super) fn index(facts: &Facts) -> Vec<Kept> {
    [AT_HOME, ELSEWHERE].iter().filter_map(|name| facts.json::<Vec<Kept>>(name)).flatten().collect()
}

/// The names of the fonts that a project keeps, the main one first.
pub fn font_names(facts: &Facts) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    index(facts).into_iter().map(|kept| kept.name).filter(|name| seen.insert(name.clone())).collect()
}

/// The ids of a font and of its copies.
pub fn font_ids(profile: &Fonts, facts: &Facts, name: &str) -> Vec<String> {
    index(facts).iter().filter(|kept| kept.name == name).map(|kept| kept.id(profile)).collect()
}

/// A font as the stock game has it, from what a project keeps.
pub fn stock_font(facts: &Facts, name: &str) -> Option<BitmapFont> {
    let (place, kept) = index(facts).into_iter().enumerate().find(|(_, kept)| kept.name == name)?;
    let (year, minor, patch) = kept.version;
    let font = Font::parse(facts.get(&table_fact(name))?, Version(year, minor, patch)).ok()?;
    let mut font = BitmapFont::new(font, Atlas::kept(kept.atlas, facts.get(&atlas_fact(name))?.clone())?);
    font.main = place == 0;
    Some(font)
}
