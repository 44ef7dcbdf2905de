//! What Sova asks about a game, what it does not ask, and where each answer leads.

use std::fs;
use std::path::Path;

use sova_desk::figures;
use sova_games::good_life::loc;
use sova_install::installer::InstallError;
use sova_install::patch::Patch;
use sova_install::question::{Question, Sample, Topic};
use sova_install::uninstall;
use sova_model::{Answer, Installed, Result, Standing, Task};
use sova_project::Project;
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::release::{self, ReleaseOptions};
use sova_workbench::{projects, update};

use crate::desk::{Desk, GOOD_LIFE, MISSING};

const ENGLISH: &str = "loc/English";
const BACKUP: &str = "loc/English.bak";

/// A text file of 3,000 English records that starts with these.
fn text(first: &[impl AsRef<str>]) -> Vec<u8> {
    let rest = (first.len()..3000).map(|number| format!("You have found the clue number {number}."));
    let all: Vec<String> = first.iter().map(|it| it.as_ref().to_owned()).chain(rest).collect();
    loc::compose(&(1..).zip(all.iter().map(String::as_str)).collect::<Vec<_>>())
}

fn numbered(line: &str, count: usize) -> Vec<u8> {
    text(&(0..count).map(|number| format!("{line} {number}")).collect::<Vec<_>>())
}

fn id(record: u64) -> String {
    format!("loc:{record:016x}")
}

fn stock() -> Desk {
    Desk::with(GOOD_LIFE, &[(ENGLISH, text(&["Hello.", "Bye.", "Later."]))])
}

fn saying(answer: Answer) -> Task {
    Task::default().answering(None, answer)
}

fn create(desk: &Desk, name: &str, task: &Task) -> Result<Project> {
    projects::create(&desk.machine, &desk.path(name), &desk.game, "pl", task)
}

fn asked<T>(result: Result<T>) -> Question {
    match result.err() {
        Some(ref error) if let Some(InstallError::Question { question }) = error.of() => (**question).clone(),
        other => panic!("no question, but {other:?}"),
    }
}

fn release(project: &Project, file: &Path, name: &str) -> Patch {
    release::release(project, file, &ReleaseOptions { name: name.into(), ..ReleaseOptions::default() }).unwrap();
    Patch::read(&sova_games::all(), file).unwrap()
}

#[test]
fn emoticons_and_borrowed_words_are_no_evidence() {
    for line in ["(ΦωΦ)", "Meow (ФωФ) (°Д°) ლ(ಠ益ಠლ)", "Crème brûlée with a café", "せりふ"] {
        let mut desk = Desk::with(GOOD_LIFE, &[(ENGLISH, numbered(line, 30))]);
        assert_eq!(
            (desk.project.standing(), figures::completion(&desk.project).lines.translated),
            (Standing::Stock, 0)
        );
        desk.translate(&id(1), "Miau");
        let patch = release(&desk.project, &desk.path("a.sova"), "Kot");
        desk.replace(ENGLISH, &numbered(line, 31));
        update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
        assert_eq!(patch.install(&desk.game, &[], &Task::default()).unwrap().fit.applied, 1);
    }
}

#[test]
fn doubtful_text_is_shown_and_either_answer_leads_on() {
    let doubtful = [("Привіт", 12), ("Żółta łódź płynie po jeziorze", 40), ("Ik wacht al uren op de veerboot", 3000)];
    for (line, count) in doubtful {
        let desk = stock();
        desk.replace(ENGLISH, &numbered(line, count));
        let question = asked(create(&desk, "new", &Task::default()));
        assert!(question.samples.len() == 5 && question.samples.iter().all(|it| it.text.starts_with(line)));
        assert!(!desk.path("new").exists());

        let mut kept = create(&desk, "kept", &saying(Answer::Translated)).unwrap();
        assert_eq!(kept.work()[0].text, Some(format!("{line} 0")));
        // The user can take that answer back.
        assert_eq!(asked(update::update(&mut kept, &desk.game, &Task::default())).choices, [Answer::Original]);
        update::update(&mut kept, &desk.game, &saying(Answer::Original)).unwrap();
        assert_eq!((kept.standing(), figures::completion(&kept).lines.translated), (Standing::Stock, 0));
    }
}

#[test]
fn an_answer_holds_for_the_file_that_was_shown_and_for_no_other() {
    let (desk, player) = (stock(), stock());
    [&desk, &player].iter().for_each(|it| it.replace(ENGLISH, &numbered("Привіт", 12)));
    let question = asked(create(&desk, "new", &Task::default()));
    let answered = Task::default().answering(Some(&question.id), Answer::Original);
    let mut project = create(&desk, "new", &answered).unwrap();
    project.set_text(&id(20), Some("Trop")).unwrap();

    assert!(!update::update(&mut project, &desk.game, &Task::default()).unwrap().new_build);
    pack::pack(&project, PackOptions::default(), &Task::default()).unwrap();
    release(&project, &desk.path("a.sova"), "Trop").install(&player.game, &[], &Task::default()).unwrap();

    desk.replace(ENGLISH, &numbered("Привіт", 13));
    assert_ne!(asked(update::update(&mut project, &desk.game, &answered)).id, question.id);
}

