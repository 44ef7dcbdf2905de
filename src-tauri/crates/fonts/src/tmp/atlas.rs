//! Writes the added letters into the game: glyphs into the atlas, growing it if need be, and entries into its fonts.
//!
//! An atlas only ever doubles, with the stock glyphs left where they are. Their texture coordinates are then halved
//! exactly, so they draw as they did.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kurbo::Shape;
use rayon::prelude::*;
use sova_engine::assets::AssetFile;
use sova_engine::{Build, PartReason, Stock};
use sova_glyphs::{Bitmap, Native, Rect, Room};
use sova_model::{FileContext, Result, Skipped, Stage};
use sova_unity::{Area, MAX_TEXTURE_SIDE, Pixels, RgbaImage};

use super::asset::Entry;
use super::bake::{Baked, Raster, around};
use super::fit::FontSet;
use super::font::{Addition, Drawing, Font};
use super::materials::{self, Growth};
use super::stored::{Located, Page, Place, Stored};

/// Glyphs are placed on a grid this coarse. It keeps compressed blocks apart, and the search for room short.
const CELL: u32 = 4;
/// Letters drawn between two reports of progress.
const BATCH: usize = 256;

/// What becomes of an added letter.
enum Made {
    /// It has a glyph in the atlas already.
    Shared(Entry),
    /// With its glyph index, if the source gives it one.
    New(Baked, Option<u32>),
}

pub(super) fn write(fitted: &FontSet, stock: &Stock, build: &mut Build) -> Result<()> {
    let mut sharing = BTreeMap::<&Place, Vec<&Font>>::new();
    for (atlas, font) in fitted.fonts.iter().filter_map(|font| Some((font.listed.atlas.as_ref()?, font))) {
        sharing.entry(atlas).or_default().push(font);
    }
    let is_touched =
        |font: &&Font| font.is_stale || !font.added.is_empty() || font.at_run_time.iter().any(|it| !it.is_ascii());
    let mut grown = HashMap::new();
    for fonts in sharing.values().filter(|fonts| fonts.iter().any(is_touched)) {
        match Atlas::open(stock, fonts)? {
            Some(atlas) => atlas.fill(stock, build, &mut grown)?,
            None => build.skipped.push(Skipped::new(&fonts[0].listed.asset.name, PartReason::FontGone)),
        }
    }
    if grown.is_empty() { Ok(()) } else { materials::follow(&grown, stock, build) }
}

/// The textures that some fonts share. Mostly there is one of each.
struct Atlas<'a> {
    fonts: Vec<(&'a Font, Stored)>,
    pages: Vec<Page>,
    /// The page that new glyphs go to.
    open: usize,
    room: Room,
}

