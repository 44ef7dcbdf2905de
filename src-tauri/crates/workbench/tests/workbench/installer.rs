//! Packing and restoring, and the guard against games that someone else has changed.

use std::fs;
use std::path::Path;

use sova_desk::figures;
use sova_model::{Installed, Standing, State, Task};
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::{projects, update};

use crate::desk::{Desk, GOOD_LIFE, MISSING, code, resources};

const RESOURCES: &str = "resources.assets";
const DLL: &str = "Managed/Assembly-CSharp.dll";
const LINE: &str = "msg:1010000";
const STOCK: &[&str] = &["The door is open.", "Who is there?", "Nobody at all."];
const PATCHED: &[&str] = &["Двері відчинені.", "Хто там?", "Nobody at all."];

/// A game packed with a message and a literal, so that two files differ from stock.
fn packed() -> Desk {
    let mut desk = Desk::sample(MISSING);
    desk.translate(LINE, "Останній пором прибув опівночі.");
    desk.translate(&desk.id_of("Fantastic"), "Фантастична");
    assert_eq!(desk.pack().unwrap().files.written, [DLL, RESOURCES]);
    desk
}

#[test]
fn pack_then_restore_leaves_no_trace_in_either_game() {
    for kind in [MISSING, GOOD_LIFE] {
        let mut desk = Desk::sample(kind);
        let (stock, line) = (desk.game_files(), desk.project.lines()[0].id.clone());
        assert!(desk.pack().unwrap().files.written.is_empty());
        assert_eq!(desk.game_files(), stock, "an empty project builds the stock files");

        desk.translate(&line, "Ґава з’їла");
        desk.pack().unwrap();
        assert_eq!((desk.in_game(&line).as_str(), pack::installed(&desk.project)), ("Ґава з’їла", Installed::Latest));
        let text_file = kind.text_file;
        assert_eq!(desk.game_files()[Path::new(&format!("{text_file}.bak"))], stock[Path::new(text_file)]);

        pack::restore(&desk.project, &Task::default()).unwrap();
        assert_eq!((desk.game_files(), pack::installed(&desk.project)), (stock, Installed::Stock));
    }
}

#[test]
fn a_pack_depends_only_on_the_project_and_skips_what_has_not_changed() {
    let (mut desk, fresh) = (packed(), packed());
    desk.translate(LINE, &"довгий ".repeat(900));
    assert!(matches!(pack::installed(&desk.project), Installed::Other { .. }));
    assert_eq!(desk.pack().unwrap().files.unchanged, [DLL]);
    desk.translate(LINE, "Останній пором прибув опівночі.");
    desk.pack().unwrap();
    assert_eq!(desk.game_files()[Path::new(RESOURCES)], fresh.game_files()[Path::new(RESOURCES)]);

    desk.project.set_text(LINE, None).unwrap();
    assert_eq!(desk.pack().unwrap().files.restored, [RESOURCES]);
    assert!(!desk.game.data.join("resources.assets.bak").exists());
}

#[test]
fn approved_only_ships_approved_lines() {
    let mut desk = Desk::sample(MISSING);
    desk.translate(LINE, "так");
    desk.translate("msg:1010001", "ні");
    desk.project.set_state(LINE, State::Approved).unwrap();
    assert_eq!(
        pack::pack(&desk.project, PackOptions { approved_only: true, ..PackOptions::default() }, &Task::default())
            .unwrap()
            .lines,
        1
    );
    assert_eq!(desk.in_game("msg:1010001"), desk.project.lines()[1].source);
}

