//! Projects and patches as each released format stored them. They must open, whole, for ever: never remake these
//! files, and add new ones for a new format.
//!
//! Each was made on a sample game, with one record or more of every kind.

use std::fs::File;
use std::path::{Path, PathBuf};

use sova_engine::fonts::bitmap::{FitDonor, FontFit, GlyphEdit, Respace};
use sova_engine::fonts::outline::FontReplacement;
use sova_engine::pictures::Shape;
use sova_games::GameKind;
use sova_games::dialog_fix::DialogFix;
use sova_games::missing::boxes::{AutoFit, HandSize};
use sova_model::{Record, Task};
use sova_project::checks::Dismissal;
use sova_project::glossary::Term;
use sova_project::patch::{Patch, uninstall};
use sova_project::{PackOptions, Project, Remembered, State};

use crate::desk::Desk;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/project/released").join(name)
}

fn readable<T: Record>(project: &Project) -> bool {
    let stored = project.records().of_kind(T::KIND).count();
    stored > 0 && project.records().all::<T>().count() == stored
}

/// Opens a stored project, checks what both games' projects hold, and that its patch installs what it packs.
fn opens_whole(kind: GameKind) -> Project {
    let (desk, name) = (Desk::sample(kind), format!("format-1-{}", kind.game().name()));
    let mut archive = zip::ZipArchive::new(File::open(stored(&format!("{name}.zip"))).unwrap()).unwrap();
    archive.extract(desk.path("stored")).unwrap();
    let mut project = Project::open(&desk.machine, &desk.path("stored")).unwrap();
    assert!(project.is_sound());

    let (first, work) = (project.lines()[0].id.clone(), &project.work()[0]);
    assert_eq!(
        (work.text.as_deref(), work.state, project.is_bookmarked(0)),
        (Some("Ґава  з’їла"), State::Approved, true)
    );
    assert_eq!(project.work()[1].text.as_deref(), Some("Два\nрядки"));
    assert_eq!(project.comments(&first).len(), 1);
    assert!(project.history(&first).unwrap().versions.len() >= 2);
    assert_eq!(project.spelling().words, ["Падленд*"]);
    assert_eq!(project.corrections("ґавв"), ["ґава"]);
    assert!(readable::<Term>(&project) && readable::<Remembered>(&project) && readable::<Dismissal>(&project));

    let patch = Patch::read(&stored(&format!("{name}.sova"))).unwrap();
    assert_eq!((patch.info.title().as_str(), patch.info.credits.as_str()), ("Зразок 1.0", "Спільнота"));
    let installed = patch.install(&desk.game, &[], &Task::default()).unwrap();
    assert_eq!((installed.fit.unmatched, installed.skipped), (0, vec![]));
    assert_eq!(desk.in_game(&first), "Ґава  з’їла");
    let mut expected = desk.game_files();
    uninstall(&desk.game, &Task::default()).unwrap();

    project.update(&desk.game, &Task::default()).unwrap();
    project.pack(PackOptions::default(), &Task::default()).unwrap();
    expected.remove(Path::new("sova-install.json"));
    let packed = desk.game_files();
    assert!(expected.iter().all(|(name, bytes)| packed[name] == *bytes));
    project
}

#[test]
fn format_1_of_the_missing() {
    let it = opens_whole(GameKind::Missing);
    assert!(readable::<AutoFit>(&it) && readable::<HandSize>(&it) && readable::<DialogFix>(&it));
    assert!(readable::<FontReplacement>(&it) && readable::<Shape>(&it));
}

#[test]
fn format_1_of_the_good_life() {
    let it = opens_whole(GameKind::GoodLife);
    assert!(readable::<FontFit>(&it) && readable::<FitDonor>(&it));
    assert!(readable::<Respace>(&it) && readable::<GlyphEdit>(&it));
}
