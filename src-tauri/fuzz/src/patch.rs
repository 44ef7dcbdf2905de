//! `.sova` patches, from the ZIP to the build. Whatever installs leaves a game that reads, and uninstalls to stock.

use std::fs;
use std::sync::LazyLock;

use serde_json::{Value as Json, json};
use sova_engine::Game;
use sova_fonts::FontFit;
use sova_fonts::bitmap::{FitDonor, GlyphEdit, Metrics, Respace};
use sova_fonts::outline as fonts;
use sova_games::dialog_fix::DialogFix;
use sova_games::good_life::MAIN_FONT;
use sova_games::missing::boxes::{AutoFit, HandSize, Mode};
use sova_install::patch::Patch;
use sova_install::uninstall;
use sova_model::{Key, Record, Task, Value};
use sova_project::{ChangeKind, Project};
use sova_workbench::assets::{self, Edition};
use sova_workbench::boxes;
use sova_workbench::release::{self, ReleaseOptions};

use crate::desk::{self, GOOD_LIFE, MISSING};
use crate::{Seeds, parts, scratch, scratch_file};

const MANIFEST: &str = "patch.json";

enum Shape {
    /// The file as it is.
    Whole,
    /// The files in the ZIP.
    Entries(Vec<String>),
    /// The name, the JSON and the blob of the one record in this manifest.
    Record(Json),
}

struct Case {
    shape: Shape,
    seed: Vec<Vec<u8>>,
}

/// A record of every kind that a patch for this game can carry.
fn records(project: &Project) -> Vec<(Key, Value)> {
    if project.game().name() == GOOD_LIFE.name {
        let metrics = Metrics { left: 1, top: 20, advance: 14 };
        let drawn = GlyphEdit::Drawn { width: 4, height: 3, metrics, donor: "Donor".into() };
        let reserve = [[0x490_u16, 2, 2, 0, 20, 12].map(u16::to_le_bytes).as_flattened(), &[200; 4]].concat();
        return vec![
            (FontFit::key(""), Value::of(&FontFit { on: true, twins: false })),
            (Respace::key(MAIN_FONT), Value::of(&Respace {})),
            (FitDonor::key(""), Value::of(&FitDonor { name: "Donor".into() }).with_blob(reserve)),
            (GlyphEdit::key_of(MAIN_FONT, 'Є'), Value::of(&drawn).with_blob([255; 12])),
            (GlyphEdit::key_of(MAIN_FONT, 'І'), Value::of(&GlyphEdit::Shared { of: 'I', metrics: Some(metrics) })),
            (GlyphEdit::key_of(MAIN_FONT, '~'), Value::of(&GlyphEdit::Removed)),
        ];
    }
    assets::picture(project, "load", Edition::Stock).unwrap().export(&scratch("load.png")).unwrap();
    let picture = assets::picture(project, "save", Edition::Stock).unwrap().encode(&scratch("load.png")).unwrap();
    let [subtitles, phone] = &fonts::list(project.facts())[..] else { unreachable!("the sample has two fonts") };
    let file = fonts::stock_file(&phone.id, project.facts()).unwrap().to_vec();
    let (font, replaced) = fonts::replacement(subtitles, project.facts(), file).unwrap();
    let fitter = boxes::fitter(project).unwrap();
    let has_box = |id: &u32| fitter.table().entries_of(*id).next().is_some();
    let boxed = project.lines().iter().find(|line| line.msg_enum().as_ref().is_some_and(has_box)).unwrap();
    vec![
        (DialogFix::key(""), Value::of(&DialogFix { on: true })),
        (AutoFit::key(""), Value::of(&AutoFit { mode: Mode::Ratio, slot: Some(1), ..AutoFit::default() })),
        (HandSize::key_of(&boxed.id, 1), Value::of(&HandSize { width: Some(312.5), height: Some(52.0) })),
        (picture.key, picture.value.unwrap()),
        (font, replaced.unwrap()),
    ]
}

fn cases_of(kind: &'static Game) -> Vec<Case> {
    let mut project = desk::translated_project(kind, "team");
    let records = records(&project);
    let put = project.change(ChangeKind::Import, |draft| {
        // Beside a whole font file, the manifest would hardly ever be mutated.
        let small = records.iter().filter(|(key, _)| key.kind != fonts::FontReplacement::KIND);
        small.for_each(|(key, value)| draft.put(key.clone(), Some(value.clone())));
        Ok(())
    });
    put.and_then(|_| release::release(&project, &scratch("made.sova"), &ReleaseOptions::default())).unwrap();

    let whole = fs::read(scratch("made.sova")).unwrap();
    let (names, entries) = parts::unzip(&whole);
    let manifest: Json = serde_json::from_slice(&entries[names.iter().position(|it| it == MANIFEST).unwrap()]).unwrap();
    let alone = |(key, value): (Key, Value)| {
        let mut manifest = manifest.clone();
        manifest["records"] = json!([{ "kind": key.kind, "line": key.line }]);
        let blob = value.bytes().map(|bytes| bytes.to_vec());
        let seed = [key.name.into_bytes(), value.json.into_bytes()].into_iter().chain(blob).collect();
        Case { shape: Shape::Record(manifest), seed }
    };
    let files = [Case { shape: Shape::Whole, seed: vec![whole] }, Case { shape: Shape::Entries(names), seed: entries }];
    records.into_iter().map(alone).chain(files).collect()
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| [MISSING, GOOD_LIFE].into_iter().flat_map(cases_of).collect());

pub fn seeds() -> Seeds {
    CASES.iter().enumerate().map(|(index, case)| parts::join(index, &case.seed)).collect()
}

fn file(shape: &Shape, parts: &[&[u8]]) -> Option<Vec<u8>> {
    Some(match shape {
        Shape::Whole => parts[0].to_vec(),
        Shape::Entries(names) => parts::zip(names, parts),
        Shape::Record(manifest) => {
            let ([name, value], blob) = parts.split_first_chunk()?;
            let mut manifest = manifest.clone();
            let record = &mut manifest["records"][0];
            (record["name"], record["value"]) = (str::from_utf8(name).ok()?.into(), str::from_utf8(value).ok()?.into());
            record["blob"] = blob.first().map(|_| "blob").into();
            parts::zip(&[MANIFEST.into(), "blob".into()], &[&[manifest.to_string().as_bytes()], blob].concat())
        }
    })
}

pub fn check(data: &[u8]) {
    type Files = Vec<(&'static str, Vec<u8>)>;
    static STOCK: LazyLock<[Files; 2]> = LazyLock::new(|| [MISSING, GOOD_LIFE].map(|kind| (kind.sample)().unwrap()));

    let Some(bytes) = parts::split(&CASES, data).and_then(|(case, parts)| file(&case.shape, &parts)) else { return };
    let Ok(patch) = Patch::read(&sova_games::all(), &scratch_file("read.sova", &bytes)) else { return };
    let (kind, task) = (patch.game(), Task::default());
    if kind.is_for_any() {
        return;
    }
    let install = desk::install(kind);
    if patch.install(install, &[], &task).is_ok() {
        assert_eq!(kind.read(&desk::live(kind)).unwrap().skipped, []);
        uninstall(install, &task).unwrap();
    }
    for (name, bytes) in &STOCK[usize::from(kind.name != MISSING.name)] {
        assert!(fs::read(install.data.join(name)).unwrap() == *bytes, "{name} is not stock");
    }
}
