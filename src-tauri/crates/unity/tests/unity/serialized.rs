use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use sova_unity::{Error, Version, build, class};

use crate::scratch::{OnDisk, UNITY, exercise, filler};

fn three(format: u32) -> Vec<u8> {
    let objects =
        [3, 1, 2].map(|id| (id, class::TEXT_ASSET, build::text_asset(&format!("n{id}"), &filler(id as u32, 9))));
    build::serialized_file(UNITY, format, &objects)
}

fn refusal(bytes: &[u8]) -> Error {
    OnDisk::open(bytes).err().expect("a refusal")
}

/// Where a file from [`three`] in format 17 has its object count, and an object's row.
const COUNT: usize = 63;
fn row_of(path_id: usize) -> usize {
    68 + 20 * (path_id - 1)
}

#[test]
fn the_listed_order_and_the_stored_order_are_both_kept() {
    let written = OnDisk::open(&three(17)).unwrap().rewrite("", &[(1, vec![9; 101])]).unwrap();
    let file = OnDisk::open(&written).unwrap();
    let mut objects = file.container.assets("").unwrap().objects().to_vec();
    assert_eq!(objects.iter().map(|object| object.path_id).collect::<Vec<_>>(), [1, 2, 3]);
    objects.sort_by_key(|object| object.offset);
    assert_eq!(objects.iter().map(|object| object.path_id).collect::<Vec<_>>(), [3, 1, 2]);
}

#[test]
fn tables_may_end_anywhere_and_an_object_may_grow_by_any_amount() {
    for spare in 0..16 {
        let objects = [(1, class::FONT, filler(1, 24)), (2, class::FONT, filler(2, 8)), (3, class::FONT, filler(3, 5))];
        let stock = build::serialized_file_with_externals(UNITY, 17, &objects, &[&"x".repeat(spare)]);
        let file = OnDisk::open(&stock).unwrap();
        assert_eq!(file.rewrite("", &[]).unwrap(), stock);
        for growth in 0..=16 {
            let written = file.rewrite("", &[(1, filler(4, 24 + growth))]).unwrap();
            let expected = [(1, class::FONT, filler(4, 24 + growth)), objects[1].clone(), objects[2].clone()];
            assert_eq!(written, build::serialized_file_with_externals(UNITY, 17, &expected, &[&"x".repeat(spare)]));
        }
    }
}

#[test]
fn an_alignment_of_16_is_kept() {
    let stock = build::serialized_file(UNITY, 22, &[1, 2, 3].map(|id| (id, class::FONT, filler(id as u32, 28))));
    let written = OnDisk::open(&stock).unwrap().rewrite("", &[(1, vec![1; 36])]).unwrap();
    let assets = OnDisk::open(&written).unwrap().container.assets("").unwrap();
    assert!(assets.objects().iter().all(|object| object.offset % 16 == 0));
}

#[test]
fn bytes_between_and_after_the_objects_are_kept() {
    let mut stock = three(17);
    // Shrinking an object in the table leaves its last bytes as a gap that belongs to no object.
    let size = row_of(3) + 12;
    stock[size] -= 16;
    stock.extend(b"signature");
    let file = OnDisk::open(&stock).unwrap();
    let first = *file.container.assets("").unwrap().object(3).unwrap();
    let rest = &stock[first.offset as usize + 8..];

    assert!(file.rewrite("", &[(3, vec![1; 50])]).unwrap().ends_with(rest));
}

#[test]
fn names_and_the_version_are_read() {
    let long = "щ".repeat(300);
    let objects = [
        (1, class::TEXT_ASSET, build::text_asset(&long, b"")),
        (2, class::MONO_BEHAVIOUR, [vec![0; 28], build::text_asset("IMHeightInfo", b"")].concat()),
        (3, class::GAME_OBJECT, build::game_object("Yes", 2)),
        (4, 4, vec![0; 64]),
        (5, class::TEXT_ASSET, vec![0xFF; 8]),
    ];
    let file = OnDisk::open(&build::serialized_file_with_externals(UNITY, 17, &objects, &["level0"])).unwrap();
    let assets = file.container.assets("").unwrap();
    let names: Vec<_> = assets.objects().iter().map(|object| assets.name(object).unwrap()).collect();
    assert_eq!(names, [Some(long), Some("IMHeightInfo".into()), Some("Yes".into()), None, None]);
    assert_eq!((assets.version(), assets.externals()), (Version(2017, 2, 1), &["level0".to_owned()][..]));
}

#[test]
fn bad_files_are_refused_by_cause() {
    let good = three(17);
    let edited = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();

    assert!(matches!(refusal(b""), Error::Foreign));
    assert!(matches!(refusal(b"<!doctype html><title>Download failed</title><p>Try again later"), Error::Foreign));
    assert!(matches!(refusal(&good[..good.len() - 1]), Error::Truncated { .. }));
    assert!(matches!(refusal(&edited(11, &[14])), Error::Unsupported(what) if what.to_string().contains("14")));
    assert!(matches!(refusal(&edited(COUNT, &[255, 255, 255, 127])), Error::BadCount { .. }));
    assert!(refusal(&edited(row_of(2), &[1])).to_string().contains("two objects have the path id 1"));
    assert!(refusal(&edited(row_of(1) + 8, &[8])).to_string().contains("overlap"));
    assert!(refusal(&edited(row_of(2) + 13, &[1])).to_string().contains("past the end"));
    assert!(
        matches!(OnDisk::open(&good).unwrap().rewrite("", &[(4, vec![])]), Err(Error::NoObject { id }) if id == "4")
    );
    assert!(matches!(OnDisk::open(&good).unwrap().rewrite("CAB", &[]), Err(Error::NoEntry { .. })));
}

#[cfg(unix)] // where the file is sparse
#[test]
fn a_file_over_4_gib_is_refused() {
    use sova_unity::{Container, MAX_FILE_SIZE};
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::File::create(&path).unwrap().set_len(MAX_FILE_SIZE + 1).unwrap();
    assert!(matches!(Container::open(&path), Err(Error::TooLarge { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn only_the_replaced_objects_change(
        format in 15u32..=22,
        objects in btree_map(any::<i64>(), (vec(any::<u8>(), 0..40), proptest::option::of(vec(any::<u8>(), 0..70))), 0..9)
            .prop_map(Vec::from_iter)
            .prop_shuffle(),
    ) {
        let stored: Vec<_> = objects.iter().map(|(id, (old, _))| (*id, class::MONO_BEHAVIOUR, old.clone())).collect();
        let stock = build::serialized_file(UNITY, format, &stored);
        let file = OnDisk::open(&stock).unwrap();
        prop_assert_eq!(&file.rewrite("", &Vec::from_iter(file.contents(""))).unwrap(), &stock);

        let edits: Vec<_> = objects.iter().filter_map(|(id, (_, new))| Some((*id, new.clone()?))).collect();
        let written = OnDisk::open(&file.rewrite("", &edits).unwrap()).unwrap();
        let mut expected = file.contents("");
        expected.extend(edits);
        prop_assert_eq!(written.contents(""), expected);
        prop_assert!(written.container.assets("").unwrap().objects().iter().all(|object| object.offset % 8 == 0));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_damaged_file_is_refused_or_rebuilds_exactly(format in 15u32..=22, hits in vec((0usize..200, any::<u8>()), 1..4)) {
        let mut bytes = three(format);
        for (at, byte) in hits {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        let outcome = exercise(&bytes);
        prop_assert!(!matches!(outcome, Err(Error::Io(_))), "{outcome:?}");
    }
}
