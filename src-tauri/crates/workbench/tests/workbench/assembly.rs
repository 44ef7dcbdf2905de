use sova_games::dialog_fix::PatchState;
use sova_games::dialog_fix::PatchState::{Applied, Stock};
use sova_model::Task;
use sova_project::Project;
use sova_workbench::assembly::{self, LiteralFilter};
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::projects;
use sova_workbench::release::{self, ReleaseOptions};

use crate::desk::{Desk, GOOD_LIFE, MISSING};

const KEY: &str = "dll:TheMISSING.Save.Flags::OnKey+0x00";

/// The patches' states, and whether they wait for a pack.
fn installed(project: &Project) -> (Vec<PatchState>, bool) {
    let status = assembly::dialog_fix(project);
    (status.patches.iter().map(|patch| patch.state).collect(), status.awaits_pack)
}

#[test]
fn the_fix_is_offered_until_someone_chooses() {
    let Desk { mut project, root: _root, .. } = Desk::sample(MISSING);
    assert!(assembly::offer_fix(&project).is_err() && !assembly::dialog_fix(&project).on);
    assembly::set_dialog_fix(&mut project, false).unwrap();
    assert!(assembly::offer_fix(&project).is_ok());
}

#[test]
fn the_fix_goes_through_pack_and_restore() {
    let Desk { mut project, root: _root, .. } = Desk::sample(MISSING);
    assembly::set_dialog_fix(&mut project, true).unwrap();
    assert_eq!(installed(&project), (vec![Stock; 3], true));
    pack::pack(&project, PackOptions::default(), &Task::default()).unwrap();
    assert_eq!(installed(&project), (vec![Applied; 3], false));
    pack::restore(&project, &Task::default()).unwrap();
    assert_eq!(installed(&project), (vec![Stock; 3], true));
}

#[test]
fn a_pack_and_a_release_say_when_they_lack_the_fix() {
    for (kind, on, said) in [(MISSING, false, Some(true)), (MISSING, true, None), (GOOD_LIFE, false, None)] {
        let mut desk = Desk::sample(kind);
        let line = desk.project.lines().iter().find(|line| line.counted && !line.source.contains(['[', '<', '{']));
        let line = line.unwrap().id.clone();
        desk.project.set_text(&line, Some("Tak")).unwrap();
        if on {
            assembly::set_dialog_fix(&mut desk.project, true).unwrap();
        }
        let released = release::release(&desk.project, &desk.path("a.sova"), &ReleaseOptions::default()).unwrap();
        let packed = pack::pack(&desk.project, PackOptions::default(), &Task::default()).unwrap();
        assert_eq!([packed.fix_left_out, released.review.fix_left_out].map(|it| it.map(|it| it.off)), [said; 2]);
    }
}

#[test]
fn the_list_shows_the_seventeen_and_any_other_that_is_translated() {
    let Desk { mut project, root: _root, .. } = Desk::sample(MISSING);
    let total = |project: &Project, all, search: &str| {
        assembly::literal_page(project, &LiteralFilter { all, search: search.into() }, 0, 100).total
    };
    assert_eq!(
        [total(&project, false, ""), total(&project, true, ""), total(&project, true, "save.FLAGS")],
        [17, 23, 6]
    );
    project.set_text(KEY, Some("1")).unwrap();
    assert_eq!(total(&project, false, ""), 18);
}

#[test]
fn hints_are_for_ukrainian_projects() {
    let desk = Desk::sample(MISSING);
    let polish = projects::create(&desk.machine, &desk.path("pl"), &desk.game, "pl", &Task::default()).unwrap();
    let hint = |project: &Project| assembly::literal_page(project, &LiteralFilter::default(), 0, 1).rows.remove(0).hint;
    assert_eq!([hint(&desk.project), hint(&polish)], [Some("Фантастична".into()), None]);
}
