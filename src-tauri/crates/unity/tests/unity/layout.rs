use proptest::collection::vec;
use proptest::prelude::*;
use sova_unity::build::{self, AssetFile};
use sova_unity::{
    ClassName, Error, Field, Hierarchy, Item, Layout, PPtr, RectTransform, Value, Want, class, splice, string_bytes,
};

use crate::scratch::OnDisk;

const FIELDS: &str = "on: bool, lines: [{ who says: string, marks: [u16], id: i64 }], size: f32, icon: ptr";
const SCRIPT: PPtr = PPtr { file: 1, path_id: 9 };

fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn head() -> Vec<u8> {
    [words(&[0, 5, 0, 1, 1, 9, 0]), b"\x04\0\0\0Talk".to_vec()].concat()
}

/// An object of [`FIELDS`], spelled out.
fn talk() -> Vec<u8> {
    let first = [&b"\x03\0\0\0Ann\0\x06\0\0\0Hello!\0\0"[..], &words(&[1, 7, -1, -1])].concat();
    let second = [&b"\0\0\0\0\x04\0\0\0\xD0\xA2\xD0\xB0"[..], &words(&[0, 2, 0])].concat();
    [head(), words(&[1, 2]), first, second, 1.5f32.to_le_bytes().into(), words(&[2, 40, 0])].concat()
}

fn strings(layout: &Layout, bytes: &[u8]) -> Vec<String> {
    let mut found = Vec::new();
    let visit = |hit: sova_unity::Hit| match hit.item {
        Item::Text(text) => found.push(format!("{}={text}", hit.path)),
        other => panic!("{other:?} was not asked for"),
    };
    layout.walk(bytes, Want::Strings, visit).unwrap();
    found
}

#[test]
fn a_walk_gives_each_value_with_its_place() {
    let (layout, bytes) = (Layout::script(FIELDS).unwrap(), talk());
    let expected = ["m_Name=Talk", "lines[0].who=Ann", "lines[0].says=Hello!", "lines[1].who=", "lines[1].says=Та"];
    assert_eq!(strings(&layout, &bytes), expected);

    let mut all = Vec::new();
    let visited = layout.walk(&bytes, Want::All, |hit| {
        all.push((hit.path.pattern(), hit.path.indices(), hit.range, hit.item, hit.path.key()));
    });
    visited.unwrap();
    let place = |index: usize| (&*all[index].0, &*all[index].1, all[index].2.clone(), all[index].3);
    assert_eq!(place(5), ("lines", &[][..], 40..44, Item::Array(2)));
    assert_eq!(place(7), ("lines[].says", &[0][..], 52..64, Item::Text("Hello!")));
    assert_eq!(place(9), ("lines[].marks[]", &[0, 0][..], 68..70, Item::Int(7)));
    assert_eq!(place(10), ("lines[].id", &[0][..], 72..80, Item::Int(-1)));
    assert_eq!(place(16), ("icon", &[][..], 108..120, Item::Pointer(PPtr { file: 2, path_id: 40 })));
    assert!(all.iter().all(|a| all.iter().all(|b| (a.0 == b.0) == (a.4 == b.4))));
}

#[test]
fn nothing_is_visited_unless_the_object_is_consumed_exactly() {
    let (layout, bytes) = (Layout::script(FIELDS).unwrap(), talk());
    let longer = [&bytes[..], &[0; 4]].concat();
    for wrong in (0..bytes.len()).map(|end| &bytes[..end]).chain([&longer[..]]) {
        assert!(layout.walk(wrong, Want::All, |hit| panic!("{hit:?}")).is_err());
        assert!(!layout.fits(wrong) && layout.read(wrong).is_err());
    }
}

#[test]
fn a_close_fit_tells_fields_of_one_size_apart() {
    let fits = |fields, bytes: &[u8]| Layout::parse(fields).unwrap().fits_closely(bytes);
    assert!(fits("size: i32", &words(&[86])) && !fits("size: f32", &words(&[86])) && !fits("on: bool", &words(&[86])));
    assert!(fits("size: f32", &86f32.to_le_bytes()) && !fits("on: bool", &86f32.to_le_bytes()));
}

#[test]
fn a_value_is_changed_by_path_and_written_in_the_types_of_its_fields() {
    let (layout, bytes) = (Layout::script(FIELDS).unwrap(), talk());
    let mut value = layout.read(&bytes).unwrap();
    assert_eq!(
        (value.text("lines[1].says"), value.float("size"), value.int("lines[2].id")),
        (Some("Та"), Some(1.5), None)
    );
    assert_eq!(layout.write(&value).unwrap(), bytes);

    assert!(value.set("size", 3) && !value.set("colour", 3));
    value.items_mut("lines").unwrap().push(layout.blank("lines[]").unwrap());
    let expected = [&bytes[..40], &words(&[3]), &bytes[44..104], &[0; 20], &3f32.to_le_bytes(), &bytes[108..]].concat();
    assert_eq!(layout.write(&value).unwrap(), expected);

    for (path, wrong) in [("lines[0].marks[0]", Value::from(70_000)), ("icon", "text".into())] {
        let mut value = value.clone();
        assert!(value.set(path, wrong) && matches!(layout.write(&value), Err(Error::Misfit { .. })));
    }
}

