//! Patches for players, including ones that nobody should trust.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use serde_json::{Value, json};
use sova_desk::figures;
use sova_install::patch::Patch;
use sova_install::uninstall;
use sova_model::{LineKind, Task};
use sova_workbench::release::{self, ReleaseOptions};
use zip::write::SimpleFileOptions;

use crate::desk::{Desk, GOOD_LIFE, MISSING, code, resources};

fn release(desk: &Desk) -> PathBuf {
    let options = ReleaseOptions { name: "Сова".into(), version: "1.0".into(), ..ReleaseOptions::default() };
    release::release(&desk.project, &desk.path("ua.sova"), &options).unwrap();
    desk.path("ua.sova")
}

fn manifest(file: &Path) -> String {
    let mut text = String::new();
    zip::ZipArchive::new(File::open(file).unwrap())
        .unwrap()
        .by_name("patch.json")
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    text
}

fn write_zip(file: &Path, entries: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(File::create(file).unwrap());
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn installing_equals_packing_and_the_patch_has_none_of_the_games_text() {
    for kind in [MISSING, GOOD_LIFE] {
        let (mut team, player) = (Desk::sample(kind), Desk::sample(kind));
        let (stock, lines) = (player.game_files(), team.project.lines()[..2].to_vec());
        team.translate(&lines[0].id, "Ґава з’їла Євину щуку");
        team.translate(&lines[1].id, &lines[1].source);
        team.pack().unwrap();
        let file = release(&team);
        assert!(lines.iter().all(|line| !manifest(&file).contains(&line.source)));

        let done =
            Patch::read(&sova_games::all(), &file).unwrap().install(&player.game, &[], &Task::default()).unwrap();
        assert_eq!((done.fit.same_build, done.fit.applied, done.fit.unmatched), (true, 1, 0));
        assert_eq!(done.fit.english.len() as u32, figures::completion(&team.project).lines.total - 2);
        let [mut packed, mut installed] = [team.game_files(), player.game_files()];
        [&mut packed, &mut installed].into_iter().for_each(|it| drop(it.remove(Path::new("sova-install.json"))));
        assert_eq!(packed, installed);

        uninstall(&player.game, &Task::default()).unwrap();
        assert_eq!(player.game_files(), stock);
    }
}

#[test]
fn on_another_build_it_applies_what_matches_and_uninstall_keeps_the_new_build() {
    let build = |rows: &[&str]| resources(1, &[(101, rows)]);
    let mut desk = Desk::with(MISSING, &[("resources.assets", build(&["Hello.", "Go away.", "Bye."]))]);
    for (id, text) in [("msg:1010000", "Привіт."), ("msg:1010001", "Геть."), ("msg:1010002", "Бувай.")] {
        desk.translate(id, text);
    }
    let patch = Patch::read(&sova_games::all(), &release(&desk)).unwrap();
    patch.install(&desk.game, &[], &Task::default()).unwrap();

    desk.replace("resources.assets", &build(&["New.", "Hello.", "Please leave.", "Bye."]));
    let fit = patch.install(&desk.game, &[], &Task::default()).unwrap().fit;
    assert_eq!((fit.same_build, fit.applied, fit.unmatched), (false, 2, 1));
    assert_eq!([&fit.english[0].source, &fit.english[1].source], ["New.", "Please leave."]);
    assert_eq!([desk.in_game("msg:1010001"), desk.in_game("msg:1010003")], ["Привіт.", "Бувай."]);

    desk.replace("resources.assets", &build(&["A third build."]));
    assert_eq!(uninstall(&desk.game, &Task::default()).unwrap().left, ["resources.assets"]);
    assert_eq!(desk.in_game("msg:1010000"), "A third build.");
    assert!(desk.game_files().keys().all(|name| !name.to_string_lossy().ends_with(".bak")));
}

#[test]
fn other_literals_change_only_with_the_players_consent() {
    let mut desk = Desk::sample(MISSING);
    let key = desk.project.lines().iter().find(|line| line.kind == LineKind::Literal && !line.counted).unwrap().clone();
    desk.translate(&key.id, "ключ");
    let file = release(&desk);
    let patch = Patch::read(&sova_games::all(), &file).unwrap();
    let asked = patch.install(&desk.game, &[], &Task::default()).unwrap().fit.literals;
    assert_eq!((asked.len(), desk.in_game(&key.id)), (1, key.source.clone()));

    let disguised = manifest(&file).replace("\"counted\":false", "\"counted\":true");
    write_zip(&file, &[("patch.json", disguised.as_bytes())]);
    Patch::read(&sova_games::all(), &file).unwrap().install(&desk.game, &[], &Task::default()).unwrap();
    assert_eq!(desk.in_game(&key.id), key.source);

    patch.install(&desk.game, &[asked[0].line.clone()], &Task::default()).unwrap();
    assert_eq!(desk.in_game(&key.id), "ключ");
}

#[test]
fn a_release_is_refused_while_it_would_not_pack_or_draw() {
    let mut desk = Desk::sample(GOOD_LIFE);
    let (line, options) = (desk.project.lines()[0].id.clone(), ReleaseOptions::default());
    assert_eq!(code(release::release(&desk.project, &desk.path("a.sova"), &options)), "nothingToRelease");
    for (text, expected) in [("🦉", "blocked"), ("Сова ཨ", "fontLacks")] {
        desk.translate(&line, text);
        assert_eq!(code(release::release(&desk.project, &desk.path("a.sova"), &options)), expected);
    }
    assert!(!desk.path("a.sova").exists());
}

#[test]
fn a_strangers_patch_is_checked_before_anything_is_written() {
    let mut desk = Desk::sample(MISSING);
    desk.translate("msg:1010000", "Пором");
    let file = release(&desk);
    let good: Value = serde_json::from_str(&manifest(&file)).unwrap();
    let with = |pointer: &str, value: Value| {
        let mut changed = good.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        write_zip(&desk.path("bad.sova"), &[("patch.json", changed.to_string().as_bytes()), ("../escape.dll", b"MZ")]);
        Patch::read(&sova_games::all(), &desk.path("bad.sova"))
    };
    assert_eq!(code(with("/format", json!(3))), "newerPatch");
    assert_eq!(code(with("/lines/0/text", json!("a".repeat(32_768)))), "badPatch");
    assert_eq!(code(with("/lines/0/text", json!("a\0b"))), "badPatch");
    assert_eq!(code(with("/info/name", json!("\u{1b}[2J"))), "badPatch");
    assert_eq!(code(with("/records", json!([{"kind": "file", "line": "", "name": "x", "value": "{}"}]))), "badPatch");

    let before = crate::desk::files_under(&desk.game.root);
    let pathy = with("/lines/0/file", json!("../../escape.dll")).unwrap();
    pathy.install(&desk.game, &[], &Task::default()).unwrap();
    uninstall(&desk.game, &Task::default()).unwrap();
    assert_eq!(crate::desk::files_under(&desk.game.root), before);
    assert!(!desk.path("escape.dll").exists());

    let other = Desk::sample(GOOD_LIFE);
    assert_eq!(code(pathy.install(&other.game, &[], &Task::default())), "wrongGame");
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    assert_eq!(code(Patch::read(&sova_games::all(), &file)), "badPatch");
    write_zip(&file, &[("patch.json", &vec![b' '; (256 << 20) + 1])]);
    assert_eq!(code(Patch::read(&sova_games::all(), &file)), "tooLarge");
    File::create(&file).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_eq!(code(Patch::read(&sova_games::all(), &file)), "tooLarge");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn any_text_installs_and_a_damaged_patch_is_refused_or_the_same(
        text in r#"[\\\n\t "ї\PC&&[^<{]]{0,30}"#,
        hits: [(prop::sample::Index, u8); 24],
    ) {
        let mut desk = Desk::with(MISSING, &[("resources.assets", resources(1, &[(101, &["Hello."])]))]);
        desk.translate("msg:1010000", &text);
        let file = release(&desk);
        let whole = fs::read(&file).unwrap();
        for (at, flips) in [(hits[0].0, 0)].into_iter().chain(hits) {
            let mut damaged = whole.clone();
            *at.get_mut(&mut damaged) ^= flips;
            fs::write(&file, damaged).unwrap();
            match Patch::read(&sova_games::all(), &file) {
                Ok(patch) => drop(patch.install(&desk.game, &[], &Task::default()).unwrap()),
                Err(error) => prop_assert!(flips != 0 && error.to_string().contains("ua.sova")),
            }
            prop_assert_eq!(&desk.in_game("msg:1010000"), &text);
        }
    }
}
