//! What a profile gets from the shared parts, wherever its files have such things.

use sova_engine::Content;
use sova_fonts::bitmap::font_names;
use sova_fonts::labels::{Fitter, Sizes, Wording};
use sova_games::good_life::sample_fonts::{UNITY, bake};
use sova_games::missing;
use sova_model::Task;
use sova_unity::{Font, PPtr, Pixels, TextureFormat, Version, build, class};

use crate::missing_game::MissingGame;

const BUNDLE: &str = "StreamingAssets/ui/menu";
const LABEL: &str = "ui:StreamingAssets/ui/menu:5";

/// A label in one bundle, with its bitmap font in another and its script in a loose file.
fn with_bundles() -> MissingGame {
    let mut pixels = Pixels::blank(TextureFormat::Alpha8, 256, 256, 1).unwrap();
    let font = bake("Arcade", ' '..='Z', &mut pixels, 2).to_bytes();
    let fonts = [(1, class::FONT, font), (2, class::TEXTURE_2D, build::texture(UNITY, "Font Texture", &pixels))];
    let fonts = build::bundle(UNITY, &[("CAB-f0", &build::serialized_file(UNITY, 22, &fonts))]);
    let label = build::ui_text(4, PPtr { file: 1, path_id: 1 }, PPtr { file: 2, path_id: 1 }, "YES");
    let externals = ["globalgamemanagers.assets", "archive:/cab-f0/cab-f0"];
    let menu = build::serialized_file_with_externals(UNITY, 22, &[(5, class::MONO_BEHAVIOUR, label)], &externals);
    let menu = build::bundle(UNITY, &[("CAB-m0", &menu)]);
    let backup = ("StreamingAssets/ui/menu.bak", menu.clone());
    let mut game = MissingGame::with(&[("StreamingAssets/fonts", fonts), (BUNDLE, menu), backup]);
    let found = sova_games::missing::GAME.scan(&game.stock(), &Task::default()).unwrap();
    game.catalog.append(found);
    game
}

#[test]
fn bundles_are_found_at_any_depth_and_their_backups_are_not() {
    let game = with_bundles();
    let stock = game.stock();
    let index = stock.index().unwrap();
    let bundles = index.files().filter(|file| file.contains('/'));
    assert_eq!(Vec::from_iter(bundles), ["StreamingAssets/fonts", BUNDLE]);
}

#[test]
fn a_labels_bitmap_font_gets_the_letters_of_that_label_alone() {
    let game = with_bundles();
    assert_eq!(font_names(&game.catalog.facts), ["Arcade"]);
    assert_eq!(game.build(&[("msg:1010000", "Щ")]).unwrap().files.len(), 1);

    let built = game.build(&[(LABEL, "ЖД"), ("msg:1010000", "Щ")]).unwrap();
    assert!(built.files.contains_key(BUNDLE));
    let Content::Objects(entries) = &built.files["StreamingAssets/fonts"] else { panic!("not an object edit") };
    let font = Font::parse(&entries["CAB-f0"][&1], Version(2020, 1, 17)).unwrap();
    let added = font.characters.iter().filter_map(|it| char::from_u32(it.code)).filter(|it| !it.is_ascii());
    assert_eq!(String::from_iter(added), "ДЖ");
}

#[test]
fn a_label_is_measured_in_its_bitmap_font_at_its_own_size() {
    let game = with_bundles();
    let fitter = Fitter::new(missing::GAME.part().unwrap(), &game.catalog.facts, &game.records);
    let (_, label) = fitter.labels_of(game.line(LABEL)).next().unwrap();
    let width = |text, size| {
        fitter.show(label, &Sizes { size, ..label.sizes() }, Wording { source: "YES", text }).setting.width
    };
    // It is baked at 30 pixels, with a kerned pair.
    assert_eq!(width("AV", 30.0), width("A", 30.0) + width("V", 30.0) - 2.0);
    assert_eq!(width("HOЖ", 15.0), width("HOЖ", 30.0) / 2.0);
    assert!(width("Ж", 30.0) > width("H", 30.0));
}
