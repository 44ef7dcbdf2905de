use std::fs;

use sova_desk::bulk::{self, Action, Scope};
use sova_desk::checks;
use sova_desk::figures::{self, CreditFilter, Deed, Figures, Tally};
use sova_desk::query::{self, ProblemFilter, Query};
use sova_model::words::Language;
use sova_model::{Installed, State, Work};
use sova_project::{ChangeKind, Draft, comments, undo};
use sova_workbench::{progress, projects};

use super::Desk;
use crate::desk::MISSING;

/// THE MISSING's sample, worked on by two people, with some slips.
fn worked_on() -> Desk {
    let mut desk = Desk::sample(MISSING);
    progress::figures(&desk.project).unwrap();
    desk.sign_as("translator");
    let texts = [(0, "Останній  пором."), (1, "Світло {0}"), (2, "Маро? ᚠ"), (3, "ключ"), (5, "Вона"), (4, "Пальто")];
    texts.into_iter().for_each(|(at, text)| desk.write(at, text));
    progress::figures(&desk.project).unwrap();
    desk.sign_as("<b>reviewer</b>");
    desk.write(5, "<script>alert(1)</script> ");
    let ids = [desk.id(0), desk.id(2), desk.id(5)];
    desk.set_state(&ids[0], State::Approved).unwrap();
    desk.set_state(&ids[1], State::Review).unwrap();
    comments::add_comment(&mut desk.project, &ids[2], "?").unwrap();
    desk
}

#[test]
fn progress_counts_lines_and_words_for_translation() {
    let mut desk = Desk::new(&["One [b]two[/b] three", "---", "", "Four-five six", "Seven"]);
    [0, 1, 3].into_iter().for_each(|at| desk.write(at, "текст"));
    let id = desk.id(3);
    desk.set_state(&id, State::Approved).unwrap();
    let done = figures::completion(&desk.project);
    assert_eq!(done.lines, Tally { total: 3, translated: 2, machine: 0, review: 0, approved: 1 });
    assert_eq!(done.words, Tally { total: 6, translated: 5, machine: 0, review: 0, approved: 2 });
}

#[test]
fn every_figure_is_the_length_of_its_list() {
    let desk = worked_on();
    let figures = progress::figures(&desk.project).unwrap();
    let listed = |query: Query| query::find(&desk.project, &query).unwrap().len() as u32;
    let all = Query::default;
    for file in &figures.completion.files {
        let in_states =
            |states: &[State]| listed(Query { file: Some(file.file.clone()), states: states.into(), ..all() });
        let (total, translated) = (in_states(&[]), in_states(&[State::Draft, State::Review, State::Approved]));
        assert_eq!(
            file.lines,
            Tally {
                total,
                translated,
                machine: in_states(&[State::Machine]),
                review: in_states(&[State::Review]),
                approved: in_states(&[State::Approved])
            }
        );
    }
    let with = |problem| listed(Query { problem: Some(problem), ..all() });
    assert_eq!(
        (figures.problems.lines, figures.problems.blocking),
        (with(ProblemFilter::Any), with(ProblemFilter::Blocking))
    );
    assert!(figures.problems.checks.len() > 3 && figures.problems.blocking == 1);
    figures.problems.checks.iter().for_each(|it| assert_eq!(it.lines, with(ProblemFilter::Check(it.check))));

    let credited = |deed, author, until| listed(Query { credit: Some(CreditFilter { deed, author, until }), ..all() });
    let by_author = figures.authors.iter().map(|it| {
        let lines = [it.translated.lines, it.edited.lines, it.approved.lines];
        assert_eq!(
            lines,
            [Deed::Translated, Deed::Edited, Deed::Approved].map(|deed| credited(deed, Some(it.author.clone()), None))
        );
        lines
    });
    assert_eq!(by_author.collect::<Vec<_>>(), [[5, 0, 0], [0, 1, 1]]);
    let today = figures.days.last().unwrap();
    assert_eq!((today.translated.lines, today.approved.words), (5, figures.completion.words.approved));
    assert_eq!([today.day.clone(), "2001-01-01".into()].map(|day| credited(Deed::Translated, None, Some(day))), [5, 0]);

    let rune = figures.font.missing.iter().find(|it| it.character == 'ᚠ').unwrap();
    assert_eq!((rune.lines, listed(Query { missing: Some("ᚠ".into()), ..all() })), (1, 1));
    assert_eq!((figures.commented, listed(Query { commented: true, ..all() })), (1, 1));
}

