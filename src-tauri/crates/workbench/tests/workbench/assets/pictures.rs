use std::fs;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use sova_engine::pictures::{Shape, Transparency};
use sova_model::{Record, Result, Task, Value};
use sova_project::undo;
use sova_unity::{Container, Pixels, Texture2D, TextureFormat, build, class};
use sova_workbench::assets::{self, Edition, PictureReplaced};
use sova_workbench::update;

use super::{UNITY, object, plant, saved, scanned, tamper};
use crate::desk::{Desk, MISSING};

const SIGN: &str = "NPC05_signboard_al";
const SIGNS: &str = "sharedassets25.assets";
const GREEN: Rgba<u8> = Rgba([0, 255, 0, 255]);

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn green(width: u32, height: u32) -> Vec<u8> {
    encoded(RgbaImage::from_pixel(width, height, GREEN), ImageFormat::Png)
}

fn texture(name: &str, format: TextureFormat, width: u32, height: u32) -> Vec<u8> {
    build::texture(UNITY, name, &Pixels::blank(format, width, height, 1).unwrap())
}

fn replace(desk: &mut Desk, name: &str, bytes: &[u8]) -> Result<PictureReplaced> {
    let replacement = assets::picture(&desk.project, name, Edition::Stock)?.encode(&saved(desk, "new.png", bytes))?;
    assets::replace_picture(&mut desk.project, replacement)
}

fn file_of(textures: &[(i64, Vec<u8>)]) -> Vec<u8> {
    let objects: Vec<_> = textures.iter().map(|(id, bytes)| (*id, class::TEXTURE_2D, bytes.clone())).collect();
    build::serialized_file(UNITY, 17, &objects)
}

fn pixels(desk: &Desk, file: &str, path_id: i64) -> Pixels {
    let assets = Container::open(&desk.game.data.join(file)).unwrap().assets("").unwrap();
    Texture2D::read(&assets, assets.object(path_id).unwrap()).unwrap().pixels(&assets).unwrap()
}

#[test]
fn pictures_with_words_come_first_and_a_bad_file_is_named() {
    let desk = scanned(&[("level9", b"not an asset file at all".into())]);
    let names: Vec<_> = assets::list(&desk.project).unwrap().into_iter().map(|picture| picture.name).collect();
    assert_eq!(names, ["load", "save", "stamp01", SIGN, "harbour_night"]);
    assert_eq!(desk.project.skipped().iter().map(|it| &it.name).collect::<Vec<_>>(), ["level9"]);
    assert_eq!(
        assets::picture(&desk.project, SIGN, Edition::Stock).unwrap().fitted(50).unwrap().dimensions(),
        (50, 25)
    );
}

#[test]
fn lettering_over_an_export_changes_only_its_blocks_and_the_preview_is_what_ships() {
    let mut desk = scanned(&[]);
    let (stock, file) = (pixels(&desk, SIGNS, 7), saved(&desk, "sign.png", b""));
    assets::picture(&desk.project, SIGN, Edition::Packed).unwrap().export(&file).unwrap();
    assert!(replace(&mut desk, SIGN, &fs::read(&file).unwrap()).unwrap().change.is_none());

    let mut lettered = image::open(&file).unwrap().into_rgba8();
    lettered.put_pixel(0, 127, GREEN);
    replace(&mut desk, SIGN, &encoded(lettered, ImageFormat::Png)).unwrap();
    assert_eq!(desk.pack().unwrap().files.written, [SIGNS]);
    let packed = pixels(&desk, SIGNS, 7);
    assert_eq!((packed.format(), packed.mip_count()), (TextureFormat::Dxt5, 3));
    assert!(packed.data()[..16] != stock.data()[..16] && packed.data()[16..32_768] == stock.data()[16..32_768]);

    let shown = |edition| assets::picture(&desk.project, SIGN, edition).unwrap().fitted(4096).unwrap();
    assert!(shown(Edition::Packed) == packed.picture(0) && shown(Edition::Stock) == stock.picture(0));
}

#[test]
fn a_file_is_read_by_its_content_however_it_was_saved() {
    let mut desk = scanned(&[]);
    let grey = DynamicImage::from(RgbaImage::from_pixel(256, 96, Rgba([90, 90, 90, 255])));
    for (picture, format) in [
        (DynamicImage::from(grey.to_luma8()), ImageFormat::Png),
        (grey.to_rgba16().into(), ImageFormat::Png),
        (grey.to_rgb8().into(), ImageFormat::Jpeg),
    ] {
        assets::revert_picture(&mut desk.project, "stamp01").unwrap();
        let replaced = replace(&mut desk, "stamp01", &encoded(picture, format)).unwrap();
        assert_eq!(replaced.transparency, Some(Transparency::Lost));
        assert!(
            assets::picture(&desk.project, "stamp01", Edition::Packed).unwrap().fitted(256).unwrap() == grey.to_rgba8()
        );
    }
    let clear = encoded(RgbaImage::new(192, 128), ImageFormat::Png);
    assert_eq!(replace(&mut desk, "harbour_night", &clear).unwrap().transparency, Some(Transparency::Dropped));
}

