use std::fs;
use std::io::Write;

use sova_desk::checks::{Check, Issue};
use sova_desk::glossary;
use sova_desk::spelling::{self, SpellingError};
use sova_project::{Project, Term};
use sova_workbench::projects;
use zip::write::SimpleFileOptions;

use super::Desk;
use crate::desk::problems;

fn misspelled(project: &Project, text: &str) -> Vec<String> {
    let word = |issue| if let Issue::Misspelled { word } = issue { Some(word) } else { None };
    problems(project, 0, text).into_iter().filter_map(|problem| word(problem.issue)).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Debian's hunspell-uk")]
fn the_ukrainian_dictionary_finds_slips_and_lets_speech_be() {
    let mut desk = Desk::new(&["Mara's Polaroid {0}"]);
    spelling::set_dictionary(&mut desk.project, Some("/usr/share/hunspell/uk_UA.dic".as_ref())).unwrap();
    let good = [
        "Ґава з’їла пʼять м'ятних цукерок, по-моєму, будь-де.",
        "Пр-привіт! Ні-і-і! Нііі! Допомо— О 5-й, у за́мку.",
        "[b]П[/b]ривіт, {0}ові віддай Polaroid. ТИХО!",
    ];
    for text in good {
        assert_eq!(misspelled(&desk, text), [""; 0], "{text}");
    }
    assert_eq!(misspelled(&desk, "Карова їсть синьо-жовте сіноо, карова."), ["Карова", "сіноо", "карова"]);
    assert!(spelling::corrections(&desk.project, "пять").contains(&"п’ять".to_owned()));

    desk.write(0, "Джеджею з Падлендом {0}");
    assert_eq!(desk.failing(Check::Spelling), [0]);
    spelling::add_words(&mut desk.project, "Джедже*").unwrap();
    glossary::save_term(
        &mut desk.project,
        Term { source: "Puddle End".into(), target: "Падленд".into(), ..Term::default() },
        None,
    )
    .unwrap();
    assert_eq!(desk.failing(Check::Spelling), [0; 0]);
    spelling::remove_word(&mut desk.project, "джедже*").unwrap();
    assert_eq!(desk.failing(Check::Spelling), [0]);
}

#[test]
fn the_project_keeps_its_dictionary_in_whatever_encoding() {
    let mut desk = Desk::in_language("pl", &["Turtle"]);
    let words = desk.path("pl_PL.dic");
    fs::write(words.with_extension("aff"), "SET ISO8859-2\r\n").unwrap();
    fs::write(&words, b"1\r\n\xBF\xF3\xB3w\r\n").unwrap();
    spelling::set_dictionary(&mut desk.project, Some(&words)).unwrap();
    fs::remove_file(words).unwrap();

    let reopened = projects::open(desk.machine(), desk.folder()).unwrap();
    assert_eq!(misspelled(&reopened, "Żółw zolw"), ["zolw"]);
    spelling::set_dictionary(&mut desk.project, None).unwrap();
    assert_eq!(misspelled(&desk, "zolw"), [""; 0]);
}

#[test]
fn an_office_extension_gives_the_dictionary_of_the_projects_language() {
    let mut desk = Desk::new(&["Owl"]);
    let file = desk.path("dict.oxt");
    let mut archive = zip::ZipWriter::new(fs::File::create(&file).unwrap());
    let rules = "SET UTF-8\n";
    let entries = [
        ("hyph_uk.dic", ""),
        ("en.aff", rules),
        ("en.dic", "1\nowl\n"),
        ("uk/uk_UA.aff", rules),
        ("uk/uk_UA.dic", "1\nсова\n"),
    ];
    for (name, text) in entries {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
    spelling::set_dictionary(&mut desk.project, Some(&file)).unwrap();
    assert_eq!(
        (spelling::status(&desk.project).dictionary.unwrap(), misspelled(&desk, "сова сава")),
        ("uk_UA".into(), vec!["сава".into()])
    );
}

#[test]
fn what_is_not_a_dictionary_is_refused_by_name() {
    let mut desk = Desk::new(&["Owl"]);
    let (words, other) = (desk.path("uk.dic"), desk.path("notes.txt"));
    [&words, &other].iter().for_each(|file| fs::write(file, "no count here").unwrap());
    let half = spelling::set_dictionary(&mut desk.project, Some(&words));
    assert!(
        matches!(half.err().unwrap().of(), Some(SpellingError::HalfADictionary { file }) if file.ends_with("uk.aff"))
    );
    fs::write(words.with_extension("aff"), "SET UTF-8").unwrap();
    for file in [words, other] {
        assert!(matches!(
            spelling::set_dictionary(&mut desk.project, Some(&file)).err().unwrap().of(),
            Some(SpellingError::BadDictionary { .. })
        ));
    }
    assert_eq!(spelling::status(&desk.project).dictionary, None);
}

#[test]
fn a_dictionary_that_bends_the_format_loads_with_its_flags_apart() {
    let raw = b"SET UTF-8\nAF 2\nAF \xe1\nAF \xe9\nSFX \xe1 Y 1\nSFX \xe1 0 s .\nSFX \xe9 Y 1\nSFX \xe9 0 en .\n";
    let numbers = b"FLAG num\nAF 2\nAF 0\nAF 7,\nCOMPOUNDMIN x\nREP 5\nREP a\nSFX 0 N 3\nSFX 0 0 s [tg\nSFX 7 N 1\nSFX 7 0 en .\n";
    for rules in [&raw[..], numbers] {
        let mut desk = Desk::new(&["A"]);
        fs::write(desk.path("xx.aff"), rules).unwrap();
        fs::write(desk.path("xx.dic"), "4 words\ncat/1\nox/2 po:noun\nand/or\ne.g.\nusw.\n").unwrap();
        let file = desk.path("xx.dic");
        spelling::set_dictionary(&mut desk.project, Some(&file)).unwrap();
        assert_eq!(misspelled(&desk, "cats oxen and usw. caten oxs usw"), ["caten", "oxs", "usw"]);
    }
}

#[test]
fn an_installed_dictionary_is_used_from_the_start_until_spelling_is_turned_off() {
    let desk = Desk::new(&["Owl"]);
    let folder = &desk.machine.dictionaries[0];
    fs::create_dir_all(folder).unwrap();
    for (name, word) in [("de_AT", "Jänner"), ("de_DE", "Eule"), ("pl_PL", "sowa")] {
        fs::write(folder.join(name).with_extension("aff"), "SET UTF-8\n").unwrap();
        fs::write(folder.join(name).with_extension("dic"), format!("1\n{word}\n")).unwrap();
    }
    let mut project = desk.another_project("de", "de");
    assert_eq!(misspelled(&project, "Eule sowa"), ["sowa"]);
    spelling::set_language(&mut project, "pl").unwrap();
    assert_eq!(misspelled(&project, "Eule sowa"), ["Eule"]);
    spelling::set_dictionary(&mut project, None).unwrap();
    spelling::set_language(&mut project, "de").unwrap();
    assert_eq!((spelling::status(&project).dictionary, misspelled(&project, "sowa").len()), (None, 0));
}
