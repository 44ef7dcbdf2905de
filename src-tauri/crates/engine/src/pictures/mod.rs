//! Texture2D objects, some of which hold words.
//!
//! A replacement is kept encoded, in its texture's format and with its mip levels. A pack then only copies it, the
//! preview shows the very pixels that ship, and every machine builds the same bytes.

mod import;
mod sprites;
mod words;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sova_model::{Catalog, Error, Facts, FileContext, Flaw, Key, Record, Records, Result, Skipped, Task, Value};
use sova_unity::{ForeignFormat, Pixels, Texture2D, TextureFormat, class};

use crate::assets::{self, Asset};
use crate::{Build, Intent, Part, PartReason, Stock};

pub use import::{PictureError, Replacement, Transparency, replacement, shows};
pub use words::{Mark, Words};

const FACT: &str = "pictures";

pub struct Pictures {
    /// The names of those that are known to hold words. A final `*` stands for any ending.
    pub with_words: &'static [&'static str],
}

/// Unity gives this name to every Font's atlas, which is the fonts' to edit.
fn is_atlas(texture: &Asset) -> bool {
    texture.name == "Font Texture"
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub asset: Asset,
    pub shape: Shape,
}

impl Picture {
    pub fn stock_pixels(&self, stock: &Stock) -> Result<Pixels> {
        let (_, file, object) = assets::locate(stock, class::TEXTURE_2D, &self.asset.id)?.ok_or_else(|| {
            Error::bad_file(&self.asset.file, PartReason::AssetGone { name: self.asset.name.clone() })
        })?;
        let pixels = Texture2D::read(&file.assets, &object).and_then(|texture| texture.pixels(&file.assets));
        pixels.in_file(stock.path(&file.file))
    }

    pub fn key(&self) -> Key {
        Shape::key(&self.asset.id)
    }

    /// The pixels in the record under [`Self::key`].
    pub fn unpack(&self, value: &Value) -> Result<Pixels> {
        unpack(&self.key(), value)
    }
}

/// How a texture is stored. As a record, under its asset's id, it replaces a picture: the blob is then the texture's
/// data as one LZ4 block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    /// Unity's number for it.
    pub format: i32,
    pub mip_count: u32,
}

impl Record for Shape {
    const KIND: &'static str = "picture";
}

impl Shape {
    fn of(texture: &Texture2D) -> Self {
        Self { width: texture.width, height: texture.height, format: texture.format_id, mip_count: texture.mip_count }
    }

    /// The format that new pixels are stored in: its own, if Sova can encode that. `None` if Sova cannot decode it.
    pub fn format(self) -> Option<TextureFormat> {
        TextureFormat::from_id(self.format).or(ForeignFormat::from_id(self.format).map(|it| it.stored_as))
    }

    /// Such as `DXT5`, or Unity's number for a format that Sova cannot convert.
    pub fn format_name(self) -> String {
        let name = ForeignFormat::from_id(self.format).map(|it| it.name).or(self.format().map(TextureFormat::name));
        name.map_or_else(|| format!("#{}", self.format), str::to_owned)
    }

    pub fn blank(self) -> sova_unity::Result<Pixels> {
        let unknown = || sova_unity::Error::Unsupported(sova_unity::Feature::TextureFormat { format: self.format });
        Pixels::blank(self.format().ok_or_else(unknown)?, self.width, self.height, self.mip_count)
    }
}

/// Those known to hold words come first, then those whose names suggest it. Empty until the game is scanned.
pub fn list(facts: &Facts) -> Vec<Picture> {
    facts.json(FACT).unwrap_or_default()
}

fn pack(pixels: &Pixels) -> Value {
    let (width, height, format, mip_count) =
        (pixels.width(), pixels.height(), pixels.format() as i32, pixels.mip_count());
    Value::of(&Shape { width, height, format, mip_count }).with_blob(lz4_flex::block::compress(pixels.levels()))
}

fn shape_of(key: &Key, value: &Value) -> Result<Shape> {
    value.parse().ok_or_else(|| Error::bad_record(key, Flaw::Malformed))
}

