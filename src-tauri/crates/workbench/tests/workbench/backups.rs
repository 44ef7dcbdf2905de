//! Backups, and the ways back to them.

use std::fs;
use std::path::{Path, PathBuf};

use sova_model::Task;
use sova_project::backups::{self, lost};
use sova_project::{Machine, Project, comments, history, import, undo};
use sova_workbench::{exchange, projects};
use tempfile::TempDir;

use crate::desk::{Desk, MISSING, code, files_under};

const LINE: &str = "msg:1010000";

struct Closed {
    machine: Machine,
    folder: PathBuf,
    root: TempDir,
}

impl Closed {
    /// A project that has been opened, edited and closed so many times.
    fn edited(times: u32) -> Self {
        let Desk { project, machine, root, .. } = Desk::sample(MISSING);
        let it = Self { folder: project.folder().to_owned(), machine, root };
        drop(project);
        (0..times).for_each(|number| it.write(&format!("спроба {number}")));
        it
    }

    fn open(&self) -> Project {
        projects::open(&self.machine, &self.folder).unwrap()
    }

    fn write(&self, text: &str) {
        self.open().set_text(LINE, Some(text)).unwrap();
    }

    fn text(&self) -> String {
        self.open().work()[0].text.clone().unwrap_or_default()
    }

    fn file(&self) -> PathBuf {
        self.folder.join("project.sqlite")
    }

    /// Oldest first.
    fn backup_files(&self) -> Vec<PathBuf> {
        let home = self.machine.home().join("backups");
        let files = files_under(&home).into_keys().filter(|it| it.extension() != Some("json".as_ref()));
        files.map(|file| home.join(file)).collect()
    }
}

#[test]
fn a_damaged_project_comes_back_with_its_history_and_its_file_is_kept() {
    assert_eq!(code(projects::recover(&Closed::edited(0).machine, Path::new("nowhere"), None)), "noBackup");
    let it = Closed::edited(9);
    let whole = fs::read(it.file()).unwrap();
    for damaged in [Vec::new(), whole[..whole.len() / 2].to_vec(), vec![0xAB; whole.len()]] {
        fs::write(it.file(), &damaged).unwrap();
        assert_eq!(code(projects::open(&it.machine, &it.folder)), "damagedProject");
        assert_eq!(projects::recover(&it.machine, &it.folder, None).unwrap().backup, backups::list(&it.open())[0]);
        assert_eq!((it.text(), history::history(&it.open(), LINE).unwrap().versions.len()), ("спроба 8".into(), 9));
        assert!(files_under(&it.folder).values().any(|bytes| *bytes == damaged), "the damaged file is kept");
    }
    assert_eq!(backups::list(&it.open()).len(), 9);
}

#[test]
fn going_back_to_a_backup_holds_and_is_one_step_of_undo() {
    let it = Closed::edited(3);
    let mut project = it.open();
    comments::add_comment(&mut project, LINE, "пізніше").unwrap();
    assert_eq!(code(backups::go_back(&mut project, "yesterday")), "noSuchBackup");
    let earlier = backups::list(&project).remove(1).name;
    backups::go_back(&mut project, &earlier).unwrap();
    drop(project);
    assert_eq!((it.text(), comments::of_line(&it.open(), LINE).len()), ("спроба 1".into(), 0));
    undo::undo(&mut it.open()).unwrap();
    assert_eq!((it.text(), comments::of_line(&it.open(), LINE).len()), ("спроба 2".into(), 1));
}

#[test]
fn work_that_was_never_closed_is_backed_up_once_at_the_next_opening() {
    let mut desk = Desk::sample(MISSING);
    let count = |desk: &Desk| backups::list(&desk.open_again()).len();
    assert_eq!(count(&desk), 0);
    desk.translate(LINE, "Пором");
    assert_eq!([count(&desk), count(&desk)], [1, 1]);
}

#[test]
fn an_older_file_that_is_put_back_is_noticed_and_gets_the_newer_work() {
    let it = Closed::edited(1);
    let older = fs::read(it.file()).unwrap();
    it.write("новіше");
    fs::write(it.file(), older).unwrap();
    assert_eq!((backups::regained(&it.open()), backups::regained(&it.open()), it.text()), (1, 0, "новіше".into()));
}