impl<'a> Atlas<'a> {
    fn open(stock: &Stock, listed: &[&'a Font]) -> Result<Option<Self>> {
        let mut fonts = Vec::new();
        for &font in listed {
            let asset = &font.listed.asset;
            let at = |file: AssetFile| Some(Located { object: *file.assets.object(asset.path_id)?, file });
            let Some(stored) = AssetFile::open(stock, &asset.file)?.and_then(|file| Stored::read(stock, at(file)?))
            else {
                return Ok(None);
            };
            fonts.push((font, stored));
        }
        let Some((_, widest)) = fonts.iter().max_by_key(|(_, stored)| stored.asset.open_page()) else {
            return Ok(None);
        };
        let (Ok(mut pages), open) = (widest.pages(stock), widest.asset.open_page()) else { return Ok(None) };
        let (width, height) = widest.asset.atlas_size();
        if width.max(height) > MAX_TEXTURE_SIDE {
            return Ok(None);
        }
        if fonts.iter().any(|(font, _)| font.is_stale) {
            fonts.iter_mut().for_each(|(_, stored)| stored.asset.empty());
            pages[open].pixels.iter_mut().for_each(|pixels| pixels.data_mut().fill(0));
        }
        let mut room = Room::new(width, height, CELL, MAX_TEXTURE_SIDE);
        for Stored { asset, .. } in fonts.iter().map(|(_, stored)| stored) {
            let glyphs = asset.glyphs.values().filter(|it| it.page == open && !it.rect.is_empty());
            let used = asset.used().filter(|_| asset.open_page() == open);
            glyphs.map(|it| around(it.rect, asset.padding().min(width) + 1)).chain(used).for_each(|it| room.take(it));
        }
        Ok(Some(Self { fonts, pages, open, room }))
    }

    fn place(&mut self, width: u32, height: u32) -> Option<Rect> {
        let pixels = self.pages[self.open].pixels.as_ref();
        self.room.place(width, height, |rect| {
            let read = |pixels: &Pixels| {
                let Rect { x, y, width, height } =
                    rect.overlap(&Rect { x: 0, y: 0, width: pixels.width(), height: pixels.height() })?;
                Bitmap::new(width, height, pixels.read_alpha(Area { x, y, width, height }))
            };
            pixels.and_then(read).unwrap_or_default()
        })
    }

    fn fill(mut self, stock: &Stock, build: &mut Build, grown: &mut HashMap<Place, Growth>) -> Result<()> {
        let (mut entries, mut patches, mut taken) = (Vec::new(), Vec::new(), Vec::new());
        let before = self.room.size();
        for member in 0..self.fonts.len() {
            let (font, stored) = &self.fonts[member];
            let (font, raster) = (*font, stored.raster(stock, &self.pages));
            let mut made = make(font, stored, &raster, &self.pages, stock)?;
            // Tall glyphs first leave the fewest gaps.
            made.sort_by_key(|(_, made)| {
                std::cmp::Reverse(if let Made::New(baked, _) = made { baked.texels.height() } else { 0 })
            });
            // From the top of what kerning can name, far above any glyph that a dynamic font will draw.
            let used = BTreeSet::from_iter(stored.asset.glyphs.keys().copied());
            let mut spare = (0x8000..0xFFFF).rev().chain(0x10000..).filter(|it| !used.contains(it));
            let mut own = Vec::new();
            for (letter, made) in made {
                let (baked, index) = match made {
                    Made::Shared(entry) => {
                        own.push((letter, entry));
                        continue;
                    }
                    Made::New(baked, index) => (baked, index.or_else(|| spare.next()).unwrap_or_default()),
                };
                let mut entry =
                    Entry { index, metrics: baked.metrics, scale: 1.0, rect: Rect::default(), page: self.open };
                if let Some((width, height)) = baked.room(raster.padding) {
                    let Some(cells) = self.place(width, height) else {
                        build.skipped.push(Skipped::new(&font.listed.asset.name, PartReason::AtlasFull));
                        break;
                    };
                    let used;
                    (entry.rect, used) = baked.rects(cells, raster.padding);
                    taken.push((used, cells));
                    patches.push((cells.x + 1, cells.y + 1, baked.texels));
                }
                own.push((letter, entry));
            }
            own.sort_by_key(|&(letter, _)| letter);
            entries.push(own);
        }
        self.leave_room();

        let (size, name) = (self.room.size(), &self.fonts[0].0.listed.asset.name);
        let is_emptied = self.fonts.iter().any(|(font, _)| font.is_stale);
        if size == before && !is_emptied && entries.iter().all(Vec::is_empty) {
            return Ok(());
        }
        for (number, Page { at, texture, pixels }) in self.pages.into_iter().enumerate() {
            let patches = if number == self.open { &patches[..] } else { &[] };
            if size != before {
                grown.insert(at.place(), Growth { by: name.clone(), times: (size.0 / before.0, size.1 / before.1) });
            }
            let pixels = match pixels {
                Some(pixels) if size != before => pixels.grown(size.0, size.1),
                Some(pixels) if is_emptied || !patches.is_empty() => Ok(pixels),
                _ if patches.is_empty() => continue,
                _ => texture.format().and_then(|format| Pixels::blank(format, size.0, size.1, 1)),
            };
            let mut pixels = pixels.in_file(stock.path(&at.file.file))?;
            patches.iter().for_each(|(x, y, texels)| pixels.write(*x, *y, &white(texels)));
            build.replace(name, at.file.target(at.object.path_id), texture.with_pixels(pixels));
        }
        for ((font, Stored { at, mut asset }), entries) in self.fonts.into_iter().zip(entries) {
            asset.occupy(size, if asset.open_page() == self.open { &taken } else { &[] });
            asset.remove(|letter| entries.binary_search_by_key(&letter, |&(letter, _)| letter).is_ok());
            entries.into_iter().for_each(|(letter, entry)| asset.add(letter, entry));
            let bytes = asset.to_bytes().in_file(stock.path(&at.file.file))?;
            build.replace(&font.listed.asset.name, at.file.target(at.object.path_id), bytes);
        }
        Ok(())
    }

    /// A dynamic font with one page shows boxes once that is full, so it is grown until all that it may draw would fit.
    fn leave_room(&mut self) {
        let mut sizes = Vec::new();
        for (font, Stored { asset, .. }) in &self.fonts {
            let is_bounded = font.listed.drawing == Drawing::FromSource && asset.has_pages() != Some(true);
            let Some(source) = font.unhinted().filter(|_| is_bounded && !font.at_run_time.is_empty()) else { continue };
            let letters: BTreeSet<char> = font.at_run_time.iter().copied().chain('!'..='~').collect();
            let side = |length: f64| {
                (length as u32).saturating_add(asset.padding().saturating_mul(2)).min(MAX_TEXTURE_SIDE) + 3
            };
            let outlines = letters.into_iter().filter(|&it| !font.holds(it)).filter_map(|it| source.outline(it));
            sizes.extend(outlines.map(|it| it.bounding_box()).map(|it| (side(it.height()), side(it.width()))));
        }
        sizes.sort_by(|a, b| b.cmp(a));
        // The game packs them as they come, which takes more room.
        for &(height, width) in sizes.iter().chain(sizes.iter().step_by(5)) {
            self.place(width, height);
        }
    }
}

/// Draws a font's added letters, on all cores.
fn make(font: &Font, stored: &Stored, raster: &Raster, pages: &[Page], stock: &Stock) -> Result<Vec<(char, Made)>> {
    let (source, mut made) = (font.hinted(), Vec::new());
    let added = Vec::from_iter(font.added.iter());
    for (number, batch) in added.chunks(BATCH).enumerate() {
        stock.task().step(Stage::Building, &font.listed.asset.name, number * BATCH, added.len())?;
        let one = |&(&letter, addition): &(&char, &Addition)| {
            Some((letter, make_letter(letter, addition, (font, stored), source.as_ref(), raster, pages)?))
        };
        made.par_extend(batch.par_iter().filter_map(one));
    }
    Ok(made)
}

fn make_letter(
    letter: char,
    addition: &Addition,
    (font, Stored { asset, .. }): (&Font, &Stored),
    source: Option<&Native>,
    raster: &Raster,
    pages: &[Page],
) -> Option<Made> {
    let Addition::Made(made) = addition else {
        let index = font.source_index(source?, letter).filter(|_| !asset.is_old());
        return Some(match index.and_then(|index| asset.glyphs.get(&index)) {
            Some(&entry) => Made::Shared(entry),
            None => Made::New(raster.own(source?, letter)?, index),
        });
    };
    if let Some(&entry) = made.twin().and_then(|twin| asset.letters.get(&twin)) {
        return Some(Made::Shared(entry));
    }
    let unzoom = 1.0 / font.table.zoom();
    let base = made.base.and_then(|base| {
        let mut field = match asset.letters.get(&base) {
            Some(entry) => raster.field(entry, pages.get(entry.page)?.pixels.as_ref()?, raster.padding)?,
            None => raster.field_of(raster.own(source?, base)?)?,
        };
        field.grid.left += made.shift * unzoom;
        Some(field)
    });
    let ink = kurbo::Affine::scale(unzoom.into()) * &made.ink;
    Some(Made::New(raster.composed(base, &ink, made.advance * unzoom)?, None))
}

/// Lowest row first. The game tints its text, so the ink itself is white.
pub(super) fn white(texels: &Bitmap) -> RgbaImage {
    let last = texels.height() - 1;
    RgbaImage::from_fn(texels.width(), texels.height(), |x, y| [255, 255, 255, texels.at(x, last - y)].into())
}
