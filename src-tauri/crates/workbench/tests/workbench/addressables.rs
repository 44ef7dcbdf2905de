//! A catalog follows the bundle that a font's fit changes. The conformance tests judge the checksums themselves.

use std::fs;

use sova_engine::addressables::{Checksum, read, sample};
use sova_games::good_life::FONT_BUNDLE;
use sova_model::Task;
use sova_unity::Container;
use sova_workbench::pack;

use crate::desk::{Desk, GOOD_LIFE, code};

const OTHER: Checksum = Checksum { crc: 5, size: 6 };

fn live(desk: &Desk) -> Checksum {
    let path = desk.game.data.join(FONT_BUNDLE);
    Checksum { crc: Container::open(&path).unwrap().crc().unwrap(), size: fs::metadata(path).unwrap().len() }
}

fn listed(desk: &Desk, catalog: &str) -> Vec<Checksum> {
    let mut bundles = read(&fs::read(desk.game.data.join(catalog)).unwrap()).unwrap();
    bundles.sort_by(|a, b| a.id.cmp(&b.id));
    bundles.into_iter().map(|bundle| bundle.checksum).collect()
}

/// A game whose first line needs letters that its font lacks.
fn translated() -> (Desk, String) {
    let mut desk = Desk::sample(GOOD_LIFE);
    let line = desk.project.lines()[0].id.clone();
    desk.translate(&line, "Ґава з’їла");
    (desk, line)
}

#[test]
fn each_catalog_that_lists_a_bundle_is_written_and_restored_with_it() {
    let (mut desk, line) = translated();
    let (id, stock) = (format!("{{Path}}/{FONT_BUNDLE}"), live(&desk));
    // A CRC of one digit makes the record grow, which moves the one after it.
    desk.replace("catalog.json", &sample::json(&[(&id, Checksum { crc: 1, ..stock }), ("~other", OTHER)]));
    desk.replace("catalog_2.bin", &sample::binary(&[(&id, Checksum { crc: 0, ..stock }), ("~other", OTHER)]));
    desk.replace("catalog_3.bin", &sample::binary(&[(&format!("https://cdn/{FONT_BUNDLE}"), OTHER)]));
    desk.replace("shop_catalog.json", b"{\"hat\": 3}");
    let files = desk.game_files();

    desk.pack().unwrap();
    assert_ne!(live(&desk), stock);
    assert_eq!(listed(&desk, "catalog.json"), [live(&desk), OTHER]);
    assert_eq!(listed(&desk, "catalog_2.bin"), [Checksum { crc: 0, ..live(&desk) }, OTHER], "a check stays off");
    assert_eq!(listed(&desk, "catalog_3.bin"), [OTHER], "a namesake of another size is another bundle");

    desk.translate(&line, "Ґава з’їла!");
    assert_eq!(desk.pack().unwrap().files.unchanged, [FONT_BUNDLE, "catalog.json", "catalog_2.bin"]);
    desk.project.set_text(&line, None).unwrap();
    desk.pack().unwrap();
    assert_eq!(desk.game_files(), files);
}

#[test]
fn a_catalog_that_steam_has_put_back_is_written_again() {
    let (desk, _) = translated();
    let catalog = sample::json(&[(FONT_BUNDLE, live(&desk))]);
    desk.replace("catalog.json", &catalog);
    let files = desk.game_files();
    desk.pack().unwrap();
    desk.replace("catalog.json", &catalog);
    assert_eq!(desk.pack().unwrap().files.written, ["catalog.json"]);
    assert_eq!(listed(&desk, "catalog.json"), [live(&desk)]);
    pack::restore(&desk.project, &Task::default()).unwrap();
    assert_eq!(desk.game_files(), files);
}

#[test]
fn a_damaged_catalog_stops_the_pack() {
    let (desk, _) = translated();
    desk.replace("catalog.bin", &sample::binary(&[(FONT_BUNDLE, OTHER)])[..40]);
    let files = desk.game_files();
    assert_eq!(code(desk.pack()), "catalogUnreadable");
    assert_eq!(desk.game_files(), files);
}