#[test]
fn backups_are_ordered_by_number_whatever_the_clock_said() {
    let it = Closed::edited(3);
    for (file, year) in it.backup_files().iter().zip(["2031", "2099", "1999"]) {
        let name = file.file_name().unwrap().to_str().unwrap();
        fs::rename(file, file.with_file_name(format!("{}{year}{}", &name[..7], &name[11..]))).unwrap();
    }
    fs::write(it.file(), b"").unwrap();
    assert!(projects::recover(&it.machine, &it.folder, None).unwrap().backup.time.starts_with("1999"));
    assert_eq!(it.text(), "спроба 2");
}

#[test]
fn a_backup_that_is_lost_is_made_good_while_the_project_is_sound() {
    let it = Closed::edited(3);
    fs::remove_file(&it.backup_files()[0]).unwrap();
    fs::write(&it.backup_files()[1], b"cut").unwrap();
    drop(it.open());
    fs::remove_dir_all(&it.folder).unwrap();
    assert_eq!(projects::recover(&it.machine, &it.folder, None).unwrap().passed.len(), 1);
    assert_eq!(history::history(&it.open(), LINE).unwrap().versions.len(), 3);
}

#[test]
fn with_the_first_backup_damaged_too_the_game_gives_the_lines_and_the_rest_come_back() {
    let it = Closed::edited(2);
    fs::write(&it.backup_files()[0], b"cut").unwrap();
    fs::remove_file(it.file()).unwrap();
    assert_eq!(
        (projects::recover(&it.machine, &it.folder, None).unwrap().passed.len(), it.text()),
        (1, "спроба 1".into())
    );
}

#[test]
fn a_deleted_project_is_offered_and_one_that_was_moved_takes_its_backups_along() {
    let mut it = Closed::edited(2);
    let moved = it.root.path().join("moved");
    fs::rename(&it.folder, &moved).unwrap();
    it.folder = moved;
    assert_eq!(lost(&it.machine).len(), 1);
    assert_eq!((backups::list(&it.open()).len(), lost(&it.machine)), (2, vec![]));

    fs::remove_dir_all(&it.folder).unwrap();
    let [offered] = &lost(&it.machine)[..] else { panic!() };
    assert_eq!(offered.name, "moved");
    projects::recover_lost(&it.machine, &offered.backups).unwrap();
    assert_eq!((it.text(), lost(&it.machine)), ("спроба 1".into(), vec![]));
    assert!(projects::install(&it.open()).is_ok());
}

#[test]
fn a_project_that_was_moved_and_damaged_is_found_or_asked_about() {
    let mut it = Closed::edited(2);
    let other = it.root.path().join("other");
    let game = projects::install(&it.open()).unwrap();
    projects::create(&it.machine, &other, &game, "pl", &Task::default()).unwrap().set_text(LINE, Some("inny")).unwrap();
    fs::remove_dir_all(other).unwrap();
    let old = std::mem::replace(&mut it.folder, it.root.path().join("moved"));
    fs::rename(&old, &it.folder).unwrap();
    let whole = fs::read(it.file()).unwrap();

    fs::write(it.file(), vec![0; whole.len()]).unwrap();
    assert_eq!(code(projects::recover(&it.machine, &it.folder, None)), "whichBackups");
    fs::write(it.file(), &whole[..whole.len() / 2]).unwrap();
    projects::recover(&it.machine, &it.folder, None).unwrap();
    assert_eq!(it.text(), "спроба 1");
}

#[test]
fn an_import_that_was_undone_does_not_come_back_with_the_backups() {
    let it = Closed::edited(1);
    let table = it.root.path().join("a.csv");
    fs::write(&table, "id,translation\nmsg:1010001,чуже\n").unwrap();
    let mut project = it.open();
    let plan = exchange::plan_import(&mut project, &table, &Default::default(), &Task::default()).unwrap();
    import::carry_out(&mut project, &plan, |_| None).unwrap();
    drop(project);
    undo::undo(&mut it.open()).unwrap();
    fs::write(it.file(), b"").unwrap();
    projects::recover(&it.machine, &it.folder, None).unwrap();
    assert_eq!((it.text(), &it.open().work()[1].text), ("спроба 0".into(), &None));
}

#[test]
fn a_backup_that_cannot_be_written_is_told_of_and_fails_no_edit() {
    let it = Closed::edited(0);
    fs::write(it.machine.home().join("backups"), b"in the way").unwrap();
    it.write("ціле");
    assert_eq!((backups::backup_failure(&it.open()).is_some(), it.text()), (true, "ціле".into()));
}