#[test]
fn a_scan_finds_strings_and_passes_over_numbers() {
    let numbers = [words(&[4]), 0.9f32.to_le_bytes().into(), words(&[1, 65, 2, 0x0102, 3, 0x4142_4344])].concat();
    let bytes = [talk(), numbers, string_bytes("Two\nlines")].concat();
    let found = strings(&Layout::script("on: bool, ..").unwrap(), &bytes);
    assert_eq!(found, ["m_Name=Talk", "@[0]=Ann", "@[1]=Hello!", "@[2]=Та", "@[3]=Two\nlines"]);
}

#[test]
fn both_kinds_of_registry_are_read_by_the_classes_that_they_name() {
    let names = |names: [&str; 3]| names.map(string_bytes).concat();
    let say = [names(["Say", "Game", "Main"]), string_bytes("Hi")].concat();
    let null = names([""; 3]);
    let first = [words(&[1]), null.clone(), say.clone(), names(["Terminus", "UnityEngine.DMAT", "FAKE_ASM"])].concat();
    let second = [words(&[2, 2, -2, -1]), null, words(&[1000, 0]), say].concat();

    let (class, fields) =
        (ClassName { assembly: "Main", namespace: "Game", name: "Say" }, Layout::parse("words: string").unwrap());
    let layout = Layout::script("").unwrap().with(Field::registry(|_| None));
    for (format, registry) in [(21, first), (22, second.clone()), (23, second)] {
        let bytes = [head(), registry].concat();
        assert!(!layout.fits(&bytes));
        let file = AssetFile::new("2021.3.0f1", format).with_trees().referenced(class, &fields);
        let file =
            OnDisk::open(&file.script(1, &layout, bytes.clone()).finish()).unwrap().container.assets("").unwrap();
        let tree = file.tree(&file.objects()[0]).unwrap().unwrap();
        assert!(strings(&tree, &bytes).contains(&"references.RefIds[1].data.words=Hi".into()));
        assert_eq!(tree.write(&tree.read(&bytes).unwrap()).unwrap(), bytes);
    }
}

#[test]
fn a_file_gives_each_type_its_tree_and_script_in_every_format() {
    let layout = Layout::script(FIELDS).unwrap();
    for (format, has_trees) in (17..=23).flat_map(|format| [(format, true), (format, false)]) {
        let file =
            AssetFile::new("2020.3.0f1", format).object(1, class::TEXT_ASSET, vec![0; 8]).script(2, &layout, talk());
        let file = OnDisk::open(&if has_trees { file.with_trees() } else { file }.finish()).unwrap();
        let assets = file.container.assets("").unwrap();
        let [asset, script] = assets.objects() else { panic!() };
        assert_eq!((assets.script(asset), assets.script(script)), (None, Some(SCRIPT)));
        let read = assets.tree(script).unwrap().map(|tree| strings(&tree, &talk()));
        assert_eq!(read, has_trees.then(|| strings(&layout, &talk())));
    }
}

#[test]
fn an_object_has_the_path_of_its_parents_even_where_they_loop() {
    let rect = RectTransform { size: [160.0, 30.0], ..RectTransform::default() };
    let mut file = AssetFile::new("2020.3.0f1", 22);
    for (id, name, parent) in [(1, "Canvas", 0), (2, "Menu", 11), (3, "Title", 12), (4, "Loop", 14)] {
        file = file.object(id, class::GAME_OBJECT, build::game_object(name, id + 10));
        file = file.object(id + 10, class::RECT_TRANSFORM, build::transform(id, parent, Some(rect)));
    }
    let hierarchy = Hierarchy::read(&OnDisk::open(&file.finish()).unwrap().container.assets("").unwrap()).unwrap();
    assert_eq!((hierarchy.path(3), hierarchy.path(99)), ("Canvas/Menu/Title".into(), String::new()));
    assert_eq!(hierarchy.transform(3).unwrap().rect, Some(rect));
    assert_eq!([1, 2, 3, 4].map(|id| hierarchy.rank(id)), [0, 1, 2, u32::MAX]);
    assert!(hierarchy.path(4).starts_with("Loop/Loop"));
}

#[test]
fn ranges_that_overlap_or_lie_outside_are_not_spliced() {
    assert_eq!(splice(b"abcdef", [(4..5, b"E!".to_vec()), (0..2, Vec::new())]).unwrap(), b"cdE!f");
    assert!(splice(b"abcdef", [(0..3, Vec::new()), (2..4, Vec::new())]).is_err());
    assert!(splice(b"abcdef", [(5..7, Vec::new())]).is_err());
}

proptest! {
    #[test]
    fn replacing_a_string_changes_that_value_alone(text in ".{0,40}") {
        let (layout, bytes) = (Layout::script(FIELDS).unwrap(), talk());
        let mut expected = layout.read(&bytes).unwrap();
        expected.set("lines[0].says", &*text);
        prop_assert_eq!(layout.read(&splice(&bytes, [(52..64, string_bytes(&text))]).unwrap()).unwrap(), expected);
    }

    #[test]
    fn a_damaged_tree_reads_an_object_the_same_both_ways_or_not_at_all(changes in vec((100usize..1900, any::<u8>()), 1..4)) {
        let mut file = AssetFile::new("2020.3.0f1", 22).with_trees().script(1, &Layout::script(FIELDS).unwrap(), talk()).finish();
        for (at, byte) in changes {
            let at = at % file.len();
            file[at] = byte;
        }
        let Ok(assets) = OnDisk::open(&file).and_then(|file| file.container.assets("")) else { return Ok(()) };
        for tree in assets.objects().iter().filter_map(|object| assets.tree(object).ok()?) {
            prop_assert_eq!(tree.walk(&talk(), Want::All, |_| ()).is_ok(), tree.read(&talk()).is_ok());
        }
    }
}
