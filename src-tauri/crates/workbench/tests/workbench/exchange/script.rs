//! Scenes, speakers and screenshots, and how they travel.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use sova_desk::assign::Share;
use sova_desk::query::{self, Query};
use sova_desk::scenes;
use sova_desk::speakers::{self, Gender, Portrait, Voice};
use sova_model::State;
use sova_project::{comments, undo};
use sova_workbench::release::{self, ReleaseOptions};
use sova_workbench::screenshots::{self, Screenshot};

use super::Desk;
use crate::desk::{MISSING, code};

const ROWS: [&str; 6] = ["One", "Two", "Three", "Four", "Five", "Six"];

impl Desk {
    fn ids(&self, positions: &[usize]) -> Vec<String> {
        positions.iter().map(|&at| self.project.lines()[at].id.clone()).collect()
    }

    fn name_lines(&mut self, positions: &[usize], name: &str) {
        let share = Share::Lines(self.ids(positions));
        scenes::name_scene(&mut self.project, &share, name).unwrap();
    }

    fn give(&mut self, positions: &[usize], voice: Voice) {
        let share = Share::Lines(self.ids(positions));
        speakers::set_speaker(&mut self.project, &share, &voice).unwrap();
    }

    fn scenes(&self) -> String {
        let scenes = scenes::scenes(&self.project);
        (0..self.project.lines().len()).map(|at| scenes.of(at).unwrap_or("·")).collect()
    }

    fn speaker(&self, position: usize) -> Option<Portrait> {
        speakers::cast(&self.project).of(position).map(|it| it.portrait.clone())
    }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb([9, 99, 199])).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn named(name: &str) -> Voice {
    Voice::Named { name: name.into() }
}

#[test]
fn a_range_comes_before_its_file_and_takes_in_a_line_that_an_update_puts_inside_it() {
    let mut desk = Desk::scene(&ROWS);
    desk.name_lines(&[0, 1, 2], "A");
    desk.name_lines(&[5], " a ");
    assert_eq!(desk.scenes(), "AAA··A");
    desk.name_lines(&[1], "");
    assert_eq!(desk.scenes(), "A·A··A");
    undo::undo(&mut desk.project).unwrap();
    scenes::name_scene(&mut desk.project, &Share::Files(vec!["msg0101en".into()]), "F").unwrap();
    assert_eq!(desk.scenes(), "AAAFFA");

    desk.update_to(&["Zero", "One", "And a half", "Two", "Three", "Four", "Five", "Six"]);
    assert_eq!(desk.scenes(), "FAAAAFFA");
    assert_eq!(query::find(&desk.project, &Query { scene: Some("f".into()), ..Query::default() }).unwrap(), [0, 5, 6]);
    desk.set(1, "Раз", State::Review);
    let counts: Vec<_> = scenes::progress(&desk.project).iter().map(|it| (it.lines.total, it.lines.review)).collect();
    assert_eq!(counts, [(3, 0), (5, 1)]);

    for (scene, name, all) in [("A", "a", "FaaaaFFa"), ("F", "", "·aaaa··a")] {
        scenes::rename_scene(&mut desk.project, scene, name).unwrap();
        assert_eq!(desk.scenes(), all);
    }
}

#[test]
fn a_speaker_is_described_once_for_all_their_lines() {
    let mut desk = Desk::sample(MISSING);
    let ann = Portrait { name: "Ann".into(), gender: Some(Gender::Female), address: "ти".into(), note: "19".into() };
    assert_eq!(desk.speaker(0).unwrap().name, "#0");
    speakers::describe(&mut desk.project, "#0", ann.clone()).unwrap();
    assert_eq!((desk.speaker(1), desk.speaker(2).unwrap().name), (Some(ann.clone()), "#1".into()));

    desk.give(&[2], named("ann"));
    desk.give(&[0], Voice::Nobody);
    assert_eq!((desk.speaker(0), desk.speaker(2)), (None, Some(ann.clone())));
    let hers = query::find(&desk.project, &Query { speaker: Some("#0".into()), ..Query::default() }).unwrap();
    assert_eq!(hers[..2], [1, 2]);
    desk.give(&[0], Voice::AsInGame);
    assert_eq!(desk.speaker(0), Some(ann));

    // A name that someone has given up is free for someone else.
    desk.give(&[3], named("Guard"));
    speakers::describe(&mut desk.project, "Guard", Portrait { name: "Tom".into(), ..Portrait::default() }).unwrap();
    desk.give(&[4], named("Guard"));
    assert_eq!([3, 4].map(|at| desk.speaker(at).unwrap().name), ["Tom", "Guard"]);
}

