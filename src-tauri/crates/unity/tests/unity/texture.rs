use std::fs;

use image::Rgba;
use proptest::collection::vec;
use proptest::prelude::*;
use sova_unity::{Area, Error, Pixels, Result, RgbaImage, Texture2D, TextureFormat, build, class};

use crate::scratch::{OnDisk, UNITY};

fn gradient(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba([(40 + 2 * x) as u8, (30 + x + y) as u8, (200 - y) as u8, (250 - x) as u8])
    })
}

fn loose(version: &str, object: Vec<u8>) -> OnDisk {
    OnDisk::open(&build::serialized_file(version, 17, &[(1, class::TEXTURE_2D, object)])).unwrap()
}

fn read(file: &OnDisk, entry: &str) -> Result<(Texture2D, Pixels)> {
    let assets = file.container.assets(entry)?;
    let texture = Texture2D::read(&assets, assets.object(1).unwrap())?;
    let pixels = texture.pixels(&assets)?;
    Ok((texture, pixels))
}

fn changed_blocks(before: &Pixels, after: &Pixels) -> Vec<usize> {
    let pairs = before.data().chunks(16).zip(after.data().chunks(16));
    pairs.enumerate().filter(|(_, (old, new))| old != new).map(|(index, _)| index).collect()
}

#[test]
fn raw_row_zero_is_the_bottom_and_channels_are_in_the_named_order() {
    let picture = RgbaImage::from_raw(1, 2, vec![1, 2, 3, 4, 5, 6, 7, 8]).unwrap();
    let data = |format| Pixels::from_picture(format, 1, picture.clone()).unwrap().into_data();
    assert_eq!(data(TextureFormat::Alpha8), [8, 4]);
    assert_eq!(data(TextureFormat::Rgb24), [5, 6, 7, 1, 2, 3]);
    assert_eq!(data(TextureFormat::Rgba32), [5, 6, 7, 8, 1, 2, 3, 4]);
    assert_eq!(data(TextureFormat::Argb32), [8, 5, 6, 7, 4, 1, 2, 3]);
}

#[test]
fn every_format_keeps_a_picture_whose_sides_are_not_whole_blocks() {
    let picture = gradient(37, 22);
    for format in TextureFormat::ALL {
        let pixels = Pixels::from_picture(format, 6, picture.clone()).unwrap();
        let channels = if format == TextureFormat::Alpha8 { 3 } else { 0 }..if format.has_alpha() { 4 } else { 3 };
        let worst = (pixels.picture(0).pixels().zip(picture.pixels()))
            .flat_map(|(new, old)| channels.clone().map(|channel| new[channel].abs_diff(old[channel])))
            .max();
        let exact = format.block_side() == 1 && format.block_bytes() != 2;
        assert!(worst <= Some(if exact { 0 } else { 9 }), "{format:?} is off by {worst:?}");
        assert_eq!(pixels.picture(5).dimensions(), (1, 1));
    }
}

#[test]
fn the_colour_of_transparent_pixels_stays_out_of_smaller_levels() {
    let picture = RgbaImage::from_fn(2, 2, |x, _| if x == 0 { Rgba([255; 4]) } else { Rgba([0; 4]) });
    let pixels = Pixels::from_picture(TextureFormat::Rgba32, 2, picture).unwrap();
    assert_eq!(pixels.picture(1).into_raw(), [255, 255, 255, 128]);
}

#[test]
fn a_patch_touches_only_its_blocks_in_each_level() {
    let before = Pixels::from_picture(TextureFormat::Dxt5, 3, gradient(32, 32)).unwrap();
    let mut after = before.clone();
    after.write(8, 4, &RgbaImage::from_pixel(4, 4, Rgba([255, 0, 0, 9])));
    assert_eq!(changed_blocks(&before, &after), [8 + 2, 64 + 1, 64 + 16]);
    assert_eq!(after.read_alpha(Area { x: 8, y: 4, width: 4, height: 4 }), [9; 16]);
}

#[test]
fn repainting_keeps_the_blocks_that_look_the_same() {
    let before = Pixels::from_picture(TextureFormat::Bc7, 1, gradient(14, 8)).unwrap();
    let mut picture = before.picture(0);
    picture.put_pixel(13, 0, Rgba([0, 255, 0, 255]));
    assert_eq!(changed_blocks(&before, &before.repainted(picture)), [7]);
}

