//! A release's archive, and the installer that players start.

use std::fs::{self, File};
use std::io::read_to_string;
use std::process::Command;

use tempfile::TempDir;

use crate::shell::Shell;

const RESOURCES: &str = "game/TheMISSING_Data/resources.assets";
const CODE: &str = "game/TheMISSING_Data/Managed/Assembly-CSharp.dll";
const INSTALLER: &str = "game/unpacked/install.exe";

impl Shell {
    /// A project `p` on the sample in `game`, with one translated line.
    fn translating() -> Self {
        let shell = Self(TempDir::new().unwrap());
        shell.run(0, &["sample", "missing", "game"]);
        shell.run(0, &["init", "p", "--game", "game", "--lang", "uk"]);
        shell.import("p", "Пором");
        shell
    }

    /// As if a player had unpacked a release into the game's folder.
    fn unpack(&self, options: &[&str]) {
        if !self.path(INSTALLER).exists() {
            fs::create_dir(self.path("game/unpacked")).unwrap();
            let built = env!("CARGO_BIN_EXE_sova-installer");
            // A program that another test's child has inherited open for writing cannot be started, and a link is never open.
            fs::hard_link(built, self.path(INSTALLER))
                .or_else(|_| fs::copy(built, self.path(INSTALLER)).map(drop))
                .unwrap();
        }
        self.run(0, &[&["release", "p", "game/unpacked/translation.sova"], options].concat());
    }

    fn installer(&self, status: i32, args: &[&str]) -> String {
        let (out, err) = self.finish(&mut Command::new(self.path(INSTALLER)), status, args);
        out + &err
    }

    fn holds(&self, file: &str, text: &str) -> bool {
        fs::read(self.path(file)).unwrap().windows(text.len()).any(|it| it == text.as_bytes())
    }

    fn translate_a_key(&self) {
        fs::write(self.path("key.csv"), "id,translation\ndll:TheMISSING.Save.Flags::OnKey+0x00,ключ\n").unwrap();
        self.run(0, &["import", "p", "key.csv"]);
    }
}

#[test]
fn an_archive_has_the_installers_that_are_at_hand_and_names_the_others() {
    let shell = Shell::translating();
    fs::create_dir(shell.path("installers")).unwrap();
    fs::write(shell.path("installers/sova-installer"), b"\x7fELF").unwrap();
    let warned = shell.run(0, &["release", "p", "ua.zip", "--name", "Сова", "--version", "1", "--credits", "Гурт"]).1;
    assert!(warned.contains("no installer for Windows") && warned.contains("dialogue fix is off"), "{warned}");

    fs::write(shell.path("installers/sova-installer.exe"), b"MZ..").unwrap();
    shell.import("p", "Останній пором");
    let (said, warned) = shell.run(0, &["release", "p", "ua.zip", "--version", "2"]);
    assert!(
        said.contains("Since \"Сова 1\": 0 added, 1 changed, 0 lost") && !warned.contains("no installer"),
        "{said}"
    );

    let mut zip = zip::ZipArchive::new(File::open(shell.path("ua.zip")).unwrap()).unwrap();
    assert_eq!(zip.by_name("ua/Install-Linux").unwrap().unix_mode(), Some(0o100755));
    let mut text = |name| read_to_string(zip.by_name(name).unwrap()).unwrap();
    assert_eq!(text("ua/Install-Windows.exe"), "MZ..");
    assert!(text("ua/README.txt").contains("Двічі клацніть Install-Windows.exe"));
    let changes = text("ua/CHANGES.txt");
    assert!(
        ["Сова 2 (", "Виправлено рядків: 1\r\n\r\nГурт", "Сова 1 ("].iter().all(|it| changes.contains(it)),
        "{changes}"
    );

    fs::write(shell.path("other.zip"), "someone's").unwrap();
    assert!(shell.run(1, &["release", "p", "other.zip"]).1.contains("is not a release"));
    assert!(shell.holds("other.zip", "someone's"));
}

