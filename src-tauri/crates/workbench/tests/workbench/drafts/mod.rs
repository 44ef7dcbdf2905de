//! Machine drafts: what is sent, what is stored, and where a machine's text counts.

mod server;

use std::sync::{Mutex, mpsc};
use std::thread;

use server::{Mock, Reply, asked, serve, translated};
use sova_desk::checks::{self, Check};
use sova_desk::speakers::{self, Voice};
use sova_desk::{figures, glossary, memory, scenes};
use sova_drafts::{Drafted, Fault};
use sova_model::{State, Task};
use sova_project::{Machine, Term, history, team, undo};
use sova_workbench::projects;
use sova_workbench::release::{self, ReleaseOptions};

use crate::desk::Desk;

/// Forty lines, of which every fourth has tags.
fn desk() -> Desk {
    let line = |at| {
        if at % 4 == 0 { format!("Take [b]{{0}}[/b] to room {at}.") } else { format!("The door of room {at} is shut.") }
    };
    Desk::new(&(0..40).map(line).collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>())
}

fn draft_with(project: &mut sova_project::Project, mock: &Mock, task: &Task) -> Drafted {
    let positions = sova_drafts::wanted(project, 0..project.lines().len(), false);
    sova_drafts::run(project, &mock.server, &positions, task).unwrap()
}

/// Also checks that each stored draft is its own line's.
fn draft(desk: &mut Desk, mock: &Mock) -> Drafted {
    let drafted = draft_with(&mut desk.project, mock, &Task::default());
    for (line, work) in desk.rows().filter(|(_, work)| work.state == State::Machine) {
        assert_eq!(work.text, Some(format!("Так {}", line.source)));
    }
    drafted
}

fn sound() -> Mock {
    serve(|request, _| Reply::of(translated(request)))
}