#[test]
fn every_overlong_line_is_named_and_nothing_is_written() {
    let mut desk = Desk::sample(MISSING);
    let stock = desk.game_files();
    desk.translate(LINE, &"я".repeat(16_384));
    desk.translate("msg:1020000", &"a".repeat(40_000));
    let Some(sova_workbench::pack::PackError::Blocked { problems }) = desk.pack().unwrap_err().of().cloned() else {
        panic!("it packed")
    };
    assert_eq!(problems.iter().map(|it| it.line.as_str()).collect::<Vec<_>>(), [LINE, "msg:1020000"]);
    assert!(problems[0].to_string().contains(&"я".repeat(60)));
    assert_eq!(desk.game_files(), stock);

    let longest = "я".repeat(16_383) + "!";
    desk.translate(LINE, &longest);
    desk.project.set_text("msg:1020000", None).unwrap();
    desk.pack().unwrap();
    assert_eq!(desk.in_game(LINE), longest);
}

#[test]
fn a_file_that_steam_replaced_is_neither_packed_over_nor_restored_over() {
    let desk = packed();
    let (new_build, stock_dll) =
        (resources(1, &[(101, STOCK)]), desk.game_files()[Path::new(&format!("{DLL}.bak"))].clone());
    desk.replace(RESOURCES, &new_build);
    assert_eq!(pack::installed(&desk.project), Installed::Changed { files: vec![RESOURCES.into()] });
    assert_eq!(code(desk.pack()), "gameChanged");

    let outcome = pack::restore(&desk.project, &Task::default()).unwrap();
    assert_eq!((outcome.restored, outcome.left), (vec![DLL.into()], vec![RESOURCES.into()]));
    let files = desk.game_files();
    assert_eq!((&files[Path::new(RESOURCES)], &files[Path::new(DLL)]), (&new_build, &stock_dll));

    let mut later = projects::create(&desk.machine, &desk.path("later"), &desk.game, "uk", &Task::default()).unwrap();
    assert_eq!(later.standing(), Standing::Stock);
    later.set_text(LINE, Some("Двері")).unwrap();
    pack::pack(&later, PackOptions::default(), &Task::default()).unwrap();
    assert_eq!(desk.game_files()[Path::new("resources.assets.bak")], new_build);
    assert_eq!(
        desk.game_files()[Path::new("resources.assets.bak.earlier-1")],
        files[Path::new("resources.assets.bak")]
    );
}

#[test]
fn a_backup_renamed_back_by_hand_counts_as_a_restore() {
    let desk = packed();
    fs::rename(desk.game.data.join("resources.assets.bak"), desk.game.data.join(RESOURCES)).unwrap();
    assert!(matches!(pack::installed(&desk.project), Installed::Other { .. }));
    assert_eq!(desk.pack().unwrap().files.written, [RESOURCES]);

    fs::rename(desk.game.data.join("resources.assets.bak"), desk.game.data.join(RESOURCES)).unwrap();
    pack::restore(&desk.project, &Task::default()).unwrap();
    assert_eq!(desk.game_files(), Desk::sample(MISSING).game_files());
}

#[test]
fn a_lost_backup_stops_both_pack_and_restore() {
    let desk = packed();
    desk.replace("resources.assets.bak", b"something else");
    let before = desk.game_files();
    assert_eq!([code(desk.pack()), code(pack::restore(&desk.project, &Task::default()))], ["backupLost"; 2]);
    assert_eq!(desk.game_files(), before);
}

#[test]
fn a_second_project_on_a_packed_game_reads_the_stock_files() {
    let desk = packed();
    let second = projects::create(&desk.machine, &desk.path("second"), &desk.game, "pl", &Task::default()).unwrap();
    assert_eq!((second.lines(), figures::completion(&second).lines.translated), (desk.project.lines(), 0));
}

#[test]
fn a_cancelled_pack_changes_nothing() {
    let mut desk = packed();
    let before = desk.game_files();
    desk.translate(LINE, "інше");
    let cancelled = std::sync::Arc::new(std::sync::OnceLock::<Task>::new());
    let handle = cancelled.clone();
    // Cancels when the last file has been staged.
    let task = Task::new(move |it| {
        if it.total > 0 && it.done == it.total {
            handle.get().unwrap().cancel();
        }
    });
    assert!(cancelled.set(task.clone()).is_ok());
    assert_eq!(code(pack::pack(&desk.project, PackOptions::default(), &task)), "cancelled");
    assert_eq!(desk.game_files(), before);
}

