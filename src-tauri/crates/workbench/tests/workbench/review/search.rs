//! Finding what the player saw.

use sova_desk::query::{self, Elsewhere, Query};
use sova_install::patch::Patch;
use sova_model::{State, Task};
use sova_project::text::Search;
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::release::{self, ReleaseOptions};

use crate::desk::{Desk, GOOD_LIFE, MISSING};

fn words(text: &str) -> Query {
    Query { search: Search { text: text.into(), ..Search::default() }, ..Query::default() }
}

#[test]
fn words_are_found_through_tags_breaks_and_placeholders_in_any_order() {
    let mut desk = Desk::new(&[
        "The [b]last[/b] ferry\r\ncame in at mid[i]night[/i].",
        "You received {0} gold from {1}!",
        "Hello, {0}.",
        "Take the {0} to Elizabeth's shop.",
        "A ship.",
    ]);
    desk.write(0, "Останній [b]пором[/b]\nприйшов об п’ятій.");
    desk.write(4, "霧の港に船が着いた");
    let cases: [(&str, &[u32]); 15] = [
        ("the last ferry came in", &[0]),
        ("midnight", &[0]),
        ("MIDNIGHT, ferr", &[0]),
        ("пором прийшов об п'ятій", &[0]),
        ("You received 250 gold from Old Man Jack!", &[1]),
        ("gold 250 received", &[1]),
        ("Hello, Naomi", &[2]),
        ("take the red apple to elizabeths shop", &[3]),
        ("港に船", &[4]),
        ("[b]", &[0]),
        ("#4 Take teh", &[3]),
        ("the ferry", &[0]),
        ("you lost 250 gold", &[]),
        ("Naomi hello", &[]),
        ("船に港", &[]),
    ];
    for (text, lines) in cases {
        assert_eq!(query::find(&desk, &words(text)).unwrap(), lines, "{text}");
    }
    desk.write(0, "Перший човен");
    assert!(query::find(&desk, &words("пором останній")).unwrap().is_empty());
    let mut exact = words("ferry last");
    exact.search.match_case = true;
    assert!(query::find(&desk, &exact).unwrap().is_empty());
}

#[test]
fn matches_that_are_not_listed_are_counted_by_why() {
    let desk = Desk::sample(MISSING);
    let has =
        |line: &&sova_model::Line| line.source.to_lowercase().contains('n') || line.id.to_lowercase().contains('n');
    let count =
        |keep: &dyn Fn(&sova_model::Line) -> bool| desk.lines().iter().filter(has).filter(|it| keep(it)).count() as u32;
    let file = desk.lines()[0].file.clone();
    let query = Query { file: Some(file.clone()), states: vec![State::Approved], ..words("n") };
    let expected = Elsewhere {
        other_files: count(&|it| it.counted && it.file != file),
        hidden: count(&|it| !it.counted),
        filtered: count(&|it| it.counted && it.file == file),
    };
    assert!(expected.other_files * expected.hidden * expected.filtered > 0);
    assert_eq!(query::elsewhere(&desk, &query).unwrap(), expected);
}

#[test]
fn a_numbered_pack_shows_numbers_that_search_finds_and_a_release_has_none() {
    for game in [MISSING, GOOD_LIFE] {
        let (mut desk, task) = (Desk::sample(game), Task::default());
        let counted: Vec<_> = desk.lines().iter().filter(|line| line.counted).cloned().collect();
        desk.translate(&counted[0].id, "Привіт");
        let packed = pack::pack(&desk, PackOptions { numbered: true, ..PackOptions::default() }, &task).unwrap();
        assert_eq!((packed.lines, packed.skipped.len()), (1, desk.skipped().len()));
        assert!(desk.in_game(&counted[0].id).ends_with(" Привіт"));
        for line in counted.iter().filter(|line| line.kind == counted[0].kind) {
            let shown = desk.in_game(&line.id);
            let found = query::find(&desk, &words(shown.split(' ').next().unwrap())).unwrap();
            assert!(shown.starts_with('#') && found.contains(&(desk.position(&line.id).unwrap() as u32)), "{shown}");
        }

        release::release(&desk, &desk.path("uk.sova"), &ReleaseOptions::default()).unwrap();
        let player = Desk::sample(game);
        Patch::read(&sova_games::all(), &desk.path("uk.sova")).unwrap().install(&player.game, &[], &task).unwrap();
        assert_eq!(player.in_game(&counted[0].id), "Привіт");
        assert_eq!(player.in_game(&counted[1].id), counted[1].source);
    }
}
