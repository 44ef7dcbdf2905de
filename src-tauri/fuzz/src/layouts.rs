//! Script objects, by type trees, assemblies, known layouts and scanning: whichever is chosen fits the object, an
//! object reads back as it was written, and a replaced string changes that string alone.

use std::fs;
use std::path::Path;
use std::process::Command;

use sova_cil::Assembly;
use sova_engine::layouts::{Layouts, known};
use sova_unity::build::{self, AssetFile};
use sova_unity::{
    ClassName, Container, Field, Hierarchy, Item, Layout, MonoScript, PPtr, Version, Want, class, splice, string_bytes,
};

use crate::{Seeds, scratch, scratch_file, translation};

/// An object is read as the class that its path id picks, so that each input tries a known one.
const CLASSES: [&str; 10] = [
    "Game.Unknown",
    "UnityEngine.UI.Text",
    "TMPro.TextMeshProUGUI",
    "TMPro.TMP_FontAsset",
    "TMPro.TMP_Dropdown",
    "TMPro.TMP_InputField",
    "UILabel",
    "I2.Loc.LanguageSourceAsset",
    "UnityEngine.Localization.Tables.StringTable",
    "UnityEngine.Localization.Tables.SharedTableData",
];

fn script(full_name: &str) -> MonoScript {
    let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", full_name));
    MonoScript { class_name: name.into(), namespace: namespace.into(), assembly: "Game".into() }
}

fn blank(layout: &Layout) -> Vec<u8> {
    layout.write(&layout.blank("").unwrap()).unwrap()
}

pub fn object_seeds() -> Seeds {
    let own = Layout::script("on: bool, lines: [{ text: string, marks: [u16] }], data: [u8], icon: ptr").unwrap();
    let mut talk = own.blank("").unwrap();
    talk.set("lines", vec![own.blank("lines[]").unwrap(); 2]);
    talk.set("lines[1].text", "Hello there");
    let say = ClassName { assembly: "Game", namespace: "", name: "Say" };
    let entry = ["Say", "", "Game", "Hi"].map(string_bytes).concat();
    let end = ["Terminus", "UnityEngine.DMAT", "FAKE_ASM"].map(string_bytes).concat();
    let first = [&[1, 0, 0, 0], &entry[..], &end].concat();
    let second = [&[2, 0, 0, 0, 1, 0, 0, 0], &[7; 8], &entry[..]].concat();

    let mut seeds = Seeds::new();
    for (format, registry) in [(17, &first), (21, &first), (22, &second), (23, &second)] {
        let bytes = [&own.write(&talk).unwrap()[..], registry].concat();
        let file =
            AssetFile::new("2021.3.1f1", format).with_trees().referenced(say, &Layout::parse("text: string").unwrap());
        seeds.push(file.script(0, &own.with(Field::registry(|_| None)), bytes).finish());
    }
    for (id, class) in (0..).zip(CLASSES) {
        for layout in known::layouts(class).iter().step_by(9) {
            seeds.push(AssetFile::new("2021.3.1f1", 22).script(id, layout, blank(layout)).finish());
        }
    }
    let label = build::ui_text(1, PPtr::default(), PPtr::default(), "Yes");
    let scene = [
        (10, class::MONO_BEHAVIOUR, label),
        (1, class::GAME_OBJECT, build::game_object("Menu", 3)),
        (2, class::GAME_OBJECT, build::game_object("Title", 4)),
        (3, class::TRANSFORM, build::transform(1, 0, None)),
        (4, class::RECT_TRANSFORM, build::transform(2, 3, Some(Default::default()))),
    ];
    seeds.push(build::serialized_file("2017.2.1p3", 17, &scene));
    seeds
}

pub fn check_objects(data: &[u8]) {
    let Ok(file) = Container::open(&scratch_file("objects", data)).and_then(|it| it.assets("")) else { return };
    let (layouts, hierarchy) = (Layouts::new(None), Hierarchy::read(&file).unwrap());
    let read = file.read_each(
        |_| true,
        |object, bytes| {
            assert!(file.read(object).unwrap() == bytes);
            let _ = (hierarchy.path(object.path_id), hierarchy.rank(object.path_id), file.script(object));
            let script = script(CLASSES[object.path_id.unsigned_abs() as usize % CLASSES.len()]);
            check_object(&layouts.of(&file, object, Some(&script), bytes).layout, bytes);
            Ok(())
        },
    );
    read.unwrap();
}

fn check_object(layout: &Layout, bytes: &[u8]) {
    let written = layout.write(&layout.read(bytes).unwrap()).unwrap();
    // Padding is written as zeros, whatever it held.
    assert!(written.len() == bytes.len() && written.iter().zip(bytes).all(|(new, old)| new == old || *new == 0));
    layout.walk(bytes, Want::All, |hit| assert!(hit.range.end <= bytes.len())).unwrap();

    let strings = |bytes: &[u8]| {
        let mut found = Vec::new();
        let walked = layout.walk(bytes, Want::Strings, |hit| {
            let Item::Text(text) = hit.item else { panic!("only strings were asked for") };
            found.push((hit.path.to_string(), hit.range, text.to_owned()));
        });
        walked.map(|()| found).unwrap()
    };
    let (mut expected, mut edits) = (strings(bytes), Vec::new());
    for (index, (path, range, text)) in expected.iter_mut().enumerate() {
        // A registry's class names decide what follows them, and what a scan finds depends on what lies around.
        let is_free = !path.contains("].type.") && !path.contains("@[");
        if let Some(new) = translation(bytes, index).filter(|_| is_free) {
            edits.push((range.clone(), string_bytes(&new)));
            *text = new;
        }
    }
    let again = strings(&splice(bytes, edits).unwrap());
    assert!(again.iter().map(|it| (&it.0, &it.2)).eq(expected.iter().map(|it| (&it.0, &it.2))));
}

/// The classes that the conformance tests have for each of Unity's rules, in one assembly.
pub fn assembly_seeds() -> Seeds {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance/scripts");
    let mut mcs = Command::new("mcs");
    mcs.args(["-target:library", "-warn:0", &format!("-out:{}", scratch("Game.dll").display())]);
    assert!(mcs.args(["Core.cs", "Plugin.cs", "Game.cs"].map(|name| sources.join(name))).status().unwrap().success());
    vec![fs::read(scratch("Game.dll")).unwrap()]
}

pub fn check_assembly(data: &[u8]) {
    let layouts = Layouts::new(scratch_file("Managed/Game.dll", data).parent());
    let assembly = Assembly::parse(data);
    let methods = assembly.iter().flat_map(|assembly| assembly.methods().unwrap_or_default());
    let classes = methods.filter(|method| method.name == ".ctor").map(|method| method.type_name).take(100);
    let generic = "References/Give`1[[Generics+Pair`2[[System.Int32, mscorlib],[Line[], Game]], Game]]";
    for class in classes.chain(["Recursion", "Story.Lines", generic]) {
        let script =
            if class == generic { MonoScript { class_name: class.into(), ..script("") } } else { script(class) };
        for version in [Version(2017, 4, 1), Version(6000, 6, 0)] {
            // A layout shares its records, and can stand for an object of any size. So it is not filled in.
            let Some(layout) = layouts.derived(&script, version) else { continue };
            for zeros in [&[0; 256][..], &[0; 64], &[0; 32]] {
                assert_eq!(layout.fits(zeros), layout.read(zeros).is_ok());
            }
        }
    }
}
