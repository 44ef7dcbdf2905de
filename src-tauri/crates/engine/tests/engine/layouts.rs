use std::fs;

use sova_engine::layouts::{Layouts, Origin, Reading, known};
use sova_unity::build::{self, AssetFile};
use sova_unity::{Container, Layout, MonoScript, PPtr, Shape, Value, string_bytes};
use tempfile::TempDir;

/// How an object is read from a file with a tree, or with none.
fn reading(class: &str, tree: Option<&Layout>, bytes: &[u8]) -> Reading {
    let folder = TempDir::new().unwrap();
    let file = AssetFile::new("2020.3.1f1", 22).script(1, tree.unwrap_or(&Layout::new(Vec::new())), bytes.to_vec());
    fs::write(folder.path().join("level0"), if tree.is_some() { file.with_trees() } else { file }.finish()).unwrap();
    fs::write(folder.path().join("Assembly-CSharp.dll"), "version https://git-lfs.github.com/spec/v1").unwrap();
    let file = Container::open(&folder.path().join("level0")).unwrap().assets("").unwrap();
    let (namespace, name) = class.rsplit_once('.').unwrap_or(("", class));
    let script =
        MonoScript { class_name: name.into(), namespace: namespace.into(), assembly: "Assembly-CSharp".into() };
    Layouts::new(Some(folder.path())).of(&file, &file.objects()[0], Some(&script), bytes)
}

/// An object with one item in each array, its path in each string, and no number that is zero.
fn filled(layout: &Layout) -> Value {
    fn fill(layout: &Layout, object: &mut Value, shape: &Shape, path: &str) {
        match (shape, layout.blank(path).unwrap()) {
            (Shape::Record(record), _) => {
                for field in record.fields() {
                    fill(layout, object, field.shape(), format!("{path}.{}", field.name()).trim_start_matches('.'));
                }
            }
            (Shape::Array(item), Value::Array(_)) => {
                let first = format!("{path}[0]");
                object.set(path, vec![layout.blank(&first).unwrap()]);
                fill(layout, object, item.shape(), &first);
            }
            (Shape::Text, _) => assert!(object.set(path, path)),
            (Shape::Pointer, _) => assert!(object.set(path, PPtr { file: 2, path_id: 300 })),
            (Shape::Number(_), Value::Float(_)) => assert!(object.set(path, 1.5f32)),
            (Shape::Number(number), _) => assert!(object.set(path, if number.size() == 1 { 1 } else { 400 })),
            _ => {}
        }
    }
    let mut object = layout.blank("").unwrap();
    fill(layout, &mut object, &Shape::Record(layout.clone()), "");
    object
}

const MESH: &[&str] = &["m_text", "m_fontAsset", "m_fontSize", "m_fontSizeMin", "m_overflowMode", "m_margin.w"];
const CLASSES: [(&str, &[&str]); 15] = [
    ("UnityEngine.UI.Text", &["m_Text", "m_FontData.m_Font"]),
    ("TMPro.TextMeshProUGUI", MESH),
    ("TMPro.TextMeshPro", MESH),
    ("UILabel", &["mText", "mFontSize"]),
    ("UnityEngine.UI.InputField", &["m_Text"]),
    ("UnityEngine.UI.Dropdown", &["m_Options.m_Options[0].m_Text"]),
    ("TMPro.TMP_InputField", &["m_Text"]),
    ("TMPro.TMP_Dropdown", &["m_Options.m_Options[0].m_Text"]),
    ("TMPro.TMP_FontAsset", &["m_CharacterTable[0]", "m_glyphInfoList[0]", "m_fontInfo.Name", "boldStyle"]),
    ("TMPro.TMP_Settings", &["m_defaultFontAssetPath", "m_fallbackFontAssets[0]"]),
    ("I2.Loc.LanguageSourceAsset", &["mSource.mTerms[0].Languages[0]", "mSource.mLanguages[0].Code"]),
    ("I2.Loc.LanguageSource", &["mSource.mTerms[0].Languages[0]", "mTerms[0].Term"]),
    ("UnityEngine.Localization.Tables.StringTable", &["m_TableData[0].m_Localized"]),
    ("UnityEngine.Localization.Tables.SharedTableData", &["m_Entries[0].m_Key"]),
    ("UnityEngine.Localization.Locale", &["m_Identifier.m_Code"]),
];

#[test]
fn no_version_of_a_known_class_is_taken_for_another() {
    for (class, paths) in CLASSES {
        assert!(paths.iter().all(|path| known::layouts(class)[0].has(path)), "{class}");
        for (version, layout) in known::layouts(class).iter().enumerate() {
            let written = filled(layout);
            let bytes = layout.write(&written).unwrap();
            let reading = reading(class, None, &bytes);
            let read = reading.layout.read(&bytes).unwrap();
            assert_eq!(reading.origin, Origin::Known, "{class} {version}");
            for path in paths {
                assert_eq!(read.get(path), written.get(path), "{class} {version} {path}");
            }
        }
    }
}

#[test]
fn an_unknown_version_is_read_as_far_as_its_head_and_keeps_its_tail() {
    for (class, paths) in CLASSES {
        let layout = &known::layouts(class)[0];
        let written = filled(layout);
        let bytes = [layout.write(&written).unwrap(), string_bytes("a field of a later version")].concat();
        let reading = reading(class, None, &bytes);
        let read = reading.layout.read(&bytes).unwrap();
        assert_eq!((reading.origin, read.get(paths[0])), (Origin::Partial, written.get(paths[0])), "{class}");
        assert_eq!(reading.layout.write(&read).unwrap(), bytes);
    }
}

#[test]
fn a_games_own_label_is_known_by_its_bytes_and_another_graphic_is_not() {
    let own_fields = [1, 0, 0, 0].into_iter().chain(string_bytes("menu.title"));
    let text = build::ui_text(1, PPtr::default(), PPtr { file: 0, path_id: 4 }, "Now Loading");
    let bytes = Vec::from_iter(text.iter().copied().chain(own_fields.clone()));
    let label = reading("Game.BufferedText", None, &bytes);
    assert_eq!(
        (label.origin, label.layout.read(&bytes).unwrap().text("m_Text")),
        (Origin::Partial, Some("Now Loading"))
    );

    for layout in known::layouts("TMPro.TextMeshProUGUI") {
        let bytes = Vec::from_iter(layout.write(&filled(layout)).unwrap().into_iter().chain(own_fields.clone()));
        let read = reading("Game.RubyText", None, &bytes).layout.read(&bytes).unwrap();
        assert_eq!((read.text("m_text"), read.float("m_fontSize")), (Some("m_text"), Some(1.5)));
    }

    // The same base class, and then fields that were never set.
    let graphic = [&text[..text.len() - 72], &[0; 600]].concat();
    assert_eq!(reading("Game.Gauge", None, &graphic).origin, Origin::Scan);
}

#[test]
fn a_tree_comes_first_but_only_if_it_fits() {
    let bytes = build::ui_text(1, PPtr::default(), PPtr::default(), "Yes");
    let (right, wrong) = (
        known::layouts("UnityEngine.UI.Text").iter().find(|it| it.fits(&bytes)),
        Layout::script("m_Text: string").unwrap(),
    );
    assert_eq!(reading("UnityEngine.UI.Text", right, &bytes).origin, Origin::Tree);
    assert_eq!(reading("UnityEngine.UI.Text", Some(&wrong), &bytes).origin, Origin::Known);
    let stump = reading("UnityEngine.UI.Text", None, &bytes[..9]);
    assert!(stump.origin == Origin::Scan && stump.layout.fits(&bytes[..9]));
}