#[test]
fn a_bad_file_or_name_is_refused_with_what_is_needed() {
    let mut desk = scanned(&[("sharedassets2.assets", file_of(&[(4, texture("load", TextureFormat::Alpha8, 8, 8))]))]);
    let whole = green(256, 96);
    for (name, bytes, said) in [
        ("save", &green(96, 256)[..], "it is 96×256, and the game needs exactly 256×96"),
        ("save", b"8BPS a Photoshop file", "not a PNG or JPEG"),
        ("save", &whole[..whole.len() - 40], "cut short or damaged"),
        ("load", &whole, "Use one of resources.assets:232, sharedassets2.assets:4"),
        ("sharedassets2:4", &green(8, 8), "keeps only this picture's transparency"),
        ("logo", &whole, "no picture named logo"),
    ] {
        let error = replace(&mut desk, name, bytes).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
    assert_eq!(undo::undo(&mut desk.project).unwrap(), None);
}

#[test]
fn a_replacement_follows_its_picture_through_a_game_update() {
    let (file, old) = ("sharedassets2.assets", |name| texture(name, TextureFormat::Rgba32, 8, 8));
    let mut desk = scanned(&[(file, file_of(&[(1, old("twin")), (2, old("twin")), (3, old("resized"))]))]);
    for name in ["sharedassets2.assets:2", "resized"] {
        replace(&mut desk, name, &green(8, 8)).unwrap();
    }
    let new = [
        (2, old("twin")),
        (3, texture("twin", TextureFormat::Dxt1, 8, 8)),
        (4, texture("resized", TextureFormat::Rgba32, 16, 8)),
    ];
    desk.replace(file, &file_of(&new));
    update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();

    let skipped = desk.pack().unwrap().skipped;
    assert!(skipped.len() == 1 && skipped[0].reason.to_string().contains("now 16×8"));
    assert_eq!([object(&desk, file, 2), object(&desk, file, 4)], [new[0].1.clone(), new[2].1.clone()]);
    assert_eq!(
        (pixels(&desk, file, 3).format(), pixels(&desk, file, 3).picture(0)[(0, 0)]),
        (TextureFormat::Dxt1, GREEN)
    );
}

#[test]
fn a_strangers_record_is_checked_before_it_is_packed() {
    let mut desk = Desk::sample(MISSING);
    let shape = Shape { width: 256, height: 96, format: 12, mip_count: 1 };
    fs::copy(desk.game.data.join("resources.assets"), desk.game.root.join("other.assets")).unwrap();
    plant(&mut desk.project, Shape::key("../other.assets:load"), Value::of(&shape).with_blob([0]));
    let packed = desk.pack().unwrap();
    assert!(packed.files.written.is_empty() && packed.skipped[0].reason.to_string().contains("no such picture"));

    for (value, said) in [
        (Value::of(&shape), "holds no pixels"),
        (Value::of(&shape).with_blob([0x10, 7]), "pixels are damaged"),
        (Value::of(&Shape { mip_count: u32::MAX, ..shape }).with_blob([0]), "mip levels"),
        (Value { json: "[]".into(), blob: None }, "malformed"),
    ] {
        plant(&mut desk.project, Shape::key("resources.assets:load"), value);
        let error = desk.pack().unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn a_picture_that_another_tool_replaced_is_kept_exactly() {
    let mut desk = Desk::sample(MISSING);
    let theirs = Pixels::from_picture(TextureFormat::Dxt5, 3, RgbaImage::from_pixel(256, 128, GREEN)).unwrap();
    let with_spare_bytes = Pixels::new(theirs.format(), 256, 128, 3, [theirs.data(), &[0; 16]].concat()).unwrap();
    tamper(&mut desk, SIGNS, ".bak", 7, build::texture(UNITY, SIGN, &with_spare_bytes));
    let replaced = assets::list(&desk.project).unwrap().into_iter().filter(|picture| picture.replacement.is_some());
    assert_eq!(replaced.map(|picture| picture.name).collect::<Vec<_>>(), [SIGN]);

    // As Steam's verification does.
    fs::copy(desk.game.data.join("sharedassets25.assets.bak"), desk.game.data.join(SIGNS)).unwrap();
    update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
    desk.pack().unwrap();
    assert!(pixels(&desk, SIGNS, 7) == theirs);
}
