//! Games and projects in states that Sova did not leave them in: no work is lost, and there is a way on.

use std::fs;

use sova_install::uninstall;
use sova_model::{Installed, LineKind, Task};
use sova_unity::{Container, string_bytes};
use sova_workbench::{assembly, pack, projects, update};

use crate::desk::{Desk, GOOD_LIFE, MISSING, code, resources};

const RESOURCES: &str = "resources.assets";
const BACKUP: &str = "resources.assets.bak";
const LINE: &str = "msg:1010000";
const LABEL: &str = "ui:level3:411";

/// A script of 1,000 lines that starts with these. A few of them are too few to make it look translated.
pub fn long_script(first: &[&str]) -> Vec<u8> {
    let rest: Vec<String> = (first.len()..1000).map(|number| format!("Line {number}.")).collect();
    resources(1, &[(101, &first.iter().copied().chain(rest.iter().map(String::as_str)).collect::<Vec<_>>())])
}

fn update(desk: &mut Desk) -> sova_model::Result<sova_project::builds::Updated> {
    update::update(&mut desk.project, &desk.game, &Task::default())
}

fn with_label() -> Desk {
    let mut desk = Desk::sample(MISSING);
    projects::scan(&mut desk.project, &Task::default()).unwrap();
    desk.translate(LABEL, "ТАК");
    desk
}

#[test]
fn an_early_pack_that_another_tool_then_edited_is_not_taken_for_stock() {
    let mut desk = Desk::with(MISSING, &[(RESOURCES, long_script(&["Hello."]))]);
    desk.translate(LINE, "Привіт.");
    desk.pack().unwrap();
    desk.replace(RESOURCES, &long_script(&["Привіт.", "Edited by another tool."]));
    let before = desk.game_files();
    assert_eq!(code(update(&mut desk)), "question");
    assert_eq!((desk.game_files(), desk.project.lines()[0].source.as_str()), (before, "Hello."));
}

#[test]
fn a_packed_file_that_another_tool_then_edited_keeps_its_backup_until_steam_has_verified_it() {
    let mut desk = with_label();
    let (file, stock) = (desk.game.data.join("level3"), fs::read(desk.game.data.join("level3")).unwrap());
    // Text that could be a new build's English.
    desk.translate(LABEL, "YEAH");
    desk.pack().unwrap();
    let level = Container::open(&file).unwrap().assets("").unwrap();
    let other = level.objects().iter().find(|object| object.path_id != 411).unwrap();
    let edited = [level.read(other).unwrap(), vec![0; 4]].concat();
    level.write(&[(other.path_id, edited)].into(), &mut fs::File::create(desk.path("level3")).unwrap()).unwrap();
    drop(level);
    desk.replace("level3", &fs::read(desk.path("level3")).unwrap());

    let before = desk.game_files();
    assert_eq!(pack::installed(&desk.project), Installed::Patched);
    assert_eq!([code(update(&mut desk)), code(desk.pack())], ["question", "reworked"]);
    assert!(desk.game_files() == before);
    assert_eq!(uninstall(&desk.game, &Task::default()).unwrap().left, ["level3"]);
    assert!(fs::read(desk.game.data.join("level3.bak")).unwrap() == stock);

    desk.replace("level3", &stock);
    assert!(!update(&mut desk).unwrap().new_build);
    assert_eq!(desk.pack().unwrap().files.written, ["level3"]);
}

#[test]
fn lines_that_were_translated_before_the_backup_was_taken_are_kept() {
    let files = [(RESOURCES, long_script(&["Привіт.", "Бувай."])), (BACKUP, long_script(&["Привіт.", "Bye."]))];
    let mut desk = Desk::with(MISSING, &files);
    assert_eq!([&desk.project.lines()[0].source, &desk.project.lines()[1].source], ["", "Bye."]);
    assert_eq!(code(update(&mut desk)), "question");

    desk.replace(RESOURCES, &long_script(&["Hello.", "Bye."]));
    update(&mut desk).unwrap();
    assert_eq!(desk.project.snapshot().shipped(false)[..3], [Some("Привіт."), Some("Бувай."), None]);
}

#[test]
fn a_label_that_another_tool_translated_with_no_backup_is_kept() {
    let desk = with_label();
    let level = Container::open(&desk.game.data.join("level3")).unwrap().assets("").unwrap();
    let label = level.read(level.object(411).unwrap()).unwrap();
    let label = [label.strip_suffix(&string_bytes("YES")[..]).unwrap(), &string_bytes("ТАК")].concat();
    level.write(&[(411, label)].into(), &mut fs::File::create(desk.path("level3")).unwrap()).unwrap();

    let files = [(RESOURCES, resources(1, &[(101, &["Привіт."])])), ("level3", fs::read(desk.path("level3")).unwrap())];
    let mut patched = Desk::with(MISSING, &files);
    patched.replace(RESOURCES, &resources(1, &[(101, &["Hello."])]));
    patched.replace("level3", &fs::read(desk.game.data.join("level3")).unwrap());
    update(&mut patched).unwrap();
    assert_eq!(patched.work(LABEL).current(), Some("ТАК"));
}