#[test]
fn another_tools_text_becomes_the_translation_and_its_backup_is_set_aside() {
    let (stock, patched) = (resources(1, &[(101, STOCK)]), resources(1, &[(101, PATCHED)]));
    let mut desk = Desk::with(MISSING, &[(RESOURCES, patched), ("resources.assets.bak", stock.clone())]);
    assert_eq!((desk.project.standing(), desk.project.lines()[0].source.as_str()), (Standing::Patched, STOCK[0]));
    assert_eq!((desk.work(LINE).text.as_deref(), &desk.work("msg:1010002").text), (Some(PATCHED[0]), &None));
    assert_eq!(code(desk.pack()), "patchedByOtherTool");
    assert_eq!(code(update::update(&mut desk.project, &desk.game, &Task::default())), "question");

    desk.replace(RESOURCES, &stock);
    assert_eq!(update::update(&mut desk.project, &desk.game, &Task::default()).unwrap().kept, 2);
    desk.pack().unwrap();
    assert_eq!(desk.in_game(LINE), PATCHED[0]);
    pack::restore(&desk.project, &Task::default()).unwrap();
    assert_eq!(desk.game_files()[Path::new("resources.assets.bak.other-tool-1")], stock);
}

#[test]
fn with_no_usable_backup_the_sources_wait_for_a_stock_game() {
    let patched = resources(1, &[(101, PATCHED)]);
    let backups = [None, Some(resources(1, &[(101, &STOCK[..2])])), Some(resources(1, &[(101, &["Так", "Ні", "Ой"])]))];
    for backup in backups {
        let files: Vec<_> =
            [(RESOURCES, patched.clone())].into_iter().chain(backup.map(|it| ("resources.assets.bak", it))).collect();
        let mut desk = Desk::with(MISSING, &files);
        assert_eq!((desk.project.standing(), desk.project.lines()[0].source.as_str()), (Standing::SourcesPending, ""));

        desk.replace(RESOURCES, &resources(1, &[(101, STOCK)]));
        update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
        assert_eq!(desk.project.lines()[0].source, STOCK[0]);
        assert_eq!(desk.project.snapshot().shipped(false)[..3], [Some(PATCHED[0]), Some(PATCHED[1]), None]);
        assert_eq!(desk.work("msg:1010002").state, State::Untranslated);
    }
}

#[test]
fn a_patch_without_accents_is_known_by_its_backup() {
    let english: &[&str] = &["One door.", "Two doors.", "Three doors.", "Four doors."];
    let dutch: &[&str] = &["Een deur.", "Twee deuren.", "Drie deuren.", "Vier deuren."];
    let files = [(RESOURCES, resources(1, &[(101, dutch)])), ("resources.assets.bak", resources(1, &[(101, english)]))];
    let mut desk = Desk::with(MISSING, &files);
    assert_eq!(desk.work(LINE).text.as_deref(), Some(dutch[0]));
    assert_eq!(code(update::update(&mut desk.project, &desk.game, &Task::default())), "question");
}

#[cfg(windows)]
#[test]
fn a_file_held_open_or_read_only_leaves_both_files_as_they_were() {
    use std::os::windows::fs::OpenOptionsExt;
    let mut desk = Desk::sample(MISSING);
    let (stock, live) = (desk.game_files(), desk.game.data.join(RESOURCES));
    desk.translate(LINE, "Пором");
    desk.translate(&desk.id_of("Fantastic"), "Фантастична");

    const FILE_SHARE_READ: u32 = 1;
    let held = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&live).unwrap();
    assert_eq!(code(desk.pack()), "gameRunning");
    drop(held);
    assert_eq!((pack::installed(&desk.project), desk.game_files()), (Installed::Stock, stock.clone()));

    let mut permissions = fs::metadata(&live).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&live, permissions).unwrap();
    assert!(desk.pack().unwrap_err().to_string().contains("writable"));
    assert_eq!(desk.game_files(), stock);
}