#[test]
fn teammates_and_updates_get_them_and_players_do_not() {
    let mut lead = Desk::scene(&ROWS);
    lead.set(0, "Раз", State::Draft);
    let patch = |desk: &Desk, name: &str| {
        release::release(&desk.project, &desk.path(name), &ReleaseOptions::default()).unwrap();
        std::fs::read(desk.path(name)).unwrap()
    };
    let (before, mut copy, folder) = (patch(&lead, "before.sova"), lead.copy(), lead.path("shared"));
    lead.name_lines(&[1, 2], "A");
    lead.give(&[1], named("Ann"));
    let (lines, picture) = (lead.ids(&[1, 2]), png(64, 36));
    screenshots::attach(&mut lead.project, &lines, &Screenshot::pasted(&picture).unwrap()).unwrap();
    assert_eq!(patch(&lead, "after.sova"), before);

    copy.merge(&lead, None);
    lead.sync(&folder);
    let member = lead.joined(&folder, "Тарас");
    lead.update_to(&["Zero", "One", "Two", "Three", "Four", "Five", "Six"]);
    for (desk, at) in [(&copy, 1), (&member, 1), (&lead, 2)] {
        let (project, line) = (&desk.project, &desk.ids(&[at])[0]);
        assert_eq!(scenes::scenes(project).lines("A"), [at, at + 1]);
        assert_eq!(desk.speaker(at).unwrap().name, "Ann");
        assert_eq!(*screenshots::file(project, line, &screenshots::of_line(project, line)[0]).unwrap(), *picture);
    }
}

#[test]
fn a_large_screenshot_is_scaled_down_and_what_is_no_picture_is_refused() {
    let mut desk = Desk::scene(&ROWS);
    let (lines, large) = (desk.ids(&[0]), Screenshot::read(&desk.file("wide.png", png(3840, 40))).unwrap());
    screenshots::attach(&mut desk.project, &lines, &large).unwrap();
    let name = &screenshots::of_line(&desk.project, &lines[0])[0];
    let kept = image::load_from_memory(&screenshots::file(&desk.project, &lines[0], name).unwrap()).unwrap();
    assert_eq!((kept.width(), kept.height()), (1920, 20));
    screenshots::detach(&mut desk.project, &lines, name).unwrap();
    assert!(screenshots::of_line(&desk.project, &lines[0]).is_empty());

    assert_eq!(code(Screenshot::pasted(b"a note")), "unusableScreenshot");
    assert_eq!(code(Screenshot::pasted(&png(64, 36)[..60])), "unusableScreenshot");
    assert_eq!(code(Screenshot::pasted(&png(16_385, 1))), "hugeScreenshot");
}

#[test]
fn a_line_is_located_by_its_number_or_its_id() {
    let desk = Desk::scene(&ROWS);
    for text in ["3", "#3", "№3", " #3 Three", "msg:1010002", "MSG:1010002", "1010002"] {
        assert_eq!(query::locate(&desk.project, text), Some(2), "{text}");
    }
    for text in ["", "0", "7", "Three", "msg:"] {
        assert_eq!(query::locate(&desk.project, text), None, "{text}");
    }
}

#[test]
fn sending_back_twice_with_the_same_words_keeps_both_comments() {
    let (mut desk, line) = (Desk::scene(&ROWS), "msg:1010000");
    desk.set(0, "Раз", State::Review);
    comments::send_back(&mut desk.project, line, "Задовго").unwrap();
    let first = comments::of_line(&desk.project, line).remove(0);
    comments::resolve_comment(&mut desk.project, line, &first.id, true).unwrap();
    comments::send_back(&mut desk.project, line, "Задовго").unwrap();
    let both = comments::of_line(&desk.project, line);
    assert_eq!(both.iter().map(|it| it.resolved).collect::<Vec<_>>(), [true, false]);
    assert_eq!(both[0].time, first.time);
}

#[test]
fn an_export_names_each_lines_speaker_scene_and_terms_and_protects_its_tags() {
    let mut desk = Desk::scene(&["The <b>owl</b>"]);
    desk.name_lines(&[0], "Pier");
    desk.give(&[0], named("Mara"));
    let portrait = Portrait { name: "Mara".into(), gender: Some(Gender::Female), ..Portrait::default() };
    speakers::describe(&mut desk.project, "Mara", portrait).unwrap();
    desk.import_text("terms.csv", "term,translation\nowl,сова\n");
    for (name, expected) in [
        ("a.csv", ["speaker,about the speaker,scene,terms,comment", "Mara,female,Pier,owl = сова"]),
        ("a.po", ["#. speaker: Mara\n#. about the speaker: female\n#. scene: Pier", r#"placeholders:"</b>":"<b>""#]),
        ("a.xliff", ["scene: Pier\nterms: owl = сова", r#"<ph id="1">&lt;b&gt;</ph>owl"#]),
    ] {
        let file = desk.export(name);
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(expected.iter().all(|it| text.contains(it)), "{text}");
        assert_eq!(desk.import(&file).notices, []);
    }
}
