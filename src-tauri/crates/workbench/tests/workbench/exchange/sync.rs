//! Syncing through a shared folder, and who does what.

use std::fs;
use std::path::{Path, PathBuf};

use sova_desk::assign::{self, Personal, Share};
use sova_desk::query::{self, Query};
use sova_model::{State, Task};
use sova_project::team::{self, Arrived, PassedWhy, Synced};
use sova_project::{Machine, builds, comments, undo};
use sova_workbench::{progress, projects};
use tempfile::TempDir;

use super::Desk;
use crate::desk::{MISSING, code, files_under};

const ROWS: [&str; 3] = ["One", "Two", "Three"];

impl Desk {
    pub(super) fn sync(&mut self, folder: &Path) -> Synced {
        team::sync(&mut self.project, Some(folder)).unwrap()
    }

    /// A teammate with no game.
    pub(super) fn joined(&self, folder: &Path, name: &str) -> Self {
        let root = TempDir::new().unwrap();
        let machine = Machine::at(&root.path().join("home"), projects::rules(sova_games::all()));
        let (project, _) = projects::join(&machine, folder, &root.path().join("copy"), None, &Task::default()).unwrap();
        let desk = Self { project, machine, game: self.game.clone(), root };
        desk.sign(name);
        desk
    }

    fn listed(&self, query: Query) -> Vec<u32> {
        query::find(&self.project, &query).unwrap()
    }
}

fn team() -> (Desk, Desk, PathBuf) {
    let mut lead = Desk::scene(&ROWS);
    lead.sign("Оля");
    lead.set(0, "один", State::Draft);
    let folder = lead.path("shared");
    lead.sync(&folder);
    let member = lead.joined(&folder, "Тарас");
    (lead, member, folder)
}

fn newest(folder: &Path) -> PathBuf {
    folder.join(files_under(folder).into_keys().next_back().unwrap())
}

fn passed(synced: &Synced) -> Vec<PassedWhy> {
    synced.passed.iter().map(|it| it.why).collect()
}

#[test]
fn a_teammate_joins_without_the_game_and_the_lead_is_told_what_arrived() {
    let (mut lead, mut member, folder) = team();
    assert_eq!((member.project.lines(), member.translations()), (lead.project.lines(), vec!["один", "·", "·"]));
    assert_eq!(files_under(&folder).len(), 1, "joining sends nothing back");
    member.set(1, "два", State::Review);
    comments::add_comment(&mut member.project, "msg:1010001", "?").unwrap();
    let before = files_under(&folder);
    assert_eq!(team::sync(&mut member.project, None).unwrap().sent, 3);
    assert!(before.iter().all(|(name, bytes)| files_under(&folder)[name] == *bytes));

    assert_eq!(
        team::sync(&mut lead.project, None).unwrap().arrived,
        [Arrived { author: "Тарас".into(), lines: 1, others: 1 }]
    );
    assert_eq!((team::sync(&mut lead.project, None).unwrap(), files_under(&folder).len()), (Synced::default(), 2));
    assert_eq!(
        undo::undo(&mut lead.project).unwrap().unwrap().line.unwrap(),
        "msg:1010000",
        "a sync is no step of undo"
    );
}

#[test]
fn a_file_that_is_half_there_is_waited_for_and_a_damaged_or_foreign_one_is_named() {
    let (mut lead, mut member, folder) = team();
    member.set(1, "два", State::Draft);
    member.sync(&folder);
    let (file, whole) = (newest(&folder), fs::read(newest(&folder)).unwrap());
    let mut flipped = whole.clone();
    flipped[80] ^= 1;
    let states = [Vec::new(), whole[..whole.len() / 2].to_vec(), vec![0; whole.len()], flipped, b"<html>".to_vec()];
    for (bytes, why) in
        states.into_iter().zip([[PassedWhy::Arriving; 3].to_vec(), vec![PassedWhy::Damaged; 2]].concat())
    {
        fs::write(&file, bytes).unwrap();
        assert_eq!((passed(&lead.sync(&folder)), lead.translations()[1]), (vec![why], "·"));
    }
    fs::write(&file, &whole).unwrap();
    fs::write(folder.join("000002 (1).sovawork"), &whole).unwrap();
    ["notes.txt", "desktop.ini"].iter().for_each(|name| fs::write(folder.join(name), "hello").unwrap());
    let mut stranger = Desk::scene(&ROWS);
    stranger.set(2, "чуже", State::Draft);
    assert_eq!(code(team::sync(&mut stranger.project, Some(&folder))), "otherTeam");
    stranger.sync(&stranger.path("own"));
    fs::copy(newest(&stranger.path("own")), folder.join("stray.sovawork")).unwrap();
    assert_eq!(
        (passed(&lead.sync(&folder)), lead.translations()),
        (vec![PassedWhy::Foreign; 2], vec!["один", "два", "·"])
    );
}

