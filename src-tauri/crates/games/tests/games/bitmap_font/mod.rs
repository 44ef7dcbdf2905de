//! The Good Life's fonts, read and built without a project.

mod atlas;
mod fit;
mod salvage;

use std::collections::BTreeSet;
use std::fs::{self, File};

use sova_engine::{Build, Content, Intent, Stock};
use sova_fonts::bitmap::{self as font, BitmapFont, GlyphEdit};
use sova_games::good_life::{FONT_BUNDLE, MAIN_FONT, sample_fonts as sample};
use sova_glyphs::{Face, Typeface};
use sova_model::{Catalog, Records, Result, Value};
use sova_unity::{Font, Pixels, Texture2D, build, class};
use tempfile::TempDir;

const PHRASE: &str = "Ґава з’їла Євину щуку";
const ATLAS: i64 = -9_007_199_254_740_993;
const MATERIAL: i64 = 7;

struct Game {
    folder: TempDir,
    catalog: Catalog,
    records: Records,
}

impl Game {
    fn sample() -> Self {
        Self::with_bundle(&sample::bundle().unwrap())
    }

    fn with_bundle(bundle: &[u8]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("loc")).unwrap();
        let english = sova_games::good_life::loc::compose(&[(1, "A crow ate the pike")]);
        fs::write(folder.path().join("loc/English"), english).unwrap();
        fs::write(folder.path().join(FONT_BUNDLE), bundle).unwrap();
        let catalog = sova_games::good_life::GAME.read(&Stock::new(folder.path(), BTreeSet::new())).unwrap();
        Self { folder, catalog, records: Records::default() }
    }

    /// A bundle with the main font alone, baked into `pixels`.
    fn baked(mut pixels: Pixels, streamed: bool, adjust: impl FnOnce(&mut Font, &mut Pixels)) -> Self {
        let mut font = sample::bake(MAIN_FONT, (' '..='z').chain('А'..='я').chain(['ï']), &mut pixels, ATLAS);
        adjust(&mut font, &mut pixels);
        let texture = match streamed {
            true => build::streamed_texture(sample::UNITY, "Font Texture", &pixels, "archive:/CAB-t/CAB-t.resS", 0),
            false => build::texture(sample::UNITY, "Font Texture", &pixels),
        };
        let material = [&8u32.to_le_bytes()[..], b"_MainTex", &[0; 4], &ATLAS.to_le_bytes()].concat();
        let objects = [
            (1, class::FONT, font.to_bytes()),
            (MATERIAL, class::MATERIAL, material),
            (ATLAS, class::TEXTURE_2D, texture),
        ];
        let assets = build::serialized_file(sample::UNITY, 22, &objects);
        let entries = [("CAB-t", &assets[..]), ("CAB-t.resS", pixels.data())];
        Self::with_bundle(&build::bundle(sample::UNITY, &entries[..1 + usize::from(streamed)]))
    }

    fn stock(&self) -> Stock {
        Stock::new(self.folder.path(), BTreeSet::new())
    }

    fn font(&self) -> BitmapFont {
        font::stock_font(&self.catalog.facts, MAIN_FONT).unwrap()
    }

    fn texture(&self) -> (Texture2D, Pixels) {
        let container = self.stock().container(FONT_BUNDLE).unwrap();
        let assets = container.assets(container.entries()[0]).unwrap();
        let texture = Texture2D::read(&assets, assets.object(ATLAS).unwrap()).unwrap();
        let pixels = texture.pixels(&assets).unwrap();
        (texture, pixels)
    }

    fn edit(&mut self, character: char, value: Value) {
        self.records.put(GlyphEdit::key_of(MAIN_FONT, character), Some(value));
    }

    fn draw(&mut self, character: char, like: char) {
        self.edit(character, GlyphEdit::drawn(&Face::shipped().at(30.0).glyph(like).unwrap(), "Inter"));
    }

    fn build(&self, translation: Option<&str>) -> Result<Build> {
        let Catalog { lines, facts, .. } = &self.catalog;
        let intent = Intent { lines, texts: &[translation], records: &self.records, facts };
        sova_games::good_life::GAME.build(&intent, &self.stock())
    }

    /// The ids of the bundle's objects that a build replaces.
    fn replaced(&self, translation: Option<&str>) -> Vec<i64> {
        match self.build(translation).unwrap().files.get(FONT_BUNDLE) {
            Some(Content::Objects(entries)) => entries.values().flat_map(|objects| objects.keys()).copied().collect(),
            _ => Vec::new(),
        }
    }

    fn packed_bundle(&self, translation: Option<&str>) -> Vec<u8> {
        let Some(Content::Objects(edits)) = self.build(translation).unwrap().files.remove(FONT_BUNDLE) else {
            panic!("the bundle is unchanged")
        };
        let path = self.folder.path().join("packed");
        self.stock().container(FONT_BUNDLE).unwrap().write(&edits, &mut File::create(&path).unwrap()).unwrap();
        fs::read(path).unwrap()
    }

    /// The built game, read afresh as if it were stock.
    fn packed(&self, translation: Option<&str>) -> Self {
        Self::with_bundle(&self.packed_bundle(translation))
    }

    fn missing(&self, text: &str) -> String {
        let Catalog { lines, facts, .. } = &self.catalog;
        let lenses = sova_games::good_life::GAME.parts.iter().filter_map(|part| part.lens(lines, facts, &self.records));
        lenses.flat_map(|lens| lens.missing(&lines[0], text)).collect()
    }
}

#[track_caller]
fn assert_stock_pixels_kept(stock: &BitmapFont, packed: &BitmapFont, except: &str) {
    for character in stock.characters().filter(|&character| !except.contains(character)) {
        assert_eq!(packed.glyph(character).unwrap().bitmap, stock.glyph(character).unwrap().bitmap, "{character}");
    }
}