#[test]
fn plain_evidence_needs_no_answer_and_can_still_be_overruled() {
    let desk = stock();
    desk.replace(ENGLISH, &numbered("Привіт", 2900));
    assert_eq!(create(&desk, "kept", &Task::default()).unwrap().standing(), Standing::SourcesPending);
    assert_eq!(create(&desk, "source", &saying(Answer::Original)).unwrap().standing(), Standing::Stock);
}

#[test]
fn a_backup_of_an_older_build_raises_a_question_and_is_kept() {
    let (desk, older) = (stock(), text(&["Hullo.", "Bye.", "Later."]));
    desk.replace(BACKUP, &older);
    // The two have one size, and now one time too.
    let time = fs::metadata(desk.game.data.join(ENGLISH)).unwrap().modified().unwrap();
    fs::File::options().write(true).open(desk.game.data.join(BACKUP)).unwrap().set_modified(time).unwrap();
    let samples = asked(create(&desk, "new", &Task::default())).samples;
    assert_eq!(samples, [Sample { text: "Hello.".into(), before: Some("Hullo.".into()) }]);

    let mut project = create(&desk, "new", &saying(Answer::Original)).unwrap();
    assert_eq!((pack::installed(&project), project.lines()[0].source.as_str()), (Installed::Stock, "Hello."));
    project.set_text(&id(1), Some("Hej")).unwrap();
    pack::pack(&project, PackOptions::default(), &Task::default()).unwrap();
    assert!(desk.game_files()[Path::new("loc/English.bak.other-tool-1")] == older);
}

#[test]
fn a_pack_that_another_tool_edited_keeps_its_stock_copy_and_is_never_the_source() {
    for (packed, is_plain) in [("Cześć.", true), ("Witaj.", false)] {
        let mut desk = stock();
        let english = desk.game_files()[Path::new(ENGLISH)].clone();
        desk.translate(&id(1), packed);
        desk.pack().unwrap();
        desk.replace(ENGLISH, &text(&[packed, "Bye.", "Edited."]));
        assert_eq!(uninstall(&desk.game, &Task::default()).unwrap().left, [ENGLISH]);
        assert!(desk.game_files()[Path::new(BACKUP)] == english);

        assert_eq!(create(&desk, "unasked", &Task::default()).is_ok(), is_plain);
        let project = create(&desk, "new", &saying(Answer::Translated)).unwrap();
        assert_eq!((project.lines()[0].source.as_str(), project.work()[0].text.as_deref()), ("Hello.", Some(packed)));

        // Should the user insist, the stock copy is still not deleted.
        asked(update::update(&mut desk.project, &desk.game, &Task::default()));
        update::update(&mut desk.project, &desk.game, &saying(Answer::Original)).unwrap();
        assert!(desk.game_files()[Path::new("loc/English.bak.earlier-1")] == english);
    }
}

#[test]
fn work_with_only_a_backup_of_its_kind_is_kept() {
    for suffix in ["fonts", "tex", "uitxt"] {
        let mut team = Desk::sample(MISSING);
        projects::scan(&mut team.project, &Task::default()).unwrap();
        team.translate("ui:level3:411", "ТАК");
        team.pack().unwrap();
        let [theirs, stock] = ["level3", "level3.bak"].map(|name| fs::read(team.game.data.join(name)).unwrap());

        let backup = format!("level3.{suffix}.bak");
        let mut desk = Desk::with(MISSING, &[("level3", theirs), (&backup, stock.clone())]);
        assert_eq!((desk.project.standing(), desk.work("ui:level3:411").current()), (Standing::Patched, Some("ТАК")));
        asked(update::update(&mut desk.project, &desk.game, &Task::default()));

        desk.replace("level3", &stock);
        update::update(&mut desk.project, &desk.game, &Task::default()).unwrap();
        desk.pack().unwrap();
        assert!(desk.game_files()[Path::new("level3")] == team.game_files()[Path::new("level3")]);
        assert!(desk.game_files()[Path::new(&format!("{backup}.other-tool-1"))] == stock);
    }
}

#[test]
fn a_games_project_is_found_and_replacing_its_translation_asks_first() {
    let mut desk = stock();
    desk.translate(&id(1), "Witaj.");
    desk.pack().unwrap();
    assert_eq!(desk.machine.projects_of(&desk.game.root), [desk.project.folder()]);

    let mut twin = create(&desk, "twin", &Task::default()).unwrap();
    let question = asked(pack::pack(&twin, PackOptions::default(), &Task::default()));
    assert!(matches!(question.topic, Topic::Replace { name } if name == desk.project.name()));
    assert_eq!(question.samples, [Sample { text: "Witaj.".into(), before: Some("Hello.".into()) }]);
    twin.set_text(&id(1), Some("Hallo.")).unwrap();
    let patch = release(&twin, &desk.path("a.sova"), "Deutsch");
    asked(patch.install(&desk.game, &[], &Task::default()));
    assert_eq!(desk.in_game(&id(1)), "Witaj.");

    patch.install(&desk.game, &[], &saying(Answer::Replace)).unwrap();
    // Neither a patch's next version nor its own project is another translation.
    twin.set_text(&id(1), Some("Guten Tag.")).unwrap();
    release(&twin, &desk.path("a.sova"), "Deutsch").install(&desk.game, &[], &Task::default()).unwrap();
    twin.set_text(&id(2), Some("Ade.")).unwrap();
    pack::pack(&twin, PackOptions::default(), &Task::default()).unwrap();
    assert_eq!([desk.in_game(&id(1)), desk.in_game(&id(2))], ["Guten Tag.", "Ade."]);
}
