//! From a sample game to a packed one and back, and the exit codes on the way.

use std::fs;

use tempfile::TempDir;

use crate::shell::Shell;

#[test]
fn the_main_job_works_under_a_long_cyrillic_path() {
    let shell = Shell(TempDir::new().unwrap());
    let deep = ["довга назва теки, past the 260 characters of old Windows"; 5].join("/");
    let (game, project) = (format!("{deep}/Гра"), format!("{deep}/Переклад"));
    let live = shell.0.path().join(&game).join("TheMISSING_Data").join("resources.assets");
    shell.run(0, &["sample", "missing", &game]);
    let stock = fs::read(&live).unwrap();

    assert_eq!(shell.json(0, &["init", &project, "--game", &game])["installed"]["state"], "stock");
    shell.import(&project, "Останній пором");
    assert!(shell.run(0, &["pack", &project]).0.contains("wrote resources.assets"));
    assert!(String::from_utf8_lossy(&fs::read(&live).unwrap()).contains("Останній пором"));
    let status = shell.json(0, &["status", &project]);
    assert_eq!((&status["lines"]["translated"], &status["installed"]["state"]), (&1.into(), &"latest".into()));
    shell.run(0, &["restore", &project]);
    assert_eq!(fs::read(&live).unwrap(), stock);
}

#[test]
fn refusals_exit_with_one_and_wrong_usage_with_two() {
    let shell = Shell(TempDir::new().unwrap());
    shell.run(2, &["pack"]);
    shell.run(2, &["sample", "other", "game"]);
    assert!(shell.run(1, &["status", "nowhere"]).1.contains("nowhere is not a Sova project"));
    assert_eq!(shell.json(1, &["init", "project", "--game", "."])["error"]["code"], "notAGame");

    shell.run(0, &["sample", "missing", "game"]);
    shell.run(0, &["init", "project", "--game", "game"]);
    shell.import("project", &"ї".repeat(16_384));
    for command in ["check", "pack"] {
        let message = shell.run(1, &[command, "project"]).1;
        assert!(message.contains("msg:1010000") && message.contains("32768"), "{message}");
    }
}

#[test]
fn doctor_prints_no_game_text_and_changes_nothing() {
    let shell = Shell(TempDir::new().unwrap());
    for (game, finding, text) in
        [("missing", "Message assets: 4 readable of 4", "ferry"), ("goodlife", "keyed UTF-8", "marrow")]
    {
        shell.run(0, &["sample", game, game]);
        let report = shell.run(0, &["doctor", "--game", game]).0;
        assert!(
            report.contains(finding) && report.contains("rebuilds unchanged") && !report.contains(text),
            "{report}"
        );
    }
    assert_eq!(fs::read_dir(&shell.0).unwrap().count(), 2);
}

#[cfg(windows)]
#[test]
fn letter_case_in_paths_does_not_matter() {
    let shell = Shell(TempDir::new().unwrap());
    shell.run(0, &["sample", "missing", "Гра"]);
    shell.run(0, &["init", "Переклад", "--game", "ГРА\\themissing_data"]);
    shell.import("ПЕРЕКЛАД", "Пором");
    shell.run(0, &["pack", "переклад"]);
    assert_eq!(shell.json(0, &["status", "Переклад\\PROJECT.SQLITE"])["installed"]["state"], "latest");
}

#[cfg(windows)]
#[test]
fn an_export_over_a_table_that_is_open_in_a_spreadsheet_says_so_and_keeps_it() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    let shell = Shell(TempDir::new().unwrap());
    shell.run(0, &["sample", "missing", "game"]);
    shell.run(0, &["init", "project", "--game", "game"]);
    let table = shell.0.path().join("lines.csv");
    fs::write(&table, "mine").unwrap();

    let _held = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&table).unwrap();
    let message = shell.run(1, &["export", "project", "lines.csv"]).1;
    assert!(message.contains("lines.csv: another program has it open"), "{message}");
    assert_eq!(fs::read_to_string(&table).unwrap(), "mine");
}

#[test]
fn every_command_has_help_that_says_what_its_project_is() {
    let shell = Shell(TempDir::new().unwrap());
    let (mut commands, mut seen) = (vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let help = shell.run(0, &command.split_whitespace().chain(["-h"]).collect::<Vec<_>>()).0;
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        commands.extend(names.map(|name| format!("{command} {name}")));
        for line in help.lines().filter(|line| line.starts_with("  <PROJECT>")) {
            assert!(line.contains("folder"), "{command}: {line}");
            seen += 1;
        }
    }
    assert!(seen > 20);
}

#[test]
fn the_language_can_be_changed_and_white_space_alone_is_not_packed() {
    let shell = Shell(TempDir::new().unwrap());
    shell.run(0, &["sample", "missing", "game"]);
    shell.run(0, &["init", "project", "--game", "game"]);
    assert_eq!(shell.run(0, &["language", "project", "pl"]).0, "Language: pl\n");
    assert!(shell.run(1, &["language", "project", "Polish"]).1.contains("Polish"));
    assert_eq!(shell.json(0, &["status", "project"])["language"], "pl");

    shell.import("project", "\u{200B}");
    assert!(shell.run(1, &["pack", "project"]).1.contains("only white space"));
}