fn why(drafted: &Drafted) -> String {
    serde_json::json!(drafted.stopped)["code"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_request_has_neighbours_terms_and_memory_and_the_job_is_one_step_of_undo() {
    let (mut desk, mock) = (desk(), sound());
    desk.write(1, "Двері кімнати 1 зачинено.");
    glossary::save_term(
        &mut desk.project,
        Term { source: "door".into(), target: "двері".into(), ..Term::default() },
        None,
    )
    .unwrap();
    let all = sova_desk::assign::Share::Files(vec![desk.project.lines()[0].file.clone()]);
    speakers::set_speaker(&mut desk.project, &all, &Voice::Named { name: "Porter".into() }).unwrap();
    scenes::name_scene(&mut desk.project, &all, "The hotel").unwrap();
    assert_eq!(draft(&mut desk, &mock).stored, 39);
    let second = asked(&mock.requests.lock().unwrap()[1]);
    assert_eq!(second["before"][2]["text"], "Take [b]{0}[/b] to room 16.");
    assert_eq!([&second["scene"], &second["lines"][0]["speaker"]], ["The hotel", "Porter"]);
    assert_eq!(second["speakers"][0]["name"], "Porter");
    assert_eq!(second["after"].as_array().unwrap().len(), 3);
    assert_eq!(
        (&second["glossary"][0]["translation"], &second["memory"][0]["translation"]),
        (&"двері".into(), &"Двері кімнати 1 зачинено.".into())
    );

    assert_eq!(draft(&mut desk, &mock).stored, 0);
    undo::undo(&mut desk.project).unwrap();
    assert_eq!(desk.texts().into_iter().filter(|it| *it != "∅").collect::<Vec<_>>(), ["Двері кімнати 1 зачинено."]);
}

#[test]
fn answers_that_are_reordered_short_doubled_cut_off_or_rate_limited_store_only_right_texts() {
    let mock = serve(|request, earlier| {
        let mut all = translated(request);
        match earlier {
            0 => return Reply::status(429, "Retry-After: 0\r\n"),
            // One line is skipped, and the numbers after it slip.
            1 => all = (1..).zip(all.into_iter().skip(1).map(|it| it.1)).collect(),
            2 => return Reply::saying(r#"{"1": "Так", "2": "Та"#, "length"),
            7 => all[1].0 = 1,
            12 => return Reply::saying("I cannot help with that.", "stop"),
            17 => return Reply::status(503, "Retry-After: Thu, 01 Jan 2015 00:00:00 GMT\r\n"),
            19 => all.iter_mut().for_each(|it| it.1 = asked(request)["lines"][1]["text"].as_str().unwrap().into()),
            _ => all.reverse(),
        }
        Reply::of(all)
    });
    let drafted = draft(&mut desk(), &mock);
    assert_eq!((drafted.stored, drafted.refused.len(), drafted.left), (40, 0, 0));
}

#[test]
fn a_line_that_loses_a_tag_or_is_only_repeated_is_named_and_left() {
    let spoil = |(number, text): (usize, String)| {
        (number, text.replace("[/b]", "").replace("Так The door of room 3 ", "The door of room 3 "))
    };
    let drafted = draft(&mut desk(), &serve(move |request, _| Reply::of(translated(request).into_iter().map(spoil))));
    let count = |fault| drafted.refused.iter().filter(|it| it.fault == fault).count();
    assert_eq!((drafted.stored, count(Fault::AnswerChangesTags), count(Fault::AnswerUntranslated)), (29, 10, 1));
}

#[test]
fn a_server_that_refuses_stalls_or_redirects_ends_the_job_and_the_next_goes_on() {
    let mut desk = desk();
    let elsewhere = sound();
    let location = format!("Location: {}/v1/chat/completions\r\n", elsewhere.server.url).leak();
    for (status, header, code) in [
        (401, "", "serverWantsKey"),
        (404, "", "serverRefuses"),
        (400, "", "serverRefuses"),
        (429, "Retry-After: 86400\r\n", "serverBusy"),
        (307, &*location, "serverRefuses"),
    ] {
        let drafted = draft(&mut desk, &serve(move |_, _| Reply::status(status, header)));
        assert_eq!((drafted.stored, drafted.left, why(&drafted).as_str()), (0, 40, code));
    }
    assert!(elsewhere.requests.lock().unwrap().is_empty());

    let mut stalling = serve(|request, earlier| {
        if earlier > 0 {
            thread::sleep(std::time::Duration::from_secs(600));
        }
        Reply::of(translated(request))
    });
    stalling.server.patience = 2;
    let drafted = draft(&mut desk, &stalling);
    assert_eq!((drafted.stored, drafted.left, why(&drafted).as_str()), (16, 24, "serverSilent"));
    assert_eq!(desk.open_again().work().iter().filter(|it| it.text.is_some()).count(), 16);

    let plain = serve(|request, _| match request.get("response_format") {
        Some(_) => Reply::status(400, ""),
        None => Reply::of(translated(request)),
    });
    assert_eq!(draft(&mut desk, &plain).stored, 24);
}

#[test]
fn text_typed_while_the_server_thinks_stays_and_cancelling_keeps_what_came() {
    let (mut desk, task) = (desk(), Task::default());
    let (other, id, cancel) = (Mutex::new(desk.open_again()), desk.id(2), task.clone());
    let (_keep, never) = mpsc::channel::<()>();
    let never = Mutex::new(never);
    let mock = serve(move |request, earlier| {
        if earlier == 0 {
            other.lock().unwrap().set_text(&id, Some("Моє")).unwrap();
        } else {
            cancel.cancel();
            let _ = never.lock().unwrap().recv();
        }
        Reply::of(translated(request))
    });
    let drafted = draft_with(&mut desk.project, &mock, &task);
    assert_eq!((drafted.stored, why(&drafted).as_str(), desk.texts()[2]), (15, "cancelled", "Моє"));
}

#[test]
fn a_draft_is_no_progress_no_memory_no_vote_and_in_no_release_until_a_person_takes_it() {
    let mut desk = Desk::new(&["Open the door.", "Open the door.", "Open the door.", "Shut it."]);
    desk.write(0, "Відчини двері.");
    draft(&mut desk, &sound());
    let lines = figures::completion(&desk).lines;
    assert_eq!((lines.translated, lines.machine), (1, 3));
    assert!(memory::suggestions(&desk, &desk.id(0)).unwrap().is_empty());
    assert!(
        !checks::check_all(&desk).iter().any(|it| it.line == desk.id(0) && it.problem.check == Check::Inconsistent)
    );
    assert_eq!(desk.pack().unwrap().lines, 4);

    let released = |desk: &Desk, machine| {
        release::release(
            desk,
            &desk.path(&format!("{machine}.sova")),
            &ReleaseOptions { machine, ..ReleaseOptions::default() },
        )
        .unwrap()
        .review
    };
    assert_eq!((released(&desk, false).lines, released(&desk, true).lines), (1, 4));
    desk.write(1, "Відчиняй.");
    let id = desk.id(3);
    desk.set_state(&id, State::Review).unwrap();
    assert_eq!(figures::completion(&desk).lines.translated, 3);
}

#[test]
fn when_copies_meet_a_draft_gives_way_to_a_person_and_two_drafts_agree() {
    let mut lead = Desk::new(&["Open the door.", "Shut it."]);
    let (folder, task) = (lead.path("team"), Task::default());
    team::sync(&mut lead.project, Some(&folder)).unwrap();
    let machine = Machine::at(&lead.path("other home"), projects::rules(sova_games::all()));
    let (mut member, _) = projects::join(&machine, &folder, &lead.path("copy"), None, &task).unwrap();

    draft(&mut lead, &sound());
    member.set_text(&lead.id(0), Some("Відчини.")).unwrap();
    draft_with(&mut member, &serve(|_, _| Reply::of([(1, "Зачини.".to_owned())])), &task);
    team::sync(&mut lead.project, None).unwrap();
    team::sync(&mut member, None).unwrap();
    team::sync(&mut lead.project, None).unwrap();
    assert_eq!((lead.texts()[0], lead.project.work()), ("Відчини.", member.work()));
    assert_eq!(history::conflict_count(&lead) + history::conflict_count(&member), 0);
}