#[test]
fn undone_work_takes_no_credit_from_anyone() {
    let mut desk = worked_on();
    let before = progress::figures(&desk.project).unwrap();
    desk.sign_as("someone else");
    bulk::apply_bulk(&mut desk.project, &Action::Clear, &Scope::Listed(vec![(0, u32::MAX)]), &[]).unwrap();
    assert_eq!(progress::figures(&desk.project).unwrap().authors, []);
    undo::undo(&mut desk.project).unwrap();
    assert_eq!(progress::figures(&desk.project).unwrap(), before);
}

#[test]
fn a_fresh_copy_without_the_game_has_the_same_figures_and_problems() {
    let desk = worked_on();
    let (figures, problems) = (progress::figures(&desk.project).unwrap(), checks::check_all(&desk.project));
    fs::remove_dir_all(projects::install(&desk.project).unwrap().root).unwrap();
    let reopened = projects::open(desk.machine(), desk.folder()).unwrap();
    assert_eq!(progress::figures(&reopened).unwrap(), Figures { installed: Installed::NoGame, ..figures });
    assert_eq!(checks::check_all(&reopened), problems);
}

#[test]
fn the_report_escapes_what_users_wrote_and_overwrites_only_html() {
    let desk = worked_on();
    let file = desk.path("звіт.html");
    progress::write_report(&desk.project, &file, Language::Uk).unwrap();
    let page = fs::read_to_string(file).unwrap();
    assert!(
        page.contains("&lt;script&gt;alert(1)")
            && page.contains("&lt;b&gt;reviewer")
            && page.contains("Подвійні пробіли")
    );
    assert!(!page.contains("report-") && !page.contains("check-"), "a label has no words");
    assert!(!page.contains("<script") && !page.contains(&*desk.root.path().to_string_lossy()));
    assert!(progress::write_report(&desk.project, &desk.folder().join("project.sqlite"), Language::En).is_err());
}

#[test]
fn credits_read_in_one_pass_equal_those_kept_up_edit_by_edit() {
    let sources: Vec<String> = (0..1200).map(|number| format!("Line {number}.")).collect();
    let mut desk = Desk::new(&sources.iter().map(String::as_str).collect::<Vec<_>>());
    let mut work_on = |author, positions: std::ops::Range<usize>, edit: &dyn Fn(&mut Work)| {
        desk.sign_as(author);
        let fill = |draft: &mut Draft| {
            positions.for_each(|at| draft.edit(at, edit));
            Ok(())
        };
        desk.change(ChangeKind::Bulk, fill).unwrap();
        progress::figures(&desk.project).unwrap();
    };
    work_on("first", 0..600, &|work| work.set_text(Some("раз")));
    work_on("second", 500..1100, &|work| work.set_text(Some("два")));
    work_on("reviewer", 450..550, &|work| work.set_state(State::Approved));
    work_on("undone", 0..10, &|work| work.set_text(Some("три")));
    undo::undo(&mut desk.project).unwrap();

    let kept = progress::figures(&desk.project).unwrap().authors;
    let lines: Vec<_> =
        kept.iter().map(|it| (&*it.author, it.translated.lines, it.edited.lines, it.approved.lines)).collect();
    assert_eq!(lines, [("first", 600, 0, 0), ("second", 500, 100, 0), ("reviewer", 0, 0, 100)]);
    assert_eq!(progress::figures(&projects::open(desk.machine(), desk.folder()).unwrap()).unwrap().authors, kept);
}
