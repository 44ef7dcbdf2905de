//! A font as the game's files hold it: the script object, and the textures that it points at.

use sova_engine::Stock;
use sova_engine::assets::AssetFile;
use sova_unity::{MonoBehaviour, MonoScript, Object, PPtr, Pixels, Texture2D, TextureFormat};

use super::TmpReason;
use super::asset::{FontAsset, Population};
use super::bake::Raster;
use crate::material::Material;

/// An object and the file that it is in.
#[derive(Clone)]
pub(super) struct Located {
    pub file: AssetFile,
    pub object: Object,
}

/// Tells an object from every other of its game.
pub(super) type Place = (String, i64);

impl Located {
    pub fn follow(&self, stock: &Stock, pointer: PPtr) -> Option<Self> {
        let file = self.file.follow(stock, pointer)?;
        Some(Self { object: *file.assets.object(pointer.path_id)?, file })
    }

    pub fn place(&self) -> Place {
        (self.file.name.clone(), self.object.path_id)
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        self.file.assets.read(&self.object).ok()
    }

    /// A script object's bytes, with the best layout that there is for them.
    pub fn reading(&self, stock: &Stock) -> Option<(sova_unity::Layout, Vec<u8>)> {
        let bytes = self.bytes()?;
        let script = self.follow(stock, MonoBehaviour::parse(&bytes).ok()?.script);
        let script = script.and_then(|script| MonoScript::parse(&script.bytes()?).ok());
        Some((stock.layouts().of(&self.file.assets, &self.object, script.as_ref(), &bytes).layout, bytes))
    }
}

pub(super) struct Stored {
    pub at: Located,
    pub asset: FontAsset,
}

/// One of a font's textures.
pub(super) struct Page {
    pub at: Located,
    pub texture: Texture2D,
    /// `None` in a dynamic font that has drawn nothing yet. The game then gives the texture its size.
    pub pixels: Option<Pixels>,
}

impl Stored {
    pub fn read(stock: &Stock, at: Located) -> Option<Self> {
        let (layout, bytes) = at.reading(stock)?;
        Some(Self { asset: FontAsset::read(layout, &bytes)?, at })
    }

    /// Fails unless letters can be added to them.
    pub fn pages(&self, stock: &Stock) -> Result<Vec<Page>, TmpReason> {
        let (width, height) = self.asset.atlas_size();
        let page = |pointer: PPtr| {
            let at = self.at.follow(stock, pointer).ok_or(TmpReason::FontTextureMissing)?;
            let texture = Texture2D::read(&at.file.assets, &at.object).map_err(|_| TmpReason::FontTextureMissing)?;
            if !texture.format().is_ok_and(TextureFormat::has_alpha) || self.asset.is_coloured() {
                return Err(TmpReason::FontTextureFormat { format: texture.format_id });
            }
            let is_dynamic = self.asset.population() != Population::Static;
            let pixels = match (texture.width, texture.height) {
                (0..=1, 0..=1) if is_dynamic && width.min(height) > 1 => None,
                size if size != (width, height) => return Err(TmpReason::FontTextureScaled),
                _ => Some(texture.pixels(&at.file.assets).map_err(|_| TmpReason::FontTextureMissing)?),
            };
            Ok(Page { at, texture, pixels })
        };
        let pages: Vec<Page> = self.asset.pages().into_iter().map(page).collect::<Result<_, _>>()?;
        if self.asset.open_page() < pages.len() { Ok(pages) } else { Err(TmpReason::FontTextureMissing) }
    }

    pub fn raster(&self, stock: &Stock, pages: &[Page]) -> Raster {
        // As the game does, for a font that was converted from an old one and lost its padding.
        let of_material = || {
            let material = self.at.follow(stock, self.asset.material()?)?.bytes()?;
            Some((Material(&material).float("_GradientScale")? - 1.0) as u32)
        };
        let padding = Some(self.asset.padding()).filter(|&it| it > 0).or_else(of_material).unwrap_or(0);
        let is_two_toned = |page: &Page| page.pixels.iter().flat_map(Pixels::data).all(|&it| it == 0 || it == 255);
        let hard = self.asset.is_monochrome() || self.asset.is_old() && pages.iter().all(is_two_toned);
        Raster::of(&self.asset, padding.min(sova_glyphs::MAX_GLYPH_SIDE), hard)
    }
}
