//! Everything that `import` reads. Whatever an import stores must survive an export and a second import.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use sova_engine::Game;
use sova_exchange::Reason;
use sova_model::{Task, Work};
use sova_project::import::{self, Side};
use sova_project::{Project, undo};
use sova_workbench::{boxes, exchange, projects};

use crate::desk::{self, GOOD_LIFE, MISSING};
use crate::{Seeds, parts, scratch, scratch_file};

/// How an input's parts become something to import.
enum Shape {
    File,
    Zip(Vec<String>),
    Folder(Vec<PathBuf>),
}

struct Case {
    kind: &'static Game,
    name: &'static str,
    shape: Shape,
    seed: Vec<Vec<u8>>,
}

impl Case {
    fn file(kind: &'static Game, name: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { kind, name, shape: Shape::File, seed: vec![bytes.into()] }
    }

    fn zip(kind: &'static Game, name: &'static str, files: &[(&str, &str)]) -> Self {
        let (names, seed) = files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).unzip();
        Self { kind, name, shape: Shape::Zip(names), seed }
    }

    fn exported(project: &mut Project, name: &'static str) -> Self {
        Self::file(projects::game(project), name, fs::read(export(project, name)).unwrap())
    }

    fn folder(kind: &'static Game, files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Self {
        let (names, seed) = files.into_iter().unzip();
        Self { kind, name: "folder", shape: Shape::Folder(names), seed }
    }

    fn write(&self, parts: &[&[u8]]) -> PathBuf {
        match &self.shape {
            Shape::File => scratch_file(self.name, parts[0]),
            Shape::Zip(names) => scratch_file(self.name, &parts::zip(names, parts)),
            Shape::Folder(names) => {
                let _ = fs::remove_dir_all(scratch(self.name));
                for (name, bytes) in names.iter().zip(parts) {
                    scratch_file(&format!("{}/{}", self.name, name.display()), bytes);
                }
                scratch(self.name)
            }
        }
    }
}

fn export(project: &mut Project, name: &str) -> PathBuf {
    let path = scratch(&format!("exported-{name}"));
    exchange::export(project, &path, None, None, &Task::default()).unwrap();
    path
}

fn files_under(root: &Path, folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: PathBuf| match path.is_dir() {
        true => files_under(root, &path),
        false => vec![(path.strip_prefix(root).unwrap().to_owned(), fs::read(&path).unwrap())],
    };
    paths.into_iter().flat_map(read).collect()
}

const CAT_XLIFF: &str = r#"<?xml version="1.0" encoding="UTF-8"?><xliff version="1.2">
<cmt-def id="c"><Comment>Хто?</Comment></cmt-def><file target-language="uk-UA"><body>
<trans-unit id="1"><source>Her coat was on the wheel, <g id="1">still warm</g>.</source><target><mrk mtype="seg">
  <mrk mtype="x-sdl-comment" sdl:cid="c">Пальто</mrk> <g id="1">тепле</g><mrk mtype="x-sdl-deleted">е</mrk></mrk></target>
<sdl:seg-defs><sdl:seg conf="Draft" origin="mt"/></sdl:seg-defs></trans-unit>
<trans-unit id="msg:10010004" mq:status="Proofread"><source>Keys found: <x id="1"/></source>
<target><ph id="1">&lt;mq:rxt val="{0}" /&gt;</ph></target><mq:comments><mq:comment>Так</mq:comment></mq:comments></trans-unit>
</body></file></xliff>"#;

const XLIFF_2: &str = r#"<xliff version="2.0" trgLang="uk"><file><unit id="msg:10010004">
<notes><note category="translator">Хто?</note></notes><originalData><data id="d">{0}</data></originalData>
<segment state="final"><source>Keys found:</source><target order="3">ключів<cp hex="1B"/></target></segment>
<ignorable><source> </source></ignorable>
<segment><source><ph id="1" dataRef="d"/></source><target order="1"><ph id="1"/></target></segment></unit></file></xliff>"#;

