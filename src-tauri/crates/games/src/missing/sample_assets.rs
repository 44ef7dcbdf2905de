//! The sample game's fonts, pictures and labels.

use image::{Pixel, Rgba, RgbaImage};
use sova_glyphs::{Face, LineMetrics, Typeface};
use sova_model::{FileContext, Result};
use sova_unity::{Font, PPtr, Pixels, TextureFormat, build, class};

use super::sample::UNITY;
use super::{PHONE, RESOURCES, SUBTITLES, boxes};

type Objects = Vec<(i64, i32, Vec<u8>)>;

const SUBTITLE_FONT: i64 = 1100;
const SCRIPTS: &str = "globalgamemanagers.assets";
const SIGNS: &str = "sharedassets25.assets";
const SIGN_STREAM: &str = "sharedassets25.assets.resS";

const NIGHT: Rgba<u8> = Rgba([24, 34, 62, 255]);
const CREAM: Rgba<u8> = Rgba([244, 234, 208, 255]);
const CLEAR: Rgba<u8> = Rgba([196, 48, 43, 0]);
const RED: Rgba<u8> = Rgba([196, 48, 43, 255]);
const WOOD: Rgba<u8> = Rgba([96, 66, 42, 255]);

/// What they add to `resources.assets`.
pub fn resources() -> Result<Objects> {
    let texture = |path_id, name, format, mip_count, picture| -> Result<_> {
        let pixels = Pixels::from_picture(format, mip_count, picture).in_file(RESOURCES)?;
        Ok((path_id, class::TEXTURE_2D, build::texture(UNITY, name, &pixels)))
    };
    Ok(vec![
        (SUBTITLE_FONT, class::FONT, font(SUBTITLES, Face::shipped())),
        (SUBTITLE_FONT + 1, class::FONT, font(PHONE, &boxes::sample::phone_font())),
        texture(101, "harbour_night", TextureFormat::Dxt1, 1, harbour())?,
        texture(232, "load", TextureFormat::Dxt5, 1, sign("LOAD", 96, CREAM, NIGHT))?,
        texture(475, "save", TextureFormat::Dxt5, 1, sign("SAVE", 96, CREAM, NIGHT))?,
        texture(661, "stamp01", TextureFormat::Rgba32, 1, sign("PAID", 96, RED, CLEAR))?,
    ])
}

/// A menu with labels, the script that they are instances of, and a sign whose pixels are streamed.
pub fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let script = build::mono_script("UnityEngine.UI", "Text", "UnityEngine.UI.dll");
    let (in_scripts, in_resources) = (PPtr { file: 1, path_id: 1 }, PPtr { file: 2, path_id: SUBTITLE_FONT });
    let mut menu = Vec::new();
    for (number, (name, text)) in
        (1..).zip([("Yes", "YES"), ("No", "NO"), ("Question", "New Text"), ("Clock", "00:00")])
    {
        menu.push((number, class::GAME_OBJECT, build::game_object(name, 410 + number)));
        menu.push((410 + number, class::MONO_BEHAVIOUR, build::ui_text(number, in_scripts, in_resources, text)));
    }
    let pixels = Pixels::from_picture(TextureFormat::Dxt5, 3, sign("FERRY", 128, CREAM, WOOD)).in_file(SIGNS)?;
    let signboard = build::streamed_texture(UNITY, "NPC05_signboard_al", &pixels, SIGN_STREAM, 0);
    Ok(vec![
        (SCRIPTS, build::serialized_file(UNITY, 17, &[(1, class::MONO_SCRIPT, script)])),
        ("level3", build::serialized_file_with_externals(UNITY, 17, &menu, &[SCRIPTS, RESOURCES])),
        (SIGNS, build::serialized_file(UNITY, 17, &[(7, class::TEXTURE_2D, signboard)])),
        (SIGN_STREAM, pixels.into_data()),
    ])
}

fn font(name: &str, face: &Face) -> Vec<u8> {
    let LineMetrics { size, ascent, descent, height: line_spacing } = face.at(16.0).line();
    let data = face.bytes().to_vec();
    Font { size, ascent, descent, line_spacing, data, convert_case: -2, ..build::font(UNITY, name) }.to_bytes()
}

/// A word in a frame.
fn sign(word: &str, height: u32, ink: Rgba<u8>, ground: Rgba<u8>) -> RgbaImage {
    const WIDTH: u32 = 256;

    let letters = Face::shipped().at(56.0).draw(word, None).bitmap;
    let (left, top) = ((WIDTH as i32 - letters.width() as i32) / 2, (height as i32 - letters.height() as i32) / 2);
    let letters = letters.window(-left, -top, WIDTH, height);
    RgbaImage::from_fn(WIDTH, height, |x, y| {
        let in_frame = (8..12).contains(&x.min(y).min(WIDTH - 1 - x).min(height - 1 - y));
        let mut pixel = ground;
        pixel.blend(&Rgba([ink[0], ink[1], ink[2], if in_frame { 255 } else { letters.at(x, y) }]));
        pixel
    })
}

/// The moon over the water.
fn harbour() -> RgbaImage {
    RgbaImage::from_fn(192, 128, |x, y| {
        let (from_moon, depth) = ((x.abs_diff(132).pow(2) + y.abs_diff(36).pow(2)).isqrt(), y.saturating_sub(80));
        let glow = match depth {
            0 if from_moon < 14 => 200,
            0 => 600 / from_moon + y / 3,
            _ if y % 4 == 0 && x.abs_diff(132) < 6 + depth / 2 + y * 7 % 5 => 150 - 2 * depth,
            _ => 0,
        } as u8;
        Rgba([NIGHT[0] + glow, NIGHT[1] + glow, NIGHT[2] + glow / 4 * 3, 255])
    })
}
