//! Gives a sprite its margin back when a replacement picture has ink there.

use std::collections::HashMap;

use sova_model::{Catalog, Result, Skipped, Task};
use sova_unity::{Area, Frame, Pixels, Rect, Sprite, atlas_frames, class};

use crate::assets::{self, Asset};
use crate::{Build, PartReason, Stock, Target};

/// A pixel has new ink if it is more opaque than it was by this much. Less may be compression.
const NEW_INK: u8 = 16;

/// What the game cuts out of one texture.
#[derive(Default)]
pub struct Cutouts {
    frames: Vec<Rect>,
    /// Each with its frame.
    with_margin: Vec<(Target, Rect, Sprite)>,
}

/// The cutouts of the textures that have any, by id. A sprite may lie in another file than its texture.
pub fn find(stock: &Stock, textures: &[&Asset]) -> Result<HashMap<String, Cutouts>> {
    let mut found: HashMap<_, Cutouts> = HashMap::new();
    assets::scan(
        stock,
        &[class::SPRITE, class::SPRITE_ATLAS],
        &mut Catalog::default(),
        &Task::default(),
        |file, _| {
            let assets = &file.assets;
            let mut add = |Frame { texture, rect }, sprite: Option<(i64, Sprite)>| {
                let mut wanted = textures.iter().filter(|it| it.path_id == texture.path_id);
                let Some(asset) =
                    wanted.find(|it| file.follow(stock, texture).is_some_and(|file| file.name == it.file))
                else {
                    return;
                };
                let cutouts = found.entry(asset.id.clone()).or_default();
                cutouts.frames.push(rect);
                cutouts.with_margin.extend(sprite.map(|(path_id, sprite)| (file.target(path_id), rect, sprite)));
            };
            // One that cannot be parsed does not even say which texture it is cut from.
            for object in assets.of_class(class::SPRITE) {
                if let Ok(sprite) = Sprite::parse(assets.read(object)?, assets.version())
                    && let Some(frame) = sprite.frame()
                {
                    add(frame, sprite.has_margin().then_some((object.path_id, sprite)));
                }
            }
            for object in assets.of_class(class::SPRITE_ATLAS) {
                for frame in atlas_frames(&assets.read(object)?, assets.version()).unwrap_or_default() {
                    add(frame, None);
                }
            }
            Ok(())
        },
    )?;
    Ok(found)
}

impl Cutouts {
    /// Untrims each sprite that would cut new ink off, and names a place where ink lies outside them all.
    pub fn show(&self, picture: &Asset, old: Option<&Pixels>, new: &Pixels, build: &mut Build) {
        let (width, height) = (new.width(), new.height());
        let alpha = |pixels: &Pixels| pixels.read_alpha(Area { x: 0, y: 0, width, height });
        let (old, new) = (old.map(alpha).unwrap_or_default(), alpha(new));
        let old = old.into_iter().chain(std::iter::repeat(0));
        let mut ink: Vec<bool> = new.into_iter().zip(old).map(|(new, old)| new.saturating_sub(old) > NEW_INK).collect();

        // The pixels whose centres lie in a rectangle.
        let within = |rect: Rect| {
            let span =
                |from: f32, length: f32, side: u32| from.round() as u32..((from + length).round() as u32).min(side);
            span(rect.y, rect.height, height).flat_map(move |y| span(rect.x, rect.width, width).map(move |x| (x, y)))
        };
        let at = |x: u32, y: u32| (y * width + x) as usize;
        for (target, frame, sprite) in &self.with_margin {
            if within(*frame).any(|(x, y)| ink[at(x, y)] && !sprite.draws(x as f32 + 0.5, y as f32 + 0.5)) {
                build.replace(&picture.title(), target.clone(), sprite.untrimmed());
            }
        }
        self.frames.iter().flat_map(|&frame| within(frame)).for_each(|(x, y)| ink[at(x, y)] = false);
        if let Some(stray) = ink.iter().rposition(|&inked| inked) {
            let (x, y) = (stray as u32 % width, height - 1 - stray as u32 / width);
            let reason = PartReason::OutsideSprites { x, y };
            build.skipped.push(Skipped::new(&picture.title(), reason));
        }
    }
}