const ODS: &str = r#"<document><style name="h" family="table"><p display="false"/></style><table name="A">
<table-row><table-cell><p>id</p></table-cell><table-cell><p>uk</p></table-cell></table-row>
<table-row number-rows-repeated="2"><table-cell><p>msg:1010000</p></table-cell>
<table-cell number-columns-repeated="2"><annotation><p>Хто?</p></annotation><p>а<s c="2"/><tab/>б</p></table-cell></table-row>
<table-row><table-cell><p>msg:1010001</p></table-cell><table-cell value-type="float" value="7"/></table-row></table>
<table name="B" style-name="h"><table-row><table-cell><p>а</p></table-cell></table-row></table></document>"#;

fn commented_workbook(workbook: &Case) -> Case {
    let (mut names, mut seed) = parts::unzip(&workbook.seed[0]);
    let link = r#"<Relationships><Relationship Id="1" Type="/comments" Target="../comments1.xml"/></Relationships>"#;
    let notes = r#"<comments><comment ref="C2"><text><t>Хто?</t></text></comment></comments>"#;
    names.extend(["xl/worksheets/_rels/sheet1.xml.rels", "xl/comments1.xml"].map(String::from));
    seed.extend([link, notes].map(|text| text.as_bytes().to_vec()));
    Case { kind: workbook.kind, name: workbook.name, shape: Shape::Zip(names), seed }
}

static TABLES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let (kind, mut project) = (MISSING, desk::translated_project(MISSING, "source"));
    let mut cases: Vec<Case> =
        ["a.csv", "a.po", "a.xliff", "a.tmx", "a.xlsx"].map(|name| Case::exported(&mut project, name)).into();
    let (names, seed) = parts::unzip(&cases[4].seed[0]);
    let tabs = "\u{FEFF}id\ttranslation\tstate\r\nmsg:1010000\t\"раз\nдва\"\treview\r\n";
    cases.extend([
        Case { kind, name: "a.xlsx", shape: Shape::Zip(names), seed },
        Case::file(kind, "a.txt", tabs.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        Case::file(kind, "a.csv", "id;translation\nmsg:1010001;'-так\n"),
        Case::file(kind, "a.csv", "term,translation,forms,forbidden,note\nferry,пором,порома,паром,a boat\n"),
        Case::file(kind, "a.po", "#, fuzzy\nmsgctxt \"msg:1010000\"\nmsgid \"a\"\nmsgstr \"\"\n\"б\\n\"\n"),
        Case::file(kind, "a.tsv", "Key\tEnglish\tUkrainian\tNote\nmsg:1010006\tWait!\t\"Стій!\" — і стала\tХто?\n"),
        Case::file(kind, "a.po", &b"msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=CP1251\\n\"\n\nmsgid \"Wait!\"\nmsgstr \"\xd1\\362\"\n"[..]),
        Case::file(kind, "a.sdlxliff", CAT_XLIFF),
        Case::file(kind, "a.xlf", XLIFF_2),
        Case::zip(kind, "a.mqxlz", &[("document.mqxliff", CAT_XLIFF)]),
        Case::zip(kind, "a.ods", &[("content.xml", ODS)]),
        commented_workbook(&cases[4]),
    ]);
    cases
});

