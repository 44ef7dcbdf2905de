//! Font, Texture2D, Sprite, TextAsset, scripts and labels. The first byte picks the class, and the second Unity's version.

use std::sync::Arc;

use sova_unity::{
    Area, Container, Font, MonoBehaviour, MonoScript, Pixels, RgbaImage, SerializedFile, Sprite, TextAsset, Texture2D,
    TextureFormat, Version, atlas_frames, build, class,
};

use crate::{Seeds, desk, scratch_file, translation};

const VERSIONS: [&str; 6] = ["2017.2.1p3", "2020.1.17f1", "5.6.0f3", "2018.4.2f1", "2022.3.1f1", "2023.2.1f1"];

pub fn seeds() -> Seeds {
    let seed = |class: i32, version: usize, bytes: &[u8]| [&[class as u8, version as u8], bytes].concat();
    let small = desk::objects().into_iter().filter(|(_, bytes)| bytes.len() < 8192);
    let mut seeds: Seeds = small.map(|(class, bytes)| seed(class, 0, &bytes)).collect();
    // An empty sprite, whose vertices have one channel.
    seeds.push(seed(class::SPRITE, 0, &[&[0; 144][..], &[1, 0, 0, 0, 0, 0, 0, 3], &[0; 64]].concat()));
    for (index, version) in VERSIONS.into_iter().enumerate() {
        for format in TextureFormat::ALL {
            let pixels = Pixels::blank(format, 10, 6, 3).unwrap();
            seeds.push(seed(class::TEXTURE_2D, index, &build::texture(version, "inline", &pixels)));
            seeds.push(seed(class::TEXTURE_2D, index, &build::streamed_texture(version, "s", &pixels, "a.resS", 8)));
        }
    }
    seeds
}

pub fn check(data: &[u8]) {
    let [class, version, bytes @ ..] = data else { return };
    let Some(version) = VERSIONS.get(usize::from(*version)) else { return };
    let text = translation(data, 0).unwrap_or_default();
    match i32::from(*class) {
        class::FONT => {
            // Padding and flags are written afresh, so the first writing may differ from the input. The next may not.
            let Ok(first) = Font::parse(bytes, Version::parse(version)).map(|font| font.to_bytes()) else { return };
            assert_eq!(Font::parse(&first, Version::parse(version)).unwrap().to_bytes(), first);
        }
        class::TEXT_ASSET => {
            let Ok(asset) = TextAsset::parse(bytes) else { return };
            let written = asset.with_script(text.as_bytes());
            assert_eq!(TextAsset::parse(&written).unwrap().script, text.as_bytes());
        }
        class::MONO_BEHAVIOUR => drop(MonoBehaviour::parse(bytes)),
        class::SPRITE => {
            let version = Version::parse(version);
            drop(atlas_frames(bytes, version));
            let Ok(sprite) = Sprite::parse(bytes.to_vec(), version) else { return };
            let written = sprite.untrimmed();
            assert_eq!(Sprite::parse(written, version).unwrap().has_margin(), sprite.has_margin());
        }
        class::MONO_SCRIPT => drop(MonoScript::parse(bytes)),
        class::TEXTURE_2D => check_texture(version, bytes),
        class => {
            let file = alone_in_file(version, class, bytes);
            file.name(&file.objects()[0]).unwrap();
        }
    }
}

fn alone_in_file(version: &str, class: i32, bytes: &[u8]) -> Arc<SerializedFile> {
    let file = build::serialized_file(version, 22, &[(1, class, bytes.to_vec())]);
    Container::open(&scratch_file("a", &file)).unwrap().assets("").unwrap()
}

fn read_texture(version: &str, bytes: &[u8]) -> sova_unity::Result<(Texture2D, Pixels)> {
    let file = alone_in_file(version, class::TEXTURE_2D, bytes);
    let texture = Texture2D::read(&file, &file.objects()[0])?;
    // The decoder of foreign formats panics on damage, which Sova catches and the fuzzer would not let it.
    texture.format()?;
    texture.pixels(&file).map(|pixels| (texture, pixels))
}

fn check_texture(version: &str, bytes: &[u8]) {
    scratch_file("a.resS", &bytes.repeat(4));
    let Ok((texture, mut pixels)) = read_texture(version, bytes) else { return };
    let (width, height) = (pixels.width(), pixels.height());
    for level in 0..pixels.mip_count() {
        assert_eq!(pixels.picture(level).dimensions(), pixels.level_size(level));
    }
    pixels.read_alpha(Area { x: 1, y: 1, width, height });
    pixels.write(width / 2, height / 2, &RgbaImage::new(1, 1));
    if let Ok(grown) = pixels.grown(width, height * 2) {
        pixels = grown;
    }
    assert!(read_texture(version, &texture.with_pixels(pixels.clone())).unwrap().1 == pixels);
}