#[test]
fn a_release_that_is_unpacked_into_a_game_is_not_taken_for_its_text() {
    let shell = Shell(TempDir::new().unwrap());
    shell.run(0, &["sample", "unity", "game"]);
    shell.run(0, &["init", "p", "--game", "game", "--lang", "uk"]);
    shell.run(0, &["export", "p", "lines.csv"]);
    let exported = fs::read_to_string(shell.path("lines.csv")).unwrap();
    let id = exported.lines().nth(1).unwrap().split(',').next().unwrap();
    fs::write(shell.path("lines.csv"), format!("id,translation\n{id},Так\n")).unwrap();
    shell.run(0, &["import", "p", "lines.csv"]);
    shell.run(0, &["release", "p", "ua.zip"]);
    shell.run(0, &["release", "p", "ua.sova"]);
    let fit = || shell.json(0, &["install", "ua.sova", "--game", "game"])["fit"].clone();

    let before = fit();
    let data = fs::read_dir(shell.path("game")).unwrap().flatten().find(|it| it.path().is_dir()).unwrap();
    zip::ZipArchive::new(File::open(shell.path("ua.zip")).unwrap()).unwrap().extract(data.path()).unwrap();
    assert_eq!(fit(), before);
}

#[test]
fn the_installer_installs_updates_and_removes_with_nothing_asked() {
    let shell = Shell::translating();
    let [stock, code] = [RESOURCES, CODE].map(|file| fs::read(shell.path(file)).unwrap());
    shell.translate_a_key();
    shell.unpack(&["--name", "Сова", "--version", "1"]);
    let said = shell.installer(0, &["--game", "game"]);
    assert!(said.contains("«Сова 1» установлено") && said.contains("--allow-literals"), "{said}");
    assert!(shell.holds(RESOURCES, "Пором") && fs::read(shell.path(CODE)).unwrap() == code);

    shell.import("p", "Човен");
    shell.unpack(&["--version", "2"]);
    shell.installer(0, &["--game", "game", "--allow-literals"]);
    assert!(shell.holds(RESOURCES, "Човен") && fs::read(shell.path(CODE)).unwrap() != code);

    shell.import("p", "Баржа");
    shell.unpack(&["--name", "Інший"]);
    assert!(shell.installer(1, &["--game", "game"]).contains("--answer replace") && shell.holds(RESOURCES, "Човен"));
    shell.installer(0, &["--game", "game", "--answer", "replace"]);

    shell.run(0, &["sample", "goodlife", "other"]);
    assert!(shell.installer(1, &["--game", "other"]).contains("The Good Life"));
    shell.installer(2, &["--game"]);
    shell.installer(0, &["--remove"]);
    assert!([RESOURCES, CODE].map(|file| fs::read(shell.path(file)).unwrap()) == [stock, code]);

    fs::remove_file(shell.path("game/unpacked/translation.sova")).unwrap();
    assert!(shell.installer(1, &["--game", "game"]).contains("Unpack the whole archive"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_double_click_asks_through_the_desktop_or_else_installs_and_leaves_a_note() {
    use std::os::unix::fs::PermissionsExt;

    let shell = Shell::translating();
    let code = fs::read(shell.path(CODE)).unwrap();
    shell.translate_a_key();
    shell.unpack(&["--version", "1"]);
    shell.finish(Command::new(shell.path(INSTALLER)).env_clear(), 0, &[]);
    assert!(shell.holds(RESOURCES, "Пором") && shell.holds("game/unpacked/install-log.txt", "«p 1» установлено"));

    // It notes what it shows, and presses the button named in `PRESS`, or else the one that Enter does.
    let zenity = r#"#!/bin/sh
echo "$@" >> shown
case "$*" in *"--extra-button=$PRESS"*) echo "$PRESS"; exit 1;; esac"#;
    fs::write(shell.path("zenity"), zenity).unwrap();
    fs::set_permissions(shell.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let press = |button: &str| {
        let mut command = Command::new(shell.path(INSTALLER));
        shell.finish(command.env("PATH", shell.path("")).env("DISPLAY", "none").env("PRESS", button), 0, &[]);
    };
    shell.import("p", "Човен");
    shell.unpack(&["--version", "2", "--credits", "<b>Гурт"]);
    press("Enter");
    for text in ["Установлено іншу версію: «p 1»", "--ok-label=Оновити", "&lt;b&gt;Гурт", "→ ключ"]
    {
        assert!(shell.holds("shown", text), "{text}");
    }
    assert!(shell.holds(RESOURCES, "Човен") && fs::read(shell.path(CODE)).unwrap() == code);
    press("Дозволити все");
    assert!(fs::read(shell.path(CODE)).unwrap() != code);
    press("Вилучити");
    assert!(!shell.holds(RESOURCES, "Човен") && fs::read(shell.path(CODE)).unwrap() == code);
}