static OLDER: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let [mut missing, mut good_life] = [MISSING, GOOD_LIFE].map(|kind| desk::translated_project(kind, "source"));
    let tree = export(&mut missing, "tree");
    let mut tree = files_under(&tree, &tree);
    let dump = tree.iter().find(|(name, _)| name.starts_with("Text/Done")).unwrap().1.clone();
    let sizes = boxes::fitter(&missing).unwrap().table().bytes().to_vec();
    tree.extend(["Text/Meta/heightinfo.bin", "Text/Done/heightinfo.bin"].map(|name| (name.into(), sizes.clone())));
    let english = Case::exported(&mut good_life, "English.txt");
    let statuses = br#"{"version":1,"entries":{"idx:6":{"status":"approved","bookmark":true,"note":"a"}}}"#;
    let rows = r#"{"version":1,"rows":{"1010000":{"status":"review"},"msg0101en::3":{"markedTranslated":true}}}"#;
    let good_life_folder =
        [("English.txt".into(), english.seed[0].clone()), ("English.status.json".into(), statuses.to_vec())];
    vec![
        Case::exported(&mut missing, "all.txt"),
        Case::file(MISSING, "all.txt", "[msg0101en]\n# enum 1010000\nОдин\n\n# 0x0001a0\nДва\n"),
        Case::file(MISSING, "interface.txt", "[level3:411]\nТАК\n\n[level3:412]\nНІ\n"),
        Case::file(MISSING, "msg0101en.dat", dump),
        Case::file(MISSING, "status.json", rows),
        Case::file(GOOD_LIFE, "status.json", statuses),
        Case::file(GOOD_LIFE, "terms.json", r#"[{"src":"Naomi","tgt":"Наомі","note":"a"}]"#),
        Case::folder(MISSING, tree),
        Case::folder(GOOD_LIFE, good_life_folder),
        english,
    ]
});

fn seeds(cases: &[Case]) -> Seeds {
    cases.iter().enumerate().map(|(index, case)| parts::join(index, &case.seed)).collect()
}

pub fn table_seeds() -> Seeds {
    seeds(&TABLES)
}

pub fn older_seeds() -> Seeds {
    seeds(&OLDER)
}

pub fn check_table(data: &[u8]) {
    check(&TABLES, data);
}

pub fn check_older(data: &[u8]) {
    check(&OLDER, data);
}

/// Projects with no work. Making one takes far longer than an import, so each import is undone instead.
struct Desk {
    projects: [Project; 2],
    imports: usize,
}

impl Desk {
    /// Undone imports stay in the history, which would make each export slower than the last.
    const LIFE: usize = 40;

    fn new() -> Self {
        Self { projects: [MISSING, GOOD_LIFE].map(|kind| desk::empty_project(kind, "target")), imports: 0 }
    }
}

fn check(cases: &[Case], data: &[u8]) {
    static DESK: Mutex<Option<Desk>> = Mutex::new(None);

    let Some((case, parts)) = parts::split(cases, data) else { return };
    let mut desk = DESK.lock().unwrap();
    desk.take_if(|desk| desk.imports > Desk::LIFE);
    let desk = desk.get_or_insert_with(Desk::new);
    let project = desk.projects.iter_mut().find(|project| project.game().name() == case.kind.name).unwrap();

    let options = exchange::ImportOptions { machine: data.len() % 7 == 0, ..Default::default() };
    let Ok(plan) = exchange::plan_import(project, &case.write(&parts), &options, &Task::default()) else {
        return;
    };
    plan.preview(project, usize::MAX);
    let Some(change) = import::carry_out(project, &plan, |_| Some(Side::Theirs)).unwrap() else { return };
    desk.imports += 1;

    let exported = scratch(["again.csv", "again.po", "again.xliff", "again.xlsx"][data.len() % 4]);
    let stored = project.work().to_vec();
    let written = exchange::export(project, &exported, None, None, &Task::default());
    undo::undo_change(project, change.id).unwrap();
    assert!(project.work().iter().all(|work| *work == Work::default()), "undo left some of the import");
    if written.is_ok() {
        let plan = exchange::plan_import(project, &exported, &Default::default(), &Task::default()).unwrap();
        // A text such as `#NAME?` cannot be told from a formula that failed, so its row is rejected by name.
        let rejected = plan.preview(project, usize::MAX).rejected;
        let reads_as_error = |work: &Work| {
            rejected
                .iter()
                .any(|row| matches!(&row.reason, Reason::Formula { value } if work.text.as_ref() == Some(value)))
        };
        let change = import::carry_out(project, &plan, |_| Some(Side::Theirs)).unwrap();
        for (again, stored) in project.work().iter().zip(&stored).filter(|(_, stored)| !reads_as_error(stored)) {
            assert_eq!((&again.text, again.state), (&stored.text, stored.state), "through {}", exported.display());
        }
        if let Some(change) = change {
            undo::undo_change(project, change.id).unwrap();
        }
    }
}
