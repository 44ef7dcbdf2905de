//! SerializedFile and UnityFS: a file rebuilds exactly, and replacing objects changes those objects alone.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use sova_unity::{Container, Replacements, Result, build, class};

use crate::desk::{self, MISSING};
use crate::{Seeds, scratch, scratch_file, translation};

type Contents = BTreeMap<String, Replacements>;

fn small_file(version: &str, format: u32) -> Vec<u8> {
    let objects = [
        (3, class::TEXT_ASSET, build::text_asset("first", b"one")),
        (-1, class::GAME_OBJECT, build::game_object("second", 3)),
        (2, class::MONO_BEHAVIOUR, vec![7; 45]),
    ];
    build::serialized_file_with_externals(version, format, &objects, &["level0"])
}

pub fn loose_seeds() -> Seeds {
    let stock = desk::live(MISSING);
    let sample = ["level3", "globalgamemanagers.assets"].map(|name| stock.bytes(name).unwrap());
    (15..=23).map(|format| small_file("2017.2.1p3", format)).chain(sample).collect()
}

pub fn bundle_seeds() -> Seeds {
    let file = small_file("2020.1.17f1", 22);
    let entries = [("CAB-a", &file[..]), ("CAB-a.resS", &[5; 40]), ("CAB-b", &file)];
    let shapes = [("2017.2.1p3", 6, 0), ("2019.4.20f1", 7, 0x80), ("2020.1.17f1", 7, 0), ("2022.3.1f1", 8, 0x200)];
    let mut seeds: Seeds =
        shapes.map(|(version, format, flags)| build::bundle_with(version, format, flags, &entries)).into();
    // Two blocks, so that reads and edits cross from one to the other.
    let objects = [(1, class::FONT, vec![0; 140_000]), (2, class::TEXT_ASSET, build::text_asset("last", b"two"))];
    seeds.push(build::bundle("2020.1.17f1", &[("CAB-a", &build::serialized_file("2020.1.17f1", 22, &objects))]));
    seeds
}

fn contents(container: &Container) -> Result<Contents> {
    let entry = |name: &str| {
        let assets = container.assets(name)?;
        let objects = assets.objects().iter().map(|it| assets.name(it).and(Ok((it.path_id, assets.read(it)?))));
        Ok((name.to_owned(), objects.collect::<Result<_>>()?))
    };
    container.entries().into_iter().map(entry).collect()
}

fn written(container: &Container, edits: &Contents) -> Result<PathBuf> {
    let path = scratch("written");
    container.write(edits, &mut File::create(&path)?).map(|()| path)
}

pub fn check(data: &[u8]) {
    let Ok(container) = Container::open(&scratch_file("read", data)) else { return };
    let Ok(mut expected) = contents(&container) else { return };
    assert!(fs::read(written(&container, &expected).unwrap()).unwrap() == data, "it does not rebuild exactly");

    let mut edits = Contents::new();
    for (entry, objects) in &mut expected {
        for (index, (path_id, bytes)) in objects.iter_mut().enumerate() {
            if let Some(text) = translation(data, index) {
                *bytes = text.into_bytes();
                edits.entry(entry.clone()).or_default().insert(*path_id, bytes.clone());
            }
        }
    }
    // A block that no object lies in is first unpacked here, and may be the damaged one.
    let Ok(path) = written(&container, &edits) else { return };
    assert!(contents(&Container::open(&path).unwrap()).unwrap() == expected, "it reads back differently");
}
