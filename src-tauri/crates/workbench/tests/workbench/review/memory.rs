use sova_desk::memory::{self, Origin};
use sova_model::Remembered;
use sova_project::ChangeKind;
use sova_project::text::{PieceKind, Search, Span};

use super::Desk;
use crate::desk::MISSING;

fn offered(desk: &Desk, position: usize) -> Vec<(String, bool)> {
    memory::suggestions(&desk.project, &desk.id(position))
        .unwrap()
        .into_iter()
        .map(|it| (it.text, it.score == 100))
        .collect()
}

#[test]
fn exact_matches_come_first_and_every_variant_is_offered() {
    let desk = Desk::translated(&[
        ("I'm ready.", "?"),
        ("I'm ready!", "Готово!"),
        ("I'm ready.", "Я готовий."),
        ("I'm ready.", "Я готова."),
        ("I'm ready.", "Я готова."),
        ("The ferry is late.", "Пором спізнюється."),
    ]);
    assert_eq!(offered(&desk, 0), [("Я готова.".into(), true), ("Я готовий.".into(), true), ("Готово!".into(), false)]);
}

#[test]
fn a_fuzzy_match_shows_what_differs_and_follows_edits() {
    let mut desk = Desk::new(&["I lost the lanterns by the lake.", "I lost the lantern by the mill."]);
    assert_eq!(offered(&desk, 0), []);
    desk.write(1, "Я загубила ліхтар біля млина.");
    let best = memory::suggestions(&desk.project, &desk.id(0)).unwrap().remove(0);
    let added = best.difference.iter().filter(|it| it.kind == PieceKind::Added).map(|it| it.text.as_str());
    assert_eq!(added.collect::<Vec<_>>(), ["lanterns", "lake"]);
    assert!((80..100).contains(&best.score));
}

#[test]
fn other_projects_in_the_language_lend_until_turned_off() {
    let desk = Desk::new(&["Good night."]);
    let lend = |name, language, text| {
        let mut other = desk.another_project(name, language);
        other.set_text(&desk.id(0), Some(text)).unwrap();
    };
    assert_eq!(offered(&desk, 0), []);
    lend("Polish", "pl", "Dobranoc.");
    lend("Earlier", "uk", "Добраніч.");
    let origins: Vec<_> =
        memory::suggestions(&desk.project, &desk.id(0)).unwrap().into_iter().map(|it| it.origin).collect();
    assert_eq!(origins, [Origin::Project { name: "Earlier".into() }]);
    memory::set_lender(&desk.project, &memory::lenders(&desk.project)[0].folder, false).unwrap();
    assert_eq!(offered(&desk, 0), []);
}

#[test]
fn concordance_searches_both_sides_of_lines_and_remembered_pairs() {
    let mut desk = Desk::translated(&[("An owl.", "Сова."), ("An owl.", "Сова."), ("A cat.", "Кіт.")]);
    let pair = Remembered { source: "Feed the OWL".into(), text: "Нагодуй сову".into() };
    let remember = desk.change(ChangeKind::Import, |draft| {
        draft.set(pair.own_key(), &pair);
        Ok(())
    });
    remember.unwrap();
    let search =
        |text: &str| memory::concordance(&desk.project, &Search { text: text.into(), ..Search::default() }).unwrap();
    let found = search("owl");
    assert_eq!((found.total, found.usages.len()), (3, 2));
    assert_eq!(
        (&found.usages[1].origin, found.usages[1].in_source[0]),
        (&Origin::Remembered, Span { start: 9, end: 12 })
    );
    assert_eq!(search("кіт").usages[0].source, "A cat.");
}

#[test]
fn a_menu_label_has_its_hint() {
    let desk = Desk::sample(MISSING);
    let at = desk.lines().iter().position(|line| line.counted && line.source == "ON").unwrap();
    assert_eq!(offered(&desk, at), [("УВІМК.".into(), true)]);
}

#[test]
fn a_sample_lends_nothing_to_real_work() {
    let desk = Desk::new(&["Owl"]);
    let mut sample =
        sova_workbench::sample::project(&desk.machine, crate::desk::GOOD_LIFE, &Default::default()).unwrap();
    let line = sample.lines()[0].id.clone();
    sample.set_text(&line, Some("фыва")).unwrap();
    assert_eq!(memory::lenders(&desk).len(), 1);
    std::fs::remove_file(desk.game.root.join(sova_project::machine::SAMPLE_MARK)).unwrap();
    assert_eq!(memory::lenders(&desk), []);
}
