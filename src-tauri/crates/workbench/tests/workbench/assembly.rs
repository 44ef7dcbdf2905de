use sova_desk::checks::Check;
use sova_desk::memory;
use sova_desk::query::{self, Query};
use sova_games::dialog_fix::PatchState;
use sova_games::dialog_fix::PatchState::{Applied, Stock};
use sova_model::Task;
use sova_project::Project;
use sova_workbench::assembly::{self};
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
fn seventeen_literals_are_listed_and_translating_any_other_warns() {
    let desk = Desk::sample(MISSING);
    let key = desk.project.position(KEY).unwrap();
    let listed = |uncounted| {
        let query = Query { file: Some(desk.project.lines()[key].file.clone()), uncounted, ..Query::default() };
        query::find(&desk.project, &query).unwrap()
    };
    assert_eq!([listed(false).len(), listed(true).len()], [17, 23]);
    let warns = |at| crate::desk::problems(&desk.project, at, "Так").iter().any(|it| it.check == Check::Code);
    assert_eq!([warns(key), warns(listed(false)[0] as usize)], [true, false]);
}

#[test]
fn hints_are_for_ukrainian_projects() {
    let desk = Desk::sample(MISSING);
    let polish = projects::create(&desk.machine, &desk.path("pl"), &desk.game, "pl", &Task::default()).unwrap();
    let hint =
        |project: &Project| memory::suggestions(project, &desk.id_of("Fantastic")).unwrap().pop().map(|it| it.text);
    assert_eq!([hint(&desk.project), hint(&polish)], [Some("Фантастична".into()), None]);
}
