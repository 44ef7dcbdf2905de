//! Input past a limit is refused, with the file and the limit named.

use std::fs::{self, File};
use std::io::Write;

use sova_games::good_life::loc;
use sova_games::missing::msg;
use sova_unity::{build, class};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::shell::Shell;

const RESOURCES: &str = "missing/TheMISSING_Data/resources.assets";
const ENGLISH: &str = "goodlife/StandaloneWindows64_Data/StreamingAssets/loc/English";
const TOO_MANY: usize = 1_000_001;
const TOO_LARGE: usize = (256 << 20) + 1;

impl Shell {
    /// Both sample games, with the projects `m` and `g` on them.
    fn with_samples() -> Self {
        let shell = Self(TempDir::new().unwrap());
        for (project, game) in [("m", "missing"), ("g", "goodlife")] {
            shell.run(0, &["sample", game, game]);
            shell.run(0, &["init", project, "--game", game]);
        }
        shell
    }

    fn zip(&self, name: &str, entries: &[(&str, &[u8])]) {
        let mut zip = zip::ZipWriter::new(File::create(self.path(name)).unwrap());
        for (name, bytes) in entries {
            zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap();
    }

    #[track_caller]
    fn refuses(&self, command: &str, words: &[&str]) {
        let message = self.run(1, &command.split(' ').collect::<Vec<_>>()).1;
        assert!(words.iter().all(|word| message.contains(word)), "{command}: {message}");
    }
}

/// On NTFS these files would take their full size.
#[cfg(unix)]
#[test]
fn a_game_file_over_four_gibibytes() {
    let shell = Shell::with_samples();
    let bundle = ENGLISH.replace("loc/English", "c0718fc478f6943d");
    for file in [RESOURCES, &RESOURCES.replace("resources.assets", "Managed/Assembly-CSharp.dll"), ENGLISH, &bundle] {
        let (game, name) = (file.split('/').next().unwrap(), file.rsplit('/').next().unwrap());
        let handle = File::options().write(true).open(shell.path(file)).unwrap();
        let size = handle.metadata().unwrap().len();
        handle.set_len((4 << 30) + 1).unwrap();
        let project = &game[..1];
        for command in [format!("init new --game {game}"), format!("doctor --game {game}"), format!("pack {project}")] {
            shell.refuses(&command, &[name, "4 GiB"]);
        }
        handle.set_len(size).unwrap();
    }
}

#[test]
fn an_imported_file_over_256_mebibytes() {
    let shell = Shell::with_samples();
    let tables = ["csv", "xlsx", "po", "xliff", "tmx", "txt", "json", "dat"].map(|extension| ("import m", extension));
    let others = [
        ("install --game missing", "sova"),
        ("font replace m TT_NewCinemaB-D", "ttf"),
        ("picture replace m load", "png"),
        ("glyphs add g --chars Є --from", "otf"),
        ("unity replace missing/TheMISSING_Data/level3 --path-id=1 --out new --with", "bin"),
    ];
    for (command, extension) in tables.into_iter().chain(others) {
        let name = format!("large.{extension}");
        File::create(shell.path(&name)).unwrap().set_len(TOO_LARGE as u64).unwrap();
        shell.refuses(&format!("{command} {name}"), &[&name, "256 MiB"]);
        fs::remove_file(shell.path(&name)).unwrap();
    }
}

#[test]
fn a_small_file_that_unpacks_to_over_256_mebibytes() {
    let shell = Shell::with_samples();
    shell.zip("small.sova", &[("patch.json", &vec![0; TOO_LARGE])]);
    shell.refuses("install small.sova --game missing", &["small.sova", "256 MiB"]);
    fs::rename(shell.path("small.sova"), shell.path("small.xlsx")).unwrap();
    shell.refuses("import m small.xlsx", &["small.xlsx", "256 MiB"]);
}

#[test]
fn a_workbook_whose_cells_repeat_one_text_past_256_mebibytes() {
    let shell = Shell::with_samples();
    shell.run(0, &["export", "m", "lines.xlsx"]);
    let mut ours = zip::ZipArchive::new(File::open(shell.path("lines.xlsx")).unwrap()).unwrap();
    let kept = ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"]
        .map(|name| (name, std::io::read_to_string(ours.by_name(name).unwrap()).unwrap()));
    let texts = ["id", "translation", &"A".repeat(1 << 20)].map(|text| format!("<si><t>{text}</t></si>")).concat();
    let row = |text: u8| format!(r#"<row><c t="s"><v>0</v></c><c t="s"><v>{text}</v></c></row>"#);
    let sheet = format!("<worksheet><sheetData>{}{}</sheetData></worksheet>", row(1), row(2).repeat(257));
    let changed = [("xl/sharedStrings.xml", format!("<sst>{texts}</sst>")), ("xl/worksheets/sheet1.xml", sheet)];
    let entries: Vec<_> = kept.iter().chain(&changed).map(|(name, text)| (*name, text.as_bytes())).collect();
    shell.zip("repeats.xlsx", &entries);
    shell.refuses("import m repeats.xlsx", &["repeats.xlsx", "256 MiB"]);
}

#[test]
fn over_a_million_lines() {
    let shell = Shell::with_samples();
    fs::write(shell.path("long.csv"), "id,translation\n".to_owned() + &"a,b\n".repeat(TOO_MANY)).unwrap();
    shell.refuses("import m long.csv", &["long.csv", "1000000 rows"]);

    for list in ["lines", "records", "stock"] {
        let manifest = format!(r#"{{"format":1,"{list}":[{}0]}}"#, "0,".repeat(TOO_MANY - 1));
        shell.zip("long.sova", &[("patch.json", manifest.as_bytes())]);
        shell.refuses("install long.sova --game missing", &["long.sova", "1,000,000 lines"]);
    }

    fs::write(shell.path(ENGLISH), loc::compose(&vec![(1, ""); TOO_MANY])).unwrap();
    shell.refuses("init new --game goodlife", &["English", "1,000,000 lines"]);

    let script = build::text_asset("msg0101en", &msg::compose(101, &[], &vec![""; TOO_MANY], &[], false));
    fs::write(shell.path(RESOURCES), build::serialized_file("2017.2.1p3", 17, &[(1, class::TEXT_ASSET, script)]))
        .unwrap();
    shell.refuses("init new --game missing", &["resources.assets", "1,000,000 lines"]);
}

#[test]
fn a_texture_over_16384_a_side() {
    let shell = Shell::with_samples();
    let mut file = fs::read(shell.path(RESOURCES)).unwrap();
    let width = file.windows(8).position(|bytes| bytes == b"\x04\0\0\0load").unwrap() + 8;
    file[width..width + 4].copy_from_slice(&16_385_u32.to_le_bytes());
    fs::write(shell.path(RESOURCES), file).unwrap();
    shell.run(0, &["update", "m"]);
    shell.refuses("picture export m load load.png", &["load", "16385", "16,384"]);
}

#[test]
fn a_count_that_the_remaining_bytes_cannot_hold() {
    let shell = Shell::with_samples();
    // With no objects, the counts of types, objects, scripts and externals are the four words after the platform.
    let mut file = build::serialized_file("2017.2.1p3", 17, &[]);
    let types = file.windows(11).position(|bytes| bytes == b"2017.2.1p3\0").unwrap() + 11 + 5;
    file[types..types + 4].copy_from_slice(&i32::MAX.to_le_bytes());
    fs::write(shell.path(RESOURCES), file).unwrap();
    shell.refuses("init new --game missing", &["resources.assets", "2147483647"]);

    fs::write(shell.path(ENGLISH), [&i32::MAX.to_le_bytes()[..], &[0; 90]].concat()).unwrap();
    shell.refuses("init new --game goodlife", &["English", "truncated"]);
}

#[test]
fn no_control_code_from_a_patch_or_a_table_reaches_the_terminal() {
    let shell = Shell::with_samples();
    shell.zip("clear.sova", &[("patch.json", br#"{"format":1,"lines":[{"kind":"\u001b[2J"}]}"#)]);
    shell.refuses("install clear.sova --game missing", &["clear.sova", "\u{FFFD}[2J"]);
    fs::write(shell.path("clear.csv"), "id,translation\nmsg:1010000,\u{1b}[2J\n").unwrap();
    assert!(shell.run(0, &["import", "m", "clear.csv", "--dry-run"]).0.contains("\u{FFFD}[2J"));
}

#[test]
fn an_export_overwrites_only_a_file_of_its_own_kind() {
    let shell = Shell::with_samples();
    let stock = fs::read(shell.path(RESOURCES)).unwrap();
    for command in ["picture export m load", "font export m TT_NewCinemaB-D", "glyphs export g"] {
        let export = |status, file| shell.run(status, &command.split(' ').chain([file]).collect::<Vec<_>>()).1;
        assert!(export(2, RESOURCES).contains("left alone"));
        export(0, "out");
        export(0, "out");
        fs::remove_file(shell.path("out")).unwrap();
    }
    assert!(fs::read(shell.path(RESOURCES)).unwrap() == stock);
}
