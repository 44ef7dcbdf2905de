//! A shader measures its shadows and bevels by the size of the atlas, which every material keeps for itself.

use std::collections::HashMap;

use sova_engine::assets::AssetFile;
use sova_engine::{Build, Stock};
use sova_model::{FileContext, Result};
use sova_unity::{Object, class};

use super::stored::Place;
use crate::material::Material;

/// How many times wider and taller a texture has become, and for which font.
pub(super) struct Growth {
    pub by: String,
    pub times: (u32, u32),
}

/// Tells every material of a grown texture, wherever in the game it is.
pub(super) fn follow(grown: &HashMap<Place, Growth>, stock: &Stock, build: &mut Build) -> Result<()> {
    let index = stock.index()?;
    let holds_one = |file: &str| grown.keys().any(|(name, _)| name.starts_with(file));
    for entry in index.holding(class::MATERIAL).filter(|entry| index.linked(entry).any(|it| holds_one(&it.file))) {
        let file = AssetFile::at(stock, &entry.file, &entry.name)?;
        let resize = |object: &Object, bytes: &[u8]| {
            let material = Material(bytes);
            let texture = material.main_texture().filter(|it| grown.keys().any(|(_, id)| *id == it.path_id));
            let growth = texture.and_then(|it| grown.get(&(file.follow(stock, it)?.name, it.path_id)));
            let Some(Growth { by, times }) = growth else { return Ok(()) };
            for (name, times) in [("_TextureWidth", times.0), ("_TextureHeight", times.1)] {
                if let Some((at, side)) = material.value_at(name).zip(material.float(name)).filter(|_| times > 1) {
                    build.splice(
                        by,
                        file.target(object.path_id),
                        at..at + 4,
                        (side * times as f32).to_le_bytes().into(),
                    );
                }
            }
            Ok(())
        };
        file.assets
            .read_each(|object| object.class_id == class::MATERIAL, resize)
            .in_file(stock.unwatched_path(&file.file))?;
    }
    Ok(())
}
