//! A teammate's `.sovawork` file. Whatever it holds, the sync succeeds and leaves a project that opens with the same work.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sova_desk::assign;
use sova_engine::Game;
use sova_model::Task;
use sova_project::{Machine, Project, comments, history, team};
use sova_workbench::{progress, projects};

use crate::desk::{self, GOOD_LIFE, MISSING};
use crate::{Seeds, parts, scratch, scratch_file};

/// A team's first parcel, and the entries and the ZIP comment of its second.
struct Case {
    first: Vec<u8>,
    names: Vec<String>,
    entries: Vec<Vec<u8>>,
    comment: Vec<u8>,
}

fn case(kind: &'static Game) -> Case {
    let (mut project, team) = (desk::translated_project(kind, "lead"), scratch(&format!("team-{}", kind.name)));
    team::sync(&mut project, Some(&team)).unwrap();
    let id = &project.lines()[project.work().iter().position(|it| it.text.is_some()).unwrap()].id.clone();
    comments::send_back(&mut project, id, "Чому?").unwrap();
    project.set_text(id, Some("Інакше")).unwrap();
    team::sync(&mut project, None).unwrap();
    let mut files: Vec<PathBuf> = fs::read_dir(team).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let [first, second] = [0, 1].map(|at| fs::read(&files[at]).unwrap());
    let (names, entries) = parts::unzip(&second);
    let comment = zip::ZipArchive::new(fs::File::open(&files[1]).unwrap()).unwrap().comment().to_vec();
    Case { first, names, entries, comment }
}

static CASES: LazyLock<[Case; 2]> = LazyLock::new(|| [MISSING, GOOD_LIFE].map(case));

pub fn seeds() -> Seeds {
    CASES.iter().enumerate().map(|(index, case)| parts::join(index, &case.entries)).collect()
}

fn show(project: &Project) {
    progress::figures(project).unwrap();
    assign::assignments(project);
    history::conflicts(project).for_each(drop);
    for (line, _) in project.lines().iter().zip(project.work()).filter(|(_, work)| work.text.is_some()) {
        history::history(project, &line.id).unwrap();
        comments::of_line(project, &line.id);
    }
}

pub fn check(data: &[u8]) {
    let Some((case, parts)) = parts::split(&*CASES, data) else { return };
    let _ = fs::remove_dir_all(scratch("member"));
    let (machine, folder) =
        (Machine::at(&scratch("member/home"), projects::rules(sova_games::all())), scratch("member/work"));
    let first = scratch_file("member/team/1_first.sovawork", &case.first);
    let team: &Path = first.parent().unwrap();
    let (mut project, _) = projects::join(&machine, team, &folder, None, &Task::default()).unwrap();

    // A ZIP ends with its comment's length and the comment.
    let zip = parts::zip(&case.names, &parts);
    let marked = [&zip[..zip.len() - 2], &(case.comment.len() as u16).to_le_bytes(), &case.comment].concat();
    scratch_file("member/team/2_second.sovawork", &marked);
    team::sync(&mut project, None).unwrap();
    show(&project);
    let work = project.work().to_vec();
    drop(project);
    assert_eq!(projects::open(&machine, &folder).unwrap().work(), work);
}