#[test]
fn what_the_folder_has_lost_is_sent_again() {
    let (mut lead, mut member, folder) = team();
    lead.set(1, "два", State::Draft);
    lead.sync(&folder);
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(code(team::sync(&mut lead.project, None)), "teamFolderGone");
    fs::create_dir(&folder).unwrap();
    lead.sync(&folder);
    member.sync(&folder);
    assert_eq!([&member, &lead.joined(&folder, "Ніна")].map(Desk::translations), [["один", "два", "·"]; 2]);
}

#[test]
fn work_on_another_build_waits_for_its_lines_when_files_come_out_of_order() {
    let (mut lead, mut member, folder) = team();
    lead.update_to(&["Zero", "One", "Two", "Three"]);
    lead.sync(&folder);
    let (build, aside) = (newest(&folder), lead.path("late"));
    lead.set(1, "перший", State::Draft);
    lead.sync(&folder);
    fs::rename(&build, &aside).unwrap();
    assert_eq!((passed(&member.sync(&folder)), member.translations()[0]), (vec![PassedWhy::Arriving], "один"));

    fs::rename(aside, build).unwrap();
    assert!(member.sync(&folder).other_build);
    assert_eq!(member.translations(), ["перший", "·", "·"]);
    builds::update_from_team_if(&mut member.project, |_| true).unwrap();
    assert_eq!([&member, &lead.joined(&folder, "Ніна")].map(Desk::translations), [["·", "перший", "·", "·"]; 2]);
}

#[test]
fn an_update_that_was_synced_and_undone_is_no_longer_offered_or_joined() {
    let (mut lead, mut member, folder) = team();
    lead.update_to(&["Zero", "One"]);
    lead.sync(&folder);
    assert!(member.sync(&folder).other_build);
    undo::undo_update(&mut lead.project).unwrap();
    lead.sync(&folder);
    assert!(!member.sync(&folder).other_build && !lead.sync(&folder).other_build);
    assert_eq!(lead.joined(&folder, "Ніна").project.lines(), member.project.lines());
}

#[test]
fn a_copied_project_is_one_more_member() {
    let (mut lead, mut member, folder) = team();
    lead.set(1, "два", State::Draft);
    let mut copy = lead.copy();
    assert_eq!(code(team::sync(&mut copy.project, None)), "noTeamFolder");
    copy.set(2, "три", State::Draft);
    lead.set(0, "раз", State::Draft);
    [&mut copy, &mut lead, &mut member].into_iter().for_each(|desk| drop(desk.sync(&folder)));
    assert_eq!((member.translations(), member.conflicts().len()), (vec!["раз", "два", "три"], 0));
}

#[test]
fn a_folder_with_no_work_in_it_cannot_be_joined() {
    let desk = Desk::sample(MISSING);
    let join = || projects::join(&desk.machine, &desk.game.root, &desk.path("copy"), None, &Task::default());
    assert_eq!(code(join()), "notATeamFolder");
    fs::write(desk.game.root.join("000001_x.sovawork"), b"").unwrap();
    assert_eq!((code(join()), desk.path("copy").exists()), ("stillArriving".into(), false));
}

#[test]
fn each_person_finds_their_lines_and_those_that_were_returned_or_changed() {
    let (mut lead, mut member, folder) = team();
    assign::assign(&mut lead.project, &Share::Files(vec!["msg0101en".into()]), "тарас ").unwrap();
    assign::assign(&mut lead.project, &Share::Lines(vec!["msg:1010000".into()]), "").unwrap();
    member.set(1, "два", State::Review);
    member.set(2, "три", State::Review);
    [&mut member, &mut lead].into_iter().for_each(|desk| drop(desk.sync(&folder)));
    comments::send_back(&mut lead.project, "msg:1010001", "інакше").unwrap();
    lead.set(2, "третій", State::Approved);
    [&mut lead, &mut member].into_iter().for_each(|desk| drop(desk.sync(&folder)));

    let lists = [Personal::Mine, Personal::Returned, Personal::Changed];
    let of = |desk: &Desk| lists.map(|list| desk.listed(Query { personal: Some(list), ..Query::default() }));
    assert_eq!([of(&member), of(&lead)], [[vec![1, 2], vec![1], vec![2]], [vec![], vec![], vec![]]]);
    assert_eq!(lead.listed(Query { author: Some("Тарас".into()), ..Query::default() }), [1]);
    assert_eq!(lead.listed(Query { since: Some("2020-01-01".into()), ..Query::default() }), [0, 1, 2]);
    assert_eq!(lead.listed(Query { until: Some("2020-01-01".into()), ..Query::default() }), [0; 0]);
    let [share] = &progress::figures(&member.project).unwrap().assignments[..] else { panic!() };
    assert_eq!((share.lines.total, share.lines.translated, share.lines.approved), (2, 2, 1));
}
