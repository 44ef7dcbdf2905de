//! Projects and patches as each released format stored them. They must open, whole, for ever: never remake these
//! files, and add new ones for a new format.
//!
//! Each was made on a sample game, with one record or more of every kind.

use std::fs::File;
use std::path::{Path, PathBuf};

use sova_desk::spelling;
use sova_engine::Game;
use sova_engine::pictures::Shape;
use sova_fonts::FontFit;
use sova_fonts::bitmap::{FitDonor, GlyphEdit, Respace};
use sova_fonts::outline::FontReplacement;
use sova_games::dialog_fix::DialogFix;
use sova_games::missing::boxes::{AutoFit, HandSize};
use sova_install::patch::Patch;
use sova_install::uninstall;
use sova_model::{Record, Remembered, State, Task};
use sova_project::{Dismissal, Project, Term, backups, comments, history};
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::{projects, update};

use crate::desk::{Desk, GOOD_LIFE, MISSING};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/workbench/released").join(name)
}

fn readable<T: Record>(project: &Project) -> bool {
    let stored = project.records().of_kind(T::KIND).count();
    stored > 0 && project.records().all::<T>().count() == stored
}

/// Opens a stored project, checks what both games' projects hold, and that its patch installs what it packs.
fn opens_whole(kind: &'static Game) -> Project {
    let (desk, name) = (Desk::sample(kind), format!("format-1-{}", kind.name));
    let mut archive = zip::ZipArchive::new(File::open(stored(&format!("{name}.zip"))).unwrap()).unwrap();
    archive.extract(desk.path("stored")).unwrap();
    let mut project = projects::open(&desk.machine, &desk.path("stored")).unwrap();
    assert!(backups::is_sound(&project));

    let (first, work) = (project.lines()[0].id.clone(), &project.work()[0]);
    assert_eq!(
        (work.text.as_deref(), work.state, project.is_bookmarked(0)),
        (Some("Ґава  з’їла"), State::Approved, true)
    );
    assert_eq!(project.work()[1].text.as_deref(), Some("Два\nрядки"));
    assert_eq!(comments::of_line(&project, &first).len(), 1);
    assert!(history::history(&project, &first).unwrap().versions.len() >= 2);
    assert_eq!(spelling::status(&project).words, ["Падленд*"]);
    assert_eq!(spelling::corrections(&project, "ґавв"), ["ґава"]);
    assert!(readable::<Term>(&project) && readable::<Remembered>(&project) && readable::<Dismissal>(&project));

    let patch = Patch::read(&sova_games::all(), &stored(&format!("{name}.sova"))).unwrap();
    assert_eq!((patch.info.title().as_str(), patch.info.credits.as_str()), ("Зразок 1.0", "Спільнота"));
    let installed = patch.install(&desk.game, &[], &Task::default()).unwrap();
    assert_eq!((installed.fit.unmatched, installed.skipped), (0, vec![]));
    assert_eq!(desk.in_game(&first), "Ґава  з’їла");
    let mut expected = desk.game_files();
    uninstall(&desk.game, &Task::default()).unwrap();

    update::update(&mut project, &desk.game, &Task::default()).unwrap();
    pack::pack(&project, PackOptions::default(), &Task::default()).unwrap();
    expected.remove(Path::new("sova-install.json"));
    let packed = desk.game_files();
    assert!(expected.iter().all(|(name, bytes)| packed[name] == *bytes));
    project
}

#[test]
fn format_1_of_the_missing() {
    let it = opens_whole(MISSING);
    assert!(readable::<AutoFit>(&it) && readable::<HandSize>(&it) && readable::<DialogFix>(&it));
    assert!(readable::<FontReplacement>(&it) && readable::<Shape>(&it));
}

#[test]
fn format_1_of_the_good_life() {
    let it = opens_whole(GOOD_LIFE);
    assert!(readable::<FontFit>(&it) && readable::<FitDonor>(&it));
    assert!(readable::<Respace>(&it) && readable::<GlyphEdit>(&it));
}
