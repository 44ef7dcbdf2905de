use sova_games::GameKind;
use sova_games::dialog_fix::PatchState;
use sova_games::dialog_fix::PatchState::{Applied, Stock};
use sova_model::Task;
use sova_project::assembly::LiteralFilter;
use sova_project::patch::ReleaseOptions;
use sova_project::{PackOptions, Project};

use crate::desk::Desk;

const KEY: &str = "dll:TheMISSING.Save.Flags::OnKey+0x00";

/// The patches' states, and whether they wait for a pack.
fn installed(project: &Project) -> (Vec<PatchState>, bool) {
    let status = project.dialog_fix();
    (status.patches.iter().map(|patch| patch.state).collect(), status.awaits_pack)
}

#[test]
fn the_fix_is_offered_until_someone_chooses() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::Missing);
    assert!(project.dialog_fix().offer && !project.dialog_fix().on);
    project.set_dialog_fix(false).unwrap();
    assert!(!project.dialog_fix().offer);
}

#[test]
fn the_fix_goes_through_pack_and_restore() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::Missing);
    project.set_dialog_fix(true).unwrap();
    assert_eq!(installed(&project), (vec![Stock; 3], true));
    project.pack(PackOptions::default(), &Task::default()).unwrap();
    assert_eq!(installed(&project), (vec![Applied; 3], false));
    project.restore(&Task::default()).unwrap();
    assert_eq!(installed(&project), (vec![Stock; 3], true));
}

#[test]
fn a_pack_and_a_release_say_when_they_lack_the_fix() {
    for (kind, on, said) in
        [(GameKind::Missing, false, Some(true)), (GameKind::Missing, true, None), (GameKind::GoodLife, false, None)]
    {
        let mut desk = Desk::sample(kind);
        let line = desk.project.lines().iter().find(|line| line.counted && !line.source.contains(['[', '<', '{']));
        let line = line.unwrap().id.clone();
        desk.project.set_text(&line, Some("Tak")).unwrap();
        if on {
            desk.project.set_dialog_fix(true).unwrap();
        }
        let released = desk.project.release(&desk.path("a.sova"), &ReleaseOptions::default()).unwrap();
        let packed = desk.project.pack(PackOptions::default(), &Task::default()).unwrap();
        assert_eq!([packed.fix_left_out, released.fix_left_out].map(|it| it.map(|it| it.off)), [said; 2]);
    }
}

#[test]
fn the_list_shows_the_seventeen_and_any_other_that_is_translated() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::Missing);
    let total = |project: &Project, all, search: &str| {
        project.literal_page(&LiteralFilter { all, search: search.into() }, 0, 100).total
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
    let desk = Desk::sample(GameKind::Missing);
    let polish = Project::create(&desk.machine, &desk.path("pl"), &desk.game, "pl", &Task::default()).unwrap();
    let hint = |project: &Project| project.literal_page(&LiteralFilter::default(), 0, 1).rows.remove(0).hint;
    assert_eq!([hint(&desk.project), hint(&polish)], [Some("Фантастична".into()), None]);
}