#[test]
fn a_packed_file_that_a_new_build_drops_blocks_nothing() {
    let dropped = || {
        let mut desk = with_label();
        desk.translate(LINE, "Пором");
        desk.pack().unwrap();
        fs::remove_file(desk.game.data.join("level3")).unwrap();
        desk
    };
    let mut desk = dropped();
    assert_eq!(pack::installed(&desk.project), Installed::Changed { files: vec!["level3".into()] });
    assert_eq!(update(&mut desk).unwrap().vanished, 1);
    desk.pack().unwrap();
    assert_eq!(pack::installed(&desk.project), Installed::Latest);

    let player = dropped();
    assert_eq!(uninstall(&player.game, &Task::default()).unwrap().restored, [RESOURCES]);
    assert_eq!(pack::installed(&player.project), Installed::Stock);
    assert!(player.game.data.join("level3.bak").exists(), "it may be the only copy of a file deleted by mistake");
}

#[test]
fn a_build_without_a_file_that_the_project_read_asks_for_an_update() {
    let mut desk = Desk::sample(MISSING);
    fs::remove_file(desk.game.data.join("Managed/Assembly-CSharp.dll")).unwrap();
    assert!(matches!(pack::installed(&desk.project), Installed::Changed { .. }));
    assert_eq!(code(desk.pack()), "gameChanged");
    update(&mut desk).unwrap();
    desk.pack().unwrap();
}

#[test]
fn an_update_keeps_the_labels_that_another_program_has_just_found() {
    let mut desk = Desk::sample(MISSING);
    let mut other = desk.open_again();
    projects::scan(&mut other, &Task::default()).unwrap();
    other.set_text(LABEL, Some("ТАК")).unwrap();
    desk.replace(RESOURCES, &long_script(&[]));
    assert_eq!(update(&mut desk).unwrap().vanished, 0);
    assert_eq!(desk.work(LABEL).current(), Some("ТАК"));
}

#[test]
fn unknown_sources_of_records_that_have_no_keys_wait_for_confirmation_when_their_number_changes() {
    let blocks = |texts: &[&str]| -> Vec<u8> {
        let units = texts.iter().map(|text| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        units.flat_map(|bytes| [(bytes.len() as u32).to_le_bytes().to_vec(), bytes].concat()).collect()
    };
    let shipped = |stock: &[&str]| {
        let mut desk = Desk::with(GOOD_LIFE, &[("loc/English", blocks(&["Так", "Ні"]))]);
        desk.replace("loc/English", &blocks(stock));
        update(&mut desk).unwrap();
        desk.project.snapshot().shipped(false).iter().flatten().count()
    };
    assert_eq!((shipped(&["Yes", "No"]), shipped(&["Maybe", "Yes", "No"])), (2, 0));
}

#[test]
fn a_project_taken_off_the_recent_list_keeps_its_backups_and_its_game() {
    let Desk { mut project, machine, game, root: _root } = Desk::sample(MISSING);
    project.set_text(LINE, Some("Пором")).unwrap();
    let folder = project.folder().to_owned();
    drop(project);
    fs::write(folder.join("project.sqlite"), "damaged").unwrap();
    machine.forget(&folder).unwrap();
    assert!(machine.recent().is_empty());

    projects::recover(&machine, &folder, None).unwrap();
    assert_eq!(projects::install(&projects::open(&machine, &folder).unwrap()).unwrap().root, game.root);
    assert_eq!(machine.recent().len(), 1);
}

#[test]
fn a_moved_project_has_a_backup_before_its_next_edit() {
    let Desk { mut project, machine, root, .. } = Desk::sample(MISSING);
    project.set_text(LINE, Some("Пором")).unwrap();
    let (folder, moved) = (project.folder().to_owned(), root.path().join("moved"));
    drop(project);
    fs::rename(folder, &moved).unwrap();
    drop(projects::open(&machine, &moved).unwrap());

    fs::write(moved.join("project.sqlite"), "damaged").unwrap();
    projects::recover(&machine, &moved, None).unwrap();
    assert_eq!(projects::open(&machine, &moved).unwrap().snapshot().shipped(false)[0], Some("Пором"));
}

#[test]
fn a_packed_assembly_that_another_tool_then_edited_is_not_taken_for_stock() {
    const CODE: &str = "Managed/Assembly-CSharp.dll";
    let refusal = |prepare: fn(&mut Desk)| {
        let mut desk = Desk::sample(MISSING);
        let stock = fs::read(desk.game.data.join(CODE)).unwrap();
        let messages = desk.project.lines().iter().filter(|line| line.counted && line.kind == LineKind::Message);
        for line in messages.cloned().collect::<Vec<_>>() {
            desk.translate(&line.id, &format!("Tak: {}", line.source));
        }
        prepare(&mut desk);
        desk.pack().unwrap();
        desk.replace(CODE, &[fs::read(desk.game.data.join(CODE)).unwrap(), vec![0; 512]].concat());
        let refusal = code(update(&mut desk));
        assert!(fs::read(desk.game.data.join(format!("{CODE}.bak"))).unwrap() == stock);

        desk.replace(CODE, &stock);
        assert!(!update(&mut desk).unwrap().new_build);
        refusal
    };
    assert_eq!(refusal(|desk| drop(assembly::set_dialog_fix(&mut desk.project, true).unwrap())), "question");
    let labels = |desk: &mut Desk| {
        let labels = desk.project.lines().iter().filter(|line| line.counted && line.kind == LineKind::Literal);
        labels.take(3).cloned().collect::<Vec<_>>().iter().for_each(|line| desk.translate(&line.id, "TAK"));
    };
    assert_eq!(refusal(labels), "question");
}