#[test]
fn growing_moves_no_pixel() {
    let old = Area { x: 0, y: 0, width: 16, height: 16 };
    for format in [TextureFormat::Alpha8, TextureFormat::Dxt5, TextureFormat::Argb32] {
        let before = Pixels::from_picture(format, 3, gradient(16, 16)).unwrap();
        let after = before.grown(32, 32).unwrap();
        assert_eq!(after.read(old), before.read(old));
        assert_eq!(after.read_alpha(Area { x: 16, y: 0, width: 16, height: 32 }), [0; 512]);
        assert!(matches!(before.grown(16_385, 16), Err(Error::TextureSize { .. })));
    }
}

#[test]
fn streamed_pixels_are_found_and_stored_inline_in_every_layout() {
    let pixels = Pixels::from_picture(TextureFormat::Rgb24, 3, gradient(7, 5)).unwrap();
    let stream = [b"other", pixels.data()].concat();
    for version in ["5.4.0p4", "2017.2.0f3", "2017.3.1f1", "2018.2.0f1", "2020.1.17f1", "2020.3.12f1", "2022.3.0f1"] {
        let beside = loose(version, build::streamed_texture(version, "sign", &pixels, "a.resS", 5));
        fs::write(beside.folder.path().join("a.resS"), &stream).unwrap();
        let object = build::streamed_texture(version, "sign", &pixels, "archive:/CAB/CAB.resS", 5);
        let cab = build::serialized_file(version, 22, &[(1, class::TEXTURE_2D, object)]);
        let bundle = OnDisk::open(&build::bundle(version, &[("CAB", &cab), ("CAB.resS", &stream)])).unwrap();

        for (texture, found) in [read(&beside, "").unwrap(), read(&bundle, "CAB").unwrap()] {
            assert!(found == pixels && texture.is_streamed(), "{version}");
            assert_eq!(texture.with_pixels(found), build::texture(version, "sign", &pixels), "{version}");
        }
    }
}

#[test]
fn an_alpha_that_writes_as_the_release_before_is_read_and_written_so() {
    let pixels = Pixels::from_picture(TextureFormat::Rgba32, 1, gradient(7, 5)).unwrap();
    for (alpha, before) in [("2020.2.0a8", "2020.1.17f1"), ("2020.1.0a2", "2019.4.1f1"), ("2022.2.0a1", "2022.1.0f1")] {
        let object = build::texture(before, "sign", &pixels);
        let (texture, found) = read(&loose(alpha, object.clone()), "").unwrap();
        assert!(found == pixels && texture.with_pixels(found) == object, "{alpha}");
    }
}

#[test]
fn a_stream_that_is_absent_short_or_elsewhere_is_named() {
    let pixels = Pixels::blank(TextureFormat::Alpha8, 4, 4, 1).unwrap();
    let elsewhere = tempfile::TempDir::new().unwrap();
    fs::write(elsewhere.path().join("a.resS"), pixels.data()).unwrap();
    let file = loose(
        UNITY,
        build::streamed_texture(UNITY, "sign", &pixels, elsewhere.path().join("a.resS").to_str().unwrap(), 0),
    );
    assert!(matches!(read(&file, ""), Err(Error::NoStream { name }) if name == "a.resS"));
    fs::write(file.folder.path().join("a.resS"), [0; 15]).unwrap();
    assert!(matches!(read(&file, ""), Err(Error::NoStream { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn a_damaged_texture_is_refused_or_decodes_at_its_size(format in 0..TextureFormat::ALL.len(), hits in vec((any::<usize>(), any::<u8>()), 1..6)) {
        let mut object = build::texture(UNITY, "t", &Pixels::blank(TextureFormat::ALL[format], 6, 5, 2).unwrap());
        for (at, byte) in hits {
            let at = at % object.len();
            object[at] = byte;
        }
        if let Ok((texture, pixels)) = read(&loose(UNITY, object), "") {
            prop_assert_eq!(pixels.picture(0).dimensions(), (texture.width, texture.height));
        }
    }

    #[test]
    fn a_patch_is_clipped_and_reads_back(x in 0u32..12, y in 0u32..12, width in 0u32..9, height in 0u32..9) {
        let mut pixels = Pixels::blank(TextureFormat::Argb32, 9, 10, 4).unwrap();
        let patch = gradient(width, height);
        pixels.write(x, y, &patch);
        let found = pixels.read(Area { x, y, width, height });
        prop_assert!(found.enumerate_pixels().all(|(x, y, pixel)| pixel == patch.get_pixel(x, y)));
        prop_assert!(pixels == Pixels::from_picture(TextureFormat::Argb32, 4, pixels.picture(0)).unwrap());
    }
}