fn unpack(key: &Key, value: &Value) -> Result<Pixels> {
    let packed = value.bytes().ok_or_else(|| Error::bad_record(key, PartReason::NoPixels))?;
    let mut pixels = shape_of(key, value)?.blank().map_err(|error| Error::bad_record(key, error))?;
    let data = pixels.data_mut();
    if lz4_flex::block::decompress_into(packed, data).ok() != Some(data.len()) {
        return Err(Error::bad_record(key, PartReason::PixelsDamaged));
    }
    Ok(pixels)
}

impl Part for Pictures {
    fn scan(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        let mut pictures = Vec::new();
        assets::scan(stock, &[class::TEXTURE_2D], catalog, task, |file, catalog| {
            for (asset, object) in file.named(class::TEXTURE_2D)?.into_iter().filter(|(asset, _)| !is_atlas(asset)) {
                match Texture2D::read(&file.assets, &object) {
                    // It is empty until the game draws into it.
                    Ok(texture) if texture.width == 0 || texture.height == 0 => {}
                    Ok(texture) => pictures.push(Picture { asset, shape: Shape::of(&texture) }),
                    Err(reason) => catalog.skipped.push(Skipped::new(&asset.address(), reason)),
                }
            }
            Ok(())
        })?;
        pictures.sort_by_cached_key(|picture| self.words(picture, &Records::default()));
        catalog.facts.set_json(FACT, &pictures);
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        if intent.records.of_kind(Shape::KIND).next().is_none() {
            return Ok(());
        }
        let mut replaced = Vec::new();
        for (key, value) in intent.records.of_kind(Shape::KIND) {
            let made_for = shape_of(key, value)?;
            match assets::locate(stock, class::TEXTURE_2D, &key.name)? {
                Some(place) => replaced.push((place, key, value, made_for)),
                None => build.skipped.push(Skipped::new(&key.name, PartReason::PictureGone)),
            }
        }
        let cutouts = sprites::find(stock, &replaced.iter().map(|it| &it.0.0).collect::<Vec<_>>())?;
        for ((asset, file, object), key, value, made_for) in replaced {
            let path = stock.path(&file.file);
            let texture = Texture2D::read(&file.assets, &object).in_file(&path)?;
            let shape = Shape::of(&texture);
            let Some(format) =
                shape.format().filter(|_| (shape.width, shape.height) == (made_for.width, made_for.height))
            else {
                let reason = PartReason::PictureChanged { width: shape.width, height: shape.height };
                build.skipped.push(Skipped::new(&key.name, reason));
                continue;
            };
            let mut pixels = unpack(key, value)?;
            // A game update may store the same picture another way.
            if (pixels.format(), pixels.mip_count()) != (format, shape.mip_count) {
                pixels = Pixels::from_picture(format, shape.mip_count, pixels.picture(0)).in_file(&path)?;
            }
            if let Some(cutouts) = cutouts.get(&asset.id) {
                cutouts.show(&asset, texture.pixels(&file.assets).ok().as_ref(), &pixels, build);
            }
            build.replace(&asset.title(), file.target(object.path_id), texture.with_pixels(pixels));
        }
        Ok(())
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.scan(stock, &mut catalog, &Task::default())?;
        let pictures = list(&catalog.facts);
        let mut formats = BTreeMap::<String, u32>::new();
        for picture in &pictures {
            *formats.entry(picture.shape.format_name()).or_default() += 1;
        }
        let formats: Vec<_> = formats.iter().map(|(format, count)| format!("{count} {format}")).collect();
        let with_words = pictures.iter().filter(|picture| self.is_known(picture)).count();
        Ok(vec![
            ("Pictures".into(), format!("{}, of which {with_words} are known to hold words", pictures.len())),
            ("Picture formats".into(), formats.join(", ")),
        ])
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[Shape::KIND]
    }

    fn salvage(&self, patched: &Stock, _stock: &Stock, records: &mut Records) -> Result<()> {
        assets::salvage::<Shape>(patched, class::TEXTURE_2D, records, |asset, versions| {
            let [new, old] =
                versions.map(|(assets, object)| Texture2D::read(assets, object).and_then(|it| it.pixels(assets)).ok());
            new.filter(|new| !is_atlas(asset) && Some(new) != old.as_ref()).map(|new| pack(&new))
        })
    }
}
