//! The sample game's font bundle: the shipped font, baked as Unity bakes, with the faults of the game's own.

use sova_fonts::bitmap::{record, white};
use sova_glyphs::{Bitmap, Face, Rect, Typeface};
use sova_unity::{Font, Kerning, PPtr, Pixels, TextureFormat, build, class};

use super::MAIN_FONT;

pub const UNITY: &str = "2020.1.17f1";
const SIZE: f32 = 30.0;

/// Neighbours that a 64-bit float cannot tell apart, as the game's own ids can be.
const FIRST_ATLAS: i64 = -9_007_199_254_740_993;

pub fn bundle() -> sova_unity::Result<Vec<u8>> {
    let ascii = || ' '..='~';
    let text = ascii().chain('¡'..='ÿ').chain('А'..='я').chain("Ёё–—“”…№".chars());
    let fonts: [(_, Vec<char>, _); 3] = [
        (MAIN_FONT, text.collect(), Pixels::blank(TextureFormat::Dxt5, 512, 512, 1)?),
        ("NotoSansSC-Bold", ascii().collect(), Pixels::blank(TextureFormat::Alpha8, 256, 256, 1)?),
        ("NotoSansTC-Bold", ascii().collect(), Pixels::blank(TextureFormat::Alpha8, 256, 256, 1)?),
    ];
    let mut objects = Vec::new();
    for ((name, characters, mut pixels), index) in fonts.into_iter().zip(0..) {
        let font = bake(name, characters, &mut pixels, FIRST_ATLAS + index);
        objects.push((FIRST_ATLAS + index, class::TEXTURE_2D, build::texture(UNITY, "Font Texture", &pixels)));
        objects.push((index + 1, class::FONT, font.to_bytes()));
    }
    Ok(build::bundle(UNITY, &[("CAB-sample", &build::serialized_file(UNITY, 22, &objects))]))
}

/// Draws `characters` into `pixels` in tight rows, wide ones transposed, and Cyrillic in squares.
pub fn bake(name: &str, characters: impl IntoIterator<Item = char>, pixels: &mut Pixels, texture: i64) -> Font {
    let face = Face::shipped().at(SIZE);
    let mut atlas = Bitmap::blank(pixels.width(), pixels.height());
    let mut records = Vec::new();
    let (mut x, mut y, mut shelf) = (0, 0, 0);
    for (character, glyph) in characters.into_iter().filter_map(|it| Some((it, face.glyph(it)?))) {
        let mut glyph = glyph.padded(1);
        let (width, height) = (glyph.bitmap.width(), glyph.bitmap.height());
        glyph.advance = glyph.advance.round();
        if ('Ё'..='ё').contains(&character) {
            (glyph.left, glyph.advance) = ((SIZE as i32 - width as i32) / 2, SIZE);
        }
        let flipped = width > height;
        let stored = match flipped {
            true => Bitmap::from_fn(height, width, |x, y| glyph.bitmap.at(width - 1 - y, height - 1 - x)),
            false => glyph.bitmap.clone(),
        };
        if x + stored.width() > atlas.width() {
            (x, y, shelf) = (0, y + shelf, 0);
        }
        atlas.paste(&stored, x as i32, y as i32);
        let rect = Rect { x, y, width: stored.width(), height: stored.height() };
        let mut info = record(character.into(), &glyph, rect, (atlas.width(), atlas.height()));
        info.flipped = flipped;
        records.push(info);
        (x, shelf) = (rect.right(), shelf.max(rect.height));
    }
    pixels.write(0, 0, &white(&atlas));
    records.sort_by_key(|info| info.code);

    let pair = |&[first, second]: &[u8; 2]| Kerning { first: first.into(), second: second.into(), amount: -2.0 };
    Font {
        size: SIZE,
        line_spacing: 36.0,
        ascent: 29.0,
        descent: -7.0,
        texture: PPtr { file: 0, path_id: texture },
        characters: records,
        kerning: [b"AV", b"To", b"VA", b"Ye", b"Yo"].map(pair).into(),
        ..build::font(UNITY, name)
    }
}
