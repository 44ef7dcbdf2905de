//! A game with no profile, from its index to its build, and the markup of its text.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::sync::LazyLock;

use sova_engine::text::{Text, markup};
use sova_engine::{Build, Intent, Part, Sample, Stock};
use sova_model::{Catalog, Records};

use crate::{Seeds, layouts, parts, scratch, scratch_file, translation};

static SAMPLE: LazyLock<Sample> = LazyLock::new(|| (sova_games::any::GAME.sample)().unwrap());

/// An input takes the place of one of the sample's files.
pub fn seeds() -> Seeds {
    let small = SAMPLE.iter().enumerate().filter(|(_, (_, bytes))| bytes.len() < 32 << 10);
    let scene = SAMPLE.iter().position(|(name, _)| *name == "level0").unwrap();
    let objects = layouts::object_seeds().into_iter().map(|bytes| parts::join(scene, &[bytes]));
    small.map(|(at, (_, bytes))| parts::join(at, std::slice::from_ref(bytes))).chain(objects).collect()
}

pub fn check(data: &[u8]) {
    let Some(((replaced, _), parts)) = parts::split(&SAMPLE, data) else { return };
    let _ = fs::remove_dir_all(scratch("any"));
    for (name, bytes) in SAMPLE.iter() {
        scratch_file(&format!("any/{name}"), if name == replaced { parts[0] } else { bytes });
    }
    let (stock, mut catalog) = (Stock::new(&scratch("any"), BTreeSet::new()), Catalog::default());
    Text::Everything.read(&stock, &mut catalog).unwrap();
    let lines = &catalog.lines;
    assert_eq!(lines.iter().map(|line| &line.id).collect::<HashSet<_>>().len(), lines.len());

    let texts = Vec::from_iter((0..lines.len()).map(|at| translation(data, at)));
    let texts = Vec::from_iter(texts.iter().map(Option::as_deref));
    let (intent, mut build) =
        (Intent { lines, texts: &texts, records: &Records::default(), facts: &catalog.facts }, Build::default());
    Text::Everything.build(&intent, &stock, &mut build).unwrap();
    build.finish(&stock).unwrap();
}

pub fn markup_seeds() -> Seeds {
    let texts = [
        "<color=#ff0>Press</color> <sprite name=\"a\"/> <#fff><b>now</b><br> <Any key> <wave>é</wave>",
        "{0:N2} {{name}} {{ {count:plural:one apple|{} apples} {who:choose(1|2):he|she|{0}} }}",
    ];
    texts.map(|text| text.as_bytes().to_vec()).into()
}

pub fn check_markup(data: &[u8]) {
    let Ok(text) = str::from_utf8(data) else { return };
    let tags = markup::tags(text);
    assert!(tags.iter().all(|tag| !tag.range.is_empty() && text[tag.range.clone()] == *tag.text));
    assert!(tags.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
    assert!(markup::without_tags(text).len() <= text.len());
}
